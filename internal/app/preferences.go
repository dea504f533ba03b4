package app

import (
	"sstui/game"
	"sstui/game/helm"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/render"
)

// Preferences is how the player wants the game to look, sound and handle.
type Preferences struct {
	// Settings are those in force. Only App.change alters them.
	Settings settings.Settings
	// Terminal has the depth and glyphs that "auto" stands for.
	Terminal render.Options

	// Speed and Scheme stand for Settings where there are none.
	Speed  float64
	Scheme controls.Scheme
}

// Display returns how the screen is drawn.
func (a *App) Display() render.Options { return a.options.Settings.Display.On(a.options.Terminal) }

// adopt sets the session up as the player prefers.
func (a *App) adopt() {
	if a.options.Speed > 0 {
		a.options.Settings = settings.Default()
		a.options.Settings.Controls.Scheme = a.options.Scheme
	}
	a.renderer, a.stick = render.New(a.Display()), new(controls.Stick)
	a.apply()
}

// change edits the settings, with effect at once.
func (a *App) change(edit func(*settings.Settings)) {
	edit(&a.options.Settings)
	a.apply()
}

func (a *App) apply() {
	s := &a.options.Settings
	a.renderer.SetOptions(a.Display())

	a.stick.Keys = s.Controls.Layout.Bindings()
	a.guard.Keys = a.stick.Keys
	a.stick.GovernLatched, a.stick.GovernAll = s.Controls.Governor, s.Assists.Governor
	if a.stick.Wanted() != s.Controls.Scheme {
		a.stick.Use(s.Controls.Scheme)
	}

	a.options.Sound.SetMuted(s.Sound.Mute)
	a.options.Sound.SetMusic(s.Sound.Music)
	a.options.Sound.SetMix(s.Sound.Mix)
	a.touch()
}

func (a *App) action(key input.Key) controls.Action { return a.stick.Keys.Action(key) }

// direction is zero for a key that does not steer, or outside flight for one that does not move.
func (a *App) direction(key input.Key) controls.Direction {
	if a.on(Play) && a.hand() == nil {
		return a.stick.Keys.Direction(key)
	}
	return a.stick.Keys.MenuDirection(key)
}

func (a *App) cardOf(key input.Key) int { return a.stick.Keys.Number(key) }
func (a *App) slotOf(key input.Key) int { return a.stick.Keys.Number(key) }

// flightSpeed is the pace of flying, where 1 is real time.
func (a *App) flightSpeed() float64 { return float64(a.options.Settings.Assists.Speed) / 100 }

func (a *App) assists() game.Assists {
	wanted := &a.options.Settings.Assists
	return game.Assists{
		Relief: wanted.Relief, Invulnerable: wanted.Invulnerable,
		Speed: wanted.Speed, Dodge: wanted.Dodge, Governor: a.stick.Governed(), Step: wanted.Step,
	}
}

// preferredStatus returns the part of the HUD that follows from preferences.
func (a *App) preferredStatus() render.Status {
	status := render.Status{Muted: a.options.Settings.Sound.Mute}
	if a.stick.Engine() == helm.Cooling {
		status.Engine = render.EngineGoverned
	}
	return status
}

// keyName returns the name of a control's first key, or "" if it has none.
func (a *App) keyName(c controls.Control) string {
	if keys := a.stick.Keys.Keys(c); len(keys) > 0 {
		return controls.KeyName(keys[0])
	}
	return ""
}
