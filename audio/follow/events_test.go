package follow

import (
	"slices"
	"testing"

	"sstui/audio/sfx"
	"sstui/audio/wire"
	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

func TestEverySynthesizedCueHasAnEventAndEveryEventASound(t *testing.T) {
	unused := slices.DeleteFunc(sfx.Cues(), func(cue sfx.Cue) bool { return !cue.Synthesized() })
	var silent []string
	for kind := range game.RingDone + 1 {
		heard := false
		for i := range uint8(len(content.Weapons.All())) {
			e := game.Event{
				Type: kind, Tick: 1, Amount: 20 * float64(i), Elite: i == 20, Rarity: content.Rarity(i % 5),
				Source: game.Source{Kind: game.FromWeapon, Weapon: content.WeaponID(i)}, Enemy: content.EnemyID(i % 16),
				Hazard: game.HazardKind(i % 6), Prop: content.PropID(i % 8), Prize: game.PrizeKind(i % 3),
			}
			_, sampled := sampleFor(&e)
			trigger, synthesized := triggerFor(&e)
			unused = slices.DeleteFunc(unused, func(cue sfx.Cue) bool { return synthesized && cue == trigger.Cue })
			heard = heard || sampled || synthesized
		}
		if !heard {
			silent = append(silent, kind.String())
		}
	}
	if want := []sfx.Cue{sfx.MenuMove, sfx.MenuConfirm, sfx.MenuBack, sfx.MenuRefuse}; !slices.Equal(unused, want) {
		t.Errorf("no event plays %v", unused)
	}
	// A ray has its weapon's chime, and a level its cards.
	if want := []string{"ray-fired", "level-up", "prize-hidden"}; !slices.Equal(silent, want) {
		t.Errorf("%v have no sound", silent)
	}
}

func TestSoundsComeFromTheirSideAndFadeWithDistance(t *testing.T) {
	var near, far, wave sfx.Trigger
	if !place(&near, geom.V(-150, 0), nearby) || !place(&far, geom.V(550, 100), nearby) || !place(&wave, geom.V(-2000, 0), anywhere) {
		t.Fatal("a sound is not heard")
	}
	if !(wave.Pan < near.Pan && near.Pan < 0 && far.Pan > 0.7 && far.TrimDB < near.TrimDB-5 && wave.TrimDB == 0) {
		t.Errorf("near is %+v, far %+v and the wave %+v", near, far, wave)
	}
	if place(&far, geom.V(0, 2000), nearby) {
		t.Error("a hit far off screen is heard")
	}
}

func TestAStringOfOrbsClimbsAndAGapStartsAgain(t *testing.T) {
	f := Follower{lastXP: -ladderRestTicks}
	var notes []float64
	for _, now := range []tick.Count{1, 2, 7, 8, 20, 200} {
		if tinkle := (sfx.Trigger{}); f.climb(&tinkle, now) {
			notes = append(notes, tinkle.Semitones)
		}
	}
	if want := []float64{ladder[0], ladder[1], ladder[2], ladder[0]}; !slices.Equal(notes, want) {
		t.Errorf("the notes are %v", notes)
	}
}

func TestEventsAndTheirSounds(t *testing.T) {
	fired := func(weapon content.WeaponID) game.Event {
		return game.Event{Type: game.WeaponFired, Source: game.Source{Kind: game.FromWeapon, Weapon: weapon}}
	}
	for _, c := range []struct {
		event    game.Event
		cue      string
		strength float64
	}{
		{event: game.Event{Type: game.RunStarted}, cue: "launch"},
		{event: game.Event{Type: game.StageCleared}, cue: "mission-complete"},
		{event: game.Event{Type: game.RunWon}, cue: "mission-complete"},
		{event: fired(content.Lightning), cue: "energy-layer"},
		{event: fired(content.Rifle)},
		{game.Event{Type: game.ShieldHit, Amount: 15, Max: 60}, "shield-hit", 0.25},
		{game.Event{Type: game.HullHit, Amount: 90, Max: 180}, "hull-hit", 0.5},
		{event: game.Event{Type: game.PrizeOpened, Prize: game.WeaponChest}, cue: "weapon-chest"},
		{event: game.Event{Type: game.PrizeOpened, Prize: game.ShootingStar}, cue: "weapon-chest"},
		{event: game.Event{Type: game.PrizeOpened, Prize: game.ArtifactBox}},
		{event: game.Event{Type: game.HandDealt, Family: game.LevelUpCards}, cue: "level-up"},
		{event: game.Event{Type: game.HandDealt, Family: game.BoxCards}, cue: "artifact-reveal"},
		{event: game.Event{Type: game.HandDealt, Family: game.StageCards}, cue: "artifact-reveal"},
		{event: game.Event{Type: game.HandDealt, Family: game.WeaponCards}},
		{event: game.Event{Type: game.CardRevealed}, cue: "level-up-click"},
		{event: game.Event{Type: game.CardPicked}, cue: "reward"},
		{event: game.Event{Type: game.AutoUpgraded}, cue: "reward"},
		{event: game.Event{Type: game.BossAppeared}, cue: "gong"},
		{event: game.Event{Type: game.EnemyKilled}},
	} {
		got, heard := sampleFor(&c.event)
		if heard != (c.cue != "") || heard && (got.Cue.String() != c.cue || got.Strength != c.strength) {
			t.Errorf("%v %s gives %+v, %v; want %q", c.event.Type, c.event.Subject(), got, heard, c.cue)
		}
	}
}

func TestALossCutsTheEngine(t *testing.T) {
	run, err := game.New(game.Setup{Empty: true})
	if err != nil {
		t.Fatal(err)
	}
	var f Follower
	for _, hull := range []float64{1, 0} {
		run.Pilot.Revives, run.Ship.Hull = 0, hull
		run.Step(game.Command{})
		cut := false
		if f.Follow(run, func(m wire.Message) { cut = cut || m.Action == wire.CutEngine }); cut != (hull == 0) {
			t.Errorf("the run is %v, and the engine is cut: %v", run.Outcome, cut)
		}
	}
}
