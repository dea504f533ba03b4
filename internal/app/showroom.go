package app

import (
	"slices"
	"strings"

	"sstui/game/codex"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/render"
	"sstui/render/grid"
)

// stall is an entry of the hangar, with what is shown beside it.
type stall struct {
	entry
	exhibit render.Exhibit
}

// hangar returns the player's hangar, to be read. Changes go through deal.
func (a *App) hangar() progress.Hangar {
	return a.options.Career.Profile().Hangar(a.options.Settings.Progress.OpenAll)
}

// deal makes a change in the hangar, or says why it cannot. The change is run twice, so it must touch nothing else.
func (a *App) deal(change func(progress.Hangar) error) (done bool) {
	openAll := a.options.Settings.Progress.OpenAll
	err := a.options.Career.Change(func(p *progress.Profile) error { return change(p.Hangar(openAll)) })
	if err != nil {
		a.refuseWith(prose.Sentence(err.Error()))
	}
	return err == nil
}

// sell makes an entry buy something, after a second Enter if it has a price, and then say done.
func (a *App) sell(e *entry, what string, price int, buy func(progress.Hangar) error, done func() string) {
	credits := a.hangar().Credits
	if price > credits {
		e.Faint, e.Note = true, prose.Sentence(what+" costs "+priceOf(price)+". You need "+prose.Number(price-credits)+" more")
		e.act = nil
		return
	}
	if price > 0 {
		e.warning = prose.Sentence(what + " costs " + priceOf(price))
	}
	e.act = func() {
		if a.deal(buy) {
			a.giveReceipt(done())
		}
	}
}

func priceOf(credits int) string {
	if credits == 0 {
		return "free"
	}
	return prose.Count(credits, "credit")
}

func purseOf(h progress.Hangar) string {
	return pick(h.OpenAll, "all open", prose.Count(h.Credits, "credit"))
}

// showroom returns a page of the hangar, with Back after its stalls. Back shows the exhibit that overview gives.
func (a *App) showroom(
	screen Screen, title string, listWidth int, stalls func(progress.Hangar) []stall, overview func(progress.Hangar) render.Exhibit,
) *page {
	return &page{
		screen: screen, title: title,
		entries: func() (entries []entry) {
			for _, s := range stalls(a.hangar()) {
				s.Facts = s.exhibit.Said()
				entries = append(entries, s.entry)
			}
			return append(entries, a.backEntry())
		},
		draw: func(g *grid.Grid, menu render.Menu) render.Drawn {
			h := a.hangar()
			room := render.Showroom{Purse: purseOf(h), ListWidth: listWidth, Exhibit: overview(h)}
			if all := stalls(h); menu.Focus < len(all) && !all[menu.Focus].bare() {
				room.Exhibit = all[menu.Focus].exhibit
			}
			return a.renderer.Hangar(g, menu, room)
		},
		words: func() []string {
			h := a.hangar()
			lines := []string{pick(h.OpenAll, "Everything is open and free.", "You have "+purseOf(h)+".")}
			if exhibit := overview(h); slices.ContainsFunc(stalls(h), stall.bare) {
				lines = append(lines, said(exhibit.Said())...)
			}
			return lines
		},
	}
}

// bare reports whether a stall has no exhibit of its own, and so shows its page's.
func (s stall) bare() bool { return s.exhibit.Title == "" }

func said(facts []codex.Fact) (lines []string) {
	for _, fact := range facts {
		lines = append(lines, pick(fact.Label == "", "", fact.Label+": ")+strings.TrimSuffix(fact.Value, ".")+".")
	}
	return lines
}

// leaf returns what the codex says of a thing.
func leaf(pages []codex.Page, id string) codex.Page {
	return pages[slices.IndexFunc(pages, func(page codex.Page) bool { return page.ID == id })]
}
