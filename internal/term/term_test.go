package term

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"sstui/internal/input"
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

func TestASlowTerminalLosesFramesButNotKeys(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		gate := make(chan struct{})
		tty.take()
		tty.with(func() { tty.gate = gate })
		for _, text := range []string{"AAA", "BBB", "CCC"} {
			terminal.Show(frameOf(text, grid.Style{}))
			synctest.Wait()
		}
		tty.in <- "w\x1b"
		for _, want := range []input.Key{'w', input.Esc} {
			if got := <-terminal.Events(); got.Key != want {
				t.Errorf("got %v, want key %q", got, want)
			}
		}
		close(gate)
		if got := tty.take(); strings.Contains(got, "BBB") || !strings.Contains(got, "CCC") {
			t.Errorf("want the last frame and not the one before it, got %q", got)
		}
	})
}

func assertRestored(t *testing.T, tty *fakeTty) {
	t.Helper()
	time.Sleep(silentWait)
	got := tty.take()
	for _, want := range []string{inputModesOff, showCursor, "\x1b[?7h", "\x1b[?1049l"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from %q", want, got)
		}
	}
	if tty.raw {
		t.Error("the terminal is still raw")
	}
}

func TestAPanicWhileDrawingRestoresTheTerminal(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		tty.take()
		tty.with(func() { tty.explode = true })
		terminal.Show(frameOf("x", grid.Style{}))
		<-terminal.Done()
		terminal.Close()
		if err := terminal.Err(); !strings.Contains(err.Error(), "panic: boom") {
			t.Errorf("the error is %v", err)
		}
		assertRestored(t, tty)
	})
}

func TestSuspendRestoresAndThenRedraws(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		frame := frameOf("hello", grid.Style{})
		terminal.Show(frame)
		for range 3 {
			tty.take()
			resume := make(chan struct{})
			terminal.Suspend(func() { <-resume })
			assertRestored(t, tty)
			close(resume)
			<-terminal.Resized()
			terminal.Show(frame)
			if got := tty.take(); !strings.Contains(got, inputModesOn) || !strings.Contains(got, "hello") {
				t.Errorf("after resuming: %q", got)
			}
		}
	})
}

func TestCloseGivesUpOnAStalledTerminal(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		gate := make(chan struct{})
		defer close(gate)
		tty.with(func() { tty.gate = gate })
		terminal.Show(frameOf("x", grid.Style{}))
		terminal.Close()
		if tty.raw {
			t.Error("the terminal is still raw")
		}
	})
}

func TestHangUpAndSizeLimit(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		if w, h := terminal.Size(); w != maxColumns || h != 24 {
			t.Errorf("the size is %dx%d", w, h)
		}
		close(tty.in)
		if <-terminal.Done(); !errors.Is(terminal.Err(), ErrGone) {
			t.Errorf("the error is %v", terminal.Err())
		}
	})
}

func TestCapabilities(t *testing.T) {
	for _, tc := range []struct {
		env     string
		depth   grid.Depth
		unicode bool
	}{
		{"TERM=xterm-256color LANG=en_GB.UTF-8", grid.Colors256, true},
		{"TERM=xterm-256color COLORTERM=truecolor LANG=de_DE.utf8", grid.TrueColor, true},
		{"TERM=xterm-kitty LANG=C.UTF-8 LC_ALL=C", grid.TrueColor, false},
		{"TERM=screen.xterm-256color STY=1.x COLORTERM=truecolor LANG=de_DE.ISO-8859-1", grid.Colors256, false},
		{"TERM=linux COLORTERM=truecolor LANG=C.UTF-8", grid.Colors16, false},
		{"TERM=screen", grid.Colors16, true},
		{"TERM=vt100", grid.Mono, false},
		{"TERM=foot NO_COLOR=1", grid.Mono, true},
		{"TERM=-unheard-of", grid.Colors256, true},
		{"WT_SESSION=x", grid.TrueColor, true},
	} {
		env := EnvOf(strings.Fields(tc.env)...)
		if env.ColorDepth() != tc.depth || env.Unicode() != tc.unicode {
			t.Errorf("%s: depth %v, unicode %v", tc.env, env.ColorDepth(), env.Unicode())
		}
	}
}

func TestTheMouseIsOffWheneverTheTerminalIsGivenBack(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		expect := func(when string, on, off bool) {
			t.Helper()
			if got := tty.take(); strings.Contains(got, mouseOn) != on || strings.Contains(got, mouseOff) != off {
				t.Errorf("%s: wrote %q", when, got)
			}
		}
		expect("unasked", false, false)
		terminal.ReportMouse(true)
		terminal.Show(frameOf("x", grid.Style{}))
		expect("asked", true, false)

		resume := make(chan struct{})
		terminal.Suspend(func() { <-resume })
		expect("suspending", false, true)
		tty.in <- "\x1b[<35;1;1M" // still read, so the shell will not get it
		tty.in <- "\x1b[?62c"
		if got := tty.take(); !strings.Contains(got, mainScreen) {
			t.Errorf("once answered: wrote %q", got)
		}
		close(resume)
		expect("resumed", true, false)

		tty.take()
		tty.with(func() { tty.explode = true })
		terminal.Show(frameOf("y", grid.Style{}))
		<-terminal.Done()
		terminal.Close()
		expect("after a panic, on a terminal that never answers", false, true)
	})
}

func TestTheBellRingsOnce(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		terminal.Bell()
		tty.take()
		terminal.Bell()
		if got := tty.take(); got != "\a" {
			t.Errorf("the bell wrote %q", got)
		}
		terminal.Show(frameOf("x", grid.Style{}))
		if got := tty.take(); strings.Contains(got, "\a") {
			t.Errorf("the next frame wrote %q", got)
		}
	})
}

func TestWideGlyphsAreMeasured(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		// Four glyphs from the first column: narrow, wide, no glyphs at all, and as 11 bytes of Latin-1.
		for _, step := range []struct {
			answer string
			wide   bool
		}{{"\x1b[2;5R", false}, {"\x1b[2;9R", true}, {"\x1b[2;1R", true}, {"\x1b[2;5R", false}, {"\x1b[2;12R", true}} {
			tty.in <- step.answer
			if synctest.Wait(); terminal.Status().Wide != step.wide {
				t.Errorf("after %q the status is %+v", step.answer, terminal.Status())
			}
		}
	})
}

func TestATerminalThatTakesNoBytesHasStalled(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		gate := make(chan struct{})
		tty.with(func() { tty.gate = gate })
		terminal.Show(frameOf("x", grid.Style{}))
		if time.Sleep(2 * time.Second); !terminal.Status().Stalled {
			t.Error("the stall was not noticed")
		}
		close(gate)
		if synctest.Wait(); terminal.Status().Stalled {
			t.Error("the stall did not end")
		}
	})
}
