package app

import (
	"fmt"
	"slices"
	"time"

	"sstui/game"
	"sstui/game/helm"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/render"
)

// Preferences is how the player wants the game to look, sound and handle.
type Preferences struct {
	// Settings are those in force. App.keep alters and saves them.
	Settings settings.Settings
	// Terminal has the depth and glyphs that "auto" stands for.
	Terminal render.Options
	// Flagged is what flags have laid over the saved settings, for this session.
	Flagged []settings.Change
	// Mistakes were found in the saved settings.
	Mistakes []error
	// Save stores changes without waiting. If it is nil they last for the session.
	Save func([]settings.Change)
	// Folders is nil for a host that hides the options that name files.
	Folders Folders
}

// Display returns how the screen is drawn.
func (a *App) Display() render.Options { return a.options.Settings.Display.On(a.options.Terminal) }

// adopt sets the session up as the player prefers.
func (a *App) adopt() {
	a.renderer, a.stick = render.New(a.Display()), new(controls.Stick)
	a.apply()
	if mistakes := a.options.Mistakes; len(mistakes) > 0 {
		a.Notify(fmt.Sprintf("Settings file: %v%s", mistakes[0], pick(len(mistakes) > 1, " (more in Settings)", "")), 0)
	} else if notice := strandedNotice(a.layout()); notice != "" {
		a.Notify(notice, 0)
	}
}

// change edits the settings, with effect at once, and saves what that changed.
func (a *App) change(edit func(*settings.Settings)) {
	edited := a.options.Settings
	edit(&edited)
	a.keep(settings.Diff(a.options.Settings, edited))
}

// keep makes changes and saves them, unless they name a folder that cannot be used.
func (a *App) keep(changes []settings.Change) bool {
	o := &a.options
	before, after := o.Settings, o.Settings
	after.Apply(changes)
	if was, is := &before.Sound, &after.Sound; was.SoundsDir != is.SoundsDir || was.MusicDir != is.MusicDir {
		if err := o.Folders.UseSound(is.SoundsDir, is.MusicDir); err != nil {
			a.refuseWith(err.Error())
			return false
		}
	}
	o.Settings = after
	a.apply()
	a.audition(before.Sound.Mix, after.Sound.Mix)
	if notice := strandedNotice(a.layout()); notice != strandedNotice(&before.Controls.Layout) {
		a.answer(notice)
	}
	o.Flagged = slices.DeleteFunc(slices.Clone(o.Flagged), func(flagged settings.Change) bool {
		return slices.ContainsFunc(changes, func(c settings.Change) bool { return c.Option == flagged.Option })
	})
	if o.Save != nil && len(changes) > 0 {
		o.Save(changes)
	}
	return true
}

func (a *App) apply() {
	s := &a.options.Settings
	a.renderer.SetOptions(a.Display())

	a.stick.Keys = s.Controls.Layout.Bindings()
	a.guard.Keys, a.namedKeys = a.stick.Keys, a.hudKeys()
	a.stick.GovernLatched, a.stick.GovernAll = s.Controls.Governor, s.Assists.Governor
	a.scanner.Dwell = time.Duration(s.Controls.ScanTenths) * time.Second / 10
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
	status := render.Status{Muted: a.options.Settings.Sound.Mute, Keys: a.namedKeys, NoCardFocus: a.scansPastCards()}
	if a.stick.Engine() == helm.Cooling {
		status.Engine = render.EngineGoverned
	}
	return status
}
