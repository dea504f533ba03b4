//go:build balance

package progress_test

import (
	"slices"
	"testing"

	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/progress"
)

func TestBalanceCareer(t *testing.T) {
	const earlyRuns, leastHours, mostHours = 20, 20, 90
	c := career{pilot: bot.Casual, seed: 5001}
	h := c.Hangar(false)
	everyHull := func(stars int) func() bool {
		return func() bool {
			return !slices.ContainsFunc(content.Ships.All(), func(id content.ShipID) bool { return h.Stars(id) < stars })
		}
	}
	type milestone struct {
		name    string
		reached func() bool
	}
	ahead := []milestone{
		{"a win", func() bool { return c.Lifetime().Total.Wins > 0 }},
		{"every planet", func() bool { return len(c.Planets) == len(content.Planets.All())-1 }},
		{"every starting artifact", func() bool { return len(c.Starters) == len(content.Artifacts.All())-2 }},
		{"every challenge", func() bool { return len(c.Challenges) == len(progress.Challenges.All()) }},
		{"every cell", func() bool { _, _, left := h.NextCell(); return !left }},
		{"every hull", everyHull(1)},
		{"every star", everyHull(content.MaxStars)},
	}
	news := 0
	for len(ahead) > 0 && c.hours() < mostHours {
		if c.play(t) && c.runs <= earlyRuns {
			news++
		}
		if c.runs%earlyRuns == 0 {
			t.Logf("run %d, %.1f hours: %d wins, %d challenges, %v", c.runs, c.hours(), c.Lifetime().Total.Wins, len(c.Challenges), h.Bonuses())
		}
		ahead = slices.DeleteFunc(ahead, func(m milestone) bool {
			if m.reached() {
				t.Logf("%s: run %d, %.1f hours", m.name, c.runs, c.hours())
			}
			return m.reached()
		})
	}
	t.Logf("%d of the first %d runs brought something new", news, earlyRuns)
	if news < earlyRuns*3/4 || c.hours() < leastHours {
		t.Errorf("want three in four, and the whole to take %d hours or more", leastHours)
	}
	for _, m := range ahead {
		t.Errorf("no %s in %d hours; met %v", m.name, mostHours, c.Challenges)
	}
}
