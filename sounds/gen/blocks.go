package main

import "math"

// The engine builds its synthesized cues from these blocks and tones. Those with a pitch are Cs.

const middleC = 60

func click() track { return mono(0.06, latch(100, pitch(84))).fadeOut(0.02) }

func pop() track {
	return mono(0.14, tone(glide(900, pitch(middleC), 0.014), 1, 0.25).times(strike(0.001, 0.03))).fadeOut(0.04)
}

// crackle is a scatter of sparks that thins out.
func crackle() track {
	const sparks = 22
	t, random := newTrack(1, 0.32), seeded(101)
	for i := range sparks {
		age := math.Pow(float64(i)/sparks, 1.5)
		spark := noise(random.Uint64()).bandpass(steady(700+1800*random.Float64()), 3).times(strike(0.0004, 0.005))
		t.add(0.26*age+0.006*random.Float64(), 0, spark.gain(1-0.8*age))
	}
	return t.fadeOut(0.04)
}

func thud() track {
	return mono(0.2, sum(thump(280, 110, 0.04), noise(102).lowpass(steady(1200)).times(strike(0.001, 0.012)).gain(2))).fadeOut(0.06)
}

func heavyThud() track {
	return mono(0.45, sum(thump(190, 58, 0.1), noise(103).lowpass(glide(1800, 250, 0.04)).times(strike(0.001, 0.06)).gain(4)).drive(1.2)).fadeOut(0.15)
}

func sizzle() track {
	return mono(0.4, noise(104).bandpass(glide(2600, 1000, 0.15), 1.8).times(wobble(47, 0.45)).times(strike(0.008, 0.09))).fadeOut(0.12)
}

func sparkle() track {
	t := newTrack(1, 0.55)
	for i, note := range []float64{84, 88, 91, 96} {
		t.add(0.04*float64(i), 0, bell(note, 0.09))
	}
	return t.fadeOut(0.2)
}

func balloon() track {
	return mono(0.16, sum(
		noise(105).bandpass(glide(1900, 700, 0.02), 1.2).times(strike(0.0005, 0.018)).gain(3.5),
		sine(glide(480, 170, 0.018)).times(strike(0.001, 0.028)),
	).drive(1.3)).fadeOut(0.05)
}

func laser() track {
	return mono(0.22, saw(glide(1400, 190, 0.045), 8).times(strike(0.002, 0.06))).fadeOut(0.06)
}

func boom() track {
	return mono(1.1, sum(
		thump(140, 42, 0.2),
		noise(106).lowpass(glide(3000, 260, 0.13)).times(wobble(17, 0.25)).times(strike(0.003, 0.24)).gain(6),
	).drive(1.1)).fadeOut(0.45)
}

func whoosh() track {
	return mono(0.5, noise(107).bandpass(glide(220, 2600, 0.4), 2.2).times(strike(0.2, 0.07))).fadeOut(0.1)
}

// charge climbs an octave, as something winding up does.
func charge() track {
	hz := func(t float64) float64 { return pitch(middleC) * math.Exp2(t/0.36) }
	return mono(0.42, tone(hz, 1, 0.4, 0.3).times(wobble(26, 0.35)).times(strike(0.3, 0.05))).fadeOut(0.06)
}

func horn() track {
	return mono(0.6, brass(middleC-12, 0.03, 0.3).drive(1.5)).fadeOut(0.25)
}

func blip() track {
	return mono(0.11, tone(steady(pitch(middleC+12)), 1, 0, 0.25, 0, 0.1).times(strike(0.002, 0.04))).fadeOut(0.04)
}

// modes is a struck body that rings at these multiples of hz, the higher ones more briefly.
func modes(hz, decay float64, ratios ...float64) signal {
	parts := make([]signal, len(ratios))
	for i, ratio := range ratios {
		parts[i] = sine(steady(hz * ratio)).times(strike(0.001, decay/(1+0.35*float64(i)))).gain(1 / (1 + 0.5*float64(i)))
	}
	return sum(parts...)
}

func clang() track {
	return mono(0.45, sum(modes(pitch(middleC), 0.11, 1, 1.59, 2.65, 3.5, 4.6, 6.3), latch(108, 500))).fadeOut(0.15)
}

func shatter() track {
	const shards = 26
	t, random := newTrack(1, 0.6), seeded(109)
	t.add(0, 0, noise(110).bandpass(glide(3200, 1500, 0.08), 1).times(strike(0.001, 0.05)).gain(4))
	for i := range shards {
		age := math.Pow(float64(i)/shards, 2)
		t.add(0.4*age, 0, modes(900+2400*random.Float64(), 0.035, 1, 2.32).gain(0.5-0.4*age))
	}
	return t.fadeOut(0.12)
}

func tinkle() track {
	return mono(0.22, sum(bell(84, 0.05), noise(111).bandpass(steady(2100), 6).times(strike(0.001, 0.012)).gain(2))).fadeOut(0.08)
}

// shot is the falling sawtooth under every chime.
func shot(fromHz, toHz float64) track {
	const seconds = 0.09
	hz := func(t float64) float64 { return fromHz * math.Pow(toHz/fromHz, t/seconds) }
	return mono(seconds, saw(hz, 12).lowpass(steady(3000)).times(strike(0.001, 0.04))).fadeOut(0.03)
}

// chime is one of the eight timbres, on middle C.
func chime(seconds float64, voice func(hz signal) signal) func() track {
	return func() track { return mono(seconds, voice(steady(pitch(middleC)))).fadeOut(seconds / 3) }
}

func glassTone(hz signal) signal {
	return sum(tone(hz, 1, 0.15, 0, 0.2), sine(hz.gain(2.76)).times(strike(0.001, 0.03)).gain(0.5)).times(strike(0.002, 0.07))
}

func bronzeTone(hz signal) signal {
	return fm(hz, 1.41, glide(2.2, 0.5, 0.05)).times(strike(0.002, 0.075))
}

func crystalTone(hz signal) signal {
	return sum(tone(hz, 1, 0, 0.4), tone(hz.gain(1.012), 0.5, 0.4, 0, 0, 0.2)).times(strike(0.004, 0.085))
}

func sineTone(hz signal) signal { return tone(hz, 1, 0.06).times(strike(0.008, 0.06)) }

func tineTone(hz signal) signal {
	return sum(fm(hz, 1, glide(1.4, 0.3, 0.04)), sine(hz.gain(6.27)).times(strike(0.001, 0.012)).gain(0.6)).times(strike(0.001, 0.055))
}

func pluckTone(hz signal) signal {
	return saw(hz, 14).lowpass(glide(3600, 420, 0.022)).times(strike(0.001, 0.045))
}

func bellTone(hz signal) signal { return modes(hz(0), 0.12, 1, 2, 2.4, 3, 4.2) }

func impactTone(hz signal) signal {
	return sum(sine(hz.times(glide(2.2, 1, 0.008))), noise(112).lowpass(steady(1600)).times(strike(0.001, 0.012)).gain(3)).
		times(strike(0.001, 0.05)).drive(2.2)
}
