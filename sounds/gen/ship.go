package main

import "math"

// thrust is a turbine over a roar. Its notes let the ear follow each step in
// pitch, and it lives between 150 and 1200 Hz: small speakers play that, and
// it still passes the thrust bus's low-pass at one and a half times the speed.
func thrust() track {
	const seconds, turbineHz = 12, 110
	// The turbine spools up through one step in pitch, so each new voice slides out of the last.
	spin := func(multiple float64) signal {
		return glide(0.95, 1, 0.07).times(wobble(0.7, 0.002)).gain(turbineHz * multiple)
	}
	flutter := func(seed uint64, hz, depth float64) signal {
		return sum(steady(1), noise(seed).lowpass(steady(hz)).gain(depth*math.Sqrt(24000/hz)))
	}
	return mono(seconds, sum(
		tone(spin(1), 0.10, 0.20, 0.14, 0.09, 0.04, 0.05).times(flutter(1, 9, 0.25)),
		tone(spin(1.007), 0.04, 0.07, 0.06, 0.03).times(flutter(2, 6, 0.3)),
		noise(3).bandpass(spin(8), 45).gain(2.2),
		noise(4).bandpass(spin(4), 14).gain(1.7),
		noise(5).bandpass(spin(3.2), 0.8).lowpass(steady(2200)).times(flutter(6, 28, 0.5)).gain(0.9),
		noise(7).bandpass(glide(1500, 400, 0.07), 1.2).times(strike(0.004, 0.08)).gain(1.6),
	).times(strike(0.006, math.Inf(1)))).fadeOut(0.5)
}

// rumble is the hull shaking. Every partial fits the loop a whole number of times, so it has no seam.
func rumble() track {
	const seconds, lowestHz, highestHz = 4, 30, 420
	random := seeded(8)
	parts := []signal{tone(steady(55), 5, 2.5, 1.5).times(wobble(6.5, 0.35))}
	for cycles := lowestHz * seconds; cycles < highestHz*seconds; cycles++ {
		hz, phase := float64(cycles)/seconds, tau*random.Float64()
		size := 0.9 * min(1, (hz-lowestHz)/20) * min(1, (highestHz-hz)/150) / (1 + hz*hz/(95*95))
		parts = append(parts, func(t float64) float64 { return size * math.Sin(tau*hz*t+phase) })
	}
	return mono(seconds, sum(parts...))
}

// launch swells to an ignition just after the engine's 0.2 s fade-in, then climbs away.
func launch() track {
	const ignition = 0.22
	t := newTrack(2, 2.4)
	for i, pan := range []float64{-0.7, 0.7} {
		seed := uint64(10 + 2*i)
		t.add(0, pan, noise(seed).bandpass(glide(180, 3600, 1.3), 1.6).times(strike(0.5, 0.42)).gain(1.1))
		t.add(ignition, pan, noise(seed+1).lowpass(glide(2400, 160, 0.16)).times(strike(0.01, 0.45)).gain(1.5))
		for _, note := range []float64{48, 55, 60} {
			rise := glide(0.5, 1, 0.3).gain(pitch(note + 0.08*pan))
			t.add(ignition, pan, saw(rise, 14).lowpass(glide(400, 2600, 0.6)).times(strike(0.45, 0.4)).gain(0.14))
		}
	}
	t.add(ignition, 0, thump(130, 42, 0.28).gain(0.8))
	return t.hall(0.25, 1.4).fadeOut(0.7)
}

// thump is a drum-like drop in pitch, driven so that small speakers hear its overtones.
func thump(fromHz, toHz, decay float64) signal {
	return sine(glide(fromHz, toHz, 0.035)).times(strike(0.002, decay)).drive(2)
}

// energy is a falling zap, kept under the game bus's 2 kHz low-pass.
func energy(seed uint64, fromHz, toHz, ratio float64) track {
	return mono(0.26, sum(
		fm(glide(fromHz, toHz, 0.035), ratio, glide(1.8, 0.3, 0.05)).times(wobble(62, 0.3)).times(strike(0.002, 0.055)),
		sine(glide(fromHz/2, toHz/2, 0.035)).times(strike(0.002, 0.04)).gain(0.4),
		noise(20+seed).bandpass(steady(1500), 2).times(strike(0.001, 0.025)).gain(1.3),
	)).fadeOut(0.08)
}

// shieldHit is glassy and sinks, so that it is never mistaken for the hull.
func shieldHit() track {
	return mono(0.45, sum(
		fm(glide(1320, 880, 0.06), 1.41, glide(2.4, 0.4, 0.07)).times(wobble(34, 0.4)).times(strike(0.002, 0.1)),
		sine(glide(660, 440, 0.06)).times(strike(0.002, 0.11)).gain(0.6),
		noise(30).bandpass(glide(6000, 2500, 0.08), 2.5).times(strike(0.001, 0.07)).gain(1.2),
		thump(260, 150, 0.03).gain(0.4),
	).drive(0.9)).fadeOut(0.15)
}

// hullHit is a blow on a metal plate: a thud, a crunch, the plate's clang and some loose parts.
func hullHit(seed uint64, plateHz float64) track {
	random := seeded(40 + seed)
	parts := []signal{
		thump(plateHz, plateHz/3.2, 0.07),
		noise(50 + seed).lowpass(glide(7000, 900, 0.04)).times(strike(0.001, 0.06)).gain(2.2),
	}
	for i, ratio := range []float64{1.59, 2.14, 2.65, 3.5, 4.6, 5.95, 7.4, 9.3, 12.1} {
		hz := plateHz * ratio * (0.96 + 0.08*random.Float64())
		parts = append(parts, sine(steady(hz)).times(strike(0.001, 0.13/(1+0.16*float64(i)))).gain(0.4/(1+0.2*float64(i))))
	}
	t := mono(0.5, sum(parts...).drive(1.2))
	for i := range 4 {
		rattle := noise(random.Uint64()).bandpass(steady(1400+2200*random.Float64()), 9).times(strike(0.001, 0.014))
		t.add(0.07+0.05*(float64(i)+random.Float64()), 0, rattle.gain(2/float64(i+1)))
	}
	return t.fadeOut(0.15)
}
