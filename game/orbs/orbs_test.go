package orbs

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"sstui/game/geom"
	"sstui/game/rng"
)

var (
	caiman = Ship{Radius: 12, Magnet: 130}
	rule   = MergeRule{HalfView: geom.V(600, 320), LevelCost: 200}
)

func poolOf(amount int, places ...geom.Vec) *Pool {
	var p Pool
	for _, pos := range places {
		p.Spawn(pos, geom.Vec{}, amount, Radius)
	}
	return &p
}

func update(p *Pool, ship Ship, ticks int) (collected int) {
	for range ticks {
		p.Update(ship, rule, func(_ geom.Vec, amount int) { collected += amount })
	}
	return collected
}

func TestInReachIsMagnetPlusRadiusAndDefaultsTo50(t *testing.T) {
	for ship, reach := range map[Ship]float64{caiman: 142, {Radius: 12}: 62} {
		if !ship.InReach(geom.V(reach-0.01, 0)) || ship.InReach(geom.V(reach, 0)) {
			t.Errorf("%+v should reach just short of %v", ship, reach)
		}
	}
}

func TestUpdatesMagnetDefaultsTo100(t *testing.T) {
	p := poolOf(1, geom.V(99, 0), geom.V(-101, 0))
	if update(p, Ship{}, 1); p.Pos[0].X >= 99 || p.Pos[1].X != -101 {
		t.Errorf("orbs at %v: only the first should move", p.Pos)
	}
}

func TestCollectRoundsAndHasDefaults(t *testing.T) {
	for _, c := range []struct {
		amount     int
		multiplier float64
		want       int
	}{{0, 0, 10}, {7, 0, 7}, {0, 1.26, 13}, {5, 1.5, 8}, {7, 1.2, 8}} {
		var purse Purse
		if got := purse.Collect(c.amount, c.multiplier); got != c.want || purse.XP != c.want || purse.Popup != c.want {
			t.Errorf("Collect(%d, %v) = %d, %+v, want %d", c.amount, c.multiplier, got, purse, c.want)
		}
	}
}

func TestThePopupAddsUpThenClears(t *testing.T) {
	var purse Purse
	for _, want := range []int{4, 8} {
		purse.Collect(4, 1)
		for range PopupTicks - 1 {
			purse.Tick()
		}
		if purse.Popup != want {
			t.Fatalf("popup %d, want %d", purse.Popup, want)
		}
	}
	if purse.Tick(); purse.Popup != 0 || purse.XP != 8 {
		t.Errorf("after its time: %+v", purse)
	}
}

func TestThrottled(t *testing.T) {
	// An orb of 0 would pay Collect's default of 10.
	for xp, want := range map[float64]int{45: 20, 100: 45, 24: 11, 0.5: 1} {
		if got := Throttled(xp); got != want {
			t.Errorf("Throttled(%v) = %d, want %d", xp, got, want)
		}
	}
}

