//go:build long

package dodge

import (
	"flag"
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/tick"
)

var seeds = flag.Uint64("dodge.seeds", 6, "how many runs to measure the assist on")

// toll is what some runs cost.
type toll struct {
	hits           int
	hull           float64
	lived, swerved tick.Count
}

func (t toll) aMinute(amount float64) float64 { return 60 * amount / t.lived.Seconds() }

func TestLongTheAssistHalvesTheDamageAndSeldomSteers(t *testing.T) {
	const twoStages = 2 * game.StageTicks
	for _, id := range []bot.ID{bot.Idle, bot.Casual} {
		var tolls [2]toll
		for i, dodge := range []bool{false, true} {
			sum := &tolls[i]
			for seed := range *seeds {
				run, swerves, hits := fly(t, id, game.Setup{Seed: 7001 + seed}, dodge, twoStages)
				*sum = toll{sum.hits + hits, sum.hull + run.Tally.HullLost, sum.lived + run.Time, sum.swerved + swerves}
			}
			t.Logf("%v, assist %v: %.1f hits and %.0f hull a minute, %.0f s lived, steered for it %.1f%% of the time",
				id, dodge, sum.aMinute(float64(sum.hits)), sum.aMinute(sum.hull), sum.lived.Seconds()/float64(*seeds), 100*sum.swerved.Share(sum.lived))
		}
		if without, with := tolls[0], tolls[1]; with.aMinute(with.hull) > without.aMinute(without.hull)/2 || id == bot.Casual && with.swerved > with.lived/10 {
			t.Error("it should halve the hull lost, and leave a player who flies nine tenths of the steering")
		}
	}
}
