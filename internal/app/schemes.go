package app

import (
	"slices"

	"sstui/internal/controls"
	"sstui/internal/settings"
	"sstui/render"
	"sstui/render/grid"
)

// WantsMouse reports whether the terminal should report the mouse.
func (a *App) WantsMouse() bool { return a.stick.Scheme() == controls.Mouse || a.oneSwitch() }

func (a *App) controlsEntry() entry {
	note, _ := a.steering()
	wanted := a.options.Settings.Controls.Scheme // which reader mode overrules in the stick
	if wanted == controls.Auto {
		note = "Here that is " + a.stick.Scheme().String() + ". " + note
	}
	return entry{
		Item: render.Item{Label: "Controls", Value: wanted.String(), Note: note},
		adjust: func(by int) {
			if a.scanner.choosing {
				a.push(a.leaveSwitchPage())
				return
			}
			count := len(controls.Schemes.All())
			next := cycle(wanted, by, count)
			// One switch changes how the menus work, so nobody should pass through it: it has an entry of its own.
			for next == controls.Switch || next == controls.Hold && !a.keyboard.Releases() {
				next = cycle(next, by, count)
			}
			a.useScheme(next)
		},
	}
}

func (a *App) useScheme(scheme controls.Scheme) {
	a.change(func(s *settings.Settings) { s.Controls.Scheme = scheme })
}

func (a *App) oneSwitchEntry() entry {
	e := entry{Item: render.Item{Label: "One switch", Tag: "on", Note: "Flies and works every menu with a single key or button, with no need to be quick."}}
	if e.act = func() { a.push(a.leaveSwitchPage()) }; a.options.Settings.Controls.Scheme != controls.Switch {
		e.Tag, e.act = "off", func() { a.useScheme(controls.Switch) }
		e.warning = "A mark will move from choice to choice, and any key or click will take it."
	}
	return e
}

// fallBackToLatch is for a player who wants Hold where it cannot work. What they saved stays, for their other terminals.
func (a *App) fallBackToLatch() {
	a.options.Settings.Controls.Scheme = controls.Auto
	a.apply()
	a.Notify("This terminal sends no key releases: tap to steer."+a.keyDoes(controls.EngineKey, "cuts the engine"), a.now)
}

// steering describes the scheme in use, in a line and key by key.
func (a *App) steering() (note string, keys []render.Key) {
	straight, diagonal, sides := a.keyRow(straightKeys...), a.keyRow(diagonalKeys...), a.keyRow(controls.LeftKey, controls.RightKey)
	engine := render.Key{Keys: a.firstKeys("", controls.EngineKey), Does: "Cut or relight the engine"}
	switch scheme := a.stick.Scheme(); {
	case scheme == controls.Hold:
		return "Hold a direction to thrust that way.", []render.Key{
			{Keys: straight, Does: "Hold to thrust; let go to coast and cool"},
			{Keys: diagonal, Does: "Diagonals, or hold two directions"},
		}
	case scheme == controls.Latch:
		return "Tap a direction to fly that way." + a.keyDoes(controls.EngineKey, "cuts the engine"), []render.Key{
			{Keys: straight, Does: "Tap to set a course; it lasts"},
			{Keys: diagonal, Does: "Diagonals, or tap two directions together"},
			engine,
		}
	case scheme == controls.Mouse:
		return "Aim with the pointer; hold the left button to thrust.", []render.Key{
			{Keys: "Pointer", Does: "The ship turns toward it"},
			{Keys: "Left button", Does: "Hold to thrust; let go to coast and cool"},
			{Keys: "Click, right click", Does: "Take a card or a menu item; leave a menu"},
		}
	case scheme == controls.Switch:
		return "Any key or click chooses what is marked. The arrows and Esc still work as usual.", []render.Key{
			{Keys: "The switch", Does: "Any key or click, but for those below"},
			{Keys: "In flight", Does: "It stops time, and offers the ship's orders"},
			{Keys: "In menus and cards", Does: "It takes the choice that is marked"},
			{Keys: "Going back", Does: "Wait: Back is offered after the last choice"},
			{Keys: "Arrows, Esc, Ctrl-C", Does: "Move, go back and quit, for someone helping"},
		}
	case a.stick.Latched():
		return "Tap left and right to turn. Up lights the engine; down cuts it.", []render.Key{
			{Keys: sides, Does: "Tap to turn an eighth; hold to go on"},
			{Keys: a.keyRow(controls.UpKey, controls.DownKey), Does: "Light the engine, cut it"},
			engine,
		}
	}
	return "Left and right turn; hold up to thrust.", []render.Key{
		{Keys: sides, Does: "Hold to turn"},
		{Keys: a.keyRow(controls.UpKey), Does: "Hold to thrust; let go to coast and cool"},
	}
}

func (a *App) helpPage() *page {
	return &page{
		screen: Help, title: "Help",
		draw: func(g *grid.Grid, _ render.Menu) render.Drawn { return a.renderer.Help(g, a.helpKeys()) },
	}
}

func (a *App) helpKeys() []render.Key {
	_, flying := a.steering()
	if a.stick.Scheme() == controls.Switch {
		return flying
	}
	flying = append(flying,
		render.Key{Keys: a.firstKeys(" ", slotKeys...), Does: "Switch a weapon between auto and manual"},
		render.Key{Keys: a.fireKeys(), Does: "Fire the manual weapons straight ahead"})
	if a.stepping() {
		flying = []render.Key{
			{Keys: a.keyRow(straightKeys...), Does: "Fly a short step; the world then waits"},
			{Keys: a.keyRow(diagonalKeys...), Does: "Diagonals"},
			{Keys: a.firstKeys("", controls.EngineKey), Does: "Wait a moment, or stop an order"},
			{Keys: a.keyRow(controls.ConfirmKey), Does: "Carry on: gather, or fight a boss"},
			{Keys: a.firstKeys("", controls.OrdersKey), Does: "List the orders: chest, evade and more"},
		}
	}
	return slices.Concat(flying, []render.Key{
		{Keys: a.firstKeys(" ", cardKeys...) + ", or move and " + a.keyRow(controls.ConfirmKey), Does: "Take a card; Enter skips the reveal"},
		{Keys: a.firstKeys("  ", controls.RerollKey, controls.BanishKey), Does: "Reroll the hand, banish a card"},
		{Keys: a.keyRow(controls.BackKey), Does: "Pause, or go back"},
		{Keys: a.firstKeys("  ", controls.HelpKey, controls.MuteKey, controls.TrackKey) + "  Ctrl-C", Does: "Help, mute, next track, quit"},
	})
}
