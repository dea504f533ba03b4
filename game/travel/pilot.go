package travel

import (
	"slices"

	"sstui/game"
	"sstui/game/geom"
	"sstui/game/plan"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/game/view"
)

const (
	planTicks  = 12 // between choices of heading
	headings   = 16
	tracks     = 6
	coolHeat   = 25
	leastEvade = tick.Rate
)

// Pilot flies one order at a time, and keeps a lookout. The zero value is ready, and has no order.
type Pilot struct {
	order  Order
	flying bool
	age    tick.Count
	move   plan.Move

	lookout lookout
	view    view.View
	sense   sense.Sense
	planner plan.Planner
}

// Flying reports whether an order is under way.
func (p *Pilot) Flying() bool { return p.flying }

// Order returns the order that is or was last under way.
func (p *Pilot) Order() Order { return p.order }

// Can reports whether there is anything for an order to do.
func (p *Pilot) Can(run *game.Run, order Order) bool {
	p.view.Look(run)
	return order.possible(&p.view)
}

// Begin starts on an order, and reports false if there is nothing for it to do.
func (p *Pilot) Begin(run *game.Run, order Order) bool {
	if !p.Can(run, order) {
		return false
	}
	if order.Verb == Ring && !order.OfKind {
		order.Ring, order.OfKind = likeliestRing(&p.view), true
	}
	p.order, p.flying, p.age = order, true, 0
	p.move = plan.Move{Heading: run.Ship.Facing / geom.Degree}
	if order.Verb == Move {
		p.move = plan.Move{Heading: order.Direction.Heading(), Thrust: true}
	}
	return true
}

// Halt ends the order.
func (p *Pilot) Halt() { p.flying = false }

// Command returns the order's next tick of flight.
func (p *Pilot) Command(run *game.Run) game.Command {
	if p.order.Verb.steers() && p.age%planTicks == 0 && !run.Ship.Stalled {
		p.steer(run)
	}
	p.age++
	return game.Command{Heading: p.move.Heading, Thrust: p.move.Thrust}
}

func (p *Pilot) steer(run *game.Run) {
	v := &p.view
	v.Look(run)
	if p.order.Verb == Evade {
		p.sense.Read(v)
	} else {
		// It keeps out of a big attack, but getting out of one is an order of its own.
		v.Hazards = slices.DeleteFunc(v.Hazards, func(h view.Hazard) bool {
			return small(&h) || big(&h) && covers(&h, &v.Ship)
		})
	}
	skill := plan.Skill{Headings: headings, Tracks: tracks, Latched: true, Restless: true}
	p.move = p.planner.Plan(v, &skill, p.move, p.order.goal(v, p.sense.Open))
}

// Observe takes each step of a run, flown by an order or not, with the command that it was given. It returns what
// needs a decision, the most urgent first, and ends the order if anything does. Cards only interrupt it.
// The slice is valid until the next call.
func (p *Pilot) Observe(run *game.Run, flown game.Command) []Alert {
	calls := callBig
	if p.flying {
		calls = p.order.calls()
	}
	alerts := p.lookout.watch(run, plan.Move{Heading: flown.Heading, Thrust: flown.Thrust}, calls)
	if !p.flying {
		return alerts
	}
	alerts = slices.DeleteFunc(alerts, func(a Alert) bool { return !p.heeds(run, &a) })
	if reason, ended := p.ending(run); ended {
		alerts = append(alerts, Alert{Reason: reason})
	}
	if len(alerts) > 0 && alerts[0].Reason != Attacked && p.lookout.nearlyHot(run) {
		alerts = append(alerts, Alert{Reason: Hot}) // or the next order would stop for it at once
	}
	p.flying = len(alerts) == 0 && run.Ship.Hull > 0 && run.Outcome == game.Playing
	return alerts
}

// Danger returns a big attack that the ship was not clear of at the last look, whether it has been called or not.
func (p *Pilot) Danger(run *game.Run) (Alert, bool) {
	threat, threatened := p.lookout.threat(p.order.Verb.IsErrand() && run.Assists.Step)
	if !threatened || run.Invulnerable() || run.Stage.Phase != game.Underway {
		return Alert{}, false
	}
	p.sense.Read(&p.lookout.view)
	return attacked(&p.sense, threat), true
}

// heeds reports whether an alert could change the player's mind about the order.
func (p *Pilot) heeds(run *game.Run, a *Alert) bool {
	switch verb := p.order.Verb; {
	case run.Ship.Stalled:
		return a.Reason == BurnedOut
	case a.Reason == ShieldDown:
		return verb != Evade
	case a.Reason == Elite, a.Reason == Sighted && a.Pickup.Kind == view.Ring:
		return verb == Gather || verb == Fight || verb == Wait || verb == Move && p.order.Ticks > 0
	case a.Reason == Sighted:
		return verb != OrderFor(a.Pickup).Verb
	}
	return true
}

// ending reports whether the order has run its course, and why.
func (p *Pilot) ending(run *game.Run) (Reason, bool) {
	order, v := p.order, &p.lookout.view
	switch {
	case order.FulfilledIn(run):
		return Done, true
	case run.Ship.Stalled || run.Frozen():
		return Done, false
	case p.age >= order.limit():
		return TimeUp, true
	case !p.lookout.fresh:
		return Done, false
	case order.Verb == Evade:
		_, threatened := p.lookout.threat(false)
		return Done, p.age >= leastEvade && run.Ship.Shield > 0 && !threatened
	case order.Verb == Cool:
		return Done, !order.possible(v)
	}
	return Gone, !order.possible(v)
}
