package render

import (
	"sstui/render/art"
	"sstui/render/grid"
)

// Sampled draws a menu beside a sample of what play shows, by which to choose how it should look.
func (r *Renderer) Sampled(g *grid.Grid, menu Menu) Drawn {
	return r.listBeside(g, menu, func(pane grid.Rect) {
		r.c.Write(art.Bright.Bold()).Text("How things look").At(pane.X, pane.Y)
		for i, s := range r.legend() {
			r.sign(s, pane.X, pane.Y+2+i)
		}
	})
}
