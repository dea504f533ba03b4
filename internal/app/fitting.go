package app

import (
	"slices"

	"sstui/audio"
	"sstui/game/codex"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
)

// fitter is a mod on its way to a place on the grid.
type fitter struct {
	*App
	mod    progress.Mod
	from   *progress.Fitting // nil for a spare
	turned bool
}

// fittingPage has an entry for each place where a mod can lie, and then what else can be done with it. The arrows go
// from place to place as they lie on the grid.
func (a *App) fittingPage(mod progress.Mod, from *progress.Fitting) *page {
	f, h := &fitter{App: a, mod: mod, from: from}, a.hangar()
	var start progress.Fitting
	if places := append(h.Room().Places(mod), h.Grid().Places(mod)...); from != nil {
		start = *from
	} else if len(places) > 0 {
		start = places[0]
	}
	f.turned = start.Turned
	p := a.showroom(inner, mod.Name(), modsListWidth, f.stalls, func(h progress.Hangar) render.Exhibit { return modExhibit(mod, rackOf(h, from)) })
	p.key, p.focus = f.key, max(slices.Index(f.places(f.turned), start), 0)
	return p
}

func (f *fitter) places(turned bool) []progress.Fitting {
	return those(f.hangar().Grid().Places(f.mod), func(place progress.Fitting) bool { return place.Turned == turned })
}

func (f *fitter) stalls(h progress.Hangar) (stalls []stall) {
	mod, from, canTurn := f.mod, f.from, len(f.places(!f.turned)) > 0
	finish := func(change func(progress.Hangar) error, news string) func() {
		return func() {
			if f.deal(change) {
				f.pop()
				f.answer(news)
			}
		}
	}
	how := "The arrows move it, and Enter fits it."
	if key := f.keyName(controls.RerollKey); canTurn && key != "" {
		how = "The arrows move it, " + key + " turns it, and Enter fits it."
	}
	stays := func(other progress.Fitting) bool { return from == nil || other != *from }
	for _, place := range f.places(f.turned) {
		var displaced []string
		for _, other := range those(h.Under(place), stays) {
			displaced = append(displaced, other.Template.Spec().Name)
		}
		rack := rackOf(h, &place)
		rack.Fitted = those(rack.Fitted, stays)
		e, exhibit := entry{Item: render.Item{Label: place.Place(), Tag: "free", Note: how}}, modExhibit(mod, rack)
		if !stays(place) {
			e.Tag = "here now"
		}
		if len(displaced) > 0 {
			e.Tag = "takes off " + prose.Count(len(displaced), "mod")
			exhibit.Facts = []codex.Fact{{Label: "Takes off", Value: prose.List(slices.Compact(slices.Sorted(slices.Values(displaced))))}}
		}
		e.act = finish(func(h progress.Hangar) error {
			if from != nil {
				return h.Move(*from, place)
			}
			return h.Fit(place)
		}, "Fitted on "+place.Place()+".")
		stalls = append(stalls, stall{e, exhibit})
	}

	offer := func(label, note string, act func()) {
		stalls = append(stalls, stall{entry: entry{Item: render.Item{Label: label, Note: note}, act: act}})
	}
	if canTurn {
		offer("Turn it", "A quarter turn.", f.turn)
	}
	if from != nil {
		offer("Take it off", "It becomes spare.", finish(func(h progress.Hangar) error { h.Remove(from.Cells()); return nil }, "Taken off."))
	}
	if merged := (progress.Mod{Template: mod.Template, Rarity: mod.Rarity + 1}); h.CanMerge(mod) {
		offer("Merge three", "They make one "+merged.Name()+": "+bonusesText(merged.Bonuses())+".",
			finish(func(h progress.Hangar) error { return h.Merge(mod) }, "Merged into one "+merged.Name()+"."))
	}
	return stalls
}

// turn turns the mod, and keeps it as near as it can to where it was.
func (f *fitter) turn() {
	before, after := f.places(f.turned), f.places(!f.turned)
	if len(after) == 0 {
		f.cue(audio.MenuRefuse)
		return
	}
	var at progress.Cell
	if focus := f.page().focus; focus < len(before) {
		at = before[focus].Cell
	}
	away := func(p progress.Fitting) int { return (p.X-at.X)*(p.X-at.X) + (p.Y-at.Y)*(p.Y-at.Y) }
	f.turned = !f.turned
	f.focusOn(slices.Index(after, slices.MinFunc(after, func(a, b progress.Fitting) int { return away(a) - away(b) })))
}

// key moves and turns the mod. Up and down leave the grid, for the entries after the places, at its edges.
func (f *fitter) key(e input.Event) bool {
	places, focus, way := f.places(f.turned), f.page().focus, f.direction(e.Key)
	switch {
	case f.action(e.Key) == controls.Reroll:
		if e.Kind == input.Press {
			f.turn()
		}
		return true
	case focus >= len(places) || way == controls.Direction{} || f.action(e.Key) == controls.Quit:
		return false
	}
	next := places[focus]
	next.X, next.Y = next.X+way.X, next.Y+way.Y
	switch i := slices.Index(places, next); {
	case i >= 0:
		f.focusOn(i)
	case way.Y > 0:
		f.focusOn(len(places))
	case way.Y < 0:
		f.focusOn(len(f.entries()) - 1)
	}
	return true
}
