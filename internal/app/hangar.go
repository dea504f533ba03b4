package app

import (
	"fmt"
	"slices"

	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/render"
)

// hangarPage returns the hangar, or one of its pages.
func (a *App) hangarPage(screen Screen) *page {
	return map[Screen]func() *page{
		Hangar: a.hallPage, Ships: a.shipsPage, Planets: a.planetsPage, Artifacts: a.artifactsPage,
		Mods: a.modsPage, Challenges: a.challengesPage, Bests: a.bestsPage,
	}[screen]()
}

func (a *App) hallPage() *page {
	const listWidth = 32
	return a.showroom(Hangar, "Hangar", listWidth, a.hallStalls, nextRun)
}

func (a *App) hallStalls(h progress.Hangar) []stall {
	c := h.Choice()
	door := func(label string, screen Screen, tag, note string) entry {
		e := a.link(label, screen)
		e.Tag, e.Note = tag, note
		return e
	}
	chooser := func(label string, screen Screen, value string, step func(c *progress.Choice, by int)) entry {
		e := door(label, screen, "", "Left and right go through those that you have. Enter shows them all.")
		e.Value, e.adjust = value, func(by int) { a.chooseRun(func(c *progress.Choice) { step(c, by) }) }
		return e
	}
	owned := func(id content.ShipID) bool { return h.Stars(id) > 0 }
	ships, planets, starters := those(shipsOnSale(), owned), those(content.Planets.All(), h.HasPlanet), those(content.Artifacts.All(), h.HasStarter)
	return []stall{
		{entry: entry{Item: render.Item{Label: "Launch", Note: "Start a run."}, act: a.flyChosen}},
		{
			chooser("Ship", Ships, c.Ship.Spec().Name, func(c *progress.Choice, by int) { c.Ship = neighbour(ships, c.Ship, by) }),
			a.shipExhibit(h, c.Ship, 0),
		},
		{
			chooser("Planet", Planets, c.Planet.Spec().Name, func(c *progress.Choice, by int) { c.Planet = neighbour(planets, c.Planet, by) }),
			a.planetExhibit(h, c.Planet),
		},
		{
			chooser("Artifact", Artifacts, c.Starter.Spec().Name, func(c *progress.Choice, by int) { c.Starter = neighbour(starters, c.Starter, by) }),
			a.artifactExhibit(h, c.Starter),
		},
		{entry: a.modeEntry(h)},
		{door("Mods", Mods, fmt.Sprint(len(h.Fitted()), " fitted"), "Mods on the grid strengthen every ship."), gridExhibit(h)},
		{
			door("Challenges", Challenges, fmt.Sprint(len(h.Challenges), " of ", len(progress.Challenges.All())), "Each pays credits, once."),
			challengesExhibit(h),
		},
		{door("Bests", Bests, "", "Your best run on each planet, and each day's."), lifetimeExhibit(h)},
		{entry: door("Codex", Codex, "", "Every weapon, artifact and enemy.")},
	}
}

func (a *App) modeEntry(h progress.Hangar) entry {
	c := h.Choice()
	e := entry{Item: render.Item{
		Label: "Mode", Value: modeOf(c).Name(),
		Note: fmt.Sprintf("Challenge has %d stages, tougher enemies and double pay.", len(content.Stages(true))),
	}}
	if !h.HasChallengeMode(c.Planet) {
		e.Tag, e.Value, e.Faint = e.Value, "", true
		e.Note += " Win on " + c.Planet.Spec().Name + " to open it there."
		return e
	}
	e.adjust = func(int) { a.chooseRun(func(next *progress.Choice) { next.Challenge = !c.Challenge }) }
	return e
}

func modeOf(c progress.Choice) progress.Mode {
	return pick(c.Challenge, progress.Challenge, progress.Normal)
}

func (a *App) chooseRun(change func(*progress.Choice)) bool {
	return a.deal(func(h progress.Hangar) error { return h.Choose(change) })
}

// chooseAndReturn returns what Enter does on one of the things that a run can be flown with.
func (a *App) chooseAndReturn(change func(*progress.Choice)) func() {
	return func() {
		if a.chooseRun(change) {
			a.pop()
		}
	}
}

