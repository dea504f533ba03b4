package sfx

import (
	"math"

	"sstui/audio/dsp"
	"sstui/game"
)

const (
	warnHz          = 566
	warnDetuneCents = 15
	warnDB          = -28
	warnSeconds     = 0.06

	warnFullHeat       = 100
	warnSlowestSeconds = 0.35
	warnFastestSeconds = 0.12

	// The duck is the port's own. It outlasts the slowest interval, so the mix does not pump between beeps.
	duckHoldSeconds = 0.45
	duckInSeconds   = 0.015
	duckOutSeconds  = 0.4
)

// duckDepths are the buses that make way for the beep. A stinger can still be ringing when play goes on.
var duckDepths = [...]struct {
	bus route
	db  float64
}{{toGame, -9}, {toReward, -9}, {toSignal, -9}, {toMusic, -12}, {toSonar, -6}}

// Chromium's square wave at this pitch: scaled so that its overshoot is near 1,
// with the last few harmonics turned down and the rest left out.
const (
	squareScale        = 0.8482
	lastFullHarmonic   = 31
	lastHarmonic       = 39
	faintHarmonicShare = 0.181
)

// warningBeep renders one beep at full scale.
func warningBeep() dsp.Clip {
	radiansPerFrame := 2 * math.Pi * warnHz * math.Exp2(warnDetuneCents/1200.0) / dsp.Rate
	samples := make([]float32, dsp.Frames(warnSeconds))
	for k := 1.0; k <= lastHarmonic; k += 2 {
		size := squareScale * 4 / (math.Pi * k)
		if k > lastFullHarmonic {
			size *= faintHarmonicShare
		}
		for i := range samples {
			samples[i] += float32(size * math.Sin(radiansPerFrame*k*float64(i)))
		}
	}
	return dsp.Clip{samples}
}

// alarm times the overheat beeps and ducks the game's sound and the music under them.
type alarm struct {
	clip      dsp.Clip
	beep      dsp.Voice
	sinceBeep int // frames, counted no further than the duck's hold
	ducking   bool
	ducks     [routeCount]dsp.Envelope
}

func newAlarm(clip dsp.Clip) alarm {
	a := alarm{clip: clip, sinceBeep: dsp.Frames(duckHoldSeconds)}
	for _, d := range duckDepths {
		a.ducks[d.bus] = dsp.Hold(1)
	}
	return a
}

func (a *alarm) update(heat float64) {
	if heat < game.WarningHeat {
		return
	}
	urgency := min(1, (heat-game.WarningHeat)/(warnFullHeat-game.WarningHeat))
	if a.sinceBeep < dsp.Frames(warnSlowestSeconds+urgency*(warnFastestSeconds-warnSlowestSeconds)) {
		return
	}
	a.beep, a.sinceBeep = dsp.NewVoice(a.clip, 1, dsp.FromDB(warnDB)), 0
	if !a.ducking {
		a.ducking = true
		for _, d := range duckDepths {
			a.ducks[d.bus].RampTo(dsp.FromDB(d.db), duckInSeconds)
		}
	}
}

// advance moves the alarm's clock on, and lifts the duck once the beeps have stopped.
func (a *alarm) advance(frames int) {
	hold := dsp.Frames(duckHoldSeconds)
	a.sinceBeep = min(a.sinceBeep+frames, hold)
	if a.ducking && a.sinceBeep == hold {
		a.ducking = false
		for _, d := range duckDepths {
			a.ducks[d.bus].RampTo(1, duckOutSeconds)
		}
	}
}
