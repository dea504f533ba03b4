package render_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render"
	"sstui/render/grid"
)

// dichromats holds the matrices, for linear RGB at full severity, of G. M. Machado, M. M. Oliveira and L. A. F.
// Fernandes, "A Physiologically-based Model for Simulation of Color Vision Deficiency" (2009).
var dichromats = map[render.Theme][3]light{
	render.Protanopia:   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	render.Deuteranopia: {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	render.Tritanopia:   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

func (l light) seenBy(eye [3]light) colorful.Color {
	var seen light
	for i, row := range eye {
		seen[i] = min(max(row[0]*l[0]+row[1]*l[1]+row[2]*l[2], 0), 1)
	}
	return colorful.LinearRgb(seen[0], seen[1], seen[2])
}

// specimen is a thing alone in the world.
type specimen struct {
	name  string
	stage *stage
}

var specimenAt = geom.V(300, 0)

func specimenOf(t *testing.T, name string, place game.Placement) specimen {
	place.Pos = specimenAt
	s := start(t, empty(place), render.Options{})
	s.Time += 200 // past its warp and the banner
	return specimen{name, s}
}

func threats(t *testing.T) (all []specimen) {
	for rarity := range content.Legendary + 1 {
		for _, id := range []content.EnemyID{content.Orb, content.Brute} {
			all = append(all, specimenOf(t, fmt.Sprint(rarity, " ", id), game.Placement{Kind: game.PlaceEnemy, Enemy: id, Rarity: rarity}))
		}
	}
	for _, id := range content.Bosses.All() {
		all = append(all, specimenOf(t, id.Spec().Name, game.Placement{Kind: game.PlaceBoss, Boss: id}))
	}
	shot, warning := start(t, empty(), render.Options{}), start(t, empty(), render.Options{})
	shot.Bullets = []game.Bullet{{Pos: specimenAt, Radius: 5}}
	warning.Hazards = []game.Hazard{{Area: geom.Circle(specimenAt, 50), Warning: 60, Age: 59}}
	return append(all, specimen{"shot", shot}, specimen{"warning", warning})
}

func pickups(t *testing.T) (all []specimen) {
	for _, amount := range []int{1, 100, 1000} {
		all = append(all, specimenOf(t, fmt.Sprint(amount, " XP"), game.Placement{Kind: game.PlaceXP, Amount: amount}))
	}
	for _, kind := range []game.PlaceKind{game.PlaceChest, game.PlaceArtifactBox, game.PlaceStar} {
		all = append(all, specimenOf(t, game.PlaceKinds.ID(kind), game.Placement{Kind: kind}))
	}
	return all
}

// cells returns the cells with which it is drawn, on the right of the screen.
func (s specimen) cells(t *testing.T, display render.Options, z size) (cells []grid.Cell) {
	s.stage.renderer.SetOptions(display)
	g := s.stage.frame(z)
	for i, c := range g.Cells {
		if rank := g.Ranks[i]; i%g.W > g.W/2+6 && c.Rune != ' ' && rank >= grid.RankGround && rank != grid.RankInterface {
			cells = append(cells, c)
		}
	}
	if len(cells) == 0 {
		t.Fatalf("no %s in:\n%s", s.name, g.Text())
	}
	return cells
}

// colour is the mean of the brighter colour of each of its cells.
func (s specimen) colour(t *testing.T, display render.Options, z size) (mean light) {
	for i, c := range s.cells(t, display, z) {
		if luminance(c.BG) > luminance(c.FG) {
			c.FG = c.BG
		}
		mean = mean.mix(lightOf(c.FG, 0), 1/float64(i+1))
	}
	return mean
}

// nearest returns the least CIEDE2000 difference between a threat and a pickup, to some eye.
func nearest(t *testing.T, threats, pickups []specimen, display render.Options, z size, eye [3]light) (least float64, pair string) {
	least = math.Inf(1)
	var seen []colorful.Color
	for _, pickup := range pickups {
		seen = append(seen, pickup.colour(t, display, z).seenBy(eye))
	}
	for _, threat := range threats {
		colour := threat.colour(t, display, z).seenBy(eye)
		for i, other := range seen {
			if difference := 100 * colour.DistanceCIEDE2000(other); difference < least {
				least, pair = difference, threat.name+" and "+pickups[i].name
			}
		}
	}
	return least, pair
}

func TestThreatsAndPickupsDifferInColourToDichromats(t *testing.T) {
	// About 2 can just be seen, and 20 is another colour at a glance.
	const plain = 20
	threats, pickups := threats(t), pickups(t)
	for theme, eye := range dichromats {
		for depth := range grid.Colors16 {
			for _, z := range []size{small, medium} {
				least, pair := nearest(t, threats, pickups, render.Options{Depth: depth, Theme: theme}, z, eye)
				if t.Logf("%v, %v, %v: %s differ by %.0f", theme, depth, z, pair, least); least < plain {
					t.Errorf("that is under %v", plain)
				}
			}
		}
		if least, _ := nearest(t, threats, pickups, render.Options{}, small, eye); least >= plain {
			t.Errorf("with %v nothing in the default theme looks alike, so the check cannot fail", theme)
		}
	}
}

// Without colour, each pickup has a glyph that no threat uses.
func TestThreatsAndPickupsDifferInShape(t *testing.T) {
	threats, pickups := threats(t), pickups(t)
	for _, id := range content.Enemies.All() {
		threats = append(threats, specimenOf(t, id.Spec().Name, game.Placement{Kind: game.PlaceEnemy, Enemy: id}))
	}
	for _, display := range []render.Options{{Depth: grid.Mono}, {Depth: grid.Mono, ASCII: true}, {Depth: grid.Colors16}, {}} {
		for _, z := range []size{small, medium} {
			hostile := map[rune]bool{}
			for _, threat := range threats {
				for _, c := range threat.cells(t, display, z) {
					hostile[c.Rune] = true
				}
			}
			for _, pickup := range pickups {
				own := false
				for _, c := range pickup.cells(t, display, z) {
					own = own || !hostile[c.Rune]
				}
				if !own {
					t.Errorf("with %+v at %v, threats use every glyph of %s", display, z, pickup.name)
				}
			}
		}
	}
}
