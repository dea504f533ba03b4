package term

import (
	"slices"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"sstui/render/grid"
)

// painter hands tcell the cells that differ from what the terminal shows.
type painter struct {
	screen   tcell.Screen
	tty      *wrappedTty
	shown    grid.Grid
	blank    bool  // the next frame begins with an erase
	measured bool  // the width of glyphs has been asked, as it is only if they are needed
	stale    []int // the cells that differ
	triage   triage
	glyphs   map[rune]string
}

// outcome is what became of a frame.
type outcome uint8

const (
	whole outcome = iota
	partial
	withheld
)

// paint draws a frame if it fits in budget bytes. If not, and cut is set, it
// draws the cells that matter most. It writes nothing for a frame that is shown.
func (p *painter) paint(frame *grid.Grid, budget int, cut bool) outcome {
	if !p.measured && slices.ContainsFunc(frame.Cells, func(c grid.Cell) bool { return c.Rune >= utf8.RuneSelf }) {
		p.measured = true
		p.tty.send(askWidth)
		p.forget(frame.W, frame.H)
	}
	if frame.W != p.shown.W || frame.H != p.shown.H {
		p.forget(frame.W, frame.H)
	}
	p.compare(frame)
	if len(p.stale) == 0 && !p.blank && frame.Cursor == p.shown.Cursor {
		return whole
	}
	chosen, result := p.stale, whole
	switch afford := p.triage.afford(budget); {
	case budget > 0 && len(chosen) <= afford:
		p.triage.caughtUp()
	case cut:
		chosen, result = p.triage.choose(p.stale, afford, frame, &p.shown), partial
	default:
		return withheld
	}
	for _, i := range chosen {
		p.shown.Cells[i], p.shown.Ranks[i] = frame.Cells[i], frame.Ranks[i]
		cell := frame.Cells[i].Plain()
		p.screen.Put(i%frame.W, i/frame.W, p.glyph(cell.Rune), tcellStyle(cell.Style))
	}
	if p.shown.Cursor, p.blank = frame.Cursor, false; frame.Cursor.Visible {
		p.screen.ShowCursor(frame.Cursor.X, frame.Cursor.Y)
	} else {
		p.screen.HideCursor()
	}
	p.tty.with(shortened, p.screen.Show)
	p.triage.spent(len(chosen), len(p.tty.frame))
	return result
}

func (p *painter) compare(frame *grid.Grid) {
	p.stale = p.stale[:0]
	cells, ranks := p.shown.Cells[:len(frame.Cells)], p.shown.Ranks[:len(frame.Cells)]
	for i := range frame.Cells {
		if frame.Cells[i] != cells[i] {
			p.stale = append(p.stale, i)
		} else {
			ranks[i] = frame.Ranks[i]
		}
	}
}

// forget gives tcell a blank picture of a new size. tcell would send it space
// by space, so that is dropped, and the next frame begins with an erase.
func (p *painter) forget(w, h int) {
	p.tty.size, p.tty.shortener = tcell.WindowSize{Width: w, Height: h}, shortener{encoder: encoder{width: w}}
	p.shown.Reset(w, h)
	p.blank = true
	p.screen.Clear()
	p.tty.with(discarded, p.screen.Sync)
}

// glyph returns r as a string, or "?" if it would not fill exactly one cell.
func (p *painter) glyph(r rune) string {
	text, known := p.glyphs[r]
	if !known {
		if text = string(r); uniseg.StringWidth(text) != 1 {
			text = "?"
		}
		p.glyphs[r] = text
	}
	return text
}

func tcellStyle(s grid.Style) tcell.Style {
	style := tcell.StyleDefault.Foreground(tcellColor(s.FG)).Background(tcellColor(s.BG))
	if s.Attr == 0 {
		return style
	}
	return style.Bold(s.Attr&grid.Bold != 0).Dim(s.Attr&grid.Dim != 0).Italic(s.Attr&grid.Italic != 0).
		Underline(s.Attr&grid.Underline != 0).Reverse(s.Attr&grid.Reverse != 0)
}

func tcellColor(c grid.Color) tcell.Color {
	if c == grid.Default {
		return tcell.ColorDefault
	}
	if index, ok := c.Index(); ok {
		return tcell.PaletteColor(int(index))
	}
	r, g, b := c.RGB()
	return tcell.NewRGBColor(int32(r), int32(g), int32(b))
}
