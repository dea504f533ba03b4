package app

import (
	"time"

	"sstui/audio/caption"
	"sstui/audio/follow"
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/internal/settings"
	"sstui/render"
)

// bellGap is the least time between two rings, however the heat wavers.
const bellGap = 5 * time.Second

// captioner is the captions of the run on screen, and the terminal's bell.
type captioner struct {
	board    caption.Board
	run      *game.Run
	captions []render.Caption

	beeping, ringing bool
	bellRests        time.Duration // until
}

// wants reports whether a stand-in for sound is in use.
func (a *App) wants(choice settings.Captions) bool {
	return choice == settings.CaptionsOn || choice == settings.CaptionsAuto && !a.options.Sound.Audible()
}

// wantsBell leaves in peace, on auto, a player who has asked for quiet.
func (a *App) wantsBell() bool {
	s := &a.options.Settings.Sound
	quiet := s.Mute || s.Mix.Volumes[sfx.MasterVolume] == 0
	return a.wants(s.Bell) && (s.Bell == settings.CaptionsOn || !quiet)
}

// caption follows a step of a run, at a speed where 1 is real time.
func (a *App) caption(run *game.Run, speed float64) {
	c, s := &a.captioner, &a.options.Settings.Sound
	wanted := a.wants(s.Captions)
	if run != c.run || !wanted {
		c.board, c.run = caption.Board{}, run
	}
	if c.board.UrgentOnly = s.Captions == settings.CaptionsAuto; wanted {
		c.board.Follow(run, speed)
	}
	beeping := follow.Beeps(run)
	if beeping && !c.beeping && a.now >= c.bellRests && a.wantsBell() {
		c.ringing, c.bellRests = true, a.now+bellGap
	}
	c.beeping = beeping
}

// withCaptions adds a run's captions to its HUD.
func (a *App) withCaptions(status render.Status, run *game.Run) render.Status {
	c := &a.captioner
	if status.Captioned = a.wants(a.options.Settings.Sound.Captions); !status.Captioned || run != c.run || run.Rewards.Hand != nil {
		return status
	}
	c.captions = c.captions[:0]
	for _, said := range c.board.Captions(make([]caption.Caption, 0, caption.Most)) {
		c.captions = append(c.captions, render.Caption{Text: said.Text, From: said.From, Urgent: said.Urgent})
	}
	status.Captions = c.captions
	return status
}

// takeBell reports, once, that the terminal's bell is to ring.
func (a *App) takeBell() bool {
	ring := a.captioner.ringing
	a.captioner.ringing = false
	return ring
}
