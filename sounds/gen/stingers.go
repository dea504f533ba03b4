package main

// The stingers share the key of C, so that they agree when they overlap.

// bell is a struck, glassy note.
func bell(note, decay float64) signal {
	hz := pitch(note)
	partial := func(ratio, size, life float64) signal {
		return sine(steady(hz * ratio)).times(strike(0.002, decay*life)).gain(size)
	}
	return sum(partial(1, 0.8, 1), partial(1.003, 0.25, 1.2), partial(2, 0.35, 0.6), partial(3.01, 0.14, 0.35), partial(4.2, 0.1, 0.15))
}

// brass is a synth horn whose filter opens with each note.
func brass(note, attack, decay float64) signal {
	voice := func(detune float64) signal { return saw(wobble(5.3, 0.002).gain(pitch(note+detune)), 18) }
	cutoff := sum(steady(pitch(note)*1.5), strike(attack*2, decay*0.8).gain(3200))
	return sum(voice(-0.05), voice(0.05).gain(0.6)).lowpass(cutoff).times(strike(attack, decay))
}

// fan spreads count things across the middle of the stereo field and returns the place of the i-th.
func fan(i, count int) float64 { return 1.2*(float64(i)+0.5)/float64(count) - 0.6 }

// arpeggio rings bells one after another, gap seconds apart.
func (t track) arpeggio(start, gap, decay, gain float64, notes ...float64) {
	for i, note := range notes {
		t.add(start+gap*float64(i), fan(i, len(notes)), bell(note, decay).gain(gain))
	}
}

func (t track) chord(start, attack, decay, gain float64, notes ...float64) {
	for i, note := range notes {
		t.add(start, fan(i, len(notes)), brass(note, attack, decay).gain(gain))
	}
}

// glitter scatters tiny high notes over some seconds, each fainter than the last.
func (t track) glitter(seed uint64, start, seconds, gain float64) {
	const count = 14
	random, scale := seeded(seed), []float64{91, 93, 96, 98, 100, 103}
	for i := range count {
		age := (float64(i) + random.Float64()) / count
		t.add(start+age*seconds, 1.8*random.Float64()-0.9, bell(scale[random.IntN(len(scale))], 0.06).gain(gain*(1-0.8*age)))
	}
}

// latch is a small mechanical click.
func latch(seed uint64, hz float64) signal {
	return sum(
		noise(seed).bandpass(steady(hz*3), 2).times(strike(0.0005, 0.006)).gain(2),
		tone(glide(hz*1.4, hz, 0.004), 1, 0.3).times(strike(0.0005, 0.018)),
	)
}

// missionComplete is a fanfare whose bass walks up from A to C. Cards are often dealt over it.
func missionComplete() track {
	const arrival = 0.56
	t := newTrack(2, 3)
	t.chord(0, 0.015, 0.15, 0.5, 45, 57, 64, 67, 72)
	t.chord(arrival/2, 0.015, 0.15, 0.55, 47, 59, 62, 67, 74)
	t.chord(arrival, 0.025, 0.62, 0.55, 48, 60, 67, 72, 76, 79)
	t.add(arrival, 0, thump(140, 65, 0.22).gain(0.6))
	t.arpeggio(arrival, 0.07, 0.4, 0.25, 84, 88, 91, 96)
	t.glitter(60, arrival+0.25, 0.9, 0.12)
	return t.hall(0.3, 1.8).fadeOut(0.8)
}

// artifactReveal is a slow shimmer on a Lydian chord: wonder, not triumph.
func artifactReveal() track {
	t := newTrack(2, 2.4)
	pad := []float64{48, 55, 64, 71, 78}
	for i, note := range pad {
		voice := tone(wobble(4+0.4*float64(i), 0.003).gain(pitch(note)), 1, 0.35, 0.15)
		t.add(0, fan(i, len(pad)), voice.times(strike(0.25, 0.5)).gain(0.22))
	}
	t.add(0, 0, noise(61).bandpass(glide(700, 6000, 0.5), 4).times(strike(0.3, 0.18)).gain(0.6))
	t.arpeggio(0, 0.085, 0.42, 0.36, 76, 79, 83, 86, 90, 91)
	t.glitter(62, 0.5, 0.9, 0.1)
	return t.hall(0.45, 2).fadeOut(0.7)
}

