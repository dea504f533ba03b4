package term

import (
	"cmp"
	"slices"

	"sstui/render/grid"
)

// stroke is cells side by side that one pen can write.
type stroke struct {
	at         point
	start, end int // among the glyphs
	pen        grid.Style
	blank      bool // it is all spaces, which most pens of that background can write
	next       int  // in its chain
}

// chain is the strokes of one pen, in reading order.
type chain struct {
	pen         grid.Style
	first, last int
}

// strokes gathers a frame's cells by pen. A change of pen costs two or three
// times the bytes of a move, so each pen is taken up once.
type strokes struct {
	glyphs  []rune
	all     []stroke
	chains  []chain
	chainOf map[grid.Style]int
	latest  map[grid.Color]int // the chain last used on each background
}

func leavesSpacesBlank(pen grid.Style) bool { return pen.Attr&(grid.Reverse|grid.Underline) == 0 }

// add takes the cells in reading order.
func (s *strokes) add(at point, c grid.Cell) {
	blank := c.Rune == ' ' && leavesSpacesBlank(c.Style)
	s.glyphs = append(s.glyphs, c.Rune)
	if len(s.all) == 0 || !s.all[len(s.all)-1].extend(at, c.Style, blank) {
		s.all = append(s.all, stroke{at: at, start: len(s.glyphs) - 1, end: len(s.glyphs), pen: c.Style, blank: blank})
	}
}

func (s *stroke) extend(at point, pen grid.Style, blank bool) bool {
	switch {
	case at != point{s.at.x + s.end - s.start, s.at.y}, pen.BG != s.pen.BG:
		return false
	case s.blank && leavesSpacesBlank(pen):
		s.pen, s.blank = pen, blank
	case pen != s.pen && (!blank || !leavesSpacesBlank(s.pen)):
		return false
	}
	s.end++
	return true
}

// byPen yields each stroke and its glyphs, with the pens of one background together.
func (s *strokes) byPen(yield func(*stroke, []rune) bool) {
	s.link()
	slices.SortFunc(s.chains, func(a, b chain) int {
		return cmp.Or(cmp.Compare(a.pen.BG, b.pen.BG), cmp.Compare(a.pen.Attr, b.pen.Attr), cmp.Compare(a.pen.FG, b.pen.FG))
	})
	for _, c := range s.chains {
		for i, more := c.first, true; more; i, more = s.all[i].next, i != c.last {
			if one := &s.all[i]; !yield(one, s.glyphs[one.start:one.end]) {
				return
			}
		}
	}
}

// link makes the chains. Spaces join that of a stroke shortly before them, from which the move is short.
func (s *strokes) link() {
	if s.chainOf == nil {
		s.chainOf, s.latest = make(map[grid.Style]int), make(map[grid.Color]int)
	}
	for i := range s.all {
		one := &s.all[i]
		c, known := s.latest[one.pen.BG]
		if !known || !one.blank && s.chains[c].pen != one.pen {
			if c, known = s.chainOf[one.pen]; !known {
				c = len(s.chains)
				s.chainOf[one.pen], s.chains = c, append(s.chains, chain{one.pen, i, i})
			}
			s.latest[one.pen.BG] = c
		}
		s.all[s.chains[c].last].next, s.chains[c].last = i, i
	}
}

func (s *strokes) reset() {
	s.glyphs, s.all, s.chains = s.glyphs[:0], s.all[:0], s.chains[:0]
	clear(s.chainOf)
	clear(s.latest)
}
