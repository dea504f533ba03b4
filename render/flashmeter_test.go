package render_test

import (
	"math"
	"testing"

	"github.com/lucasb-eyer/go-colorful"

	"sstui/game/tick"
	"sstui/render/flash"
	"sstui/render/grid"
)

// light is a colour in linear RGB.
type light [3]float64

func lightOf(c, ifDefault grid.Color) light {
	if c == grid.Default {
		c = ifDefault
	}
	r8, g8, b8 := c.RGB()
	r, g, b := colorful.Color{R: float64(r8) / 255, G: float64(g8) / 255, B: float64(b8) / 255}.LinearRgb()
	return light{r, g, b}
}

func (l light) mix(other light, share float64) light {
	for i := range l {
		l[i] += (other[i] - l[i]) * share
	}
	return l
}

// inkAndPaper is a cell's colours on a terminal that is white on black, and halves the light of dim text.
func inkAndPaper(c grid.Cell) (ink, paper light) {
	ink, paper = lightOf(c.FG, grid.Hex(0xffffff)), lightOf(c.BG, grid.Hex(0))
	if c.Attr&grid.Dim != 0 {
		ink = ink.mix(paper, 0.5)
	}
	if c.Attr&grid.Reverse != 0 {
		return paper, ink
	}
	return ink, paper
}

// state is what WCAG asks of a patch of the screen.
type state struct {
	luminance, u, v float64 // u and v are its CIE 1976 UCS chromaticity
	red             bool    // saturated
}

func stateOf(l light) state {
	x, y, z := colorful.LinearRgbToXyz(l[0], l[1], l[2])
	if y == 0 {
		return state{u: 0.1978, v: 0.4683} // black has no chromaticity, and is taken for a grey
	}
	sum := x + 15*y + 3*z
	return state{y, 4 * x / sum, 9 * y / sum, l[0] >= 0.8*(l[0]+l[1]+l[2])}
}

// halves returns the upper and the lower half of a cell. A glyph is averaged with what lies behind it.
func halves(c grid.Cell) [2]state {
	ink, paper := inkAndPaper(c)
	switch c.Rune {
	case '▀':
		return [2]state{stateOf(ink), stateOf(paper)}
	case '▄':
		return [2]state{stateOf(paper), stateOf(ink)}
	}
	whole := stateOf(paper.mix(ink, flash.Coverage(c.Rune, c.Attr)))
	return [2]state{whole, whole}
}

// Three flashes are six opposing changes.
const mostChanges = 6

// changes holds the frames of the latest opposing changes, the newest first.
type changes [mostChanges + 1]int32

func (c *changes) add(frame int32) {
	copy(c[1:], c[:])
	c[0] = frame
}

func (c *changes) tooMany(frame int32) bool {
	return c[mostChanges] > 0 && frame-c[mostChanges] < tick.Rate
}

// patch follows half a cell by WCAG 2.2's definitions. A general flash is a pair of opposing changes of 0.1 or more in
// relative luminance, the darker below 0.8. A red flash is a pair of opposing transitions to and from a saturated red,
// across more than 0.2 of the chromaticity diagram.
type patch struct {
	low, high       float64 // the luminances since the last change
	rising, falling bool    // the last change
	general         changes

	reddest, greyest state // since the last transition
	toRed, fromRed   bool
	red              changes
}

func (p *patch) see(s state, frame int32) {
	if frame == 1 {
		*p = patch{low: s.luminance, high: s.luminance, reddest: s, greyest: s}
	}
	now := s.luminance
	p.low, p.high = min(p.low, now), max(p.high, now)
	if up, down := !p.rising && now-p.low >= 0.1 && p.low < 0.8, !p.falling && p.high-now >= 0.1 && now < 0.8; up || down {
		p.low, p.high, p.rising, p.falling = now, now, up, down
		p.general.add(frame)
	}

	if s.u > p.reddest.u {
		p.reddest = s
	}
	if s.u < p.greyest.u {
		p.greyest = s
	}
	apart := func(red, other state) bool { return red.red && math.Hypot(red.u-other.u, red.v-other.v) > 0.2 }
	if to, from := !p.toRed && apart(s, p.greyest), !p.fromRed && apart(p.reddest, s); to || from {
		p.reddest, p.greyest, p.toRed, p.fromRed = s, s, to, from
		p.red.add(frame)
	}
}

