package sfx

import (
	"fmt"
	"testing"

	"sstui/audio/dsp"
)

// bareThrust hears one of the thrust samples as it enters the thrust bus.
func bareThrust(file int, clip dsp.Clip) *Engine {
	bank := flatBank()
	bank.clips[Thrust] = make([]dsp.Clip, 2)
	bank.clips[Thrust][file] = clip
	e := soloEngine(bank, Thrust)
	e.buses[toThrust].effect = dsp.Chain{}
	return e
}

func bareVoices() *Engine { return bareThrust(voiceFile, flat(1, 10)) }
func bareRumble() *Engine { return bareThrust(rumbleFile, flat(1, 0.25)) }

func TestEachTwentyHeatStartsAHigherLouderVoice(t *testing.T) {
	e := bareThrust(voiceFile, sineClip(1000, 12))
	for step := range 14 {
		heat, hz := 7+20*float64(step), min(1000+50*float64(step), 1500)
		fly(e, 2, true, heat)
		sound := fly(e, 0.2, true, heat+19.9)
		near(t, fmt.Sprintf("%v Hz after %d steps", hz, step), toneDB(sound, hz), -34+0.5*float64(step), 0.05)
	}
}

func TestHeatStepsCountFromTheStartOfThrust(t *testing.T) {
	e := bareVoices()
	for _, step := range []struct{ heat, pitch float64 }{
		{13, 1}, {32.9, 1}, {35, 1.05}, {20, 1.05}, {35, 1.05}, {52.9, 1.05}, {53, 1.1},
	} {
		e.UpdateThrust(true, step.heat)
		near(t, fmt.Sprint("pitch at heat ", step.heat), e.thruster.newer.Rate(), step.pitch, 1e-6)
	}
}

func TestOldVoiceTailsOffExponentiallyInTwoSeconds(t *testing.T) {
	e := bareVoices()
	fly(e, 0.5, true, 0)
	sound := fly(e, 2.1, true, 20)
	for i := range sound {
		sound[i][0] -= dsp.FromDB(-33.5)
	}
	near(t, "the start", levelAt(sound, 0), -34, 0.01)
	near(t, "half way", levelAt(sound, 1), -57, 0.01)
	near(t, "the end", levelAt(sound, 1.9999), -80, 0.01)
	near(t, "what is left", sound[dsp.Frames(2)][0], 0, 1e-12)
}

func TestThirdVoiceKillsTheOldest(t *testing.T) {
	e := bareVoices()
	fly(e, 0.1, true, 0)
	fly(e, 0.1, true, 20)
	near(t, "the sum of the voices", fly(e, 0.1, true, 40)[0][0], dsp.FromDB(-33.5)+dsp.FromDB(-33), 1e-9)
}

func TestCrossfadeFourSecondsBeforeTheSampleEnds(t *testing.T) {
	e := bareVoices()
	for _, pitch := range []float64{1, 1.05, 1.1} {
		ticks := 0
		for e.UpdateThrust(true, 0); e.thruster.newer.Rate() < pitch+0.01 && ticks < 600; ticks++ {
			render(e, 1.0/60)
			e.UpdateThrust(true, 0)
		}
		near(t, fmt.Sprint("seconds at pitch ", pitch), float64(ticks)/60, 10/pitch-4, 1.0/60)
	}
}

func TestNothingCrossfadesWithoutUpdatesAndAnEndedPoolRespawns(t *testing.T) {
	e := bareVoices()
	e.UpdateThrust(true, 0)
	near(t, "the lone voice", levelAt(render(e, 10), 9.9), -34, 0.01)
	silent(t, "the ended pool", render(e, 0.1))
	near(t, "the respawned voice", levelAt(fly(e, 0.1, true, 0), 0), -33.5, 0.01)
}

