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
	tty *wrappedTty
	// awaitTurn returns once the terminal may be taken over again.
	awaitTurn func(context.Context)

	ctx  context.Context
	stop context.CancelCauseFunc

	events     chan input.Event
	resized    chan struct{}
	wake       chan struct{} // tells the drawing goroutine to look at next
	lastAnswer chan struct{} // signals the answer to askIdentity
	closed     chan struct{}
	closing    sync.Once

	mu   sync.Mutex
	next request

	// Only the goroutine that draws uses these.
	painter painter
	mouse   bool // the terminal reports it
	greeted bool // and has not been parted from
}

// Open takes over a terminal. Frames are shown in the colours and glyphs that
// they were drawn with, so one process can serve terminals of every kind.
func Open(device tcell.Tty) (*Terminal, error) { return open(device, func(context.Context) {}) }

func open(device tcell.Tty, awaitTurn func(context.Context)) (*Terminal, error) {
	settleEnvironment()
	t := &Terminal{
		awaitTurn:  awaitTurn,
		events:     make(chan input.Event, keyBacklog),
		resized:    make(chan struct{}, 1),
		wake:       make(chan struct{}, 1),
		lastAnswer: make(chan struct{}, 1),
		closed:     make(chan struct{}),
		next:       request{frame: new(grid.Grid), afresh: true},
	}
	t.ctx, t.stop = context.WithCancelCause(context.Background())
	t.tty = &wrappedTty{Tty: device, link: new(link), chunks: make(chan []byte), finished: make(chan struct{}), stop: t.stop}
	device.NotifyResize(t.Repaint)
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(t.tty, newTerminfo())
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		t.stop(nil)
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	t.painter = painter{screen: screen, tty: t.tty, glyphs: make(map[rune]string)}
	go func() {
		// tcell cannot finish while its own queue is full.
		for event := screen.PollEvent(); event != nil; {
			event = screen.PollEvent()
		}
	}()
	go t.decode()
	go func() {
		defer close(t.closed)
		t.draw()
		t.part()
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
	size, err := t.tty.Tty.WindowSize()
	if err != nil {
		return 0, 0
	}
	return min(size.Width, maxColumns), min(size.Height, maxRows)
}

// Status returns what is known of the terminal and the link to it.
func (t *Terminal) Status() Status { return t.tty.link.status() }

// Show queues a copy of frame in place of any that still waits. It never blocks
// on the terminal.
func (t *Terminal) Show(frame *grid.Grid) {
	t.ask(func(r *request) {
		cells, ranks := append(r.frame.Cells[:0], frame.Cells...), append(r.frame.Ranks[:0], frame.Ranks...)
		*r.frame = *frame
		r.frame.Cells, r.frame.Ranks, r.fresh = cells, ranks, true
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
	t.closing.Do(func() {
		defer close(t.tty.finished)
		if !t.awaitClosed() {
			t.abandon()
		}
	})
}

func (t *Terminal) awaitClosed() bool {
	limit := time.Now().Add(t.Status().RoundTrip + answerWait + closeWait)
	for t.tty.link.blocked() < closeWait && time.Now().Before(limit) {
		select {
		case <-t.closed:
			return true
		case <-time.After(closeWait):
		}
	}
	return false
}

// abandon is for when tcell is stuck behind the terminal, or on its own lock
// after a panic. Errors here have no one left to hear them.
func (t *Terminal) abandon() {
	written := make(chan struct{})
	go func() {
		defer close(written)
		_, _ = t.tty.Tty.Write([]byte(restoreScreen))
	}()
	select {
	case <-written:
	case <-time.After(closeWait):
	}
	_ = t.tty.Drain()
	_ = t.tty.Stop()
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
