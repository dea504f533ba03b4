package render_test

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render"
	"sstui/render/grid"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

func wantGolden(t *testing.T, name, screen string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(screen), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := udiff.Unified(path, "now", string(want), screen); diff != "" {
		t.Errorf("the screen has changed; if it is right, run with -update\n%s", diff)
	}
}

// field is the screen without the HUD's gauges, whose figures belong to the game's balance.
func field(g *grid.Grid) string { return g.Crop(grid.Rect{Y: 2, W: g.W, H: g.H}).Text() }

const (
	chestGlyph    = "▣"
	confettiGlyph = "★"
	sparkGlyph    = "✦"
)

// touched has just put the ship in the ring of a chest that lies to the right of the camera's centre.
func touched(t *testing.T, setup game.Setup) *stage {
	setup.Placements = append(setup.Placements, chestAt(135, 0))
	s := start(t, setup, render.Options{}).settle()
	s.Ship.Pos = geom.V(90, 0)
	if !s.step(1).Frozen() {
		t.Fatal("the chest was not touched")
	}
	return s
}

func withFreeSlot(placements ...game.Placement) game.Setup {
	setup := armed(empty(placements...), 1, content.Rifle)
	setup.WeaponPool = []content.WeaponID{content.Disc, content.Mortar, content.Lightning}
	return setup
}

func withFullSlots(placements ...game.Placement) game.Setup {
	setup := armed(empty(placements...), 3, content.Rifle, content.Disc)
	setup.Weapons[1].Level = 7
	return setup
}

func (s *stage) offered(t *testing.T) *stage {
	return s.until(t, func() bool { return s.Rewards.Hand != nil })
}

func (s *stage) revealed(t *testing.T) *stage {
	return s.offered(t).until(t, s.Rewards.Hand.Revealed).step(60)
}

func (s *stage) showing(t *testing.T) *stage {
	return s.until(t, func() bool { return s.Rewards.Show != nil })
}

// withoutFigures masks the digits and points of a card's figures, which belong to the game's balance.
func withoutFigures(screen string) string {
	lines := strings.Split(screen, "\n")
	for i, line := range lines {
		if strings.Contains(line, "│") || strings.Contains(line, "┃") || strings.Contains(line, "║") {
			runes := []rune(line)
			for end := len(runes) - 1; end >= 5; end-- {
				if runes[end] >= '0' && runes[end] <= '9' && runes[end+1] == ' ' && strings.ContainsRune("│┃║", runes[end+2]) {
					copy(runes[end-4:], []rune("#####"))
				}
			}
			lines[i] = string(runes)
		}
	}
	return strings.Join(lines, "\n")
}

func TestGoldenScreens(t *testing.T) {
	xp := func(amount int, x float64) game.Placement {
		return game.Placement{Kind: game.PlaceXP, Amount: amount, Pos: geom.V(x, -210)}
	}
	orbs := empty(xp(5, -150), xp(100, 0), xp(1000, 150), game.Placement{Kind: game.PlaceXP, Amount: 20, Tick: 125})
	chest := empty(chestAt(210, 0))
	for name, screen := range map[string]string{
		"chest":        field(start(t, chest, render.Options{}).settle().frame(small)),
		"chest-ascii":  field(start(t, chest, render.Options{Depth: grid.Mono, ASCII: true}).settle().frame(small)),
		"chest-120x40": field(start(t, chest, render.Options{Depth: grid.Mono}).settle().frame(medium)),
		"chest-flight": field(touched(t, withFreeSlot()).step(22).frame(small)),
		"orbs":         field(start(t, orbs, render.Options{}).settle().frame(small)),
		"cards":        withoutFigures(field(touched(t, withFreeSlot()).revealed(t).frame(small))),
		"auto-upgrade": field(touched(t, withFullSlots()).showing(t).step(40).frame(small)),
	} {
		wantGolden(t, name, screen)
	}
}

func TestTheMandalaHasARadiusOf50AndTurns(t *testing.T) {
	const unit = 6 // at 200x55
	s := start(t, empty(chestAt(240, 0)), render.Options{Depth: grid.Mono}).settle()
	g := s.frame(large)
	chest := find(g, chestGlyph)[0] // the other is on the radar
	var rim []int
	for _, c := range find(g, "▀▄█") {
		if c.y == chest.y && c.x > chest.x-20 {
			rim = append(rim, c.x-chest.x)
		}
	}
	if left, right := float64(-slices.Min(rim)*unit), float64(slices.Max(rim)*unit); math.Abs(left-50) > unit/2 || math.Abs(right-50) > unit/2 {
		t.Errorf("the ring reaches %v to the left and %v to the right", left, right)
	}
	if before, after := find(g, sparkGlyph), find(s.step(16).frame(large), sparkGlyph); len(before) == 0 || slices.Equal(before, after) {
		t.Errorf("its beads went from %v to %v", before, after)
	}
}

