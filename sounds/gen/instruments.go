package main

import (
	"math"

	"sstui/audio/dsp"
)

// An instrument plays a MIDI note that is held for some seconds. A drum takes the note as its seed.
type instrument func(note, held float64) signal

// gate rises over attack, holds, and then dies away with the time constant release.
func gate(attack, held, release float64) signal {
	rise := strike(attack, math.Inf(1))
	return func(t float64) float64 {
		if t > held {
			return rise(held) * math.Exp((held-t)/release)
		}
		return rise(t)
	}
}

// ramp is a sawtooth that starts at a phase from 0 to 1. Its edge is rounded over two frames, against aliasing.
func ramp(hz signal, phase float64) signal {
	return func(t float64) float64 {
		step := hz(t) / dsp.Rate
		if phase += step; phase >= 1 {
			phase--
		}
		y := 2*phase - 1
		if x := 1 - phase/step; x > 0 {
			return y + x*x
		}
		if x := 1 - (1-phase)/step; x > 0 {
			return y - x*x
		}
		return y
	}
}

// pulse is high for the share width of each cycle.
func pulse(hz signal, width float64) signal {
	return sum(ramp(hz, 0), ramp(hz, width).gain(-1)).gain(0.5)
}

// unison is three sawtooths, spread by some semitones, that beat against each other.
func unison(hz signal, spread float64) signal {
	apart, start := math.Exp2(spread/12), math.Mod(hz(0)*97, 1)
	return sum(ramp(hz, start), ramp(hz.gain(apart), math.Mod(start+0.37, 1)).gain(0.6), ramp(hz.gain(1/apart), math.Mod(start+0.71, 1)).gain(0.6))
}

// sung is a note's pitch, with a vibrato that grows as it is held.
func sung(note float64) signal {
	hz := pitch(note)
	return func(t float64) float64 { return hz * (1 + 0.006*min(1, t*t*5)*math.Sin(tau*5.4*t)) }
}

func warmPad(note, held float64) signal {
	return unison(steady(pitch(note)), 0.09).lowpass(wobble(0.23, 0.3).gain(1500)).times(gate(0.25, held, 0.25))
}

func stringPad(note, held float64) signal {
	return unison(wobble(4.3+note/60, 0.002).gain(pitch(note)), 0.13).lowpass(glide(900, 3200, 0.7)).times(gate(0.4, held, 0.3))
}

func glassPad(note, held float64) signal {
	hz := pitch(note)
	return sum(fm(steady(hz), 2, wobble(0.31, 0.6).gain(0.9)), fm(steady(hz*1.004), 3, steady(0.4)).gain(0.6)).times(gate(0.5, held, 0.3))
}

func electricPiano(note, held float64) signal {
	hz := steady(pitch(note))
	tine := fm(hz, 14, glide(0.9, 0, 0.03)).times(strike(0.001, 0.12)).gain(0.35)
	return sum(fm(hz, 1, glide(2, 0.6, 0.3)), tine).times(wobble(4.6, 0.15)).times(strike(0.002, 0.9)).times(gate(0.002, held, 0.07))
}

func stab(note, held float64) signal {
	return unison(steady(pitch(note)), 0.14).lowpass(glide(6000, 1100, 0.09)).times(strike(0.003, 0.3)).times(gate(0.003, held, 0.05))
}

func pluck(note, held float64) signal {
	hz := steady(pitch(note))
	return sum(ramp(hz, 0), pulse(hz.gain(1.004), 0.5)).lowpass(glide(7000, pitch(note)*2, 0.05)).
		times(strike(0.002, 0.22)).times(gate(0.002, held, 0.06))
}

func harp(note, _ float64) signal {
	return fm(steady(pitch(note)), 2, glide(1.6, 0.15, 0.07)).times(strike(0.002, 0.25))
}

func celesta(note, held float64) signal { return bell(note, 0.45).times(gate(0.001, held+0.3, 0.2)) }

func sawLead(note, held float64) signal {
	return sum(unison(sung(note), 0.08), pulse(sung(note-12), 0.5).gain(0.7)).lowpass(glide(6500, 3200, 0.2)).
		times(glide(1, 0.7, 0.15)).times(gate(0.008, held, 0.06))
}

