package controls

import (
	"time"

	"sstui/internal/input"
)

// quietTime is how long the keys must rest before a screen that came up
// unasked takes a steering key.
const quietTime = 250 * time.Millisecond

// Guard keeps keys that were meant for flying from acting on a screen that has
// just interrupted the flight.
type Guard struct {
	Keys *Bindings

	armed      bool
	quietSince time.Duration
}

// Arm starts the guard as the screen appears.
func (g *Guard) Arm(now time.Duration) { g.armed, g.quietSince = true, now }

// Allows reports whether the screen may act on a key. A repeat may only move,
// and only once a press has passed. A key that does not fly the ship is always
// meant. One that does must follow some quiet or, where releases tell a fresh
// press, as long a look at the screen.
func (g *Guard) Allows(e input.Event, now time.Duration, releases bool) bool {
	switch {
	case !g.armed:
		return e.Kind == input.Press || g.Keys.Action(e.Key) == None
	case e.Kind == input.Press && (!g.Keys.flies(e.Key) || now-g.quietSince >= quietTime):
		g.armed = false
	case !releases:
		g.quietSince = now
	}
	return !g.armed
}

// AllowsButton is Allows for a button going down or up. Both fly the ship, so
// only a press after some quiet passes.
func (g *Guard) AllowsButton(e input.Event, now time.Duration) bool {
	if e.Kind == input.ButtonDown && now-g.quietSince >= quietTime {
		g.armed = false
	}
	if g.armed {
		g.quietSince = now
	}
	return !g.armed
}
