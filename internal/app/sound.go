package app

import (
	"sstui/audio"
	"sstui/game"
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
func (Silence) Audible() bool          { return false }
func (Silence) SkipTrack()             {}
func (Silence) Track() string          { return "" }

func (a *App) cue(cue audio.MenuCue) { a.options.Sound.Menu(cue) }

func (a *App) soundPage() *page { return a.besideBuild(Sounds, "Sound", a.soundEntries) }

func (a *App) soundEntries() []entry {
	track := a.options.Sound.Track() // the HUD has no room for it on a narrow screen
	return []entry{
		{
			Item:   render.Item{Label: "Sound", Value: pick(a.options.Settings.Sound.Mute, "off", "on"), Note: "m does this anywhere."},
			adjust: func(int) { a.toggleMute() },
		},
		{
			Item: render.Item{Label: "Music", Value: pick(!a.options.Settings.Sound.Music, "off", "on"), Note: pick(track == "", "The music alone.", "The track is "+track+".")},
			adjust: func(int) {
				a.change(func(s *settings.Settings) { s.Sound.Music = !s.Sound.Music })
			},
		},
		{Item: render.Item{Label: "Next track", Note: "t does this in flight."}, act: a.skipTrack},
		a.backEntry(),
	}
}

func (a *App) toggleMute() {
	a.change(func(s *settings.Settings) { s.Sound.Mute = !s.Sound.Mute })
	if !a.on(Play) {
		a.Notify(pick(a.options.Settings.Sound.Mute, "Sound is muted.", "Sound is on."), a.now)
	}
}

func (a *App) skipTrack() {
	if a.options.Settings.Sound.Mute || !a.options.Settings.Sound.Music {
		a.Notify(pick(a.options.Settings.Sound.Mute, "Sound is muted.", "The music is off."), a.now)
		return
	}
	a.options.Sound.SkipTrack()
	if !a.on(Play) {
		a.Notify("The next track plays when you resume.", a.now)
	}
}
