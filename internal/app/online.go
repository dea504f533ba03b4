package app

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"sstui/game/prose"
	"sstui/internal/career"
	"sstui/internal/input"
	"sstui/internal/lobby"
	"sstui/render"
)

// onlineEntries returns the way to what a server adds, if this is one.
func (a *App) onlineEntries() []entry {
	visit := a.options.Visit
	if visit == nil {
		return nil
	}
	item := render.Item{Label: "Online", Tag: visit.Player().Callsign, Note: "Leaderboards, live games, your callsign, and sound on your own machine."}
	if visit.Guest() {
		item.Tag = "guest: nothing is kept"
	}
	return []entry{{Item: item, act: func() { a.push(a.onlinePage()) }}}
}

func (a *App) onlinePage() *page {
	visit := a.options.Visit
	return list("Online", func() []entry {
		player := visit.Player()
		callsign := entry{Item: render.Item{Label: "Callsign", Tag: player.Callsign, Note: "It is all that others see of you."}}
		if callsign.Faint = visit.Guest(); callsign.Faint {
			callsign.Note = "Join with an SSH key to choose one, keep your progress and be ranked."
		} else {
			callsign.act = func() { a.push(a.callsignPage()) }
		}
		return []entry{
			{
				Item: render.Item{Label: "Leaderboards", Note: "For each planet and the daily run, with replays."},
				act:  func() { a.push(a.boardsPage()) },
			},
			{
				Item: render.Item{Label: "Watch a game", Tag: prose.Count(len(visit.Games()), "other player"), Note: "Live, at your own size."},
				act:  func() { a.push(a.gamesPage()) },
			},
			callsign,
			{
				Item: render.Item{Label: "Others may watch", Value: pick(player.Watchable, "yes", "no"), Note: "Your live games, and the replays of your ranked runs."},
				adjust: func(int) {
					if err := visit.SetWatchable(!player.Watchable); err != nil {
						a.refuseWith("That was not changed: " + career.Cause(err))
					}
				},
			},
			{Item: render.Item{
				Label: "Sound", Tag: visit.ListenCommand(),
				Note: pick(a.options.Sound.Audible(), "Your machine is playing this game's sound.",
					"To hear this game, run that in another terminal on your own machine, with this server for HOST. Until then the heat warning is a caption and the bell."),
			}},
			a.backEntry(),
		}
	})
}

func (a *App) callsignPage() *page {
	var typed []rune
	rules := fmt.Sprintf("Type %s, and press Enter.", lobby.CallsignRule)
	rename := func(callsign string) {
		if strings.TrimSpace(callsign) == "" {
			a.pop()
		} else if err := a.options.Visit.Rename(callsign); err != nil {
			a.refuseWith(career.Cause(err))
		} else {
			a.pop()
			a.answer("You are now " + a.options.Visit.Player().Callsign + ".")
		}
	}
	p := list("Callsign", func() []entry {
		return []entry{{Item: render.Item{Label: "New callsign: " + string(typed) + "_", Note: rules}, act: func() { rename(string(typed)) }}}
	})
	p.words = func() []string { return []string{rules + " An empty line keeps the one that you have."} }
	p.line = func(text string) bool {
		if slices.Contains([]string{"back", "cancel", "help", "quit"}, strings.ToLower(strings.TrimSpace(text))) {
			return false
		}
		rename(text)
		return true
	}
	p.key = func(e input.Event) bool {
		switch glyph := rune(e.Key); {
		case e.Key == input.Backspace:
			typed = typed[:max(len(typed)-1, 0)]
		case glyph > unicode.MaxRune || !unicode.IsPrint(glyph):
			return false
		case glyph <= unicode.MaxASCII && len(typed) < lobby.LongestCallsign:
			typed = append(typed, glyph)
		}
		return true
	}
	return p
}

// showRun tells the lobby how the player's run stands, for those who watch.
func (a *App) showRun() {
	var showing lobby.Showing
	if f := &a.flight; f.kept != nil && (a.inRun() || a.pages[0].screen == Results) {
		showing = lobby.Showing{
			Feed: f.kept, Ship: f.Run.Ship.ID, Planet: f.Run.Setup.Planet, Stage: f.Run.Stage.Number, Level: f.Run.Pilot.Level,
			Paused: !a.on(Play),
		}
	}
	if a.options.Visit != nil && showing != a.showing {
		a.showing = showing
		a.options.Visit.Show(showing)
	}
}
