package app

import (
	"fmt"
	"strconv"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/prose"
	"sstui/internal/career"
	"sstui/internal/replay"
	"sstui/render"
	"sstui/render/grid"
)

// runsAPage keeps the history as quick with ten thousand runs as with few.
const runsAPage = 100

// cached returns entries that are made again only when the career has news, as making them reads the store.
func (a *App) cached(fresh func() []entry) func() []entry {
	var entries []entry
	news := -1
	return func() []entry {
		if news != a.careerNews {
			news, entries = a.careerNews, fresh()
		}
		return entries
	}
}

func (a *App) historyPage() *page {
	p, skip := &page{screen: History, title: "History", focus: 1}, 0
	turn := func(label string, by int) entry {
		return entry{Item: render.Item{Label: label}, act: func() {
			skip, p.focus = skip+by, 1
			a.careerNews++
		}}
	}
	p.entries = a.cached(func() []entry {
		history, err := a.options.Career.History(skip, runsAPage)
		if err != nil {
			a.Notify(fmt.Sprintf("The history cannot be read: %s.", career.Cause(err)), a.now)
		}
		if history.Count == 0 {
			return []entry{{Item: render.Item{Label: "No runs yet", Faint: true, Note: "Each run that you fly is listed here, with its replay."}}, a.backEntry()}
		}
		entries := []entry{a.spaceEntry(&history)}
		if skip > 0 {
			entries = append(entries, turn("Newer runs", -runsAPage))
			p.focus = max(p.focus, len(entries))
		}
		for _, e := range history.Entries {
			entries = append(entries, entry{Item: runItem(&e), act: func() { a.push(a.runPage(e)) }})
		}
		if history.More {
			entries = append(entries, turn("Older runs", runsAPage))
		}
		return append(entries, a.backEntry())
	})
	return p
}

func (a *App) spaceEntry(history *career.History) entry {
	return entry{
		Item: render.Item{
			Label: "Replay space", Tag: career.Space(history.ReplayBytes), Note: "Remove many replays at once.",
			Facts: []codex.Fact{{Label: "Runs", Value: prose.Number(history.Count)}, {Label: "Replays take", Value: career.Space(history.ReplayBytes)}},
		},
		act: func() { a.push(a.spacePage()) },
	}
}

func (a *App) spacePage() *page {
	return list("Remove replays", a.cached(func() (entries []entry) {
		for _, keep := range []int{100, 10, 1, 0} {
			old, err := a.options.Career.OldReplays(keep)
			if err != nil || old.Count == 0 && keep > 0 {
				continue
			}
			count := prose.Count(old.Count, "replay")
			e := entry{Item: render.Item{
				Label: pick(keep == 0, "All", pick(keep == 1, "All but the last", fmt.Sprint("All but the last ", keep))),
				Tag:   count + ", " + career.Space(old.Bytes), Faint: old.Count == 0,
				Note: "The runs stay in the history. Suspended runs keep their replays.",
			}}
			if old.Count > 0 {
				e.warning, e.act = fmt.Sprintf("This removes %s for good.", count), func() {
					a.options.Career.RemoveReplays(old)
					a.pop()
				}
			}
			entries = append(entries, e)
		}
		return append(entries, a.backEntry())
	}))
}

// runPage offers what can be done with one run.
func (a *App) runPage(e career.Entry) *page {
	c, facts := a.options.Career, runFacts(&e, itsPlayer)
	var entries []entry
	offer := func(label, note, warning string, act func()) {
		entries = append(entries, entry{Item: render.Item{Label: label, Note: note}, warning: warning, act: act})
	}
	if e.Suspended() && !e.InPlay {
		offer("Continue", "It begins paused.", "", func() { a.resume(e) })
	}
	if e.InPlay {
		offer("Take over", "Continues it here, from its last save.", "The other game will lose this run.", func() { a.resume(e) })
	}
	if e.ReplayBytes > 0 {
		offer("Watch replay", "", "", func() { a.watch(e, a.Watch) })
		warning := pick(e.Suspended(), "The rest of this run will have no replay either.", "The replay will be gone for good.")
		offer("Remove replay", fmt.Sprintf("Frees %s. The run stays in the history.", career.Space(e.ReplayBytes)), warning, func() {
			c.RemoveReplays(career.ReplayOf(e))
			a.pop()
		})
	}
	if !e.InPlay {
		warning := pick(e.Suspended(), "It will be gone for good, and is not paid.", "It will be gone for good. What it earned stays.")
		offer("Remove run", "Takes it out of the history, with its replay.", warning, func() {
			c.RemoveRun(e)
			a.pop()
		})
	}
	offer("Back", "", "", a.pop)
	p := list(e.Name(), func() []entry { return entries })
	p.words = func() []string { return said(facts) }
	p.draw = func(g *grid.Grid, menu render.Menu) render.Drawn {
		return a.renderer.Record(g, runItem(&e).Label, facts, menu)
	}
	if entries[0].warning != "" {
		p.focus = len(entries) - 1 // so that Enter, pressed on and on, removes nothing
	}
	return p
}

func (a *App) watch(e career.Entry, play func(*replay.Replay) error) {
	recorded, err := a.options.Career.Replay(e)
	if err == nil {
		err = play(recorded)
	}
	if err != nil {
		a.answer(fmt.Sprintf("The replay of %s cannot be watched: %s.", e.Name(), career.Cause(err)))
	}
}

func runItem(e *career.Entry) render.Item {
	item := render.Item{Label: e.Summary.Ship.ID.Spec().Name, Tag: e.State(), Facts: runFacts(e, itsPlayer)}
	switch {
	case e.Damage != nil:
		item.Label, item.Faint = prose.Capital(e.Name()), true
	case e.InPlay:
		item.Note = "Another game is playing this run."
	case e.Summary.Outcome == game.Lost:
		item.Tag = fmt.Sprint("lost, stage ", e.Summary.Stage)
	}
	if !e.Saved.IsZero() {
		item.Label = e.Saved.Format("Jan _2 15:04  ") + item.Label
	}
	return item
}

// audience is who a run's facts are for.
type audience uint8

const (
	anyone audience = iota // on a leaderboard
	itsPlayer
)

func runFacts(e *career.Entry, shownTo audience) (facts []codex.Fact) {
	add := func(label, value string) { facts = append(facts, codex.Fact{Label: label, Value: value}) }
	own := shownTo == itsPlayer
	if own && e.ID != 0 {
		add("Run", fmt.Sprint(e.ID))
	}
	if !e.Saved.IsZero() {
		add("Played", e.Saved.Format("2 Jan 2006 15:04 MST"))
	}
	if e.Damage != nil {
		add("Fault", prose.Sentence(e.Damage.Error()))
		return facts
	}
	s := &e.Summary
	add("Outcome", prose.Capital(e.State()))
	add("Planet", e.Planet.Spec().Name)
	add("Mode", e.Kind())
	add("Stage", strconv.Itoa(s.Stage))
	add("Time", e.Clock())
	add("Level", strconv.Itoa(s.Level))
	add("Kills", prose.Number(s.Kills))
	if own && !e.Suspended() {
		add("Credits", prose.Number(e.Credits))
	}
	add("Seed", fmt.Sprint(s.Seed))
	if own {
		add("Replay", e.ReplayWords())
	}
	var weapons []string
	for _, weapon := range s.Weapons {
		weapons = append(weapons, fmt.Sprint(weapon.ID.Spec().Name, " ", weapon.Level))
	}
	add("Weapons", prose.List(weapons))
	return facts
}