func nextRun(h progress.Hangar) render.Exhibit {
	c := h.Choice()
	e := render.Exhibit{
		Title: c.Ship.Spec().Name, Stars: h.Stars(c.Ship), Kind: "to " + c.Planet.Spec().Name,
		Picture: render.Vista{Planet: c.Planet, Ship: &c.Ship}, Facts: bestFacts(h, c.Planet, modeOf(c)),
	}
	for _, aim := range h.Aims() {
		e.Gauges = append(e.Gauges, render.AimGauge(aim))
	}
	return e
}

func (a *App) planetsPage() *page {
	const listWidth = 30
	p := a.showroom(Planets, "Planets", listWidth, func(h progress.Hangar) (stalls []stall) {
		for _, id := range content.Planets.All() {
			e := entry{Item: render.Item{Label: id.Spec().Name, Faint: !h.HasPlanet(id)}}
			switch {
			case e.Faint:
				e.Tag, e.Note = "locked", h.Toward(id).String()+" to open it."
			case id == h.Choice().Planet:
				e.Tag = "chosen"
			case h.On(id).Total.Wins > 0:
				e.Tag = "won"
			}
			if !e.Faint {
				e.act = a.chooseAndReturn(func(c *progress.Choice) { c.Planet = id })
			}
			stalls = append(stalls, stall{e, a.planetExhibit(h, id)})
		}
		return stalls
	}, nextRun)
	p.focus = int(a.hangar().Choice().Planet)
	return p
}

func (a *App) planetExhibit(h progress.Hangar, id content.PlanetID) render.Exhibit {
	e := render.Exhibit{
		Title: id.Spec().Name, Text: leaf(a.book().Planets, id.String()).Text, Picture: render.Vista{Planet: id, Locked: !h.HasPlanet(id)},
	}
	if way := h.Toward(id); !h.HasPlanet(id) {
		e.Kind, e.Gauges = "locked", []render.Gauge{{Label: way.String(), Value: way.Tally(), Share: way.Share()}}
		return e
	}
	e.Kind, e.Facts = prose.Count(h.On(id).Runs, "run"), bestFacts(h, id, progress.Normal, progress.Challenge)
	if !h.HasChallengeMode(id) {
		e.Facts = append(e.Facts, codex.Fact{Label: progress.Challenge.Name(), Value: "win here to open it"})
	}
	return e
}

func (a *App) artifactsPage() *page {
	const listWidth = len(" > Sympathetic Resonance  locked ")
	order := func(h progress.Hangar) []content.ArtifactID {
		all := content.Artifacts.All()
		return append(those(all, h.HasStarter), slices.DeleteFunc(all, h.HasStarter)...)
	}
	p := a.showroom(Artifacts, "Starting artifact", listWidth, func(h progress.Hangar) (stalls []stall) {
		chosen := h.Choice().Starter
		for _, id := range order(h) {
			e := entry{Item: render.Item{Label: id.Spec().Name, Tag: "locked", Faint: true, Note: "Find it between the stages of a run to open it."}}
			if h.HasStarter(id) {
				e.Item = render.Item{Label: e.Label, Tag: pick(id == chosen, "chosen", "")}
				e.act = a.chooseAndReturn(func(c *progress.Choice) { c.Starter = id })
			}
			stalls = append(stalls, stall{e, a.artifactExhibit(h, id)})
		}
		return stalls
	}, nextRun)
	p.focus = slices.Index(order(a.hangar()), a.hangar().Choice().Starter)
	return p
}

func (a *App) artifactExhibit(h progress.Hangar, id content.ArtifactID) render.Exhibit {
	page, locked := leaf(a.book().Artifacts, id.String()), !h.HasStarter(id)
	return render.Exhibit{
		Title: page.Name, Kind: pick(locked, "locked", ""), Picture: render.Relic{Artifact: id, Locked: locked}, Text: page.Text, Facts: page.Facts[:1],
	}
}

// those returns the items that pass a test.
func those[T any](items []T, passes func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !passes(item) })
}

// neighbour returns the item before or after one, going round.
func neighbour[T comparable](items []T, at T, by int) T {
	return items[cycle(max(slices.Index(items, at), 0), by, len(items))]
}
