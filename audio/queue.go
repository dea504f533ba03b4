package audio

import (
	"context"
	"time"

	"sstui/audio/dsp"
	"sstui/audio/sfx"
)

const (
	queueLength = 256
	// staleAfter is when a one-shot that waited for the device is no longer worth playing.
	staleAfter = time.Second
	// restAfterFrames is how long without a command a silent device is kept running.
	restAfterFrames = 2 * dsp.Rate
)

type action uint8

const (
	play action = iota
	updateThrust
	hushThrust
	hushAll
	stopAll
)

// command is one call to the engine, as a value that can wait in a queue.
type command struct {
	action    action
	cue       sfx.Cue
	strength  float64
	thrusting bool
	heat      float64
}

func (c command) applyTo(engine *sfx.Engine) {
	switch c.action {
	case play:
		engine.Play(c.cue, c.strength)
	case updateThrust:
		engine.UpdateThrust(c.thrusting, c.heat)
	case hushThrust:
		engine.HushThrust()
	case hushAll:
		engine.HushAll()
	case stopAll:
		engine.StopAll()
	}
}

type queued struct {
	command
	sent time.Time
}

// queue carries commands from the game's goroutine to the device's.
type queue chan queued

// push never blocks. A full queue loses its oldest command, so the latest state always arrives.
func (q queue) push(c command) {
	for {
		select {
		case q <- queued{c, time.Now()}:
			return
		default:
		}
		select {
		case <-q:
		default:
		}
	}
}

// liveSource is an engine on the device's goroutine, driven by a queue.
type liveSource struct {
	engine       *sfx.Engine
	queue        queue
	sinceCommand int // frames
}

func (s *liveSource) obey(c queued) {
	s.sinceCommand = 0
	if c.action != play || time.Since(c.sent) < staleAfter {
		c.applyTo(s.engine)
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
	s.sinceCommand += len(block)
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
