// Package relay is a slow link for tests. It carries bytes at a set rate and
// round trip, and like a real one it queues a great deal before it blocks.
package relay

import (
	"io"
	"net"
	"sync"
	"time"
)

const (
	// packetSize is the most bytes that arrive together.
	packetSize = 1400
	// queuePackets is how many are queued: over a megabyte, as by an OpenSSH client.
	queuePackets = 1024
)

// Shape describes a link, alike in both directions.
type Shape struct {
	Rate      int // bytes a second, or 0 for no limit
	RoundTrip time.Duration
}

// Link carries any number of streams, each at the whole rate.
type Link struct {
	mu      sync.Mutex
	shape   Shape
	resumed chan struct{} // open during a stall
}

// New returns a link.
func New(shape Shape) *Link { return &Link{shape: shape} }

// Reshape changes the link for the bytes that are still to be sent.
func (l *Link) Reshape(shape Shape) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.shape = shape
}

// Stall stops all delivery until resume is called. Nothing is lost.
func (l *Link) Stall() (resume func()) {
	resumed := make(chan struct{})
	l.mu.Lock()
	defer l.mu.Unlock()
	l.resumed = resumed
	return sync.OnceFunc(func() { close(resumed) })
}

func (l *Link) state() (Shape, <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.shape, l.resumed
}

type packet struct {
	data []byte
	sent time.Time
}

// Copy carries one direction, until src ends and all of it has been delivered.
// Once dst fails, the rest is dropped.
func (l *Link) Copy(dst io.Writer, src io.Reader) {
	queue := make(chan packet, queuePackets)
	go func() {
		defer close(queue)
		for buf := make([]byte, packetSize); ; {
			n, err := src.Read(buf)
			if n > 0 {
				queue <- packet{append([]byte(nil), buf[:n]...), time.Now()}
			}
			if err != nil {
				return
			}
		}
	}()
	var through time.Time // when the last packet had left the near end
	var err error
	for p := range queue {
		shape, _ := l.state()
		if p.sent.After(through) {
			through = p.sent
		}
		if shape.Rate > 0 {
			through = through.Add(time.Duration(len(p.data)) * time.Second / time.Duration(shape.Rate))
		}
		time.Sleep(time.Until(through.Add(shape.RoundTrip / 2)))
		if _, resumed := l.state(); resumed != nil {
			<-resumed
		}
		if err == nil {
			_, err = dst.Write(p.data)
		}
	}
}

// Forward carries each connection to listener on to a TCP address. It returns
// once listener has been closed and every connection has ended.
func (l *Link) Forward(listener net.Listener, address string) {
	var connections sync.WaitGroup
	defer connections.Wait()
	for {
		near, err := listener.Accept()
		if err != nil {
			return
		}
		far, err := net.Dial("tcp", address)
		if err != nil {
			near.Close()
			continue
		}
		for _, ends := range [][2]net.Conn{{near, far}, {far, near}} {
			connections.Go(func() {
				l.Copy(ends[0], ends[1])
				ends[0].Close()
			})
		}
	}
}
