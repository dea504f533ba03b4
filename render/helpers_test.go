package render_test

import (
	"flag"
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render"
	"sstui/render/grid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a seed on the command line overrides it
	m.Run()
}

// everyDisplay is each depth in unicode and in ASCII.
func everyDisplay() []render.Options {
	var all []render.Options
	for depth := range grid.Mono + 1 {
		all = append(all, render.Options{Depth: depth}, render.Options{Depth: depth, ASCII: true})
	}
	return all
}

type size struct{ w, h int }

var (
	small, medium, large = size{80, 24}, size{120, 40}, size{200, 55}
	everySize            = []size{small, medium, large}
)

// stage is a run that a renderer watches.
type stage struct {
	*game.Run
	renderer *render.Renderer
	command  game.Command
	pilot    *bot.Bot // gives the commands, if there is one
	status   render.Status
}

func start(t testing.TB, setup game.Setup, display render.Options) *stage {
	t.Helper()
	run, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{Run: run, renderer: render.New(display)}
	s.renderer.Observe(run)
	return s
}

// empty is an unarmed ship among only the things placed.
func empty(placements ...game.Placement) game.Setup {
	return game.Setup{Seed: 1, Empty: true, Invulnerable: true, Weapons: []game.StartWeapon{}, Placements: placements}
}

func armed(setup game.Setup, level int, ids ...content.WeaponID) game.Setup {
	setup.Weapons = nil
	for _, id := range ids {
		setup.Weapons = append(setup.Weapons, game.StartWeapon{ID: id, Level: level})
	}
	return setup
}

func chestAt(x, y float64) game.Placement {
	return game.Placement{Kind: game.PlaceChest, Pos: geom.V(x, y)}
}

func (s *stage) step(ticks int) *stage {
	for range ticks {
		if s.pilot != nil {
			s.command = s.pilot.Command(s.Run)
		}
		s.Step(s.command)
		s.renderer.Observe(s.Run)
	}
	return s
}

// settle waits until the stage's banner has gone.
func (s *stage) settle() *stage { return s.step(130) }

func (s *stage) until(t testing.TB, done func() bool) *stage {
	t.Helper()
	for range 3000 {
		if done() {
			return s
		}
		s.step(1)
	}
	t.Fatal("it never happened")
	return nil
}

func (s *stage) draw(z size) (*grid.Grid, render.Drawn) {
	g := grid.New(z.w, z.h)
	return g, s.renderer.Play(g, s.Run, s.status)
}

func (s *stage) frame(z size) *grid.Grid {
	g, _ := s.draw(z)
	return g
}

type cell struct{ x, y int }

// find returns the cells between the HUD's rows that hold any of some glyphs.
func find(g *grid.Grid, glyphs string) []cell {
	var cells []cell
	for y := 2; y < g.H-1; y++ {
		for x, c := range g.Row(y) {
			if strings.ContainsRune(glyphs, c.Rune) {
				cells = append(cells, cell{x, y})
			}
		}
	}
	return cells
}

func findOne(t testing.TB, g *grid.Grid, glyphs string) cell {
	t.Helper()
	cells := find(g, glyphs)
	if len(cells) != 1 {
		t.Fatalf("%d cells hold %q, want 1:\n%s", len(cells), glyphs, g.Text())
	}
	return cells[0]
}

func wantText(t testing.TB, g *grid.Grid, texts ...string) {
	t.Helper()
	screen := g.Text()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			t.Fatalf("no %q in:\n%s", text, screen)
		}
	}
}

func wantNoText(t testing.TB, g *grid.Grid, text string) {
	t.Helper()
	if screen := g.Text(); strings.Contains(screen, text) {
		t.Fatalf("%q in:\n%s", text, screen)
	}
}

// wantWords checks that a text's words are all in a screen, whole and in order, however they are wrapped.
func wantWords(t testing.TB, g *grid.Grid, text string) {
	t.Helper()
	words := strings.Fields(text)
	for word := range strings.FieldsSeq(g.Text()) {
		if len(words) > 0 && word == words[0] {
			words = words[1:]
		}
	}
	if len(words) > 0 {
		t.Fatalf("%q is cut off at %q in:\n%s", text, words[0], g.Text())
	}
}

// swarm is 600 enemies, about half of them in view, round a moving ship with four weapons, among rocks.
func swarm(t testing.TB, display render.Options) *stage {
	setup := armed(game.Setup{Seed: 3, Stage: 4, Invulnerable: true}, 4, content.Rifle, content.Lightning, content.Mortar, content.Disc)
	for id, count := range [...]int{content.Orb: 432, content.Charger: 84, content.Shooter: 48, content.MortarBug: 36} {
		if count > 0 {
			setup.Placements = append(setup.Placements, game.Placement{Kind: game.PlaceEnemy, Enemy: content.EnemyID(id), Count: count, Radius: 750})
		}
	}
	s := start(t, setup, display)
	s.command = game.Command{Heading: 60, Thrust: true, Choice: game.Pick}
	return s.step(100).until(t, func() bool { return !s.Frozen() })
}