func TestSpawnPickupsDefaults(t *testing.T) {
	var p Pool
	random, least, most := rng.New(1, 1), 0.0, 0.0
	for i := range 500 {
		if got, want := p.SpawnPickup(&random, geom.V(3, 4), 0), (Pickup{geom.V(3, 4), 1, 5}); got != want || p.Amount[i] != 1 || p.Radius[i] != 5 {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		least, most = min(least, p.Vel[i].X, p.Vel[i].Y), max(most, p.Vel[i].X, p.Vel[i].Y)
	}
	if least < -100 || least > -98 || most > 100 || most < 98 {
		t.Errorf("speeds from %v to %v, want -100 to 100", least, most)
	}
}

func TestAnOrbIsTakenWithin20OrOnTouch(t *testing.T) {
	for ship, reach := range map[Ship]float64{caiman: 20, {Radius: 24}: 28} {
		if got := update(poolOf(3, geom.V(reach-0.1, 0), geom.V(-reach-0.1, 0)), ship, 1); got != 3 {
			t.Errorf("%+v took %d XP, want only the orb within %v", ship, got, reach)
		}
	}
}

func TestPullSpeed(t *testing.T) {
	for distance, want := range map[float64]float64{131: 0, 129.999: 9.36, 65: 93.6 * 0.325, 26: 93.6 * 0.676} {
		p := poolOf(1, geom.V(distance, 0))
		update(p, caiman, 1)
		if got := (distance - p.Pos[0].X) * 60; math.Abs(got-want) > 1e-6 {
			t.Errorf("at %v: %v a second, want %v", distance, got, want)
		}
	}
}

func TestAnOrbPulledFourUnitsFollowsTheShipAnywhere(t *testing.T) {
	away := Ship{Pos: geom.V(-3000, 0), Magnet: 130}
	for ticks, want := range map[int]int{7: 0, 8: 1} { // about 0.52 units a tick
		p := poolOf(1, geom.V(65, 0))
		if update(p, caiman, ticks); update(p, away, 300) != want {
			t.Errorf("after %d ticks of pull, want %d XP to follow", ticks, want)
		}
	}
}

func TestLockOnTriplesEachSecondAndNeverOvershoots(t *testing.T) {
	p := poolOf(1, geom.V(1e5, 0))
	p.Vel[0] = geom.V(0, 100)
	p.TriggerGlobalMagnet()
	for i, speeds := 0, map[int]float64{0: 200, 60: 600, 120: 1800}; p.Len() > 0; i++ {
		before := p.Pos[0].X
		if update(p, caiman, 1) == 1 {
			return
		}
		if want, known := speeds[i]; known && math.Abs((before-p.Pos[0].X)*60-want) > 1e-3 {
			t.Errorf("tick %d: speed %v, want %v", i, (before-p.Pos[0].X)*60, want)
		}
		if p.Pos[0].Y != 0 || p.Pos[0].X < 0.0499*before {
			t.Fatalf("tick %d: from %v to %v", i, before, p.Pos[0])
		}
	}
	t.Error("the orb vanished unpaid")
}

func TestDriftDiesAwayAndOrbsNeverExpire(t *testing.T) {
	p := poolOf(1, geom.V(300, 0))
	p.Vel[0] = geom.V(0, 60)
	if update(p, caiman, 60*60*10); p.Len() != 1 || math.Abs(p.Pos[0].Y-1/(1-0.92)) > 1e-3 {
		t.Errorf("orbs at %v, want one 12.5 further on", p.Pos)
	}
}

func TestMerging(t *testing.T) {
	var grid []geom.Vec // 48 on screen, too far apart to merge by nearness
	for i := range 48 {
		grid = append(grid, geom.V(float64(i%16*75-570), [...]float64{-300, -200, 200}[i/16]))
	}
	for _, c := range []struct {
		name        string
		pool        *Pool
		ticks, want int
	}{
		{"within 70", poolOf(5, geom.V(300, 0), geom.V(369, 0)), 8, 1},
		{"not beyond 70", poolOf(5, geom.V(300, 0), geom.V(371, 0)), 60, 2},
		{"not in the first 0.08 s", poolOf(5, geom.V(300, 0), geom.V(301, 0)), 4, 2},
		{"up to three quarters of the level's cost", poolOf(75, geom.V(300, 0), geom.V(301, 0)), 8, 1},
		{"no further", poolOf(76, geom.V(300, 0), geom.V(301, 0)), 60, 2},
		{"over 200 off screen, however far apart", poolOf(5, geom.V(801, 0), geom.V(-2000, 0), geom.V(0, 521)), 8, 1},
		{"not nearer the screen", poolOf(5, geom.V(799, 0), geom.V(0, 519)), 60, 2},
		{"down to 40 on screen", poolOf(5, grid...), 60, 40},
		{"down to 40 however large", poolOf(500, grid...), 60, 40},
	} {
		total := c.pool.Total()
		if update(c.pool, caiman, c.ticks); c.pool.Len() != c.want || c.pool.Total() != total {
			t.Errorf("%s: %d orbs of %d XP, want %d of %d", c.name, c.pool.Len(), c.pool.Total(), c.want, total)
		}
	}
	if got := (MergeRule{LevelCost: 50}).Largest(); got != 50 {
		t.Errorf("the largest orb at the first level is %d, want 50", got)
	}
}

func TestAFullPoolKeepsNewXPAndResetWipesIt(t *testing.T) {
	p := poolOf(3, make([]geom.Vec, 1500)...)
	if p.Len() != 1024 || p.Total() != 4500 {
		t.Errorf("%d orbs of %d XP, want 1024 of 4500", p.Len(), p.Total())
	}
	if p.Reset(); p.Len() != 0 || update(p, caiman, 5) != 0 {
		t.Error("orbs outlived the reset")
	}
}

func TestXPIsConserved(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	rapid.Check(t, func(t *rapid.T) {
		var p Pool
		random, ship, owed := rng.New(rapid.Uint64().Draw(t, "seed"), 1), caiman, 0
		for range rapid.IntRange(1, 4).Draw(t, "rounds") {
			radius, most := rapid.Float64Range(0, 2000).Draw(t, "radius"), rapid.IntRange(1, 300).Draw(t, "most")
			for range rapid.IntRange(0, 700).Draw(t, "orbs") {
				owed += p.SpawnPickup(&random, random.InDisc(radius), random.Below(most)).Amount
			}
			if rapid.Bool().Draw(t, "magnet") {
				p.TriggerGlobalMagnet()
			}
			ship.Pos = random.InDisc(radius)
			if owed -= update(&p, ship, 10); p.Total() != owed || p.Len() > Capacity {
				t.Fatalf("%d orbs hold %d XP, want %d", p.Len(), p.Total(), owed)
			}
		}
		if p.TriggerGlobalMagnet(); update(&p, ship, 300) != owed {
			t.Fatal("the global magnet left XP behind")
		}
	})
}
