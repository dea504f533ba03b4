package render_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render"
	"sstui/render/grid"
)

func TestOptionsChangeWithoutLosingTheScene(t *testing.T) {
	for _, display := range []render.Options{{Theme: render.Light}, {Calm: true}, {Zoom: render.CloseZoom}, {Depth: grid.Mono, ASCII: true}} {
		changed := swarm(t, render.Options{})
		before := changed.frame(small)
		changed.renderer.SetOptions(display)
		if got, want := changed.frame(small), swarm(t, display).frame(small); !reflect.DeepEqual(got, want) || reflect.DeepEqual(got, before) {
			t.Errorf("changed to %+v:\n%s\nstarted so:\n%s", display, got.Text(), want.Text())
		}
	}
}

func TestCalmHasNoStarsOrParticles(t *testing.T) {
	const specks = "˙·∙★✧"
	for depth := range grid.Mono + 1 {
		for _, calm := range []bool{false, true} {
			s := touched(t, withFullSlots()).step(12)
			s.renderer.SetOptions(render.Options{Depth: depth, Calm: calm})
			if g := s.frame(small); (len(find(g, specks)) == 0) != calm {
				t.Errorf("with calm %v:\n%s", calm, g.Text())
			}
		}
	}
}

func TestInCalmNothingMovesForShow(t *testing.T) {
	s := start(t, empty(chestAt(300, 0)), render.Options{Calm: true}).settle()
	s.Ship.StarPower, s.Ship.StarPowerPeak = 1e5, 1.1e5
	if before, after := s.frame(medium), s.step(25).frame(medium); !reflect.DeepEqual(before, after) {
		t.Errorf("it went from:\n%s\nto:\n%s", before.Text(), after.Text())
	}
	if g := grid.New(medium.w, medium.h); s.renderer.Title(g, pauseMenu, 0).Animating || len(find(g, "˙·∙")) > 0 {
		t.Errorf("the title moves, or has stars:\n%s", g.Text())
	}
}

func TestACloseZoomShowsOrMarksEveryThreatInView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		z := rapid.SampledFrom(everySize).Draw(t, "size")
		pos := geom.V(float64(rapid.IntRange(-599, 599).Draw(t, "x")), float64(rapid.IntRange(-319, 319).Draw(t, "y")))
		run, _ := game.New(empty())
		run.Outcome, run.Time = game.Lost, 200 // no ship in the way
		glyphs := "●↑↗→↘↓↙←↖"
		if rapid.Bool().Draw(t, "shot") {
			run.Bullets, glyphs = []game.Bullet{{Pos: pos, Vel: pos.Scale(-1), Radius: 1}}, "✱!"
		} else {
			run.Enemies = []game.Enemy{{Pos: pos, Radius: 1}}
		}
		g := grid.New(z.w, z.h)
		drawn := render.New(render.Options{Depth: grid.Mono, Zoom: render.CloseZoom}).Play(g, run, render.Status{})
		found := find(g, glyphs)
		if len(found) != 1 {
			t.Fatalf("%d cells show it:\n%s", len(found), g.Text())
		}
		if heading, _ := drawn.HeadingTo(found[0].x, found[0].y); pos.Len() > 150 && geom.Polar(heading*geom.Degree, 1).Dot(pos.Unit()) < 0.99 {
			t.Fatalf("it is shown at %.0f degrees:\n%s", heading, g.Text())
		}
	})
}

func TestACloseZoomIsHalfAsLargeAgain(t *testing.T) {
	for zoom, want := range map[render.Zoom]int{render.NormalZoom: 20, render.CloseZoom: 30} {
		g := start(t, empty(game.Placement{Kind: game.PlaceXP, Pos: geom.V(300, 0)}), render.Options{Zoom: zoom}).frame(small)
		if got := findOne(t, g, "◆").x - small.w/2; got != want {
			t.Errorf("at the %v zoom, 300 units are %d columns, want %d", zoom, got, want)
		}
	}
}

func TestCaptionsHaveARowOfTheirOwn(t *testing.T) {
	s := swarm(t, render.Options{})
	s.status = render.Status{Captioned: true, Hints: true}
	without := s.frame(small)
	s.status.Captions = []render.Caption{
		{Text: "Charger winding up", From: geom.V(-1, 0), Urgent: true}, {Text: "The oldest calm one here"},
		{Text: "Chest appears", From: geom.V(5, -5)}, {Text: "Shield restored"},
	}
	g, row := s.frame(small), small.h-3
	if got, want := strings.TrimSpace(g.Line(row)), "← Charger winding up  [Chest appears ↗] [Shield restored]"; got != want {
		t.Errorf("the row is %q, want %q", got, want)
	}
	for y := range small.h {
		if same := g.Line(y) == without.Line(y); same == (y == row) || strings.TrimSpace(without.Line(row)) != "" {
			t.Errorf("row %d is %q, and was %q", y, g.Line(y), without.Line(y))
		}
	}
	s.renderer.SetOptions(render.Options{ASCII: true})
	wantText(t, s.frame(small), "W Charger", "appears NE]")
}

func TestTheHUDMarksAssists(t *testing.T) {
	for assists, want := range map[game.Assists]string{
		{Governor: true, Speed: 100}: "0 muted", {Speed: 50}: "0 ASSIST muted", {Relief: 10}: "0 ASSIST muted",
		{Invulnerable: true, Dodge: true}: "0 SAFE muted", {Step: true}: "0 STEP muted",
	} {
		s := start(t, empty(), render.Options{})
		s.command.Assists, s.status = assists, render.Status{Muted: true, Scheme: "latch", Engine: render.EngineOff}
		for w := small.w; w <= 150; w++ {
			if row := strings.Join(strings.Fields(s.step(1).frame(size{w, small.h}).Line(1)), " "); !strings.HasSuffix(row, want+" [latch] idle") {
				t.Fatalf("with %+v in %d columns the row is %q", assists, w, row)
			}
		}
	}
}

func TestEachCellIsRankedByWhatItShows(t *testing.T) {
	s := start(t, armed(empty(game.Placement{Kind: game.PlaceXP, Pos: geom.V(-400, -200)}), 1, content.Rifle), render.Options{}).settle()
	s.Enemies = []game.Enemy{{Pos: geom.V(400, 200), Radius: 1}}
	s.Bullets = []game.Bullet{{Pos: geom.V(400, -200), Radius: 1}}
	s.Hazards = []game.Hazard{{Area: geom.Circle(geom.V(-400, 200), 80), Warning: 60, Age: 59}}
	s.Shots = []game.Shot{{Motion: game.Flying, Source: game.Source{Kind: game.FromWeapon}, Pos: geom.V(200, 0), Vel: geom.V(1, 0)}}
	g := s.frame(small)
	for glyph, want := range map[rune]grid.Rank{
		'▲': grid.RankShip, '✱': grid.RankThreat, '∷': grid.RankThreat, 'H': grid.RankInterface, '●': grid.RankEnemy,
		'◆': grid.RankGround, '•': grid.RankEffect, '˙': grid.RankBackdrop,
	} {
		if i := slices.IndexFunc(g.Cells, func(c grid.Cell) bool { return c.Rune == glyph }); i < 0 || g.Ranks[i] != want {
			t.Errorf("%q, at %d, does not have rank %d:\n%s", glyph, i, want, g.Text())
		}
	}
}
