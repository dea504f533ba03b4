package game

import (
	"math"
	"slices"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// castOnce lets the weapon fire once, and waits until all that it fired is spent.
func (r *rig) castOnce() {
	r.t.Helper()
	r.await(WeaponFired)
	r.settle()
}

func (r *rig) settle() {
	r.t.Helper()
	r.Build.Weapons[0].Cooldown = 1e9
	r.playUntil(Command{}, func() bool { return len(r.Shots)+len(r.Volleys) == 0 })
}

// mark is a dummy, and how often one cast at level 1 hits it, from least to most.
type mark struct {
	x, y        float64
	least, most int
}

func hit(x, y float64, times int) mark { return mark{x, y, times, times} }

const many = 1000

func TestEachWeaponsCast(t *testing.T) {
	// The first dummy's hardest hit is the weapon's damage times share.
	type cast struct {
		share float64
		marks []mark
	}
	full := func(marks ...mark) cast { return cast{1, marks} }
	forEach(t, content.Weapons, map[string]cast{
		"rifle":     full(hit(100, 0, 1), hit(150, 0, 0)),
		"coilgun":   full(hit(230, 0, 1), hit(280, 0, 0)),
		"burst":     full(hit(100, 0, 1), hit(0, 120, 1), hit(-140, 0, 1), hit(0, -160, 0), hit(220, 0, 1)),
		"revolver":  full(hit(100, 0, 6), hit(0, 110, 0)),
		"shotgun":   full(hit(100, 0, 1), hit(200, 0, 1), hit(200, 80, 1), hit(200, -80, 1), hit(100, 100, 0)),
		"railgun":   full(hit(350, 0, 1), hit(100, 0, 1), hit(450, 0, 1), hit(0, 50, 0)),
		"lightning": full(hit(200, 0, 1), hit(280, 0, 1), hit(360, 0, 1), hit(440, 0, 0), hit(0, 220, 0)),
		"disc":      full(hit(100, 0, 2), hit(300, 30, 2), hit(200, 60, 0), hit(450, 0, 0)),
		"line":      full(mark{100, 0, 3, 4}, mark{500, 50, 3, 4}, hit(500, 90, 0), hit(100, 55, 0), hit(720, 0, 0)),
		"magnetar":  full(mark{100, 0, 5, 6}, mark{900, 80, 5, 6}, hit(900, 120, 0)),
		"sweep":     full(hit(40, -40, 2), hit(-205, 0, 1), hit(0, 225, 0)),
		"barrier":   full(hit(110, 0, 1), hit(0, -110, 1), hit(400, 0, 0)),
		"missile":   full(hit(100, 0, 1), hit(-200, 0, 1), hit(0, 260, 0)),
		"mortar":    {0, []mark{hit(280, 0, 3), hit(340, 0, 3), hit(480, 0, 0)}},
		"cannon":    full(hit(180, 0, 1), hit(220, 0, 1), hit(0, -60, 0)),
		"flame":     full(mark{20, 0, 5, 15}, hit(-60, 0, 0), hit(60, 90, 0), hit(230, 0, 0)),
		"fire-ring": full(mark{60, 0, 3, 4}, mark{0, 150, 3, 4}, hit(-170, 0, 0)),
		// The damage is the total of a 4 s patch.
		"fire-trail":  {1.0 / 16, []mark{hit(60, 0, 16), hit(0, 90, 0)}},
		"defy":        full(hit(100, 0, 1), hit(250, 60, 1), hit(200, 80, 0), hit(290, 0, 0)),
		"mega-bullet": full(hit(200, 0, 3), hit(700, 0, 3), hit(1400, 30, 3), hit(1400, 100, 0)),
		"hellrain":    full(hit(400, 0, 1), hit(530, 0, 1), hit(400, 160, 0)),
		"star-halo":   {0, []mark{hit(0, -260, 1), hit(247, -80, 1), hit(-153, 210, 1), hit(60, 0, 0), hit(0, 200, 0)}},
		"phoenix":     full(hit(230, 0, 1), hit(0, -50, 1), hit(-260, 0, 0)),
		"4-way-burst": full(hit(200, 0, 1), hit(0, 250, 1), hit(-300, 0, 1), hit(0, -480, 1), hit(400, 60, 0), hit(280, 0, 1)),
		"wave-gun":    full(hit(200, 0, 1), hit(1200, 30, 1), hit(600, 60, 0)),
		"trailblazer": full(mark{50, 0, 3 + 3 + 2, many}, mark{500, 0, 2, many}, hit(300, 200, 0)),
		"railstorm":   full(mark{300, 0, 3, many}, mark{500, 80, 1, many}, hit(300, 200, 0)),
		// Six bombs fall 200 apart, within 128 of the ship's line, and each patch burns 12 times.
		"carpet-bomber": {0, []mark{{100, 0, 1, 13}, {-500, 0, 1, 13}, hit(100, 300, 0)}},
		"plasma-mortar": {0, []mark{{900, 0, 1 + 12, 1 + 12 + 3}, hit(100, 0, 0)}},
	}, func(t *testing.T, id content.WeaponID, c cast) {
		r := bare(t, armed(1, id))
		for _, m := range c.marks {
			r.dummy(m.x, m.y)
		}
		r.castOnce()
		for i, m := range c.marks {
			hits := len(r.hitsOn(Serial(i + 1)))
			r.want(hits >= m.least && hits <= m.most, "%d hits at %v, %v; want %d to %d", hits, m.x, m.y, m.least, m.most)
		}
		hardest := 0.0
		for _, e := range r.hitsOn(1) {
			hardest = max(hardest, e.Amount/r.Power(id, 1).Damage)
		}
		if c.share > 0 {
			r.near("the hardest hit's share", hardest, c.share)
		} else {
			r.within("the share of a blast", hardest, 0.575, 0.425+1e-9)
		}
		r.want((r.Enemy(1).BurntBy != 0) == id.Spec().HasTag(content.Fire), "fire, and only fire, should set alight")
	})
}

func TestTargetModes(t *testing.T) {
	const closest, furthest, abeam, weakest, none = 1, 2, 3, 4, 0
	modes := map[content.WeaponID]Serial{
		content.Railgun: furthest, content.Mortar: furthest, content.PlasmaMortar: furthest, content.Cannon: abeam, content.Missile: weakest,
		content.Sweep: none, content.Barrier: none, content.FireRing: none, content.FireTrail: none, content.StarHalo: none, content.Phoenix: none,
	}
	for _, id := range content.Weapons.All() {
		want, listed := modes[id]
		if !listed {
			want = closest
		}
		r := bare(t, armed(1, id))
		r.dummy(0, -5000)
		r.wait(10 * tick.Rate)
		r.want((len(r.seen(WeaponFired)) > 0) == (want == none), "%v fired %d times with nothing in range", id, len(r.seen(WeaponFired)))
		if want != none {
			r.dummy(0, -40)
			r.dummy(0, 145)
			r.dummy(-100, 5)
			r.Enemy(r.dummy(60, 60)).HP--
			power := r.Power(id, 1)
			r.count(id.String()+"'s target", int(r.acquire(&Volley{Weapon: id}, &power).Serial-1), int(want))
		}
	}
}

func TestRangeIsToTheEdgeAndWarpingEnemiesAreSafe(t *testing.T) {
	r := bare(t, armed(1, content.Rifle))
	power := r.Power(content.Rifle, 1)
	e := r.Enemy(r.dummy(183+rangeAllowance+3.7, 0))
	for born, want := range map[tick.Count]*Enemy{-8: nil, -9: e} {
		e.Born = born
		r.want(r.acquire(&Volley{}, &power) == want, "an enemy %d ticks old: want %v", -born, want != nil)
	}
	e.Born, e.Pos.X, r.crowd.fresh = -9, e.Pos.X+0.1, false
	r.want(r.acquire(&Volley{}, &power) == nil, "an enemy out of range was chosen")
}

func TestACycleIsTheWarmUpPlusTheCooldown(t *testing.T) {
	for level, want := range map[int]float64{1: 0.15 + 1/(3*1.05), 20: 0.15 + 1/(74.95*1.05)} {
		r := bare(t, armed(level, content.Rifle))
		r.dummy(100, 0)
		first := r.await(WeaponFired).Tick
		r.within("seconds between casts", (r.await(WeaponFired).Tick - first).Seconds(), want+tick.Seconds/2, tick.Seconds/2)
	}
	r := bare(t, armed(1, content.Mortar))
	r.dummy(200, 0)
	least, most := 1.0, 1.0
	for range 100 {
		r.await(WeaponFired)
		share := r.Build.Weapons[0].Period * 0.6 * 1.05
		least, most = min(least, share), max(most, share)
	}
	r.within("the shortest cooldown", least, 0.81, 0.01)
	r.within("the longest", most, 1.19, 0.01)
}

func TestFastShotsAndBladesSkipNothing(t *testing.T) {
	for gap := range 30 {
		r := bare(t, armed(1, content.Rifle))
		r.dummy(100+float64(gap)*3, 0)
		shot := Shot{Damage: 1, Size: 1}
		shot.fly(geom.V(5000, 0), 400)
		r.launchShot(shot)
		r.settle()
		r.count("hits by a shot that covers 83 units a tick", len(r.seen(EnemyHit)), 1)

		r = bare(t, armed(20, content.Sweep))
		at := geom.Spoke(gap, 30, 320)
		r.dummy(at.X, at.Y)
		r.castOnce()
		r.want(len(r.seen(EnemyHit)) > 0, "the blade passed through %v", at)
	}
}

func TestLightningFadesAtEachOfItsJumps(t *testing.T) {
	r := bare(t, armed(1, content.Lightning))
	for i := range 10 {
		at := geom.Spoke(i, 10, 100+float64(i))
		r.dummy(at.X, at.Y)
	}
	r.castOnce()
	hits := r.seen(EnemyHit)
	r.count("hits: the target and five jumps", len(hits), 6)
	for n, e := range hits {
		r.near("damage", e.Amount, 75.3*1.3*1.1*0.263*math.Pow(0.88, float64(n)))
		r.lasts("the jump", e.Tick-hits[0].Tick, tick.Count(n))
	}
}

func TestLightningBreaksOffAnAttack(t *testing.T) {
	r := bare(t, armed(1, content.Lightning), enemyAt(content.Brute, 200))
	r.Enemies[0].HP, r.Build.Weapons[0].Cooldown = dummyHP, 1
	r.await(EnemyHit)
	r.want(len(r.seen(AttackWarned)) == 1 && len(r.Hazards) == 0 && r.Enemies[0].Stun > 0, "the brute is still winding up")
}

func TestAMissilePassesOthersAndSplashes(t *testing.T) {
	r := bare(t, armed(1, content.Missile))
	screen, beside, target := r.dummy(100, 0), r.dummy(250, 50), r.dummy(250, 0)
	r.Enemy(target).HP--
	r.await(WeaponFired)
	r.Volleys = nil
	r.settle()
	r.count("hits on the way", len(r.hitsOn(screen)), 0)
	r.near("the splash", r.hitsOn(beside)[0].Amount/r.hitsOn(target)[0].Amount, 0.5*(1-0.7*50/87.5))
}

func TestWhenItsTargetDiesAMissileSeeksAnotherButARoundFizzles(t *testing.T) {
	for id, want := range map[content.WeaponID]int{content.Missile: 1, content.Rifle: 0} {
		r := bare(t, armed(1, id))
		target, other := r.dummy(150, 0), r.dummy(300, 0)
		r.await(WeaponFired)
		r.Enemy(target).HP, r.Volleys = 0, nil
		r.settle()
		r.count(id.String()+"'s hits", len(r.hitsOn(other)), want)
	}
}

func TestShellsLandAfterTheirFlight(t *testing.T) {
	for id, want := range map[content.WeaponID]float64{content.Mortar: 1.4, content.Hellrain: 0.6, content.PlasmaMortar: 1} {
		r := bare(t, armed(1, id))
		r.dummy(200, 0)
		fired := r.await(WeaponFired).Tick
		r.within(id.String()+"'s flight", (r.await(Blasted).Tick - fired).Seconds(), want, 0.02)
	}
}

func TestABarrierDrawsEnemiesOntoItsRing(t *testing.T) {
	r := bare(t, armed(1, content.Barrier))
	inside, outside := r.dummy(40, 0), r.dummy(-200, 0)
	r.wait(5 * tick.Rate)
	for _, serial := range []Serial{inside, outside} {
		r.within("distance", r.Enemy(serial).Pos.Len(), 110, 20)
		r.want(len(r.hitsOn(serial)) >= 3, "%d hits", len(r.hitsOn(serial)))
	}
}

func TestAHalosStarsFormAnEvenRing(t *testing.T) {
	for level, stars := range map[int]int{1: 5, 20: 30} {
		r := bare(t, armed(level, content.StarHalo))
		r.await(WeaponFired)
		r.Build.Weapons[0].Cooldown = 1e9
		r.wait(2 * tick.Rate)
		r.count("stars", len(r.Shots), stars)
		var middle geom.Vec
		for _, star := range r.Shots {
			middle = middle.Along(star.Pos, 1/float64(stars))
		}
		r.within("the ring's distance from the ship", middle.Len(), 0, 1)
	}
}

func TestAtMost16FlameZonesBurn(t *testing.T) {
	r := bare(t, Setup{})
	for i := range 20 {
		r.ignite(Source{}, float64(i), 1, 10)
		r.wait(1)
	}
	r.count("zones", len(r.Shots), 16)
	r.want(!slices.ContainsFunc(r.Shots, func(s Shot) bool { return s.Area.Radius < 4 }), "the oldest should go out first")
}

func TestManualFireGoesStraightAheadWhenPressed(t *testing.T) {
	r := bare(t, armed(1, content.Rifle))
	beside, ahead := r.dummy(50, 0), r.dummy(0, -300)
	hold, press := Command{Manual: 1}, Command{Manual: 1, Fire: 1}
	r.play(tick.Rate, hold)
	r.play(1, press)
	r.play(12, hold)
	r.play(1, press) // during the cooldown
	r.play(2*tick.Rate, hold)
	r.want(len(r.seen(WeaponFired)) == 1 && len(r.hitsOn(ahead)) == 1 && len(r.hitsOn(beside)) == 0, "%d casts", len(r.seen(WeaponFired)))
}

func TestShredAndBurnStackUpToTheirCapsAndWearOff(t *testing.T) {
	r := bare(t, Setup{})
	e := r.Enemy(r.dummy(300, 0))
	for _, ticks := range []tick.Count{60, 20, 20} {
		e.Shred.add(0.14, 2, ticks)
	}
	for _, want := range []float64{128, 128, 100} {
		r.strike(e.Serial, 100)
		r.near("a hit", r.log[len(r.log)-1].Amount, want)
		r.wait(30)
	}

	e.HP = 1e6
	for range BurnStacks + 2 {
		r.hurtEnemy(e, 100, weaponSource(content.Flame))
	}
	before := e.HP
	r.wait(2 * BurnSeconds * tick.Rate)
	r.near("HP burnt", before-e.HP, 100*BurnShare*BurnStacks*BurnSeconds)
}
