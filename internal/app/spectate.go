package app

import (
	"fmt"

	"sstui/game"
	"sstui/game/tick"
	"sstui/internal/lobby"
	"sstui/internal/replay"
	"sstui/internal/sim"
	"sstui/render"
	"sstui/render/grid"
)

const (
	// A watcher keeps about this far behind, so that the picture is even though the player's ticks come in bunches.
	watchLag = 4
	// lookingPace is for a page that only looks for a change, twice a second.
	lookingPace = 2.0 / tick.Rate
)

// OnlyWatch makes this a session that watches one live game or, if that is nil, chooses among them. It ends there.
func (a *App) OnlyWatch(watched *lobby.Game) {
	p := a.gamesPage()
	if watched != nil {
		p = a.spectatorPage(*watched)
	}
	p.leave = func() { a.quit = true }
	a.push(p)
}

func (a *App) gamesPage() *page {
	// The order stays as it was found, or another game would slide under the focus.
	var listed []lobby.Game
	look := func() { listed = lobby.Relist(listed, a.options.Visit.Games()) }
	look()
	p := list("Live games", func() (entries []entry) {
		for _, watched := range listed {
			entries = append(entries, entry{
				Item: render.Item{Label: watched.Callsign, Tag: standing(watched), Faint: watched.Feed == nil, Note: "Enter watches."},
				act:  func() { a.push(a.spectatorPage(watched)) },
			})
		}
		if len(entries) == 0 {
			entries = append(entries, entry{Item: render.Item{Label: "Nobody else is playing", Faint: true, Note: "Games appear here as they begin."}})
		}
		return append(entries, a.backEntry())
	})
	p.pace, p.tick = func() float64 { return lookingPace }, look
	return p
}

func standing(g lobby.Game) string {
	if g.Feed == nil {
		return "between runs"
	}
	return fmt.Sprintf("%s on %s, stage %d, level %d", g.Ship.Spec().Name, g.Planet.Spec().Name, g.Stage, g.Level)
}

// spectator follows one player from run to run.
type spectator struct {
	lobby.Game
	gone    bool
	feed    lobby.Feed
	watcher *replay.Watcher // nil between runs
	still   tick.Count      // ticks since the run last moved
}

func (a *App) spectatorPage(watched lobby.Game) *page {
	s := &spectator{Game: watched}
	p := list("", func() []entry {
		return []entry{{Item: render.Item{Label: "Stop watching", Note: s.news()}, act: a.pop}}
	})
	p.tick = func() {
		s.follow(func(run *game.Run) {
			a.renderer.Observe(run)
			a.caption(run, 1)
		})
		p.title = "Watching " + s.Callsign
	}
	p.pace = func() float64 { return pick(s.still > tick.Rate, 5*lookingPace, 1) }
	p.words = func() []string { return []string{s.Callsign + ": " + standing(s.Game) + "."} }
	p.draw = func(g *grid.Grid, menu render.Menu) render.Drawn {
		if s.watcher == nil {
			return a.renderer.List(g, menu)
		}
		status := render.Status{Scheme: "watching " + s.Callsign, Notice: s.news(), Transport: new(render.Transport)}
		return a.renderer.Play(g, s.watcher.Run, a.withCaptions(status, s.watcher.Run))
	}
	p.tick()
	return p
}

func (s *spectator) follow(observe func(*game.Run)) {
	if now, there := s.Now(); there {
		s.Game, s.gone = now, false
	} else {
		s.gone, s.Showing = true, lobby.Showing{}
	}
	if s.Feed != s.feed {
		if s.feed, s.watcher, s.still = s.Feed, nil, 0; s.feed != nil {
			s.watcher, _ = s.feed.Watch() // without one, this run is sat out
		}
	}
	if s.still++; s.watcher == nil {
		return
	}
	for more := true; more; more = s.watcher.Behind() > watchLag {
		moved, err := s.watcher.Step()
		if run := s.watcher.Run; err != nil {
			s.watcher = nil
			return
		} else if moved {
			s.still = 0
			observe(run)
		} else if run.Outcome != game.Playing && s.still < sim.Ending {
			run.Step(game.Command{}) // clears the last events, and lets the wreck burn out
			observe(run)
		}
	}
}

func (s *spectator) news() string {
	switch {
	case s.gone:
		return s.Callsign + " has left, or has turned watching off. If they come back, it will show here."
	case s.watcher == nil:
		return s.Callsign + " is between runs. The next will show here."
	case s.watcher.Run.Outcome != game.Playing:
		return fmt.Sprintf("%s's run is over: %s.", s.Callsign, s.watcher.Run.Outcome)
	case s.Paused:
		return s.Callsign + " has paused."
	}
	return ""
}
