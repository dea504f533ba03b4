package sonar

import (
	"slices"
	"testing"

	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/sense"
)

func start(t *testing.T, placements ...game.Placement) *game.Run {
	run, err := game.New(game.Setup{Empty: true, Weapons: []game.StartWeapon{}, Placements: placements})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func orb(x, y float64) game.Placement {
	return game.Placement{Kind: game.PlaceEnemy, Pos: geom.V(x, y)}
}

func blips(run *game.Run, cue sfx.Cue) []sfx.Blip {
	mix := sfx.DefaultMix()
	scan := new(Scanner).Scan(run, &mix)
	return slices.DeleteFunc(scan.Blips[:scan.Count], func(b sfx.Blip) bool { return b.Cue != cue })
}

func TestOnlyTheNearestEnemiesSoundAndOneInEachDirection(t *testing.T) {
	got := blips(start(t, orb(80, 0), orb(120, 10), orb(0, -200), orb(-250, 0), orb(0, 500)), sfx.SonarEnemy)
	if len(got) != 2 || got[0].Direction != sense.East || got[1].Direction != sense.North || got[0].Nearness <= got[1].Nearness {
		t.Errorf("got %v", got)
	}
}

func TestAnAttackRattlesAndTheWhistleLeadsOutOfIt(t *testing.T) {
	run := start(t, game.Placement{Kind: game.PlaceEnemy, Enemy: content.Charger, Pos: geom.V(200, 0)})
	for len(run.Hazards) == 0 {
		run.Step(game.Command{})
	}
	attack, safe := blips(run, sfx.SonarAttack), blips(run, sfx.SonarSafe)
	if len(attack) != 1 || attack[0].Direction != sense.East || len(safe) != 1 || safe[0].Direction.Unit().Y == 0 {
		t.Errorf("the attack is %v, and the safe way %v", attack, safe)
	}
}

func TestFarThingsAndWalls(t *testing.T) {
	run := start(t, game.Placement{Kind: game.PlaceChest, Pos: geom.V(0, 700)}, game.Placement{Kind: game.PlaceBoss, Pos: geom.V(-1100, 0)})
	run.Stage.Arena, run.Ship.Pos.X = true, game.ArenaHalf-100
	run.Prizes[0].Pos.X = run.Ship.Pos.X
	for cue, want := range map[sfx.Cue]sense.Direction{sfx.SonarPickup: sense.South, sfx.SonarBoss: sense.West, sfx.SonarWall: sense.East} {
		if got := blips(run, cue); len(got) != 1 || got[0].Direction != want {
			t.Errorf("%v is %v, want it to the %v", cue, got, want)
		}
	}
	if run.Ship.Vel = geom.V(-50, 0); len(blips(run, sfx.SonarWall))+len(blips(run, sfx.SonarSafe)) > 0 {
		t.Error("a wall that is being left knocks, or the whistle sounds with no danger")
	}
}

func TestACueAtNoVolumeTakesNoTurn(t *testing.T) {
	mix := sfx.DefaultMix()
	mix.Volumes[sfx.ThreatVolume] = 0
	if scan := new(Scanner).Scan(start(t, orb(80, 0)), &mix); scan.Count != 1 || scan.Blips[0].Cue != sfx.SonarSafe {
		t.Errorf("got %v", scan)
	}
}
