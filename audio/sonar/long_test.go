//go:build long

package sonar_test

import (
	"flag"
	"runtime"
	"slices"
	"sync"
	"testing"

	"sstui/game"
	"sstui/game/tick"
)

// The sonar was tuned on seeds below 1,000.
const firstSeed = 5001

var seeds = flag.Int("seeds", 21, "how many runs to play each way")

// medianLife takes a run that is won, or is still going, as having lasted limit.
func medianLife(t *testing.T, h hearing, limit tick.Count) tick.Count {
	lives, stages := make([]tick.Count, *seeds), make([]int, *seeds)
	var playing sync.WaitGroup
	for lane := range runtime.NumCPU() {
		playing.Go(func() {
			for i := lane; i < len(lives); i += runtime.NumCPU() {
				run := playByEar(game.Setup{Seed: firstSeed + uint64(i)}, h, limit)
				if lives[i], stages[i] = run.Time, run.Stage.Number; run.Outcome == game.Won {
					lives[i], stages[i] = limit, stages[i]+1
				}
			}
		})
	}
	playing.Wait()
	var reached [7]int
	total := tick.Count(0)
	for i, stage := range stages {
		reached[stage]++
		total += lives[i]
	}
	slices.Sort(lives)
	median := lives[len(lives)/2]
	t.Logf("%+v: median %.0f s and mean %.0f s, of at most %.0f; ended in stages 1 to 5, or won: %v",
		h, median.Seconds(), total.Seconds()/float64(len(lives)), limit.Seconds(), reached[1:])
	return median
}

// It goes by the median, as a boss's stage has no time limit, and a ship that only runs can last there for ever.
func TestLongTheSonarDoublesALifeFlownByEar(t *testing.T) {
	const limit = 30 * 60 * tick.Rate
	shuffled := medianLife(t, hearing{shuffled: true}, limit)
	for _, h := range []hearing{{}, {mono: true}} {
		if medianLife(t, h, limit) < 2*shuffled {
			t.Errorf("%+v: want twice the life", h)
		}
	}
}
