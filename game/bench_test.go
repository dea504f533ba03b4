package game

import (
	"fmt"
	"math"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/terrain"
	"sstui/game/tick"
)

func armedAmongAsteroids(t testing.TB) *Run {
	setup := armed(20, content.Rifle, content.Lightning, content.Mortar, content.Flame)
	setup.Invulnerable = true
	r := bare(t, setup).Run
	r.Stage.Terrain = terrain.Field{Style: terrain.Asteroids}
	return r
}

func (r *Run) addSwarmer(pos geom.Vec) *Enemy {
	kinds := [...]content.EnemyID{content.Orb, content.Orb, content.Orb, content.Charger, content.Shooter, content.MortarBug}
	e := r.addEnemy(kinds[r.Random.Below(len(kinds))], content.Common, pos)
	e.HP, e.MaxHP = 20_000, 20_000 // so that the crowd reaches the ship
	return e
}

func (r *Run) circle() {
	r.Pilot.LevelStart = 1 << 50 // no cards interrupt
	r.Ship.Heat = 0
	r.Step(Command{Heading: float64(r.Tick) / 2, Thrust: true})
}

// swarm returns one tick of a ship with four weapons at level 20, circling among asteroids and a crowd that is
// kept at its size: each enemy killed is replaced out of sight.
func swarm(t testing.TB, enemies int) (step func()) {
	r := armedAmongAsteroids(t)
	step = func() {
		for len(r.Enemies) < enemies {
			r.addSwarmer(r.offScreen(geom.Polar(r.Random.Angle(), 1), 0))
		}
		r.circle()
	}
	for range 20 * tick.Rate {
		step()
	}
	return step
}

func TestATickAllocatesNothing(t *testing.T) {
	step := swarm(t, 600)
	allocations := testing.AllocsPerRun(1, func() {
		for range 10 * tick.Rate {
			step()
		}
	})
	// A list still grows when it is longer than it has ever been.
	if allocations > 5 {
		t.Errorf("%v allocations in 600 ticks", allocations)
	}
}

// field returns a run with the same weapons and terrain, whose enemies lie as densely as 600 do within 750 units.
func field(t testing.TB, enemies int) *Run {
	r := armedAmongAsteroids(t)
	for range enemies {
		r.addSwarmer(r.Random.InDisc(750 * math.Sqrt(float64(enemies)/600))).Stays = true
	}
	for range tick.Rate {
		r.circle()
	}
	return r
}

// BenchmarkTick's targets are 100 times real time with 600 enemies, and at most 13 times the cost with 6,000 at the
// same density. Enemies close in, so a field is played for only a few seconds at a time. A pile is the worst case:
// all of them in the space that 600 take.
func BenchmarkTick(b *testing.B) {
	report := func(b *testing.B) { b.ReportMetric(float64(b.N)*tick.Seconds/b.Elapsed().Seconds(), "x-real-time") }
	for _, enemies := range []int{600, 6000} {
		b.Run(fmt.Sprint("field-of-", enemies), func(b *testing.B) {
			r := field(b, enemies)
			start := r.Clone()
			b.ReportAllocs()
			for b.Loop() {
				if r.circle(); r.Tick == start.Tick+5*tick.Rate {
					b.StopTimer()
					r.Become(&Run{State: start.Clone()})
					r.circle() // which makes room in its lists
					b.StartTimer()
				}
			}
			report(b)
		})
		b.Run(fmt.Sprint("pile-of-", enemies), func(b *testing.B) {
			step := swarm(b, enemies)
			b.ReportAllocs()
			for b.Loop() {
				step()
			}
			report(b)
		})
	}
}
