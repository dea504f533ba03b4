package audio

import (
	"bytes"
	"context"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"sstui/audio/device"
	"sstui/audio/wire"
	"sstui/game/tick"
)

const (
	ms      = time.Millisecond
	oneTick = time.Second / tick.Rate
)

// ear is an output that notes each message that reaches it, and when.
type ear struct {
	mu    sync.Mutex
	heard []queued
}

func (e *ear) output(ctx context.Context, source device.Source, _ func(error)) {
	for {
		select {
		case m := <-source.(*liveSource).queue.waiting:
			e.mu.Lock()
			e.heard = append(e.heard, m)
			e.mu.Unlock()
		case <-ctx.Done():
			return
		}
	}
}

// take returns what has been heard since it was last called.
func (e *ear) take() []queued {
	synctest.Wait()
	e.mu.Lock()
	defer e.mu.Unlock()
	heard := e.heard
	e.heard = nil
	return heard
}

func messagesOf(heard []queued) (messages []wire.Message) {
	for _, m := range heard {
		messages = append(messages, m.Message)
	}
	return messages
}

// link carries a transmitter's stream to a listener. Each write takes what delay says, and none overtakes another.
type link struct {
	ear
	delay   func() time.Duration
	packets chan packet
	bytes   int
	cut     context.CancelFunc
	ended   chan error
}

type packet struct {
	data []byte
	due  time.Time
}

func (l *link) Write(data []byte) (int, error) {
	l.bytes += len(data)
	l.packets <- packet{bytes.Clone(data), time.Now().Add(l.delay())}
	return len(data), nil
}

func connect(t *testing.T, from *Transmitter, delay func() time.Duration) *link {
	l := &link{delay: delay, packets: make(chan packet, 1000), ended: make(chan error, 1)}
	input, far := io.Pipe()
	var ctx context.Context
	ctx, l.cut = context.WithCancel(t.Context())
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	running.Go(func() {
		defer close(l.packets)
		if err := from.Transmit(ctx, l); err != nil {
			t.Error(err)
		}
	})
	running.Go(func() {
		defer far.Close()
		for p := range l.packets {
			time.Sleep(time.Until(p.due))
			_, _ = far.Write(p.data) // the listener reads to the end
		}
	})
	running.Go(func() { l.ended <- builtIn.listen(context.Background(), input, noNotice(t), l.output) })
	time.Sleep(heartbeat)
	return l
}

func steady() time.Duration { return 50 * ms }
