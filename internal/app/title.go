package app

import (
	"fmt"
	"slices"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/tick"
	"sstui/internal/sim"
	"sstui/render"
	"sstui/render/grid"
)

func (a *App) titlePage() *page {
	var age tick.Count
	return &page{
		screen: Title, title: "Starship Survivors", entries: a.titleEntries,
		pace: func() float64 { return pick(a.animating, 1.0, 0) },
		tick: func() { age++ },
		draw: func(g *grid.Grid, menu render.Menu) render.Drawn { return a.renderer.Title(g, menu, age) },
	}
}

func (a *App) titleEntries() []entry {
	setup := &a.chosen
	ship, planet, starter := setup.Ship.Spec(), setup.Planet.Spec(), setup.Starter.Spec()
	book, daily := a.book(), a.options.Daily()
	return []entry{
		{
			Item: render.Item{Label: "Play", Note: "Enter plays. The arrows move and choose."},
			act:  func() { a.Start(a.launchChosen) },
		},
		{
			Item:   render.Item{Label: "Ship", Value: ship.Name, Note: about(book.Ships, ship.ID)},
			adjust: func(by int) { setup.Ship = cycle(setup.Ship, by, len(content.Ships.All())) },
		},
		{
			Item:   render.Item{Label: "Planet", Value: planet.Name, Note: about(book.Planets, planet.ID)},
			adjust: func(by int) { setup.Planet = cycle(setup.Planet, by, len(content.Planets.All())) },
		},
		{
			Item:   render.Item{Label: "Artifact", Value: starter.Name, Note: about(book.Artifacts, starter.ID)},
			adjust: func(by int) { setup.Starter = cycle(setup.Starter, by, len(content.Artifacts.All())) },
		},
		{
			Item: render.Item{
				Label: "Mode", Value: pick(setup.Challenge, "Challenge", "Normal"),
				Note: fmt.Sprintf("%d stages%s.", len(content.Stages(setup.Challenge)), pick(setup.Challenge, ", with tougher enemies", "")),
			},
			adjust: func(int) { setup.Challenge = !setup.Challenge },
		},
		{
			Item: render.Item{
				Label: "Daily run",
				Note:  fmt.Sprintf("The same for everyone today: %s on %s.", daily.Ship.Spec().Name, daily.Planet.Spec().Name),
			},
			act: func() { a.Start(fixed(daily)) },
		},
		a.controlsEntry(),
		a.link("Codex", Codex),
		a.link("Help", Help),
		a.quitEntry(),
	}
}

func (a *App) launchChosen() sim.Flight {
	setup := a.chosen
	setup.Seed = a.options.NewSeed()
	return sim.Launch(setup, nil)
}

func fixed(setup game.Setup) func() sim.Flight {
	return func() sim.Flight { return sim.Launch(setup, nil) }
}

// about returns what the codex says of a thing.
func about(pages []codex.Page, id string) string {
	return pages[slices.IndexFunc(pages, func(page codex.Page) bool { return page.ID == id })].Text
}
