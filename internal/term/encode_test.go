package term

import (
	"flag"
	"io"
	"testing"

	"pgregory.net/rapid"

	"sstui/internal/term/termtest"
	"sstui/render/grid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may set another
	m.Run()
}

var anyCell = rapid.Custom(func(t *rapid.T) grid.Cell {
	colors := rapid.SampledFrom([]grid.Color{grid.Default, grid.Hex(0xff8800), grid.Indexed(208), grid.Indexed(1), grid.Indexed(12)})
	attrs := rapid.SampledFrom([]grid.Attr{0, 0, grid.Bold, grid.Dim, grid.Italic, grid.Reverse, grid.Underline | grid.Bold})
	return grid.Cell{
		Rune:  rapid.SampledFrom([]rune("  o█▀\n\x1b")).Draw(t, "rune"),
		Style: grid.Style{FG: colors.Draw(t, "fg"), BG: colors.Draw(t, "bg"), Attr: attrs.Draw(t, "attr")},
	}
})

// checkFrames shows frames that change at random, some cells alone and some side by side.
func checkFrames(t *rapid.T, show func(*grid.Grid) string) {
	frame := grid.New(rapid.IntRange(1, 14).Draw(t, "w"), rapid.IntRange(2, 12).Draw(t, "h"))
	screen := termtest.NewScreen(frame.W, frame.H)
	defer screen.Close()
	go func() { _, _ = io.Copy(io.Discard, screen) }()
	cells, places := rapid.SliceOfN(anyCell, 1, 6).Draw(t, "cells"), rapid.IntRange(0, len(frame.Cells)-1)
	for range 6 {
		for _, i := range rapid.SliceOfN(places, 0, 10).Draw(t, "changed") {
			copy(frame.Cells[i:], rapid.SliceOfN(rapid.SampledFrom(cells), 1, 4).Draw(t, "to"))
		}
		if frame.Cursor = (grid.Cursor{}); rapid.Bool().Draw(t, "cursor") {
			i := places.Draw(t, "at")
			frame.Cursor = grid.Cursor{X: i % frame.W, Y: i / frame.W, Visible: true}
		}
		sent := show(frame)
		_, _ = io.WriteString(screen, sent)
		assertShows(t, screen, frame)
		if at := screen.Grid().Cursor; frame.Cursor.Visible && (at.X != frame.Cursor.X || at.Y != frame.Cursor.Y) {
			t.Fatalf("%q left the cursor at %v", sent, at)
		}
	}
}

func assertShows(t rapid.TB, screen *termtest.Screen, frame *grid.Grid) {
	t.Helper()
	for i, got := range screen.Grid().Cells {
		if want := termtest.Looks(frame.Cells[i]); got != want {
			t.Fatalf("cell %d,%d is %+v, want %+v", i%frame.W, i/frame.W, got, want)
		}
	}
}

func TestAnEmulatorShowsEveryFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			tty := newFakeTty()
			terminal := mustOpen(t, tty)
			defer terminal.Close()
			checkFrames(t, func(frame *grid.Grid) string {
				if rapid.IntRange(0, 5).Draw(t, "repaint") == 5 {
					terminal.Repaint()
				}
				terminal.Show(frame)
				return tty.take()
			})
		})
	})
}

func TestAnEmulatorShowsARecording(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var e Encoder
		checkFrames(t, func(frame *grid.Grid) string {
			sent := e.Append(nil, frame)
			if again := e.Append(nil, frame); len(again) > 0 {
				t.Fatalf("the same frame again cost %q", again)
			}
			return string(sent)
		})
	})
}

func TestOnlyChangesAreSent(t *testing.T) {
	withTerminal(t, func(t *testing.T, terminal *Terminal, tty *fakeTty) {
		orange, blue := grid.Style{FG: grid.Indexed(208)}, grid.Style{FG: grid.Indexed(33)}
		frame := frameOf(" o   o", orange)
		expect := func(what, want string) {
			t.Helper()
			if terminal.Show(frame); want != "" {
				want = beginFrame + want + endFrame
			}
			if got := tty.take(); got != want {
				t.Errorf("%s cost %q, want %q", what, got, want)
			}
		}
		frame.Print(0, 0, "·", orange)
		terminal.Show(frame)
		tty.take()
		expect("the same frame", "")
		frame.Print(0, 1, "  o   o", orange)
		expect("moving two glyphs", "\x1b[2;2H o\x1b[2C o")
		frame.Print(1, 1, "▀ ", orange)
		expect("a block before a space", "\x1b[2;2H▀\x00 ")
		for y := range 3 {
			frame.Print(frame.Print(10, y, "a", orange), y, "b", blue)
		}
		expect("two columns in two colours", "\x1b[;12H\x1b[38;5;33mb\n\bb\n\bb\x1b[;11H\x1b[38;5;208ma\n\ba\n\ba")
	})
}
