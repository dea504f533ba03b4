package app

import (
	"cmp"

	"sstui/audio"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
)

// pageLeap is how many entries Page Up and Page Down move by.
const pageLeap = 10

// entry is a menu item and what it does: act on Enter, or adjust on left and right. One with no act adjusts on Enter
// too, and one with neither is only read.
type entry struct {
	render.Item
	act    func()
	adjust func(by int)
	// warning, if there is one, is shown on the first Enter, and a second one acts.
	warning string
	quits   bool // the quit key chooses it
	quiet   bool // it makes a sound of its own, which the menu's would cover
}

// entries returns the menu on screen, and keeps the focus within it.
func (a *App) entries() []entry {
	p := a.page()
	if p.entries == nil {
		return nil
	}
	entries := p.entries()
	p.focus = max(min(p.focus, len(entries)-1), 0)
	return entries
}

func (a *App) link(label string, screen Screen) entry {
	return entry{Item: render.Item{Label: label}, act: func() { a.Open(screen) }}
}

func (a *App) backEntry() entry { return entry{Item: render.Item{Label: "Back"}, act: a.pop} }

func (a *App) quitEntry() entry {
	return entry{Item: render.Item{Label: "Quit"}, act: func() { a.quit = true }, quits: true}
}

func (a *App) menu() render.Menu {
	entries, p := a.entries(), a.page()
	menu := render.Menu{Title: p.title, Focus: p.focus, Notice: a.menuNotice(), Items: make([]render.Item, len(entries))}
	for i, e := range entries {
		if menu.Items[i] = e.Item; p.asking && i == p.focus {
			menu.Items[i].Label += "?"
			menu.Items[i].Note = e.warning + " Choose it again to confirm; Esc to cancel."
		} else if a.showsReceipt(i) {
			menu.Items[i].Note = ""
		}
	}
	return menu
}

func (a *App) menuKey(e input.Event) {
	switch action := a.action(e.Key); {
	case a.on(Results) && !a.guard.Allows(e, a.now, a.keyboard.Releases()):
	case e.Kind == input.Repeat && action != controls.None:
	case action == controls.Back:
		a.back()
	case a.page().entries != nil:
		a.entryKey(e.Key, action)
	case action == controls.Confirm || action == controls.Help || action == controls.Quit:
		a.back() // from a page that is only read
	}
}

// focusOn moves the focus to a menu item, a card or a page of the codex.
func (a *App) focusOn(item int) {
	if p := a.page(); item != p.focus {
		p.focus, p.asking = item, false
		a.cue(audio.MenuMove)
		a.touch()
	}
}

func (a *App) confirm(e entry) {
	p := a.page()
	a.dropAnswer()
	switch p.asking = e.warning != "" && !p.asking; {
	case p.asking:
	case e.act != nil:
		e.act()
	case e.adjust != nil:
		e.adjust(1)
	default:
		a.cue(audio.MenuRefuse)
		return
	}
	if !e.quiet {
		a.cue(audio.MenuConfirm)
	}
}

func (a *App) entryKey(key input.Key, action controls.Action) {
	entries, p := a.entries(), a.page()
	if len(entries) == 0 {
		return
	}
	e, last := entries[p.focus], len(entries)-1
	switch {
	case action == controls.Quit && entries[last].quits:
		a.focusOn(last)
		a.confirm(entries[last])
		return
	case action == controls.Quit:
		a.back()
		return
	case action == controls.Confirm:
		a.confirm(e)
		return
	}
	p.asking = false
	switch direction := a.direction(key); {
	case p.across:
		a.focusOn(cycle(p.focus, a.along(key), len(entries)))
	case e.adjust != nil && direction.X != 0 && direction.Y == 0:
		e.adjust(direction.X)
		a.cue(audio.MenuMove)
	default:
		a.moveDown(key, len(entries))
	}
}

// moveDown moves the focus through a column of count things.
func (a *App) moveDown(key input.Key, count int) {
	switch focus, direction := a.page().focus, a.direction(key); {
	case key == input.Home:
		a.focusOn(0)
	case key == input.End:
		a.focusOn(count - 1)
	case key == input.PageUp || key == input.PageDown:
		a.focusOn(min(max(focus+pick(key == input.PageUp, -pageLeap, pageLeap), 0), count-1))
	case direction.X == 0:
		a.focusOn(cycle(focus, a.along(key), count))
	}
}

// along returns which way a key moves through a row or a column: -1, 0 or 1.
func (a *App) along(key input.Key) int {
	if key == input.Tab {
		return 1
	}
	direction := a.direction(key)
	return cmp.Or(direction.X, direction.Y)
}

// cycle moves through count things, round from the last to the first.
func cycle[N ~int | ~uint8](at N, by, count int) N { return N((int(at) + by + count) % count) }
