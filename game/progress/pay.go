package progress

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/game/prose"
)

const (
	firstStagePay  = 200.0 / 3
	challengeTimes = 2
	// lastDoubling is the last stage that doubles the pay (own). Were it all ten of Challenge, one win would pay for
	// half of the hangar.
	lastDoubling = 5

	parKills, parEvents = 500, 12 // for each stage
)

// Bar is one of the four parts of a run's pay.
type Bar struct {
	Measure Measure
	Value   int
	Full    int // the value past which it pays no more
	Best    int // on this board, before this run
	Credits int
}

// NewBest reports whether the run beat an earlier one's figure.
func (b Bar) NewBest() bool { return b.Best > 0 && b.Value > b.Best }

// String gives "stage 4", or "2,066 kills (a new best)".
func (b Bar) String() string {
	text := prose.Count(b.Value, measures[b.Measure].noun)
	if b.Measure == Stage || b.Measure == Level {
		text = measures[b.Measure].noun + " " + prose.Number(b.Value)
	}
	if b.NewBest() {
		text += " (a new best)"
	}
	return text
}

// Survived returns the share of the first stage that a run lasted, if it ended there. It is paid by that (own), or
// ending runs at once would pay best of all.
func (r *Result) Survived() (share float64, ok bool) {
	return r.Time.Share(game.StageTicks), r.Stage <= 1
}

// stagePay is what reaching a stage pays. Each bonus adds up to as much again.
func stagePay(r Result) float64 {
	pay := firstStagePay * float64(int(1)<<min(max(r.Stage-1, 0), lastDoubling-1))
	if r.Stage > lastDoubling {
		pay = pay * float64(r.Stage) / lastDoubling
	}
	if share, ok := r.Survived(); ok {
		pay *= share
	}
	if r.Mode == Challenge {
		pay *= challengeTimes
	}
	return pay
}

func parLevel(stage int) int { return min(5+5*stage, 8+4*stage) }

// bars works out a run's pay, beside the best figures before it.
func bars(r Result, best Figures) [4]Bar {
	stage := max(r.Stage, 1)
	bars := [...]Bar{
		{Measure: Stage, Full: len(content.Stages(r.Mode == Challenge))},
		{Measure: Kills, Full: 2 * parKills * stage},
		{Measure: Events, Full: 2 * parEvents * stage},
		{Measure: Level, Full: 2 * parLevel(stage)},
	}
	shares, paid := 1.0, 0
	for i := range bars {
		bar := &bars[i]
		bar.Value, bar.Best = bar.Measure.Of(r.Figures), bar.Measure.Of(best)
		if bar.Measure != Stage {
			shares += min(1, float64(bar.Value)/float64(bar.Full))
		}
		// Only the running sum is rounded, so the parts add up to the formula's whole.
		bar.Credits = int(stagePay(r)*shares) - paid
		paid += bar.Credits
	}
	return bars
}
