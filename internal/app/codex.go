package app

import (
	"sstui/render"
	"sstui/render/grid"
)

// codexPage has an entry for each page of the open chapter. Left and right, or Enter, turn the chapter.
func (a *App) codexPage() *page {
	chapters, open := a.book().Chapters(), 0
	p := &page{screen: Codex, title: "Codex"}
	turn := func(by int) {
		open, p.focus = cycle(open, by, len(chapters)), 0
		a.pointer.forgetItems()
	}
	p.entries = func() (entries []entry) {
		for _, leaf := range chapters[open].Pages {
			entries = append(entries, entry{Item: render.Item{Label: leaf.Name}, adjust: turn})
		}
		return entries
	}
	p.draw = func(g *grid.Grid, menu render.Menu) render.Drawn { return a.renderer.Codex(g, open, menu.Focus) }
	return p
}
