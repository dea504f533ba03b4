package dodge

import (
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// fly plays a bot's commands through the assist, and returns the run, how many of them were changed, and the hits taken.
func fly(t testing.TB, id bot.ID, setup game.Setup, dodge bool, ticks tick.Count) (run *game.Run, swerves tick.Count, hits int) {
	t.Helper()
	run, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	var assist Assist
	for player := bot.New(id, setup.Seed); run.Outcome == game.Playing && run.Time < ticks; {
		wanted := player.Command(run)
		wanted.Assists.Dodge = dodge
		flown := assist.Filter(run, wanted)
		if flown != wanted {
			swerves++
		}
		run.Step(flown)
		for _, e := range run.Events() {
			if e.Type == game.ShieldHit || e.Type == game.HullHit {
				hits++
			}
		}
	}
	return run, swerves, hits
}

func facing(id content.EnemyID) game.Setup {
	return game.Setup{Empty: true, Weapons: []game.StartWeapon{}, Placements: []game.Placement{{Kind: game.PlaceEnemy, Enemy: id, Pos: geom.V(110, 30)}}}
}

func TestSwervesFromEachKindOfAttack(t *testing.T) {
	for _, id := range []content.EnemyID{content.Orb, content.Charger, content.Spitter, content.MortarBug, content.Suppressor, content.Sniper} {
		for _, dodge := range []bool{false, true} {
			if _, _, hits := fly(t, bot.Idle, facing(id), dodge, 8*tick.Rate); (hits > 0) == dodge {
				t.Errorf("%v, dodging %v: %d hits", id, dodge, hits)
			}
		}
	}
}

func TestLeavesTheHelmAloneUntilAHitIsNear(t *testing.T) {
	// A charger warns for 3.2 s.
	if _, swerves, _ := fly(t, bot.Idle, facing(content.Charger), true, 2*tick.Rate); swerves > 0 {
		t.Errorf("%d swerves", swerves)
	}
	if _, swerves, _ := fly(t, bot.Casual, game.Setup{Seed: 1}, false, 40*tick.Rate); swerves > 0 {
		t.Errorf("%d swerves with the assist off", swerves)
	}
}

func TestNeverBurnsOut(t *testing.T) {
	run, _, _ := fly(t, bot.Idle, facing(content.Charger), false, 3*tick.Rate)
	run.Ship.Heat = 99.99
	var assist Assist
	if assist.Filter(run, game.Command{Assists: game.Assists{Dodge: true}}).Thrust {
		t.Error("it lit an engine about to burn out")
	}
}

func BenchmarkFilter(b *testing.B) {
	run, _, _ := fly(b, bot.Idle, game.Setup{Seed: 1, Placements: []game.Placement{{Kind: game.PlaceEnemy, Count: 600, Radius: 500}}}, false, 20*lookTicks)
	run.Rewards = game.Rewards{}
	var assist Assist
	for b.Loop() {
		assist.Filter(run, game.Command{Assists: game.Assists{Dodge: true}})
	}
}
