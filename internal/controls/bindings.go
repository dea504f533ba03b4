package controls

import (
	"slices"
	"strings"
	"unicode/utf8"

	"sstui/game/prose"
	"sstui/internal/input"
)

// arrows move through menus whatever they are bound to.
var arrows = map[input.Key]Direction{input.Up: {0, -1}, input.Down: {0, 1}, input.Left: {-1, 0}, input.Right: {1, 0}}

// meaning is all that one key does.
type meaning struct {
	direction Direction
	action    Action
	number    int
}

// Bindings is a Layout made ready for looking keys up.
type Bindings struct {
	keys     [ControlCount][]input.Key
	meanings map[input.Key]meaning
}

// Bindings works out what each key does.
func (l *Layout) Bindings() *Bindings {
	b := &Bindings{meanings: map[input.Key]meaning{input.RightButton: {action: Fire}}}
	for c := range ControlCount {
		spec := &specs[c]
		if b.keys[c] = l.Keys(c); spec.fixed != 0 && !slices.Contains(b.keys[c], spec.fixed) {
			b.keys[c] = slices.Insert(b.keys[c], 0, spec.fixed)
		}
		for _, key := range b.keys[c] {
			m := b.meanings[key]
			if c.steers() {
				m.direction = spec.direction
			} else {
				m.action, m.number = spec.action, spec.number
			}
			b.meanings[key] = m
		}
	}
	return b
}

func (b *Bindings) meaning(key input.Key) meaning {
	if m, bound := b.meanings[key]; bound {
		return m
	}
	return b.meanings[unshifted(Latin(key))]
}

// Keys returns a control's keys, the one to name first. The list must not be changed.
func (b *Bindings) Keys(c Control) []input.Key { return b.keys[c] }

// Action returns what a key does besides steering.
func (b *Bindings) Action(key input.Key) Action { return b.meaning(key).action }

// Number returns which card, weapon slot or query a key is for, counted from 0 in the order of the controls.
func (b *Bindings) Number(key input.Key) int { return b.meaning(key).number }

// Direction returns where a key steers, or zero.
func (b *Bindings) Direction(key input.Key) Direction { return b.meaning(key).direction }

// MenuDirection returns where a key moves among cards and in menus, or zero.
func (b *Bindings) MenuDirection(key input.Key) Direction {
	if direction, arrow := arrows[key]; arrow {
		return direction
	}
	return b.Direction(key)
}

// flies reports whether a key is one that a player's hands are on in flight.
func (b *Bindings) flies(key input.Key) bool {
	m := b.meaning(key)
	return m.direction != Direction{} || key == input.LeftButton || m.action == Engine || m.action == Fire
}

// KeyName returns a key's name as it is shown: a character as it is, and a word with a capital.
func KeyName(key input.Key) string {
	name := key.String()
	if utf8.RuneCountInString(name) == 1 {
		return name
	}
	return strings.NewReplacer("Pageup", "PageUp", "Pagedown", "PageDown").Replace(prose.Capital(name))
}
