package canvas

import "sstui/render/grid"

// Claim says whether what is painted from now on is kept clear of labels.
func (c *Canvas) Claim(on bool) {
	if c.claim = 0; on {
		c.claim = claimed
	}
}

// Aside places the line round x, on the nearest row to y where it hides nothing and so is whole. It reports whether
// there was one within a number of rows.
func (l *Line) Aside(x, y, reach int) bool {
	clip := l.canvas.clip
	left := l.slide(x)
	for i := range 2*reach + 1 {
		row := y + (i+1)/2*(1-i&1*2)
		if row >= clip.Y && row < clip.Y+clip.H && l.fits(left, row) {
			l.At(left, row)
			return true
		}
	}
	return false
}

// fits reports whether the line would hide nothing. A stain shows behind plain text, where there is light.
func (l *Line) fits(left, y int) bool {
	c := l.canvas
	for i, g := range l.glyphs {
		p := c.at(left+i, y)
		if p == nil || p.attr&claimed != 0 || (p.light[0]|p.light[1])&stained != 0 && (!c.Lit() || g.ink.Attr&grid.Reverse != 0) {
			return false
		}
	}
	return true
}
