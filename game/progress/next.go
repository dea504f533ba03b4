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
	if purchase, ok := h.purchase(); ok {
		aims = append(aims, purchase)
	}
	if tasks := h.tasks(); len(tasks) > 0 {
		aims = append(aims, slices.MaxFunc(tasks, func(a, b Aim) int { return cmp.Compare(a.Share(), b.Share()) }))
	}
	return aims
}

// Share is the part of the way that is done.
func (a Aim) Share() float64 { return float64(a.Have) / float64(a.Need) }

// inReach is the share of its price from which a new weapon is the thing to save for.
const inReach = 0.25

// purchase returns what to buy next. What changes how the game plays comes first: a hull with a new weapon, then
// other hulls and mods. Stars, which only add a little to some figures, come last.
func (h Hangar) purchase() (Aim, bool) {
	if h.OpenAll {
		return Aim{}, false
	}
	var armed, others, ownStar, stars []Aim
	if len(h.Fitted()) == 0 && len(h.Spares()) == 0 {
		others = append(others, Aim{What: "Buy your first mod", Need: h.ModPrice(Mod{})})
	}
	if _, price, ok := h.NextCell(); ok {
		others = append(others, Aim{What: "Buy a cell for the mod grid", Need: price})
	}
	for _, id := range content.Ships.All() {
		ship := id.Spec()
		price, ok := h.StarPrice(id)
		hull := Aim{What: fmt.Sprintf("Buy the %s, armed with %s", ship.Name, ship.Weapon.Spec().Name), Need: price}
		star := Aim{What: fmt.Sprintf("Buy star %d for the %s", h.Stars(id)+1, ship.Name), Need: price}
		switch {
		case !ok:
		case h.Stars(id) == 0 && !h.startsWith(ship.Weapon):
			armed = append(armed, hull)
		case h.Stars(id) == 0:
			others = append(others, hull)
		case id == h.Choice().Ship:
			ownStar = append(ownStar, star)
		default:
			stars = append(stars, star)
		}
	}
	if len(armed) > 0 && h.nearest(armed).Share() >= inReach {
		return h.nearest(armed), true
	}
	for _, offers := range [][]Aim{append(armed, others...), ownStar, stars} {
		if len(offers) > 0 {
			return h.nearest(offers), true
		}
	}
	return Aim{}, false
}

// startsWith reports whether any of the player's hulls has a weapon.
func (h Hangar) startsWith(weapon content.WeaponID) bool {
	return slices.ContainsFunc(content.Ships.All(), func(id content.ShipID) bool { return h.Stars(id) > 0 && id.Spec().Weapon == weapon })
}

// nearest returns the dearest offer that the player can afford, or else the cheapest.
func (h Hangar) nearest(offers []Aim) Aim {
	next := slices.MinFunc(offers, func(a, b Aim) int { return cmp.Compare(a.Need, b.Need) })
	for _, offer := range offers {
		if offer.Need <= h.Credits && offer.Need > next.Need {
			next = offer
		}
	}
	next.Have = min(h.Credits, next.Need)
	return next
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
