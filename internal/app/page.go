package app

import (
	"sstui/audio"
	"sstui/game/names"
	"sstui/internal/input"
	"sstui/render"
	"sstui/render/grid"
)

// Screen names a page that a host can open.
type Screen uint8

// The screens. Cards are part of Play.
const (
	Title Screen = iota
	Play
	Pause
	Help
	Codex
	Results
	Weapons // a page of the pause menu
	Sounds  // a section of Settings
	Settings
	Access
	History
	Hangar
	Ships // and the five after it are pages of the hangar
	Planets
	Artifacts
	Mods
	Challenges
	Bests
	// inner is any page that is reached only from another.
	inner
)

// Screens holds the screens' ids.
var Screens = names.Of[Screen]("screen", "title", "play", "pause", "help", "codex", "results", "weapons", "sound", "settings", "accessibility", "history",
	"hangar", "ships", "planets", "artifacts", "mods", "challenges", "bests")

// NeedsRun reports whether the screen shows a run, which must have been started.
func (s Screen) NeedsRun() bool {
	return s == Play || s == Pause || s == Results || s == Weapons
}

// page is what the player is looking at. Any of its functions may be nil.
//
// All that a page offers should be among its entries, which keys, the mouse, one switch and reader mode all work.
type page struct {
	screen Screen
	title  string
	caveat string // stands under the page for as long as it is open

	entries func() []entry
	// draw replaces the plain list of entries.
	draw func(g *grid.Grid, menu render.Menu) render.Drawn
	// words says what draw shows besides the entries, for a player who cannot see it.
	words func() []string

	// key has the first look at each press and repeat, and reports whether it took it.
	key func(e input.Event) bool
	// line is key for a player who types whole lines.
	line func(text string) bool

	// pace is how fast tick is to be called, where 1 is real time and 0 is not at all.
	pace func() float64
	tick func()
	// turnBack has the first look at going back, and reports whether the page had somewhere of its own to go.
	turnBack func() bool
	// leave is called once the page is gone.
	leave func()

	across bool // its entries lie in a row
	focus  int
	asking bool // the entry in focus waits for a second Enter
}

// list returns a page that is a plain list of entries.
func list(title string, entries func() []entry) *page {
	return &page{screen: inner, title: title, entries: entries}
}

// page returns the page on screen.
func (a *App) page() *page { return a.pages[len(a.pages)-1] }

func (a *App) on(screen Screen) bool { return a.page().screen == screen }

// inRun reports whether the page on screen is a run, or was opened from one.
func (a *App) inRun() bool { return a.pages[0].screen == Play }

// Open goes to a screen.
func (a *App) Open(screen Screen) {
	switch screen {
	case Title:
		a.Suspend()
		a.options.Career.Refresh()
		a.goTo(a.titlePage())
	case Play:
		a.goTo(a.playPage())
	case Results:
		a.goTo(a.resultsPage())
	case Pause:
		a.Open(Play)
		a.push(a.pausePage())
	case Help:
		a.push(a.helpPage())
	case History:
		a.push(a.historyPage())
	case Codex:
		a.push(a.codexPage())
	case Hangar, Ships, Planets, Artifacts, Mods, Challenges, Bests:
		a.push(a.hangarPage(screen))
	case Settings:
		a.push(a.settingsPage())
	case Access:
		a.push(a.accessPage())
	case Sounds:
		a.push(a.soundPage())
	case Weapons:
		if !a.on(Pause) {
			a.Open(Pause)
		}
		a.push(a.weaponsPage())
	}
}

// push opens a page over the present one, which Esc goes back to.
func (a *App) push(p *page) {
	a.pages = append(a.pages, p)
	a.arrive()
}

// goTo opens a page in place of all others.
func (a *App) goTo(p *page) {
	a.keepPages(0)
	a.push(p)
}

// pop goes back to the page that the present one was opened from, or else to the title.
func (a *App) pop() {
	if len(a.pages) == 1 {
		a.Open(Title)
		return
	}
	a.keepPages(len(a.pages) - 1)
	a.arrive()
}

func (a *App) keepPages(count int) {
	for len(a.pages) > count {
		gone := a.page()
		if a.pages = a.pages[:len(a.pages)-1]; gone.leave != nil {
			gone.leave()
		}
	}
}

func (a *App) arrive() {
	if a.on(Play) {
		a.pacer.easeIn(a.now)
	} else {
		a.options.Sound.Pause()
	}
	a.dropAnswer()
	a.pointer.forgetItems()
	a.touch()
}

// back is what Esc does.
func (a *App) back() {
	switch p := a.page(); {
	case p.asking:
		p.asking = false
	case p.turnBack != nil && p.turnBack():
		a.touch()
	case p.screen == Title:
		return
	default:
		a.pop()
	}
	a.cue(audio.MenuBack)
}
