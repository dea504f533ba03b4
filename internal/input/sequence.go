package input

import (
	"unicode"
	"unicode/utf8"
)

// params are a sequence's numbers: fields split by ';', parts split by ':'.
// Those left out are 0.
type params [6][3]int

func parseParams(text []byte) (p params) {
	field, part := 0, 0
	for _, b := range text {
		switch {
		case b == ';':
			field, part = field+1, 0
		case b == ':':
			part++
		case b >= '0' && b <= '9' && field < len(p) && part < len(p[0]):
			p[field][part] = min(p[field][part]*10+int(b-'0'), unicode.MaxRune)
		}
	}
	return p
}

var (
	// letterKeys end in a letter, after either ESC [ or ESC O.
	letterKeys = map[byte]Key{
		'A': Up, 'B': Down, 'C': Right, 'D': Left, 'H': Home, 'F': End, 'E': Begin, 'G': Begin,
		'P': F1, 'Q': F2, 'R': F3, 'S': F4,
		'a': Up, 'b': Down, 'c': Right, 'd': Left, // rxvt's, with Shift or Ctrl
		'Z': Tab, // with Shift
	}
	// tildeKeys are a number and '~'.
	tildeKeys = map[int]Key{
		1: Home, 2: Insert, 3: Delete, 4: End, 5: PageUp, 6: PageDown, 7: Home, 8: End, kittyBegin: Begin,
		11: F1, 12: F2, 13: F3, 14: F4, 15: F5, 17: F6, 18: F7, 19: F8, 20: F9, 21: F10, 23: F11, 24: F12,
	}
	// kittyKeypad is the keypad's signs and Enter, and its keys with Num Lock off.
	kittyKeypad = map[int]Key{
		57409: '.', 57410: '/', 57411: '*', 57412: '-', 57413: '+', 57415: '=', 57416: ',',
		57414: Enter, 57417: Left, 57418: Right, 57419: Up, 57420: Down,
		57421: PageUp, 57422: PageDown, 57423: Home, 57424: End, 57425: Insert, 57426: Delete, kittyBegin: Begin,
	}
	// virtualKeys are Windows' keys that type nothing.
	virtualKeys = map[int]Key{
		0x0c: Begin, 0x21: PageUp, 0x22: PageDown, 0x23: End, 0x24: Home,
		0x25: Left, 0x26: Up, 0x27: Right, 0x28: Down, 0x2d: Insert, 0x2e: Delete,
		0x70: F1, 0x71: F2, 0x72: F3, 0x73: F4, 0x74: F5, 0x75: F6,
		0x76: F7, 0x77: F8, 0x78: F9, 0x79: F10, 0x7a: F11, 0x7b: F12,
	}
)

const (
	pasteStart, pasteEnd = 200, 201

	kittyReportsReleases = 2 // among the flags of the terminal's reply
	kittyKeypadZero      = 57399
	kittyBegin           = 57427
	kittyShift           = 1
	kittyCtrl            = 4
	kittyAltOrSuper      = 2 | 8

	// maxDown bounds the record of held keys; no keyboard reports as many.
	maxDown = 64
)

// dispatch acts on a whole sequence, whose last byte is final.
func (d *Decoder) dispatch(final byte) {
	p := parseParams(d.pending)
	number := p[0][0]
	switch {
	case len(d.pending) > 0 && d.pending[0] == '<' && (final == 'M' || final == 'm'):
		d.mouse(number, p[1][0], p[2][0], final == 'm')
	case final == 'n' && d.state == csi && number == 0:
		d.report(Event{Kind: StatusAnswer})
	case final == 'R' && d.state == csi && number > 1:
		d.report(Event{Kind: PositionAnswer, X: p[1][0] - 1, Y: number - 1})
	case len(d.pending) > 0 && d.pending[0] > ';':
		d.privateAnswer(final, number)
	case letterKeys[final] != 0:
		d.emit(kittyKind(p), letterKeys[final])
	case d.state == ss3:
		d.applicationKeypad(final)
	case final == '~' && (number == pasteStart || number == pasteEnd):
		d.paste.marked, d.paste.lastAt = number == pasteStart, d.now
	case (final == '~' || final == '$') && tildeKeys[number] != 0:
		d.emit(kittyKind(p), tildeKeys[number])
	case final == 'u':
		d.track(number, kittyKind(p), kittyKey(p))
	case final == '_' && !d.wrapped:
		d.win32(p)
	case final == 'O':
		clear(d.down)
		d.report(Event{Kind: FocusLost})
	}
}

