//go:build long || balance

package progress_test

import (
	"slices"
	"testing"

	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/tick"
)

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

func TestLongMostEarlyRunsBringSomethingNew(t *testing.T) {
	const runs = 12
	c, news := career{pilot: bot.Casual, seed: 6001}, 0
	for range runs {
		if c.play(t) {
			news++
		}
	}
	if news < runs*3/4 {
		t.Errorf("%d of %d runs, in %.1f hours, brought something new", news, runs, c.hours())
	}
}
