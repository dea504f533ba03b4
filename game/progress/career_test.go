package progress_test

import (
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/tick"
)

const hour = 3600 * tick.Rate

// fly plays a run to its end, or ends it after so many ticks.
func fly(t testing.TB, id bot.ID, setup game.Setup, limit tick.Count) *game.Run {
	t.Helper()
	run, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	for pilot := bot.New(id, setup.Seed); run.Outcome == game.Playing && run.Tick < limit; {
		run.Step(pilot.Command(run))
	}
	return run
}

func TestTwoRunsWithoutTouchingAKeyBuySomething(t *testing.T) {
	for seed := range uint64(4) {
		var p progress.Profile
		h := p.Hangar(false)
		for i := range uint64(2) {
			progress.Settle(&p, progress.ResultOf(fly(t, bot.Idle, h.Setup(h.Choice(), 2*seed+i), hour)))
		}
		if err := h.BuyMod(progress.Mod{}); err != nil || len(h.Setup(h.Choice(), 1).Bonuses) == 0 {
			t.Errorf("seed %d: %v, with bonuses %v", seed, err, h.Bonuses())
		}
	}
}

func TestOneCasualRunBuysAHull(t *testing.T) {
	var p progress.Profile
	payout := progress.Settle(&p, progress.ResultOf(fly(t, bot.Casual, game.Setup{Seed: 1}, hour)))
	if err := p.Hangar(false).BuyStar(ship("stinger"), 1); err != nil || len(payout.Planets) == 0 {
		t.Errorf("%v, after %+v", err, payout)
	}
}

func TestEndingRunsEarlyPaysWorse(t *testing.T) {
	anHour := func(limit tick.Count) int {
		run := fly(t, bot.Casual, game.Setup{Seed: 2}, limit)
		return pay(progress.ResultOf(run)) * int(hour) / int(run.Tick)
	}
	whole := anHour(hour)
	for _, seconds := range []float64{0.1, 2, 10, 60} {
		if early := anHour(tick.Of(seconds)); 2*early > whole {
			t.Errorf("ending runs after %v s pays %d an hour, and playing on %d", seconds, early, whole)
		}
	}
}

func TestModsAndStarsReachTheRun(t *testing.T) {
	p := progress.Profile{Credits: 1000}
	h := p.Hangar(false)
	hull := func() float64 { return fly(t, bot.Idle, h.Setup(h.Choice(), 1), 0).Ship.Stats[content.MaxHull] }
	plain := hull()
	must(t, h.BuyMod(mod("hull-plate", content.Uncommon)))
	if got, want := hull(), plain*(180+40)/180; !near(got, want) {
		t.Errorf("with an uncommon plate the hull is %v, want %v", got, want)
	}
	h.Remove(h.Grid())
	must(t, h.BuyStar(content.Caiman, 2))
	if got, want := hull(), plain*1.0625; !near(got, want) {
		t.Errorf("with two stars the hull is %v, want %v", got, want)
	}
}
