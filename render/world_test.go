package render_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/render"
	"sstui/render/grid"
)

// placeOf returns the middle of a cell in a world whose camera is at the origin. The HUD takes three rows, and the
// rest shows as much of the view as fits.
func placeOf(z size, c cell) geom.Vec {
	rows := z.h - 3
	unit := min(game.ViewWidth/float64(z.w), game.ViewHeight/float64(2*rows))
	return geom.V(float64(c.x-z.w/2)*unit, float64(c.y-2-rows/2)*2*unit)
}

func TestOwnEffectsNeverHideTheShipOrAShot(t *testing.T) {
	targets := game.Placement{Kind: game.PlaceEnemy, Enemy: content.Bombardier, Rarity: content.Legendary, Count: 12, Radius: 200}
	for i, weapons := range slices.Collect(slices.Chunk(content.Weapons.All(), content.MaxSlots)) {
		for j, display := range everyDisplay() {
			z, setup := everySize[(i+j)%2], armed(empty(targets), 10, weapons...)
			setup.Stage = 5
			s := start(t, setup, display)
			s.command.Choice = game.Pick
			for range 8 {
				s.step(23).until(t, func() bool { return !s.Frozen() })
				s.Ship.Pos = geom.Vec{}
				var want []cell
				for _, offset := range []cell{{-4, 0}, {5, 2}, {0, -2}, {9, -3}, {-12, 4}, {1, 3}} {
					at := cell{z.w/2 + offset.x, 2 + (z.h-3)/2 + offset.y}
					want, s.Bullets = append(want, at), append(s.Bullets, game.Bullet{Pos: placeOf(z, at), Radius: 5})
				}
				g := s.frame(z)
				s.Bullets = nil
				for _, at := range want {
					if glyph := g.At(at.x, at.y).Rune; glyph != '✱' && glyph != '*' {
						t.Fatalf("%v hide the shot at %v:\n%s", weapons, at, g.Text())
					}
				}
				// The same ship, with nothing going on round it.
				alone := start(t, empty(), display)
				alone.Ship = s.Ship
				x, y := z.w/2, 2+(z.h-3)/2
				if got, want := g.At(x, y).Rune, alone.frame(z).At(x, y).Rune; got != want {
					t.Fatalf("%v show %q for the ship's %q:\n%s", weapons, got, want, g.Text())
				}
			}
		}
	}
}

func TestATelegraphCoversWhatItWillHurtAndLittleMore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		display, z := rapid.SampledFrom(everyDisplay()).Draw(t, "display"), rapid.SampledFrom(everySize).Draw(t, "size")
		place := func() geom.Vec {
			return geom.V(float64(rapid.IntRange(-700, 700).Draw(t, "x")), float64(rapid.IntRange(-400, 400).Draw(t, "y")))
		}
		from, to, radius := place(), place(), float64(rapid.IntRange(1, 200).Draw(t, "radius"))
		area := rapid.SampledFrom([]geom.Shape{
			geom.Circle(from, radius), geom.Lane(from, to, radius/3), geom.Lane(from, geom.V(to.X, from.Y), radius/3),
			geom.Cone(from, to, 25*geom.Degree), geom.RoundedSquare(from, 50+radius, 24),
		}).Draw(t, "area")

		run, _ := game.New(empty())
		run.Outcome = game.Lost // no ship in the way
		s := &stage{Run: run, renderer: render.New(display)}
		calm := s.frame(z)
		run.Hazards = []game.Hazard{{
			Kind: game.HazardKind(rapid.IntRange(0, int(game.Hatch)).Draw(t, "kind")), Area: area,
			Warning: 60, Age: tick.Count(rapid.IntRange(0, 70).Draw(t, "age")),
		}}
		g, cellHeight := s.frame(z), placeOf(z, cell{0, 1}).Y-placeOf(z, cell{}).Y
		for y := 2; y < z.h-1; y++ {
			for x := range z.w {
				gap, marked := area.Gap(placeOf(z, cell{x, y})), g.At(x, y) != calm.At(x, y)
				if gap <= 0 && !marked || gap > cellHeight && marked {
					t.Fatalf("cell %d,%d is %.1f from the area; marked: %v\n%s", x, y, gap, marked, g.Text())
				}
			}
		}
	})
}

