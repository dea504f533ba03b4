package bot

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const hour = 3600 * tick.Rate

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

// play lets a bot fly for some ticks or to the run's end, and shows each command to watch, if there is one.
func play(t testing.TB, id ID, setup game.Setup, ticks tick.Count, watch func(*game.Run, game.Command)) *game.Run {
	t.Helper()
	run, err := game.New(setup)
	if err != nil {
		t.Error(err)
		return &game.Run{}
	}
	for bot := New(id, setup.Seed); run.Outcome == game.Playing && run.Tick < ticks; {
		command := bot.Command(run)
		if watch != nil {
			watch(run, command)
		}
		run.Step(command)
	}
	return run
}

func TestIdleNeverMovesTakesFirstCardsAndLoses(t *testing.T) {
	picks := 0
	run := play(t, Idle, game.Setup{Seed: 1}, hour, func(_ *game.Run, c game.Command) {
		if c.Thrust || c.Card != 0 {
			t.Fatalf("idle sent %+v", c)
		}
		if c.Choice == game.Pick {
			picks++
		}
	})
	if run.Outcome != game.Lost || picks == 0 {
		t.Errorf("outcome %v after %d picks", run.Outcome, picks)
	}
}

func TestCasualKeepsToTheLatchKeys(t *testing.T) {
	play(t, Casual, game.Setup{Seed: 1}, 120*tick.Rate, func(run *game.Run, c game.Command) {
		if math.Mod(c.Heading, 45) != 0 || run.Ship.Stalled {
			t.Fatalf("tick %d: heading %v, stalled %v", run.Tick, c.Heading, run.Ship.Stalled)
		}
	})
}

func TestCasualTakes300msToReact(t *testing.T) {
	for appears := tick.Count(60); appears < 80; appears++ {
		setup := game.Setup{Empty: true, Placements: []game.Placement{{Kind: game.PlaceChest, Tick: appears, Pos: geom.V(300, 0)}}}
		moved := tick.Count(0)
		play(t, Casual, setup, appears+tick.Rate, func(run *game.Run, c game.Command) {
			if c.Thrust && moved == 0 {
				moved = run.Tick
			}
		})
		if moved-appears < tick.Of(0.3) {
			t.Errorf("a chest appeared at tick %d, and it moved at %d", appears, moved)
		}
	}
}

func TestBotsDoNotSeeOffScreen(t *testing.T) {
	commands := func(placements ...game.Placement) (sent []game.Command) {
		play(t, Skilled, game.Setup{Empty: true, Placements: placements}, tick.Rate, func(_ *game.Run, c game.Command) { sent = append(sent, c) })
		return sent
	}
	xpAt := func(y float64) game.Placement {
		return game.Placement{Kind: game.PlaceXP, Pos: geom.V(0, y), Amount: 40}
	}
	if !slices.Equal(commands(), commands(xpAt(game.ViewHeight/2+10))) {
		t.Error("it answered an orb beyond the view")
	}
	if slices.Equal(commands(), commands(xpAt(game.ViewHeight/2-10))) {
		t.Error("it ignored an orb in view")
	}
}

func TestSkilledFetchesAChestAndDodgesChargers(t *testing.T) {
	setup := game.Setup{Empty: true, Weapons: []game.StartWeapon{}, Placements: []game.Placement{
		{Kind: game.PlaceEnemy, Enemy: content.Charger, Pos: geom.V(200, 0)},
		{Kind: game.PlaceChest, Tick: 6 * tick.Rate, Pos: geom.V(-400, 200)},
	}}
	run := play(t, Skilled, setup, 20*tick.Rate, func(run *game.Run, _ game.Command) {
		if run.Ship.Shield < run.Ship.Stats[content.MaxShield] {
			t.Fatalf("hit at tick %d", run.Tick)
		}
	})
	if len(run.Build.Weapons) != 1 {
		t.Errorf("it holds %d weapons", len(run.Build.Weapons))
	}
}

func TestSkilledWinsAWholeRun(t *testing.T) {
	// It is meant to lose some, so it gets a few tries.
	for seed := range uint64(5) {
		if run := play(t, Skilled, game.Setup{Seed: seed + 1}, hour, nil); run.Outcome == game.Won {
			if run.Stage.Number != 5 || len(run.Tally.Bosses) != 2 {
				t.Errorf("won at stage %d after %d bosses", run.Stage.Number, len(run.Tally.Bosses))
			}
			return
		}
	}
	t.Error("no win on seeds 1 to 5")
}
