package app

import (
	"fmt"

	"sstui/game/codex"
	"sstui/game/progress"
	"sstui/internal/career"
	"sstui/internal/lobby"
	"sstui/render"
)

// boardPreview is how many of a leaderboard's runs stand beside its name.
const boardPreview = 8

// boardsPage reads the leaderboards once, as it opens. Challenge has a board only where someone has played it.
func (a *App) boardsPage() *page {
	var entries []entry
	for _, board := range lobby.Boards() {
		scores, err := a.options.Visit.Lobby().Scores(board)
		if err != nil {
			a.refuseWith("The leaderboards cannot be read: " + career.Cause(err))
			break
		}
		if len(scores) == 0 && board.Mode == progress.Challenge {
			continue
		}
		e := entry{Item: render.Item{Label: board.Name, Faint: len(scores) == 0}}
		for i, score := range scores[:min(len(scores), boardPreview)] {
			e.Facts = append(e.Facts, codex.Fact{Label: fmt.Sprint(i+1, " ", score.Callsign), Value: score.Result()})
		}
		if e.Faint {
			e.Facts = []codex.Fact{{Label: "No runs yet.", Value: "Yours could be the first."}}
		} else {
			e.Note, e.act = "Enter shows it all, with replays.", func() { a.push(a.boardPage(board, scores)) }
		}
		entries = append(entries, e)
	}
	entries = append(entries, a.backEntry())
	return list("Leaderboards", func() []entry { return entries })
}

func (a *App) boardPage(board lobby.Board, scores []lobby.Score) *page {
	var entries []entry
	me := a.options.Visit.Player().Callsign
	for i, score := range scores {
		e := entry{Item: render.Item{
			Label: fmt.Sprintf("%2d %s%s", i+1, score.Callsign, pick(score.Callsign == me, " (you)", "")),
			Tag:   pick(score.Assisted, "assisted", ""), Facts: runFacts(&career.Entry{Run: score.Run}, anyone), Note: "Its replay is private, or was not kept.",
		}}
		if score.Watchable {
			e.Note, e.act = "Enter plays its replay.", func() {
				if recorded, err := a.options.Visit.Lobby().Replay(&score); err != nil {
					a.refuseWith("That run cannot be watched: " + career.Cause(err))
				} else if err := a.Watch(recorded); err != nil {
					a.refuseWith("That replay is " + err.Error())
				}
			}
		}
		entries = append(entries, e)
	}
	entries = append(entries, a.backEntry())
	return list(board.Name, func() []entry { return entries })
}
