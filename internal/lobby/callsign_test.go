package lobby

import (
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func TestCallsigns(t *testing.T) {
	for typed, want := range map[string]string{
		"Maverick": "maverick", " Red  Five\r": "red-five", "r2_d2": "r2-d2",
		"ab": "", "-rf": "", "Guest-0001": "", "seventeen-letters": "", "mаverick": "", "a\x1b[2Jb": "", "a'b;c": "",
	} {
		if got, err := ParseCallsign(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gave %q and %v", typed, got, err)
		}
	}
}

func TestWhateverIsTypedStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shown, err := ParseCallsign(rapid.String().Draw(t, "typed"))
		if err != nil {
			shown = err.Error()
		}
		if strings.ContainsFunc(shown, func(r rune) bool { return r > unicode.MaxASCII || unicode.IsControl(r) }) {
			t.Fatalf("%q would be shown", shown)
		}
	})
}

func TestAnInventedCallsignCouldHaveBeenChosen(t *testing.T) {
	for range 5000 {
		callsign := newCallsign()
		if parsed, err := ParseCallsign(callsign); parsed != callsign {
			t.Fatal(callsign, err)
		}
	}
}
