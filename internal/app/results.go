package app

import (
	"sstui/render"
	"sstui/render/grid"
)

const practiceNote = "Practice: this run uses something that is locked, so it earns nothing."

func (a *App) resultsPage() *page {
	f := &a.flight
	a.guard.Arm(a.now)
	if f.practice {
		a.notice = "" // the note says the same
	}
	p := &page{
		screen: Results, title: "Results", across: true,
		entries: func() []entry {
			entries := []entry{{Item: render.Item{Label: "Play again", Note: pick(f.practice, practiceNote, "")}, act: f.again}}
			if f.kept != nil {
				if e := f.kept.Entry(); e.ReplayBytes > 0 {
					entries = append(entries, entry{Item: render.Item{Label: "Replay"}, act: func() { a.watch(e) }})
				}
			}
			return append(entries, a.link("Title", Title), a.quitEntry())
		},
		draw: func(g *grid.Grid, menu render.Menu) render.Drawn { return a.renderer.Results(g, f.Run, menu) },
	}
	if payout := f.kept.Payout(); payout != nil {
		a.showPayout(p, *payout)
	}
	return p
}
