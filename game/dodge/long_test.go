//go:build long

package dodge

import (
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/tick"
)

func TestLongTheAssistSparesHullAndSeldomSteers(t *testing.T) {
	const seeds, twoStages = 6, 2 * game.StageTicks
	for _, id := range []bot.ID{bot.Idle, bot.Casual} {
		var lost [2]float64
		var lived [2]tick.Count
		var swerved tick.Count
		for i, dodge := range []bool{false, true} {
			for seed := range uint64(seeds) {
				run, swerves := fly(t, id, game.Setup{Seed: 7001 + seed}, dodge, twoStages)
				lost[i], lived[i], swerved = lost[i]+run.Tally.HullLost, lived[i]+run.Time, swerved+swerves
			}
		}
		without, with, share := 60*lost[0]/lived[0].Seconds(), 60*lost[1]/lived[1].Seconds(), swerved.Share(lived[1])
		t.Logf("%v: hull lost a minute %.1f without, %.1f with; seconds lived %.0f, %.0f; steers %.1f%% of the time",
			id, without, with, lived[0].Seconds()/seeds, lived[1].Seconds()/seeds, 100*share)
		if with > without/2 || id == bot.Casual && share > 0.1 {
			t.Error("it should halve the hull lost, and leave a player who flies nine tenths of the steering")
		}
	}
}
