//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
)

var (
	trueColor  = regexp.MustCompile(`[\[;][34]8;2;`)
	colors256  = regexp.MustCompile(`[\[;][34]8;5;`)
	basicColor = regexp.MustCompile(`\x1b\[(\d+;)*([349]|10)[0-7][;m]`)
)

func beyondASCII(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

func colorsIn(output string) string {
	switch {
	case trueColor.MatchString(output):
		return "24-bit"
	case colors256.MatchString(output):
		return "256"
	case basicColor.MatchString(output):
		return "16"
	}
	return "none"
}

func TestEachTerminalGetsWhatItCanShow(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		env, colors string
		unicode     bool
	}{
		{"TERM=xterm", "256", true},
		{"TERM=xterm-kitty", "24-bit", true},
		{"TERM=tmux-256color TMUX=x COLORTERM=truecolor", "24-bit", true},
		{"TERM=screen.xterm-256color STY=x COLORTERM=truecolor", "256", true},
		{"TERM=linux COLORTERM=truecolor", "16", false},
		{"TERM=putty LANG=de_DE.ISO-8859-1", "256", false},
		{"TERM=--unheard-of LC_ALL=C", "256", false},
		{"TERM=xterm-kitty NO_COLOR=1 TCELL_ALTSCREEN=disable", "none", true},
		{"TERM=xterm-kitty LANG=ja_JP.UTF-8 RUNEWIDTH_EASTASIAN=1 TCELL_TRUECOLOR=disable", "24-bit", true},
	} {
		t.Run(tc.env, func(t *testing.T) {
			t.Parallel()
			s := start(t, strings.Fields(tc.env), binary, "--mute", "--seed", "1")
			s.see("hull.*shield.*heat")
			s.send("\x03")
			s.assertRestored()
			if out := s.written(); colorsIn(out) != tc.colors || beyondASCII(out) != tc.unicode {
				t.Errorf("colours: %s; beyond ASCII: %v", colorsIn(out), beyondASCII(out))
			}
		})
	}
}

// wideConsole says that the four glyphs it is asked about took eight cells.
var wideConsole = console{w: 80, h: 24, answer: strings.NewReplacer("\x1b[2;5R", "\x1b[2;9R").Replace}

func TestATerminalWithWideGlyphsGetsASCII(t *testing.T) {
	t.Parallel()
	s := startOn(t, wideConsole, []string{"LANG=ja_JP.UTF-8"}, binary, "--mute")
	s.await("the title in ASCII", func() bool {
		screen := s.screen()
		return strings.Contains(screen, "Daily run") && !beyondASCII(screen)
	})
}

func TestATerminalThatNeverAnswersPlays(t *testing.T) {
	t.Parallel()
	s := startOn(t, silentConsole, nil, binary, "--mute", "--seed", "1")
	s.flyTo(1)
	s.send("\x03")
	s.assertRestored()
}

func TestWithoutAScreenTheOtherWaysAreNamed(t *testing.T) {
	t.Parallel()
	for _, s := range []*session{start(t, []string{"TERM=dumb"}, binary), start(t, nil, "/bin/sh", "-c", binary+" >/dev/null")} {
		s.await("the message", func() bool {
			return strings.Contains(s.written(), "--reader") && strings.Contains(s.written(), "snapshot")
		})
		if s.status() != 2 || strings.Contains(s.written(), "\x1b") {
			t.Errorf("exit status %d after %q", s.status(), s.written())
		}
	}
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	broken := t.TempDir()
	for name, text := range map[string]string{"settings.toml": "[display]\nfps = 'many'\n", "sstui.db": "no database", "file": ""} {
		if err := os.WriteFile(filepath.Join(broken, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	kitty := console{w: 100, h: 30, answer: func(answer string) string { return kittyAnswer + answer }}
	for name, tc := range map[string]struct {
		console console
		env     []string
		want    []string
	}{
		"kitty": {kitty, []string{"TERM=xterm-kitty"}, []string{
			"24-bit", "100x30", "releases are reported", "round trip", "Unicode", "aplay", "settings.toml (not made yet)",
		}},
		"small, wide and remote": {console{w: 70, h: 24, answer: wideConsole.answer}, []string{"TMUX=x", "SSH_CONNECTION=x"}, []string{
			"256 colours", "needs 80x24", "play outside them", "ambiguous width", "sstui cues | sstui listen",
		}},
		"broken files": {kitty, []string{"LANG=C", "SSTUI_HOME=" + broken}, []string{
			"locale is not UTF-8", "line 2", "Correct the file", "move it aside",
		}},
		"no screen or folder": {kitty, []string{"TERM=dumb", "SSTUI_HOME=" + filepath.Join(broken, "file")}, []string{
			"--reader", "nothing can be saved", "--home",
		}},
		"a TERM that would ring": {kitty, []string{"TERM=a\ab"}, []string{"a\ufffdb"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startOn(t, tc.console, tc.env, binary, "doctor")
			for _, want := range tc.want {
				s.await(want, func() bool { return strings.Contains(s.written(), want) })
			}
			if status := s.status(); status != 0 {
				t.Errorf("exit status %d", status)
			}
			if name != "no screen or folder" {
				s.assertRestored()
			}
		})
	}
}
