package progress

import (
	"cmp"
	"fmt"
	"slices"

	"sstui/game/content"
)

// Aim is something to play for, and how near it is.
type Aim struct {
	What string
	Have int // no more than Need
	Need int
}

// Aims returns what is next within reach: something to buy and something to do, for as long as there is either.
func (h Hangar) Aims() (aims []Aim) {
	if offers := h.offers(); len(offers) > 0 {
		// The dearest that the player can afford, or else the cheapest.
		slices.SortStableFunc(offers, func(a, b Aim) int { return cmp.Compare(a.Need, b.Need) })
		next := offers[0]
		for _, offer := range offers {
			if offer.Need <= h.Credits && offer.Need > next.Need {
				next = offer
			}
		}
		next.Have = min(h.Credits, next.Need)
		aims = append(aims, next)
	}
	if tasks := h.tasks(); len(tasks) > 0 {
		aims = append(aims, slices.MaxFunc(tasks, func(a, b Aim) int { return cmp.Compare(a.Share(), b.Share()) }))
	}
	return aims
}

// Share is the part of the way that is done.
func (a Aim) Share() float64 { return float64(a.Have) / float64(a.Need) }

func (h Hangar) offers() (offers []Aim) {
	if h.OpenAll {
		return nil
	}
	if len(h.Fitted()) == 0 && len(h.Spares()) == 0 {
		offers = append(offers, Aim{What: "Buy your first mod", Need: h.ModPrice(Mod{})})
	}
	if _, price, ok := h.NextCell(); ok {
		offers = append(offers, Aim{What: "Buy a cell for the mod grid", Need: price})
	}
	var otherStars []Aim
	for _, ship := range content.Ships.All() {
		price, ok := h.StarPrice(ship)
		star := Aim{What: fmt.Sprintf("Buy star %d for the %s", h.Stars(ship)+1, ship.Spec().Name), Need: price}
		switch {
		case !ok:
		case h.Stars(ship) == 0:
			offers = append(offers, Aim{What: "Buy the " + ship.Spec().Name, Need: price})
		case ship == h.Choice().Ship:
			offers = append(offers, star)
		default:
			otherStars = append(otherStars, star)
		}
	}
	if len(offers) == 0 {
		return otherStars
	}
	return offers
}

// tasks returns the planets to open or, once there are none, the challenges to meet.
func (h Hangar) tasks() (tasks []Aim) {
	for _, planet := range content.Planets.All() {
		if way := h.Toward(planet); !h.HasPlanet(planet) {
			tasks = append(tasks, Aim{fmt.Sprintf("%s to open %s", way.Amount(), planet.Spec().Name), way.Have, way.Target})
		}
	}
	if len(tasks) > 0 {
		return tasks
	}
	for _, id := range Challenges.All() {
		if way := h.Challenge(id); !way.Met() {
			tasks = append(tasks, Aim{fmt.Sprintf("%s on %s", way.Goal, id.Spec().Planet.Spec().Name), way.Have, way.Target})
		}
	}
	return tasks
}
