package render_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/lucasb-eyer/go-colorful"
	"github.com/rivo/uniseg"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render"
	"sstui/render/grid"
)

// luminance is WCAG's relative luminance.
func luminance(c grid.Color) float64 {
	r, g, b := c.RGB()
	_, y, _ := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Xyz()
	return y
}

// everyScreen draws each kind of screen, with words on it.
func everyScreen(t *testing.T, display render.Options, z size, visit func(*grid.Grid)) {
	g := grid.New(z.w, z.h)
	s := start(t, game.Setup{Placements: []game.Placement{chestAt(700, 0), {Kind: game.PlaceEvent, Pos: geom.V(-300, 0)}}}, display).step(1)
	s.status = render.Status{Scheme: "latch", Engine: render.EngineOff, Muted: true, Hints: true, Notice: "A notice"}
	for _, draw := range []func() render.Drawn{
		func() render.Drawn { return s.renderer.Play(g, s.Run, s.status) },
		func() render.Drawn { return s.renderer.Pause(g, s.Run, pauseMenu) },
		func() render.Drawn { return s.renderer.Results(g, s.Run, menuOf("Play again", "Quit")) },
		func() render.Drawn { return s.renderer.Title(g, pauseMenu, 0) },
		func() render.Drawn { return s.renderer.Codex(g, 0, 0) },
		func() render.Drawn { return s.renderer.Help(g, nil) },
	} {
		draw()
		visit(g)
	}
	for rarity := range content.Legendary + 1 {
		card := game.Card{Option: game.Option{Weapon: content.Disc}, Rarity: rarity}
		s.Rewards.Hand = &game.Hand{Family: game.WeaponCards, Cards: []game.Card{card, card, card}, Age: 100}
		visit(s.frame(z))
	}
}

// wantContrast checks each letter and digit by WCAG's formula.
func wantContrast(t *testing.T, g *grid.Grid, display render.Options, least float64) {
	t.Helper()
	for i, c := range g.Cells {
		if c.BG == grid.Default || c.Rune != ' ' && c.FG == grid.Default {
			t.Fatalf("%+v leaves a colour to the terminal's theme", c)
		}
		if c.Rune > '~' || !unicode.IsLetter(c.Rune) && !unicode.IsDigit(c.Rune) {
			continue
		}
		ink, paper := luminance(c.FG)+0.05, luminance(c.BG)+0.05
		if contrast := max(ink/paper, paper/ink); contrast < least {
			t.Fatalf("with %+v, %q in %q is %v on %v: %.2f to 1", display, c.Rune, g.Line(i/g.W), c.FG, c.BG, contrast)
		}
	}
}

func TestWordsHaveContrastInEveryTheme(t *testing.T) {
	for _, theme := range render.Themes.All() {
		for depth := range grid.Mono {
			display, least := render.Options{Depth: depth, Theme: theme}, 4.5
			if theme == render.HighContrast && depth != grid.Colors16 {
				least = 7
			}
			everyScreen(t, display, everySize[depth%2], func(g *grid.Grid) { wantContrast(t, g, display, least) })
		}
	}
}

// Labels and damage numbers lie on warnings, rocks and blasts, and the flash limit may dim them.
func TestWordsHaveContrastInAFight(t *testing.T) {
	s, g := swarm(t, render.Options{}), grid.New(small.w, small.h)
	s.status = render.Status{Captioned: true, Captions: []render.Caption{{Text: "Hit", Urgent: true}, {Text: "Chest"}}}
	s.Ship.StarPower, s.Ship.StarPowerPeak = 600, 600
	for _, depth := range []grid.Depth{grid.TrueColor, grid.Colors256} {
		for _, theme := range render.Themes.All() {
			display := render.Options{Depth: depth, Theme: theme}
			s.renderer.SetOptions(display)
			for range 40 {
				s.step(1).until(t, func() bool { return !s.Frozen() }).renderer.Play(g, s.Run, s.status)
				wantContrast(t, g, display, 4.5)
			}
		}
	}
}

func TestEveryGlyphIsOneCellWideAndHasAStandIn(t *testing.T) {
	var screens [2][]string
	for i, ascii := range []bool{false, true} {
		display := render.Options{Depth: grid.Colors16, ASCII: ascii}
		keep := func(g *grid.Grid) { screens[i] = append(screens[i], g.Text()) }
		everyScreen(t, display, small, keep)
		for _, id := range content.Weapons.All() {
			s := start(t, armed(empty(game.Placement{Kind: game.PlaceEnemy, Enemy: content.Brute, Count: 4, Radius: 160}), 1, id), display)
			for range 6 {
				keep(s.step(25).frame(small))
			}
		}
	}
	for i, screen := range screens[0] {
		if plain := screens[1][i]; strings.Count(plain, "?") > strings.Count(screen, "?") {
			t.Fatalf("a glyph of\n%s\nhas no stand-in in\n%s", screen, plain)
		}
		for line := range strings.Lines(screen) {
			if uniseg.StringWidth(line) != len([]rune(line))-1 {
				t.Fatalf("%q has a wide glyph", line)
			}
		}
	}
}
