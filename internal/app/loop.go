package app

import (
	"context"
	"time"

	"sstui/internal/input"
	"sstui/internal/term"
	"sstui/render/grid"
)

// Host is what a live App runs on.
type Host struct {
	Terminal *term.Terminal
	FPS      int           // the most frames in a second
	Notices  <-chan string // lines to show the player
	StopJob  func()        // what Ctrl-Z does once the terminal is restored
}

// Run plays until the player quits, ctx ends or the terminal fails. It closes
// the terminal however it ends, even by a panic. A still screen wakes it for
// nothing.
func (a *App) Run(ctx context.Context, host Host) error {
	terminal := host.Terminal
	defer terminal.Close()
	began := time.Now()
	frames := framer{every: time.Second / time.Duration(host.FPS)}
	frame := grid.New(terminal.Size())
	a.Resize(frame.W, frame.H)
	timer := time.NewTimer(0)
	defer timer.Stop()
	for mouse := false; !a.quit; {
		if mouse != a.WantsMouse() {
			mouse = !mouse
			terminal.ReportMouse(mouse)
		}
		now := time.Since(began)
		wanted := a.Advance(now)
		if wanted && frames.take(now) {
			a.Draw(frame)
			terminal.Show(frame)
			wanted = false
		}
		due, waiting := a.Due()
		if wanted && a.resting && (!waiting || frames.next < due) {
			due, waiting = frames.next, true
		}
		if timer.Stop(); waiting {
			timer.Reset(due - time.Since(began))
		}
		// The next notice waits in its channel until this one has been read.
		notices := pick(a.notice == "", host.Notices, nil)
		select {
		case <-timer.C:
		case e := <-terminal.Events():
			a.handleLive(e, time.Since(began), host)
		case <-terminal.Resized():
			frame.Reset(terminal.Size())
			a.Resize(frame.W, frame.H)
		case notice := <-notices:
			a.Notify(notice, time.Since(began))
		case <-terminal.Done():
			return terminal.Err()
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

// handleLive takes the keys that concern the terminal, and passes on the rest.
func (a *App) handleLive(e input.Event, now time.Duration, host Host) {
	switch e {
	case input.Event{Kind: input.Press, Key: input.CtrlC}:
		a.quit = true
	case input.Event{Kind: input.Press, Key: input.CtrlL}:
		host.Terminal.Repaint()
	case input.Event{Kind: input.Press, Key: input.CtrlZ}:
		a.Interrupt()
		host.Terminal.Suspend(host.StopJob)
	default:
		a.Handle(e, now)
	}
}

// framer keeps to a frame rate on average. Frames can only follow ticks, so one
// may come up to a tick early.
type framer struct{ every, next time.Duration }

func (f *framer) take(now time.Duration) bool {
	if now < f.next {
		return false
	}
	f.next = max(f.next, now-tickTime) + f.every
	return true
}
