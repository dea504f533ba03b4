package input

import (
	"time"
	"unicode/utf8"
)

const (
	// escapeWait tells the Esc key from the start of a sequence.
	escapeWait = 15 * time.Millisecond
	// sequenceWait is how long a slow link may take over the rest of a sequence.
	sequenceWait = time.Second
	// maxSequence is the most parameter bytes kept; a longer sequence is dropped.
	maxSequence = 64
)

type state uint8

const (
	ground      state = iota
	escape            // after ESC
	lateEscape        // after an ESC that was taken for the Esc key
	csi               // after ESC [
	ss3               // after ESC O
	consoleFKey       // after the Linux console's ESC [ [
	osc               // after ESC ]
	oscEnd            // after the ESC that ends it
	oldMouse          // after ESC [ M
)

// Decoder splits a terminal's bytes into events, wherever reads have cut them.
// Pasted text is dropped. The zero value is ready to use.
type Decoder struct {
	state    state
	pending  []byte // the parameters of a sequence, or the start of a character
	pasting  bool
	releases bool
	down     map[int]Key // what each held key code meant when it was pressed
	events   []Event
}

// Feed decodes the next bytes. The result is valid until the next call.
func (d *Decoder) Feed(data []byte) []Event {
	d.events = d.events[:0]
	for _, b := range data {
		d.step(b)
	}
	return d.events
}

// Wait returns how long to wait for more bytes before calling Expire, or 0 if
// nothing is unfinished.
func (d *Decoder) Wait() time.Duration {
	switch {
	case d.state == escape && !d.releases && !d.pasting:
		return escapeWait
	case d.state != ground || d.pasting:
		return sequenceWait
	}
	return 0
}

// Expire gives up waiting: a lone ESC is the Esc key, and anything else that
// is unfinished is dropped. The result is valid until the next call.
func (d *Decoder) Expire() []Event {
	d.events = d.events[:0]
	if d.state == escape {
		d.emit(Press, Esc)
		d.enter(lateEscape)
	} else {
		d.enter(ground)
	}
	d.pasting = false
	return d.events
}

func (d *Decoder) enter(s state) { d.state, d.pending = s, d.pending[:0] }

func (d *Decoder) emit(kind Kind, key Key) {
	if nameless := kind <= Release && key.String() == ""; !d.pasting && !nameless {
		d.events = append(d.events, Event{Kind: kind, Key: key})
	}
}

func (d *Decoder) step(b byte) {
	switch d.state {
	case ground:
		d.text(b)
	case escape, lateEscape:
		d.afterEscape(b)
	case csi, ss3:
		d.sequence(b)
	case consoleFKey:
		if b >= 'A' && b <= 'E' {
			d.emit(Press, F1+Key(b-'A'))
		}
		d.enter(ground)
	case oscEnd:
		d.enter(ground)
	case oldMouse:
		d.oldMouse(b)
	case osc:
		switch b {
		case '\a':
			d.enter(ground)
		case byte(Esc):
			d.enter(oscEnd)
		}
	}
}

func (d *Decoder) text(b byte) {
	switch {
	case b == byte(Esc):
		d.enter(escape)
	case b < utf8.RuneSelf:
		d.enter(ground)
		d.emit(Press, character(rune(b)))
	default:
		if utf8.RuneStart(b) {
			d.enter(ground)
		}
		if d.pending = append(d.pending, b); utf8.FullRune(d.pending) {
			if r, _ := utf8.DecodeRune(d.pending); r != utf8.RuneError {
				d.emit(Press, character(r))
			}
			d.enter(ground)
		}
	}
}

// afterEscape also mends a sequence whose ESC came too early, so that its tail
// is not read as letters. ESC before a plain key is two keys, not Alt: tmux
// joins them when they are typed close together.
func (d *Decoder) afterEscape(b byte) {
	switch b {
	case '[':
		d.enter(csi)
	case 'O':
		d.enter(ss3)
	case ']':
		d.enter(osc)
	default:
		if d.state == escape {
			d.emit(Press, Esc)
		}
		d.enter(ground)
		d.text(b)
	}
}

func (d *Decoder) sequence(b byte) {
	switch {
	case b < ' ' || b > '~':
		d.enter(ground)
		d.text(b)
	case b == '[' && len(d.pending) == 0:
		d.enter(consoleFKey)
	case b == 'M' && len(d.pending) == 0 && d.state == csi:
		d.enter(oldMouse)
	case b < '@':
		if len(d.pending) <= maxSequence {
			d.pending = append(d.pending, b)
		}
	default:
		if len(d.pending) <= maxSequence {
			d.dispatch(b)
		}
		d.enter(ground)
	}
}
