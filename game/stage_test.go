package game

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// finishStage hurries to the end of the stage, taking the first of any cards.
func (r *rig) finishStage() {
	number := r.Stage.Number
	r.playUntil(Command{Choice: Pick}, func() bool {
		if r.Timed() && r.Stage.Phase == Underway {
			r.Stage.Time = max(r.Stage.Time, StageTicks-1)
		}
		for i := range r.Enemies {
			r.Enemies[i].HP = 0
		}
		return r.Stage.Number > number || r.Outcome != Playing
	})
}

func TestARunsStages(t *testing.T) {
	for challenge, want := range map[bool]string{false: "nnmhb", true: "nnmnnmhhmb"} {
		r, got := begin(t, Setup{Challenge: challenge, Invulnerable: true}), ""
		for r.Outcome == Playing {
			got += string("nhmb"[r.Stage.Kind])
			boss := r.Stage.Kind.HasBoss()
			r.want(r.Stage.Arena == boss && (len(r.Fights) == 1) == boss && r.Timed() != boss && r.Ship.Pos == geom.Vec{}, "stage %s is laid out wrongly", got)
			r.finishStage()
		}
		picks := slices.DeleteFunc(r.seen(CardPicked), func(e Event) bool { return e.Family != StageCards })
		r.want(got == want && r.Outcome == Won && len(picks) == len(want)-1, "stages %s, %v after %d artifact picks; want %s", got, r.Outcome, len(picks), want)
	}
}

func TestATimedStageLasts240SecondsAfterTheFadeIn(t *testing.T) {
	r := begin(t, Setup{Invulnerable: true, Weapons: []StartWeapon{}})
	r.playUntil(Command{Choice: Pick}, func() bool {
		r.clearThreats()
		return r.Stage.Phase == Leaving
	})
	r.near("world time", r.Time.Seconds(), 240.8)
	r.Spawner.Difficulty = 8
	r.playUntil(Command{Choice: Pick}, func() bool { return !r.Rewards.busy() })
	r.want(r.Invulnerable() && len(r.seen(StageCleared)) == 1, "the stage was not cleared")
	r.lasts("the fade", r.playUntil(Command{}, func() bool { return r.Stage.Number == 2 }), 18)
	r.near("difficulty", r.Spawner.Difficulty, 2)
}

func TestALevelFromTheLastOrbsOfAStageSetsArtifactsOff(t *testing.T) {
	r := begin(t, Setup{Starter: idOf(t, content.Artifacts, "autodoc"), Placements: []Placement{xpAt(600, 50)}})
	r.finishStage()
	r.count("level-ups", len(r.seen(LevelUp)), 1)
	r.count("firings", len(r.seen(ArtifactFired)), 1)
}

func TestEnemiesScaleWithStageHullPlanetAndChallenge(t *testing.T) {
	for _, c := range []struct {
		setup Setup
		want  Scale
	}{
		{Setup{Ship: idOf(t, content.Ships, "tank")}, Scale{HP: 0.25, Damage: 0.375, Speed: 1, Count: 0.5}},
		{Setup{Stage: 2}, Scale{HP: 0.3 * 2.25, Damage: 0.45 * 2.15, Speed: 1.14, Count: 0.6 * 1.65}},
		{Setup{Challenge: true}, Scale{HP: 0.45, Damage: 0.675, Speed: 1, Count: 0.9}},
		{Setup{Planet: idOf(t, content.Planets, "the-voidstar")}, Scale{HP: 0.3, Damage: 0.45, Speed: 1, Count: 1.2}},
	} {
		r := bare(t, c.setup, Placement{Kind: PlaceEnemy})
		r.near("a common orb's HP", r.Enemies[0].HP, 51*c.want.HP*r.Toughness())
		r.near("its damage multiplier", r.Enemies[0].Might, 3*c.want.Damage)
		r.near("its speed", r.Enemies[0].Speed, 41*c.want.Speed)
		r.near("the count", r.Stage.Scale.Count, c.want.Count)
	}
}

