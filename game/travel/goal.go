package travel

import (
	"slices"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/plan"
	"sstui/game/sense"
	"sstui/game/view"
)

const (
	flightDistance = 400 // how far off an evading ship sets its sights
	starGraceGap   = 60  // a star that has gone by no further than this can still be caught
)

// wants reports whether an order is for something of a kind and label.
func (o Order) wants(kind view.Kind, label view.Label) bool {
	switch o.Verb {
	case Gather:
		return kind == view.Orb || kind == view.Prop
	case Chest:
		return kind == view.Chest
	case Star:
		return kind == view.Star
	case Ring:
		return kind == view.Ring && (!o.OfKind || label.Ring == o.Ring)
	}
	return o.Verb == Fight && kind == view.Boss
}

// Target returns the nearest thing that an order could fetch.
func (o Order) Target(v *view.View) (nearest sense.Pickup) {
	for i := range v.Loot {
		if loot := &v.Loot[i]; o.wants(loot.Kind, loot.Label) {
			p := sense.PickupOf(&v.Ship, loot)
			if (!nearest.Found || p.Gap < nearest.Gap) && (!loot.Leaves(v.Ship.Pos) || p.Gap < starGraceGap) {
				nearest = p
			}
		}
	}
	for i := range v.Arrows {
		if arrow := &v.Arrows[i]; !nearest.Found && o.wants(arrow.Kind, arrow.Label) && !arrow.Leaving {
			nearest = sense.PickupAlong(arrow)
		}
	}
	return nearest
}

func (o Order) possible(v *view.View) bool {
	switch o.Verb {
	case Chest, Star, Ring:
		return o.Target(v).Found
	case Cool:
		return v.Ship.Heat > coolHeat || v.Ship.Stalled
	}
	return true
}

// likeliestRing returns the kind of ring that a player who names none means.
func likeliestRing(v *view.View) content.RingID {
	best, worthy := Order{Verb: Ring}.Target(v), false
	for i := range v.Loot {
		if loot := &v.Loot[i]; loot.Kind == view.Ring && plan.WorthADetour(loot.Ring, &v.Ship) {
			if p := sense.PickupOf(&v.Ship, loot); !worthy || p.Gap < best.Gap {
				best, worthy = p, true
			}
		}
	}
	return best.Ring
}

// OrderFor returns the order that fetches a chest, a star or a ring.
func OrderFor(p sense.Pickup) Order {
	if p.Kind == view.Ring {
		return Order{Verb: Ring, Ring: p.Ring, OfKind: true}
	}
	return orderForPrize(p.Prize)
}

func orderForPrize(kind game.PrizeKind) Order {
	if kind == game.ShootingStar {
		return Order{Verb: Star}
	}
	return Order{Verb: Chest}
}

// FulfilledIn reports whether the run's last step gave the order what it was for, or ended the stage.
func (o Order) FulfilledIn(run *game.Run) bool {
	_, mends := o.Ring.Spec().Payout.(content.Station)
	return slices.ContainsFunc(run.Events(), func(e game.Event) bool {
		switch e.Type {
		case game.PrizeTouched:
			return o.Verb == orderForPrize(e.Prize).Verb
		case game.RingDone:
			return o.Verb == Ring && !mends && e.Ring == o.Ring
		case game.Healed:
			return o.Verb == Ring && mends && run.Ship.HullShare() == 1
		case game.BossKilled:
			return o.Verb == Fight
		}
		return e.Type == game.StageCleared
	})
}

// goal returns where the order leads just now.
func (o Order) goal(v *view.View, open sense.Direction) plan.Goal {
	ship, choice := &v.Ship, plan.Choose(v)
	switch o.Verb {
	case Evade:
		return plan.Goal{Pos: ship.Pos.Along(open.Unit(), flightDistance)}
	case Chest, Ring:
		target := o.Target(v)
		goal := plan.Goal{Pos: ship.Pos.Add(target.Offset)}
		if o.Verb == Ring {
			goal.Outer = plan.RingDepth * target.Ring.Spec().Radius
		}
		return goal
	}
	for i := range v.Loot {
		if loot := &v.Loot[i]; o.wants(loot.Kind, loot.Label) {
			choice.Loot(loot)
		}
	}
	if !choice.Found() && o.Verb != Star {
		chooseFoe(&choice, v)
	}
	for i := range v.Arrows {
		if arrow := &v.Arrows[i]; o.wants(arrow.Kind, arrow.Label) {
			choice.Arrow(arrow)
		}
	}
	return choice.Goal
}

func chooseFoe(choice *plan.Chooser, v *view.View) {
	notable := func(e view.Enemy) bool { return e.Boss || e.Elite }
	picky := slices.ContainsFunc(v.Enemies, notable)
	for i := range v.Enemies {
		if e := &v.Enemies[i]; !picky || notable(*e) {
			choice.Enemy(e)
		}
	}
}
