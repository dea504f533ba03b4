package term

import (
	"bytes"
	"errors"
	"image/color"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/vt"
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

// withTerminal runs a test in a bubble, which also fails on a leaked goroutine.
func withTerminal(t *testing.T, test func(*testing.T, *Terminal, *fakeTty)) {
	synctest.Test(t, func(t *testing.T) {
		tty := &fakeTty{in: make(chan string)}
		terminal, err := Open(tty)
		if err != nil {
			t.Fatal(err)
		}
		defer terminal.Close()
		test(t, terminal, tty)
	})
}

func frameOf(text string, style grid.Style) *grid.Grid {
	frame := grid.New(20, 3)
	frame.Print(0, 1, text, style)
	return frame
}

func TestAnEmulatorShowsEveryFrame(t *testing.T) {
	colors := rapid.SampledFrom([]grid.Color{grid.Default, grid.Hex(0xff8800), grid.Hex(0x102030), grid.Indexed(208)})
	cells := rapid.Custom(func(t *rapid.T) grid.Cell {
		return grid.Cell{Rune: rapid.SampledFrom([]rune("  o█▀")).Draw(t, "rune"), Style: grid.Style{
			FG: colors.Draw(t, "fg"), BG: colors.Draw(t, "bg"),
			Attr: rapid.SampledFrom([]grid.Attr{0, 0, grid.Bold, grid.Dim, grid.Reverse}).Draw(t, "attr"),
		}}
	})
	for _, depth := range []grid.Depth{grid.TrueColor, grid.Colors256, grid.Mono} {
		withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
			emulator := vt.NewEmulator(12, 4)
			frame := grid.New(12, 4)
			for seed := range 200 {
				for n := range seed % 9 {
					frame.Cells[rapid.IntRange(0, 47).Example(seed*9+n)] = cells.Example(seed*9 + n).Quantize(depth)
				}
				if seed%50 == 49 {
					terminal.Repaint()
				}
				terminal.Show(frame)
				if _, err := emulator.WriteString(tty.take()); err != nil {
					t.Fatal(err)
				}
				for i, cell := range frame.Cells {
					if got, want := emulated(emulator, i%12, i/12), asRGB(cell.Quantize(depth)); got != want {
						t.Fatalf("depth %v, frame %d, cell %d: got %+v, want %+v", depth, seed, i, got, want)
					}
				}
			}
		})
	}
}

func asRGB(c grid.Cell) grid.Cell {
	for _, part := range []*grid.Color{&c.FG, &c.BG} {
		if *part != grid.Default {
			*part = grid.RGB(part.RGB())
		}
	}
	return c
}

func emulated(emulator *vt.Emulator, x, y int) grid.Cell {
	convert := func(c color.Color) grid.Color {
		if c == nil {
			return grid.Default
		}
		r, g, b, _ := c.RGBA()
		return grid.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
	}
	got := emulator.CellAt(x, y)
	cell := grid.Cell{Rune: []rune(got.Content)[0], Style: grid.Style{FG: convert(got.Style.Fg), BG: convert(got.Style.Bg)}}
	const bold, faint, reverse = 1, 2, 32
	for bit, attr := range map[uint8]grid.Attr{bold: grid.Bold, faint: grid.Dim, reverse: grid.Reverse} {
		if got.Style.Attrs&bit != 0 {
			cell.Attr |= attr
		}
	}
	return cell.Quantize(grid.TrueColor)
}

func TestOnlyChangesAreSent(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		orange := grid.Style{FG: grid.Indexed(208)}
		terminal.Show(frameOf(" o   o", orange))
		tty.take()
		terminal.Show(frameOf(" o   o  ", orange))
		if got := tty.take(); got != "" {
			t.Errorf("a frame that looks the same cost %q", got)
		}
		terminal.Show(frameOf("  o   o", orange))
		if got, want := tty.take(), beginFrame+"\x1b[2;2H o\x1b[2C o"+endFrame; got != want {
			t.Errorf("moving two glyphs cost %q, want %q", got, want)
		}
		terminal.Show(frameOf(" ▀    o", orange))
		if got, want := tty.take(), beginFrame+"\x1b[2;2H▀\x00 "+endFrame; got != want {
			t.Errorf("a block before a space cost %q, want %q", got, want)
		}
	})
}

func TestASlowTerminalLosesFramesButNotKeys(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		gate := make(chan struct{})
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
		tty.in <- "\x1b[0n"
		assertRestored(t, tty)
		close(resume)
		expect("resumed", true, false)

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
