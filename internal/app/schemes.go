package app

import (
	"slices"

	"sstui/internal/controls"
	"sstui/internal/settings"
	"sstui/render"
	"sstui/render/grid"
)

// WantsMouse reports whether the terminal should report the mouse.
func (a *App) WantsMouse() bool { return a.stick.Scheme() == controls.Mouse }

func (a *App) controlsEntry() entry {
	note, _ := a.steering()
	if a.stick.Wanted() == controls.Auto {
		note = "Here that is " + a.stick.Scheme().String() + ". " + note
	}
	return entry{
		Item: render.Item{Label: "Controls", Value: a.stick.Wanted().String(), Note: note},
		adjust: func(by int) {
			count := len(controls.Schemes.All())
			next := cycle(a.stick.Wanted(), by, count)
			if next == controls.Hold && !a.keyboard.Releases() {
				next = cycle(next, by, count)
			}
			a.change(func(s *settings.Settings) { s.Controls.Scheme = next })
		},
	}
}

// steering describes the scheme in use, in a line and key by key.
func (a *App) steering() (note string, keys []render.Key) {
	const straight, diagonal, sides = "Arrows, w a s d, h j k l", "q e z c, y u b n, keypad", "Left Right, a d, h l"
	engine := render.Key{Keys: "Space", Does: "Cut or relight the engine"}
	switch scheme := a.stick.Scheme(); {
	case scheme == controls.Hold:
		return "Hold a direction to thrust that way.", []render.Key{
			{Keys: straight, Does: "Hold to thrust; let go to coast and cool"},
			{Keys: diagonal, Does: "Diagonals, or hold two directions"},
		}
	case scheme == controls.Latch:
		return "Tap a direction to fly that way; Space cuts the engine.", []render.Key{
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
	case a.stick.Latched():
		return "Tap left and right to turn. Up lights the engine; down cuts it.", []render.Key{
			{Keys: sides, Does: "Tap to turn an eighth; hold to go on"},
			{Keys: "Up Down, w s, k j", Does: "Light the engine, cut it"},
			engine,
		}
	}
	return "Left and right turn; hold up to thrust.", []render.Key{
		{Keys: sides, Does: "Hold to turn"},
		{Keys: "Up, w, k", Does: "Hold to thrust; let go to coast and cool"},
	}
}

func (a *App) helpPage() *page {
	return &page{
		screen: Help, title: "Help",
		draw: func(g *grid.Grid, _ render.Menu) render.Drawn { return a.renderer.Help(g, a.helpKeys()) },
	}
}

func (a *App) helpKeys() []render.Key {
	_, steering := a.steering()
	return slices.Concat(steering, []render.Key{
		{Keys: "F1 F2 F3 F4", Does: "Switch a weapon between auto and manual"},
		{Keys: a.fireKeys(), Does: "Fire the manual weapons straight ahead"},
		{Keys: "1 2 3, or move and Enter", Does: "Take a card; Enter skips the reveal"},
		{Keys: "r, x", Does: "Reroll the hand, banish a card"},
		{Keys: "Esc or p", Does: "Pause, or go back"},
		{Keys: "?, m, t, Ctrl-C", Does: "Help, mute, next track, quit"},
	})
}

// fallBackToLatch is for a player who wants Hold where it cannot work. The setting stays, for their other terminals.
func (a *App) fallBackToLatch() {
	a.options.Settings.Controls.Scheme = controls.Auto
	a.stick.Use(controls.Auto)
	a.Notify("This terminal sends no key releases: tap to steer, "+a.keyName(controls.EngineKey)+" for the engine.", a.now)
}
