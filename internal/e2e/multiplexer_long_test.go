//go:build long && unix

package e2e

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Each multiplexer keeps its socket in a folder of the test's, and ends with the game.
func TestLongInsideTmuxAndScreen(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ start, end string }{
		"tmux":   {"-f /dev/null new-session", "kill-server"},
		"screen": {"-c /dev/null -S game", "-S game -X quit"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program, err := exec.LookPath(name)
			if err != nil {
				t.Skip(err)
			}
			sockets := t.TempDir()
			if err := os.Chmod(sockets, 0o700); err != nil {
				t.Fatal(err)
			}
			env := []string{"TMUX_TMPDIR=" + sockets, "SCREENDIR=" + sockets, "COLORTERM=truecolor"}
			t.Cleanup(func() {
				end := exec.Command(program, strings.Fields(tc.end)...)
				end.Env = env
				_ = end.Run() // it is still there only after a failure
			})
			game := []string{binary, "--mute", "--speed", "2", "--scenario", scenario(t, chestToTheRight)}
			s := startOn(t, console{w: 100, h: 30}, env, slices.Concat([]string{program}, strings.Fields(tc.start), game)...)
			s.see("▲")
			s.send("\x1bOC")
			s.see("1 take")
			s.awaitStill()
			s.send("\r")
			s.see("Rifle.*Mortar")
			s.resize(70, 30)
			s.see("too small")
			s.resize(120, 41)
			s.see("Resume")
			s.send("\x03")
			if status := s.status(); status != 0 {
				t.Errorf("exit status %d", status)
			}
		})
	}
}
