package audio

import (
	"fmt"
	"iter"

	"github.com/gopxl/beep/v2"

	"sstui/audio/dsp"
	"sstui/audio/follow"
	"sstui/audio/pcm"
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
	*mixer
	follower follow.Follower
	block    [FramesPerTick]dsp.Frame
}

// NewRenderer renders the whole mix if soloID is empty, or else that one of Cues as it
// enters its bus. An unknown cue is an InputError. warn hears of each file that is skipped.
func (l Library) NewRenderer(soloID string, warn func(notice string)) (*Renderer, error) {
	if soloID == "" {
		return &Renderer{mixer: l.newFixedMixer(warn)}, nil
	}
	cue, err := parseCue(soloID)
	if err != nil {
		return nil, err
	}
	return &Renderer{mixer: l.newFixedMixer(warn, cue)}, nil
}

// SetMix glides to a mix.
func (r *Renderer) SetMix(mix Mix) {
	r.follower.Mix = mix
	r.engine.SetMix(mix)
}

// SetMusic turns the music alone on or off.
func (r *Renderer) SetMusic(on bool) { r.follower.NoMusic = !on }

// Tick returns the FramesPerTick stereo frames of the run's latest step. They last until the next call.
func (r *Renderer) Tick(run *game.Run) [][2]float64 {
	r.follower.Follow(run, r.apply)
	r.render(r.block[:])
	return r.block[:]
}

// WriteFile renders a 48 kHz, 24-bit stereo WAV file. steps yields the run after each step.
func (r *Renderer) WriteFile(path string, steps iter.Seq[*game.Run]) error {
	defer r.deck.Close()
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