func hornLead(note, held float64) signal {
	return unison(sung(note), 0.05).lowpass(sum(steady(pitch(note)*2), strike(0.09, 0.9).gain(2400))).times(gate(0.04, held, 0.09))
}

func flute(note, held float64) signal {
	breath := noise(uint64(note)).bandpass(steady(pitch(note)*2), 5).times(glide(1.4, 0.35, 0.06))
	return sum(tone(sung(note).times(glide(0.985, 1, 0.025)), 1, 0.35, 0.2, 0.06), breath).times(gate(0.035, held, 0.07))
}

func chipLead(note, held float64) signal {
	return pulse(sung(note), 0.25).lowpass(steady(7000)).times(glide(1, 0.65, 0.1)).times(gate(0.003, held, 0.03))
}

func chipArp(note, held float64) signal {
	return pulse(steady(pitch(note)), 0.5).lowpass(steady(5500)).times(strike(0.002, 0.09)).times(gate(0.002, held, 0.02))
}

// The basses all have overtones, for speakers that cannot play their fundamental.

func sawBass(note, held float64) signal {
	hz := steady(pitch(note))
	return sum(ramp(hz, 0.5).lowpass(glide(2200, 420, 0.07)), sine(hz).gain(0.5)).drive(1.3).times(gate(0.003, held, 0.015))
}

func roundBass(note, held float64) signal {
	return fm(steady(pitch(note)), 1, glide(2.2, 1.1, 0.12)).drive(1.2).times(glide(1, 0.6, 0.4)).times(gate(0.006, held, 0.03))
}

func growlBass(note, held float64) signal {
	hz := steady(pitch(note))
	growl := unison(hz.gain(2), 0.22).lowpass(wobble(2.8, 0.55).gain(750)).drive(1.6)
	return sum(growl.gain(0.6), tone(hz, 0.8, 0.15)).times(gate(0.006, held, 0.02))
}

func chipBass(note, held float64) signal {
	hz := steady(pitch(note))
	return sum(tone(hz, 1, 0, 0.2), pulse(hz, 0.25).lowpass(steady(1400)).gain(0.6)).times(gate(0.003, held, 0.012))
}

func kickDrum(hz, decay float64) instrument {
	return func(seed, _ float64) signal {
		beater := noise(uint64(seed)).bandpass(steady(3000), 1).times(strike(0.0005, 0.005))
		return sum(sine(glide(hz*3.6, hz, 0.02)).times(strike(0.001, decay)).drive(1.8), beater.gain(0.7))
	}
}

func snareDrum(hz, decay float64) instrument {
	return func(seed, _ float64) signal {
		wires := noise(uint64(seed)).bandpass(steady(3400), 0.6).times(strike(0.001, decay))
		return sum(wires.gain(2), tone(glide(hz*1.5, hz, 0.012), 0.8, 0.25).times(strike(0.001, 0.045))).drive(1.3)
	}
}

func rimshot(seed, _ float64) signal {
	return sum(latch(uint64(seed), 440), noise(uint64(seed)+1).bandpass(steady(2400), 0.9).times(strike(0.002, 0.04)).gain(1.5))
}

func cymbal(hz, attack, decay float64) instrument {
	return func(seed, _ float64) signal {
		return noise(uint64(seed)).bandpass(steady(hz), 1.3).bandpass(steady(hz), 0.8).times(strike(attack, decay))
	}
}

func tom(seed, _ float64) signal {
	hz := []float64{110, 147, 98}[int(seed)%3]
	return sum(thump(hz*1.7, hz, 0.11), noise(uint64(seed)).lowpass(steady(2200)).times(strike(0.001, 0.02)))
}

// riser is noise that climbs for as long as it is held.
func riser(held float64, seed uint64) signal {
	climb := func(t float64) float64 { return 500 * math.Exp2(3.6*min(1, t/held)) }
	return noise(seed).bandpass(climb, 2).times(gate(held, held, 0.03)).times(strike(held, math.Inf(1)))
}
