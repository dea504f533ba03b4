package replay

import (
	"testing"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/rng"
	"sstui/game/tick"
)

// moments are the kinds of tick that a save must be tried in.
var moments = map[string]func(*game.Run) bool{
	"a chest's flight": func(run *game.Run) bool {
		return run.Frozen() && run.Rewards.Hand == nil && run.Rewards.Show == nil && run.Ship.Wrecked == 0 && run.Stage.Phase != game.Leaving
	},
	"a card screen": func(run *game.Run) bool { return run.Rewards.Hand != nil },
	"a boss fight":  func(run *game.Run) bool { return !run.Frozen() && len(run.Fights) > 0 && !run.Fights[0].Over },
}

// stopAndGo flies a run twice over: once without a stop, and once saved and restored at random ticks.
func stopAndGo(t *testing.T, setup game.Setup, ticks tick.Count, chance float64, savedIn map[string]int) {
	steady, stopped := ok(game.New(setup))(t), begin(t, setup)
	flier, random := skilled(setup.Seed), rng.New(setup.Seed, 0)
	for steady.Tick < ticks && steady.Outcome == game.Playing {
		command := flier.Command(steady)
		steady.Step(command)
		if stopped.step(command); !random.Chance(chance) {
			continue
		}
		stopped.save()
		if stopped.resume(); stopped.run.Hash() != steady.Hash() {
			t.Fatalf("seed %d: restored at tick %d, it differs", setup.Seed, steady.Tick)
		}
		for name, now := range moments {
			if now(steady) {
				savedIn[name]++
			}
		}
	}
	if stopped.save(); stopped.run.Hash() != steady.Hash() {
		t.Fatalf("seed %d: it ends differently", setup.Seed)
	}
	whole := stopped.replay()
	if err := whole.Verify(); err != nil || whole.Start() != 0 || whole.End() != steady.Tick {
		t.Fatalf("seed %d: its replay of ticks %d to %d: %v", setup.Seed, whole.Start(), whole.End(), err)
	}
}

func wantEveryMoment(t *testing.T, savedIn map[string]int) {
	t.Logf("saves: %v", savedIn)
	for name := range moments {
		if savedIn[name] == 0 {
			t.Errorf("no save was in %s", name)
		}
	}
}

func TestSavingAndResumingChangesNothing(t *testing.T) {
	savedIn := map[string]int{}
	for seed := range uint64(12) {
		stopAndGo(t, eventful(seed), 900, 0.01, savedIn)
	}
	stopAndGo(t, game.Setup{Seed: 1, Planet: 1}, 1200, 0.004, savedIn)
	wantEveryMoment(t, savedIn)
}

// Here nil means every weapon, and an empty list none.
func TestAnEmptyListStaysApartFromNone(t *testing.T) {
	for _, pool := range [][]content.WeaponID{nil, {}} {
		s := begin(t, game.Setup{WeaponPool: pool})
		s.save()
		if s.resume(); (s.run.Setup.WeaponPool == nil) != (pool == nil) {
			t.Errorf("%#v became %#v", pool, s.run.Setup.WeaponPool)
		}
	}
}

func TestACutIsEncodedWhileTheRunGoesOn(t *testing.T) {
	s := begin(t, eventful(1)).fly(skilled(1), 500)
	cut, want := s.recorder.Cut(), s.run.Hash()
	restored := make(chan string)
	go func() {
		snapshot, _ := cut.Snapshot()
		if run, err := Restore(snapshot); err == nil {
			restored <- run.Hash()
		}
		close(restored)
	}()
	s.fly(skilled(1), 700)
	if got := <-restored; got != want || cut.Summary().Hash != want {
		t.Errorf("restored %q, summed up %q, want %q", got, cut.Summary().Hash, want)
	}
}