func TestTheMandalaIsGolden(t *testing.T) {
	g := start(t, empty(chestAt(210, 0)), render.Options{}).settle().frame(small)
	for _, c := range append(find(g, sparkGlyph), find(g, "█")...) {
		if red, green, blue := g.At(c.x, c.y).FG.RGB(); red < 200 || green < 130 || blue > green-60 {
			t.Errorf("%v is %v", c, g.At(c.x, c.y).FG)
		}
	}
}

func TestTheChestEasesInToTheCameraCentreNotTheShip(t *testing.T) {
	const from, unit, flight = 135, 15, 29
	s := touched(t, withFreeSlot())
	for ticks := range flight {
		want := float64(small.w/2) + from*(1-math.Pow(float64(ticks)/flight, 3))/unit
		if got := findOne(t, s.frame(small), chestGlyph).x; math.Abs(float64(got)-want) > 0.5 {
			t.Fatalf("after %d ticks it is at column %d, want %.1f", ticks, got, want)
		}
		s.step(1)
	}
	wantNoText(t, s.frame(small), chestGlyph)
}

func TestConfettiAndSparksMoveWhileTheWorldIsFrozen(t *testing.T) {
	s := touched(t, withFreeSlot(game.Placement{Kind: game.PlaceEnemy, Enemy: content.Orb, Pos: geom.V(-560, -270)})).step(8)
	before := s.frame(small)
	after, drawn := s.step(8).draw(small)
	const beads = 6
	for _, glyph := range []string{confettiGlyph, sparkGlyph} {
		if was, is := find(before, glyph), find(after, glyph); len(was) <= beads || slices.Equal(was, is) {
			t.Errorf("%s went from %v to %v", glyph, was, is)
		}
	}
	if was, is := findOne(t, before, "●"), findOne(t, after, "●"); was != is || !drawn.Animating {
		t.Errorf("the enemy went from %v to %v; animating: %v", was, is, drawn.Animating)
	}
}

func TestOnlyTheOfferBlacksOut(t *testing.T) {
	witness := game.Placement{Kind: game.PlaceXP, Pos: geom.V(-570, -300)}
	at := findOne(t, touched(t, withFreeSlot(witness)).frame(small), "◆")
	lit := touched(t, withFreeSlot(witness)).frame(small).At(at.x, at.y)

	black := grid.Cell{Rune: ' ', Style: grid.Style{BG: grid.RGB(0, 0, 0)}}
	if got := touched(t, withFreeSlot(witness)).offered(t).step(20).frame(small).At(at.x, at.y); got != black {
		t.Errorf("behind the offer the orb's cell is %+v", got)
	}
	for s := touched(t, withFullSlots(witness)).showing(t); s.Rewards.Show != nil; s.step(1) {
		if g, drawn := s.draw(small); g.At(at.x, at.y) != lit || len(drawn.Items) > 0 {
			t.Fatalf("the auto-upgrade changed the world or dealt cards:\n%s", g.Text())
		}
	}
}

func TestTheSpotlightTurnsEachSilhouetteIntoACard(t *testing.T) {
	s := touched(t, withFreeSlot()).offered(t)
	hand := s.Rewards.Hand
	for _, card := range hand.Cards {
		g, drawn := s.until(t, func() bool { return hand.Age == card.TurnsAt-1 }).draw(small)
		wantNoText(t, g, card.Name())
		for i, place := range drawn.Items {
			red, _, _ := g.At(place.X+place.W/2, place.Y+place.H-5).BG.RGB()
			if turned := hand.Cards[i].TurnsAt < card.TurnsAt; !turned && (red > 0) != (hand.Cards[i] == card) {
				t.Errorf("as %s turns, the light on card %d is %d", card.Name(), i, red)
			}
		}
		wantText(t, s.step(1).frame(small), card.Name())
	}
}

func TestEachWeaponFliesToItsSlotWithOldAndNewLevels(t *testing.T) {
	s := touched(t, withFullSlots()).showing(t)
	first := s.frame(small)
	wantText(t, first, "Lv 3 → 4", "Lv 7 → 8")
	var last *grid.Grid
	for ; s.Rewards.Show != nil; s.step(1) {
		last = s.frame(small)
	}
	wantWords(t, first.Crop(grid.Rect{Y: small.h - 1, W: small.w, H: 1}), "Auto Rifle 3 Disc 7")
	for slot, want := range []string{"Lv 3 → 4 Auto Rifle 4", "Lv 7 → 8 Disc 8"} {
		wantWords(t, last.Crop(grid.Rect{X: 22 * slot, Y: small.h - 2, W: 22, H: 2}), want)
	}
}

func TestThePopupAddsUpAndGoes(t *testing.T) {
	xp := game.Placement{Kind: game.PlaceXP, Amount: 12}
	later := xp
	later.Tick, later.Amount = 30, 7
	s := start(t, empty(xp, later), render.Options{})
	wantText(t, s.step(5).frame(small), "+12 XP")
	wantText(t, s.step(30).frame(small), "+19 XP")
	wantNoText(t, s.step(120).frame(small), " XP")
}
