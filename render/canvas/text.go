package canvas

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Line is a line of text in several inks, built up and then placed. It allocates nothing once it has grown.
type Line struct {
	canvas *Canvas
	ink    Ink
	glyphs []inked
}

type inked struct {
	glyph rune
	ink   Ink
}

// Write starts a line. A canvas has only one, so place it before starting another.
func (c *Canvas) Write(ink Ink) *Line {
	c.line = Line{c, ink, c.line.glyphs[:0]}
	return &c.line
}

// In changes the ink for what follows.
func (l *Line) In(ink Ink) *Line {
	l.ink = ink
	return l
}

// Glyph adds one glyph.
func (l *Line) Glyph(glyph rune) *Line {
	l.glyphs = append(l.glyphs, inked{glyph, l.ink})
	return l
}

// Text adds text. A character that would not fill exactly one cell becomes a question mark.
func (l *Line) Text(text string) *Line {
	for _, glyph := range text {
		if glyph >= utf8.RuneSelf && uniseg.StringWidth(string(glyph)) != 1 {
			glyph = '?'
		}
		l.Glyph(glyph)
	}
	return l
}

// Int adds a whole number.
func (l *Line) Int(n int) *Line {
	var digits [20]byte
	for _, digit := range strconv.AppendInt(digits[:0], int64(n), 10) {
		l.Glyph(rune(digit))
	}
	return l
}

// Amount adds a number in at most five columns, such as 9999, 12.3k or 450M.
func (l *Line) Amount(amount float64) *Line {
	if amount < 9999.5 {
		return l.Int(int(amount + 0.5))
	}
	for _, unit := range "kMGT" {
		if amount /= 1000; amount < 100 {
			tenths := int(amount * 10)
			return l.Int(tenths / 10).Glyph('.').Int(tenths % 10).Glyph(unit)
		} else if amount < 1000 {
			return l.Int(int(amount)).Glyph(unit)
		}
	}
	return l.Text("999T+")
}

// Clock adds a time as minutes and seconds.
func (l *Line) Clock(seconds int) *Line {
	return l.Int(seconds / 60).Glyph(':').Int(seconds % 60 / 10).Int(seconds % 10)
}

// Pad adds spaces until the line is so wide.
func (l *Line) Pad(width int) *Line {
	for l.Width() < width {
		l.Glyph(' ')
	}
	return l
}

// Width is the line's length in cells.
func (l *Line) Width() int { return len(l.glyphs) }

// At places the line from x rightwards, and returns the column after it.
func (l *Line) At(x, y int) int {
	for i, g := range l.glyphs {
		l.canvas.Put(x+i, y, g.glyph, g.ink)
		if p := l.canvas.at(x+i, y); p != nil && !drawsShapes(g.glyph) {
			p.attr |= written
		}
	}
	return x + l.Width()
}

// drawsShapes reports whether a glyph is a line or a block.
func drawsShapes(glyph rune) bool { return glyph >= '─' && glyph <= '▟' }

// Before places the line so that it ends just before x, and returns its first column.
func (l *Line) Before(x, y int) int {
	l.At(x-l.Width(), y)
	return x - l.Width()
}

// Around places the line with its middle at x.
func (l *Line) Around(x, y int) { l.At(x-l.Width()/2, y) }

// Within is Around, but slides the line sideways to keep it inside the clip.
func (l *Line) Within(x, y int) { l.At(l.slide(x), y) }

func (l *Line) slide(x int) (left int) {
	clip := l.canvas.clip
	return max(clip.X, min(x-l.Width()/2, clip.X+clip.W-l.Width()))
}

// Width returns how many cells a text fills.
func Width(text string) int { return utf8.RuneCountInString(text) }

// Wrap breaks a text into lines of at most width cells, at spaces. A longer word has a line to itself.
func Wrap(text string, width int) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && Width(lines[last])+1+Width(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
