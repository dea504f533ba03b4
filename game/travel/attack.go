package travel

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/game/tick"
	"sstui/game/view"
)

// slowShot is the speed under which the ship weaves past a gun's shots by itself.
const slowShot = 300

// attack tells one attack from another. A boss's whole volley is one.
type attack struct {
	appeared tick.Count
	by       game.Attacker
}

// small reports whether an attack is one of the swarm's. Those come too thick to call one by one, mostly miss a ship
// that moves, and are what the shield is for.
func small(h *view.Hazard) bool {
	tactic := h.By.Enemy.Spec().Tactic
	return h.By.Kind == game.ByEnemy && (tactic == content.Pounces || tactic == content.Strafes)
}

// big reports whether an attack is the player's to dodge.
func big(h *view.Hazard) bool { return !small(h) && (h.Kind != game.Gun || h.Speed >= slowShot) }

// calls is which attacks stop an order.
type calls uint8

const (
	callNone  calls = iota
	callAimed       // the big ones that cover the ship
	callBig
	callShotsToo
	callAll
)

// calls leaves out what the ship dodges by itself, and keeps the swarm from breaking into a rest or a quick dodge.
func (o Order) calls() calls {
	switch {
	case o.Verb == Evade:
		return callNone
	case o.Verb.steers():
		return callAimed
	case o.Verb == Cool, o.Verb == Move && o.Ticks == 0:
		return callShotsToo
	}
	return callAll
}

// notes reports whether an attack is one to call, or with callNone to count as known.
func (c calls) notes(h *view.Hazard, ship *view.Ship) bool {
	return big(h) && (c != callAimed || covers(h, ship)) || c == callAll || c == callShotsToo && !small(h)
}

func covers(h *view.Hazard, ship *view.Ship) bool { return h.Area.Touches(ship.Pos, ship.Radius) }