func (d *Decoder) privateAnswer(final byte, number int) {
	switch {
	case d.pending[0] != '?':
	case final == 'c':
		d.report(Event{Kind: IdentityAnswer})
	case final == 'u' && number&kittyReportsReleases != 0:
		d.noteReleases()
	}
}

// applicationKeypad reads a key that is sent as its character plus 64.
func (d *Decoder) applicationKeypad(final byte) {
	if final == 'M' || final >= 'j' && final <= 'y' {
		d.emit(Press, Key(final-'@'))
	}
}

func (d *Decoder) noteReleases() {
	if !d.releases && !d.paste.marked {
		d.releases = true
		d.report(Event{Kind: ReleasesReported})
	}
}

// track reports a key that has a code of its own. Its repeats and release mean
// what its press meant, even if Shift has changed since.
func (d *Decoder) track(code int, kind Kind, key Key) {
	if pressed, held := d.down[code]; held && kind != Press {
		key = pressed
	}
	if key == 0 {
		return
	}
	if kind == Release {
		delete(d.down, code)
	} else if len(d.down) < maxDown {
		if d.down == nil {
			d.down = make(map[int]Key)
		}
		d.down[code] = key
	}
	d.emit(kind, key)
}

func kittyKind(p params) Kind {
	switch p[1][1] {
	case 2:
		return Repeat
	case 3:
		return Release
	}
	return Press
}

// kittyKey reads "code:shifted:base;modifiers". It returns 0 for a key that
// means nothing here, such as Shift itself or a shortcut with Alt.
func kittyKey(p params) Key {
	code, shifted, base := p[0][0], p[0][1], p[0][2]
	modifiers := max(p[1][0]-1, 0)
	switch {
	case modifiers&kittyAltOrSuper != 0:
		return 0
	case code >= kittyKeypadZero && code <= kittyKeypadZero+9:
		return Key('0' + code - kittyKeypadZero)
	case unicode.Is(unicode.Co, rune(code)):
		return kittyKeypad[code]
	case modifiers&kittyShift != 0 && shifted != 0 && shifted < utf8.RuneSelf:
		code = shifted
	case code >= utf8.RuneSelf && base != 0:
		code = base // on a non-Latin layout, go by where the key is
	}
	key := character(rune(code))
	if modifiers&kittyCtrl != 0 && key >= 'a' && key <= 'z' {
		return character(rune(withCtrl(key)))
	}
	return key
}

// win32 reads win32-input-mode's "virtual key;scan code;character;down;...".
func (d *Decoder) win32(p params) {
	code, char, pressed := p[0][0], rune(p[2][0]), p[3][0] != 0
	if code == 0 {
		if pressed && char < utf8.RuneSelf {
			d.unwrap(byte(char))
		}
		return
	}
	d.noteReleases()
	key, named := virtualKeys[code]
	switch {
	case named:
	case char >= utf8.RuneSelf && code >= 'A' && code <= 'Z':
		key = character(rune(code))
	default:
		key = character(char)
	}
	kind := Release
	if _, held := d.down[code]; pressed && held {
		kind = Repeat
	} else if pressed {
		kind = Press
	}
	d.track(code, kind, key)
}

// unwrap takes a byte that no key typed: pasted text, or part of a report or an answer.
func (d *Decoder) unwrap(b byte) {
	if d.inner == nil {
		d.inner = &Decoder{wrapped: true}
	}
	d.inner.paste.marked, d.inner.paste.lastAt = d.paste.marked, d.paste.lastAt
	for _, e := range d.inner.Feed([]byte{b}, d.now) {
		if e.Kind > Release {
			d.report(e)
		}
	}
	d.paste.marked, d.paste.lastAt = d.inner.paste.marked, d.inner.paste.lastAt
}
