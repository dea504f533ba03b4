//go:build unix

package e2e

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"sstui/internal/relay"
)

func TestResizingOnAnyScreen(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ flag, keys, before, after string }{
		"title":  {"--mute", "", "Daily run", "Daily run"},
		"help":   {"--mute", "?", "Survive", "Survive"},
		"flight": {"--seed=1", "", "latch", "Resume"},
		"cards":  {"--scenario=" + scenario(t, strings.Replace(chestToTheRight, "120", "0", 1)), "", "Mortar", "Resume"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, nil, binary, "--mute", tc.flag)
			s.see(`\w`)
			s.send(tc.keys)
			s.see(tc.before)
			for _, size := range [][2]int{{0, 0}, {1, 1}, {500, 2}, {2, 160}, {500, 160}, {79, 24}} {
				s.resize(size[0], size[1])
				time.Sleep(30 * time.Millisecond)
			}
			s.see("too small: 79x24")
			s.resize(132, 43)
			s.see(tc.after)
		})
	}
}

func TestTheHUDFollowsTheSize(t *testing.T) {
	t.Parallel()
	s := startOn(t, console{}, nil, binary, "--mute", "--seed", "1")
	s.await("a frame for a terminal that gives no size", func() bool { return strings.Contains(s.written(), "\x1b[?2026l") })
	s.resize(500, 160)
	s.await("the HUD to reach the new last rows", func() bool {
		rows := strings.Split(s.screen(), "\n")
		return len(rows) > 150 && strings.Contains(strings.Join(rows[150:], ""), "Rifle")
	})
}

func TestTheTerminalIsRestored(t *testing.T) {
	t.Parallel()
	signal := func(sig syscall.Signal) func(*session) {
		return func(s *session) { s.check(s.cmd.Process.Signal(sig)) }
	}
	for name, end := range map[string]func(*session){
		"Ctrl-C":  func(s *session) { s.send("\x03") },
		"SIGINT":  signal(syscall.SIGINT),
		"SIGTERM": signal(syscall.SIGTERM),
		"SIGHUP":  signal(syscall.SIGHUP),
		"SIGQUIT": signal(syscall.SIGQUIT),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, nil, binary, "--seed", "1", "--controls", "mouse")
			s.see("mouse")
			s.awaitMouse(true)
			end(s)
			if status := s.status(); status != 0 {
				t.Errorf("exit status %d", status)
			}
			s.assertRestored()
		})
	}
}

const prompt = `ready>\s*$`

// startAtAShell starts a run as a job of an interactive shell.
func startAtAShell(t *testing.T, c console, flags string) *session {
	shell, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("job control needs bash")
	}
	s := startOn(t, c, []string{"PS1=ready> "}, shell, "--norc", "--noediting", "-i")
	s.see("ready>")
	s.send(binary + " --mute " + flags + "\n")
	s.see("hull")
	return s
}

// assertNothingWasTyped checks that the shell has got no answer or report as the start of a command.
func (s *session) assertNothingWasTyped() {
	s.t.Helper()
	s.see(prompt)
	s.send("echo $((6*7))\n")
	s.see(`ready> echo \S+\s*\n42\s*\n` + prompt)
}

func TestCtrlZAndFg(t *testing.T) {
	t.Parallel()
	s := startAtAShell(t, console{w: 80, h: 24}, "--seed 1 --controls mouse")
	for i := range 12 {
		s.awaitMouse(true)
		s.send("\x1a")
		s.see(`Stopped[^>]*\n` + prompt)
		s.assertRestored()
		s.assertNothingWasTyped()
		if i%4 == 3 {
			s.send("bg\n")
			s.see(`&\s*\n` + prompt)
		}
		s.send("fg\n")
		s.see("Resume")
	}
	s.send("\x03")
	s.see(prompt)
	s.assertRestored()
}

func TestAStoppedJobCanBeKilled(t *testing.T) {
	t.Parallel()
	s := startAtAShell(t, console{w: 80, h: 24}, "--seed 1")
	s.send("\x1a")
	s.see(`Stopped[^>]*\n` + prompt)
	s.send("p=$(jobs -p); kill %1; while kill -0 $p 2>&-; do read -t 0.05; done; echo gone-$?\n")
	s.see(`gone-\d`)
	s.assertRestored()
}

// A stopped process sees the clock jump, as one on a sleeping laptop does.
func TestWakingPauses(t *testing.T) {
	t.Parallel()
	s := start(t, nil, binary, "--mute", "--seed", "1")
	s.see("latch")
	s.check(s.cmd.Process.Signal(syscall.SIGSTOP))
	time.Sleep(1200 * time.Millisecond)
	_, _ = fmt.Fprint(s.emulator, "\x1b[Hscribble")
	s.check(s.cmd.Process.Signal(syscall.SIGCONT))
	s.see("Resume")
	s.await("the screen to be repainted", func() bool { return !strings.Contains(s.screen(), "scribble") })
}

func TestOnASlowLinkAStallPausesAndTheShellGetsNoAnswers(t *testing.T) {
	t.Parallel()
	link := relay.New(relay.Shape{Rate: 32_000, RoundTrip: 100 * time.Millisecond})
	s := startAtAShell(t, console{w: 80, h: 24, link: link}, "--scenario testdata/siege.toml")
	time.Sleep(500 * time.Millisecond)
	time.AfterFunc(2*time.Second, link.Stall())
	s.see("stopped reaching")
	s.await("play to go on", func() bool {
		s.send("\x1b[Ip")
		time.Sleep(600 * time.Millisecond)
		return strings.Contains(s.screen(), "autopilot")
	})
	s.send("\x03")
	s.assertRestored()
	s.assertNothingWasTyped()
}

// There is no sound device, and nowhere to save: both are trouble that wants telling.
func TestNothingIsPrintedOverTheGame(t *testing.T) {
	t.Parallel()
	s := start(t, []string{"SSTUI_HOME=/dev/null/home"}, binary, "--seed", "1")
	s.flyTo(1)
	s.send("\x03")
	s.assertRestored()
	_, during, _ := strings.Cut(s.written(), "\x1b[?1049h")
	during, _, _ = strings.Cut(during, "\x1b[?1049l")
	ours := regexp.MustCompile(`(?s)\x1b\[\?2026h.*?\x1b\[\?2026l|\x1b\[2H[^\x1b]+\x1b\[6n|\x1b\[[<>?]?[\d;]*[a-zA-Z]|\x1b[=>]`)
	if stray := ours.ReplaceAllString(during, ""); stray != "" {
		t.Errorf("printed %q", stray)
	}
}
