package replay

import (
	"slices"
	"testing"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/tick"
)

func TestPlayingAndSeekingGiveTheRunAsItWas(t *testing.T) {
	s, flier := begin(t, eventful(2)), withMouse(skilled(2))
	stops, hashes := []tick.Count{0, 1, 179, 900, 901, 1079, 1080, 1300, 1301, 2000}, map[tick.Count]string{}
	for _, at := range stops {
		if hashes[at] = s.fly(flier, at).run.Hash(); at == 1300 {
			s.resume()
		}
	}
	player := ok(s.replay().Play())(t)
	followed := player.Run
	for !player.Done() {
		if err := player.Step(); err != nil || player.Strayed() || player.Run != followed {
			t.Fatalf("tick %d: strayed is %v, error %v", player.Tick(), player.Strayed(), err)
		}
		if want, known := hashes[player.Tick()]; known && player.Run.Hash() != want {
			t.Errorf("played to tick %d, it differs", player.Tick())
		}
	}
	for _, at := range slices.Backward(stops) {
		observed := tick.Count(-1)
		if err := player.Seek(at, func() { observed++ }); err != nil || player.Run.Hash() != hashes[at] {
			t.Errorf("after a seek to tick %d, it differs (%v)", at, err)
		}
		if observed < min(at, leadIn) || observed > longestGap+leadIn {
			t.Errorf("a seek to tick %d took %d steps", at, observed)
		}
	}
	if err := player.Step(); err != nil || player.Run.Events()[0].Type != game.RunStarted {
		t.Errorf("the first step has the events %v (%v)", player.Run.Events(), err)
	}
	for beyond, want := range map[tick.Count]tick.Count{-5: 0, 9999: 2000} {
		if err := player.Seek(beyond, func() {}); err != nil || player.Tick() != want {
			t.Errorf("a seek to %d ends at %d (%v)", beyond, player.Tick(), err)
		}
	}
}

// playsTrue plays a replay through, and checks that it keeps in step with the recording and ends as that did.
// It returns how many ticks strayed.
func playsTrue(t *testing.T, r *Replay) (strayed int) {
	t.Helper()
	var frozen []bool
	for i := range r.records {
		if r.records[i].Kind == movesKind {
			for _, m := range ok(r.records[i].moves())(t) {
				frozen = append(frozen, m.frozen)
			}
		}
	}
	player, still := ok(r.Play())(t), 0
	for !player.Done() {
		run := player.Run
		time, steps := run.Time, run.Tick
		if err := player.Step(); err != nil {
			t.Fatal(err)
		}
		at := player.Tick()
		// A keyframe can set the clocks back to just where they were, but only for the one tick.
		if still++; run.Time != time || frozen[at-1-r.Start()] && run.Tick != steps {
			still = 0
		}
		if still > 1 {
			t.Fatalf("tick %d: it stands still, where the recorded run did not", at)
		}
		if run.Outcome != game.Playing && !player.Done() {
			t.Fatalf("tick %d: it is %s before the end", at, run.Outcome)
		}
		if player.Strayed() {
			strayed++
		}
	}
	if player.Run.Hash() != ok(r.Result())(t).Hash() {
		t.Error("it does not end as the recorded run did")
	}
	return strayed
}

func TestARunOfOtherRulesPlaysToItsTrueResult(t *testing.T) {
	for name, rule := range map[string]func(*game.Run){
		"a deadlier weapon, and so cards that these rules do not deal": func(run *game.Run) { run.Build.Weapons[0].Empowered = 30 },
		"less XP, and so none of the cards that these rules deal":      func(run *game.Run) { run.Pilot.XP, run.Pilot.LevelStart = 0, 0 },
		"a ship that survives what these rules kill it with":           func(run *game.Run) { run.Ship.Hull = 1; run.Ship.Shield = 60; run.Pilot.Revives = 0 },
	} {
		t.Run(name, func(t *testing.T) {
			s, flier := begin(t, game.Setup{
				Seed:       1,
				Placements: []game.Placement{{Kind: game.PlaceEnemy, Enemy: content.Orb, Count: 120, Radius: 350}},
			}), skilled(1)
			s.fly(pilotFunc(func(run *game.Run) game.Command {
				rule(run)
				return flier.Command(run)
			}), 1900)
			s.step(game.Command{Choice: game.Abandon})
			s.save()
			if strayed := playsTrue(t, s.replay()); strayed == 0 || s.run.Tick != 1901 {
				t.Errorf("%d of %d ticks strayed, so this shows nothing", strayed, s.run.Tick)
			}
		})
	}
}
