package app

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/render"
	"sstui/render/grid"
)

func (r *rig) openingAll(on bool) *rig {
	r.change(func(s *settings.Settings) { s.Progress.OpenAll = on })
	return r
}

// buy chooses an entry, and confirms it.
func (r *rig) buy(label string) { r.goThrough(label, label) }

func (r *rig) fittedPlaces() string {
	var places []string
	for _, f := range r.hangar().Fitted() {
		places = append(places, f.Name()+" on "+f.Place())
	}
	return strings.Join(places, "; ")
}

func (r *rig) expectFitted(want string) {
	r.t.Helper()
	if got := r.fittedPlaces(); got != want {
		r.t.Fatalf("the grid has %q, want %q", got, want)
	}
}

func TestTheFirstScreenSaysHowToReachAccessOptions(t *testing.T) {
	r := newRig(t)
	r.wait(time.Second)
	r.see("--reader")
	r.see("  Accessibility")
	r.see("0 credits")
	r.tap(input.Enter)
	r.expect(Play)
}

func TestTheHangarChoosesTheRun(t *testing.T) {
	r := newRig(t).openingAll(true)
	r.goThrough("Hangar", "Planet", "Delphi", "Artifact", "Halo", "Mode")
	r.moveToEntry("Ship")
	r.tap(input.Right, input.Esc)
	r.see("Batwing, Delphi")
	r.goThrough("Play")
	if got := r.flight.Run.Setup; got.Ship.String() != "batwing" || got.Planet.String() != "delphi" || got.Starter.String() != "halo" || !got.Challenge {
		t.Errorf("started %+v", got)
	}
	r.openingAll(false).Open(Title)
	r.wait(time.Second)
	r.see("Caiman, Landing Site")
}

func TestWhatIsLockedOrTooDearIsRefused(t *testing.T) {
	r := newRig(t).owning(progress.Profile{Credits: 199})
	before := r.options.Career.Profile().Clone()
	for _, path := range [][]string{{"Mode"}, {"Planet", "Delphi"}, {"Artifact", "Halo"}, {"Ship", "Digbot", "Digbot"}} {
		r.Open(Title)
		r.goThrough(append([]string{"Hangar"}, path...)...)
	}
	r.see("You need 1 more")
	if after := r.options.Career.Profile().Clone(); !reflect.DeepEqual(after, before) {
		t.Errorf("the profile became %+v", after)
	}
}

func TestBuyingAHullAndAStarTakesTwoKeysEach(t *testing.T) {
	r := newRig(t).owning(progress.Profile{Credits: 3000})
	r.goThrough("Hangar", "Ship", "Lizard")
	r.see("The Lizard costs 2,500 credits.")
	if r.tap(input.Esc); r.hangar().Credits != 3000 {
		t.Fatal("it was bought without a second Enter")
	}
	r.buy("Lizard")
	r.buy("Lizard")
	r.see("in use, 2 stars")
	r.goThrough("Back", "Launch")
	if got := r.flight.Run.Setup; got.Ship.String() != "lizard" || got.Stars != 2 || r.hangar().Credits != 250 {
		t.Errorf("started %+v, with %d credits left", got, r.hangar().Credits)
	}
}

func TestTheDailyRunIsTheSameForAVeteran(t *testing.T) {
	daily := game.Daily(time.Date(2026, 3, 31, 0, 0, 0, 0, time.UTC))
	var hashes []string
	for _, r := range []*rig{newRig(t), veteran(t)} {
		r.options.Daily = func() game.Setup { return daily }
		r.moveToEntry("Daily run")
		r.send(input.Press, input.Enter)
		hashes = append(hashes, r.flight.Run.Hash())
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the runs start as %v", hashes)
	}
}

func TestModsAreWorkedByEntriesAlone(t *testing.T) {
	r := newRig(t).owning(progress.Profile{Credits: 2000})
	r.goThrough("Hangar", "Mods", "Buy mods")
	for range 4 {
		r.buy("Hull Plate")
	}
	r.see("among your spares")
	r.goThrough("Back", "Merge all")
	r.expectFitted("Uncommon Hull Plate on A1 to B1; Common Hull Plate on A2 to B2")
	r.buy("Buy cell A3")
	r.goThrough("Uncommon Hull Plate", "Turn it", "A2 to A3")
	r.expectFitted("Uncommon Hull Plate on A2 to A3")
	r.goThrough("Uncommon Hull Plate", "Take it off")
	r.expectFitted("")
	r.goThrough("Fit it for me", "Back", "Launch")
	if want := []content.Bonus{{Stat: content.MaxHull, Flat: 60}}; !slices.Equal(r.flight.Run.Setup.Bonuses, want) {
		t.Errorf("the run has %v", r.flight.Run.Setup.Bonuses)
	}
}

func TestArrowsMoveAModAsItLiesOnTheGrid(t *testing.T) {
	r := newRig(t).openingAll(true)
	r.goThrough("Hangar", "Mods", "Buy mods", "Armour Block", "Back", "Common Armour Block")
	r.tap(input.Right, input.Right, input.Right, input.Down, input.Enter)
	r.expectFitted("Common Armour Block on C2 to D4")
	r.goThrough("Common Armour Block")
	r.tap('r', input.Down, input.Enter)
	r.expectFitted("Common Armour Block on B3 to D4")
	r.goThrough("Common Armour Block")
	r.tap(input.Left, input.Esc)
	r.expectFitted("Common Armour Block on B3 to D4")
}

