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
	Insert
	Delete
	F1
	F2
	F3
	F4
	F5
	F6
	F7
	F8
	F9
	F10
	F11
	F12
)

// The mouse's buttons. A notch of the wheel is a ButtonDown alone.
const (
	LeftButton Key = F12 + 1 + iota
	MiddleButton
	RightButton
	WheelUp
	WheelDown
)

// keyNames are stored in players' settings, so none may change.
var keyNames = func() map[Key]string {
	named := map[Key]string{
		Enter: "enter", Esc: "esc", Space: "space", Tab: "tab", Backspace: "backspace",
		Up: "up", Down: "down", Left: "left", Right: "right",
		Home: "home", End: "end", PageUp: "pageup", PageDown: "pagedown", Begin: "begin", Insert: "insert", Delete: "delete",
		F1: "f1", F2: "f2", F3: "f3", F4: "f4", F5: "f5", F6: "f6", F7: "f7", F8: "f8", F9: "f9", F10: "f10", F11: "f11", F12: "f12",
		LeftButton: "mouse-left", MiddleButton: "mouse-middle", RightButton: "mouse-right",
		WheelUp: "wheel-up", WheelDown: "wheel-down",
	}
	for letter := 'a'; letter <= 'z'; letter++ {
		if key := withCtrl(Key(letter)); character(rune(key)) == key && named[key] == "" {
			named[key] = "ctrl-" + string(letter)
		}
	}
	return named
}()

// ParseKey returns the key with a name such as "enter", or a single character.
func ParseKey(name string) (Key, error) {
	lower := strings.ToLower(name)
	if r, size := utf8.DecodeRuneInString(lower); size == len(lower) && typable(r) {
		return Key(r), nil
	}
	for key, known := range keyNames {
		if known == lower {
			return key, nil
		}
	}
	return 0, names.Unknown("key", name, slices.Sorted(maps.Values(keyNames)))
}

// String returns the name that ParseKey takes. Every key in an Event has one.
func (k Key) String() string {
	if typable(rune(k)) && k != Space {
		return string(rune(k))
	}
	return keyNames[k]
}

// MarshalText returns the key's name.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText is ParseKey.
func (k *Key) UnmarshalText(name []byte) (err error) {
	*k, err = ParseKey(string(name))
	return err
}

func typable(r rune) bool { return unicode.IsGraphic(r) && r != utf8.RuneError }

// withCtrl returns the control character that Ctrl makes of a letter.
func withCtrl(letter Key) Key { return letter - 'a' + 1 }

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
