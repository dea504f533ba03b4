package controls

import (
	"errors"
	"fmt"
	"slices"

	"sstui/internal/input"
)

// MaxKeys is the most keys that a control can be given.
const MaxKeys = 8

// Layout is the keys that a player has chosen. The zero value is the standard preset.
type Layout struct {
	Preset Preset
	// Own holds the keys that replace the preset's for a control, or nil. Copies of a Layout share these lists, so
	// they are replaced and never changed.
	Own [ControlCount][]input.Key
}

// Keys returns a control's keys, without its fixed one. Those that the player gave to another are no longer among the
// preset's.
func (l *Layout) Keys(c Control) []input.Key {
	if l.Own[c] != nil {
		return slices.Clone(l.Own[c])
	}
	return slices.DeleteFunc(l.Preset.keys(c), func(key input.Key) bool {
		_, taken := l.OwnRival(c, key)
		return taken
	})
}

// Rivals returns the controls that would lose a key if c were given it.
func (l *Layout) Rivals(c Control, key input.Key) (rivals []Control) {
	for other := range ControlCount {
		if other != c && !c.Shares(other) && slices.Contains(l.Keys(other), key) {
			rivals = append(rivals, other)
		}
	}
	return rivals
}

// OwnRival returns a rival for a key that has it by the player's choice, not the preset's.
func (l *Layout) OwnRival(c Control, key input.Key) (Control, bool) {
	for other := range ControlCount {
		if other != c && slices.Contains(l.Own[other], key) && !c.Shares(other) {
			return other, true
		}
	}
	return 0, false
}

// Bind gives a control these keys and takes them from its rivals. With nil it has the preset's again.
func (l *Layout) Bind(c Control, keys []input.Key) {
	for _, key := range keys {
		for rival, ok := l.OwnRival(c, key); ok; rival, ok = l.OwnRival(c, key) {
			l.Own[rival] = slices.DeleteFunc(l.Keys(rival), func(held input.Key) bool { return held == key })
		}
	}
	l.Own[c] = keys
}

// Stranded returns a control that lost all of the preset's keys to others, and one of those others.
func (l *Layout) Stranded() (stranded, taker Control, ok bool) {
	for c := range ControlCount {
		if preset := l.Preset.keys(c); l.Own[c] == nil && specs[c].fixed == 0 && len(l.Keys(c)) == 0 {
			taker, _ = l.OwnRival(c, preset[0])
			return c, taker, true
		}
	}
	return 0, 0, false
}

// Accepts returns why the control cannot have a key, or nil. The keys that work every menu are kept for that, so that
// no choice of keys locks a player out.
func (c Control) Accepts(key input.Key) error {
	switch _, arrow := arrows[key]; {
	case key == input.Enter && c != ConfirmKey:
		return fmt.Errorf("%s always confirms, so that the menus stay within reach", KeyName(key))
	case key == input.Esc && c != BackKey:
		return fmt.Errorf("%s always goes back, so that the menus stay within reach", KeyName(key))
	case arrow && !c.onlyFlies():
		return fmt.Errorf("%s always moves in menus, so it can only be a key for flying", KeyName(key))
	case key >= input.LeftButton:
		return errors.New("the mouse's buttons belong to the mouse scheme")
	case key < input.Space && key != input.Tab && key != input.Enter && key != input.Esc:
		return errors.New("keys with Ctrl are kept for the terminal")
	}
	return nil
}
