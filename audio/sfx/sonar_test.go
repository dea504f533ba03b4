package sfx

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"sstui/audio/dsp"
	"sstui/game/sense"
)

func scanOf(blips ...Blip) (scan Scan) {
	for _, b := range blips {
		scan.Add(b)
	}
	return scan
}

// crowded is as much as the sonar is ever asked to sound.
var crowded = scanOf(
	Blip{SonarSafe, sense.North, Nearest}, Blip{SonarAttack, sense.South, Nearest}, Blip{SonarAttack, sense.East, Nearest},
	Blip{SonarEnemy, sense.West, Nearest}, Blip{SonarEnemy, sense.South, Nearest},
	Blip{SonarWall, sense.NorthWest, Nearest}, Blip{SonarPickup, sense.NorthEast, 0}, Blip{SonarBoss, sense.East, Nearest},
)

func side(sound []dsp.Frame, ch int) []dsp.Frame {
	alone := make([]dsp.Frame, len(sound))
	for i, frame := range sound {
		alone[i][0] = frame[ch]
	}
	return alone
}

// pitchOf finds a note's fundamental, to the half semitone, within an octave of its cue's own.
func pitchOf(note []dsp.Frame, cue Cue) (semitones float64) {
	louder := side(note, 0)
	if right := side(note, 1); peak(right) > peak(louder) {
		louder = right
	}
	loudest := math.Inf(-1)
	for s := -11.5; s < 12; s += 0.5 {
		if db := toneDB(louder, tones[cue-firstSonar].hz*rateOf(s)); db > loudest {
			semitones, loudest = s, db
		}
	}
	return semitones
}

// These are measured at the output, after the room and the compressors.
func TestPanIsEastAndWestAndPitchIsNorthAndSouth(t *testing.T) {
	for cue := firstSonar; cue < cueCount; cue++ {
		for d, want := range map[sense.Direction]struct{ rightDB, semitones float64 }{
			sense.North: {0, 6}, sense.NorthEast: {7, 4}, sense.East: {17, 0}, sense.South: {0, -6}, sense.SouthWest: {-7, -4}, sense.West: {-17, 0},
		} {
			e := NewEngine(realBank(), 1)
			e.FollowSonar(scanOf(Blip{cue, d, 0}))
			note := render(e, 0.05)
			near(t, fmt.Sprint("the balance of ", cue, " to the ", d), dsp.ToDB(peak(side(note, 1))/peak(side(note, 0))), want.rightDB, 2)
			near(t, fmt.Sprint("the pitch of ", cue, " to the ", d), pitchOf(note, cue), want.semitones, 0.5)
		}
	}
}

func TestInMonoASecondNoteGivesTheSide(t *testing.T) {
	for d, want := range map[sense.Direction][]float64{
		sense.North: {6}, sense.NorthEast: {4, 9}, sense.East: {0, 5}, sense.South: {-6}, sense.West: {0, -5}, sense.SouthWest: {-4, -9},
	} {
		e := mixed(func(m *Mix) { m.Mono = true })
		e.FollowSonar(scanOf(Blip{SonarSafe, d, 0}))
		var notes []float64
		for range 2 {
			if note := render(e, 4.0/60); peak(note[dsp.Frames(0.03):dsp.Frames(0.05)]) > 0.05 {
				notes = append(notes, pitchOf(note, SonarSafe))
			}
		}
		if !slices.EqualFunc(notes, want, func(a, b float64) bool { return math.Abs(a-b) <= 0.5 }) {
			t.Errorf("%v is %v, want %v", d, notes, want)
		}
	}
}

// onsets returns the times at which sound follows silence.
func onsets(sound []dsp.Frame) (seconds []float64) {
	const gap = 100
	quiet := gap
	for i, frame := range sound {
		if quiet++; frame != (dsp.Frame{}) {
			if quiet > gap {
				seconds = append(seconds, float64(i)/dsp.Rate)
			}
			quiet = 0
		}
	}
	return seconds
}

func TestNearerRepeatsFasterUntilTheScanRunsOut(t *testing.T) {
	for nearness, want := range map[uint8]float64{0: 1.2, 8: 0.46, Nearest: 0.2} {
		e := soloEngine(realBank(), SonarEnemy)
		e.FollowSonar(scanOf(Blip{SonarEnemy, sense.North, nearness}))
		starts := onsets(render(e, 1.6))
		near(t, fmt.Sprint("the interval at ", nearness), starts[1]-starts[0], want, 0.017)
		silent(t, "a scan that was not renewed", render(e, 1))
	}
}

func TestACrowdTakesTurns(t *testing.T) {
	var p Pinger
	counts, last := map[Trigger]int{}, -100
	for now := range 600 {
		p.Follow(crowded)
		if note, ok := p.Advance(tickFrames); ok {
			if counts[note]++; now-last < 6 {
				t.Fatalf("notes at ticks %d and %d overlap", last, now)
			}
			last = now
		}
	}
	for note, count := range counts {
		if far := note.Cue == SonarPickup; far != (count < 6) {
			t.Errorf("%+v sounded %d times", note, count)
		}
	}
	near(t, "the blips heard", float64(len(counts)), MaxBlips, 0)
}

func TestEachSonarCueHasItsVolumeAndAPauseStopsIt(t *testing.T) {
	for cue := firstSonar; cue < cueCount; cue++ {
		e := mixed(func(m *Mix) { m.Volumes[cue.Volume()] = 0 })
		e.FollowSonar(scanOf(Blip{cue, sense.North, Nearest}))
		silent(t, cue.String()+" at 0", render(e, 0.3))
		e.SetMix(DefaultMix())
		e.HushThrust()
		silent(t, cue.String()+" in a pause", render(e, 0.3))
		if e.Audition(cue.Volume()); peak(render(e, 0.1)) < 0.05 {
			t.Errorf("%v has no audition", cue.Volume())
		}
	}
}
