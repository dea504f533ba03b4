package input

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestKeyNames(t *testing.T) {
	for name, want := range map[string]Key{
		"w": 'w', "É": 'é', "?": '?', "Space": Space, "F12": F12, "ctrl-a": 1, "CTRL-Z": CtrlZ, "begin": Begin, "mouse-right": RightButton,
	} {
		var got Key
		if err := got.UnmarshalText([]byte(name)); err != nil || got != want || got.String() != strings.ToLower(name) {
			t.Errorf("%q gave %d, named %q, and %v", name, got, got, err)
		}
	}
	// Ctrl-H, Ctrl-I, Ctrl-J and Ctrl-M cannot be told from Backspace, Tab and Enter.
	for _, name := range []string{"", "\x1b", "\xff", "ww", "f13", "ctrl-h", "ctrl-i", "ctrl-j", "ctrl-m"} {
		if key, err := ParseKey(name); err == nil {
			t.Errorf("%q gave %d", name, key)
		}
	}
}

func TestEveryKeyIsFoundByItsName(t *testing.T) {
	check := func(t rapid.TB, key Key) {
		if got, err := ParseKey(key.String()); err != nil || got != key {
			t.Errorf("key %d is named %q, which gave %d and %v", key, key, got, err)
		}
	}
	for key := Up; key <= WheelDown; key++ {
		check(t, key)
	}
	rapid.Check(t, func(t *rapid.T) {
		var d Decoder
		for _, e := range d.Feed([]byte(rapid.StringN(0, 8, -1).Draw(t, "typed")), epoch) {
			if e.Kind == Press {
				check(t, e.Key)
			}
		}
	})
}
