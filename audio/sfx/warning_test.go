package sfx

import (
	"fmt"
	"slices"
	"testing"

	"sstui/audio/dsp"
)

// beepStarts gives the time at which each beep begins.
func beepStarts(sound []dsp.Frame) (seconds []float64) {
	last := -dsp.Rate
	for i, frame := range sound {
		if frame[0] == 0 {
			continue
		}
		if i-last > 100 {
			seconds = append(seconds, float64(i)/dsp.Rate)
		}
		last = i
	}
	return seconds
}

func TestBeepIntervalShrinksWithHeat(t *testing.T) {
	for heat, want := range map[float64]float64{96: 0.35, 97: 0.2925, 98: 0.235, 100: 0.12, 130: 0.12} {
		e := soloEngine(flatBank(), Warning)
		sound := make([]dsp.Frame, dsp.Rate)
		for block := range slices.Chunk(sound, 24) {
			e.UpdateThrust(true, heat)
			e.Render(block)
		}
		starts := beepStarts(sound)
		near(t, "the first beep", starts[0], 0, 0.0001)
		near(t, fmt.Sprint("the interval at ", heat), (starts[2]-starts[0])/2, want, 0.0005)
	}
}

func TestBeepFollowsHeatAlone(t *testing.T) {
	e := soloEngine(flatBank(), Warning)
	silent(t, "the beep under 96 heat", fly(e, 1, true, 95.99))
	if starts := beepStarts(fly(e, 1, false, 96)); len(starts) != 3 {
		t.Errorf("coasting at 96 heat beeps at %v, want three beeps", starts)
	}
	silent(t, "the beep with no updates", render(e, 1))
}

func TestBeepBypassesTheGameLowpass(t *testing.T) {
	const hz = 570.925
	beep := fly(roomless(NewEngine(flatBank(), 1)), 0.1, false, 96)[dsp.Frames(0.02):dsp.Frames(0.075)]
	near(t, "the 15th harmonic against the first", toneDB(beep, 15*hz)-toneDB(beep, hz), dsp.ToDB(1.0/15), 0.1)
}

func TestGameSoundAndMusicDuckWhileTheWarningBeeps(t *testing.T) {
	bank := flatBank()
	bank.clips[EnergyLayer] = []dsp.Clip{sineClip(200, 6)}
	bank.clips[MissionComplete] = []dsp.Clip{sineClip(300, 6)}
	bank.clips[Gong] = []dsp.Clip{sineClip(1100, 6)}
	e := withMusic(NewEngine(bank, 1), sineClip(100, 1))
	e.Play(EnergyLayer, 1)
	e.Play(MissionComplete, 1)
	e.Play(Gong, 1)
	// The glue would move every level together.
	e.buses[toMaster].effect = dsp.Chain{}
	before := fly(e, 0.5, false, 0)
	fly(e, 0.1, false, 96)
	for during := range slices.Chunk(fly(e, 1, false, 96), dsp.Frames(0.1)) {
		near(t, "the game bus", toneDB(during, 200)-toneDB(before, 200), -9, 0.1)
		near(t, "the music", toneDB(during, 100)-toneDB(before, 100), -12, 0.1)
		near(t, "a stinger", toneDB(during, 1100)-toneDB(before, 1100), -9, 0.1)
		near(t, "the UI bus", toneDB(during, 300)-toneDB(before, 300), 0, 0.1)
	}
	fly(e, 0.9, false, 0)
	after := fly(e, 0.5, false, 0)
	near(t, "the game bus afterwards", toneDB(after, 200), toneDB(before, 200), 0.1)
	near(t, "the music afterwards", toneDB(after, 100), toneDB(before, 100), 0.1)
}

func TestDuckLiftsEvenWhenTheGameBusIsSilent(t *testing.T) {
	e := NewEngine(flatBank(), 1)
	fly(e, 1, false, 100)
	fly(e, 1, false, 0)
	for _, d := range duckDepths {
		near(t, "the duck's gain", e.alarm.ducks[d.bus].Value(), 1, 0)
	}
}
