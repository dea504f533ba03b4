//go:build long

package render_test

import (
	"fmt"
	"slices"
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/render"
	"sstui/render/grid"
)

func TestLongNothingFlashesInAnyColours(t *testing.T) {
	for _, display := range []render.Options{{}, {Depth: grid.Colors256}, {Depth: grid.Colors256, ASCII: true}, {Depth: grid.Colors16}} {
		t.Run(fmt.Sprint(display.Depth, " ascii ", display.ASCII), func(t *testing.T) {
			for _, show := range spectacles() {
				show.check(t, display, small, medium)
			}
		})
	}
	spectacles()[0].check(t, render.Options{}, large)
}

func TestLongNothingFlashesInMonoOrOnWhite(t *testing.T) {
	for _, display := range everyDisplay() {
		display.Theme = render.Light // which mono ignores
		t.Run(fmt.Sprint(display.Depth, " ascii ", display.ASCII), func(t *testing.T) {
			for _, show := range spectacles() {
				show.check(t, display, small, medium)
			}
			spectacles()[0].check(t, display, large)
		})
	}
}

func TestLongNoWeaponOrBossFlashes(t *testing.T) {
	var shows []spectacle
	for weapons := range slices.Chunk(content.Weapons.All(), content.MaxSlots) {
		shows = append(shows, spectacle{weapons[0].Spec().Name + " and the next three", 4, barrage(weapons...)})
	}
	for _, boss := range content.Bosses.All() {
		shows = append(shows, flown(boss.Spec().Name, 15, armed(empty(game.Placement{Kind: game.PlaceBoss, Boss: boss, Pos: geom.V(250, 0)}), 5, content.Rifle)))
	}
	for _, show := range shows {
		show.check(t, render.Options{}, medium)
		show.check(t, render.Options{Depth: grid.Colors256}, small)
		show.check(t, render.Options{Depth: grid.Mono}, medium)
		show.check(t, render.Options{Theme: render.Light}, medium)
	}
}

// The fourth stage is the busiest that a run has.
func TestLongAWholeStageDoesNotFlash(t *testing.T) {
	show := flown("stage 4", game.StageTicks/tick.Rate, armed(game.Setup{Seed: 2, Stage: 4, Invulnerable: true}, 12, content.Rifle, content.Disc))
	show.check(t, render.Options{}, medium)
	show.check(t, render.Options{Depth: grid.Colors256}, small)
	show.check(t, render.Options{Depth: grid.Mono, ASCII: true}, small)
	show.check(t, render.Options{Depth: grid.Colors256, Theme: render.Light}, small)
}

// flown is a run in the hands of the skilled bot.
func flown(name string, seconds int, setup game.Setup) spectacle {
	return spectacle{name, seconds, func(t *testing.T, display render.Options) *stage {
		s := start(t, setup, display)
		s.pilot = bot.New(bot.Skilled, 1)
		return s
	}}
}
