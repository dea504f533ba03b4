package app

import (
	"testing"

	"sstui/audio"
	"sstui/audio/sfx"
	"sstui/game/sense"
	"sstui/internal/input"
)

type pupil struct {
	soundLog
	taught map[audio.Blip]bool
}

func (p *pupil) Teach(blip audio.Blip) { p.taught[blip], p.cues = true, nil }

func TestEverySonarCueIsTaughtFromEveryDirection(t *testing.T) {
	r, p := newRig(t), &pupil{taught: map[audio.Blip]bool{}}
	r.options.Sound = p
	r.push(r.sonarPage())
	for range len(r.entries()) - 1 {
		r.tap(input.Enter)
		for range sense.Directions {
			if r.tap(input.Enter); len(p.cues) > 0 {
				t.Fatal("the menu's sound covers the lesson")
			}
			r.tap(input.Down)
		}
		r.tap(input.Esc, input.Down)
	}
	directions := map[sfx.Cue]sense.Direction{}
	for blip := range p.taught {
		directions[blip.Cue]++
	}
	for _, cue := range sfx.Cues() {
		if cue.Sonar() && directions[cue] != sense.Directions {
			t.Errorf("%v is taught from %d directions", cue, directions[cue])
		}
	}
}

func TestALessonsWordsFollowTheMix(t *testing.T) {
	for got, want := range map[string]string{
		soundOf(sense.North, false):     "highest pitch, in the centre",
		soundOf(sense.West, false):      "middle pitch, hard to the left",
		soundOf(sense.SouthEast, false): "low pitch, off to the right",
		soundOf(sense.NorthWest, true):  "high pitch, then a lower note",
		soundOf(sense.South, true):      "lowest pitch, as one note",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
