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

// answerWait is how long the last mouse reports may take to arrive.
const answerWait = 300 * time.Millisecond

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
	answered chan struct{} // signals a statusReply

	// Only the goroutine that draws uses these.
	size      tcell.WindowSize // of the frame being drawn
	output    outputMode
	shortener shortener
	mouse     bool // the terminal reports it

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
	if bytes.Contains(buf[:n], []byte(statusReply)) {
		notify(w.answered)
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

// reportMouse turns the mouse on or off. It waits out the reports that are on
// their way, which a shell would otherwise get as typing.
func (w *wrappedTty) reportMouse(on bool) {
	if on == w.mouse {
		return
	}
	if w.mouse = on; on {
		_, _ = w.Write([]byte(mouseOn)) // Write has reported any error
		return
	}
	select {
	case <-w.answered: // an earlier answer
	default:
	}
	if _, err := w.Write([]byte(mouseOff + askStatus)); err == nil {
		select {
		case <-w.answered:
		case <-time.After(answerWait):
		}
	}
}
