package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sstui/game/prose"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/render"
)

func (a *App) layout() *controls.Layout { return &a.options.Settings.Controls.Layout }

func (a *App) keysPage() *page {
	preset := settings.Find(settings.ControlsSection, "preset")
	return a.optionsList("Keys", func() []entry {
		entries := []entry{a.optionEntry(preset)}
		entries[0].Facts = nil
		for c := range controls.ControlCount {
			entries = append(entries, entry{
				Item: render.Item{Label: c.Name(), Tag: cmp.Or(a.keyNames(c, "  "), "no key"), Note: c.About()},
				act:  func() { a.push(a.controlPage(c)) },
			})
		}
		return append(entries, a.resetEntry("Reset to the preset", a.optionsIn(settings.KeysSection)), a.backEntry())
	})
}

// controlPage changes one control's keys.
func (a *App) controlPage(c controls.Control) *page {
	return a.savingList("Keys: "+c.Name(), func() (entries []entry) {
		keys := a.layout().Keys(c)
		now := c.About() + " Its keys: " + cmp.Or(a.keyNames(c, " "), "none")
		add := func(label string, act func()) {
			entries = append(entries, entry{Item: render.Item{Label: label, Note: now}, act: act})
		}
		if len(keys) > 0 {
			add("Replace "+controls.KeyName(keys[0]), func() { a.push(a.capturePage(c, nil, keys[1:])) })
		}
		if len(keys) < controls.MaxKeys {
			add("Add a key", func() { a.push(a.capturePage(c, keys, nil)) })
		}
		for i, key := range keys {
			add("Remove "+controls.KeyName(key), func() { a.bind(c, slices.Concat([]input.Key{}, keys[:i], keys[i+1:])) })
		}
		if a.layout().Own[c] != nil {
			add("Use the preset's keys", func() { a.bind(c, nil) })
		}
		return append(entries, a.backEntry())
	})
}

func (a *App) bind(c controls.Control, keys []input.Key) {
	a.change(func(s *settings.Settings) { s.Controls.Layout.Bind(c, keys) })
}

// capturePage waits for a key, to stand between those before it and after it.
func (a *App) capturePage(c controls.Control, before, after []input.Key) *page {
	take := func(key input.Key) {
		if err := c.Accepts(key); err != nil {
			a.refuseWith(err.Error() + ".")
			return
		}
		key = controls.Latin(key)
		others := func(keys []input.Key) []input.Key {
			return slices.DeleteFunc(slices.Clone(keys), func(other input.Key) bool { return other == key })
		}
		bind := func() {
			a.pop()
			a.answer(fmt.Sprintf("%s is now a key of %s.", controls.KeyName(key), c.Name()))
			a.bind(c, slices.Concat(others(before), []input.Key{key}, others(after)))
		}
		if rivals := a.layout().Rivals(c, key); len(rivals) > 0 {
			a.replace(a.conflictPage(c, key, rivals, bind))
		} else {
			bind()
		}
	}
	p := list(pick(a.reader == nil, "Press the key for ", "The key for ")+c.Name(), func() []entry {
		if a.reader != nil {
			return nil // a number would be taken for a key
		}
		return []entry{{Item: render.Item{Label: "Cancel", Note: "Press the new key now. Enter or Esc cancels."}, act: a.pop}}
	})
	p.key = func(e input.Event) bool {
		cancels := e.Key == input.Enter || e.Key == input.Esc
		if !cancels && e.Kind == input.Press {
			take(e.Key)
		}
		return !cancels
	}
	p.words = func() []string {
		return []string{"Type the key, or its name, such as space, tab or f5. Type cancel to leave it as it is."}
	}
	p.line = func(text string) bool {
		switch key, err := input.ParseKey(strings.TrimSpace(text)); {
		case err == nil:
			take(key)
		case slices.Contains([]string{"", "cancel", "back"}, strings.ToLower(strings.TrimSpace(text))):
			a.pop()
		default:
			a.refuseWith(err.Error())
		}
		return true
	}
	return p
}

// conflictPage explains what giving a key to a control would cost its rivals.
func (a *App) conflictPage(c controls.Control, key input.Key, rivals []controls.Control, bind func()) *page {
	name := controls.KeyName(key)
	var losers, losses []string
	for _, rival := range rivals {
		var left []string
		for _, kept := range a.stick.Keys.Keys(rival) {
			if kept != key {
				left = append(left, controls.KeyName(kept))
			}
		}
		losers = append(losers, rival.Name())
		losses = append(losses, rival.Name()+" would be left with "+cmp.Or(strings.Join(left, " "), "no key")+".")
	}
	return list("The key "+name+" is taken by "+prose.List(losers), func() []entry {
		return []entry{
			{Item: render.Item{Label: "Give " + name + " to " + c.Name(), Note: strings.Join(losses, " ")}, act: bind},
			{Item: render.Item{Label: "Leave it as it is"}, act: a.pop},
		}
	})
}

// strandedNotice tells of a control that the player's own keys have left with none, if there is one.
func strandedNotice(layout *controls.Layout) string {
	stranded, taker, ok := layout.Stranded()
	if !ok {
		return ""
	}
	return fmt.Sprintf("%s has no key: %s took it. See Settings, Keys.", stranded.Name(), taker.Name())
}
