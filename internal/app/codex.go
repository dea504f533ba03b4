package app

import (
	"sstui/game/codex"
	"sstui/render"
	"sstui/render/grid"
)

// codexPage has an entry for each page of the open chapter. Left and right, or Enter, turn the chapter.
func (a *App) codexPage() *page {
	if a.reader != nil {
		return a.chaptersPage()
	}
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

// chaptersPage is the codex as lists, for a player who has no left and right.
func (a *App) chaptersPage() *page {
	p := list("Codex", func() (entries []entry) {
		for _, chapter := range a.book().Chapters() {
			entries = append(entries, entry{Item: render.Item{Label: chapter.Title}, act: func() { a.push(chapterPage(chapter)) }})
		}
		return append(entries, a.backEntry())
	})
	p.screen = Codex
	return p
}

func chapterPage(chapter codex.Chapter) *page {
	return list(chapter.Title, func() (entries []entry) {
		for _, leaf := range chapter.Pages {
			entries = append(entries, pageEntry(leaf))
		}
		return entries
	})
}

func pageEntry(leaf codex.Page) entry {
	return entry{Item: render.Item{Label: leaf.Name, Note: leaf.Kind + ". " + leaf.Text, Facts: leaf.Facts}}
}
