package term

import (
	"time"

	"sstui/internal/input"
)

// Over a network, or where that is not known, the bytes of one key may come
// apart by about half a round trip, within these bounds.
const (
	localRoundTrip          = 3 * time.Millisecond
	leastJitter, mostJitter = 40 * time.Millisecond, 100 * time.Millisecond
)

func (s Status) jitter() time.Duration {
	if s.Answers && s.RoundTrip < localRoundTrip {
		return 0
	}
	return min(max(s.RoundTrip/2, leastJitter), mostJitter)
}

// decode turns the terminal's bytes into events. It outlives Done, to take the
// last answers that would otherwise reach the shell.
func (t *Terminal) decode() {
	defer stopOnPanic(t.stop)
	var decoder input.Decoder
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		timer.Stop()
		if at, waiting := decoder.Due(t.Status().jitter()); waiting {
			timer.Reset(time.Until(at))
		}
		var events []input.Event
		select {
		case chunk := <-t.tty.chunks:
			events = decoder.Feed(chunk, time.Now())
		case <-timer.C:
			events = decoder.Expire(time.Now())
		case <-t.tty.finished:
			return
		}
		for _, event := range events {
			t.deliver(event)
		}
	}
}

func (t *Terminal) deliver(event input.Event) {
	switch link := t.tty.link; event.Kind {
	case input.StatusAnswer:
		link.with(link.pace.Answered)
	case input.PositionAnswer:
		if link.position(event) {
			t.Repaint()
		}
	case input.IdentityAnswer:
		notify(t.lastAnswer)
	default:
		select {
		case t.events <- event:
		case <-t.ctx.Done():
		}
	}
}
