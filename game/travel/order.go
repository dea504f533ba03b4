// Package travel flies the ship by orders, for step mode: "gather", "go to the chest", "north". An order runs until
// it is done or something needs a decision.
//
// No order is an autopilot. Those with somewhere to go steer round rocks, enemies, slow shots and marked areas,
// with the engine lit. They leave the player an attack that covers the ship, the shield, the heat, and where to go next.
package travel

import (
	"sstui/game/content"
	"sstui/game/sense"
	"sstui/game/tick"
)

// Longest is the most that one order plays.
const Longest tick.Count = 30 * tick.Rate

// Verb is what an order is for.
type Verb uint8

// The verbs.
const (
	Wait   Verb = iota // coast
	Cool               // coast until the engine is cool
	Move               // thrust one way, steering round nothing
	Gather             // sweep up XP and break props, or else hunt for more
	Fight              // circle a boss, an elite or the nearest enemy, within the weapons' range
	Evade              // make for open space, dodging everything, until it is safe and the shield is up
	Chest              // fetch the nearest chest or artifact box
	Star               // catch a shooting star
	Ring               // fly to an event ring and stay until it pays
)

// steers reports whether the ship finds its own way.
func (v Verb) steers() bool { return v > Move }

// IsErrand reports whether an order is worth carrying on with after a dodge or a rest.
func (v Verb) IsErrand() bool { return v.steers() && v != Evade }

// Order is one thing to do.
type Order struct {
	Verb      Verb
	Direction sense.Direction // of a Move
	// Ring is the kind to fly to, if OfKind is set. Otherwise it is the nearest in sight that is worth a detour, or else the nearest.
	Ring   content.RingID
	OfKind bool
	// Ticks is the most that it may take; 0 means the usual for its verb.
	Ticks tick.Count
}

func (o Order) limit() tick.Count {
	const usualEvade = 8 * tick.Rate
	switch {
	case o.Ticks > 0:
		return min(o.Ticks, Longest)
	case o.Verb == Wait || o.Verb == Move:
		return tick.Rate
	case o.Verb == Evade:
		return usualEvade
	}
	return Longest
}
