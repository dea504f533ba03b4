package app

import (
	"fmt"
	"slices"

	"sstui/game"
	"sstui/game/progress"
	"sstui/game/tick"
	"sstui/render"
	"sstui/render/grid"
)

// accessHint follows the first entry's note, so that it is on the very first screen.
const accessHint = "For a screen reader start with --reader, or see Accessibility."

func (a *App) titlePage() *page {
	var age tick.Count
	return &page{
		screen: Title, title: "Starship Survivors", entries: a.titleEntries,
		pace: func() float64 { return pick(a.animating, 1.0, 0) },
		tick: func() { age++ },
		draw: func(g *grid.Grid, menu render.Menu) render.Drawn { return a.renderer.Title(g, menu, age) },
	}
}

// titleEntries may be ten at most, or they would not fit under the logo at 80x24.
func (a *App) titleEntries() []entry {
	h := a.hangar()
	choice, hangar := h.Choice(), a.link("Hangar", Hangar)
	play := entry{Item: render.Item{Label: "Play", Tag: choice.Ship.Spec().Name + ", " + choice.Planet.Spec().Name}, act: a.flyChosen}
	play.Note = pick(a.oneSwitch(), "Starts a run", "Enter plays") + pick(choice.Challenge, ", in Challenge mode.", ".")
	hangar.Tag, hangar.Note = purseOf(h), "Ships, planets, mods, challenges, bests and the codex."
	if aims := h.Aims(); len(aims) > 0 && aims[0].Share() == 1 {
		hangar.Note += " " + aims[0].What + ": you can now."
	}
	access := a.link("Accessibility", Access)
	access.Note = "Screen reader, captions, colours, one switch, speed and other assists."
	entries := slices.Concat(
		a.continueEntries(), []entry{play, a.dailyEntry(h), hangar, a.link("History", History)}, a.onlineEntries(),
		[]entry{a.link("Settings", Settings), access, a.link("Help", Help), a.quitEntry()},
	)
	entries[0].Note += " " + accessHint
	return entries
}

func (a *App) dailyEntry(h progress.Hangar) entry {
	daily := a.options.Daily()
	e := entry{Item: render.Item{Label: "Daily run"}, act: func() { a.Fly(a.options.Daily) }}
	e.Note = fmt.Sprintf("The same for everyone today, without mods: the %s on %s.", daily.Ship.Spec().Name, daily.Planet.Spec().Name)
	for _, assisted := range [...]bool{true, false} {
		if best, ok := h.DailyBest(progress.DayOf(daily), assisted); ok {
			e.Tag = best.String()
		}
	}
	return e
}

// flyChosen starts a run as the hangar stands, and so does playing it again.
func (a *App) flyChosen() {
	a.Fly(func() game.Setup {
		h := a.hangar()
		return h.Setup(h.Choice(), a.options.NewSeed())
	})
}
