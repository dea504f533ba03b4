package app

import (
	"sstui/render"
	"sstui/render/grid"
)

func (a *App) resultsPage() *page {
	a.guard.Arm(a.now)
	return &page{
		screen: Results, title: "Results", across: true,
		entries: func() []entry {
			return []entry{
				{Item: render.Item{Label: "Play again"}, act: func() { a.Start(a.flight.again) }},
				a.link("Title", Title),
				a.quitEntry(),
			}
		},
		draw: func(g *grid.Grid, menu render.Menu) render.Drawn { return a.renderer.Results(g, a.flight.Run, menu) },
	}
}
