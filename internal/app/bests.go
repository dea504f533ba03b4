package app

import (
	"fmt"

	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/render"
)

func (a *App) bestsPage() *page {
	const listWidth = 29
	return a.showroom(Bests, "Bests", listWidth, func(h progress.Hangar) []stall {
		stalls := []stall{
			{entry{Item: render.Item{Label: "All runs"}}, lifetimeExhibit(h)},
			{entry{Item: render.Item{Label: "Daily runs", Note: "The best of each day."}}, dailiesExhibit(h)},
		}
		for _, id := range content.Planets.All() {
			record, name := h.On(id), id.Spec().Name
			item := render.Item{Label: name, Faint: record.Runs == 0, Note: "Further is better. Wins go by time, and other runs by kills."}
			exhibit := render.Exhibit{Title: name, Kind: "not flown yet", Picture: render.Vista{Planet: id, Locked: item.Faint}}
			if record.Runs > 0 {
				item.Tag = pick(record.Total.Wins > 0, "won", fmt.Sprint("stage ", record.Most.Stage))
				exhibit.Kind = prose.Count(record.Runs, "run") + ", " + prose.Count(record.Total.Wins, "win")
				exhibit.Facts = append(bestFacts(h, id, progress.Modes.All()...), mostFact(record))
			}
			stalls = append(stalls, stall{entry{Item: item}, exhibit})
		}
		return stalls
	}, lifetimeExhibit)
}

// bestFacts gives the best run on a planet in each of some modes, with assisted runs apart.
func bestFacts(h progress.Hangar, planet content.PlanetID, modes ...progress.Mode) (facts []codex.Fact) {
	for _, mode := range modes {
		for _, assisted := range [...]bool{false, true} {
			if record := h.Record(progress.Board{Planet: planet, Mode: mode, Assisted: assisted}); record.Runs > 0 {
				facts = append(facts, codex.Fact{Label: pick(len(modes) > 1, mode.Name(), "Best"), Value: resultText(record.Best)})
			}
		}
	}
	return facts
}

func resultText(r progress.Result) string { return r.String() + pick(r.Assisted, ", assisted", "") }

func mostFact(r progress.Record) codex.Fact {
	return codex.Fact{Label: "Most", Value: fmt.Sprintf("%s, %s, level %d",
		prose.Count(r.Most.Kills, "kill"), prose.Count(r.Most.Events, "event"), r.Most.Level)}
}

func lifetimeExhibit(h progress.Hangar) render.Exhibit {
	all := h.Lifetime()
	e := render.Exhibit{Title: "All runs", Facts: []codex.Fact{{Label: "Runs", Value: prose.Number(all.Runs)}}}
	for _, measure := range [...]progress.Measure{progress.Wins, progress.Cleared, progress.Bosses, progress.Kills, progress.Events} {
		e.Facts = append(e.Facts, codex.Fact{Label: measure.Name(), Value: prose.Number(measure.Of(all.Total))})
	}
	earned := h.Hangar(false)
	ships, planets, artifacts := content.Ships.All(), content.Planets.All(), content.Artifacts.All()
	stars := 0
	for _, id := range ships {
		stars += earned.Stars(id)
	}
	e.Gauges = []render.Gauge{
		tallyGauge("Ships", len(those(ships, func(id content.ShipID) bool { return earned.Stars(id) > 0 })), len(ships)),
		tallyGauge("Stars", stars, len(ships)*content.MaxStars),
		tallyGauge("Planets", len(those(planets, earned.HasPlanet)), len(planets)),
		tallyGauge("Artifacts", len(those(artifacts, earned.HasStarter)), len(artifacts)),
		tallyGauge("Grid cells", earned.Grid().Count(), progress.GridSize*progress.GridSize),
		tallyGauge("Challenges", len(h.Challenges), len(progress.Challenges.All())),
	}
	return e
}

func tallyGauge(label string, have, of int) render.Gauge {
	return render.Gauge{Label: label, Value: fmt.Sprint(have, " of ", of), Share: float64(have) / float64(of)}
}

func dailiesExhibit(h progress.Hangar) render.Exhibit {
	const shown = 8 // each may take two rows
	e := render.Exhibit{Title: "Daily runs"}
	if len(h.Dailies) == 0 {
		e.Text = "None flown yet. The title screen has today's."
	}
	for _, r := range h.Dailies[:min(len(h.Dailies), shown)] {
		e.Facts = append(e.Facts, codex.Fact{Label: string(r.Day), Value: resultText(r)})
	}
	return e
}
