package term

import (
	"bytes"
	"io"
	"os"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"sstui/render/grid"
)

// fakeTty is a terminal in memory. Output stalls while gate is not nil.
type fakeTty struct {
	in      chan string
	drained chan struct{}

	mu      sync.Mutex
	out     bytes.Buffer
	raw     bool
	gate    chan struct{}
	explode bool
}

func (f *fakeTty) with(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
}

func (f *fakeTty) Start() error {
	f.with(func() { f.raw, f.drained = true, make(chan struct{}) })
	return nil
}
func (f *fakeTty) Stop() error         { f.with(func() { f.raw = false }); return nil }
func (f *fakeTty) Drain() error        { close(f.drained); return nil }
func (f *fakeTty) Close() error        { return nil }
func (f *fakeTty) NotifyResize(func()) {}
func (f *fakeTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 9000, Height: 24}, nil
}

func (f *fakeTty) Read(buf []byte) (int, error) {
	select {
	case text, open := <-f.in:
		if !open {
			return 0, io.EOF
		}
		return copy(buf, text), nil
	case <-f.drained:
		return 0, os.ErrDeadlineExceeded
	}
}

func (f *fakeTty) Write(data []byte) (int, error) {
	var gate chan struct{}
	f.with(func() { gate = f.gate })
	if gate != nil {
		<-gate
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.explode {
		f.explode = false
		panic("boom")
	}
	return f.out.Write(data)
}

// take returns what has been written since it was last called.
func (f *fakeTty) take() (text string) {
	synctest.Wait()
	f.with(func() { text = f.out.String(); f.out.Reset() })
	return text
}

func newFakeTty() *fakeTty { return &fakeTty{in: make(chan string)} }

func mustOpen(t rapid.TB, tty tcell.Tty) *Terminal {
	terminal, err := Open(tty)
	if err != nil {
		t.Fatal(err)
	}
	return terminal
}

// withTerminal runs a test in a bubble, which also fails on a leaked goroutine.
func withTerminal(t *testing.T, test func(*testing.T, *Terminal, *fakeTty)) {
	synctest.Test(t, func(t *testing.T) {
		tty := newFakeTty()
		terminal := mustOpen(t, tty)
		defer terminal.Close()
		test(t, terminal, tty)
	})
}

func frameOf(text string, style grid.Style) *grid.Grid {
	frame := grid.New(20, 3)
	frame.Print(0, 1, text, style)
	return frame
}
