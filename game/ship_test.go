package game

import (
	"math"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/terrain"
	"sstui/game/tick"
)

var burn = Command{Thrust: true}

func flying(t *testing.T, hull string) *rig {
	return bare(t, Setup{Ship: idOf(t, content.Ships, hull)})
}

func TestThrustGoesAlongTheNoseUpToTopSpeed(t *testing.T) {
	r := flying(t, "batwing")
	r.play(30, burn)
	r.near("speed after half a second", -r.Ship.Vel.Y, 170.0/2)
	r.play(60, burn)
	r.near("top speed", r.Ship.Vel.Len(), 145)
	r.Ship.Vel = geom.V(0, -745)
	r.play(1, burn)
	r.near("speed eased at rate 10", r.Ship.Vel.Len(), 745-600.0/6)
	r.Ship.Vel = geom.V(0, -9000)
	r.play(1, burn)
	r.near("the absolute limit", r.Ship.Vel.Len(), 5000)
}

func TestTurningIsLimitedButAHovercraftThrustsAnyWay(t *testing.T) {
	for hull, want := range map[string]float64{"batwing": -0.14, "cargo": -0.1, "crystal": -math.Pi / 2} {
		r := flying(t, hull)
		r.play(1, Command{Heading: 270, Thrust: true})
		r.near(hull+"'s course", r.Ship.Vel.Angle(), want)
		r.play(15, Command{Heading: 630})
		r.play(1, Command{Heading: math.NaN()})
		r.near(hull+"'s facing", r.Ship.Facing, -math.Pi/2)
	}
}

func TestDragCurves(t *testing.T) {
	for _, c := range []struct {
		hull                  string
		speed, drag, exponent float64
	}{{"caiman", 100, 0.36, 1}, {"crystal", 200, 0.5, 1.6}, {"crystal", 50, 0.5, 0.85}, {"cargo", 120, 0.42, 0.6}, {"cargo", 30, 0.42, 1.35}} {
		r := flying(t, c.hull)
		r.Ship.Vel = geom.V(c.speed, 0)
		r.wait(1)
		r.near(c.hull+"'s speed", r.Ship.Vel.X, c.speed*math.Pow(1-0.095*c.drag, c.exponent))
	}
}

func TestRamming(t *testing.T) {
	for speed, damage := range map[float64]float64{149: 0, 150: 40, 2575: 520, 5000: 1000} {
		r := bare(t, Setup{})
		e := r.Enemy(r.dummy(10, 0))
		r.Ship.Vel = geom.V(speed, 0)
		r.ram()
		if damage > 0 {
			r.near("speed after the lightest enemy", r.Ship.Vel.X, 0.85*speed)
		}
		r.want(r.Ship.Vel.X < speed, "the touch did not slow the ship")
		for _, rams := range []float64{1, 2} { // after 14 ticks, and after 15
			r.Time, r.Ship.Vel = 13+tick.Count(rams), geom.V(speed, 0)
			r.ram()
			r.within("damage", dummyHP-e.HP, rams*damage*0.263*r.Toughness(), 1e-3)
		}
	}
}

func TestACrashTakesAlmostAllSpeed(t *testing.T) {
	r := flying(t, "batwing")
	r.Stage.Arena, r.Ship.Pos = true, geom.V(0, -1200)
	r.playUntil(burn, func() bool { return len(r.seen(Crashed)) > 0 })
	r.near("the bounce", r.Ship.Vel.Y, 0.09*145)
	r.near("the wall", r.Ship.Pos.Y-r.Ship.Radius(), -1400)
}

func TestTerrainKeepsTheShipAndEnemiesOut(t *testing.T) {
	for _, style := range []terrain.Style{terrain.Asteroids, terrain.CityBlocks, terrain.PillarMaze} {
		r := bare(t, Setup{Ship: idOf(t, content.Ships, "citrine"), Invulnerable: true}, Placement{Kind: PlaceEnemy, Count: 20, Radius: 150})
		r.Stage.Terrain = terrain.Field{Style: style, Clearings: []geom.Shape{geom.Circle(geom.Vec{}, 200)}}
		for i := range 40 * tick.Rate {
			r.play(1, Command{Thrust: true, Heading: float64(i / 200 * 77)})
			if _, depth, hit := r.Stage.Terrain.Hit(r.Ship.Pos, r.Ship.Radius()); hit && depth > 1e-6 {
				t.Fatalf("%v: the ship is %v deep", style, depth)
			}
		}
		r.want(len(r.seen(Crashed)) > 0, "%v: the ship met nothing", style)
		for _, e := range r.Enemies {
			_, _, buried := r.Stage.Terrain.Hit(e.Pos, 0)
			r.want(!buried || e.Phase != Approaching, "%v: an enemy is buried at %v", style, e.Pos)
		}
	}
}