// weaponChest is two bolts, the hiss of the lid and a bright open chord.
func weaponChest() track {
	const open = 0.13
	t := newTrack(2, 1.8)
	t.add(0, -0.3, latch(63, 420).gain(0.7))
	t.add(0.06, 0.3, latch(64, 560).gain(0.7))
	t.add(open, 0, thump(170, 65, 0.11).gain(0.7))
	t.add(open, 0, noise(65).bandpass(glide(1200, 5000, 0.15), 1.5).times(strike(0.01, 0.12)).gain(0.7))
	t.chord(open, 0.02, 0.3, 0.32, 55, 62, 67, 74)
	t.arpeggio(open, 0.045, 0.28, 0.3, 79, 83, 86, 91)
	t.glitter(66, open+0.15, 0.6, 0.16)
	return t.hall(0.3, 1.3).fadeOut(0.5)
}

// levelUp runs up a major chord. It is heard often, so it is quick.
func levelUp() track {
	t := newTrack(2, 1.4)
	t.arpeggio(0, 0.06, 0.14, 0.6, 67, 72, 76, 79)
	t.arpeggio(0.24, 0.012, 0.28, 0.45, 84, 88)
	t.chord(0.24, 0.02, 0.22, 0.2, 60, 67, 76)
	t.glitter(67, 0.3, 0.4, 0.1)
	return t.hall(0.28, 1.1).fadeOut(0.4)
}

// levelUpClick is a reel's catch falling into place.
func levelUpClick() track {
	t := mono(0.14, sum(latch(68, pitch(79)), thump(330, 196, 0.014).gain(0.5)))
	t.add(0.018, 0, bell(91, 0.025).gain(0.3))
	return t.fadeOut(0.05)
}

// reward is two notes rising a fourth, like a coin landing.
func reward() track {
	t := newTrack(2, 1)
	t.arpeggio(0, 0, 0.07, 0.6, 79, 67)
	t.arpeggio(0.08, 0.004, 0.2, 0.5, 72, 84, 91)
	t.add(0.08, 0, thump(200, 131, 0.06).gain(0.3))
	return t.hall(0.22, 0.9).fadeOut(0.3)
}

// gong is a tam-tam: low modes that beat against each other, and a wash of high ones that blooms after the blow.
func gong() track {
	const fundamentalHz, washModes = 65.4, 110
	t, random := newTrack(2, 4.5), seeded(69)
	for i, ratio := range []float64{1, 1.52, 2, 2.46, 3.01, 3.63, 4.21, 5.13, 6.27, 7.55} {
		for _, side := range []float64{-0.4, 0.4} {
			hz := glide(1.02, 1, 0.3).gain(fundamentalHz*ratio + side*(0.8+2*random.Float64()))
			t.add(0.004*random.Float64(), side, sine(hz).times(strike(0.005, 1.5-0.07*float64(i))).gain(0.3/(1+0.08*float64(i))))
		}
	}
	for range washModes {
		height := random.Float64()
		mode := sine(steady(pitch(67 + 42*height))).times(strike(0.03+0.5*height*random.Float64(), 1.1-0.6*height))
		t.add(0.01*random.Float64(), 1.6*random.Float64()-0.8, mode.gain(0.11*(1-0.8*height)))
	}
	t.add(0, 0, noise(70).lowpass(glide(2500, 300, 0.03)).times(strike(0.002, 0.06)).gain(2.5))
	return t.hall(0.25, 2.2).fadeOut(1.5)
}
