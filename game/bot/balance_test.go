//go:build balance

package bot

import (
	"runtime"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"sstui/game"
	"sstui/game/content"
)

// The game is tuned on seeds below 1,000, and judged on these.
const (
	firstSeed = 5001
	seedCount = 100
	mostTries = 40 // for a win with one hull or on one planet
)

func playSeeds(t *testing.T, id ID) []*game.Run {
	runs := make([]*game.Run, seedCount)
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i := range runs {
		group.Go(func() error {
			runs[i] = play(t, id, game.Setup{Seed: uint64(firstSeed + i)}, hour, nil)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	within(t, "runs unfinished after an hour", count(runs, func(r *game.Run) bool { return r.Outcome == game.Playing }), 0, 0)
	return runs
}

func count(runs []*game.Run, holds func(*game.Run) bool) float64 {
	return float64(len(slices.DeleteFunc(slices.Clone(runs), func(r *game.Run) bool { return !holds(r) })))
}

func won(r *game.Run) bool { return r.Outcome == game.Won }

func within(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	t.Logf("%s: %.1f", what, got)
	if got < least || got > most {
		t.Errorf("%s should be from %v to %v", what, least, most)
	}
}

func bossSeconds(runs []*game.Run) (seconds []float64) {
	for _, r := range runs {
		for _, boss := range r.Tally.Bosses {
			seconds = append(seconds, boss.Fight.Seconds())
		}
	}
	return seconds
}

func TestBalanceIdle(t *testing.T) {
	runs := playSeeds(t, Idle)
	within(t, "wins", count(runs, won), 0, 0)
	within(t, "deaths within two stages", count(runs, func(r *game.Run) bool { return r.Outcome == game.Lost && r.Stage.Number <= 2 }), 95, 100)
}

func TestBalanceCasual(t *testing.T) {
	runs := playSeeds(t, Casual)
	within(t, "cleared stage 1", count(runs, func(r *game.Run) bool { return r.Stage.Number > 1 }), 80, 100)
	within(t, "wins", count(runs, won), 3, 30)
	var firstLevelUps []float64
	for _, r := range runs {
		firstLevelUps = append(firstLevelUps, r.Tally.FirstLevelUp.Seconds())
	}
	within(t, "median first level-up, s", median(firstLevelUps), 1, 30)
	within(t, "median boss fight won, s", median(bossSeconds(runs)), 30, 150)
}

func TestBalanceSkilled(t *testing.T) {
	runs := playSeeds(t, Skilled)
	wins := count(runs, won)
	within(t, "wins", wins, 40, 85)
	merged := count(runs, func(r *game.Run) bool {
		return won(r) && slices.ContainsFunc(r.Build.Weapons, func(w game.Weapon) bool { return w.ID.Spec().Class == content.MergedWeapon })
	})
	within(t, "percentage of wins with a merged legendary", 100*merged/wins, 25, 100)
	t.Logf("median boss fight won, s: %.1f", median(bossSeconds(runs)))
	for _, boss := range content.Bosses.All() {
		within(t, "victories over "+boss.String(), count(runs, func(r *game.Run) bool {
			return slices.ContainsFunc(r.Tally.Bosses, func(b game.BossTally) bool { return b.Boss == boss })
		}), 1, seedCount)
	}
}

func TestBalanceSkilledCanWinAnywhere(t *testing.T) {
	canWin := func(name string, setup game.Setup) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for try := range uint64(mostTries) {
				if setup.Seed = firstSeed + try; won(play(t, Skilled, setup, hour, nil)) {
					t.Logf("%s: won at try %d", name, try+1)
					return
				}
			}
			t.Errorf("no win in %d tries", mostTries)
		})
	}
	for _, ship := range content.Ships.All() {
		canWin(ship.String(), game.Setup{Ship: ship})
	}
	for _, planet := range content.Planets.All() {
		canWin(planet.String(), game.Setup{Planet: planet})
	}
	canWin("challenge", game.Setup{Challenge: true})
}
