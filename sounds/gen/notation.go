package main

import (
	"log"
	"slices"
	"strconv"
	"strings"
)

// A score is written in sixteenth notes, called steps.
//
// A melody is bars of NOTE:STEPS between "|", with r for a rest. A pattern has one mark for each step, and
// repeats: "." rests, "-" holds, and the other marks depend on the part.
//
//	drums       X loud, x plain, o soft
//	pad, keys   the same, striking the whole chord
//	bass        r root, t third, f fifth, l the fifth below, o octave
//	arpeggio    a digit counts up the chord's notes from 0

// The lowest notes of a bass's root and of a chord.
const (
	lowestRoot    = 33
	lowestVoicing = 53
)

var (
	semitones = map[byte]int{'C': 0, 'D': 2, 'E': 4, 'F': 5, 'G': 7, 'A': 9, 'B': 11}
	qualities = map[string][]int{
		"": {0, 4, 7}, "m": {0, 3, 7}, "6": {0, 4, 7, 9}, "sus": {0, 5, 7}, "add9": {0, 4, 7, 2},
		"m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11}, "m9": {0, 3, 7, 10, 2},
	}
	accents = map[byte]float64{'X': 1, 'x': 0.7, 'o': 0.35}
)

// event is one note of a part.
type event struct {
	step, steps int
	note        int
	strength    float64
}

type chord struct {
	root      int
	intervals []int
}

func parseChords(names string) (chords []chord) {
	for name := range strings.FieldsSeq(names) {
		intervals, known := qualities[name[1:]]
		if !known {
			log.Fatalf("unknown chord %q", name)
		}
		chords = append(chords, chord{semitones[name[0]], intervals})
	}
	return chords
}

// above is the first note of a pitch class from lowest up.
func above(lowest, class int) int { return lowest + (class+120-lowest)%12 }

// voicing keeps every chord within one octave, so that its notes move by small steps.
func (c chord) voicing() []int {
	var notes []int
	for _, interval := range c.intervals {
		notes = append(notes, above(lowestVoicing, c.root+interval))
	}
	slices.Sort(notes)
	// A semitone is mud this low, but colour once it is opened to a seventh.
	for i := range len(notes) - 1 {
		if notes[i+1]-notes[i] == 1 {
			notes[i] += 12
		}
	}
	slices.Sort(notes)
	return notes
}

// notesFor reads a pattern's mark.
func (c chord) notesFor(r role, mark byte, step int) []int {
	switch r {
	case bass:
		interval := map[byte]int{'t': c.intervals[1], 'f': 7, 'l': -5, 'o': 12}[mark]
		return []int{above(lowestRoot, c.root) + interval}
	case arpeggio:
		notes, i := c.voicing(), int(mark-'0')
		return []int{notes[i%len(notes)] + 12*(i/len(notes))}
	case pad, keys:
		return c.voicing()
	}
	return []int{step}
}

// parsePattern repeats a pattern under chords, one to a bar.
func parsePattern(r role, pattern string, chords []chord, barSteps int) (events []event) {
	if pattern = strings.ReplaceAll(pattern, " ", ""); len(pattern)%barSteps != 0 {
		log.Fatalf("the pattern %q is not whole bars", pattern)
	}
	marks := strings.Repeat(pattern, len(chords))[:len(chords)*barSteps]
	for step, mark := range []byte(marks) {
		if mark == '.' || mark == '-' {
			continue
		}
		strength, accented := accents[mark]
		if !accented || r == bass {
			strength = []float64{1, 0.75, 0.88, 0.75}[step%4]
		}
		held := len(marks[step:]) - len(strings.TrimLeft(marks[step+1:], "-"))
		for _, note := range chords[step/barSteps].notesFor(r, mark, step) {
			events = append(events, event{step, held, note, strength})
		}
	}
	return events
}

func parseMelody(melody string, bars, barSteps int) (events []event) {
	step := 0
	for i, bar := range strings.Split(melody, "|") {
		for word := range strings.FieldsSeq(bar) {
			name, length, _ := strings.Cut(word, ":")
			steps, _ := strconv.Atoi(length)
			if name != "r" {
				events = append(events, event{step, steps, semitones[name[0]] + 12*int(name[1]-'0'+1), min(1, 0.76+0.06*float64(steps))})
			}
			step += steps
		}
		if step != (i+1)*barSteps || i >= bars {
			log.Fatalf("the bar %q does not fit", bar)
		}
	}
	return events
}
