package audio

import (
	"slices"
	"testing"

	"sstui/audio/sfx"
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
			_, sampled := commandFor(&e)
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
	f := follower{lastXP: -ladderRestTicks}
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
