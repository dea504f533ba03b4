package sfx

import (
	"encoding/json"
	"io/fs"
	"math"
	"os"
	"testing"

	"sstui/audio/dsp"
)

type browserCase struct {
	Name, Chain, Input, Output string
	Frames                     int
	Params                     struct {
		Lowpass                          struct{ Frequency, Q float64 }
		Compressor                       struct{ Threshold, Knee, Ratio, Attack, Release float64 }
		From, To, Duration, PlaybackRate float64
	}
}

// render gives our version of the case. The sub-buses and the beep are the
// game's own, with the game's settings, not ones built from the manifest.
func (c browserCase) render(t *testing.T, input dsp.Clip) []dsp.Frame {
	p, out := c.Params, make([]dsp.Frame, c.Frames)
	voice, effect := dsp.NewVoice(input, 1, 1), dsp.Effect(dsp.Chain{})
	switch c.Chain {
	case "lowpass":
		effect = dsp.NewLowpass(p.Lowpass.Frequency, p.Lowpass.Q, 1)
	case "compressor":
		effect = dsp.NewCompressor(dsp.Dynamics{ThresholdDB: p.Compressor.Threshold, KneeDB: p.Compressor.Knee,
			Ratio: p.Compressor.Ratio, AttackSeconds: p.Compressor.Attack, ReleaseSeconds: p.Compressor.Release})
	case "thrust-bus":
		effect = NewThrustBus()
	case "reward-bus":
		effect = NewRewardBus()
	case "exp-ramp":
		voice.Gain = dsp.Hold(p.From)
		voice.Gain.RampTo(p.To, p.Duration)
	case "playback-rate":
		voice = dsp.NewVoice(input, p.PlaybackRate, 1)
	case "warn-beep":
		e := soloEngine(flatBank(), Warning)
		e.UpdateThrust(false, 96)
		e.Render(out)
	default:
		t.Fatalf("unknown chain %q", c.Chain)
	}
	// An odd block size shows that no node depends on where blocks end.
	for at := 0; at < len(out); at += 333 {
		block := out[at:min(at+333, len(out))]
		voice.MixInto(block)
		effect.Process(block)
	}
	return out
}

func TestNullsAgainstChromium(t *testing.T) {
	limitsDB := map[string]float64{
		"compressor": -50, "thrust-bus": -50, "warn-beep": -40,
		"lowpass": -60, "reward-bus": -60, "exp-ramp": -60, "playback-rate": -60,
	}
	files := os.DirFS("testdata/webaudio")
	var cases []browserCase
	if err := json.Unmarshal(must(fs.ReadFile(files, "cases.json")), &cases); err != nil || len(cases) != 11 {
		t.Fatalf("%d cases, %v", len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			var input dsp.Clip
			if c.Input != "" {
				input = must(readClip(files, c.Input))
			}
			want := must(readClip(files, c.Output))[0]
			var difference, reference float64
			for i, frame := range c.render(t, input) {
				x := float64(want[i])
				difference += (frame[0]-x)*(frame[0]-x) + (frame[1]-x)*(frame[1]-x)
				reference += 2 * x * x
			}
			nullDB := 10 * math.Log10(difference/reference)
			t.Logf("null %.1f dB", nullDB)
			if !(nullDB <= limitsDB[c.Chain]) {
				t.Errorf("want %v dB or better", limitsDB[c.Chain])
			}
		})
	}
}
