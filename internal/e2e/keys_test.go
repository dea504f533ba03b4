//go:build unix

package e2e

import (
	"strings"
	"testing"
	"time"
)

// kittyAnswer is how a terminal says that it reports releases.
const kittyAnswer = "\x1b[?15u"

// silentConsole answers no queries.
var silentConsole = console{w: 80, h: 24, answer: func(string) string { return "" }}

func startBesideAChest(t *testing.T) *session {
	s := start(t, nil, binary, "--mute", "--speed", "2", "--scenario", scenario(t, chestToTheRight))
	s.see("latch")
	return s
}

// A bar stands for a slow link's delay. The console is silent, so that no answer falls into it.
func TestEveryKeyboardSteers(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ preset, keys, ship string }{
		"Caps Lock or Shift":   {"standard", "D", "►"},
		"kitty with Caps Lock": {"standard", kittyAnswer + "\x1b[100;65u", "►"},
		"kitty with Shift":     {"standard", kittyAnswer + "\x1b[57441;2u\x1b[97:65;2u", "◄"},
		"normal arrow":         {"standard", "\x1b[B", "▼"},
		"application arrow":    {"standard", "\x1bOC", "►"},
		"keypad":               {"standard", "4", "◄"},
		"application keypad":   {"standard", "\x1bOs", "◢"},
		"Russian":              {"standard", "В", "►"},
		"Russian in kitty":     {"standard", kittyAnswer + "\x1b[1074::100u", "►"},
		"AZERTY":               {"azerty", "q", "◄"},
		"Dvorak":               {"dvorak", "o", "▼"},
		"a split sequence":     {"standard", "\x1b[|1;|2C", "►"},
		"a split character":    {"standard", "\xce|\xb4", "►"},
		"a burst of repeats":   {"standard", strings.Repeat("\x1b[C", 3000) + "a", "◄"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startOn(t, silentConsole, nil, binary, "--mute", "--key-preset", tc.preset, "--scenario", scenario(t, "empty = true"))
			s.see("▲")
			for part := range strings.SplitSeq(tc.keys, "|") {
				s.send(part)
				time.Sleep(100 * time.Millisecond)
			}
			// The ship passes other headings as it turns, but not for long enough to gain this heat.
			s.see(`(?s)heat\D+ [1-9]\d .*` + tc.ship)
		})
	}
}

// assertStill checks that the keys sent so far have left something on screen. It
// knows that they have been read once the pause menu has come and gone.
func (s *session) assertStill(pattern string) {
	s.t.Helper()
	time.Sleep(500 * time.Millisecond) // or the key could be taken for more of a paste
	s.send("p")
	s.see("Resume")
	s.send("\r")
	s.see(pattern)
}

func TestAPasteNeitherFliesNorPicks(t *testing.T) {
	t.Parallel()
	const text = "sudo make install 1 2 3\rq\rddd\r"
	for name, paste := range map[string]string{"marked": "\x1b[200~" + text + "\x1b[201~", "unmarked": text} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startBesideAChest(t)
			s.send(paste)
			s.assertStill(`latch\] idle`)
			s.send("d")
			s.see("Mortar")
			s.awaitStill()
			s.send(paste)
			s.assertStill("1 take")
		})
	}
}

func TestAReleaseIsNoPress(t *testing.T) {
	t.Parallel()
	s := startBesideAChest(t)
	s.send(kittyAnswer + "\x1b[112u")
	s.see("Resume")
	s.send("\x1b[112;1:3u\x1b[13;1:3u\x1b[1;1:3B\x1b[B\x1b[1;1:3B")
	s.see("► Controls")
}

func TestLosingFocusLetsGoAndPauses(t *testing.T) {
	t.Parallel()
	s := start(t, nil, binary, "--mute", "--speed", "2", "--scenario", scenario(t, "empty = true"))
	s.see(`heat\D+ 0 `)
	s.send(kittyAnswer + "\x1b[100u")
	s.see(`heat\D+ [1-9]`)
	s.send("\x1b[O")
	s.see("Resume")
	s.send("\x1b[I\x1b[13u\x1b[13;1:3u")
	s.see(`heat\D+ 0 `) // the release of d went to another window
}
