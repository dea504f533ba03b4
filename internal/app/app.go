// Package app is the flow from screen to screen, and the loop that runs it on a
// terminal. An App reads no clock and does no I/O, so that a snapshot and live
// play go through the same code.
package app

import (
	"sync"
	"time"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/names"
	"sstui/game/tick"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
	"sstui/render/grid"
)

// noticeTime is how long a notice stays up.
const noticeTime = 8 * time.Second

// Screen is what the player is looking at.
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
	Sounds  // another
	screenCount
)

// Screens holds the screens' ids.
var Screens = names.Of[Screen]("screen", "title", "play", "pause", "help", "codex", "results", "weapons", "sound")

// Paused reports whether the screen is the pause menu or one of its pages.
func (s Screen) Paused() bool { return s == Pause || s == Weapons || s == Sounds }

// Options is all that an App takes from its host.
type Options struct {
	Display  render.Options
	Scheme   controls.Scheme
	Governor bool
	Speed    float64 // of play, where 1 is real time
	Muted    bool
	NoMusic  bool
	Sound    Sound
	NewSeed  func() uint64
	Daily    func() game.Setup
}

// App is one player's session. The times given to its methods count from any
// fixed moment, and never go back.
type App struct {
	options  Options
	renderer *render.Renderer
	book     func() codex.Book
	keyboard controls.Keyboard
	stick    *controls.Stick
	guard    controls.Guard
	pointer  pointer

	screen   Screen
	behind   Screen // what Help and Codex go back to
	menus    menus
	flight   flight
	titleAge tick.Count

	now       time.Duration
	pacer     pacer
	resting   bool // ticks had stopped when Advance last looked
	animating bool // further ticks may change the picture
	changed   bool // since the last Draw
	tooSmall  bool
	quit      bool

	notice    string
	noticeEnd time.Duration
}

// New returns an App at its title screen.
func New(options Options) *App {
	a := &App{
		options:  options,
		renderer: render.New(options.Display),
		book:     sync.OnceValue(codex.Open),
		stick:    controls.NewStick(options.Scheme, options.Governor),
	}
	options.Sound.SetMusic(!options.NoMusic)
	a.Open(Title)
	return a
}

// Open goes to a screen. All but Title, Help and Codex need a run to have been
// started.
func (a *App) Open(screen Screen) {
	switch screen {
	case Play:
		a.pacer.easeIn(a.now)
	case Help, Codex:
		if a.screen != Help && a.screen != Codex {
			a.behind = a.screen
		}
	case Results:
		a.guard.Arm(a.now)
	}
	if screen != Play {
		a.options.Sound.Pause()
	}
	if screen == Results || screen.Paused() && (screen != Pause || a.screen == Play) {
		a.menus.focus[screen] = 0
	}
	a.screen, a.menus.asking = screen, false
	a.pointer.forgetItems()
	a.touch()
}

// touch notes that the picture may have changed, and may go on changing.
func (a *App) touch() { a.changed, a.animating = true, true }

// Handle takes an event from the terminal.
func (a *App) Handle(e input.Event, now time.Duration) {
	if a.now = now; e.FromMouse() {
		a.mouse(e)
		return
	}
	a.keyboard.Sort(e, now, a.stick.RepeatHarms(e.Key), a.act)
}

func (a *App) act(e input.Event) {
	action := controls.ActionOf(e.Key)
	// The digit that takes a card is not also a held direction.
	if e.Kind == input.Release || action != controls.Card || a.hand() == nil {
		a.stick.Watch(e)
	}
	pressed := e.Kind == input.Press
	switch {
	case e.Kind == input.FocusLost && a.flight.Pilot == nil && a.hand() == nil:
		a.pause()
	case !pressed && e.Kind != input.Repeat, a.tooSmall:
	case pressed && action == controls.Mute:
		a.toggleMute()
	case pressed && action == controls.SkipTrack && (a.screen == Play || a.screen.Paused()):
		a.skipTrack()
	case pressed && action == controls.Help && a.screen != Help:
		a.Open(Help)
	case a.screen == Play:
		a.playKey(e)
	default:
		a.menuKey(e)
	}
	a.touch()
}

// Resize takes the size of the screen. One too small to play on pauses the run.
func (a *App) Resize(w, h int) {
	if a.tooSmall = w < render.MinWidth || h < render.MinHeight; a.tooSmall {
		a.pause()
	}
	a.touch()
}

// Interrupt pauses the run and lets go of every key, for a host that is about
// to stop listening.
func (a *App) Interrupt() {
	a.stick.Watch(input.Event{Kind: input.FocusLost})
	a.pause()
}

func (a *App) pause() {
	if a.screen == Play && a.flight.Run.Outcome == game.Playing {
		a.Open(Pause)
	}
}

// Notify shows a line for a while.
func (a *App) Notify(notice string, now time.Duration) {
	a.notice, a.noticeEnd, a.changed = notice, now+noticeTime, true
}

// Advance does all that has fallen due: ticks, a key kept back, a notice's end.
// It reports whether the screen wants drawing. While ticks run that is only
// after one, so that no frame goes out just before fresher news.
func (a *App) Advance(now time.Duration) (draw bool) {
	a.now = now
	a.keyboard.Settle(now, a.act)
	if a.notice != "" && now >= a.noticeEnd {
		a.notice, a.changed = "", true
	}
	if a.resting {
		a.pacer.next = now
	}
	for a.ticking() && a.pacer.take(now, a.speed()) {
		a.Tick()
		draw = true
	}
	a.resting = !a.ticking()
	return draw || a.resting && a.changed
}

// Due returns when Advance next has something to do. A still screen has nothing.
func (a *App) Due() (at time.Duration, ok bool) {
	at, ok = a.keyboard.Due()
	sooner := func(other time.Duration, wanted bool) {
		if wanted && (!ok || other < at) {
			at, ok = other, true
		}
	}
	sooner(a.noticeEnd, a.notice != "")
	sooner(a.pacer.next, a.ticking())
	return at, ok
}

func (a *App) ticking() bool {
	if a.screen != Play {
		return a.screen == Title && a.animating
	}
	hand := a.hand()
	return hand == nil || !hand.Revealed() || a.flight.Pilot != nil || a.animating
}

// speed applies to flying, not to reveals and the like.
func (a *App) speed() float64 {
	if a.screen == Play && a.flight.Run.Outcome == game.Playing && !a.flight.Run.Frozen() {
		return a.options.Speed
	}
	return 1
}

// Tick plays one tick of the screen, whatever the time.
func (a *App) Tick() {
	switch a.screen {
	case Title:
		a.titleAge++
	case Play:
		a.playTick()
	}
	a.changed = true
}

// Draw fills g with the screen.
func (a *App) Draw(g *grid.Grid) {
	var drawn render.Drawn
	switch a.screen {
	case Title:
		drawn = a.renderer.Title(g, a.menu(), a.titleAge)
	case Play:
		drawn = a.renderer.Play(g, a.flight.Run, a.status())
		if !a.tooSmall && !a.flight.Run.Frozen() {
			a.flight.view = &drawn
		}
	case Pause, Weapons, Sounds:
		drawn = a.renderer.Pause(g, a.flight.Run, a.menu())
	case Help:
		drawn = a.renderer.Help(g, a.helpKeys())
	case Codex:
		drawn = a.renderer.Codex(g, a.menus.chapter, a.menus.focus[Codex])
	case Results:
		drawn = a.renderer.Results(g, a.flight.Run, a.menu())
	}
	a.pointer.items = drawn.Items
	a.changed, a.animating = false, drawn.Animating
	a.resting = !a.ticking()
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
