package canvas

import "sstui/render/grid"

// Flush writes the canvas into a grid of the same size, in the terminal's colours and glyphs.
func (c *Canvas) Flush(g *grid.Grid) {
	var last *cell
	var shown grid.Cell
	var rank grid.Rank
	for i := range g.Cells {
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

func (c *Canvas) show(p *cell) grid.Cell {
	var upper, lower RGB
	if c.Lit() {
		upper, lower = p.light[0]&colour, p.light[1]&colour
	}
	switch {
	case p.dots[0]|p.dots[1] != 0:
		return c.showDots(p, upper, lower)
	case p.glyph > ' ' || p.attr&uint32(grid.Reverse|grid.Underline) != 0:
		return c.showGlyph(p.glyph, Ink{p.ink & colour, grid.Attr(p.attr)}, max(upper, lower))
	case upper == lower || c.ascii || p.glyph == ' ':
		return c.blank(max(upper, lower))
	case upper > lower:
		return c.showGlyph('▀', upper.Plain(), lower)
	}
	return c.showGlyph('▄', lower.Plain(), upper)
}

func (c *Canvas) blank(light RGB) grid.Cell {
	return grid.Cell{Rune: ' ', Style: grid.Style{BG: c.palette.color(light)}}
}

func (c *Canvas) showGlyph(glyph rune, ink Ink, light RGB) grid.Cell {
	if glyph < ' ' || glyph >= 0x7f && glyph < 0xa0 {
		glyph = '?' // a control character in a notice must not reach the terminal
	}
	if c.ascii && glyph > '~' {
		glyph = standIn(glyph)
	}
	if ink.Attr&grid.Reverse != 0 && c.palette.depth != grid.Mono {
		// Not bold: some terminals would brighten the black.
		ink, light = Ink{}, ink.Color
	}
	style := grid.Style{FG: c.palette.color(ink.Color), BG: c.palette.color(light), Attr: ink.Attr}
	// The blues among 16 colours are too dark to read on black.
	const blue, brightBlue, greenBit = 4, 12, 2
	if (style.FG == grid.Indexed(blue) || style.FG == grid.Indexed(brightBlue)) && (glyph < '▀' || glyph > '▓') {
		style.FG |= greenBit
	}
	return grid.Cell{Rune: glyph, Style: style}
}

func (c *Canvas) showDots(p *cell, upper, lower RGB) grid.Cell {
	// Without colour, a sprite's dark details are holes.
	const darkest = 0x58
	top, bottom := p.dots[0] != 0, p.dots[1] != 0
	if c.palette.depth == grid.Mono {
		top, bottom = p.dots[0].peak() >= darkest, p.dots[1].peak() >= darkest
	}
	high, low, attr := p.dots[0]&colour, p.dots[1]&colour, grid.Attr(p.attr)
	switch {
	case top && bottom && c.ascii:
		if low.peak() > high.peak() {
			high = low
		}
		if c.Lit() {
			upper = high.Dim(35)
		}
		return c.showGlyph(p.glyph, Ink{high, attr}, upper)
	case top && bottom && c.palette.color(high) == c.palette.color(low):
		// Colour behind it too, for the fonts whose block does not fill the cell.
		return c.showGlyph('█', Ink{high, attr}, high)
	case top && bottom:
		// The lower half block meets its cell's edge in more fonts than the upper does.
		return c.showGlyph('▄', Ink{low, attr}, high)
	case top:
		return c.showGlyph('▀', Ink{high, attr}, lower)
	case bottom:
		return c.showGlyph('▄', Ink{low, attr}, upper)
	}
	return c.blank(upper)
}
