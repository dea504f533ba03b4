package termtest

import (
	"io"
	"os"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"

	"sstui/internal/relay"
)

// Tty is the near end of a link to a Screen. It uses no system calls, so it works in a synctest bubble.
type Tty struct {
	Screen *Screen
	// Detached drops the output, as a multiplexer does while no terminal is attached.
	Detached atomic.Bool

	size    tcell.WindowSize
	out     *io.PipeWriter
	in      chanWriter
	drained chan struct{}
}

// chanWriter holds input until it is read, as a system does.
type chanWriter chan []byte

func (c chanWriter) Write(data []byte) (int, error) {
	for i := range data {
		c <- []byte{data[i]}
	}
	return len(data), nil
}

// NewTty returns a terminal at the far end of a link. Call Unplug when done.
func NewTty(w, h int, link *relay.Link) *Tty {
	const inputRoom = 4096
	far, near := io.Pipe()
	t := &Tty{Screen: NewScreen(w, h), size: tcell.WindowSize{Width: w, Height: h}, out: near, in: make(chanWriter, inputRoom)}
	go func() {
		link.Copy(t.Screen, far)
		t.Screen.Close()
	}()
	go link.Copy(t.in, t.Screen)
	return t
}

// Unplug ends the link, once all that is on its way has arrived.
func (t *Tty) Unplug() { t.out.Close() }

// Unread takes the input that no one has read, which is what a shell would get.
func (t *Tty) Unread() (text string) {
	for len(t.in) > 0 {
		text += string(<-t.in)
	}
	return text
}

func (t *Tty) Read(buf []byte) (int, error) {
	select {
	case first := <-t.in:
		n := copy(buf, first)
		for ; n < len(buf) && len(t.in) > 0; n++ {
			copy(buf[n:], <-t.in)
		}
		return n, nil
	case <-t.drained:
		return 0, os.ErrDeadlineExceeded
	}
}

func (t *Tty) Write(data []byte) (int, error) {
	if t.Detached.Load() {
		return len(data), nil
	}
	return t.out.Write(data)
}

// Start and the methods below it complete tcell.Tty.
func (t *Tty) Start() error                          { t.drained = make(chan struct{}); return nil }
func (t *Tty) Drain() error                          { close(t.drained); return nil }
func (t *Tty) Stop() error                           { return nil }
func (t *Tty) Close() error                          { return nil }
func (t *Tty) NotifyResize(func())                   {}
func (t *Tty) WindowSize() (tcell.WindowSize, error) { return t.size, nil }
