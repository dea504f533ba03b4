package app

import (
	"sstui/game"
	"sstui/render"
	"sstui/render/grid"
)

func (a *App) pause() {
	if a.on(Play) && a.flight.Run.Outcome == game.Playing {
		a.push(a.pausePage())
	}
}

func (a *App) pausePage() *page {
	const warning = "This run will be lost."
	return a.besideBuild(Pause, "Paused", func() []entry {
		quit := a.quitEntry()
		quit.warning = warning
		return []entry{
			{Item: render.Item{Label: "Resume"}, act: a.pop},
			a.controlsEntry(),
			a.link("Weapons", Weapons),
			a.link("Sound", Sounds),
			a.link("Help", Help),
			a.link("Codex", Codex),
			{Item: render.Item{Label: "End run"}, act: func() { a.Open(Results) }, warning: warning},
			quit,
		}
	})
}

// besideBuild returns a menu that is shown beside the run's build and stats.
func (a *App) besideBuild(screen Screen, title string, entries func() []entry) *page {
	return &page{
		screen: screen, title: title, entries: entries,
		draw: func(g *grid.Grid, menu render.Menu) render.Drawn { return a.renderer.Pause(g, a.flight.Run, menu) },
	}
}
