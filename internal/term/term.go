// Package term shows frames on a terminal through tcell, and reports its keys
// and size. Drawing has its own goroutine, so a slow terminal loses frames but
// holds up neither the caller nor the keys.
package term

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"sstui/internal/input"
	"sstui/render/grid"
)

const (
	// The largest picture drawn; a bigger terminal is left partly empty.
	maxColumns, maxRows = 600, 200
	// closeWait is how long Close waits for a terminal that takes no output.
	closeWait = 500 * time.Millisecond
	// keyBacklog is how many events may wait before reading stops.
	keyBacklog = 256
)

// ErrGone is the cause when a terminal hangs up.
var ErrGone = errors.New("the terminal went away")

// Terminal is an open terminal. Close puts it back as it was.
type Terminal struct {
	device  tcell.Tty
	painter painter

	ctx  context.Context
	stop context.CancelCauseFunc

	events  chan input.Event
	resized chan struct{}
	wake    chan struct{} // tells the drawing goroutine to look at next
	closed  chan struct{}

	mu   sync.Mutex
	next request
}

// request is what the drawing goroutine has yet to do.
type request struct {
	frame   *grid.Grid
	fresh   bool   // frame has not been drawn
	afresh  bool   // the screen's content is not known
	suspend func() // see Suspend
	bell    bool
	mouse   bool // see ReportMouse
}

// Open takes over a terminal. Frames are shown in the colours and glyphs that
// they were drawn with, so one process can serve terminals of every kind.
func Open(device tcell.Tty) (*Terminal, error) {
	settleEnvironment()
	t := &Terminal{
		device:  device,
		events:  make(chan input.Event, keyBacklog),
		resized: make(chan struct{}, 1),
		wake:    make(chan struct{}, 1),
		closed:  make(chan struct{}),
		next:    request{frame: new(grid.Grid), afresh: true},
	}
	t.ctx, t.stop = context.WithCancelCause(context.Background())
	chunks := make(chan []byte)
	tty := &wrappedTty{Tty: device, chunks: chunks, answered: make(chan struct{}, 1), done: t.ctx.Done(), stop: t.stop}
	device.NotifyResize(t.Repaint)
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(tty, newTerminfo())
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		t.stop(nil)
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	t.painter = painter{screen: screen, tty: tty, glyphs: make(map[rune]string)}
	go func() {
		// tcell cannot finish while its own queue is full.
		for event := screen.PollEvent(); event != nil; {
			event = screen.PollEvent()
		}
	}()
	go t.decode(chunks)
	go func() {
		defer close(t.closed)
		t.draw()
		tty.reportMouse(false)
		screen.Fini()
	}()
	return t, nil
}

// Events delivers what the player does.
func (t *Terminal) Events() <-chan input.Event { return t.events }

// Resized signals that the screen needs a new frame, at the current Size.
func (t *Terminal) Resized() <-chan struct{} { return t.resized }

// Done is closed when the terminal can no longer be used; Err says why.
func (t *Terminal) Done() <-chan struct{} { return t.ctx.Done() }

// Err returns why Done was closed.
func (t *Terminal) Err() error { return context.Cause(t.ctx) }

// Size returns the columns and rows to draw, or zeros if they are not known.
func (t *Terminal) Size() (w, h int) {
	size, err := t.device.WindowSize()
	if err != nil {
		return 0, 0
	}
	return min(size.Width, maxColumns), min(size.Height, maxRows)
}

// Show queues a copy of frame in place of any that still waits. It never blocks
// on the terminal.
func (t *Terminal) Show(frame *grid.Grid) {
	t.ask(func(r *request) {
		cells := append(r.frame.Cells[:0], frame.Cells...)
		*r.frame = *frame
		r.frame.Cells, r.fresh = cells, true
	})
}

// Repaint asks for a new frame through Resized, and draws all of it.
func (t *Terminal) Repaint() {
	t.ask(func(r *request) { r.afresh = true })
	notify(t.resized)
}

// ReportMouse says whether Events should include the mouse. While it does not,
// the terminal selects text as usual.
func (t *Terminal) ReportMouse(on bool) {
	t.ask(func(r *request) { r.mouse = on })
}

// Bell rings the terminal's bell. Rings that wait for a slow terminal become one.
func (t *Terminal) Bell() {
	t.ask(func(r *request) { r.bell = true })
}

// Suspend puts the terminal back as it was, calls while on another goroutine,
// and then takes the terminal over again.
func (t *Terminal) Suspend(while func()) {
	t.ask(func(r *request) { r.suspend = while })
}

// Close puts the terminal back as it was. If the terminal takes no output,
// Close gives up on the screen and restores only the line settings.
func (t *Terminal) Close() {
	t.stop(nil)
	select {
	case <-t.closed:
		return
	case <-time.After(closeWait):
	}
	// tcell is stuck behind the terminal, or on its own lock after a panic.
	// Errors here have no one left to hear them.
	written := make(chan struct{})
	go func() {
		defer close(written)
		_, _ = t.device.Write([]byte(restoreScreen))
	}()
	select {
	case <-written:
	case <-time.After(closeWait):
	}
	_ = t.painter.tty.Drain()
	_ = t.painter.tty.Stop()
}

func (t *Terminal) ask(change func(*request)) {
	t.mu.Lock()
	change(&t.next)
	t.mu.Unlock()
	notify(t.wake)
}

func notify(signal chan<- struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

// stopOnPanic, deferred, turns a panic into the terminal's error, so that it can
// be printed once the terminal has been restored.
func stopOnPanic(stop context.CancelCauseFunc) {
	if cause := recover(); cause != nil {
		stop(fmt.Errorf("panic: %v\n\n%s", cause, debug.Stack()))
	}
}

// draw is the only caller of tcell's Show, Suspend and Resume: Show spins for
// ever on a screen that is suspended or finished.
func (t *Terminal) draw() {
	defer stopOnPanic(t.stop)
	spare := new(grid.Grid)
	for {
		select {
		case <-t.ctx.Done():
			return
		case <-t.wake:
		}
		t.mu.Lock()
		job := t.next
		if t.next.suspend, t.next.bell = nil, false; job.fresh {
			t.next, spare = request{frame: spare, mouse: job.mouse}, job.frame
		}
		t.mu.Unlock()

		t.painter.tty.reportMouse(job.mouse)
		if job.bell {
			_ = t.painter.screen.Beep() // Write has reported any error
		}
		if job.fresh {
			t.painter.paint(job.frame, job.afresh)
		}
		if job.suspend != nil {
			if err := t.suspend(job.suspend); err != nil {
				t.painter.tty.lost(err)
				return
			}
		}
	}
}

func (t *Terminal) suspend(while func()) error {
	t.painter.tty.reportMouse(false) // until the request that Repaint makes
	if err := t.painter.screen.Suspend(); err != nil {
		return err
	}
	while()
	defer t.Repaint()
	return t.painter.screen.Resume()
}

func (t *Terminal) decode(chunks <-chan []byte) {
	defer stopOnPanic(t.stop)
	var decoder input.Decoder
	for {
		var expired <-chan time.Time
		if wait := decoder.Wait(); wait > 0 {
			expired = time.After(wait)
		}
		var events []input.Event
		select {
		case chunk := <-chunks:
			events = decoder.Feed(chunk)
		case <-expired:
			events = decoder.Expire()
		case <-t.ctx.Done():
			return
		}
		for _, event := range events {
			select {
			case t.events <- event:
			case <-t.ctx.Done():
				return
			}
		}
	}
}
