package input

// The bits of a mouse report's first number that do not name a button.
const (
	mouseModifiers = 4 | 8 | 16
	mouseMoved     = 32
)

// noButton is the code of a report while no button is held.
const noButton = 3

var buttons = map[int]Key{0: LeftButton, 1: MiddleButton, 2: RightButton, 64: WheelUp, 65: WheelDown}

// mouse takes a report, whose column and row count from 1. Of motions in a row
// only the last is kept.
func (d *Decoder) mouse(code, column, row int, released bool) {
	button := code &^ (mouseModifiers | mouseMoved)
	e := Event{Kind: ButtonDown, Key: buttons[button], X: column - 1, Y: row - 1}
	switch {
	case d.paste.marked, e.Key == 0 && button != noButton:
		return
	case code&mouseMoved != 0, button == noButton:
		e.Kind = Motion
	case released:
		e.Kind = ButtonUp
	}
	if last := len(d.events) - 1; e.Kind == Motion && last >= 0 && d.events[last].Kind == Motion && d.events[last].Key == e.Key {
		d.events = d.events[:last]
	}
	d.report(e)
}

// oldMouse takes a byte of the report that terminals such as GNU screen send:
// three bytes that would otherwise pass for keys. Its release names no button.
func (d *Decoder) oldMouse(b byte) {
	const length, offset = 3, ' '
	if d.pending = append(d.pending, b-offset); len(d.pending) < length {
		return
	}
	code, column, row := int(d.pending[0]), int(d.pending[1]), int(d.pending[2])
	if code&^mouseModifiers == noButton {
		d.mouse(0, column, row, true)
	}
	d.mouse(code, column, row, false)
	d.enter(ground)
}
