package canvas

import "sstui/render/grid"

// Backdrop is a copy of an area of a canvas, for a picture that is slow to paint and never changes.
type Backdrop struct {
	of    *Canvas
	area  grid.Rect
	cells []cell
}

// Restore fills an area from a backdrop. It calls paint, and keeps the result, only for a new area or canvas.
func (c *Canvas) Restore(b *Backdrop, area grid.Rect, paint func()) {
	if b.of != c || b.area != area {
		paint()
		b.of, b.area, b.cells = c, area, b.cells[:0]
		for y := range area.H {
			b.cells = append(b.cells, c.run(area.X, area.X+area.W-1, area.Y+y)...)
		}
	}
	for y := range area.H {
		copy(c.run(area.X, area.X+area.W-1, area.Y+y), b.cells[y*area.W:])
	}
}
