package game

import (
	"fmt"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/terrain"
	"sstui/game/tick"
)

// swarm returns one tick of a ship with four weapons at level 20, circling among asteroids and a crowd that is
// kept at its size: each enemy killed is replaced out of sight.
func swarm(t testing.TB, enemies int) (step func()) {
	setup := armed(20, content.Rifle, content.Lightning, content.Mortar, content.Flame)
	setup.Invulnerable = true
	r := bare(t, setup).Run
	r.Stage.Terrain = terrain.Field{Style: terrain.Asteroids}
	kinds := []content.EnemyID{content.Orb, content.Orb, content.Orb, content.Charger, content.Shooter, content.MortarBug}
	step = func() {
		for len(r.Enemies) < enemies {
			e := r.addEnemy(kinds[r.Random.Below(len(kinds))], content.Common, r.offScreen(geom.Polar(r.Random.Angle(), 1), 0))
			e.HP, e.MaxHP = 20_000, 20_000 // so that the crowd reaches the ship
		}
		r.Pilot.LevelStart = 1 << 50 // no cards interrupt
		r.Ship.Heat = 0
		r.Step(Command{Heading: float64(r.Tick) / 2, Thrust: true})
	}
	for range 20 * tick.Rate {
		step()
	}
	return step
}

func TestATickAllocatesNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(300, swarm(t, 600)); allocations > 0 {
		t.Errorf("%v allocations in a tick", allocations)
	}
}

// BenchmarkTick's target is 100 times real time with 600 enemies.
func BenchmarkTick(b *testing.B) {
	for _, enemies := range []int{600, 6000} {
		b.Run(fmt.Sprint(enemies, "-enemies"), func(b *testing.B) {
			step := swarm(b, enemies)
			b.ReportAllocs()
			for b.Loop() {
				step()
			}
			b.ReportMetric(float64(b.N)*tick.Seconds/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