func TestReleaseFadesBothVoicesInThreeTenths(t *testing.T) {
	e := bareVoices()
	fly(e, 0.5, true, 0)
	fly(e, 0.5, true, 20)
	sound := fly(e, 0.3, false, 20)
	// The older voice had come down to -45.5 dB.
	near(t, "half way", levelAt(sound, 0.15), dsp.ToDB(dsp.FromDB((-33.5-80)/2)+dsp.FromDB((-45.5-80)/2)), 0.01)
	near(t, "the end", sound[len(sound)-1][0], 2*0.0001, 1e-6)
	silent(t, "the released pool", fly(e, 0.1, false, 20))
}

func TestEachHoldStartsAfresh(t *testing.T) {
	e := bareVoices()
	for _, heat := range []float64{0, 20, 40} {
		fly(e, 0.1, true, heat)
	}
	fly(e, 0.1, false, 45)
	sound := fly(e, 0.3, true, 50)
	near(t, "the level once the release is over", levelAt(sound, 0.21), -34, 0.001)
	e.UpdateThrust(true, 69)
	near(t, "the pitch at 19 heat more", e.thruster.newer.Rate(), 1, 0)
	e.UpdateThrust(true, 70)
	near(t, "the pitch at 20 heat more", e.thruster.newer.Rate(), 1.05, 1e-6)
}

func TestEndlessThrustStopsGettingLouder(t *testing.T) {
	e := bareVoices()
	for step := range 1000 {
		e.UpdateThrust(true, 20*float64(step))
	}
	near(t, "the gain", e.thruster.newer.Gain.Value(), 1, 1e-9)
}

func TestRumbleEnvelope(t *testing.T) {
	e := bareRumble()
	held := fly(e, 2, true, 0)
	for seconds, want := range map[float64]float64{0: -80, 0.1: -53, 0.2: -26, 0.4: -29.01, 0.6: -32.02, 1.9: -32.02} {
		near(t, fmt.Sprint("held, at ", seconds), levelAt(held, seconds), want, 0.01)
	}
	near(t, "across a heat step", dsp.ToDB(peak(fly(e, 0.5, true, 20))), -32.02, 0.01)
	released := fly(e, 1, false, 0)
	near(t, "half way through the release", levelAt(released, 0.5), -56.01, 0.01)
	near(t, "at its end", levelAt(released, 0.9999), -80, 0.01)
	silent(t, "the released rumble", fly(e, 0.1, false, 0))
}

func TestRumbleIsOneSourceAcrossQuickTaps(t *testing.T) {
	e := bareRumble()
	fly(e, 1, true, 0)
	fly(e, 0.5, false, 0)
	sound := fly(e, 2, true, 0)
	near(t, "the start of the second attack", levelAt(sound, 0), -56.01, 0.01)
	near(t, "its peak", dsp.ToDB(peak(sound)), -26, 0.01)
	near(t, "its sustain", levelAt(sound, 1.9), -32.02, 0.01)
}

func TestVoicesAndRumbleShareAThrustBusThatStartsAtTheFirstThrust(t *testing.T) {
	bare, e := soloEngine(realBank(), Thrust), soloEngine(realBank(), Thrust)
	bare.buses[toThrust].effect = dsp.Chain{}
	want := fly(bare, 1, true, 0)
	NewThrustBus().Process(want)
	fly(e, 1, false, 0)
	for i, frame := range fly(e, 1, true, 0) {
		if frame != want[i] {
			t.Fatalf("frame %d is %v, want %v", i, frame, want[i])
		}
	}
}

func TestCutThrustSilencesItAndClearsTheHold(t *testing.T) {
	for _, e := range []*Engine{bareVoices(), bareRumble()} {
		first := fly(e, 0.5, true, 0)
		fly(e, 0.5, true, 20)
		e.CutThrust()
		silent(t, "the stopped engine", render(e, 0.1))
		near(t, "the next hold", levelAt(fly(e, 0.5, true, 20), 0.2), levelAt(first, 0.2), 0)
	}
}

func TestHushFadesThrustQuickly(t *testing.T) {
	for _, e := range []*Engine{bareVoices(), bareRumble()} {
		held := fly(e, 1, true, 0)
		e.HushThrust()
		near(t, "the start of the fade", levelAt(render(e, 0.05), 0), levelAt(held, 0.999), 0.01)
		silent(t, "the hushed engine", render(e, 0.1))
	}
}
