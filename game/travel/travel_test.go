package travel

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/sense"
	"sstui/game/tick"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a seed on the command line overrides it
	m.Run()
}

type trip struct {
	*game.Run
	pilot Pilot
}

func place(placements ...game.Placement) *trip {
	run, err := game.New(game.Setup{Empty: true, Weapons: []game.StartWeapon{}, Placements: placements})
	if err != nil {
		panic(err)
	}
	return &trip{Run: run}
}

// obey flies an order, and returns the alerts that ended it.
func (t *trip) obey(order Order) (alerts []Alert) {
	for t.pilot.Begin(t.Run, order); t.pilot.Flying() && !t.Frozen(); {
		command := t.pilot.Command(t.Run)
		t.Step(command)
		alerts = t.pilot.Observe(t.Run, command)
	}
	return alerts
}

func expect(t *testing.T, alerts []Alert, want Reason) Alert {
	t.Helper()
	if len(alerts) == 0 || alerts[0].Reason != want {
		t.Fatalf("alerts %+v, want reason %v", alerts, want)
	}
	return alerts[0]
}

func TestAMoveLastsItsTime(t *testing.T) {
	trip := place()
	expect(t, trip.obey(Order{Verb: Move, Direction: sense.West, Ticks: 90}), TimeUp)
	if trip.Time != 90 || sense.DirectionOf(trip.Ship.Pos) != sense.West {
		t.Errorf("at %v after %d ticks", trip.Ship.Pos, trip.Time)
	}
}

func TestAnOrderWithNothingToDoIsRefused(t *testing.T) {
	for _, verb := range []Verb{Chest, Star, Ring, Cool} {
		if trip := place(); trip.pilot.Begin(trip.Run, Order{Verb: verb}) {
			t.Errorf("verb %v began", verb)
		}
	}
}

func TestStopsForAChestAndFetchesItFromOffScreen(t *testing.T) {
	trip := place(game.Placement{Kind: game.PlaceChest, Tick: 100, Pos: geom.V(0, 700)})
	alert := expect(t, trip.obey(Order{Verb: Wait, Ticks: Longest}), Sighted)
	if trip.Time > 101 || alert.Pickup.Direction != sense.South {
		t.Errorf("%+v at tick %d", alert, trip.Time)
	}
	if trip.obey(Order{Verb: Chest}); !trip.Prizes[0].Touched {
		t.Errorf("stopped at %v", trip.Ship.Pos)
	}
}

func TestCatchesAStar(t *testing.T) {
	trip := place(game.Placement{Kind: game.PlaceStar, Pos: geom.V(800, 100)})
	trip.obey(Order{Verb: Move, Direction: sense.North, Ticks: 2 * tick.Rate})
	if trip.obey(Order{Verb: Star}); !trip.Frozen() {
		t.Errorf("stopped at %v", trip.Ship.Pos)
	}
}

func TestStaysInTheRingThatWasNamed(t *testing.T) {
	const levelUp, magnet content.RingID = 0, 1
	trip := place(game.Placement{Kind: game.PlaceEvent, Ring: magnet, Pos: geom.V(-300, 0)}, game.Placement{Kind: game.PlaceEvent, Ring: levelUp, Pos: geom.V(450, 0)})
	trip.obey(Order{Verb: Ring, Ring: levelUp, OfKind: true})
	if trip.Pilot.Level != 1 || trip.Time > game.RingTicks+5*tick.Rate {
		t.Errorf("level %d after %d ticks", trip.Pilot.Level, trip.Time)
	}
}

func TestCallsAChargeInTimeAndLeavesTheDodgeToThePlayer(t *testing.T) {
	for _, answer := range []Verb{Move, Evade, Wait} {
		trip := place(game.Placement{Kind: game.PlaceEnemy, Enemy: content.Charger, Pos: geom.V(200, 0)})
		alert := expect(t, trip.obey(Order{Verb: Wait, Ticks: Longest}), Attacked)
		if alert.Threat.By.Enemy != content.Charger || alert.Threat.Direction != sense.East {
			t.Fatalf("%+v", alert)
		}
		trip.obey(Order{Verb: answer, Direction: alert.Safe})
		if alerts := trip.obey(Order{Verb: Wait}); slices.ContainsFunc(alerts, func(a Alert) bool { return a.Reason == Attacked }) {
			t.Errorf("verb %v: it was called twice", answer)
		}
		if hit := trip.Ship.Unhurt < trip.Time; hit != (answer == Wait) {
			t.Errorf("verb %v: hit %v", answer, hit)
		}
	}
}

func TestHeatIsThePlayers(t *testing.T) {
	trip, north := place(), Order{Verb: Move, Ticks: Longest}
	expect(t, trip.obey(north), Hot)
	expect(t, trip.obey(north), Hot)
	expect(t, trip.obey(Order{Verb: Cool}), Done)
	if trip.Ship.Heat > coolHeat || trip.Tally.HullLost > 0 {
		t.Fatalf("heat %v, hull lost %v", trip.Ship.Heat, trip.Tally.HullLost)
	}
	trip.obey(north)
	trip.obey(north)
	expect(t, trip.obey(north), BurnedOut)
	expect(t, trip.obey(Order{Verb: Wait}), Restarted)
}

func TestEveryOrderEnds(t *testing.T) {
	const stall = 12 * tick.Rate
	run, err := game.New(game.Setup{Seed: 1, Invulnerable: true})
	if err != nil {
		t.Fatal(err)
	}
	trip := trip{Run: run}
	rapid.Check(t, func(t *rapid.T) {
		for trip.Frozen() {
			trip.Step(game.Command{Choice: game.Pick})
		}
		order := Order{
			Verb: Verb(rapid.IntRange(0, int(Ring)).Draw(t, "verb")), Direction: sense.Direction(rapid.IntRange(0, 7).Draw(t, "direction")),
			Ticks: tick.Count(rapid.IntRange(1, 120).Draw(t, "ticks")),
		}
		before := trip.Time
		if trip.obey(order); trip.Time-before > order.Ticks+stall {
			t.Fatalf("%+v took %d ticks", order, trip.Time-before)
		}
	})
}