// richest owns the wordiest of everything.
func richest(t testing.TB) *rig {
	p := progress.Profile{Credits: 999_999_999, Earned: progress.Outfit{Cells: 12}}
	h := p.Hangar(false)
	for _, id := range progress.Templates.All() {
		for _, rarity := range [...]content.Rarity{content.Legendary, content.Uncommon} {
			p.Earned.Spare = append(p.Earned.Spare, progress.Stack{Mod: progress.Mod{Template: id, Rarity: rarity}, Count: 120})
		}
	}
	for _, id := range [...]progress.TemplateID{5, 4, 3, 2, 1, 0} {
		if err := h.BuyMod(progress.Mod{Template: id, Rarity: content.Legendary}); err != nil {
			t.Fatal(err)
		}
	}
	for i := range 12 {
		r := progress.Result{Stars: 1, Figures: progress.Figures{Stage: 10, Kills: 123_456, Events: 100, Level: 100}}
		r.Planet, r.Mode, r.Assisted = content.PlanetID(i/6*7), progress.Mode(i%3), i%2 == 1
		progress.Settle(&p, r)
		r.Mode, r.Day = progress.Daily, progress.Day(time.Date(2026, 1, i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
		progress.Settle(&p, r)
	}
	return newRig(t).owning(p)
}

func TestNothingInTheHangarIsCutOff(t *testing.T) {
	check := func(r *rig, g *grid.Grid) {
		for focus, e := range r.entries() {
			r.page().focus = focus
			r.Draw(g)
			text := e.Label + " " + e.Tag + " " + e.Value + " " + e.Note
			for _, fact := range e.Facts {
				text += pick(fact.Label == "Stars", "", " "+fact.Value)
			}
			shown := strings.Fields(strings.ReplaceAll(g.Text(), "│", " "))
			for word := range strings.FieldsSeq(text) {
				if !slices.Contains(shown, word) && !slices.Contains(shown, strings.Trim(word, "()")) {
					t.Fatalf("%q of %q is not whole in:\n%s", word, text, g.Text())
				}
			}
		}
	}
	for _, r := range []*rig{newRig(t), richest(t)} {
		r.renderer.SetOptions(render.Options{Depth: grid.Mono})
		for _, g := range []*grid.Grid{grid.New(80, 24), grid.New(80, 40)} {
			for screen := Hangar; screen <= Bests; screen++ {
				r.Open(screen)
				check(r, g)
			}
			for _, p := range []*page{r.modShopPage(), r.fittingPage(progress.Mod{Template: 7, Rarity: content.Uncommon}, nil), r.titlePage()} {
				r.push(p)
				check(r, g)
			}
		}
	}
}

func TestAPayoutIsSaidInFullAndEnterPlaysAgain(t *testing.T) {
	r := veteran(t)
	hangarScenes["first-payout"](r)
	words := strings.Join(r.page().words(), "\n")
	for _, want := range []string{"533 for stage 4", "275 for 2,066 kills", "600 for challenges", "Opened: Sunrise City", "Halo", "10 of 15"} {
		if !strings.Contains(words, want) {
			t.Errorf("no %q in:\n%s", want, words)
		}
	}
	r.wait(5 * time.Second)
	r.see("You have 1,731")
	if _, busy := r.Due(); busy {
		t.Error("the screen never comes to rest")
	}
	if r.tap(input.Right, input.Right, input.Enter); !strings.Contains(r.frame.Text(), "KILLS A MINUTE") {
		t.Errorf("Details shows:\n%s", r.frame.Text())
	}
	r.tap(input.Esc)
	r.see("You have 1,731")
	r.tap(input.Left, input.Left, input.Enter)
	r.expect(Play)
}

func TestAnyKeysLeaveTheHangarSound(t *testing.T) {
	keys := []input.Key{input.Enter, input.Enter, input.Down, input.Down, input.Up, input.Left, input.Right, input.End, input.Tab, input.Esc, 'r', 'c'}
	profile := veteran(t).options.Career.Profile()
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t).owning(*profile).openingAll(rapid.Bool().Draw(t, "open all"))
		r.Open(rapid.SampledFrom([]Screen{Hangar, Ships, Mods, Mods}).Draw(t, "screen"))
		r.page().focus = rapid.IntRange(0, 18).Draw(t, "focus")
		for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 4, 12).Draw(t, "keys") {
			r.clock += 2 * time.Second
			r.send(input.Press, key)
			r.Draw(r.frame)
		}
		if _, err := r.options.Career.Profile().Encode(); err != nil {
			t.Fatal(err)
		}
	})
}

func BenchmarkHangarKey(b *testing.B) {
	for _, screen := range []Screen{Hangar, Ships, Artifacts, Mods, Challenges} {
		b.Run(Screens.ID(screen), func(b *testing.B) {
			r, g := richest(b), grid.New(120, 40)
			r.Open(screen)
			for b.Loop() {
				r.clock += time.Second
				r.send(input.Press, input.Down)
				r.Draw(g)
			}
		})
	}
}

func TestTheTitleHasRoomForASuspendedRunAndAServersEntry(t *testing.T) {
	r := newRig(t)
	r.tap(input.Enter, input.Esc)
	r.Suspend()
	r.Open(Title)
	entries := r.entries()
	if entries[0].Label != "Continue" {
		t.Fatalf("the title starts with %q", entries[0].Label)
	}
	r.page().entries = func() []entry { return append(entries, r.link("One more", Help)) }
	for _, ascii := range []bool{false, true} {
		r.frame = r.picture(render.Options{ASCII: ascii}, 80, 24)
		for _, text := range []string{"Continue", "Quit", "One more", "--reader"} {
			r.see(text)
		}
	}
}
