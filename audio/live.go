package audio

import (
	"context"
	"sync/atomic"
	"time"

	"sstui/audio/dsp"
	"sstui/audio/wire"
)

const (
	// staleAfter is when a one-shot that waited for the device is no longer worth playing.
	staleAfter = time.Second
	// restAfterFrames is how long without a message a silent device is kept running.
	restAfterFrames = 2 * dsp.Rate
	// awayAfterFrames is how long music plays on for cards that nobody answers.
	awayAfterFrames = 60 * dsp.Rate
)

// liveSource is a mixer on the device's goroutine, driven by a queue.
type liveSource struct {
	// loaded is the mixer of the latest library. It takes over at the next message.
	loaded atomic.Pointer[mixer]
	*mixer
	queue        *queue
	sinceMessage int // frames
}

func (s *liveSource) obey(m queued) {
	if loaded := s.loaded.Load(); loaded != s.mixer {
		loaded.engine.SetMix(s.engine.Mix())
		s.mixer = loaded
	}
	if s.sinceMessage = 0; !m.Fleeting() || time.Since(m.sent) < staleAfter {
		s.apply(m.Message)
	}
}

func (s *liveSource) Render(block []dsp.Frame) {
	for range len(s.queue.waiting) {
		if m, ok := s.queue.pop(); ok {
			s.obey(m)
		}
	}
	s.render(block)
	if s.sinceMessage += len(block); s.sinceMessage >= awayAfterFrames {
		s.apply(wire.Message{Action: wire.Hold})
	}
}

func (s *liveSource) Idle() bool {
	return s.sinceMessage >= restAfterFrames && len(s.queue.waiting) == 0 && s.engine.Asleep()
}

func (s *liveSource) Wait(ctx context.Context) {
	select {
	case m := <-s.queue.waiting:
		s.obey(m)
	case <-ctx.Done():
	}
}
