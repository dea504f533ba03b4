package progress_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sstui/game/content"
	"sstui/game/progress"
)

func TestANewPlayersHangar(t *testing.T) {
	h := new(progress.Profile).Hangar(false)
	var hulls []string
	for _, id := range content.Ships.All() {
		if h.Stars(id) > 0 {
			hulls = append(hulls, id.String())
		}
	}
	if !slices.Equal(hulls, []string{"caiman", "tank", "cargo"}) || h.Grid().Count() != 4 {
		t.Errorf("it has %v and %d cells", hulls, h.Grid().Count())
	}
	for want, choice := range map[string]progress.Choice{
		"costs 12,000 credits": {Ship: ship("killer-croc")},
		"Get 500 kills in all": {Planet: planet("sunrise-city")},
		"find it in a run":     {Starter: artifact("frenzy")},
		"win on Landing Site":  {Challenge: true},
	} {
		if err := h.Choose(func(c *progress.Choice) { *c = choice }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v, want %q", choice, err, want)
		}
	}
	for _, id := range content.Planets.All() {
		if h.HasPlanet(id) != (id == content.LandingSite) {
			t.Errorf("%s is open: %v", id, h.HasPlanet(id))
		}
	}
}

func TestTheGridIsSoldInOrderFor75000(t *testing.T) {
	p := progress.Profile{Credits: 75_000}
	h := p.Hangar(false)
	var order []string
	for cell, _, ok := h.NextCell(); ok; cell, _, ok = h.NextCell() {
		must(t, h.BuyCell(cell))
		order = append(order, cell.String())
	}
	if got := strings.Join(order, " "); got != "A3 B3 C3 C2 C1 A4 B4 C4 D4 D3 D2 D1" || p.Credits != 0 || h.Grid().Count() != 16 {
		t.Errorf("sold %s, leaving %d credits", got, p.Credits)
	}
}

// Two games on one profile may each ask for the same thing.
func TestAskingTwiceBuysOnce(t *testing.T) {
	p := progress.Profile{Credits: 50_000}
	h := p.Hangar(false)
	cell, _, _ := h.NextCell()
	must(t, h.BuyCell(cell))
	must(t, h.BuyStar(ship("lizard"), 1))
	if h.BuyCell(cell) == nil || h.BuyStar(ship("lizard"), 1) == nil || p.Credits != 50_000-1000-2500 {
		t.Errorf("%d credits are left", p.Credits)
	}
}

func TestEightyOneCommonsMakeALegendary(t *testing.T) {
	p := progress.Profile{Earned: progress.Outfit{Spare: []progress.Stack{{Mod: mod("hull-plate", content.Common), Count: 81}}}}
	h := p.Hangar(false)
	must(t, h.Fit(progress.Fitting{Mod: mod("hull-plate", content.Common), Turned: true}))
	merges := h.MergeAll()
	want := []progress.Fitting{{Mod: mod("hull-plate", content.Legendary), Turned: true}}
	if merges != 27+9+3+1 || len(h.Spares()) > 0 || !slices.Equal(h.Fitted(), want) || h.Bonuses()[0].Flat != 16*20 {
		t.Errorf("%d merges left %v and %v, giving %v", merges, h.Fitted(), h.Spares(), h.Bonuses())
	}
}

func TestFittingDisplacesWhatIsInTheWay(t *testing.T) {
	p := progress.Profile{Credits: 10_000}
	h, chip, plate := p.Hangar(false), mod("targeting-chip", content.Common), mod("hull-plate", content.Common)
	for _, m := range []progress.Mod{chip, chip, chip, plate} {
		must(t, h.BuyMod(m))
	}
	if h.Fit(progress.Fitting{Mod: plate, Cell: progress.Cell{X: 1}}) == nil || h.Merge(chip) == nil {
		t.Error("a plate lies on a cell not bought, or fitted chips were merged")
	}
	must(t, h.Fit(progress.Fitting{Mod: plate, Turned: true}))
	if len(h.Fitted()) != 2 || h.Spare(chip) != 2 || h.Fitted()[1].Place() != "A1 to A2" {
		t.Errorf("the grid has %v, and %v are spare", h.Fitted(), h.Spares())
	}
}

func TestAutoFitPacksWhatFirstFitWouldNot(t *testing.T) {
	p := progress.Profile{Earned: progress.Outfit{Cells: 12, Spare: []progress.Stack{
		{Mod: mod("magnet-array", content.Epic), Count: 1}, {Mod: mod("repair-rail", content.Rare), Count: 1},
		{Mod: mod("titan-frame", content.Uncommon), Count: 2}, {Mod: mod("targeting-chip", content.Common), Count: 5},
	}}}
	h := p.Hangar(false)
	if h.AutoFit(); len(h.Fitted()) != 3 || h.Room() != 0 {
		t.Errorf("the grid has %v", h.Fitted())
	}
}

