package audio

import (
	"context"
	"errors"
	"io"
	"time"

	"sstui/audio/device"
	"sstui/audio/wire"
)

const (
	// stalledAfter is how long without a line, even an empty one, silences a stream.
	stalledAfter = 3 * heartbeat
	// lastFade is how long the device stays open once the stream has ended, for the hush to pass through it.
	lastFade = 200 * time.Millisecond
	// linesAhead is how many lines may wait for their time.
	linesAhead = 64
)

// Listen plays a cue stream on the system's output until the input ends or ctx does. An input that is no such
// stream is an InputError. It fails if no output opens, so that the game does not take its player to be hearing it.
// warn, which any goroutine may call, hears of all else. A read that is under way may outlast the call.
func (l Library) Listen(ctx context.Context, input io.Reader, warn func(notice string)) error {
	return l.listen(ctx, input, warn, device.Keep)
}

func (l Library) listen(ctx context.Context, input io.Reader, warn notify, out output) error {
	own, end := context.WithCancelCause(ctx)
	defer end(nil)
	s := l.newSpeaker(out, warn, func(fault error) {
		if errors.Is(fault, device.ErrNoOutput) {
			end(noOutput(fault))
		} else {
			warn.ofOutput(fault)
		}
	})
	defer s.close()
	r := receiver{push: s.source.queue.push}
	lines := make(chan arrival, linesAhead)
	go read(own, input, warn, lines)
	// The samples load only for what proves to be a stream.
	err := r.run(own, lines, s.start)
	if r.begun {
		r.push(wire.Message{Action: wire.HushAll})
		sleep(own, lastFade)
	}
	if _, bad := errors.AsType[wire.Fault](err); bad {
		return InputError{err}
	}
	if errors.Is(err, io.EOF) || ctx.Err() != nil {
		return nil
	}
	return err
}

// arrival is a line and when it came, or why no more will.
type arrival struct {
	wire.Line
	at  time.Time
	err error
}

func read(ctx context.Context, input io.Reader, warn notify, lines chan<- arrival) {
	reader := wire.NewReader(input)
	reader.Foreign = func(quoted string) { warn("skipping text that is not a cue stream: " + quoted) }
	for err := error(nil); err == nil; {
		var line wire.Line
		line, err = reader.Next()
		select {
		case lines <- arrival{line, time.Now(), err}:
		case <-ctx.Done():
			return
		}
	}
}

func sleep(ctx context.Context, d time.Duration) {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
}

// receiver passes a stream's messages on, as far apart as they were sent.
type receiver struct {
	push           func(wire.Message)
	clock          linkClock
	state          wire.Message // to take up again after a stall
	begun, stalled bool
}

func (r *receiver) run(ctx context.Context, lines <-chan arrival, begin func()) error {
	stall := time.NewTimer(stalledAfter)
	defer stall.Stop()
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-stall.C:
			r.stalled = true
			r.push(wire.Message{Action: wire.HushAll})
		case line := <-lines:
			if line.err != nil {
				return line.err
			}
			begin()
			r.take(ctx, line)
			stall.Reset(stalledAfter)
		}
	}
}

func (r *receiver) take(ctx context.Context, line arrival) {
	if line.Fresh {
		*r = receiver{push: r.push, begun: true}
		r.push(r.state)
		return
	}
	r.clock.note(line.At, line.at)
	for _, m := range line.Messages {
		due := r.clock.due(m.At, line.at)
		sleep(ctx, time.Until(due))
		late := time.Since(due) >= lateAfter
		if m.State() {
			r.state = m.Message
		}
		// The backlog of a stall passes in silence.
		if !late || !m.Fleeting() && (!m.State() || !r.stalled) {
			r.push(m.Message)
		}
	}
	if r.stalled && time.Since(r.clock.due(line.At, line.at)) < lateAfter {
		r.stalled = false
		r.push(r.state)
	}
}
