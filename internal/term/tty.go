package term

import (
	"bytes"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
)

// outputMode is what becomes of tcell's output.
type outputMode uint8

const (
	verbatim outputMode = iota
	shortened
	discarded
)

// wrappedTty stands between tcell and the real terminal. It keeps input from
// tcell, which would lose the key releases; it keeps resizes from tcell, which
// would repaint a stale frame; and it shortens each frame.
type wrappedTty struct {
	tcell.Tty

	link     *link
	chunks   chan []byte
	finished chan struct{} // closed once no one takes chunks
	stop     context.CancelCauseFunc
	draining atomic.Bool

	// Only the goroutine that draws uses these.
	size      tcell.WindowSize // of the frame being drawn
	output    outputMode
	shortener shortener
	frame     []byte // the last one, shortened

	mu      sync.Mutex
	started bool
}

func (w *wrappedTty) Start() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.draining.Store(false)
	err := w.Tty.Start()
	w.started = err == nil
	return err
}

// Drain and Stop may be called twice, when Close gives up on a stalled terminal.
func (w *wrappedTty) Drain() error {
	if w.draining.Swap(true) {
		return nil
	}
	return w.Tty.Drain()
}

func (w *wrappedTty) Stop() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.started {
		return nil
	}
	w.started = false
	return w.Tty.Stop()
}

func (w *wrappedTty) NotifyResize(func()) {}

func (w *wrappedTty) WindowSize() (tcell.WindowSize, error) { return w.size, nil }

func (w *wrappedTty) lost(err error) { w.stop(fmt.Errorf("%w: %w", ErrGone, err)) }

func (w *wrappedTty) Read(buf []byte) (int, error) {
	defer stopOnPanic(w.stop)
	n, err := w.Tty.Read(buf)
	if w.draining.Load() {
		return 0, err
	}
	if n > 0 {
		select {
		case w.chunks <- bytes.Clone(buf[:n]):
		case <-w.finished:
		}
	}
	if err != nil {
		w.lost(err)
	}
	return 0, err
}

// with calls a function of tcell's whose output is not to go verbatim.
func (w *wrappedTty) with(output outputMode, draw func()) {
	w.output = output
	defer func() { w.output = verbatim }()
	draw()
}

// Write keeps a panic from unwinding through tcell, which would stay locked.
// tcell ignores errors, so they go to lost.
func (w *wrappedTty) Write(data []byte) (int, error) {
	defer stopOnPanic(w.stop)
	switch {
	case len(data) == 0:
	case w.output == verbatim:
		w.write(data)
	case w.output == shortened:
		w.frame = w.sendPaced(w.shortener.frame(w.frame[:0], data))
	}
	return len(data), nil
}

func (w *wrappedTty) send(text string) { _, _ = w.Write([]byte(text)) }

// sendPaced sends bytes, and a query after them if one is due. It returns all that it sent.
func (w *wrappedTty) sendPaced(data []byte) []byte {
	w.link.with(func(now time.Time) {
		if w.link.pace.Sent(now, len(data)+len(askStatus)) {
			data = append(data, askStatus...)
		}
	})
	w.write(data)
	return data
}

func (w *wrappedTty) write(data []byte) {
	w.link.with(func(now time.Time) { w.link.writing = now })
	defer w.link.with(func(time.Time) { w.link.writing = time.Time{} })
	if _, err := w.Tty.Write(data); err != nil {
		w.lost(err)
	}
}
