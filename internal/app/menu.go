package app

import (
	"cmp"

	"sstui/audio"
	"sstui/game"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
)

// menus is where the player stands in each menu.
type menus struct {
	focus   [screenCount]int
	chapter int        // of the codex, whose focus is the page
	asking  bool       // the item in focus waits for a second Enter
	setup   game.Setup // as chosen on the title screen
}

// entry is a menu item and what it does: act on Enter, or adjust on left and
// right. One that loses the run asks first.
type entry struct {
	render.Item
	act      func()
	adjust   func(by int)
	losesRun bool
}

func (a *App) entries() []entry {
	switch a.screen {
	case Title:
		return a.titleEntries()
	case Pause:
		return []entry{
			a.link("Resume", Play),
			a.controlsEntry(),
			a.link("Weapons", Weapons),
			a.link("Sound", Sounds),
			a.link("Help", Help),
			a.link("Codex", Codex),
			{Item: render.Item{Label: "End run"}, act: func() { a.Open(Results) }, losesRun: true},
			a.quitEntry(),
		}
	case Weapons:
		return a.weaponEntries()
	case Sounds:
		return a.soundEntries()
	default:
		return []entry{
			{Item: render.Item{Label: "Play again"}, act: func() { a.Start(a.flight.again) }},
			a.link("Title", Title),
			a.quitEntry(),
		}
	}
}

func (a *App) link(label string, screen Screen) entry {
	return entry{Item: render.Item{Label: label}, act: func() { a.Open(screen) }}
}

// quitEntry is the last of its menu.
func (a *App) quitEntry() entry {
	return entry{Item: render.Item{Label: "Quit"}, act: func() { a.quit = true }, losesRun: a.screen == Pause}
}

func (a *App) menu() render.Menu {
	menu := render.Menu{Focus: a.menus.focus[a.screen], Notice: a.notice}
	for _, e := range a.entries() {
		menu.Items = append(menu.Items, e.Item)
	}
	if item := &menu.Items[menu.Focus]; a.menus.asking {
		item.Label += "?"
		item.Note = "This run will be lost. Choose it again to confirm; Esc keeps it."
	}
	return menu
}

func (a *App) menuKey(e input.Event) {
	action := controls.ActionOf(e.Key)
	switch {
	case a.screen == Results && !a.guard.Allows(e, a.now, a.keyboard.Releases()):
	case a.screen == Help || a.screen == Codex:
		a.pageKey(e, action)
	case e.Kind == input.Repeat && action != controls.None:
	case action == controls.Back:
		a.back()
	default:
		a.entryKey(e.Key, action)
	}
}

func (a *App) back() {
	switch {
	case a.menus.asking:
		a.menus.asking = false
	case a.screen == Title:
		return
	case a.screen == Pause:
		a.Open(Play)
	case a.screen.Paused():
		a.Open(Pause)
	case a.screen == Results:
		a.Open(Title)
	default:
		focus := a.menus.focus
		a.Open(a.behind)
		a.menus.focus = focus
	}
	a.cue(audio.MenuBack)
}

// focusOn moves the focus to a menu item, a card or a page of the codex.
func (a *App) focusOn(item int) {
	if focus := pick(a.screen == Play, &a.flight.card, &a.menus.focus[a.screen]); item != *focus {
		*focus, a.menus.asking = item, false
		a.cue(audio.MenuMove)
		a.touch()
	}
}

func (a *App) confirm(e entry) {
	switch {
	case e.adjust != nil:
		e.adjust(1)
	case e.losesRun && !a.menus.asking:
		a.menus.asking = true
	default:
		e.act()
	}
	a.cue(audio.MenuConfirm)
}

func (a *App) entryKey(key input.Key, action controls.Action) {
	entries, focus := a.entries(), a.menus.focus[a.screen]
	direction, _ := controls.DirectionOf(key)
	switch e, last := entries[focus], len(entries)-1; {
	case action == controls.Quit:
		a.focusOn(last)
		a.confirm(entries[last])
	case action == controls.Confirm:
		a.confirm(e)
	case a.screen == Results || direction.X == 0:
		a.menus.asking = false
		a.focusOn(cycle(focus, along(key), len(entries)))
	case e.adjust != nil && direction.Y == 0:
		e.adjust(direction.X)
		a.cue(audio.MenuMove)
	default:
		a.menus.asking = false
	}
}

// pageKey is for the screens that are only read.
func (a *App) pageKey(e input.Event, action controls.Action) {
	switch action {
	case controls.Back, controls.Confirm, controls.Help, controls.Quit:
		if e.Kind == input.Press {
			a.back()
		}
	default:
		if a.screen == Codex {
			a.turnPage(e.Key)
		}
	}
}

func (a *App) turnPage(key input.Key) {
	const pageLeap = 10
	chapters, page := a.book().Chapters(), a.menus.focus[Codex]
	pages := len(chapters[a.menus.chapter].Pages)
	switch direction, _ := controls.DirectionOf(key); {
	case key == input.Home:
		a.focusOn(0)
	case key == input.End:
		a.focusOn(pages - 1)
	case key == input.PageUp || key == input.PageDown:
		a.focusOn(min(max(page+pageLeap*direction.Y, 0), pages-1))
	case direction.X == 0:
		a.focusOn(cycle(page, direction.Y, pages))
	case direction.Y == 0:
		a.openChapter(cycle(a.menus.chapter, direction.X, len(chapters)))
	}
}

func (a *App) openChapter(chapter int) {
	a.menus.chapter, a.menus.focus[Codex] = chapter, 0
	a.pointer.forgetItems()
	a.cue(audio.MenuMove)
}

// along returns which way a key moves through a row or a column: -1, 0 or 1.
func along(key input.Key) int {
	if key == input.Tab {
		return 1
	}
	direction, _ := controls.DirectionOf(key)
	return cmp.Or(direction.X, direction.Y)
}

// cycle moves through count things, round from the last to the first.
func cycle[N ~int | ~uint8](at N, by, count int) N { return N((int(at) + by + count) % count) }
