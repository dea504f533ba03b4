// Package termtest gives tests a terminal: an independent emulator, which can
// stand at the far end of a slow link.
package termtest

import (
	"bytes"
	"image/color"
	"io"
	"regexp"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"sstui/render/grid"
)

// kittySequence matches the keyboard protocol, which the emulator lacks.
var kittySequence = regexp.MustCompile(`\x1b\[[<>?]\d*u`)

// Screen is an emulated terminal. Write shows bytes, and Read, which must keep
// being called, gives its answers and keys. It is safe for concurrent use.
type Screen struct {
	mu       sync.Mutex
	emulator *vt.Emulator
	output   bytes.Buffer
	shown    int // how much of the output the emulator has had
}

// NewScreen returns a blank screen.
func NewScreen(w, h int) *Screen { return &Screen{emulator: vt.NewEmulator(w, h)} }

func (s *Screen) Read(buf []byte) (int, error) { return s.emulator.Read(buf) }

// Write keeps back a sequence that has been cut short, in case it is one of kitty's.
func (s *Screen) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.output.Write(data)
	fresh := s.output.Bytes()[s.shown:]
	if i := bytes.LastIndexByte(fresh, '\x1b'); i >= 0 && len(bytes.TrimRight(fresh[i+1:], "[<>?0123456789")) == 0 && !bytes.HasSuffix(fresh, []byte("\x1b>")) {
		fresh = fresh[:i]
	}
	s.shown += len(fresh)
	if bytes.IndexByte(fresh, 'u') >= 0 {
		fresh = kittySequence.ReplaceAll(fresh, nil)
	}
	_, err := s.emulator.Write(fresh)
	return len(data), err
}

// Type sends bytes as if from the keyboard.
func (s *Screen) Type(keys string) {
	_, _ = io.WriteString(s.emulator.InputPipe(), keys) // it fails only after Close
}

// Close ends Read.
func (s *Screen) Close() {
	if pipe, ok := s.emulator.InputPipe().(io.Closer); ok {
		pipe.Close()
	}
}

// Resize changes the size of the screen.
func (s *Screen) Resize(w, h int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emulator.Resize(w, h)
}

// Text returns the glyphs on screen.
func (s *Screen) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// Written returns every byte that has arrived.
func (s *Screen) Written() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.String()
}

// Received returns how many bytes have arrived.
func (s *Screen) Received() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.Len()
}

// Grid returns the cells on screen as Looks gives them, and where the cursor stands.
func (s *Screen) Grid() *grid.Grid {
	s.mu.Lock()
	defer s.mu.Unlock()
	g := grid.New(s.emulator.Width(), s.emulator.Height())
	for i := range g.Cells {
		got := s.emulator.CellAt(i%g.W, i/g.W)
		cell := grid.Cell{Style: grid.Style{FG: convert(got.Style.Fg), BG: convert(got.Style.Bg)}}
		cell.Rune, _ = utf8.DecodeRuneInString(got.Content)
		for bit, attr := range [...]grid.Attr{0: grid.Bold, 1: grid.Dim, 2: grid.Italic, 5: grid.Reverse} {
			if got.Style.Attrs>>bit&1 != 0 {
				cell.Attr |= attr
			}
		}
		if got.Style.Underline != 0 {
			cell.Attr |= grid.Underline
		}
		g.Cells[i] = Looks(cell)
	}
	at := s.emulator.CursorPosition()
	g.Cursor = grid.Cursor{X: at.X, Y: at.Y}
	return g
}

// Looks returns a cell in the one form of all that look like it.
func Looks(c grid.Cell) grid.Cell {
	for _, part := range []*grid.Color{&c.FG, &c.BG} {
		if *part != grid.Default {
			*part = grid.RGB(part.RGB())
		}
	}
	return c.Plain()
}

func convert(c color.Color) grid.Color {
	if c == nil {
		return grid.Default
	}
	if basic, ok := c.(ansi.BasicColor); ok {
		return grid.Indexed(uint8(basic))
	}
	r, g, b, _ := c.RGBA()
	return grid.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
}
