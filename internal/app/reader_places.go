package app

import (
	"slices"

	"sstui/internal/typed"
)

// choosingVerbs may stand before an entry's name.
var choosingVerbs = []string{"buy", "fit", "use", "choose", "select", "take", "pick", "open"}

// goElsewhere takes the name of a place that the page does not list: in a run an entry of the pause menu, and
// otherwise a main screen, or a hull to buy.
func (r *reader) goElsewhere(words []string) bool {
	if r.inRun() {
		i := typed.Match(words, labelsOf(r.pausePage().entries()), false)
		if i < 0 {
			return false
		}
		r.keepPages(1)
		r.pause()
		r.toldPage = r.page()
		r.chooseEntry(i)
		return true
	}
	if len(words) > 1 && words[0] == "buy" {
		var hulls []string
		for _, hull := range r.book().Ships {
			hulls = append(hulls, hull.Name)
		}
		if typed.Match(words[1:], hulls, false) < 0 {
			return false
		}
		r.Open(Ships)
		r.toldPage = r.page()
		r.chooseEntry(r.entryNamed(words[1:], false))
		return true
	}
	i := typed.Match(words, Screens.IDs(), false)
	if i < 0 || Screen(i).NeedsRun() {
		return false
	}
	r.Open(Screen(i))
	return true
}

// withoutVerb returns the name in "buy the digbot".
func withoutVerb(words []string) []string {
	if len(words) > 1 && slices.Contains(choosingVerbs, words[0]) {
		return words[1:]
	}
	return words
}
