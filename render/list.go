package render

import (
	"slices"
	"strings"

	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// List draws a menu of any length under its title. If any item has Facts, those of the focused one stand beside it.
func (r *Renderer) List(g *grid.Grid, menu Menu) Drawn {
	if !slices.ContainsFunc(menu.Items, func(item Item) bool { return len(item.Facts) > 0 }) {
		return r.listBeside(g, menu, nil)
	}
	return r.listBeside(g, menu, func(pane grid.Rect) {
		item := &menu.Items[menu.Focus]
		r.c.Write(art.Bright.Bold()).Text(item.Label).At(pane.X, pane.Y)
		r.facts(item.Facts, pane.X, pane.Y+2, pane.W)
	})
}

// listBeside draws a list and, unless paint is nil, a panel beside it whose inside paint fills.
func (r *Renderer) listBeside(g *grid.Grid, menu Menu, paint func(pane grid.Rect)) Drawn {
	return r.frame(g, func() {
		const leastWidth, leastRows = 28, 12
		widest, tallest := menu.width(MinWidth-2), max(len(menu.Items), leastRows)+listHeadRows+listFootRows
		if paint != nil {
			widest, tallest = 104, max(tallest, 26)
		}
		r.listOn(g, menu, r.sheet(widest, min(tallest, 32)), leastWidth, paint)
	})
}

const listHeadRows, listFootRows = 2, 3

// listOn paints a list on a sheet. Beside a panel it is at least leastWidth wide.
func (r *Renderer) listOn(g *grid.Grid, menu Menu, sheet grid.Rect, leastWidth int, paint func(pane grid.Rect)) {
	const leastPaneWidth = 34
	r.heading(strings.ToUpper(menu.Title), sheet.X, sheet.Y, sheet.W)
	keyHint(r.c.Write(art.Text.Plain()).Glyph(' '), "Esc", "back").Before(sheet.X+sheet.W, sheet.Y)
	body := grid.Rect{X: sheet.X, Y: sheet.Y + listHeadRows, W: sheet.W, H: sheet.H - listHeadRows - listFootRows - r.footOverflow(menu)}
	if paint != nil {
		body.W = min(menu.width(leastWidth), sheet.W-leastPaneWidth)
	}
	r.scrolled(g, menu, body)
	if paint != nil {
		panel := grid.Rect{X: body.X + body.W + 1, Y: body.Y - 1, W: sheet.W - body.W - 1, H: body.H + 2}
		r.c.Panel(panel, canvas.Rounded, canvas.Track.Plain(), art.Slate)
		pane := grid.Rect{X: panel.X + cardMargin, Y: body.Y, W: panel.W - 2*cardMargin, H: body.H}
		r.c.Clip(pane)
		paint(pane)
		r.c.Clip(r.c.Bounds())
	}
	r.footnotes(menu, sheet.Y+sheet.H-2)
}
