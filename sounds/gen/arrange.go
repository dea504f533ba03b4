package main

import (
	"sstui/audio/dsp"
)

// role is a part's job in a song, which also says how its lines are written.
type role uint8

const (
	kick role = iota
	snare
	hat
	percussion
	bass
	pad
	keys
	arpeggio
	lead
	answer // a second melody
	roleCount
)

const (
	// tailSeconds is how long a song rings on after its last bar.
	tailSeconds = 2.5
	// detached is the share of its written length that a note is held.
	detached = 0.92
	// An echo comes a dotted eighth later.
	echoSteps = 3
	sweepDB   = -15
)

// part is a player in the band, and its place in the mix.
type part struct {
	play      instrument
	transpose int
	// levelDB is its loudness while it plays, against the other parts'.
	levelDB float64
	// width spreads its notes from the middle to the sides.
	width      float64
	echo, hall float64
	// pump is how far it gives way to each kick.
	pump float64
}

type lines [roleCount]string

// with returns the lines with some replaced.
func (l lines) with(more lines) lines {
	for r, line := range more {
		if line != "" {
			l[r] = line
		}
	}
	return l
}

// section is some bars of a song, a chord to each.
type section struct {
	chords string
	lines  lines
	// builds ends it with a riser and a drum roll, and opens the next with a crash.
	builds bool
}

type song struct {
	beatsPerMinute float64
	barSteps       int
	swing          float64 // the share of a step by which every second one is late
	parts          [roleCount]part
	form           []section
}

func (s song) secondsAt(step int) float64 {
	return (float64(step) + s.swing*float64(step%2)) * 15 / s.beatsPerMinute
}

// score lays the sections end to end. It also gives the steps that they build up to, and their length.
func (s song) score() (events [roleCount][]event, peaks []int, steps int) {
	for _, section := range s.form {
		chords := parseChords(section.chords)
		for r, line := range section.lines {
			var notes []event
			switch {
			case line == "":
			case role(r) >= lead:
				notes = parseMelody(line, len(chords), s.barSteps)
			default:
				notes = parsePattern(role(r), line, chords, s.barSteps)
			}
			for _, note := range notes {
				note.step += steps
				events[r] = append(events[r], note)
			}
		}
		if steps += len(chords) * s.barSteps; section.builds {
			peaks = append(peaks, steps)
			for i, strength := range []float64{0.4, 0.55, 0.7} {
				events[snare] = append(events[snare], event{steps - 3 + i, 1, i, strength})
			}
		}
	}
	return events, peaks, steps
}

// perform plays one part's notes, dry.
func (s song) perform(p part, events []event, seconds float64) track {
	stem, random := newTrack(2, seconds), seeded(uint64(len(events)))
	for i, e := range events {
		start := s.secondsAt(e.step)
		held := (s.secondsAt(e.step+e.steps) - start) * detached
		// The slight detuning keeps repeated notes from sounding stamped out.
		note := p.play(float64(e.note+p.transpose)+0.03*random.Float64(), held)
		pan := p.width * []float64{-1, 0.6, -0.3, 1, -0.6, 0.3}[i%6]
		stem.play(start, held, pan, note.gain(e.strength))
	}
	return stem
}

// sweeps leads into each peak with a bar of riser, and marks it with a crash.
func (s song) sweeps(peaks []int, seconds float64) track {
	stem, bar := newTrack(2, seconds), s.secondsAt(s.barSteps)
	for _, step := range peaks {
		for side, pan := range []float64{-0.7, 0.7} {
			at, seed := s.secondsAt(step), step+side
			stem.stretch(at-bar, bar+0.3).add(0, pan, riser(bar, uint64(seed)).gain(0.6))
			stem.stretch(at, 4).add(0, pan, cymbal(5500, 0.002, 0.5)(float64(seed), 0))
		}
	}
	return stem
}

// pump dips a stem at each kick, which makes room for the drum and makes held notes breathe.
func (s song) pump(stem track, kicks []event, depth float64) {
	dip := strike(0.008, s.secondsAt(2)/2.5)
	for _, e := range kicks {
		for _, samples := range stem.stretch(s.secondsAt(e.step), s.secondsAt(10)) {
			for i := range samples {
				samples[i] *= float32(1 - depth*e.strength*dip(float64(i)/dsp.Rate))
			}
		}
	}
}

// render plays the song and mixes it.
func (s song) render() track {
	events, peaks, steps := s.score()
	seconds := s.secondsAt(steps) + tailSeconds
	mix, send := newTrack(2, seconds), newTrack(2, seconds)
	for r, p := range s.parts {
		if p.play == nil {
			continue
		}
		stem := s.perform(p, events[r], seconds)
		gain := dsp.FromDB(p.levelDB) / stem.loudness()
		stem.echo(p.echo, s.secondsAt(2*echoSteps)/2)
		s.pump(stem, events[kick], p.pump)
		mix.mix(stem, gain)
		send.mix(stem, gain*p.hall)
	}
	sweeps := s.sweeps(peaks, seconds)
	mix.mix(sweeps, dsp.FromDB(sweepDB)/sweeps.loudness())
	// hall keeps the dry sound, which the mix already has.
	mix.mix(send, -1)
	mix.mix(send.hall(1, 2.2), 1)
	return mix.master().fadeOut(tailSeconds)
}
