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

// shortener rewrites the frames that tcell draws through newTerminfo into the
// same picture in fewer bytes. tcell moves absolutely and restates the whole
// style at each change; this moves along rows, names only what changed, and
// lets a space keep any foreground. The zero value starts by erasing the screen.
type shortener struct {
	out    []byte
	erased bool

	wantPen, pen   grid.Style // what tcell asked for, and what the terminal has
	wantAt, at     point
	cursorIsHidden bool
}

// frame returns the short form of one frame, valid until the next call.
func (s *shortener) frame(long []byte) []byte {
	s.out = append(s.out[:0], beginFrame...)
	if !s.erased {
		s.out, s.erased = append(s.out, resetStyle+erase...), true
	}
	s.at = point{-1, -1} // a resize may have moved the cursor
	for len(long) > 0 {
		if long[0] == '\x1b' {
			long = s.sequence(long[len("\x1b["):])
			continue
		}
		r, size := utf8.DecodeRune(long)
		s.glyph(r)
		long = long[size:]
	}
	return append(s.out, endFrame...)
}

// sequence takes in one control sequence, and returns what follows it.
func (s *shortener) sequence(text []byte) []byte {
	var p [5]int
	field, end := 0, 0
	for ; text[end] < '@'; end++ {
		if b := text[end]; b == ';' {
			field++
		} else if b != '?' {
			p[field] = p[field]*10 + int(b-'0')
		}
	}
	switch text[end] {
	case 'H':
		s.wantAt = point{max(p[1]-1, 0), max(p[0]-1, 0)}
	case 'm':
		s.style(p)
	case 'h':
		s.move()
		s.out, s.cursorIsHidden = append(s.out, showCursor...), false
	case 'l':
		if !s.cursorIsHidden {
			s.out, s.cursorIsHidden = append(s.out, hideCursor...), true
		}
	}
	return text[end+1:]
}

func (s *shortener) style(p [5]int) {
	const reset, foreground, background, palette = 0, 38, 48, 5
	color := grid.RGB(uint8(p[2]), uint8(p[3]), uint8(p[4]))
	if p[1] == palette {
		color = grid.Indexed(uint8(p[2]))
	}
	switch p[0] {
	case reset:
		s.wantPen = grid.Style{}
	case foreground:
		s.wantPen.FG = color
	case background:
		s.wantPen.BG = color
	default:
		s.wantPen.Attr |= [...]grid.Attr{1: grid.Bold, 2: grid.Dim, 3: grid.Italic, 4: grid.Underline, 7: grid.Reverse}[p[0]]
	}
}

func (s *shortener) glyph(r rune) {
	s.move()
	pen := s.wantPen
	if r == ' ' && (pen.Attr|s.pen.Attr)&(grid.Reverse|grid.Underline) == 0 {
		pen.FG, pen.Attr = s.pen.FG, s.pen.Attr
	}
	s.out = grid.AppendSGR(s.out, s.pen, pen)
	if last := s.out[len(s.out)-1]; r == ' ' && last >= utf8.RuneSelf || last == ' ' && r >= utf8.RuneSelf {
		s.out = append(s.out, runBreak)
	}
	s.out = utf8.AppendRune(s.out, r)
	s.pen = pen
	s.wantAt.x++
	s.at = s.wantAt
}

func (s *shortener) move() {
	if s.wantAt == s.at {
		return
	}
	s.out = append(s.out, "\x1b["...)
	if ahead := s.wantAt.x - s.at.x; s.wantAt.y == s.at.y && ahead > 0 {
		s.out = append(appendCount(s.out, ahead), 'C')
	} else {
		s.out = append(appendCount(s.out, s.wantAt.y+1), ';')
		s.out = append(appendCount(s.out, s.wantAt.x+1), 'H')
	}
	s.at = s.wantAt
}

// appendCount leaves out 1, which is what terminals assume.
func appendCount(out []byte, n int) []byte {
	if n == 1 {
		return out
	}
	return strconv.AppendInt(out, int64(n), 10)
}
