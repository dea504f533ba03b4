package app

import (
	"fmt"
	"math"
	"slices"

	"sstui/audio"
	"sstui/internal/controls"
	"sstui/render"
)

const (
	// longestRun is the most entries that are scanned one by one. More are scanned in groups, at most mostGroups of them.
	longestRun, mostGroups = 12, 8
	listEnd                = math.MaxInt
)

// scanTo starts on an offer at the stop that holds an entry.
func (a *App) scanTo(entry int, o offer) {
	stops := o()
	at := slices.IndexFunc(stops, func(s stop) bool { return entry < s.end })
	if at < 0 {
		at = max(len(stops)-1, 0)
	}
	a.scan(o, at)
}

// entryStops offers the page's entries from first up to end, and then a way out.
func (a *App) entryStops(first, end int) offer {
	var self offer
	self = func() (stops []stop) {
		entries := a.entries()
		last := min(end, len(entries))
		size := 1
		if count := last - first; count > longestRun {
			size = max(int(math.Ceil(math.Sqrt(float64(count)))), (count+mostGroups-1)/mostGroups)
		}
		for from := first; from < last; from += size {
			to := min(from+size, last)
			next := stop{first: from, end: to, choose: func() { a.workEntry(self) }}
			if to-from > 1 {
				next.label = opening(entries[from].Label) + " ... " + opening(entries[to-1].Label)
				next.choose = func() { a.scan(a.entryStops(from, to), 0); a.cue(audio.MenuConfirm) }
			}
			stops = append(stops, next)
		}
		if end != listEnd {
			stops = append(stops, stop{label: "Whole list", choose: func() { a.scanTo(last, a.entryStops(0, listEnd)) }})
		}
		hasBack := last == len(entries) && size == 1 && last > 0 && entries[last-1].Label == a.backEntry().Label
		if len(entries) > 0 && !hasBack && !a.on(Title) {
			stops = append(stops, stop{label: "Back", choose: a.back})
		}
		return stops
	}
	return self
}

// opening returns as much of a label as a group's name has room for.
func opening(label string) string { return fmt.Sprintf("%.24s", label) }

// orderStops has no groups: they would cost a press for every order.
func (a *App) orderStops() (stops []stop) {
	for i, e := range a.entries() {
		stops = append(stops, stop{first: i, end: i + 1, choose: func() { a.confirm(e) }})
	}
	return stops
}

// workEntry does what the switch does to the entry in focus, and then goes on with the list that it is in.
func (a *App) workEntry(list offer) {
	entries, p := a.entries(), a.page()
	if len(entries) == 0 {
		return
	}
	e, at := entries[p.focus], p.focus
	on := func(label string, choose func()) stop { return stop{label, at, at + 1, choose} }
	// An entry is looked up again when it is chosen, for what it does can follow from its value.
	current := func() entry {
		if entries := a.entries(); len(entries) > 0 && p.focus == at {
			return entries[at]
		}
		return entry{}
	}
	act := func() {
		if a.confirm(current()); p.asking {
			a.scan(func() []stop {
				return []stop{
					on("No", func() { a.back(); a.scanTo(at, list) }),
					on("Yes", func() { a.confirm(current()); a.rescan(p, list) }),
				}
			}, 0)
		} else {
			a.rescan(p, list)
		}
	}
	switch {
	case e.adjust == nil && e.act == nil:
		a.scanner.Rest() // it is there to be read
	case e.adjust == nil, e.act == nil && (e.Value == "on" || e.Value == "off"):
		act()
	default:
		var adjusting offer
		adjust := func(by int) func() {
			return func() {
				if e := current(); e.adjust != nil {
					e.adjust(by)
				}
				if a.cue(audio.MenuMove); a.page() == p {
					at = p.focus
					a.scan(adjusting, a.scanner.At())
				}
			}
		}
		adjusting = func() (stops []stop) {
			if e.act != nil {
				stops = append(stops, on("Choose", act))
			}
			return append(stops, on("Next", adjust(1)), on("Previous", adjust(-1)), on("Done", func() { a.rescanFrom(at+1, list) }))
		}
		a.scan(adjusting, 0)
	}
}

// rescan goes on from the focus, unless the page has been left.
func (a *App) rescan(p *page, list offer) {
	if a.page() == p {
		a.rescanFrom(p.focus, list)
	}
}

// rescanFrom goes on with a list, or with the whole of the page if the entry is not in it or next to it.
func (a *App) rescanFrom(entry int, list offer) {
	if !slices.ContainsFunc(list(), func(s stop) bool { return s.end > 0 && entry >= s.first && entry <= s.end }) {
		list = a.entryStops(0, listEnd)
	}
	a.scanTo(entry, list)
}

func (a *App) cardStops() (stops []stop) {
	f := &a.flight
	for card := range a.hand().Cards {
		stops = append(stops, stop{first: card, end: card + 1, choose: func() { a.takeCard(card) }})
	}
	if f.banishing {
		return append(stops, stop{label: "Banish nothing", choose: a.toggleBanishing})
	}
	if f.Run.CanReroll() {
		stops = append(stops, stop{label: "Reroll", choose: a.reroll})
	}
	if f.Run.CanBanish() {
		stops = append(stops, stop{label: "Banish", choose: a.toggleBanishing})
	}
	return append(stops, stop{label: "Pause", choose: a.pause})
}

// leaveSwitchPage asks before a change after which the switch would no longer work the menus.
func (a *App) leaveSwitchPage() *page {
	return list("Give up one switch?", func() []entry {
		entries := []entry{{Item: render.Item{Label: "Keep one switch"}, act: a.pop}}
		for _, scheme := range []controls.Scheme{controls.Auto, controls.Mouse} {
			entries = append(entries, entry{
				Item:    render.Item{Label: "Use the " + pick(scheme == controls.Mouse, "mouse", "keyboard")},
				warning: "The switch alone could not bring it back.",
				act: func() {
					a.pop()
					a.useScheme(scheme)
				},
			})
		}
		return entries
	})
}
