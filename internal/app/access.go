package app

import (
	"slices"

	"sstui/internal/settings"
	"sstui/render"
)

var needs = []struct {
	need         settings.Needs
	label, about string
}{
	{settings.Blind, "Without sight", "Reader mode for a screen reader or braille, and the sonar for play by ear."},
	{settings.LowVision, "Vision and colour", "High contrast, colour-blind themes, a closer view and a calm picture."},
	{settings.Hearing, "Hearing", "Captions, mono, the bell and a volume for each kind of sound."},
	{settings.Motor, "Hands", "One switch, one hand, any keys, and less need of quick moves."},
	{settings.Pace, "Pace and difficulty", "A slower game, step mode and less damage. A run with these still earns."},
}

func (a *App) accessPage() *page {
	p := a.optionsList("Accessibility", func() (entries []entry) {
		for _, n := range needs {
			options := a.optionsWhere(func(o *settings.Option) bool { return o.Needs&n.need != 0 })
			// Reader mode is what a blind player looks for first, though the file has it last.
			if first := slices.Index(options, readerOption); first >= 0 {
				options = slices.Concat(options[first:], options[:first])
			}
			entries = append(entries, entry{
				Item: render.Item{Label: n.label, Note: n.about, Facts: a.values(options)},
				act:  func() { a.push(a.needPage(n.need, n.label, options)) },
			})
		}
		return slices.Concat(entries, a.keepFlagsEntries(), []entry{a.backEntry()})
	})
	p.screen = Access
	return p
}

func (a *App) needPage(need settings.Needs, title string, options []*settings.Option) *page {
	p := a.optionsList(title, func() []entry {
		entries := a.optionEntries(options)
		if need == settings.Motor {
			entries = append(entries, a.sectionLink(settings.KeysSection))
		}
		return append(entries, a.backEntry())
	})
	if need == settings.LowVision {
		p.draw = a.renderer.Sampled
	}
	return p
}
