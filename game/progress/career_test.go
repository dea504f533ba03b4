package progress_test

import (
	"slices"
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

// career is a bot that shops as the results screen advises, and flies its best hull where there is most to do.
type career struct {
	progress.Profile
	pilot  bot.ID
	seed   uint64
	runs   int
	played tick.Count
}

func (c *career) hours() float64 { return c.played.Seconds() / 3600 }

// play flies a run and then shops. It reports whether that brought a planet, an artifact, a mode or a hull.
func (c *career) play(t testing.TB) (somethingNew bool) {
	h := c.Hangar(false)
	run := fly(t, c.pilot, h.Setup(c.choose(), c.seed+uint64(c.runs)), hour)
	c.runs, c.played = c.runs+1, c.played+run.Tick
	payout := progress.Settle(&c.Profile, progress.ResultOf(run))
	boughtHull := c.shop()
	h.MergeAll()
	h.AutoFit()
	return boughtHull || payout.ChallengeMode || len(payout.Planets)+len(payout.Starters) > 0
}

func (c *career) choose() (choice progress.Choice) {
	h := c.Hangar(false)
	for _, id := range content.Ships.All() {
		if h.Stars(id) > 0 && id.Spec().Rarity > choice.Ship.Spec().Rarity {
			choice.Ship = id
		}
	}
	open := slices.DeleteFunc(content.Planets.All(), func(id content.PlanetID) bool { return !h.HasPlanet(id) })
	if c.runs%2 == 1 {
		open = open[:min(len(open), 3)] // those with challenges
	}
	choice.Planet = open[c.runs/2%len(open)]
	choice.Challenge = h.HasChallengeMode(choice.Planet) && c.runs%4 == 1
	return choice
}

// shop buys the cheapest thing until it cannot: hulls, cells and the stars of the hull in use before other stars.
func (c *career) shop() (boughtHull bool) {
	h := c.Hangar(false)
	for {
		var buy func() error
		least := 0
		consider := func(price int, ok bool, f func() error) {
			if ok && (buy == nil || price < least) {
				buy, least = f, price
			}
		}
		cell, price, ok := h.NextCell()
		consider(price, ok, func() error { return h.BuyCell(cell) })
		for _, all := range []bool{false, true} {
			if all && buy != nil {
				break
			}
			for _, id := range content.Ships.All() {
				price, ok := h.StarPrice(id)
				consider(price, ok && (all || h.Stars(id) == 0 || id == c.choose().Ship), func() error {
					err := h.BuyStar(id, h.Stars(id)+1)
					boughtHull = boughtHull || err == nil && h.Stars(id) == 1
					return err
				})
			}
		}
		if buy == nil || buy() != nil {
			return boughtHull
		}
	}
}

func TestSomethingNewComesInTheFirstRuns(t *testing.T) {
	c := career{pilot: bot.Casual, seed: 5001}
	for range 2 {
		if !c.play(t) {
			t.Errorf("run %d brought nothing new", c.runs)
		}
	}
	t.Logf("%.1f hours", c.hours())
}
