// Package app is the flow from screen to screen, and the loop that runs it on a
// terminal. Outside those loops, Run and Attend, an App reads no
// clock and does no I/O of its own, so that a snapshot and live
// play go through the same code.
package app

import (
	"sync"
	"time"

	"sstui/game"
	"sstui/game/codex"
	"sstui/internal/career"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/lobby"
	"sstui/render"
	"sstui/render/grid"
)

// Options is all that an App takes from its host.
type Options struct {
	Preferences
	Sound   Sound
	Career  *career.Career // nil keeps nothing past the session
	Visit   *lobby.Visit   // nil unless a server hosts the session
	NewSeed func() uint64
	Daily   func() game.Setup
}

// App is one player's session. The times given to its methods count from any
// fixed moment, and never go back.
type App struct {
	options   Options
	renderer  *render.Renderer
	book      func() codex.Book
	keyboard  controls.Keyboard
	stick     *controls.Stick
	namedKeys render.KeyNames
	guard     controls.Guard
	pointer   pointer
	scanner   scanner

	pages  []*page // the last is on screen
	flight flight
	reader *reader // nil on the screen

	captioner captioner

	showing    lobby.Showing // as last told to the lobby
	careerNews int           // how often the career has had news

	now       time.Duration
	pacer     pacer
	resting   bool // ticks had stopped when Advance last looked
	animating bool // further ticks may change the picture
	changed   bool // since the last Draw
	tooSmall  bool
	quit      bool

	notice    string
	noticeEnd time.Duration
	reply     *reply // nil unless the notice answers a key
}

// New returns an App at its title screen.
func New(options Options) *App {
	if options.Career == nil {
		options.Career = career.InMemory()
	}
	a := &App{options: options, book: sync.OnceValue(codex.Open)}
	a.adopt()
	a.Open(Title)
	return a
}

// touch notes that the picture may have changed, and may go on changing.
func (a *App) touch() { a.changed, a.animating = true, true }

// Handle takes an event from the terminal.
func (a *App) Handle(e input.Event, now time.Duration) {
	if a.now = now; e.FromMouse() && !a.oneSwitch() {
		a.mouse(e)
		return
	}
	a.keyboard.Sort(e, now, a.stick.RepeatHarms(e.Key), a.act)
}

func (a *App) act(e input.Event) {
	if a.takeSwitch(e) {
		return
	}
	action := a.action(e.Key)
	// The digit that takes a card is not also a held direction.
	if e.Kind == input.Release || action != controls.Card || a.hand() == nil {
		a.stick.Watch(e)
	}
	pressed := e.Kind == input.Press
	switch {
	case e.Kind == input.FocusLost && a.flight.Pilot == nil && a.hand() == nil:
		a.pause()
	case !pressed && e.Kind != input.Repeat, a.tooSmall:
	case a.page().key != nil && a.page().key(e):
	case pressed && action == controls.Mute:
		a.toggleMute()
	case pressed && action == controls.SkipTrack && a.inRun():
		a.skipTrack()
	case pressed && action == controls.Help && !a.on(Help):
		a.Open(Help)
	case a.on(Play):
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
	a.save()
}

// Advance does all that has fallen due: ticks, a key kept back, a notice's end.
// It reports whether the screen wants drawing. While ticks run that is only
// after one, so that no frame goes out just before fresher news.
func (a *App) Advance(now time.Duration) (draw bool) {
	a.now = now
	a.keyboard.Settle(now, a.act)
	if a.notice != "" && now >= a.noticeEnd {
		a.Notify("", now)
	}
	if a.resting {
		a.pacer.next = now
	}
	for a.ticking() && a.pacer.take(now, a.pace()) {
		a.Tick()
		draw = true
	}
	a.tendCareer()
	a.showRun()
	a.advanceScan()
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
	sooner(a.scanner.Due())
	sooner(a.pacer.next, a.ticking())
	sooner(a.careerDue())
	return at, ok
}

func (a *App) pace() float64 {
	if p := a.page(); p.pace != nil {
		return p.pace()
	}
	return 0
}

func (a *App) ticking() bool { return a.pace() > 0 }

// Tick plays one tick of the screen, whatever the time.
func (a *App) Tick() {
	if p := a.page(); p.tick != nil {
		p.tick()
	}
	a.changed = true
}

// Draw fills g with the screen.
func (a *App) Draw(g *grid.Grid) {
	a.followScan()
	draw := a.page().draw
	if draw == nil {
		draw = a.renderer.List
	}
	drawn := draw(g, a.menu())
	a.drawScan(g)
	a.pointer.items, a.pointer.buttons = drawn.Items, drawn.Buttons
	a.changed, a.animating = false, drawn.Animating
	a.resting = !a.ticking()
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
