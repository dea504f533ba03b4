package render

import (
	"cmp"

	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// KeyNames is what hints call the keys that can be rebound. A key with no name has no hint, but the zero value stands
// for the usual keys.
type KeyNames struct {
	Steer, Engine, Help, Reroll, Banish string
	Cards                               [3]string
}

func (s *Status) keys() KeyNames {
	if s.Transport != nil {
		return KeyNames{}
	}
	return cmp.Or(s.Keys, KeyNames{"the arrows or WASD", "Space", "?", "r", "x", [3]string{"1", "2", "3"}})
}

// oneSwitch reports whether every key does the same, so that none is worth naming.
func (s *Status) oneSwitch() bool { return s.Scheme == "switch" }

// keyHint adds a key and what it does to a line.
func keyHint(line *canvas.Line, key, does string) *canvas.Line {
	if key == "" {
		return line
	}
	if line.Width() > 0 {
		line.Text("  ")
	}
	return line.In(art.Bright.Bold()).Glyph(' ').Text(key).In(art.Muted.Plain()).Glyph(' ').Text(does)
}

// Press is what a Button does.
type Press uint8

// The presses.
const (
	PressReroll Press = iota
	PressBanish       // and again to cancel
	PressChapter
)

// Button is something to click on that is neither a menu's item nor a card.
type Button struct {
	grid.Rect
	Does Press
	// By is how many chapters to turn, forward or back.
	By int
}

// button makes one of what has been added to a line since it was so wide.
func (r *Renderer) button(line *canvas.Line, from int, does Press, by int) {
	r.drawn.Buttons = append(r.drawn.Buttons, Button{grid.Rect{X: from, W: line.Width() - from, H: 1}, does, by})
}

// placeButtons centres the line that holds the frame's buttons on a row.
func (r *Renderer) placeButtons(line *canvas.Line, y int) {
	left := r.c.W/2 - line.Width()/2
	line.At(left, y)
	for i := range r.drawn.Buttons {
		button := &r.drawn.Buttons[i]
		button.X, button.Y = left+button.X, y
	}
}
