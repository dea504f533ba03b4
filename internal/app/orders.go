package app

import (
	"slices"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/prose"
	"sstui/game/sense"
	"sstui/game/travel"
	"sstui/internal/narrate"
	"sstui/render"
	"sstui/render/grid"
)

var verbs = [...]struct{ name, does string }{
	travel.Wait:   {"wait", "Coasts for a second."},
	travel.Cool:   {"cool", "Coasts until the engine is cool."},
	travel.Move:   {"move", "Thrusts that way for a second, and steers round nothing."},
	travel.Gather: {"gather", "Sweeps up XP and breaks crates, or hunts for more."},
	travel.Fight:  {"fight", "Circles a boss, an elite or the nearest enemy, within weapon range."},
	travel.Evade:  {"evade", "Dodges everything and flees, until it is safe and the shield is up."},
	travel.Chest:  {"chest", "Fetches the nearest chest or artifact box."},
	travel.Star:   {"star", "Catches a shooting star."},
	travel.Ring:   {"ring", "Flies to an event ring, and stays until it pays."},
}

func orderName(order travel.Order) string {
	if order.Verb == travel.Move {
		return order.Direction.String()
	}
	return verbs[order.Verb].name
}

// ordersPage offers the orders that can be given now.
func (a *App) ordersPage() *page {
	entries := a.orderEntries()
	p := list("Orders", func() []entry { return entries })
	p.draw = func(g *grid.Grid, menu render.Menu) render.Drawn {
		if menu.Notice == "" {
			menu.Notice = a.whyStopped()
		}
		return a.renderer.Orders(g, a.flight.Run, a.status(), menu)
	}
	return p
}

// orderEntries has first the order that answers why the ship stopped. Each leaves the page that it is on.
func (a *App) orderEntries() (entries []entry) {
	f := &a.flight
	survey := narrate.Of(f.Run, a.options.Settings.Reader.Detail)
	all := []travel.Order{{Verb: travel.Gather}, {Verb: travel.Fight}, {Verb: travel.Evade}, {Verb: travel.Cool}, {Verb: travel.Chest}, {Verb: travel.Star}}
	for _, ring := range survey.Rings() {
		all = append(all, travel.Order{Verb: travel.Ring, Ring: ring.Ring, OfKind: true})
	}
	all = append(all, travel.Order{Verb: travel.Wait})
	for d := range sense.Directions {
		all = append(all, travel.Order{Verb: travel.Move, Direction: d})
	}
	if i := slices.Index(all, a.advised()); i > 0 {
		all = slices.Concat(all[i:i+1], all[:i], all[i+1:])
	}
	for _, order := range all {
		if !f.travel.Can(f.Run, order) {
			continue
		}
		item := render.Item{Label: prose.Capital(orderName(order)), Note: verbs[order.Verb].does}
		if order.Verb >= travel.Chest {
			target := survey.Target(order)
			item.Label = narrate.PickupName(target)
			item.Note = prose.Sentence(narrate.Whereabouts(f.Run, target)) + " " + pick(order.Verb == travel.Ring, codex.RingText(order.Ring), item.Note)
		}
		entries = append(entries, entry{Item: item, act: func() {
			a.pop()
			a.order(order)
		}})
	}
	return entries
}

// advised returns the order that the last stop calls for.
func (a *App) advised() travel.Order {
	f := &a.flight
	_, unsafe := f.travel.Danger(f.Run)
	switch ship := &f.Run.Ship; {
	case ship.Heat >= travel.LastHeat, ship.Heat >= game.WarningHeat && !unsafe:
		return travel.Order{Verb: travel.Cool}
	case unsafe, ship.Shield == 0:
		return travel.Order{Verb: travel.Evade}
	}
	for _, alert := range f.stoppedBy {
		if alert.Reason == travel.Sighted {
			return travel.OrderFor(alert.Pickup)
		}
	}
	return a.carriedOn()
}
