package names

import (
	"strings"
	"testing"
)

var ships = Of[uint8]("ship", "caiman", "killer-croc", "orca", "tank")

func TestParseTakesAnyLetterCase(t *testing.T) {
	for _, word := range []string{"killer-croc", "KILLER-Croc", " killer-croc\r"} {
		if got, err := ships.Parse(word); got != 1 || err != nil {
			t.Errorf("Parse(%q) = %d, %v", word, got, err)
		}
	}
}

func TestAnUnknownWordNamesTheNearestAndChangesNothing(t *testing.T) {
	for word, want := range map[string]string{
		"caimen":      `unknown ship "caimen" (did you mean "caiman"?)`,
		"Killer Croc": `unknown ship "Killer Croc" (did you mean "killer-croc"?)`,
		"croc":        `unknown ship "croc" (did you mean "killer-croc"?)`,
		"\x1b[2Jtank": `unknown ship "\x1b[2Jtank" (did you mean "tank"?)`,
	} {
		id := uint8(2)
		if err := ships.Set(&id, []byte(word)); err == nil || err.Error() != want || id != 2 {
			t.Errorf("Set(%q) = %v and left %d, want %s", word, err, id, want)
		}
	}
}

func TestALongWordIsCut(t *testing.T) {
	if _, err := ships.Parse(strings.Repeat("x", 1<<20)); err == nil || len(err.Error()) > 2*longestWord {
		t.Errorf("got %.200v", err)
	}
}
