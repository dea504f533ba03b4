package sfx

import (
	"math"
	"slices"
	"testing"

	"sstui/audio/dsp"
)

// sources starts something on each channel that has a bus.
var sources = map[Channel]func(*Engine) []dsp.Frame{
	MusicVolume:     func(e *Engine) []dsp.Frame { return render(withMusic(e, sineClip(100, 1)), 0.3) },
	EffectsVolume:   func(e *Engine) []dsp.Frame { e.Play(EnergyLayer, 1); return render(e, 0.3) },
	EngineVolume:    func(e *Engine) []dsp.Frame { return fly(e, 0.3, true, 0) },
	InterfaceVolume: func(e *Engine) []dsp.Frame { e.Play(MenuMove, 1); return fly(e, 0.3, false, 97) },
	RewardsVolume:   func(e *Engine) []dsp.Frame { e.Play(Gong, 1); return render(e, 0.3) },
}

func mixed(change func(*Mix)) *Engine {
	e, m := NewEngine(realBank(), 1), DefaultMix()
	change(&m)
	e.SetMix(m)
	return e
}

func TestAVolumeSetsItsOwnChannelAndNoOther(t *testing.T) {
	for channel, source := range sources {
		full := peak(source(mixed(func(*Mix) {})))
		silent(t, channel.String()+" at 0", source(mixed(func(m *Mix) { m.Volumes[channel] = 0 })))
		alone := source(mixed(func(m *Mix) { m.Volumes = Mix{}.Volumes; m.Volumes[MasterVolume], m.Volumes[channel] = 100, 100 }))
		near(t, channel.String()+" alone", peak(alone), full, 0)
		halved := source(mixed(func(m *Mix) { m.Volumes[MasterVolume] = 50 }))
		near(t, channel.String()+" with the master at 50", dsp.ToDB(peak(halved)/full), -12.04, 0.01)
	}
}

func TestMonoKeepsASoundFromOneSide(t *testing.T) {
	e := mixed(func(m *Mix) { m.Mono = true })
	e.Trigger(Trigger{Cue: WaveWarning, Pan: -1})
	sound := render(e, 0.3)
	if peak(sound) < 0.02 || slices.ContainsFunc(sound, func(f dsp.Frame) bool { return f[0] != f[1] }) {
		t.Errorf("the sides differ, or the peak of %.3f is too low", peak(sound))
	}
}

// A steady level shows any step that a change makes.
func TestAChangeOfMixDoesNotClick(t *testing.T) {
	e := soloEngine(flatBank(), MissionComplete)
	e.Trigger(Trigger{Cue: MissionComplete, Pan: 1})
	sound := render(e, 0.01)
	quiet, mono := DefaultMix(), DefaultMix()
	quiet.Volumes[InterfaceVolume], mono.Mono = 0, true
	for _, m := range []Mix{quiet, DefaultMix(), mono, {}, DefaultMix()} {
		e.SetMix(m)
		sound = append(sound, render(e, 0.04)...)
	}
	for i := 1; i < len(sound); i++ {
		if step := math.Abs(sound[i][1] - sound[i-1][1]); step > peak(sound[:1])/200 {
			t.Fatalf("a step of %g at frame %d", step, i)
		}
	}
	near(t, "the level at the end", sound[len(sound)-1][1], sound[0][1], 1e-12)
}
