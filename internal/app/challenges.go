package app

import (
	"slices"

	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/render"
)

// challengePlanets returns the planets that have challenges.
func challengePlanets() (planets []content.PlanetID) {
	for _, id := range progress.Challenges.All() {
		planets = append(planets, id.Spec().Planet)
	}
	return slices.Compact(planets)
}

func challengesOn(planet content.PlanetID) []progress.ChallengeID {
	return those(progress.Challenges.All(), func(id progress.ChallengeID) bool { return id.Spec().Planet == planet })
}

func challengesGauge(h progress.Hangar, planet content.PlanetID) render.Gauge {
	all := challengesOn(planet)
	return tallyGauge(planet.Spec().Name, len(those(all, func(id progress.ChallengeID) bool { return h.Challenge(id).Met() })), len(all))
}

func challengesExhibit(h progress.Hangar) render.Exhibit {
	e := render.Exhibit{Title: "Challenges", Text: "Stages, kills and events on the first three planets."}
	for _, planet := range challengePlanets() {
		e.Gauges = append(e.Gauges, challengesGauge(h, planet))
	}
	return e
}

// challengesPage has one planet's challenges at a time.
func (a *App) challengesPage() *page {
	const listWidth = 41
	planets := challengePlanets()
	planet := neighbour(planets, a.hangar().Choice().Planet, 0)
	p := a.showroom(Challenges, "Challenges", listWidth, func(h progress.Hangar) []stall {
		stalls := []stall{{entry: entry{
			Item:   render.Item{Label: "Planet", Value: planet.Spec().Name, Note: "Only runs on this planet count, in any mode."},
			adjust: func(by int) { planet = neighbour(planets, planet, by) },
		}}}
		for _, id := range challengesOn(planet) {
			way, pay := h.Challenge(id), id.Spec().Credits
			item := render.Item{Label: way.String(), Tag: "+" + prose.Number(pay), Note: way.Tally() + ". It pays " + priceOf(pay) + "."}
			if way.Met() {
				item.Tag, item.Faint, item.Note = "done", true, "It paid "+priceOf(pay)+"."
			} else if way.Measure == progress.Cleared && way.Target > len(content.Stages(false)) {
				item.Note += " It takes Challenge mode."
			}
			stalls = append(stalls, stall{entry: entry{Item: item}})
		}
		return stalls
	}, func(h progress.Hangar) render.Exhibit {
		ladder := render.Ladder{challengesGauge(h, planet)}
		for _, id := range challengesOn(planet) {
			way := h.Challenge(id)
			ladder = append(ladder, render.Gauge{Value: way.Tally(), Share: way.Share()})
		}
		return render.Exhibit{Picture: ladder}
	})
	purse := p.words
	p.words = func() []string { return append(purse(), challengesWords(a.hangar(), planet)...) }
	return p
}

// challengesWords says how many of a planet's challenges are met, and how near the next of each kind is.
func challengesWords(h progress.Hangar, planet content.PlanetID) []string {
	facts := []codex.Fact{challengesGauge(h, planet).Fact()}
	left := those(challengesOn(planet), func(id progress.ChallengeID) bool { return !h.Challenge(id).Met() })
	for _, id := range slices.CompactFunc(left, func(a, b progress.ChallengeID) bool { return a.Spec().Measure == b.Spec().Measure }) {
		facts = append(facts, codex.Fact{Label: id.Spec().String(), Value: h.Challenge(id).Tally()})
	}
	return said(facts)
}
