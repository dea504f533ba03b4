package audio

import (
	"fmt"
	"iter"

	"github.com/gopxl/beep/v2"

	"sstui/audio/dsp"
	"sstui/audio/pcm"
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/tick"
)

const (
	// FramesPerTick is how much sound one tick of the rules lasts.
	FramesPerTick = dsp.Rate / tick.Rate
	// MaxFileTicks is the longest run that WriteFile takes: two hours, which nearly fills a WAV file's 2 GB.
	MaxFileTicks = 2 * 60 * 60 * tick.Rate
)

// Renderer makes a run's sound without a device or a clock: the same run always gives the same frames.
type Renderer struct {
	engine *sfx.Engine
	block  [FramesPerTick]dsp.Frame
}

// NewRenderer renders the whole mix if soloID is empty, or else that one of
// Cues as it enters the game or UI bus. An unknown cue is an InputError.
func NewRenderer(soloID string) (*Renderer, error) {
	engine, err := newFixedEngine()
	if err != nil {
		return nil, err
	}
	if soloID != "" {
		cue, err := parseCue(soloID)
		if err != nil {
			return nil, err
		}
		engine.Solo(cue)
	}
	return &Renderer{engine: engine}, nil
}

// Tick returns the FramesPerTick stereo frames of the run's latest step. They last until the next call.
func (r *Renderer) Tick(run *game.Run) [][2]float64 {
	follow(run, func(c command) { c.applyTo(r.engine) })
	r.engine.Render(r.block[:])
	return r.block[:]
}

// WriteFile renders a 48 kHz, 24-bit stereo WAV file. steps yields the run after each step.
func (r *Renderer) WriteFile(path string, steps iter.Seq[*game.Run]) error {
	next, stop := iter.Pull(steps)
	defer stop()
	var pending []dsp.Frame
	ticks := 0
	err := pcm.WriteFile(path, beep.StreamerFunc(func(block []dsp.Frame) (int, bool) {
		if len(pending) == 0 {
			run, ok := next()
			if !ok {
				return 0, false
			}
			if ticks++; ticks > MaxFileTicks {
				return 0, false
			}
			pending = r.Tick(run)
		}
		n := copy(block, pending)
		pending = pending[n:]
		return n, true
	}), 2, fileBits)
	if err == nil && ticks > MaxFileTicks {
		return fmt.Errorf("%q is full: a WAV file holds only the first %d ticks", path, MaxFileTicks)
	}
	return err
}
