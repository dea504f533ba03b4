package controls

import (
	"cmp"
	"slices"

	"sstui/internal/input"
)

// held is the keys and buttons that are down, as far as the terminal tells.
type held struct {
	keys   []input.Key // oldest first
	tapped []input.Key // pressed in flight since the last tick, which may have missed them
}

func (h *held) track(e input.Event, bound *Bindings) {
	switch down := slices.Contains(h.keys, e.Key); {
	case e.Kind == input.Release || e.Kind == input.ButtonUp:
		h.release(e.Key)
	case e.Kind == input.Motion && e.Key == 0:
		h.releaseButtons() // mends a release that happened outside the window
	case e.Kind != input.Motion && !down && bound.flies(e.Key):
		h.keys = append(h.keys, e.Key)
	}
}

func (h *held) release(keys ...input.Key) {
	h.keys = slices.DeleteFunc(h.keys, func(key input.Key) bool { return slices.Contains(keys, key) })
}

func (h *held) releaseButtons() { h.release(input.LeftButton, input.RightButton) }

// wish is what some keys ask for together.
type wish struct {
	Direction
	button, fire bool
}

// tick returns the wish of the keys that are down or were tapped. Of two
// opposite keys the later wins, so that rolling from one to the other never
// stalls.
func (h *held) tick(bound *Bindings) (w wish) {
	for _, keys := range [...][]input.Key{h.tapped, h.keys} {
		for _, key := range keys {
			d := bound.Direction(key)
			w.X, w.Y = cmp.Or(d.X, w.X), cmp.Or(d.Y, w.Y)
			w.button = w.button || key == input.LeftButton
			w.fire = w.fire || bound.Action(key) == Fire
		}
	}
	h.tapped = h.tapped[:0]
	return w
}
