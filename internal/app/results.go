package app

import (
	"sstui/game"
	"sstui/game/codex"
	"sstui/game/prose"
	"sstui/internal/career"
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
	var advice string
	if f.Run.Outcome == game.Lost {
		advice = codex.Advice(f.Run.Tally.LastHitBy)
	}
	p := &page{
		screen: Results, title: "Results", across: true,
		entries: func() []entry {
			entries := []entry{{Item: render.Item{Label: "Play again", Note: pick(f.practice, practiceNote, advice)}, act: f.again}}
			if f.kept != nil {
				if e := f.kept.Entry(); e.ReplayBytes > 0 {
					entries = append(entries, a.replayEntry(e))
				}
			}
			return append(entries, a.link("Title", Title), a.quitEntry())
		},
		draw: func(g *grid.Grid, menu render.Menu) render.Drawn {
			return a.renderer.Results(g, f.Run, menu, f.revives...)
		},
		words: func() (lines []string) {
			if shortfall := codex.Shortfall(f.Run); shortfall != "" {
				lines = append(lines, prose.Sentence(shortfall))
			}
			if advice != "" {
				lines = append(lines, advice)
			}
			return lines
		},
	}
	if payout := f.kept.Payout(); payout != nil {
		a.showPayout(p, *payout)
	}
	return p
}

// replayEntry shows a loser what killed them, and anyone else the whole run.
func (a *App) replayEntry(e career.Entry) entry {
	if a.flight.Run.Outcome == game.Lost {
		item := render.Item{Label: "Last 10 s", Note: "Replays how it ended. From there you can go back through the whole run."}
		return entry{Item: item, act: func() { a.watch(e, a.watchEnding) }}
	}
	return entry{Item: render.Item{Label: "Replay"}, act: func() { a.watch(e, a.Watch) }}
}
