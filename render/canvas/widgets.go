package canvas

import "sstui/render/grid"

// Border is the glyphs of a frame: the corners clockwise from the top left, then the level and the upright side.
type Border [6]rune

// The borders, plainest first.
var (
	Rounded = Border{'╭', '╮', '╯', '╰', '─', '│'}
	Square  = Border{'┌', '┐', '┘', '└', '─', '│'}
	Heavy   = Border{'┏', '┓', '┛', '┗', '━', '┃'}
	Double  = Border{'╔', '╗', '╝', '╚', '═', '║'}
	Starred = Border{'★', '★', '★', '★', '═', '║'}
)

// Panel empties an area and frames it.
func (c *Canvas) Panel(area grid.Rect, border Border, ink Ink, light RGB) {
	c.Clear(area, light)
	right, bottom := area.X+area.W-1, area.Y+area.H-1
	c.Repeat(area.X, right, area.Y, border[4], ink)
	c.Repeat(area.X, right, bottom, border[4], ink)
	for y := area.Y + 1; y < bottom; y++ {
		c.Put(area.X, y, border[5], ink)
		c.Put(right, y, border[5], ink)
	}
	c.Put(area.X, area.Y, border[0], ink)
	c.Put(right, area.Y, border[1], ink)
	c.Put(right, bottom, border[2], ink)
	c.Put(area.X, bottom, border[3], ink)
}

// Back lights whole cells of row y, from left to right, both included.
func (c *Canvas) Back(left, right, y int, color RGB) {
	c.Light(left, right, 2*y, color)
	c.Light(left, right, 2*y+1, color)
}

// Track is the colour of the empty part of a gauge.
const Track RGB = 0x525866

// Gauge paints a solid bar in half cells. Anything above zero shows, and only a full share fills it.
func (c *Canvas) Gauge(x, y, width int, share float64, color RGB) {
	halves := filled(2*width, share)
	c.Back(x, x+width-1, y, 0x1c2029)
	c.Repeat(x, x+width-1, y, '·', Track.Plain())
	c.Repeat(x, x+halves/2-1, y, '█', color.Plain())
	if halves%2 == 1 {
		c.Put(x+halves/2, y, '▌', color.Plain())
	}
}

// Meter paints a thin bar, in the colours of a ramp from end to end.
func (c *Canvas) Meter(x, y, width int, share float64, colors ...RGB) {
	c.Repeat(x, x+width-1, y, '─', Track.Plain())
	for i := range filled(width, share) {
		c.Put(x+i, y, '━', colors[i*len(colors)/width].Plain())
	}
}

// Meter adds a thin bar to a line.
func (l *Line) Meter(width int, share float64) *Line {
	full := filled(width, share)
	for i := range width {
		if i < full {
			l.Glyph('━')
		} else {
			l.In(Track.Plain()).Glyph('─')
		}
	}
	return l
}

func filled(steps int, share float64) int {
	if share > 0 {
		return max(1, int(min(share, 1)*float64(steps)))
	}
	return 0
}
