package render

import (
	"sstui/render/art"
	"sstui/render/grid"
)

// ScanBar is the choices of a one-switch scan that a screen does not show itself.
type ScanBar struct {
	Choices []string
	Current int // the choice on offer, or -1 while that is one of the screen's items
	// The choice on offer stands for the items from First up to End, if for any.
	First, End int
	Focus      int // the item that the screen drew with the focus
}

// Scan adds a bar to the frame that was just drawn, under the items that it is about.
func (r *Renderer) Scan(g *grid.Grid, bar ScanBar) {
	if len(bar.Choices) == 0 || g.W < MinWidth || g.H < MinHeight {
		return
	}
	c, items := r.c, r.drawn.Items
	c.Clip(c.Bounds())
	about := items
	if bar.End > bar.First && bar.End <= len(items) {
		about = items[bar.First:bar.End]
	}
	if bar.Current >= 0 && bar.End-bar.First != 1 && bar.Focus < len(items) {
		r.unfocus(g, items[bar.Focus])
		for _, item := range about[:min(bar.End-bar.First, len(about))] {
			if item.H == 1 {
				c.Back(item.X, item.X+item.W-1, item.Y, art.Raised)
				c.Put(item.X+1, item.Y, '┃', art.Accent.Bold())
			}
		}
	}
	span := around(about)
	if span.H == 0 {
		span = grid.Rect{W: c.W, H: c.H - 1}
	}
	row := min(span.Y+span.H, c.H-1)
	r.choices(g, bar, span.X+span.W/2, row)
	// The rest of the frame may have been dimmed by the flash limit.
	c.FlushArea(g, grid.Rect{Y: row, W: c.W, H: 1})
	for _, item := range items {
		c.FlushArea(g, item)
	}
}

// unfocus takes from an item the marks of the focus, which is elsewhere.
func (r *Renderer) unfocus(g *grid.Grid, item grid.Rect) {
	if item.H == 1 {
		r.c.Back(item.X, item.X+item.W-1, item.Y, art.Night)
	}
	if g.Cursor.Visible {
		r.c.Put(g.Cursor.X, g.Cursor.Y, ' ', art.Text.Plain())
	}
}

// around returns the least area that holds all the items in sight.
func around(items []grid.Rect) (all grid.Rect) {
	for _, item := range items {
		if all.H == 0 {
			all = item
		} else if item.H > 0 {
			x, y := min(all.X, item.X), min(all.Y, item.Y)
			all = grid.Rect{X: x, Y: y, W: max(all.X+all.W, item.X+item.W) - x, H: max(all.Y+all.H, item.Y+item.H) - y}
		}
	}
	return all
}

// choices paints the bar round a column.
func (r *Renderer) choices(g *grid.Grid, bar ScanBar, x, y int) {
	line, marker := r.c.Write(art.Text.Plain()), 0
	for i, choice := range bar.Choices {
		if i == bar.Current {
			marker = line.Width() + 1
			line.In(art.Accent.Chip()).Text(" ► ")
		} else {
			line.In(art.Text.Plain()).Text("   ")
		}
		line.Text(choice).Glyph(' ')
	}
	x = max(0, min(x-line.Width()/2, r.c.W-line.Width()))
	r.c.Clear(grid.Rect{X: x, Y: y, W: line.Width(), H: 1}, art.Slate)
	if line.At(x, y); bar.Current >= 0 {
		g.Cursor = grid.Cursor{X: x + marker, Y: y, Visible: true}
	}
}
