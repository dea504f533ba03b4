package app

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/render"
)

// shipsOnSale returns every hull, the cheapest first.
func shipsOnSale() []content.ShipID {
	return slices.SortedStableFunc(slices.Values(content.Ships.All()), func(a, b content.ShipID) int {
		return cmp.Compare(a.Spec().Rarity, b.Spec().Rarity)
	})
}

func (a *App) shipsPage() *page {
	const listWidth = 31
	p := a.showroom(Ships, "Ships", listWidth, func(h progress.Hangar) (stalls []stall) {
		for _, id := range shipsOnSale() {
			stalls = append(stalls, stall{a.shipEntry(h, id), a.shipExhibit(h, id, 1)})
		}
		return stalls
	}, nextRun)
	p.focus = slices.Index(shipsOnSale(), a.hangar().Choice().Ship)
	return p
}

// shipEntry buys a hull that is not owned, chooses one that is, and adds a star to the one in use.
func (a *App) shipEntry(h progress.Hangar, id content.ShipID) entry {
	name, stars := id.Spec().Name, h.Stars(id)
	price, forSale := h.StarPrice(id)
	e := entry{Item: render.Item{Label: name, Tag: prose.Count(stars, "star")}}
	buy := func(h progress.Hangar) error {
		if err := h.BuyStar(id, stars+1); err != nil {
			return err
		}
		return h.Choose(func(c *progress.Choice) { c.Ship = id })
	}
	switch inUse := h.Choice().Ship; {
	case stars == 0:
		e.Tag, e.Note = priceOf(price), "Enter buys it. Its figures are set against your "+inUse.Spec().Name+"."
		a.sell(&e, "the "+name, price, buy, func() string { return "The " + name + " is yours, and ready to fly." })
	case id != inUse:
		e.Tag, e.Note = "yours, "+e.Tag, "Enter flies it. Its figures are set against your "+inUse.Spec().Name+"."
		e.act = func() { a.chooseRun(func(c *progress.Choice) { c.Ship = id }) }
	case forSale:
		e.Tag, e.Note = "in use, "+e.Tag, fmt.Sprintf("Enter adds star %d (%s), for the gains shown.", stars+1, priceOf(price))
		a.sell(&e, fmt.Sprint("star ", stars+1), price, buy, func() string { return fmt.Sprintf("The %s has %d stars.", name, stars+1) })
		if e.Faint {
			e.Faint, e.Note = false, e.Note+" It brings the gains shown."
		}
	default:
		e.Tag, e.Note = "in use, "+e.Tag, "It has every star."
	}
	return e
}

// shipFigures is what hulls are compared by.
var shipFigures = [...]struct {
	label, unit string
	of          func(*content.Ship, *content.Stats) float64
	unwelcome   bool
}{
	{label: "Hull", of: statOf(content.MaxHull)},
	{label: "Shield", of: statOf(content.MaxShield)},
	{label: "Armour", unit: "%", of: statOf(content.Armour)},
	{label: "Top speed", of: statOf(content.TopSpeed)},
	{label: "Thrust", of: statOf(content.Thrust)},
	{label: "Damage", unit: "%", of: statOf(content.Damage)},
	{label: "Weapons", of: func(s *content.Ship, _ *content.Stats) float64 { return float64(s.Slots) }},
	{label: "Enemy strength", unit: "%", unwelcome: true, of: func(s *content.Ship, _ *content.Stats) float64 { return 100 * s.Rarity.Spec().Hull.Opposition }},
}

func statOf(stat content.Stat) func(*content.Ship, *content.Stats) float64 {
	return func(_ *content.Ship, stats *content.Stats) float64 { return stats[stat] }
}

type figures [len(shipFigures)]int

// figuresOf returns a hull's figures as it launches, without mods.
func figuresOf(id content.ShipID, stars int) (f figures) {
	sum := content.SumFrom(id.Spec().Stats(max(stars, 1)))
	id.Spec().AddPassive(&sum)
	stats := sum.Total()
	for i, figure := range shipFigures {
		f[i] = int(math.Round(figure.of(id.Spec(), &stats)))
	}
	return f
}

// greatestFigures fill the gauges.
var greatestFigures = func() (most figures) {
	for _, id := range content.Ships.All() {
		for i, value := range figuresOf(id, content.MaxStars) {
			most[i] = max(most[i], value)
		}
	}
	return most
}()

// shipExhibit sets a hull against the one in use, and that one against itself with so many more stars.
func (a *App) shipExhibit(h progress.Hangar, id content.ShipID, moreStars int) render.Exhibit {
	ship, page, inUse := id.Spec(), leaf(a.book().Ships, id.String()), h.Choice().Ship
	e := render.Exhibit{
		Title: ship.Name, Kind: page.Kind, Rarity: ship.Rarity, Stars: h.Stars(id), Picture: render.Berth{Ship: id},
		Text: page.Text + pick(ship.HeatGain > 0, " Its engine heats.", " It never heats.") + " Rarer hulls meet stronger enemies.",
	}
	now := figuresOf(id, e.Stars)
	before, after := figuresOf(inUse, h.Stars(inUse)), now
	if id == inUse {
		after = figuresOf(id, min(e.Stars+moreStars, content.MaxStars))
	}
	for i, figure := range shipFigures {
		gauge := render.Gauge{Label: figure.label, Value: fmt.Sprint(now[i], figure.unit), Share: float64(now[i]) / float64(greatestFigures[i])}
		if change := after[i] - before[i]; change != 0 {
			gauge.Change, gauge.Worse = fmt.Sprintf("%+d", change), change > 0 == figure.unwelcome
		}
		e.Gauges = append(e.Gauges, gauge)
	}
	return e
}
