package controls

import (
	"slices"

	"sstui/internal/input"
)

// hold thrusts the way that the held keys point.
type hold struct {
	keys    []input.Key // oldest first
	heading float64
	tapped  bool // a key went down since the last tick, which may have missed it
}

// track follows which steering keys are down.
func (h *hold) track(e input.Event) {
	i := slices.Index(h.keys, e.Key)
	switch _, steers := DirectionOf(e.Key); {
	case e.Kind == input.Release && i >= 0:
		h.keys = slices.Delete(h.keys, i, i+1)
	case e.Kind != input.Release && i < 0 && steers:
		h.keys = append(h.keys, e.Key)
	}
}

// aim points along the held keys. Of two opposite keys the later wins, so that
// rolling from one to the other never stalls.
func (h *hold) aim() bool {
	var sum Direction
	for _, key := range h.keys {
		d, _ := DirectionOf(key)
		if d.X != 0 {
			sum.X = d.X
		}
		if d.Y != 0 {
			sum.Y = d.Y
		}
	}
	if len(h.keys) > 0 {
		h.heading = sum.heading()
	}
	return len(h.keys) > 0
}

func (h *hold) tick() (heading float64, thrust bool) {
	thrust = h.aim() || h.tapped
	h.tapped = false
	return h.heading, thrust
}
