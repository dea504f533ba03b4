package term

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"sstui/render/grid"
)

// painter hands tcell the cells that differ from the frame before.
type painter struct {
	screen tcell.Screen
	tty    *wrappedTty
	shown  grid.Grid // the last frame
	glyphs map[rune]string
}

// paint draws a frame, from an erased screen if afresh is set. It writes
// nothing for a frame that looks like the last.
func (p *painter) paint(frame *grid.Grid, afresh bool) {
	defer func() { p.tty.output = verbatim }()
	changed := frame.Cursor != p.shown.Cursor
	if afresh || frame.W != p.shown.W || frame.H != p.shown.H {
		p.forget(frame.W, frame.H)
		changed = true
	}
	p.shown.Cursor = frame.Cursor
	for i, cell := range frame.Cells {
		before := p.shown.Cells[i]
		if cell == before {
			continue
		}
		p.shown.Cells[i] = cell
		if cell = cell.Quantize(grid.TrueColor); cell != before.Quantize(grid.TrueColor) {
			p.screen.Put(i%frame.W, i/frame.W, p.glyph(cell.Rune), tcellStyle(cell.Style))
			changed = true
		}
	}
	if !changed {
		return
	}
	if cursor := frame.Cursor; cursor.Visible {
		p.screen.ShowCursor(cursor.X, cursor.Y)
	} else {
		p.screen.HideCursor()
	}
	p.tty.output = shortened
	p.screen.Show()
}

// forget gives tcell a blank picture of a new size. tcell would send it space
// by space, so that is dropped, and the next frame begins with an erase.
func (p *painter) forget(w, h int) {
	p.tty.output, p.tty.shortener = discarded, shortener{}
	p.shown.Reset(w, h)
	p.tty.size = tcell.WindowSize{Width: w, Height: h}
	p.screen.Clear()
	p.screen.Sync()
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
