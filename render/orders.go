package render

import (
	"sstui/game"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// Orders draws a menu at the side of the world, which stays in sight for the choice.
func (r *Renderer) Orders(g *grid.Grid, run *game.Run, status Status, menu Menu) Drawn {
	const leastWidth, noteRows = 16, 2
	status.Notice = ""
	if r.Play(g, run, status); g.W < MinWidth || g.H < MinHeight {
		return r.drawn
	}
	room := g.H - hudTop - hudBottom - noteRows
	panel := grid.Rect{Y: hudTop, W: menu.width(leastWidth) + 2, H: min(len(menu.Items)+2, room)}
	r.c.Panel(panel, canvas.Rounded, canvas.Track.Plain(), art.Night)
	r.c.Write(art.Accent.Bold()).Glyph(' ').Text(menu.Title).Glyph(' ').At(panel.X+2, panel.Y)
	r.scrolled(g, menu, grid.Rect{X: panel.X + 1, Y: panel.Y + 1, W: panel.W - 2, H: panel.H - 2})
	r.c.Clear(grid.Rect{Y: hudTop + room, W: g.W, H: noteRows}, art.Night)
	r.footnotes(menu, hudTop+room)
	r.c.Flush(g)
	return r.drawn
}
