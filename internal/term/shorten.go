package term

import (
	"unicode/utf8"

	"sstui/render/grid"
)

// shortener rewrites the frames that tcell draws through newTerminfo into the
// same picture in fewer bytes. It follows tcell's output as a terminal would,
// and hands the cells to an encoder.
type shortener struct {
	encoder encoder
	pen     grid.Style
	at      point
	visible bool // the cursor
}

// frame appends the short form of one frame.
func (s *shortener) frame(out, long []byte) []byte {
	for len(long) > 0 {
		if long[0] == '\x1b' {
			long = s.sequence(long[len("\x1b["):])
			continue
		}
		r, size := utf8.DecodeRune(long)
		s.encoder.strokes.add(s.at, grid.Cell{Rune: r, Style: s.pen})
		s.at.x++
		long = long[size:]
	}
	return s.encoder.frame(out, grid.Cursor{X: s.at.x, Y: s.at.y, Visible: s.visible})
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
	switch final := text[end]; final {
	case 'H':
		s.at = point{max(p[1]-1, 0), max(p[0]-1, 0)}
	case 'm':
		s.style(p)
	case 'h', 'l':
		s.visible = final == 'h'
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
		s.pen = grid.Style{}
	case foreground:
		s.pen.FG = color
	case background:
		s.pen.BG = color
	default:
		s.pen.Attr |= [...]grid.Attr{1: grid.Bold, 2: grid.Dim, 3: grid.Italic, 4: grid.Underline, 7: grid.Reverse}[p[0]]
	}
}