func TestATelegraphFillsAsItsTimeRunsOut(t *testing.T) {
	s := start(t, empty(), render.Options{Depth: grid.Mono}).settle()
	s.Hazards = []game.Hazard{{Kind: game.Blast, Area: geom.Circle(geom.V(300, 0), 150), Warning: 120}}
	last := 0
	for _, age := range []tick.Count{20, 60, 90, 119} {
		s.Hazards[0].Age = age
		g := s.frame(small)
		filled, waiting := len(find(g, "╳")), len(find(g, "∷"))
		if filled <= last || (waiting == 0) != (age == 119) {
			t.Errorf("at %d ticks %d cells are filled and %d wait", age, filled, waiting)
		}
		last = filled
	}
}

func TestEveryThingHasItsOwnShape(t *testing.T) {
	things := []game.Placement{{Kind: game.PlaceXP}, {Kind: game.PlaceChest}, {Kind: game.PlaceArtifactBox}, {Kind: game.PlaceStar}}
	for _, id := range content.Enemies.All() {
		things = append(things, game.Placement{Kind: game.PlaceEnemy, Enemy: id})
	}
	for _, id := range content.Props.All() {
		things = append(things, game.Placement{Kind: game.PlaceProp, Prop: id})
	}
	for _, id := range content.Bosses.All() {
		things = append(things, game.Placement{Kind: game.PlaceBoss, Boss: id})
	}
	for _, ascii := range []bool{false, true} {
		display := render.Options{Depth: grid.Mono, ASCII: ascii}
		seen := map[string]game.Placement{start(t, empty(), display).frame(small).Text(): {}}
		for _, thing := range things {
			thing.Pos = geom.V(300, 0)
			screen := start(t, empty(thing), display).frame(small).Text()
			if other, taken := seen[screen]; taken {
				t.Errorf("%+v looks like %+v", thing, other)
			}
			seen[screen] = thing
		}
	}
}

func TestTheShipShowsEightHeadings(t *testing.T) {
	for _, display := range everyDisplay() {
		for _, z := range everySize {
			s, seen := start(t, empty(), display), map[string]bool{}
			for heading := range 8 {
				s.Ship.Facing = float64(heading) * 45 * geom.Degree
				seen[s.frame(z).Text()] = true
			}
			if len(seen) != 8 {
				t.Errorf("%+v at %v has %d looks", display, z, len(seen))
			}
		}
	}
}

func TestTheCameraRestsThenLeadsWithinItsSlack(t *testing.T) {
	const unit, ship = 15, "▲◥►◢▼◣◄◤"
	s := start(t, empty(game.Placement{Kind: game.PlaceProp, Prop: content.Crate, Pos: geom.V(0, -240)}), render.Options{}).settle()
	home, crate := findOne(t, s.frame(small), ship), findOne(t, s.frame(small), "×")
	fly := func(step geom.Vec, ticks int) (at cell) {
		for range ticks {
			s.Ship.Pos = s.Ship.Pos.Add(step)
			at = findOne(t, s.step(1).frame(small), ship)
			if math.Abs(float64(at.x-home.x))*unit > game.CameraSlackX || math.Abs(float64(at.y-home.y))*2*unit > game.CameraSlackY {
				t.Fatalf("the ship is at %v, too far from %v", at, home)
			}
		}
		return at
	}
	if fly(geom.V(2, 0), 30); findOne(t, s.frame(small), "×") != crate {
		t.Error("the view scrolled inside the dead zone")
	}
	led := fly(geom.V(2.3, 0), 200)
	if led.x >= home.x {
		t.Errorf("flying right, the ship is at %v: the camera does not lead", led)
	}
	for range 20 {
		if at := fly(geom.V(2.3, 0), 1); at != led {
			t.Fatalf("at a steady speed the ship trembles from %v to %v", led, at)
		}
	}
	fly(geom.V(-9, 7), 100)
	fly(geom.V(80, -80), 20)
}