func TestTheCaimansHeatOverTime(t *testing.T) {
	r := bare(t, Setup{})
	for _, c := range []struct{ heat, seconds float64 }{{50, 8}, {75, 15.3}, {95, 23.8}, {100, 34.3}} {
		r.playUntil(burn, func() bool { return r.Ship.Heat >= c.heat })
		r.within("the time of this heat", r.Time.Seconds(), c.seconds, 0.1)
	}
	r.count("burnouts", len(r.seen(BurnedOut)), 1)
	r.within("the stall", r.playUntil(burn, func() bool { return !r.Ship.Stalled }).Seconds(), 11.1, 0.05)

	r = bare(t, Setup{Heat: 100})
	r.near("thrust at full heat", r.Ship.Acceleration(), 175*1.35)
	r.within("cooling", r.playUntil(Command{}, func() bool { return r.Ship.Heat == 0 }).Seconds(), 2.95, 0.05)

	r = flying(t, "tank")
	r.play(tick.Rate, burn)
	r.near("the Tank's heat", r.Ship.Heat, 0)
}

func TestABurnoutStallsTheShip(t *testing.T) {
	setup := armed(1, content.Phoenix)
	setup.Heat = 99.9
	r := bare(t, setup)
	r.playUntil(burn, func() bool { return r.Ship.Stalled })
	r.want(r.Ship.Shield == 0 && r.Ship.Hull == 180-burnoutDamage, "shield %v and hull %v", r.Ship.Shield, r.Ship.Hull)
	r.within("the spin", math.Abs(r.Ship.Spin), 15, 3)
	before, casts := r.Ship, len(r.seen(WeaponFired))
	r.play(tick.Rate, burn)
	r.near("speed", r.Ship.Vel.Len()/before.Vel.Len(), math.Pow(0.88, 60))
	r.near("spin", r.Ship.Spin/before.Spin, 0.18)
	r.want(!r.Ship.Thrusting && len(r.seen(WeaponFired)) == casts && r.Build.Weapons[0].Cooldown == 0, "it should only cool its weapons")
	r.await(Restarted)
	r.near("heat at the restart", r.Ship.Heat, 0)
}

func TestTheDamageChain(t *testing.T) {
	for _, c := range []struct {
		name                           string
		hull, shield, damage           float64
		wantHull, wantShield, wantPush float64
	}{
		{"armour is a percentage", 180, 60, 25, 180, 36, 5 + 0.19*24},
		{"any shield takes the whole hit", 180, 1, 70, 180, 0, 15},
		{"then the hull does", 180, 0, 25, 156, 0, 5 + 0.19*24},
		{"no mercy at 40%", 72, 0, 25, 48, 0, 5 + 0.19*24},
		{"half mercy", 40.5, 0, 25, 40.5 - 24*0.88, 0, 5 + 0.19*24*0.88},
		{"full mercy at 5%", 9, 0, 5, 9 - 4.8*0.76, 0, 5 + 0.19*4.8*0.76},
		{"a hit is capped", 180, 0, 1e6, 180 * (1 - mostHullShare), 0, 15},
		{"no damage still pushes", 180, 60, 0, 180, 60, 5},
	} {
		r := bare(t, Setup{})
		r.Ship.Hull, r.Ship.Shield = c.hull, c.shield
		r.suffer(c.damage)
		r.near(c.name+": hull", r.Ship.Hull, c.wantHull)
		r.near(c.name+": shield", r.Ship.Shield, c.wantShield)
		r.near(c.name+": knockback", r.Ship.Vel.X, c.wantPush)
	}
	r := bare(t, Setup{Invulnerable: true})
	before := r.Ship
	r.suffer(lethal)
	r.want(r.Ship == before, "an invulnerable ship was touched")
}

