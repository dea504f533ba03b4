//go:build unix

package e2e

import (
	"strings"
	"syscall"
	"testing"

	"golang.org/x/term"
)

func TestReaderOnADumbTerminal(t *testing.T) {
	s := start(t, []string{"TERM=dumb"}, binary, "--reader", "--mute", "--seed", "7")
	s.see("Survive for 4 minutes")
	s.send("real time on\r")
	s.see("Press Enter to fly")
	s.send("\r")
	s.send("i")
	s.see("Hull 100 percent")
	s.check(s.cmd.Process.Signal(syscall.SIGTERM))
	if status := s.status(); status != 0 {
		t.Errorf("status %d", status)
	}
	s.see("Saving the run")
	if after, err := term.GetState(int(s.pty.Fd())); err != nil || *after != *s.before {
		t.Errorf("the line settings were not restored: %v", err)
	}
	if strings.Contains(s.written(), "\x1b") {
		t.Errorf("an escape sequence in %q", s.written())
	}
}

func TestReaderGivesWayToTheScreenAndBack(t *testing.T) {
	s := start(t, nil, binary, "--reader", "--mute")
	s.see("Type a number or a name")
	s.send("accessibility\r1\r")
	s.see("1. Reader mode: on")
	s.send("reader mode off\r")
	s.see("► Reader mode")
	s.send("\r")
	s.see("again to confirm")
	s.send("\r")
	s.await("the lines to come back", func() bool { return strings.Count(s.written(), "1. Reader mode: on") == 2 })
	s.send("quit\r")
	if status := s.status(); status != 0 {
		t.Errorf("status %d", status)
	}
	s.assertRestored()
}
