package main

import (
	"math"
	"math/rand/v2"

	"sstui/audio/dsp"
)

// A signal gives its value at t seconds. Many keep state, so each is read once per frame, in order.
type signal func(t float64) float64

const tau = 2 * math.Pi

func steady(value float64) signal { return func(float64) float64 { return value } }

func sum(parts ...signal) signal {
	return func(t float64) (total float64) {
		for _, part := range parts {
			total += part(t)
		}
		return total
	}
}

// times shapes s by another signal.
func (s signal) times(shape signal) signal { return func(t float64) float64 { return s(t) * shape(t) } }

func (s signal) gain(g float64) signal { return s.times(steady(g)) }

// drive rounds off the peaks, which adds overtones and weight.
func (s signal) drive(amount float64) signal {
	return func(t float64) float64 { return math.Tanh(amount * s(t)) }
}

// glide starts at from and settles on to, with the time constant seconds.
func glide(from, to, seconds float64) signal {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-t/seconds) }
}

// strike rises over attack seconds and dies away with the time constant decay.
func strike(attack, decay float64) signal {
	return func(t float64) float64 {
		if t < attack {
			return (1 - math.Cos(math.Pi*t/attack)) / 2
		}
		return math.Exp((attack - t) / decay)
	}
}

// wobble swings round 1 by depth.
func wobble(hz, depth float64) signal {
	return func(t float64) float64 { return 1 + depth*math.Sin(tau*hz*t) }
}

// tone is a note with the given strength for each harmonic, from the first up.
func tone(hz signal, harmonics ...float64) signal {
	phase := 0.0
	return func(t float64) (total float64) {
		for i, strength := range harmonics {
			total += strength * math.Sin(phase*float64(i+1))
		}
		phase += tau * hz(t) / dsp.Rate
		return total
	}
}

func sine(hz signal) signal { return tone(hz, 1) }

// saw is a sawtooth with few enough harmonics not to alias.
func saw(hz signal, harmonics int) signal {
	strengths := make([]float64, harmonics)
	for i := range strengths {
		strengths[i] = 0.6 / float64(i+1)
	}
	return tone(hz, strengths...)
}

// fm is a sine whose phase another sine, at ratio times its pitch, pushes by depth radians.
func fm(hz signal, ratio float64, depth signal) signal {
	phase := 0.0
	return func(t float64) float64 {
		phase += tau * hz(t) / dsp.Rate
		return math.Sin(phase + depth(t)*math.Sin(ratio*phase))
	}
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func noise(seed uint64) signal {
	random := seeded(seed)
	return func(float64) float64 { return 2*random.Float64() - 1 }
}

// filter is a state-variable filter, which stays stable while its frequency sweeps.
func (s signal) filter(hz signal, q float64) func(t float64) (low, band float64) {
	var z1, z2 float64
	return func(t float64) (low, band float64) {
		g := math.Tan(math.Pi * hz(t) / dsp.Rate)
		band = (z1 + g*(s(t)-z2)) / (1 + g*(g+1/q))
		low = z2 + g*band
		z1, z2 = 2*band-z1, 2*low-z2
		return low, band / q
	}
}

func (s signal) lowpass(hz signal) signal {
	f := s.filter(hz, 0.75)
	return func(t float64) float64 {
		low, _ := f(t)
		return low
	}
}

func (s signal) bandpass(hz signal, q float64) signal {
	f := s.filter(hz, q)
	return func(t float64) float64 {
		_, band := f(t)
		return band
	}
}

// pitch is the frequency of a MIDI note; 60 is middle C.
func pitch(note float64) float64 { return 440 * math.Exp2((note-69)/12) }
