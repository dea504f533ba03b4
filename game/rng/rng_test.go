package rng

import (
	"math"
	"testing"

	"sstui/game/geom"
)

// The first output of SplitMix64's reference implementation from a state of zero.
func TestScrambleIsSplitMix64(t *testing.T) {
	if got := scramble(0); got != 0xe220a8397b1dcdaf {
		t.Errorf("scramble(0) = %#x", got)
	}
}

func TestSeedAndPurposeChooseTheStream(t *testing.T) {
	first := func(s Stream) uint64 { return s.Uint64() }
	if got := first(New(7, 1)); got != first(New(7, 1)) || got == first(New(8, 1)) || got == first(New(7, 2)) {
		t.Error("only the same seed and purpose should give the same stream")
	}
}

func TestAStoredStreamGoesOnWhereItWas(t *testing.T) {
	stream, restored := New(3, 1), Stream{}
	stream.Float()
	text, _ := stream.MarshalText()
	if err := restored.UnmarshalText(text); err != nil || restored.Uint64() != stream.Uint64() {
		t.Errorf("the restored stream differs: %v", err)
	}
	if restored.UnmarshalText([]byte("zz")) == nil || restored.UnmarshalText([]byte("00")) == nil {
		t.Error("a damaged stream was accepted")
	}
}

func TestDistributions(t *testing.T) {
	s := New(1, 1)
	share := func(holds bool) float64 { return map[bool]float64{true: 1}[holds] }
	for _, c := range []struct {
		name            string
		draw            func() float64
		least, mean, to float64
	}{
		{"Float", s.Float, 0, 0.5, 1},
		{"Below", func() float64 { return float64(s.Below(3)) }, 0, 1, 2},
		{"Around", func() float64 { return s.Around(1) }, -1, 0, 1},
		{"Chance", func() float64 { return share(s.Chance(0.3)) }, 0, 0.3, 1},
		{"a quarter of a disc lies within half its radius", func() float64 { return share(s.InDisc(2).Within(geom.Vec{}, 1)) }, 0, 0.25, 1},
		{"Normal", s.Normal, -7, 0, 7},
		{"Normal within one deviation", func() float64 { return share(math.Abs(s.Normal()) < 1) }, 0, 0.6827, 1},
		{"Weighted", func() float64 {
			return float64(s.Weighted(4, func(i int) float64 { return [...]float64{0, 3, 1, 0}[i] }))
		}, 1, 1.25, 2},
		{"Weighted with no weight", func() float64 { return float64(s.Weighted(4, func(int) float64 { return 0 })) }, -1, -1, -1},
	} {
		const draws = 50_000
		sum := 0.0
		for range draws {
			v := c.draw()
			if sum += v; !(v >= c.least && v <= c.to) {
				t.Fatalf("%s gave %v", c.name, v)
			}
		}
		if math.Abs(sum/draws-c.mean) > 0.012 {
			t.Errorf("%s: mean %v, want %v", c.name, sum/draws, c.mean)
		}
	}
}
