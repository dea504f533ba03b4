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
	armed      bool
	quietSince time.Duration
}

// Arm starts the guard as the screen appears.
func (g *Guard) Arm(now time.Duration) { *g = Guard{true, now} }

// Allows reports whether the screen may act on a key. A repeat may only move,
// and only once a press has passed. A key that does not fly the ship is always
// meant. One that does must follow some quiet or, where releases tell a fresh
// press, as long a look at the screen.
func (g *Guard) Allows(e input.Event, now time.Duration, releases bool) bool {
	action := ActionOf(e.Key)
	_, steers := DirectionOf(e.Key)
	switch {
	case !g.armed:
		return e.Kind == input.Press || action == None
	case e.Kind == input.Press && (!steers && action != Engine || now-g.quietSince >= quietTime):
		g.armed = false
	case !releases:
		g.quietSince = now
	}
	return !g.armed
}
