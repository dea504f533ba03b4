package app

import (
	"slices"

	"sstui/audio"
	"sstui/game"
	"sstui/internal/controls"
	"sstui/internal/settings"
	"sstui/render"
)

// Sound is where a run and the menus are heard.
type Sound interface {
	Tick(run *game.Run)
	Pause()
	Menu(cue audio.MenuCue)
	SetMuted(muted bool)
	SetMusic(on bool)
	SetMix(mix audio.Mix)
	Audition(channel audio.Channel)
	Teach(blip audio.Blip)
	Audible() bool
	SkipTrack()
	Track() string
}

// Silence is a Sound that plays nothing.
type Silence struct{}

func (Silence) Tick(*game.Run)         {}
func (Silence) Pause()                 {}
func (Silence) Menu(audio.MenuCue)     {}
func (Silence) SetMuted(bool)          {}
func (Silence) SetMusic(bool)          {}
func (Silence) SetMix(audio.Mix)       {}
func (Silence) Audition(audio.Channel) {}
func (Silence) Teach(audio.Blip)       {}
func (Silence) Audible() bool          { return false }
func (Silence) SkipTrack()             {}
func (Silence) Track() string          { return "" }

func (a *App) cue(cue audio.MenuCue) { a.options.Sound.Menu(cue) }

func (a *App) soundPage() *page { return a.sectionPage(settings.SoundSection) }

func (a *App) trackEntry() entry {
	note := "Skips to other music."
	if track := a.options.Sound.Track(); track != "" { // the HUD has no room for it on a narrow screen
		note = "The track is " + track + "."
	}
	return entry{Item: render.Item{Label: "Next track", Note: note + a.keyDoes(controls.TrackKey, "does this in flight")}, act: a.skipTrack}
}

// audition plays a moment of a channel whose volume alone has changed.
func (a *App) audition(before, after audio.Mix) {
	changed := slices.DeleteFunc(audio.Channels.All(), func(c audio.Channel) bool { return before.Volumes[c] == after.Volumes[c] })
	if len(changed) == 1 {
		a.options.Sound.Audition(changed[0])
	}
}

func (a *App) toggleMute() {
	a.change(func(s *settings.Settings) { s.Sound.Mute = !s.Sound.Mute })
	if !a.on(Play) || a.reader != nil { // or else the HUD says it
		a.answer(pick(a.options.Settings.Sound.Mute, "Sound is muted.", "Sound is on."))
	}
}

func (a *App) skipTrack() {
	if sound := &a.options.Settings.Sound; sound.Mute || !sound.Music {
		a.answer(pick(sound.Mute, "Sound is muted.", "The music is off."))
		return
	}
	a.options.Sound.SkipTrack()
	if !a.on(Play) {
		a.answer("The next track plays when you resume.")
	}
}
