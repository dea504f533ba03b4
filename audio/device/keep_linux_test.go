package device

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestKeepPlaysAgainWhenTheServerIsBack(t *testing.T) {
	m := newMachine(t)
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		defer close(m.result)
		Keep(ctx, m.source, func(fault error) { m.result <- fault })
	}()
	if fault := <-m.result; !errors.Is(fault, ErrNoOutput) {
		t.Errorf("with no server: %v", fault)
	}
	// From here on, aplay would keep the server from the card.
	m.installAplay(`touch "$0.ran"`)
	for range 2 {
		s := m.awaitClient()
		s.playFor(provenFrames)
		m.endsWith("")
		s.conn.Close()
		if fault := <-m.result; fault == nil || errors.Is(fault, ErrNoOutput) {
			t.Errorf("once the server has gone: %v", fault)
		}
	}
	stop()
	if _, more := <-m.result; more {
		t.Error("a fault was told twice")
	}
	if _, err := os.Stat(filepath.Join(m.dir, "aplay.ran")); err == nil {
		t.Error("aplay was started")
	}
}

func (s server) playFor(frames int) {
	s.openStream()
	s.ask(uint32(frames * frameBytes))
	for left := frames * frameBytes; left > 0; {
		left -= len(s.receive())
	}
}

func TestProbeNamesTheOutputThatPlays(t *testing.T) {
	m := newMachine(t)
	m.installAplay("exec cat >/dev/null")
	if name, err := Probe(t.Context()); name != "aplay" || err != nil {
		t.Errorf("got %q, %v", name, err)
	}
	m.installAplay("exit 1")
	if name, err := Probe(t.Context()); name != "" || err == nil {
		t.Errorf("got %q, %v", name, err)
	}
}
