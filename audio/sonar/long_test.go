//go:build long

package sonar_test

import (
	"flag"
	"slices"
	"sync"
	"testing"

	"sstui/game"
	"sstui/game/tick"
)

// Neither the sonar nor the test player was tuned on these seeds.
const firstSeed = 6001

var seeds = flag.Int("seeds", 15, "how many runs to play each way")

// trial plays each seed from a stage. A run that is won, or is still going, has lasted limit.
func trial(t *testing.T, stage int, h hearing, limit tick.Count) (median tick.Count, pastABoss int) {
	runs := make([]*game.Run, *seeds)
	var playing sync.WaitGroup
	for i := range runs {
		playing.Go(func() { runs[i] = playByEar(game.Setup{Seed: firstSeed + uint64(i), Stage: stage}, h, limit) })
	}
	playing.Wait()
	var lives []tick.Count
	var lostIn [5]int
	won := 0
	for _, run := range runs {
		switch lives = append(lives, limit); run.Outcome {
		case game.Lost:
			lives[len(lives)-1] = run.Time
			lostIn[run.Stage.Number-1]++
		case game.Won:
			won++
		}
		if run.Stage.Number > 3 {
			pastABoss++
		}
	}
	slices.Sort(lives)
	median = lives[len(lives)/2]
	t.Logf("%+v: a median of %.0f s, of at most %.0f; lost in each stage: %v; %d reached stage 4, and %d won",
		h, median.Seconds(), limit.Seconds(), lostIn, pastABoss, won)
	return median, pastABoss
}

const halfAnHour = 30 * 60 * tick.Rate

// A boss's stage has no time limit, so in a whole run much of a long life is spent keeping away from the first boss.
// Stage 4 with the starting weapon has no such refuge.
func TestLongTheSonarDoublesALifeFlownByEar(t *testing.T) {
	for _, stage := range []int{1, 4} {
		t.Log("from stage", stage)
		shuffled, _ := trial(t, stage, hearing{shuffled: true}, halfAnHour)
		if shuffled == halfAnHour {
			t.Fatal("most of the shuffled runs outlast the limit")
		}
		for _, h := range []hearing{{}, {mono: true}} {
			if life, _ := trial(t, stage, h, 2*shuffled); life < 2*shuffled {
				t.Errorf("%+v: want twice the life", h)
			}
		}
	}
}

func TestLongABossCanBeBeatenByEar(t *testing.T) {
	if _, past := trial(t, 1, hearing{bold: true}, halfAnHour); past < *seeds/3 {
		t.Error("want a third of the runs past the first boss")
	}
}
