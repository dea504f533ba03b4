package render

import (
	"sstui/game/codex"
	"sstui/render/art"
	"sstui/render/grid"
)

// Record draws the facts of one thing, beside a menu of what can be done with it.
func (r *Renderer) Record(g *grid.Grid, name string, facts []codex.Fact, menu Menu) Drawn {
	return r.listBeside(g, menu, func(pane grid.Rect) {
		r.c.Write(art.Bright.Bold()).Text(name).At(pane.X, pane.Y)
		r.facts(facts, pane.X, pane.Y+2, pane.W)
	})
}