func BenchmarkAutoFit(b *testing.B) {
	var full progress.Profile
	for _, id := range progress.Templates.All() {
		for _, rarity := range content.Rarities.All() {
			full.Earned.Spare = append(full.Earned.Spare, progress.Stack{Mod: progress.Mod{Template: id, Rarity: rarity}, Count: 2})
		}
	}
	for b.Loop() {
		p := full.Clone()
		p.Hangar(true).AutoFit()
	}
}

func TestAimsAreWithinReach(t *testing.T) {
	for credits, want := range map[int]progress.Aim{
		0:    {What: "Buy your first mod", Need: 60},
		143:  {What: "Buy the Stinger, armed with Lightning", Have: 143, Need: 200},
		250:  {What: "Buy the Stinger, armed with Lightning", Have: 200, Need: 200},
		1100: {What: "Buy the Batwing, armed with Burst", Have: 800, Need: 800},
	} {
		var p progress.Profile
		progress.Settle(&p, lost(1, 400, 1, 0))
		p.Credits = credits
		task := progress.Aim{What: "500 kills to open Sunrise City", Have: 400, Need: 500}
		if got := p.Hangar(false).Aims(); !slices.Equal(got, []progress.Aim{want, task}) {
			t.Errorf("with %d credits: %+v", credits, got)
		}
	}
}

// deal does something at random in a hangar.
func deal(t *rapid.T, h progress.Hangar) error {
	m := progress.Mod{Template: rapid.SampledFrom(progress.Templates.All()).Draw(t, "mod"), Rarity: content.Rarity(rapid.IntRange(0, 4).Draw(t, "rarity"))}
	if spares := h.Spares(); len(spares) > 0 && rapid.Bool().Draw(t, "a spare") {
		m = rapid.SampledFrom(spares).Draw(t, "spare").Mod
	}
	place := rapid.IntRange(-1, 4)
	f := progress.Fitting{Mod: m, Cell: progress.Cell{X: place.Draw(t, "x"), Y: place.Draw(t, "y")}, Turned: rapid.Bool().Draw(t, "turned")}
	hull := rapid.SampledFrom(content.Ships.All()).Draw(t, "ship")
	switch rapid.IntRange(0, 9).Draw(t, "deal") {
	case 0:
		return h.BuyStar(hull, h.Stars(hull)+1)
	case 1:
		cell, _, _ := h.NextCell()
		return h.BuyCell(cell)
	case 2:
		return h.BuyMod(m)
	case 3:
		return h.Fit(f)
	case 4:
		return h.Merge(m)
	case 5:
		return h.Choose(func(c *progress.Choice) { c.Ship, c.Planet, c.Challenge = hull, content.PlanetID(m.Template), f.Turned })
	case 6:
		if len(h.Fitted()) > 0 {
			f.Mod = h.Fitted()[0].Mod
			return h.Move(h.Fitted()[0], f)
		}
	case 7:
		h.Remove(f.Cells())
	case 8:
		h.AutoFit()
	default:
		h.MergeAll()
	}
	return nil
}

// worth is the credits and the price of every mod that has been earned.
func worth(p *progress.Profile) (credits int) {
	h := p.Hangar(false)
	for _, f := range h.Fitted() {
		credits += h.ModPrice(f.Mod)
	}
	for _, stack := range h.Spares() {
		credits += stack.Count * h.ModPrice(stack.Mod)
	}
	return credits + p.Credits
}

func TestNoDealLosesAnythingOrBreaksTheProfile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := &progress.Profile{Credits: rapid.IntRange(0, 60_000).Draw(t, "credits")}
		for range rapid.IntRange(0, 30).Draw(t, "steps") {
			if rapid.IntRange(0, 5).Draw(t, "a run") == 0 {
				progress.Settle(p, won(rapid.IntRange(0, 1e9).Draw(t, "kills"), 900))
			}
			before, h := p.Clone(), p.Hangar(rapid.Bool().Draw(t, "open all"))
			err := deal(t, h)
			boughtMore := p.Earned.Cells != before.Earned.Cells || !reflect.DeepEqual(p.Earned.Stars, before.Earned.Stars)
			if !boughtMore && worth(p) != worth(&before) {
				t.Fatalf("its worth went from %d to %d", worth(&before), worth(p))
			}
			after := p.Clone()
			if h.OpenAll && err == nil {
				after.Free = before.Free
			}
			if (h.OpenAll || err != nil) && !reflect.DeepEqual(after, before) {
				t.Fatalf("with everything open (%v) or after a refusal (%v), %+v became %+v", h.OpenAll, err, before, after)
			}
			if err := h.Allows(h.Choice()); err != nil {
				t.Fatal(err)
			}
		}
		data, err := p.Encode()
		if err != nil {
			t.Fatal(err)
		}
		back, err := progress.Decode(data)
		if again, _ := back.Encode(); err != nil || string(again) != string(data) {
			t.Fatalf("%s came back as %s: %v", data, again, err)
		}
	})
}
