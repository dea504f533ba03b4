package canvas

import "sstui/render/grid"

// Flush writes the canvas into a grid of the same size, in the terminal's colours and glyphs.
func (c *Canvas) Flush(g *grid.Grid) { c.flush(g, 0, len(g.Cells)) }

// FlushArea is Flush for what has been painted over a finished frame.
func (c *Canvas) FlushArea(g *grid.Grid, area grid.Rect) {
	area = area.Intersect(c.Bounds())
	for y := area.Y; y < area.Y+area.H; y++ {
		c.flush(g, y*c.W+area.X, y*c.W+area.X+area.W)
	}
}

func (c *Canvas) flush(g *grid.Grid, from, to int) {
	var last *cell
	var shown grid.Cell
	var rank grid.Rank
	for i := from; i < to; i++ {
		if p := &c.cells[i]; last == nil || !p.same(last) {
			last, shown, rank = p, c.show(p), p.rank()
		}
		g.Cells[i], g.Ranks[i] = shown, rank
	}
}

func (p *cell) same(q *cell) bool {
	return (p.light[0]^q.light[0])|(p.light[1]^q.light[1])|(p.dots[0]^q.dots[0])|(p.dots[1]^q.dots[1])|
		RGB(p.glyph^q.glyph)|(p.ink^q.ink)|RGB(p.attr^q.attr) == 0
}

// painted is a colour and its layer, without the other flags.
const painted = colour | layered

func (c *Canvas) show(p *cell) grid.Cell {
	var upper, lower RGB
	if c.Lit() {
		upper, lower = p.light[0]&painted, p.light[1]&painted
	}
	switch {
	case p.dots[0]|p.dots[1] != 0:
		return c.showDots(p, upper, lower)
	case p.glyph > ' ' || p.attr&uint32(grid.Reverse|grid.Underline) != 0:
		return c.showGlyph(p.glyph, Ink{p.ink, grid.Attr(p.attr)}, max(upper, lower), c.contrast(p))
	case upper == lower || c.ascii || p.glyph == ' ' || c.palette.color(upper) == c.palette.color(lower):
		return c.blank(max(upper, lower))
	case upper&colour > lower&colour:
		return c.block('▀', upper, lower, 0)
	}
	return c.block('▄', lower, upper, 0)
}

// contrast is the least that a cell's glyph must have, or zero.
func (c *Canvas) contrast(p *cell) float32 {
	switch layer := p.ink.layer(); {
	case p.attr&faded != 0 || c.Mono():
	case p.attr&written != 0:
		return float32(c.palette.theme.Contrast)
	case layer == Enemy && c.Lit():
		return enemyContrast
	case layer == Enemy, layer > Threat, layer == Threat && p.attr&claimed != 0, layer == Pickup && c.Lit():
		return thingContrast
	}
	return 0
}

func (c *Canvas) blank(light RGB) grid.Cell {
	return grid.Cell{Rune: ' ', Style: grid.Style{BG: c.palette.color(light)}}
}

func (c *Canvas) block(glyph rune, color, light RGB, attr grid.Attr) grid.Cell {
	if c.ascii {
		glyph = StandIn(glyph)
	}
	return grid.Cell{Rune: glyph, Style: grid.Style{FG: c.palette.color(color), BG: c.palette.color(light), Attr: attr}}
}

func (c *Canvas) showGlyph(glyph rune, ink Ink, light RGB, contrast float32) grid.Cell {
	if glyph < ' ' || glyph >= 0x7f && glyph < 0xa0 {
		glyph = '?' // a control character in a notice must not reach the terminal
	}
	if c.ascii && glyph > '~' {
		glyph = StandIn(glyph)
	}
	if ink.Attr&grid.Reverse != 0 && !c.Mono() {
		// Not bold: some terminals would brighten the black.
		ink, light = Ink{}, ink.Color
	}
	style := grid.Style{FG: c.palette.color(ink.Color), BG: c.palette.color(light), Attr: ink.Attr}
	// The blues among 16 colours are too dark to read on black.
	const black, blue, brightBlue, greenBit = 0, 4, 12, 2
	if (style.FG == grid.Indexed(blue) || style.FG == grid.Indexed(brightBlue)) && style.BG == grid.Indexed(black) && (glyph < '▀' || glyph > '▓') {
		style.FG |= greenBit
	} else if contrast > 0 {
		style.FG = c.palette.legible(pair{ink.Color, style.BG, contrast})
	}
	return grid.Cell{Rune: glyph, Style: style}
}

func (c *Canvas) showDots(p *cell, upper, lower RGB) grid.Cell {
	// Without colour, a sprite's dark details are holes.
	const darkest = 0x58
	top, bottom := p.dots[0] != 0, p.dots[1] != 0
	if c.Mono() {
		top, bottom = p.dots[0].peak() >= darkest, p.dots[1].peak() >= darkest
	}
	high, low, attr := p.dots[0]&painted, p.dots[1]&painted, grid.Attr(p.attr)
	switch {
	case top && bottom && c.ascii:
		if low.peak() > high.peak() {
			high = low
		}
		if c.Lit() {
			upper = high.Dim(35) | high&layered
		}
		return c.showGlyph(p.glyph, Ink{high, attr}, upper, 0)
	case top && bottom && c.palette.color(high) == c.palette.color(low):
		// Colour behind it too, for the fonts whose block does not fill the cell.
		return c.block('█', high, high, attr)
	case top && bottom:
		// The lower half block meets its cell's edge in more fonts than the upper does.
		return c.block('▄', low, high, attr)
	case top:
		return c.block('▀', high, lower, attr)
	case bottom:
		return c.block('▄', low, upper, attr)
	}
	return c.blank(upper)
}