func TestTheShipAndTheEdgeTellWhatMatters(t *testing.T) {
	boss := game.Placement{Kind: game.PlaceBoss, Boss: content.Doomsayer, Pos: geom.V(0, 900)}
	s := start(t, empty(chestAt(-700, 0), boss, game.Placement{Kind: game.PlaceProp, Prop: content.SupplyPod, Pos: geom.V(700, 0)}), render.Options{})
	wantText(t, s.frame(small), "← chest", "BOSS ↓", "Supply Pod →", "Doomsayer")
	s.Ship.Heat = game.WarningHeat
	wantText(t, s.frame(small), "OVERHEAT")
	s.Ship.Stalled = true
	wantText(t, s.frame(small), "STALLED")
	s.Ship.Wrecked = 1
	wantText(t, s.frame(small), "REVIVING")
}

func TestHintsComeWhenAskedForAndDue(t *testing.T) {
	s := start(t, empty(game.Placement{Kind: game.PlaceXP, Tick: 300, Pos: geom.V(0, 500)}), render.Options{}).step(1)
	wantNoText(t, s.frame(small), "to fly")
	s.status = render.Status{Hints: true, Engine: render.EngineOff}
	wantText(t, s.frame(small), "Tap the arrows")
	s.command.Thrust = true
	wantNoText(t, s.step(200).frame(small), "to fly")
	wantText(t, s.step(110).frame(small), "XP brings levels")
	s.Ship.Heat = 70
	wantText(t, s.step(400).frame(small), "At 100 you stall")
}

func TestDrawingChangesNoLaterFrame(t *testing.T) {
	play := func(drawEvery int) (*grid.Grid, string) {
		s, pilot := start(t, game.Setup{Seed: 5, Stage: 2}, render.Options{}), bot.New(bot.Skilled, 1)
		for i := 1; i <= 900; i++ {
			s.command = pilot.Command(s.Run)
			if s.step(1); i%drawEvery == 0 {
				s.frame(everySize[i%3])
			}
		}
		return s.frame(medium), s.Hash()
	}
	often, oftenHash := play(7)
	if never, neverHash := play(1000); !reflect.DeepEqual(often, never) || oftenHash != neverHash {
		t.Errorf("drawn often:\n%s\nnever:\n%s", often.Text(), never.Text())
	}
}

func TestThePictureComesToRest(t *testing.T) {
	wantRest := func(s *stage) {
		t.Helper()
		if _, drawn := s.draw(small); !drawn.Animating {
			t.Error("it is still at once")
		}
		s.until(t, func() bool { _, drawn := s.draw(small); return !drawn.Animating })
		if still := s.frame(medium); !reflect.DeepEqual(still, s.step(47).frame(medium)) {
			t.Errorf("it moved on from:\n%s", still.Text())
		}
	}
	wantRest(start(t, empty(chestAt(450, 250), game.Placement{Kind: game.PlaceXP, Amount: 60}), render.Options{}).offered(t))

	lost := start(t, game.Setup{Empty: true}, render.Options{})
	lost.Ship.Hull, lost.Pilot.Revives = 0, 0
	wantRest(lost.until(t, func() bool { return lost.Outcome == game.Lost }))
}

func TestNoSizeOrStateBreaksAScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := game.Setup{
			Seed: rapid.Uint64().Draw(t, "seed"), Stage: rapid.IntRange(1, 5).Draw(t, "stage"), Heat: rapid.Float64Range(0, 100).Draw(t, "heat"),
			Ship: rapid.SampledFrom(content.Ships.All()).Draw(t, "ship"), Planet: rapid.SampledFrom(content.Planets.All()).Draw(t, "planet"),
			Starter: rapid.SampledFrom(content.Artifacts.All()).Draw(t, "artifact"),
		}
		weapons := rapid.SliceOfNDistinct(rapid.SampledFrom(content.Weapons.All()), 0, 4, rapid.ID).Draw(t, "weapons")
		setup = armed(setup, rapid.IntRange(1, 20).Draw(t, "level"), weapons...)
		for range 4 {
			setup.Placements = append(setup.Placements, game.Placement{
				Kind: rapid.SampledFrom(game.PlaceKinds.All()).Draw(t, "kind"), Radius: rapid.SampledFrom([]float64{0, 300, 1e6}).Draw(t, "radius"),
				Enemy: rapid.SampledFrom(content.Enemies.All()).Draw(t, "enemy"), Boss: rapid.SampledFrom(content.Bosses.All()).Draw(t, "boss"),
				Affixes: content.AffixSet(rapid.Uint8().Draw(t, "affixes")), Amount: 70,
			})
		}
		run, err := game.New(setup)
		if err != nil {
			t.Fatal(err)
		}
		display := rapid.SampledFrom(everyDisplay()).Draw(t, "display")
		display.Theme, display.Zoom = rapid.SampledFrom(render.Themes.All()).Draw(t, "theme"), rapid.SampledFrom(render.Zooms.All()).Draw(t, "zoom")
		display.Calm = rapid.Bool().Draw(t, "calm")
		s := &stage{Run: run, renderer: render.New(display), command: game.Command{Heading: 100, Thrust: true}}
		s.status = render.Status{Focus: rapid.IntRange(-1, 4).Draw(t, "focus"), Hints: true, Notice: "a\x1b[2Jb"}
		s.status.Captioned, s.status.Captions = true, []render.Caption{{Text: rapid.String().Draw(t, "caption"), From: geom.V(-1, -1)}}
		menu := render.Menu{Items: make([]render.Item, rapid.IntRange(0, 10).Draw(t, "items")), Focus: s.status.Focus}
		g := grid.New(rapid.OneOf(rapid.IntRange(0, 260), rapid.IntRange(80, 130)).Draw(t, "w"), rapid.OneOf(rapid.IntRange(0, 90), rapid.IntRange(24, 45)).Draw(t, "h"))
		check := func(render.Drawn) {
			for _, c := range g.Cells {
				if c.Rune < ' ' || display.ASCII && c.Rune > '~' || c.FG != c.FG.Quantize(display.Depth) || c.BG != c.BG.Quantize(display.Depth) {
					t.Fatalf("%+v on %+v", c, display)
				}
			}
		}
		for range 5 {
			s.step(rapid.IntRange(0, 70).Draw(t, "ticks"))
			check(s.renderer.Play(g, run, s.status))
			s.command.Choice = rapid.SampledFrom([]game.Choice{game.NoChoice, game.Pick, game.Banish}).Draw(t, "choice")
		}
		check(s.renderer.Title(g, menu, run.Tick))
		check(s.renderer.Pause(g, run, menu))
		check(s.renderer.Results(g, run, menu))
		check(s.renderer.Help(g, make([]render.Key, len(menu.Items))))
	})
}

func TestACellGivesAHeadingFromTheShip(t *testing.T) {
	s := start(t, empty(), render.Options{})
	s.Ship.Pos = geom.V(60, 30)
	g, drawn := s.step(1).draw(small)
	ship := findOne(t, g, "▲")
	// A cell is twice as tall as it is wide.
	for offset, want := range map[cell]float64{{0, -3}: 0, {8, -4}: 45, {5, 0}: 90, {-2, 1}: -135} {
		if got, ok := drawn.HeadingTo(ship.x+offset.x, ship.y+offset.y); !ok || math.Abs(got-want) > 1e-6 {
			t.Errorf("%v gives %v, want %v", offset, got, want)
		}
	}
	if _, ok := drawn.HeadingTo(ship.x, ship.y); ok {
		t.Error("the ship's own cell has a heading")
	}
}
