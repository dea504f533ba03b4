package app

import (
	"cmp"
	"context"
	"time"

	"sstui/internal/input"
	"sstui/internal/term"
	"sstui/render"
	"sstui/render/grid"
)

const (
	// absence is a gap between ticks that means the machine slept, or the process was stopped.
	absence = time.Second
	// stallPoll is how often a stall is looked at, so that its notice outlasts it.
	stallPoll = time.Second
)

// Host is what a live App runs on.
type Host struct {
	Terminal *term.Terminal
	MostFPS  int           // caps the player's frame rate, unless it is 0
	Notices  <-chan string // lines to show the player
	// StopJob is what Ctrl-Z does once the terminal is restored. Without it, Ctrl-Z only pauses.
	StopJob func()
}

// live is an App on a terminal.
type live struct {
	Host
	app    *App
	began  time.Time
	frame  *grid.Grid
	frames framer
	status term.Status
	lastAt time.Time // by the wall clock, which alone runs during sleep; zero if ticks had stopped
	blind  bool      // a stall paused the run, so keys were meant for a flight that had stopped
	mouse  bool
}

// Run plays until the player quits or turns to reader mode, ctx ends or the
// terminal fails. It closes the terminal however it ends, even by a panic. A
// still screen wakes it for nothing.
func (a *App) Run(ctx context.Context, host Host) error {
	terminal := host.Terminal
	defer terminal.Close()
	l := live{Host: host, app: a, began: time.Now().Add(-a.now), frame: new(grid.Grid)}
	l.resize()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for !a.quit && !a.options.Settings.Reader.On {
		due, waiting := l.advance()
		if timer.Stop(); waiting {
			timer.Reset(due - l.now())
		}
		// The next notice waits in its channel until this one has been read.
		notices := pick(a.notice == "", host.Notices, nil)
		select {
		case <-timer.C:
		case e := <-terminal.Events():
			l.handle(e)
		case <-terminal.Resized():
			l.resize()
		case notice := <-notices:
			a.Notify(notice, l.now())
		case <-terminal.Done():
			return terminal.Err()
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

func (l *live) now() time.Duration { return time.Since(l.began) }

func (l *live) resize() {
	l.frame.Reset(l.Terminal.Size())
	l.app.Resize(l.frame.W, l.frame.H)
}

// advance plays and shows what has fallen due, and returns when to call it again.
func (l *live) advance() (due time.Duration, waiting bool) {
	a := l.app
	l.watch()
	if l.mouse != a.WantsMouse() {
		l.mouse = !l.mouse
		l.Terminal.ReportMouse(l.mouse)
	}
	now := l.now()
	wanted := a.Advance(now)
	if a.takeBell() {
		l.Terminal.Bell()
	}
	fps := a.options.Settings.Display.FPS
	l.frames.every = time.Second / time.Duration(min(fps, cmp.Or(l.MostFPS, fps)))
	if wanted && l.frames.take(now) {
		a.renderer.SetOptions(within(l.status, a.Display()))
		a.Draw(l.frame)
		l.Terminal.Show(l.frame)
		wanted = false
	}
	l.lastAt = pick(a.resting, time.Time{}, time.Now().Round(0))
	due, waiting = a.Due()
	switch {
	case wanted && a.resting && (!waiting || l.frames.next < due):
		return l.frames.next, true
	case l.blind && a.resting:
		return now + stallPoll, true
	}
	return due, waiting
}

// watch pauses a run that the player cannot have been seeing.
func (l *live) watch() {
	a := l.app
	l.status = l.Terminal.Status()
	l.blind = l.blind && l.status.Stalled
	switch {
	case !a.on(Play):
	case l.status.Stalled:
		a.Interrupt()
		l.blind = !a.on(Play)
	case !l.lastAt.IsZero() && time.Since(l.lastAt) > absence:
		a.Interrupt()
	}
	if l.blind {
		a.Notify("Paused: the picture stopped reaching your terminal.", l.now())
	}
}

// within brings a display down to what the terminal and its link can show.
func within(status term.Status, display render.Options) render.Options {
	display.ASCII = display.ASCII || status.Wide
	if status.Slow {
		display.Depth, display.Calm = max(display.Depth, grid.Colors256), true
	}
	return display
}

// handle takes the keys that concern the terminal, and passes on the rest.
func (l *live) handle(e input.Event) {
	l.watch()
	switch pressed := pick(e.Kind == input.Press, e.Key, 0); {
	case pressed == input.CtrlC:
		l.app.quit = true
	case pressed == input.CtrlL:
		l.Terminal.Repaint()
	case pressed == input.CtrlZ:
		if l.app.Interrupt(); l.StopJob != nil {
			l.Terminal.Suspend(l.StopJob)
		}
	case l.blind && (e.Kind == input.Press || e.Kind == input.Repeat || e.Kind == input.ButtonDown):
	default:
		if l.app.Handle(e, l.now()); pressed != 0 {
			l.app.pacer.hurry(l.now())
			l.frames.hurried = true
		}
	}
}

// framer keeps to a frame rate on average. Frames can only follow ticks, so one
// may come up to a tick early.
type framer struct {
	every, next time.Duration
	hurried     bool // a key waits to be shown, so the next frame may come a whole frame early
}

func (f *framer) take(now time.Duration) bool {
	if now < f.next-pick(f.hurried, f.every, 0) {
		return false
	}
	f.next, f.hurried = max(f.next, now-tickTime)+f.every, false
	return true
}
