package scene

import (
	"math/bits"
	"slices"

	"sstui/game"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// urgency is how near a place is to being hit.
type urgency uint8

// A warning marks its whole area at once, and fills it as its time runs out.
const (
	marked urgency = iota
	filling
	burning // a zone, which may last and be wide, and so stays dark enough to show what is inside
	striking
	urgencies
)

// warningStyles gives each urgency a light, and a texture that says the same without colour. No red here is what
// WCAG calls saturated, which would flash as the view scrolls.
var warningStyles = [urgencies]struct {
	light, stormLight, ink canvas.RGB
	// The texture is heavier where it has no light behind it, and lighter in a storm, so that enemies stand out.
	lit, unlit texture
}{
	marked:   {0x44141e, 0x3e1019, 0xa84450, texture{'·', '·'}, texture{'∷', '·'}},
	filling:  {0x66202c, 0x541822, 0xc84c58, texture{'∷', 0}, texture{'╳', '∷'}},
	burning:  {0x5c1c2c, 0x541828, 0x9c3450, texture{'▒', '▒'}, texture{'▒', '▒'}},
	striking: {0xa43848, 0x8c3040, 0xff6868, texture{'▓', 0}, texture{'▓', '▓'}},
}

type texture struct{ usual, storm rune }

// dangerMap has a bit for each pixel of the screen at each urgency, so that a heap of warnings is painted once.
type dangerMap struct {
	words       []uint64
	width, rows int
}

func (m *dangerMap) reset(c *canvas.Canvas) {
	m.width, m.rows = c.W, 2*c.H
	size := m.stride() * m.rows * int(urgencies)
	m.words = slices.Grow(m.words[:0], size)[:size]
	clear(m.words)
}

func (m *dangerMap) stride() int { return (m.width + 63) >> 6 }

func (m *dangerMap) row(level urgency, row int) []uint64 {
	return m.words[(int(level)*m.rows+row)*m.stride():][:m.stride()]
}

func (m *dangerMap) mark(level urgency, s span, row int) {
	left, right := max(s.left, 0), min(s.right, m.width-1)
	if left > right || uint(row) >= uint(m.rows) {
		return
	}
	words, mask := m.row(level, row), ^uint64(0)<<(left&63)
	for i := left >> 6; i < right>>6; i++ {
		words[i], mask = words[i]|mask, ^uint64(0)
	}
	words[right>>6] |= mask & (^uint64(0) >> (63 - right&63))
}

// eachRun calls paint for each run of set bits in the i-th word of a row.
func eachRun(word uint64, i int, paint func(left, right int)) {
	for word != 0 {
		first := bits.TrailingZeros64(word)
		end := first + bits.TrailingZeros64(^(word >> first))
		paint(i<<6+first, i<<6+end-1)
		word &= ^uint64(0) << end
	}
}

func (p *Painter) hazards() {
	if len(p.run.Hazards) == 0 {
		return
	}
	p.danger.reset(p.c)
	for i := range p.run.Hazards {
		switch h := &p.run.Hazards[i]; {
		case !h.Live():
			part := filledPart(h)
			if part != h.Area {
				p.warn(&h.Area, marked)
			}
			p.warn(&part, filling)
		case h.Kind == game.Gun: // its bullets do the hurting
			p.warn(&h.Area, marked)
		case h.Kind == game.Zone:
			p.warn(&h.Area, burning)
		default:
			p.warn(&h.Area, striking)
		}
	}
	for y := p.Field.Y; y < p.Field.Y+p.Field.H; y++ {
		for i := range p.danger.stride() {
			p.paintDanger(y, i)
		}
	}
	for i := range p.run.Hazards {
		if h := &p.run.Hazards[i]; h.Kind == game.Hatch {
			p.put(h.Area.At, art.Enemies[h.Enemy].Glyph, art.Danger.Plain())
		}
	}
}

// filledPart is as much of a hazard's area as of its warning has passed: from the middle out, or along its line.
// It grows in steps, so that a slow warning does not change in every frame.
func filledPart(h *game.Hazard) geom.Shape {
	const steps = 10
	part, share := h.Area, float64(int(h.Progress()*steps)+1)/steps
	part.To = part.At.Lerp(part.To, share)
	if part.Form == geom.FormCircle || part.Form == geom.FormBox {
		part.Radius *= share
	}
	return part
}

// warn marks an area with half a pixel to spare, so that no cell whose middle is inside it is missed.
func (p *Painter) warn(area *geom.Shape, level urgency) {
	p.scan(area, p.pixels(0.51), func(s span, row int) { p.danger.mark(level, s, row) })
}

// paintDanger paints the i-th word of a row of cells. Each pixel shows the most urgent of its warnings.
func (p *Painter) paintDanger(y, i int) {
	var upperDone, lowerDone, textured uint64
	for level := urgencies; level > marked; {
		level--
		style := &warningStyles[level]
		upper, lower := p.danger.row(level, 2*y)[i]&^upperDone, p.danger.row(level, 2*y+1)[i]&^lowerDone
		upperDone, lowerDone = upperDone|upper, lowerDone|lower
		if upper|lower == 0 {
			continue
		}
		cells, light := upper&lower, style.light
		if p.storm {
			light = style.stormLight
		}
		if p.c.Fine() {
			eachRun(upper&^cells, i, func(left, right int) { p.c.Stain(left, right, 2*y, light) })
			eachRun(lower&^cells, i, func(left, right int) { p.c.Stain(left, right, 2*y+1, light) })
		} else {
			cells = (upper | lower) &^ textured
			textured |= cells
		}
		glyph, ink := p.warningTexture(level)
		eachRun(cells, i, func(left, right int) {
			if p.c.Lit() && !p.storm { // so that the guns do not seem to stop inside a warning
				p.c.Veil(left, right, y, light, glyph, ink)
			} else {
				p.c.Flood(left, right, y, light, glyph, ink)
			}
		})
	}
}

func (p *Painter) warningTexture(level urgency) (rune, canvas.Ink) {
	style := &warningStyles[level]
	texture := style.unlit
	if p.c.Lit() {
		texture = style.lit
	}
	switch {
	case !p.storm:
		return texture.usual, style.ink.Plain()
	case p.c.Lit():
		return texture.storm, style.ink.Plain()
	}
	return texture.storm, canvas.Ink{Color: style.ink, Attr: grid.Dim}
}
