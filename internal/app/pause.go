package app

import (
	"fmt"
	"slices"

	"sstui/game"
	"sstui/internal/career"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
	"sstui/render/grid"
)

func (a *App) pause() {
	if a.on(Play) && a.flight.Run.Outcome == game.Playing {
		a.push(a.pausePage())
	}
}

func (a *App) pausePage() *page {
	p := a.besideBuild(Pause, "Paused", func() []entry {
		online := a.onlineEntries()
		for i := range online {
			online[i].Tag = "" // this menu is narrow
		}
		return slices.Concat([]entry{
			{Item: render.Item{Label: "Resume", Note: pick(a.flight.practice, practiceNote, "")}, act: a.pop},
			a.controlsEntry(),
			a.link("Weapons", Weapons),
			a.link("Settings", Settings),
			a.link("Accessibility", Access),
			a.link("Help", Help),
			a.link("Codex", Codex),
		}, online, a.leavingEntries())
	})
	p.line = a.setByName
	// The quit key also steers, and a pause may come unasked. So where no warning stands in its way, it only goes to
	// its entry.
	p.key = func(e input.Event) bool {
		entries := a.entries()
		last := len(entries) - 1
		quits := a.action(e.Key) == controls.Quit && entries[last].warning == ""
		if quits {
			a.focusOn(last)
		}
		return quits
	}
	return p
}

// leavingEntries says truly what becomes of the run, and warns of a way out that loses it.
func (a *App) leavingEntries() []entry {
	const lost = "This run will be lost."
	c, f := a.options.Career, &a.flight
	end := entry{Item: render.Item{Label: "End run"}, act: a.abandon, warning: "It cannot be continued after this."}
	title, quit := a.link("Title", Title), a.quitEntry()
	if f.kept != nil && !f.practice {
		end.Note = "Gives the run up, and pays for what it has reached."
	}
	switch trouble := c.Trouble(); {
	case f.kept == nil:
		title.warning, quit.warning = lost, lost
	case !c.Lasts():
		title.Note, quit.warning = "The run waits there until you quit.", lost
	case trouble != nil:
		title.Note = "The run waits there, and is saved when it can be."
		quit.Note = fmt.Sprintf("Not saving: %s.", career.Cause(trouble))
		quit.warning = "What is not saved yet will be lost."
	default:
		title.Note = "The run is saved, and waits there."
		quit.Label, quit.Note = "Save and quit", "Next time, Enter on the title continues it."
	}
	return []entry{title, end, quit}
}

func (a *App) abandon() {
	a.choose(game.Abandon, 0)
	a.Open(Results)
}

// besideBuild returns a menu that is shown beside the run's build and stats.
func (a *App) besideBuild(screen Screen, title string, entries func() []entry) *page {
	return &page{
		screen: screen, title: title, entries: entries,
		draw: func(g *grid.Grid, menu render.Menu) render.Drawn { return a.renderer.Pause(g, a.flight.Run, menu) },
	}
}
