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

// Allows reports whether the screen may act on a key. Repeats never pass. A key
// that does not fly the ship is always meant. One that does must follow some
// quiet or, where releases tell a fresh press, just as long a look at the screen.
func (g *Guard) Allows(e input.Event, now time.Duration, releases bool) bool {
	_, flies := DirectionOf(e.Key)
	flies = flies || ActionOf(e.Key) == Engine
	if e.Kind == input.Press && (!g.armed || !flies || now-g.quietSince >= quietTime) {
		g.armed = false
		return true
	}
	if !releases {
		g.quietSince = now
	}
	return false
}