// flashMeter watches frames at 60 a second.
type flashMeter struct {
	frame   int32
	known   map[grid.Cell][2]state
	last    []grid.Cell
	patches [][2]patch
	sums    []int
	// worst is the largest share of any window, a third of the screen wide and high, whose cells flashed more than three
	// times in any one second. A cell flashes if either of its halves does.
	worst   float64
	worstAt int32
}

func (m *flashMeter) watch(g *grid.Grid) {
	if m.frame++; m.frame == 1 {
		m.known, m.last = map[grid.Cell][2]state{}, make([]grid.Cell, len(g.Cells))
		m.patches, m.sums = make([][2]patch, len(g.Cells)), make([]int, (g.W+1)*(g.H+1))
	}
	sum := func(x, y int) *int { return &m.sums[y*(g.W+1)+x] } // of all that flash above and to the left
	w, h, most := g.W/3, g.H/3, 0
	for y := range g.H {
		inRow := 0
		for x, c := range g.Row(y) {
			if m.flashes(y*g.W+x, c) {
				inRow++
			}
			right, bottom := x+1, y+1
			if *sum(right, bottom) = *sum(right, y) + inRow; right >= w && bottom >= h {
				most = max(most, *sum(right, bottom)-*sum(right-w, bottom)-*sum(right, bottom-h)+*sum(right-w, bottom-h))
			}
		}
	}
	if share := float64(most) / float64(w*h); share > m.worst {
		m.worst, m.worstAt = share, m.frame
	}
}

func (m *flashMeter) flashes(i int, c grid.Cell) bool {
	upper, lower := &m.patches[i][0], &m.patches[i][1]
	if c != m.last[i] {
		states, ok := m.known[c]
		if !ok {
			states = halves(c)
			m.known[c] = states
		}
		m.last[i] = c
		upper.see(states[0], m.frame)
		lower.see(states[1], m.frame)
	}
	return upper.general.tooMany(m.frame) || upper.red.tooMany(m.frame) || lower.general.tooMany(m.frame) || lower.red.tooMany(m.frame)
}

func TestTheFlashMeterTellsFlashesFromChanges(t *testing.T) {
	const black, white = 0x000000, 0xffffff
	whole := grid.Rect{W: 90, H: 30} // so a window is 30 by 10
	for _, c := range []struct {
		name     string
		from, to uint32
		period   int // in frames
		area     grid.Rect
		want     float64
	}{
		{"four flashes a second", black, white, 15, whole, 1},
		{"three flashes a second", black, white, 20, whole, 0},
		{"a quarter of a window, off its grid", black, white, 6, grid.Rect{X: 23, Y: 8, W: 15, H: 5}, 0.25},
		{"a change of 0.102", black, 0x5a5a5a, 6, whole, 1},
		{"a change of 0.098", black, 0x585858, 6, whole, 0},
		{"a change above 0.8", 0xe8e8e8, white, 6, whole, 0},
		{"red and a grey as bright", 0x800000, 0x3c3c3c, 6, whole, 1},
		{"red and a darker red", 0x800000, 0x400000, 6, whole, 0},
		{"blue and a grey as bright", 0x0000d0, 0x3c3c3c, 6, whole, 0},
	} {
		var meter flashMeter
		g := grid.New(whole.W, whole.H)
		for frame := range 2 * tick.Rate {
			g.Fill(c.area, grid.Cell{Rune: ' ', Style: grid.Style{BG: grid.Hex([]uint32{c.from, c.to}[2*frame/c.period%2])}})
			meter.watch(g)
		}
		if meter.worst != c.want {
			t.Errorf("%s: %v of a window, want %v", c.name, meter.worst, c.want)
		}
	}
}
