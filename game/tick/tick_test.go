package tick

import "testing"

func TestOfRoundsToTheNearestTick(t *testing.T) {
	for seconds, want := range map[float64]Count{0: 0, 0.48: 29, 0.04: 2, 240: 14400} {
		if got := Of(seconds); got != want {
			t.Errorf("Of(%v) = %d, want %d", seconds, got, want)
		}
	}
}

func TestShareStaysBetweenZeroAndOne(t *testing.T) {
	for pair, want := range map[[2]Count]float64{{-3, 4}: 0, {1, 4}: 0.25, {9, 4}: 1, {0, 0}: 1} {
		if got := pair[0].Share(pair[1]); got != want {
			t.Errorf("%d of %d = %v, want %v", pair[0], pair[1], got, want)
		}
	}
}

func TestDownStopsAtZero(t *testing.T) {
	c := Count(2)
	if first, second, third := c.Down(), c.Down(), c.Down(); first || !second || !third || c != 0 {
		t.Errorf("Down gave %v, %v, %v and left %d", first, second, third, c)
	}
}

func TestClockDropsPartsOfASecond(t *testing.T) {
	for count, want := range map[Count]string{0: "0:00", 59: "0:00", 3599: "0:59", 3600: "1:00", 50520: "14:02", 360000: "100:00"} {
		if got := count.Clock(); got != want {
			t.Errorf("%d ticks are %s, not %s", count, got, want)
		}
	}
}
