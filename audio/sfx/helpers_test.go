package sfx

import (
	"math"
	"slices"
	"sync"
	"testing"

	"sstui/audio/dsp"
	"sstui/sounds"
)

const tickFrames = dsp.Rate / 60

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var realBank = sync.OnceValue(func() *Bank { return must(Load(sounds.Files, nil)) })

func flat(level float32, seconds float64) dsp.Clip {
	return dsp.Clip{slices.Repeat([]float32{level}, dsp.Frames(seconds))}
}

func sineClip(hz, seconds float64) dsp.Clip {
	clip := flat(0, seconds)
	for i := range clip[0] {
		clip[0][i] = float32(math.Sin(2 * math.Pi * hz * float64(i) / dsp.Rate))
	}
	return clip
}

// flatBank's samples hold at 1, so the output is the gain. The thrust voice lasts 10 s, the rest 1 s.
func flatBank() *Bank {
	var bank Bank
	second := flat(1, 1)
	for cue, info := range cues {
		bank.clips[cue] = slices.Repeat([]dsp.Clip{second}, max(1, len(info.files)))
	}
	bank.clips[Thrust][voiceFile] = flat(1, 10)
	bank.clips[Warning] = []dsp.Clip{warningBeep()}
	return &bank
}

func soloEngine(bank *Bank, cue Cue) *Engine {
	e := NewEngine(bank, 1)
	e.Solo(cue)
	return e
}

// roomless takes the reverb out, which would colour a level that is measured after the master.
func roomless(e *Engine) *Engine {
	e.buses[toMaster].effect = newMaster(dsp.Chain{})
	return e
}

// looped is music that never ends.
type looped struct{ dsp.Voice }

func (l *looped) Hush(seconds float64) { l.FadeOut(seconds) }

func withMusic(e *Engine, clip dsp.Clip) *Engine {
	e.SetSoundtrack(&looped{dsp.NewLoop(clip, 1)})
	return e
}

func render(e *Engine, seconds float64) []dsp.Frame {
	out := make([]dsp.Frame, dsp.Frames(seconds))
	e.Render(out)
	return out
}

// fly holds the controls for some seconds of 60 Hz ticks.
func fly(e *Engine, seconds float64, thrusting bool, heat float64) []dsp.Frame {
	out := make([]dsp.Frame, dsp.Frames(seconds))
	for block := range slices.Chunk(out, tickFrames) {
		e.UpdateThrust(thrusting, heat)
		e.Render(block)
	}
	return out
}

// levelAt is the left channel's level at a moment, in dB.
func levelAt(sound []dsp.Frame, seconds float64) float64 {
	return dsp.ToDB(math.Abs(sound[dsp.Frames(seconds)][0]))
}

func peak(sound []dsp.Frame) (most float64) {
	for _, frame := range sound {
		most = max(most, math.Abs(frame[0]), math.Abs(frame[1]))
	}
	return most
}

// toneDB is the level of one frequency in the left channel.
func toneDB(sound []dsp.Frame, hz float64) float64 {
	var re, im float64
	for i, frame := range sound {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(sound)))
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / dsp.Rate)
		re, im = re+window*frame[0]*cos, im+window*frame[0]*sin
	}
	return dsp.ToDB(2 * math.Hypot(re, im) / float64(len(sound)))
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func silent(t *testing.T, what string, sound []dsp.Frame) {
	t.Helper()
	if most := peak(sound); most != 0 {
		t.Errorf("%s peaks at %.1f dB, want silence", what, dsp.ToDB(most))
	}
}
