//go:build long

package app

import (
	"slices"
	"testing"
	"time"
)

func TestLongOneSwitchClearsStage1OnMostSeeds(t *testing.T) {
	const seeds = 20
	var presses []int
	var times []time.Duration
	for seed := range uint64(seeds) {
		if u := flyingBySwitch(t, 100+seed); u.flyStage() {
			presses, times = append(presses, u.presses), append(times, u.clock)
		}
	}
	if len(presses) < seeds*8/10 {
		t.Fatalf("cleared on %d of %d seeds", len(presses), seeds)
	}
	slices.Sort(presses)
	slices.Sort(times)
	t.Logf("cleared on %d of %d seeds, with a median of %d presses in %v", len(presses), seeds, presses[len(presses)/2], times[len(times)/2])
}
