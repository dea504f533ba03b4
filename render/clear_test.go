package render_test

import (
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render"
	"sstui/render/grid"
)

// wordy has a banner, a boss's bar, a ring's label, an arrow, an artifact and trouble, and no threat in view.
func wordy(t *testing.T, display render.Options) *stage {
	setup := empty(chestAt(-700, 0), game.Placement{Kind: game.PlaceEvent, Pos: geom.V(-300, 90)},
		game.Placement{Kind: game.PlaceBoss, Boss: content.Doomsayer, Pos: geom.V(0, 900)})
	setup.Artifacts = []game.StartArtifact{{ID: 0}}
	s := start(t, setup, display).step(1)
	s.Ship.Stalled, s.status.Notice = true, "A notice"
	return s
}

func TestNoWordOrPanelHidesAnEnemy(t *testing.T) {
	for _, z := range []size{small, medium} {
		s := wordy(t, render.Options{Depth: grid.Mono})
		wantText(t, s.frame(z), "destroy Doomsayer", "Doomsayer ━", "Level Up", "← chest", "Vitality Surge", "STALLED", "A notice")
		var want []cell
		for y := 2; y < z.h-1; y++ {
			for x := y % 5; x < z.w; x += 5 {
				if at := placeOf(z, cell{x, y}); at.Len() > 60 {
					want, s.Enemies = append(want, cell{x, y}), append(s.Enemies, game.Enemy{Pos: at, Radius: 1})
				}
			}
		}
		g := s.frame(z)
		for _, at := range want {
			if g.At(at.x, at.y).Rune != '●' {
				t.Fatalf("the enemy at %v is hidden:\n%s", at, g.Text())
			}
		}
		wantText(t, g, "  STAGE 1  ", "STALLED", "A notice", "←")
	}
}

func TestNoWordOrPanelHidesAWarning(t *testing.T) {
	s := wordy(t, render.Options{Depth: grid.Mono})
	s.Outcome, s.Hazards = game.Lost, []game.Hazard{{Kind: game.Zone, Area: geom.Circle(geom.Vec{}, 2000)}}
	if g := s.frame(medium); len(find(g, "▒")) != medium.w*(medium.h-3) {
		t.Errorf("the warning has holes:\n%s", g.Text())
	}
}

func TestALabelStepsAsideWhole(t *testing.T) {
	s := wordy(t, render.Options{})
	s.Enemies = append(s.Enemies, game.Enemy{Pos: geom.V(-300, 90), Radius: 1})
	wantText(t, s.frame(small), "Level Up", "●")
}

func TestEachFamilyHasItsOwnHullAndEachHullEightHeadings(t *testing.T) {
	for _, z := range everySize {
		families := map[string]string{}
		for _, id := range content.Ships.All() {
			setup, family := empty(), id.Spec().Family.Name
			setup.Ship = id
			s, seen := start(t, setup, render.Options{Depth: grid.Mono}), map[string]bool{}
			for heading := range 8 {
				s.Ship.Facing = float64(heading) * 45 * geom.Degree
				look := s.frame(z).Crop(grid.Rect{X: z.w/2 - 8, Y: z.h/2 - 4, W: 16, H: 9}).Text()
				if other, taken := families[look]; seen[look] || taken && other != family {
					t.Fatalf("%s, heading %d, looks like %s:\n%s", id.Spec().Name, heading, other, look)
				}
				seen[look], families[look] = true, family
			}
		}
	}
}

func TestEachPlanetHasItsOwnSkyWhichWordsShowOn(t *testing.T) {
	const mutedText = 0x8c909c
	seen := map[string]bool{}
	for _, id := range content.Planets.All() {
		setup := empty()
		setup.Planet = id
		sky := start(t, setup, render.Options{Depth: grid.Mono}).settle().frame(small).Text()
		if seen[sky] || strings.Count(sky, "˙") < 10 {
			t.Errorf("%s has no sky of its own:\n%s", id.Spec().Name, sky)
		}
		seen[sky] = true
		s := start(t, setup, render.Options{}).settle()
		s.Outcome = game.Lost // no ship in the way
		for _, c := range s.frame(small).Crop(grid.Rect{Y: 2, W: small.w, H: small.h - 3}).Cells {
			if contrast := (luminance(grid.Hex(mutedText)) + 0.05) / (luminance(c.BG) + 0.05); contrast < 4.5 {
				t.Fatalf("on %s, %v gives %.2f to 1", id.Spec().Name, c.BG, contrast)
			}
		}
	}
}

func TestShredAndWearShow(t *testing.T) {
	s := start(t, empty(game.Placement{Kind: game.PlaceProp, Prop: content.ScrapPile, Pos: geom.V(-300, 0)}), render.Options{}).settle()
	s.Enemies = []game.Enemy{{Pos: geom.V(300, 0), Radius: 1}}
	wantNoText(t, s.frame(small), "↓")
	wantNoText(t, s.frame(small), "━──")
	s.Enemies[0].Shred.Count, s.Props[0].Damage = 1, content.ScrapPile.Spec().HP*0.6
	wantText(t, s.frame(small), "↓●", "━──")
}
