package term

import (
	"bytes"
	"context"
	"fmt"
	"sync"
	"sync/atomic"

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

	chunks   chan<- []byte
	done     <-chan struct{}
	stop     context.CancelCauseFunc
	draining atomic.Bool

	// Only the goroutine that draws uses these.
	size      tcell.WindowSize // of the frame being drawn
	output    outputMode
	shortener shortener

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
		case <-w.done:
		}
	}
	if err != nil {
		w.lost(err)
	}
	return 0, err
}

// Write keeps a panic from unwinding through tcell, which would stay locked.
func (w *wrappedTty) Write(data []byte) (int, error) {
	defer stopOnPanic(w.stop)
	if len(data) == 0 || w.output == discarded {
		return len(data), nil
	}
	out := data
	if w.output == shortened {
		out = w.shortener.frame(data)
	}
	if _, err := w.Tty.Write(out); err != nil {
		w.lost(err)
		return 0, err
	}
	return len(data), nil
}
