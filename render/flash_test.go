package render_test

import (
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/render"
	"sstui/render/flash"
	"sstui/render/grid"
)

// mostFlashing is the share of a window that WCAG 2.3.1 does not allow to flash.
const mostFlashing = 0.25

// spectacle is a stretch of play that might flash.
type spectacle struct {
	name    string
	seconds int
	begin   func(*testing.T, render.Options) *stage
}

// barrage is four weapons at their strongest against enemies that do not die.
func barrage(weapons ...content.WeaponID) func(*testing.T, render.Options) *stage {
	return func(t *testing.T, display render.Options) *stage {
		s := start(t, armed(empty(game.Placement{Kind: game.PlaceEnemy, Enemy: content.Bombardier, Count: 60, Radius: 350}), 20, weapons...), display)
		for i := range s.Enemies {
			s.Enemies[i].HP, s.Enemies[i].MaxHP = 1e15, 1e15
		}
		return s.step(120)
	}
}

// reveal starts before a prize is touched, among a few enemies.
func reveal(setup game.Setup, kind game.PlaceKind) func(*testing.T, render.Options) *stage {
	setup.Placements = []game.Placement{{Kind: kind, Amount: 60, Tick: 5}, {Kind: game.PlaceEnemy, Enemy: content.Charger, Count: 30, Radius: 600}}
	setup.Artifacts = []game.StartArtifact{{ID: 0}, {ID: 1}, {ID: 2}}
	return func(t *testing.T, display render.Options) *stage { return start(t, setup, display) }
}

func spectacles() []spectacle {
	return []spectacle{
		{"swarm", 4, func(t *testing.T, display render.Options) *stage { return swarm(t, display) }},
		{"star power", 4, func(t *testing.T, display render.Options) *stage {
			s := swarm(t, display)
			s.Ship.StarPower, s.Ship.StarPowerPeak = 600, 600
			return s
		}},
		{"blasts", 2, barrage(content.FourWayBurst, content.Mortar, content.Railstorm, content.Hellrain)},
		{"rays", 2, barrage(content.Lightning, content.Revolver, content.WaveGun, content.Railgun)},
		{"blades", 2, barrage(content.Barrier, content.FireRing, content.Sweep, content.Flame)},
		{"auto-upgrade", 3, reveal(withFullSlots(), game.PlaceChest)},
		{"spotlight", 4, reveal(withFreeSlot(), game.PlaceChest)},
		{"reels", 3, reveal(withFreeSlot(), game.PlaceXP)},
		{"flips", 4, reveal(withFreeSlot(), game.PlaceArtifactBox)},
		{"comet", 4, reveal(withFreeSlot(), game.PlaceStar)},
	}
}

// wantNoFlashing watches each tick of a stage.
func wantNoFlashing(t *testing.T, name string, s *stage, ticks int, z size) {
	t.Helper()
	var meter flashMeter
	for g := grid.New(z.w, z.h); ticks > 0 && s.Outcome == game.Playing; ticks-- {
		s.step(1).renderer.Play(g, s.Run, s.status)
		meter.watch(g)
	}
	report := t.Logf
	if meter.worst >= mostFlashing {
		report = t.Errorf
	}
	report("%s at %v: %.1f%% of a window flashes, at frame %d", name, z, 100*meter.worst, meter.worstAt)
}

func (show spectacle) check(t *testing.T, display render.Options, sizes ...size) {
	t.Helper()
	for _, z := range sizes {
		wantNoFlashing(t, show.name, show.begin(t, display), show.seconds*tick.Rate, z)
	}
}

func TestNothingFlashes(t *testing.T) {
	for _, show := range spectacles() {
		show.check(t, render.Options{}, small)
	}
}

func TestASwarmDoesNotFlashInMonoOrOnWhite(t *testing.T) {
	for _, display := range []render.Options{{Depth: grid.Mono}, {Depth: grid.Mono, ASCII: true}, {Theme: render.Light}} {
		spectacles()[0].check(t, display, small)
	}
}

// Any frames at all pass once they have been limited, and keep their glyphs.
func TestTheLimiterTamesAStrobe(t *testing.T) {
	for depth := range grid.Colors16 {
		var limiter flash.Limiter
		var before, after flashMeter
		g, random := grid.New(small.w, small.h), rng.New(1, 1)
		colors := []uint32{0, 0, 0x080808, 0xffffff, 0xff0000, 0x5f0000, 0x3e8185, 0xffd24a}
		color := func() grid.Color { return grid.Hex(colors[random.Below(len(colors))]).Quantize(depth) }
		for clock := range tick.Count(2 * tick.Rate) {
			for i := range g.Cells {
				g.Cells[i] = grid.Cell{Rune: []rune("  ●▄█W")[random.Below(6)], Style: grid.Style{FG: color(), BG: color()}}
				g.Ranks[i] = grid.Rank(random.Below(int(grid.RankShip)))
			}
			glyphs := g.Text()
			before.watch(g)
			limiter.Limit(g, flash.Screen{Depth: depth}, flash.Moment{Clock: clock, Second: tick.Rate})
			if after.watch(g); g.Text() != glyphs {
				t.Fatal("a glyph changed")
			}
		}
		if before.worst < 0.9 || after.worst >= mostFlashing {
			t.Errorf("in %v, %.2f of a window flashed, and then %.2f", depth, before.worst, after.worst)
		}
	}
}

func TestAScanBarLeavesTheRestOfTheFrame(t *testing.T) {
	s, g := start(t, empty(), render.Options{}), grid.New(small.w, small.h)
	s.renderer.Play(g, s.Run, s.status)
	dimmed := &g.Cells[5*g.W+5]
	dimmed.Rune = 'x' // as the flash limit alters the grid alone
	s.renderer.Scan(g, render.ScanBar{Choices: []string{"Leave"}})
	if dimmed.Rune != 'x' || !strings.Contains(g.Text(), "Leave") {
		t.Errorf("the frame is:\n%s", g.Text())
	}
}

// A whole screen of one threat blinks, so most of its cells must rest.
func TestARestingThreatKeepsItsShape(t *testing.T) {
	for _, screen := range []flash.Screen{{Depth: grid.Mono}, {White: true}} {
		for _, forms := range []string{"●o", "ЖC", "ЩB", "Ψ", "○", "✱"} {
			var limiter flash.Limiter
			var meter flashMeter
			g := grid.New(small.w, small.h)
			style := grid.Style{FG: grid.Hex(0xc00000).Quantize(screen.Depth), BG: grid.Hex(0xffffff).Quantize(screen.Depth)}
			for clock := range tick.Count(tick.Rate) {
				for i := range g.Cells {
					g.Cells[i], g.Ranks[i] = grid.Cell{Rune: []rune(" " + forms)[clock%2], Style: style}, grid.RankEnemy
				}
				limiter.Limit(g, screen, flash.Moment{Clock: clock, Second: tick.Rate})
				if meter.watch(g); clock%2 == 1 && len(find(g, forms)) != g.W*(g.H-3) {
					t.Fatalf("on %+v, not all are one of %q:\n%s", screen, forms, g.Text())
				}
			}
			if meter.worst >= mostFlashing {
				t.Errorf("on %+v, %.2f of a window of %q flashed", screen, meter.worst, forms)
			}
		}
	}
}
