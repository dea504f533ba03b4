package sim

import (
	"strings"
	"testing"

	"go.uber.org/goleak"

	"sstui/game"
	"sstui/game/content"
)

func TestBatchKeepsOrderAndCanBeLeft(t *testing.T) {
	defer goleak.VerifyNone(t)
	var next uint64
	for run := range Batch(1000, 20, func(i int) Flight { return Launch(game.Setup{Seed: uint64(i), Empty: true}, nil) }) {
		if run.Setup.Seed != next || run.Tick != 20 {
			t.Fatalf("run %d has seed %d and %d ticks", next, run.Setup.Seed, run.Tick)
		}
		if next++; next == 100 {
			break
		}
	}
}

func TestReport(t *testing.T) {
	ended := func(outcome game.Outcome, stage int, damage ...game.SourceTally) *game.Run {
		run := new(game.Run)
		run.Setup.Stage, run.Stage.Number, run.Outcome = 1, stage, outcome
		run.Tally.Damage, run.Tally.LastHitBy = damage, game.Attacker{Kind: game.ByEnemy, Enemy: content.Charger}
		return run
	}
	ramming := game.Source{Kind: game.FromRamming}
	var report Report
	report.Add(ended(game.Won, 2, game.SourceTally{Source: ramming, Damage: 500, Kills: 6}, game.SourceTally{Damage: 200, Kills: 1}))
	report.Add(ended(game.Lost, 2, game.SourceTally{Source: ramming, Damage: 100, Kills: 2}))
	report.Add(ended(game.Lost, 1))
	report.Add(ended(game.Playing, 1))
	var out strings.Builder
	if err := report.Write(&out); err != nil {
		t.Fatal(err)
	}
	const want = `4 runs: 1 won (25%), 2 lost, 1 unfinished

STAGE  REACHED  CLEARED  OF ALL RUNS
1      4        2        50%
2      2        1        25%

CAUSE OF DEATH  RUNS  SHARE
charger         2     100%

DAMAGE BY  SHARE  RUNS  WON   DAMAGE A RUN  KILLS A RUN
ramming    75%    2     50%   300           4
world      25%    1     100%  200           1
`
	if out.String() != want {
		t.Errorf("got:\n%s", out.String())
	}
}
