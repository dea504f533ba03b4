package audio

import (
	"context"
	"time"

	"sstui/audio/dsp"
	"sstui/audio/music"
	"sstui/audio/sfx"
)

const (
	queueLength = 256
	// staleAfter is when a one-shot that waited for the device is no longer worth playing.
	staleAfter = time.Second
	// restAfterFrames is how long without a command a silent device is kept running.
	restAfterFrames = 2 * dsp.Rate
	// awayAfterFrames is how long music plays on for cards that nobody answers.
	awayAfterFrames = 60 * dsp.Rate
)

type action uint8

const (
	play action = iota
	updateThrust
	hushThrust
	hushAll
	stopAll
	skipTrack
	setMix
	audition
)

// command is one call to a mixer, as a value that can wait in a queue.
type command struct {
	action    action
	trigger   sfx.Trigger
	thrusting bool
	heat      float64
	// Each tick's updateThrust or hushThrust says whether music plays, and in which order. None can then be missed.
	music   bool
	shuffle uint64
	mix     Mix
	channel Channel
}

// mixer is an engine and the music that plays through it.
type mixer struct {
	engine *sfx.Engine
	deck   *music.Deck
}

func newMixer(engine *sfx.Engine, deck *music.Deck) mixer {
	engine.SetSoundtrack(deck)
	return mixer{engine, deck}
}

func (m mixer) apply(c command) {
	switch c.action {
	case play:
		m.engine.Trigger(c.trigger)
	case updateThrust:
		m.engine.UpdateThrust(c.thrusting, c.heat)
		m.steerMusic(c)
	case hushThrust:
		m.engine.HushThrust()
		m.steerMusic(c)
	case hushAll:
		m.engine.HushAll()
	case stopAll:
		m.engine.StopAll()
	case skipTrack:
		m.deck.Skip()
	case setMix:
		m.engine.SetMix(c.mix)
	case audition:
		m.engine.Audition(c.channel)
	}
}

func (m mixer) steerMusic(c command) {
	if c.music {
		m.deck.Play(c.shuffle)
	} else {
		m.deck.Stop()
	}
}

type queued struct {
	command
	sent time.Time
}

// queue carries commands from the game's goroutine to the device's.
type queue chan queued

// push never blocks. A full queue loses its oldest command, so the latest state always arrives.
// It reports whether a mix was lost, which no later command would make up for.
func (q queue) push(c command) (lostMix bool) {
	for {
		select {
		case q <- queued{c, time.Now()}:
			return lostMix
		default:
		}
		select {
		case lost := <-q:
			lostMix = lostMix || lost.action == setMix
		default:
		}
	}
}

// liveSource is a mixer on the device's goroutine, driven by a queue.
type liveSource struct {
	mixer
	queue        queue
	sinceCommand int // frames
}

func (s *liveSource) obey(c queued) {
	s.sinceCommand = 0
	if c.action != play || time.Since(c.sent) < staleAfter {
		s.apply(c.command)
	}
}

func (s *liveSource) Render(block []dsp.Frame) {
	for range len(s.queue) {
		select {
		case c := <-s.queue:
			s.obey(c)
		default:
		}
	}
	s.engine.Render(block)
	if s.sinceCommand += len(block); s.sinceCommand >= awayAfterFrames {
		s.deck.Stop()
	}
}

func (s *liveSource) Idle() bool {
	return s.sinceCommand >= restAfterFrames && len(s.queue) == 0 && s.engine.Asleep()
}

func (s *liveSource) Wait(ctx context.Context) {
	select {
	case c := <-s.queue:
		s.obey(c)
	case <-ctx.Done():
	}
}
