package input

import (
	"time"
	"unicode/utf8"
)

const (
	// escapeWait tells the Esc key from the start of a sequence.
	escapeWait = 10 * time.Millisecond
	// splitWait replaces it on a link that has been seen to part an ESC from its sequence.
	splitWait = 250 * time.Millisecond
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
	oscEnd            // after an ESC in that
	oldMouse          // after ESC [ M
)

// Decoder splits a terminal's bytes into events, wherever reads have cut them.
// Pasted text is dropped. The zero value is ready to use.
type Decoder struct {
	state      state
	pending    []byte    // the parameters of a sequence, or the start of a character
	since, now time.Time // when the state was entered, and when the bytes being fed came
	splits     bool      // see splitWait
	paste      paste
	releases   bool
	down       map[int]Key // what each held key code meant when it was pressed
	inner      *Decoder    // for the sequences that Windows wraps in keys
	wrapped    bool        // it is the inner of another
	events     []Event
}

// Feed decodes the bytes of one read. The result is valid until the next call.
func (d *Decoder) Feed(data []byte, now time.Time) []Event {
	d.events, d.now = d.events[:0], now
	d.paste.expire(now)
	for _, b := range data {
		d.step(b)
	}
	d.events = d.paste.sift(d.events, now)
	return d.events
}

// Due returns when to call Expire, if something is unfinished. A link may delay
// one byte by jitter more than another.
func (d *Decoder) Due(jitter time.Duration) (at time.Time, ok bool) {
	switch {
	case d.state != escape || d.releases || d.paste.marked:
		return d.since.Add(sequenceWait), d.state != ground
	case d.splits:
		return d.since.Add(splitWait), true
	}
	return d.since.Add(escapeWait + jitter), true
}

// Expire gives up waiting: a lone ESC is the Esc key, and anything else that
// is unfinished is dropped. The result is valid until the next call.
func (d *Decoder) Expire(now time.Time) []Event {
	d.events, d.now = d.events[:0], now
	if d.state == escape {
		d.emit(Press, Esc)
		d.enter(lateEscape)
	} else {
		d.enter(ground)
	}
	return d.events
}

func (d *Decoder) enter(s state) { d.state, d.pending, d.since = s, d.pending[:0], d.now }

// emit reports a key, unless it is pasted or has no name. A release is never pasted.
func (d *Decoder) emit(kind Kind, key Key) (emitted bool) {
	switch {
	case d.paste.marked && kind != Release:
		d.paste.lastAt = d.now
	case key.String() != "":
		d.report(Event{Kind: kind, Key: key})
		return true
	}
	return false
}

func (d *Decoder) report(e Event) { d.events = append(d.events, e) }

// typed takes a character that came as plain text.
func (d *Decoder) typed(r rune) {
	if d.emit(Press, character(r)) {
		d.paste.typed = append(d.paste.typed, len(d.events)-1)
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
		if d.enter(ground); b != '\\' {
			d.afterEscape(b)
		}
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
		d.typed(rune(b))
	default:
		if utf8.RuneStart(b) {
			d.enter(ground)
		}
		if d.pending = append(d.pending, b); utf8.FullRune(d.pending) {
			if r, _ := utf8.DecodeRune(d.pending); r != utf8.RuneError {
				d.typed(r)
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
		d.splits = d.splits || d.state == lateEscape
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
	case b < '@' && b != '$': // rxvt ends a shifted key so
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