func TestEveryPlanetSpawnsItsOwnOutOfSight(t *testing.T) {
	for _, planet := range content.Planets.All() {
		r := begin(t, Setup{Planet: planet, Invulnerable: true, Weapons: []StartWeapon{}})
		set, kinds := planet.Spec().Enemies, map[content.EnemyID]bool{}
		r.Stage.Phase = Underway
		for ; r.Stage.Time < StageTicks; r.Stage.Time++ {
			r.Time++
			r.clearThreats()
			r.spawn()
			for _, e := range r.Enemies {
				kinds[e.ID] = true
				if e.Pos.Len() < 449.99 || e.Pos.InBox(geom.Vec{}, HalfSight()) || r.Stage.Time < 60*tick.Rate && (e.ID != set.Basic || e.Elite) {
					t.Fatalf("%v: %v at %v after %v s", planet, e.ID, e.Pos, r.Stage.Time.Seconds())
				}
			}
		}
		r.log = r.events
		r.want(len(kinds) >= 4 && len(r.seen(EliteAppeared)) > 0, "%v: kinds %v and %d elites", planet, kinds, len(r.seen(EliteAppeared)))
		r.within("waves, 8 to 15 s apart from 25 s", float64(len(r.seen(WaveWarned))), 21, 6)
	}
}

func TestTheDirectorPressesTheStrongAndSparesTheHurt(t *testing.T) {
	after := func(hullShare float64) (Director, float64) {
		r := begin(t, Setup{})
		r.Tally.Kills, r.Pilot.Streak.Kills, r.Stage.Time = 3000, hotStreak, openingTicks
		for range 30 {
			r.Time += tick.Rate
			r.Ship.Hull, r.Ship.Unhurt = hullShare*r.Ship.Stats[content.MaxHull], tick.Of(10*hullShare)
			r.direct()
		}
		return r.Spawner.Director, r.quantity()
	}
	strong, many := after(1)
	hurt, few := after(0.1)
	if strong.Mood <= Conductor || strong.Grit <= 1 || hurt.Mood != Guardian || hurt.Grit >= 1 || few >= many {
		t.Errorf("unhurt: %+v and %v times the enemies; hurt: %+v and %v", strong, many, hurt, few)
	}
}

func TestTheLiveEnemyCap(t *testing.T) {
	for kills, want := range map[int]int{0: 120, 2000: 600} {
		r := begin(t, Setup{Stage: 4})
		r.Stage.Phase, r.Tally.Kills, r.Spawner.Owed, r.Stage.Time = Underway, kills, 1000, tick.Rate
		for range 400 {
			r.spawn()
		}
		r.count("enemies", len(r.Enemies), want)
	}
}

func TestTheDailyRunFollowsTheUTCDay(t *testing.T) {
	morning := time.Date(2027, 3, 9, 0, 0, 0, 0, time.UTC)
	hash := func(moment time.Time) string { return begin(t, Daily(moment)).Hash() }
	if hash(morning) != hash(morning.Add(24*time.Hour-1).In(time.FixedZone("", 5*3600))) || hash(morning) == hash(morning.Add(-1)) {
		t.Error("the run should change at UTC midnight, and only then")
	}
	ships, planets := map[content.ShipID]bool{}, map[content.PlanetID]bool{}
	for day := range 365 {
		setup := Daily(morning.AddDate(0, 0, day))
		ships[setup.Ship], planets[setup.Planet] = true, true
	}
	if len(ships) != 26 || len(planets) != 11 {
		t.Errorf("a year has %d ships and %d planets, want all", len(ships), len(planets))
	}
}

func TestABadSetupNamesItsCause(t *testing.T) {
	for cause, setup := range map[string]Setup{
		"stars is 6": {Stars: 6}, "stage is 6": {Stage: 6}, "heat is NaN": {Heat: math.NaN()}, "weapon slots is 5": {WeaponSlots: 5},
		"level of rifle is 21": armed(21, content.Rifle), `weapon "disc" is listed twice`: armed(1, content.Disc, content.Disc),
		"do not fit":               {WeaponSlots: 1, Weapons: armed(1, content.Disc, content.Line).Weapons},
		`"phoenix" is legendary`:   {WeaponPool: []content.WeaponID{content.Phoenix}},
		`"vitality-surge" is list`: {Artifacts: make([]StartArtifact, 2)},
		"count is 10001":           {Placements: []Placement{{Count: 10_001}}},
		"x is +Inf":                {Placements: []Placement{chestAt(math.Inf(1))}},
		"bosses placed is 9":       {Placements: []Placement{{Kind: PlaceBoss, Count: 9}}},
	} {
		if _, err := New(setup); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
