package term

import (
	"bytes"
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"sstui/internal/input"
	"sstui/render/grid"
)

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

func TestManyTerminalsInOneProcess(t *testing.T) {
	const count, mostBytes = 12, 2 << 20
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	synctest.Test(t, func(t *testing.T) {
		before := heap()
		var terminals [count]*Terminal
		var opening sync.WaitGroup
		for i := range terminals {
			opening.Go(func() {
				tty, frame := newFakeTty(), grid.New(120, 40)
				terminals[i] = mustOpen(t, tty)
				style := grid.Style{FG: grid.Hex(0xff0000).Quantize(grid.Depth(i % 3))}
				for _, glyph := range "ab█" {
					frame.Fill(frame.Bounds(), grid.Cell{Rune: glyph, Style: style})
					terminals[i].Show(frame)
					time.Sleep(time.Second)
				}
				want := [...]string{"\x1b[38;2;255;0;0m█", "\x1b[38;5;196m█", "\x1b[91m█"}[i%3]
				tty.with(func() {
					if !strings.Contains(tty.out.String(), want) {
						t.Errorf("terminal %d was not sent %q", i, want)
					}
					tty.out = bytes.Buffer{}
				})
			})
		}
		opening.Wait()
		each := (heap() - before) / count
		if t.Logf("%d bytes each", each); each > mostBytes {
			t.Errorf("want at most %d", mostBytes)
		}
		for _, terminal := range terminals {
			terminal.Close()
		}
	})
}
