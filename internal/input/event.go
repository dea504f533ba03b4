// Package input turns the bytes that a terminal sends into events: keys with
// their repeats and releases, the mouse, and changes of focus.
package input

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sstui/game/names"
)

// Key is a lower-case character, a control character or one of the keys below.
// The keypad's digits are digits, because most terminals cannot tell them apart.
type Key rune

// Keys that are control characters.
const (
	CtrlC     Key = 0x03
	Tab       Key = '\t'
	CtrlL     Key = 0x0c
	Enter     Key = '\r'
	CtrlZ     Key = 0x1a
	Esc       Key = 0x1b
	Space     Key = ' '
	Backspace Key = 0x7f
)

// Keys that are not characters.
const (
	Up Key = unicode.MaxRune + 1 + iota
	Down
	Right
	Left
	Home
	End
	PageUp
	PageDown
	Begin // the middle of the keypad
	F1
	F2
	F3
	F4
)

// The mouse's buttons. A notch of the wheel is a ButtonDown alone.
const (
	LeftButton Key = F4 + 1 + iota
	MiddleButton
	RightButton
	WheelUp
	WheelDown
)

// Kind is what an event reports.
type Kind uint8

// The kinds of event. A terminal that reports no releases sends repeats as
// presses.
const (
	Press Kind = iota
	Repeat
	Release
	FocusLost
	ReleasesReported // from now on, repeats and releases are told apart
	ButtonDown
	ButtonUp
	Motion // its Key is a button that is held, or 0 if none is
)

// Event is one thing that the terminal reported.
type Event struct {
	Kind Kind
	Key  Key
	X, Y int // the pointer's cell, counted from 0
}

// FromMouse reports whether the event is the mouse's, and so has a cell.
func (e Event) FromMouse() bool { return e.Kind >= ButtonDown }

var namedKeys = map[string]Key{
	"enter": Enter, "esc": Esc, "space": Space, "tab": Tab, "backspace": Backspace,
	"up": Up, "down": Down, "left": Left, "right": Right,
	"home": Home, "end": End, "pageup": PageUp, "pagedown": PageDown,
	"f1": F1, "f2": F2, "f3": F3, "f4": F4,
}

// ParseKey returns the key with a name such as "enter", or a single character.
func ParseKey(name string) (Key, error) {
	lower := strings.ToLower(name)
	if r, size := utf8.DecodeRuneInString(lower); size == len(lower) && unicode.IsGraphic(r) {
		return Key(r), nil
	}
	if key, ok := namedKeys[lower]; ok {
		return key, nil
	}
	return 0, names.Unknown("key", name, slices.Sorted(maps.Keys(namedKeys)))
}

// character returns the key that types r.
func character(r rune) Key {
	switch r {
	case '\n':
		return Enter
	case '\b':
		return Backspace
	}
	return Key(unicode.ToLower(r))
}
