package game

import (
	"encoding/json"
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/names"
	"sstui/game/rng"
	"sstui/game/tick"
)

func oneOf[K ~uint8](t *rapid.T, ids names.List[K]) K {
	return rapid.SampledFrom(ids.All()).Draw(t, "id")
}

func someOf[K ~uint8](t *rapid.T, ids names.List[K], most int) []K {
	return rapid.Permutation(ids.All()).Draw(t, "ids")[:rapid.IntRange(0, most).Draw(t, "how many")]
}

func anySetup(t *rapid.T) Setup {
	upTo := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
	setup := Setup{
		Seed: rapid.Uint64().Draw(t, "seed"), Ship: oneOf(t, content.Ships), Planet: oneOf(t, content.Planets), Stars: upTo(5),
		Challenge: upTo(1) == 1, Stage: upTo(5), Empty: upTo(1) == 1, Invulnerable: upTo(1) == 1, Heat: float64(upTo(100)),
	}
	for _, id := range someOf(t, content.Weapons, 4) {
		setup.Weapons = append(setup.Weapons, StartWeapon{id, min(20, 1+upTo(30))})
	}
	for _, id := range someOf(t, content.Artifacts, 15) {
		setup.Artifacts = append(setup.Artifacts, StartArtifact{id, oneOf(t, content.Rarities)})
	}
	for range upTo(8) {
		p := Placement{
			Kind: oneOf(t, PlaceKinds), Tick: tick.Count(upTo(400)), Pos: geom.V(float64(upTo(300)), 0), Radius: float64(upTo(300)), Amount: upTo(500),
			Enemy: oneOf(t, content.Enemies), Rarity: oneOf(t, content.Rarities), Affixes: content.AffixSet(upTo(255)),
			Boss: oneOf(t, content.Bosses), Prop: oneOf(t, content.Props), Ring: oneOf(t, content.Rings),
		}
		p.Count = map[PlaceKind]int{PlaceEnemy: upTo(40), PlaceXP: upTo(40), PlaceChest: upTo(3), PlaceProp: upTo(3)}[p.Kind]
		setup.Placements = append(setup.Placements, p)
	}
	return setup
}

// anyCommand returns the next command of a player who mashes keys.
func anyCommand(random *rng.Stream, last Command) Command {
	if random.Chance(0.05) {
		headings := []float64{random.Around(720), random.Around(180), 0, math.NaN(), math.Inf(1), 1e300}
		last = Command{Heading: headings[random.Below(len(headings))], Thrust: random.Chance(0.7), Manual: Slots(random.Below(16) * random.Below(2))}
	}
	last.Choice, last.Card, last.Fire = Choice(random.Below(int(Abandon))), random.Below(5)-1, Slots(random.Below(256))
	return last
}

// restore stores a run's state as JSON and reads it back.
func restore(t *rapid.T, r *Run) *Run {
	stored, err := json.Marshal(&r.State)
	var state State
	if err == nil {
		err = json.Unmarshal(stored, &state)
	}
	if err != nil {
		t.Fatal(err)
	}
	restored, err := Resume(state)
	if err != nil {
		t.Fatal(err)
	}
	return restored
}

func checkInvariants(t *rapid.T, r *Run) {
	ship, build := &r.Ship, &r.Build
	for what, holds := range map[string]bool{
		"hull":     ship.Hull >= 0 && ship.Hull <= ship.Stats[content.MaxHull],
		"shield":   ship.Shield >= 0 && ship.Shield <= ship.Stats[content.MaxShield],
		"heat":     ship.Heat >= 0 && ship.Heat <= MaxHeat,
		"position": ship.Pos.Len() < 1e6,
		"slots":    len(build.Weapons) <= build.Slots,
		"weapons":  find(build.Weapons, func(w *Weapon) bool { return w.Level < 1 || w.Level > 20 || build.Weapon(w.ID) != w }) == nil,
		"ranks":    find(build.Modifiers, func(m *Modifier) bool { return m.Rank > 20 }) == nil,
		"charges":  min(r.Pilot.Rerolls, r.Pilot.Banishes, r.Pilot.Revives) >= 0,
		"enemies":  find(r.Enemies, func(e *Enemy) bool { return !(e.HP > 0 && e.HP <= e.MaxHP && e.Pos.Len() < 1e6) }) == nil,
		"chests":   r.Stage.Supply.Chests <= 2,
	} {
		if !holds {
			t.Fatalf("tick %d: bad %s", r.Tick, what)
		}
	}
}

func TestAnyRunStaysSoundAndRepeats(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1")
	}
	rapid.Check(t, func(t *rapid.T) {
		setup, random := anySetup(t), rng.New(rapid.Uint64().Draw(t, "player"), 0)
		lateBy := tick.Count(rapid.IntRange(0, 239).Draw(t, "seconds into the stage") * tick.Rate)
		var twins [2]*Run
		for i := range twins {
			run, err := New(setup)
			if err != nil {
				t.Fatal(err)
			}
			run.Stage.Time, twins[i] = StageTicks-tick.Rate-lateBy, run
		}
		r, command, frozenFor := twins[0], Command{}, 0
		for i := range 900 {
			if i == 450 {
				if twins[1] = restore(t, twins[1]); twins[1].Hash() != r.Hash() {
					t.Fatal("the twin differs, or changed in storage")
				}
			}
			command = anyCommand(&random, command)
			xp, lying := r.Pilot.XP, r.Orbs.Total()
			r.Step(command)
			twins[1].Step(command)
			checkInvariants(t, r)

			// Orbs pay at least their worth, so XP in hand and on the ground never falls.
			if r.Outcome != Lost && (r.Pilot.XP < xp || r.Pilot.XP+r.Orbs.Total() < xp+lying) {
				t.Fatalf("tick %d: XP was lost", r.Tick)
			}
			answered := slices.ContainsFunc(r.Events(), func(e Event) bool { return e.Type == CardPicked || e.Type == AutoUpgraded })
			if frozenFor++; !r.Frozen() || answered {
				frozenFor = 0
			} else if frozenFor > 300 {
				t.Fatalf("tick %d: frozen for good, with %+v", r.Tick, r.Rewards)
			}
		}
		if r.Hash() != twins[1].Hash() { // Hash also fails on any NaN
			t.Fatal("the restored twin went another way")
		}
	})
}
