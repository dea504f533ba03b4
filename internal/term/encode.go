package term

import (
	"strconv"
	"unicode/utf8"

	"sstui/render/grid"
)

// A terminal that knows these shows a frame all at once.
const beginFrame, endFrame = "\x1b[?2026h", "\x1b[?2026l"

// runBreak, which terminals ignore, parts a block or symbol from a space. xterm
// lets a glyph spill a pixel into its neighbours in the same run of text, and
// on a space that sliver would stay long after the glyph had moved on.
const runBreak = 0x00

type point struct{ x, y int }

// nowhere is the cursor's place when that is not known.
var nowhere = point{-1, -1}

// encoder writes the cells of a frame in few bytes, using only what a VT100 and
// all its heirs do alike. The zero value starts by erasing the screen.
type encoder struct {
	width        int
	strokes      strokes
	erased       bool
	cursorHidden bool
	pen          grid.Style
	at           point
}

// frame appends the cells that were added to strokes since the last frame.
func (e *encoder) frame(out []byte, cursor grid.Cursor) []byte {
	out = append(out, beginFrame...)
	if !e.cursorHidden {
		out = append(out, hideCursor...)
	}
	if !e.erased {
		out, e.erased = append(out, resetStyle+erase...), true
	}
	e.at = nowhere // a resize may have moved it
	for s, glyphs := range e.strokes.byPen {
		out = e.write(out, s, glyphs)
	}
	e.strokes.reset()
	if e.cursorHidden = !cursor.Visible; cursor.Visible {
		out = append(e.move(out, point{cursor.X, cursor.Y}), showCursor...)
	}
	return append(out, endFrame...)
}

func (e *encoder) write(out []byte, s *stroke, glyphs []rune) []byte {
	out = e.move(out, s.at)
	pen := s.pen
	if s.blank && leavesSpacesBlank(e.pen) {
		pen.FG, pen.Attr = e.pen.FG, e.pen.Attr
	}
	out, e.pen = grid.AppendSGR(out, e.pen, pen), pen
	for _, r := range glyphs {
		if last := out[len(out)-1]; r == ' ' && last >= utf8.RuneSelf || last == ' ' && r >= utf8.RuneSelf {
			out = append(out, runBreak)
		}
		out = utf8.AppendRune(out, r)
	}
	if e.at.x += len(glyphs); e.at.x == e.width {
		e.at = nowhere // terminals differ over where the last column leaves it
	}
	return out
}

// move appends the shorter of an absolute move and a relative one.
func (e *encoder) move(out []byte, to point) []byte {
	from, start := e.at, len(out)
	if e.at = to; to == from {
		return out
	}
	out = appendCount(append(out, "\x1b["...), to.y+1)
	if to.x > 0 {
		out = appendCount(append(out, ';'), to.x+1)
	}
	out = append(out, 'H')
	absolute := len(out) - start
	if down := to.y - from.y; from != nowhere && down >= 0 && down < absolute {
		var room [24]byte
		if relative := appendStep(room[:0], to.x-from.x, down); len(relative) < absolute {
			out = append(out[:start], relative...)
		}
	}
	return out
}

func appendStep(out []byte, right, down int) []byte {
	const backspaces = "\b\b\b"
	for range down {
		out = append(out, '\n')
	}
	switch {
	case right > 0:
		return append(appendCount(append(out, "\x1b["...), right), 'C')
	case -right > len(backspaces):
		return append(appendCount(append(out, "\x1b["...), -right), 'D')
	}
	return append(out, backspaces[:-right]...)
}

// appendCount leaves out 1, which is what terminals assume.
func appendCount(out []byte, n int) []byte {
	if n == 1 {
		return out
	}
	return strconv.AppendInt(out, int64(n), 10)
}

// Encoder turns frames into the bytes that a terminal would be sent, for a
// recording. The zero value is ready to use.
type Encoder struct {
	encoder encoder
	last    grid.Grid
}

// Append appends what turns the last frame into this one, which is nothing if
// they are the same.
func (e *Encoder) Append(out []byte, frame *grid.Grid) []byte {
	if frame.W != e.last.W || frame.H != e.last.H {
		e.encoder = encoder{width: frame.W}
		e.last.Reset(frame.W, frame.H)
	}
	changed := !e.encoder.erased || frame.Cursor != e.last.Cursor
	for i, cell := range frame.Cells {
		if cell != e.last.Cells[i] {
			e.encoder.strokes.add(point{i % frame.W, i / frame.W}, cell.Plain())
			e.last.Cells[i], changed = cell, true
		}
	}
	if e.last.Cursor = frame.Cursor; !changed {
		return out
	}
	return e.encoder.frame(out, frame.Cursor)
}
