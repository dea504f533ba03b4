package controls

import (
	"math"
	"time"

	"sstui/game/helm"
	"sstui/internal/input"
)

const (
	// turnRate is how fast a held key turns the ship, in degrees a second.
	turnRate = 240
	// tapTurn is what a tap turns where there are no releases, in degrees. The
	// ship is drawn in eight directions, so every tap shows.
	tapTurn = 45
)

func turnBy(h *helm.Helm, degrees float64) { h.Point(math.Mod(h.Heading()+degrees+360, 360)) }

// tiller is the Turn scheme for terminals without releases: taps turn by steps,
// and the engine is latched.
type tiller struct{ lastAt time.Duration }

// key takes a steering key. Repeats turn by the time between them, so that every
// keyboard turns alike, and the ship stops turning the moment they do.
func (t *tiller) key(h *helm.Helm, e input.Event, d Direction, now time.Duration) {
	degrees := float64(tapTurn)
	if e.Kind == input.Repeat {
		degrees = turnRate * min(now-t.lastAt, maxRepeatGap).Seconds()
	} else if d.Y != 0 {
		h.Switch(d.Y < 0)
	}
	t.lastAt = now
	turnBy(h, float64(d.X)*degrees)
}
