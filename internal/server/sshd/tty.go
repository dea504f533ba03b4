package sshd

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/crypto/ssh"
)

const (
	// The size taken for a client that gives none, as ssh -tt does from a pipe.
	usualColumns, usualRows = 80, 24
	// resizeRest joins the many sizes of a window being dragged, since each costs a whole frame.
	resizeRest = 50 * time.Millisecond
	chunkBytes = 4096
)

// Tty is a session's channel as a tcell.Tty. One goroutine at a time may read it.
type Tty struct {
	channel ssh.Channel
	stall   time.Duration
	hangUp  func()

	chunks chan []byte // closed at the end of input
	unread []byte

	mu       sync.Mutex
	drained  chan struct{} // closed from Drain until Start
	size     tcell.WindowSize
	onResize func()
	resizing bool
}

func newTty(channel ssh.Channel, stall time.Duration, hangUp func()) *Tty {
	return &Tty{
		channel: channel, stall: stall, hangUp: hangUp, chunks: make(chan []byte), drained: make(chan struct{}),
		size: tcell.WindowSize{Width: usualColumns, Height: usualRows},
	}
}

// pump reads the channel, whose own Read could not be woken by Drain.
func (t *Tty) pump(gone <-chan struct{}, heard func()) {
	defer close(t.chunks)
	for buf := make([]byte, chunkBytes); ; {
		n, err := t.channel.Read(buf)
		if err != nil {
			return
		}
		heard()
		select {
		case t.chunks <- bytes.Clone(buf[:n]):
		case <-gone:
			return
		}
	}
}

func (t *Tty) Read(buf []byte) (int, error) {
	if len(t.unread) == 0 {
		t.mu.Lock()
		drained := t.drained
		t.mu.Unlock()
		select {
		case t.unread = <-t.chunks:
			if t.unread == nil {
				return 0, io.EOF
			}
		case <-drained:
			return 0, os.ErrDeadlineExceeded
		}
	}
	n := copy(buf, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}

func (t *Tty) Write(data []byte) (int, error) { return t.watched(t.channel).Write(data) }

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

// watched hangs up on a client that leaves a write waiting too long.
func (t *Tty) watched(out io.Writer) io.Writer {
	return writerFunc(func(data []byte) (int, error) {
		defer time.AfterFunc(t.stall, t.hangUp).Stop()
		return out.Write(data)
	})
}

// Start lets Read wait again.
func (t *Tty) Start() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.draining() {
		t.drained = make(chan struct{})
	}
	return nil
}

// Drain wakes Read, and keeps it from waiting until Start.
func (t *Tty) Drain() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.draining() {
		close(t.drained)
	}
	return nil
}

func (t *Tty) draining() bool {
	select {
	case <-t.drained:
		return true
	default:
		return false
	}
}

// Stop does nothing: the client restores its own terminal.
func (t *Tty) Stop() error { return nil }

// Close does nothing: the channel is closed when the session is over.
func (t *Tty) Close() error { return nil }

// WindowSize returns the client's, within the limits.
func (t *Tty) WindowSize() (tcell.WindowSize, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.size, nil
}

// NotifyResize sets what is called after the window has changed.
func (t *Tty) NotifyResize(notify func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.onResize = notify
}

func (t *Tty) resize(columns, rows uint32) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.size = tcell.WindowSize{Width: int(min(cmp.Or(columns, usualColumns), mostColumns)), Height: int(min(cmp.Or(rows, usualRows), mostRows))}
	if t.resizing || t.onResize == nil {
		return
	}
	t.resizing = true
	time.AfterFunc(resizeRest, func() {
		t.mu.Lock()
		notify := t.onResize
		t.resizing = false
		t.mu.Unlock()
		if notify != nil {
			notify()
		}
	})
}