func TestShieldRecovery(t *testing.T) {
	r := bare(t, Setup{})
	r.suffer(25)
	r.wait(4 * tick.Rate)
	r.near("a dented shield after the wait", r.Ship.Shield, 36)
	r.wait(2 * tick.Rate)
	r.near("and 2 s later", r.Ship.Shield, 42)

	r.suffer(70)
	r.lasts("the grace of a broken shield", r.playUntil(Command{}, func() bool { return !r.Invulnerable() }), 30)
	r.wait(5 * tick.Rate)
	r.suffer(25)
	r.near("the hull during the refill", r.Ship.Hull, 156)
	r.lasts("the wait and the refill", r.playUntil(Command{}, func() bool { return r.Ship.Shield > 0 }), 6*tick.Rate)
	r.near("the restored shield", r.Ship.Shield, 60)
}

func TestHullRegenAndLifeSteal(t *testing.T) {
	r := bare(t, Setup{})
	r.Build.Buffs = []Buff{{Bonus: content.Bonus{Stat: content.HullRegen, Flat: 2}, Stacks: 1}, {Bonus: content.Bonus{Stat: content.LifeSteal, Flat: 1}, Stacks: 1}}
	r.refreshStats()
	r.Ship.Hull = 100
	r.strike(r.dummy(400, 0), 300)
	r.wait(5 * tick.Rate)
	r.near("hull", r.Ship.Hull, 100+10+3)
	r.wait(60 * tick.Rate)
	r.near("hull at most", r.Ship.Hull, 180)
}

func TestInvulnerabilityEndsAfter5SecondsButStarPowerGoesOn(t *testing.T) {
	r := bare(t, Setup{Heat: 50})
	r.Ship.ward(20 * tick.Rate)
	r.lasts("a ward", r.playUntil(burn, func() bool { return !r.Invulnerable() }), 5*tick.Rate)

	r.do(func() { r.grantStarPower(600); r.grantStarPower(300) })
	r.play(1, burn)
	r.strike(r.dummy(400, 0), 10)
	r.near("damage", r.seen(EnemyHit)[0].Amount, 20)
	r.near("thrust", r.Ship.Acceleration(), 175*1.2)
	r.near("top speed", r.Ship.TopSpeed(), 135*1.2)
	r.near("heat", r.Ship.Heat, 0)
	r.lasts("the rest of two grants", r.playUntil(burn, func() bool { return !r.Invulnerable() }), 899)
}

func TestOneReviveAndThenALoss(t *testing.T) {
	aura := content.AffixSet(0).With(content.BurningAura)
	r := bare(t, Setup{}, Placement{Kind: PlaceEnemy, Enemy: content.MortarBug, Affixes: aura, Pos: geom.V(shockwaveRadius+100, 0)})
	near := r.dummy(100, 0)
	r.play(20, Command{Heading: 90})
	r.Bullets = []Bullet{{Pos: geom.V(0, 200), Left: 100}}
	r.suffer(lethal)
	r.play(1+WreckedTicks, Command{Heading: 90})
	r.want(r.Ship.Hull == 90 && r.Ship.Shield == 60 && r.Ship.Facing == math.Pi/2, "revived as %+v", r.Ship)
	r.want(r.Enemy(near) == nil && len(r.Bullets) == 0, "the shockwave left a threat")
	r.want(len(r.Enemies) == 1 && len(r.Hazards) == 1, "an elite beyond the shockwave should keep its aura")
	r.clearThreats()
	r.lasts("the ward", r.playUntil(Command{}, func() bool { return !r.Invulnerable() }), 3*tick.Rate)

	r.suffer(lethal)
	r.want(r.await(RunLost).By.ID() == "orb" && r.Outcome == Lost, "outcome %v", r.Outcome)
	hash := r.Hash()
	r.play(5, burn)
	r.want(r.Hash() == hash && len(r.Events()) == 0, "the run went on after its end")
}

func TestAFlurryOfHitsTakesNoMoreThanOne(t *testing.T) {
	r := bare(t, Setup{})
	r.Ship.Shield = 0
	for range 6 {
		r.suffer(30)
		r.wait(flurryTicks / 6)
	}
	r.near("hull after a burst", r.Ship.Hull, 0.6*180)
	r.suffer(10)
	r.near("hull after a later hit", r.Ship.Hull, 0.6*180-10*armoured)
}
