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
