package sense

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/game/view"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a seed on the command line overrides it
	m.Run()
}

func start(t testing.TB, setup game.Setup) *game.Run {
	t.Helper()
	run, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func unarmed(t testing.TB, placements ...game.Placement) *game.Run {
	return start(t, game.Setup{Empty: true, Weapons: []game.StartWeapon{}, Placements: placements})
}

func enemy(id content.EnemyID, x, y float64) game.Placement {
	return game.Placement{Kind: game.PlaceEnemy, Enemy: id, Pos: geom.V(x, y)}
}

func read(run *game.Run) *Sense {
	var v view.View
	var s Sense
	v.Look(run)
	s.Read(&v)
	return &s
}

func TestDirectionOfIsWithinHalfAPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		degrees := rapid.Float64Range(0, 360).Draw(t, "degrees")
		d := DirectionOf(geom.Polar(degrees*geom.Degree, rapid.Float64Range(1, 1000).Draw(t, "length")))
		if off := math.Abs(math.Remainder(d.Heading()-degrees, 360)); off > 22.501 {
			t.Fatalf("%v degrees is %v", degrees, d)
		}
		if DirectionOf(d.Unit()) != d || d.Turned(-3).Turned(11) != d {
			t.Fatalf("%v does not come back", d)
		}
	})
}

func TestKeepsTheNearestInEachDirection(t *testing.T) {
	s := read(unarmed(t, enemy(content.Orb, 400, 0), enemy(content.Brute, 300, 20), enemy(content.Orb, 0, -200), enemy(content.Orb, 0, 900)))
	if len(s.Threats) != 2 || s.Danger {
		t.Fatalf("%+v", s.Threats)
	}
	near, far := s.Threats[0], s.Threats[1]
	if near.Direction != North || far.Direction != East || far.By.Enemy != content.Brute || far.Count != 2 || near.Nearness() <= far.Nearness() {
		t.Errorf("%+v", s.Threats)
	}
	if s.Open < South || s.Open > West {
		t.Errorf("with enemies north and east, %v is open", s.Open)
	}
}

func TestForetellsAChargeAndTheWayOut(t *testing.T) {
	for _, heeds := range []bool{false, true} {
		run := unarmed(t, enemy(content.Charger, 200, 0))
		for len(run.Hazards) == 0 {
			run.Step(game.Command{})
		}
		s := read(run)
		threat := s.Threats[0]
		if !s.Danger || threat.Kind != Attack || threat.Direction != East || threat.Impact != tick.Of(3.2)-1 {
			t.Fatalf("%+v", threat)
		}
		for ticks := range threat.Impact + tick.Rate {
			run.Step(game.Command{Heading: s.Safe.Heading(), Thrust: heeds && ticks < tick.Rate})
		}
		if hit := run.Ship.Shield < run.Ship.Stats[content.MaxShield]; hit == heeds {
			t.Errorf("heeding %v: %v, hit: %v", s.Safe, heeds, hit)
		}
	}
}

func TestSidestepLeadsNeitherAtAChargerNorDownItsLane(t *testing.T) {
	for d := range Directions {
		run := unarmed(t, enemy(content.Charger, 200, 0))
		for len(run.Hazards) == 0 {
			run.Step(game.Command{})
		}
		run.Ship.Vel = d.Unit().Scale(10)
		s := read(run)
		if way, good := s.Sidestep(&s.Threats[0]); !good || way == East || way == West {
			t.Errorf("drifting %v: %v, good %v", d, way, good)
		}
	}
}

func TestBestPickup(t *testing.T) {
	orb := game.Placement{Kind: game.PlaceXP, Pos: geom.V(200, 0), Amount: 1}
	if p := read(unarmed(t, orb)).Pickup; !p.Found || p.Kind != view.Orb || p.Direction != East {
		t.Errorf("an orb alone: %+v", p)
	}
	chest := game.Placement{Kind: game.PlaceChest, Pos: geom.V(0, 700)}
	if p := read(unarmed(t, orb, chest)).Pickup; p.Kind != view.Chest || p.Direction != South || !p.Offscreen {
		t.Errorf("with a chest off screen: %+v", p)
	}
	if p := read(unarmed(t)).Pickup; p.Found {
		t.Errorf("in empty space: %+v", p)
	}
}

func TestArenaWalls(t *testing.T) {
	run := unarmed(t)
	run.Stage.Arena, run.Ship.Pos = true, geom.V(game.ArenaHalf-run.Ship.Radius()-100, 0)
	run.Stage.Pillars = []game.Pillar{{Pos: run.Ship.Pos.Add(geom.V(-200, 0))}}
	walls := read(run).Walls
	for d, want := range map[Direction]float64{East: 100, NorthEast: 100 * math.Sqrt2, North: WallRange, West: 200 - 30 - 12} {
		if math.Abs(walls[d]-want) > 1 {
			t.Errorf("%v: %v, want %v", d, walls[d], want)
		}
	}
}

func TestWallsAgreeWithTheTerrain(t *testing.T) {
	run, met := start(t, game.Setup{Seed: 3, Planet: content.Planets.All()[1]}), 0
	hits := func(pos geom.Vec, radius float64) bool {
		_, _, hit := run.Stage.Terrain.Hit(pos, radius)
		return hit
	}
	for spot := range 200 {
		if run.Ship.Pos = geom.Spoke(spot, 200, 4000); hits(run.Ship.Pos, run.Ship.Radius()) {
			continue
		}
		for d, room := range read(run).Walls {
			way := Direction(d).Unit()
			for flown := 0.0; flown < room; flown += 4 {
				if hits(run.Ship.Pos.Along(way, flown), run.Ship.Radius()-2) {
					t.Fatalf("from %v, %v is shut at %v, not %v", run.Ship.Pos, Direction(d), flown, room)
				}
			}
			if room < WallRange {
				if met++; !hits(run.Ship.Pos.Along(way, room), run.Ship.Radius()+leastStride) {
					t.Fatalf("from %v, nothing lies %v at %v", run.Ship.Pos, Direction(d), room)
				}
			}
		}
	}
	if met < 100 {
		t.Errorf("only %d walls", met)
	}
}

func busy(t testing.TB, enemies int) *game.Run {
	run := start(t, game.Setup{Seed: 1, Stage: 4, Invulnerable: true, Placements: []game.Placement{
		{Kind: game.PlaceEnemy, Enemy: content.Shooter, Count: enemies / 10, Radius: 400},
		{Kind: game.PlaceEnemy, Count: enemies, Radius: 500},
	}})
	for idle := bot.New(bot.Idle, 1); run.Time < 2*tick.Rate || run.Frozen(); {
		run.Step(idle.Command(run))
	}
	return run
}

func TestAllocatesNothing(t *testing.T) {
	run := busy(t, 300)
	var v view.View
	var s Sense
	if allocations := testing.AllocsPerRun(10, func() { v.Look(run); s.Read(&v) }); allocations > 0 || len(s.Threats) < 16 {
		t.Errorf("%v allocations, %d threats", allocations, len(s.Threats))
	}
}

func BenchmarkRead(b *testing.B) {
	for name, enemies := range map[string]int{"60": 60, "600": 600, "6000": 6000} {
		b.Run(name, func(b *testing.B) {
			run := busy(b, enemies)
			var v view.View
			var s Sense
			for b.Loop() {
				v.Look(run)
				s.Read(&v)
			}
		})
	}
}
