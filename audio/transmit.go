package audio

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"sstui/audio/sfx"
	"sstui/audio/wire"
)

const (
	// maxListeners is for one game. One more displaces the oldest, which is most likely a dropped link.
	maxListeners = 4
	// lineGap gathers two ticks in a line: over SSH, each write costs more than its cues do.
	lineGap = time.Second / 30
	// heartbeat is the longest time between lines. It tells a quiet game from a stalled link, and finds a closed one.
	heartbeat = 250 * time.Millisecond
	// lateAfter is when a one-shot that waited for the link is no longer worth sending or playing.
	lateAfter = 300 * time.Millisecond
	// stuckAfter is how long a listener may take nothing and still count.
	stuckAfter = 2 * time.Second

	// Past bytesPerSecond the chatter of a fight is thinned, much as the listener's mixer would thin it.
	bytesPerSecond = 1700
	burstBytes     = 200
)

// ErrDisplaced ends a stream to make room for another listener.
var ErrDisplaced = errors.New("newer listeners took this one's place")

// listener is one stream of a Transmitter.
type listener struct {
	queue *queue
	end   context.CancelCauseFunc
	began time.Time
	wrote atomic.Int64 // when a write last ended, since began

	encoder   wire.Encoder
	batch     []queued
	allowance float64 // bytes
	countedAt time.Time
	sentAt    map[sfx.Cue]time.Time // of chatter
}

func (l *listener) keepsUp() bool {
	return time.Since(l.began)-time.Duration(l.wrote.Load()) < stuckAfter
}

// Transmit writes the game's cue stream, from now on, until ctx ends (when it returns nil) or a write fails.
// A writer that blocks holds up only this call, which it takes closing the writer to free.
// Calls may follow one another on one writer, each for another game.
func (t *Transmitter) Transmit(ctx context.Context, w io.Writer) error {
	own, end := context.WithCancelCause(ctx)
	defer end(nil)
	l := &listener{queue: newQueue(), end: end, began: time.Now(), countedAt: time.Now(), sentAt: map[sfx.Cue]time.Time{}}
	t.join(l)
	defer t.leave(l)
	timer := time.NewTimer(heartbeat)
	defer timer.Stop()
	for line := wire.Header(); own.Err() == nil; line = l.nextLine() {
		if _, err := w.Write(line); err != nil {
			return err
		}
		l.wrote.Store(int64(time.Since(l.began)))
		l.await(own, timer)
	}
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(own)
}

func (t *Transmitter) join(l *listener) {
	t.mu.Lock()
	defer t.mu.Unlock()
	l.queue.push(t.mix)
	l.queue.push(t.state)
	if t.listeners = append(t.listeners, l); len(t.listeners) > maxListeners {
		t.listeners[0].end(ErrDisplaced)
		t.listeners = slices.Delete(t.listeners, 0, 1)
	}
}

func (t *Transmitter) leave(l *listener) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.listeners = slices.DeleteFunc(t.listeners, func(other *listener) bool { return other == l })
}

// await gathers the next line's messages. One that follows a quiet spell goes at once.
func (l *listener) await(ctx context.Context, timer *time.Timer) {
	l.batch = l.batch[:0]
	earliest := time.Now().Add(lineGap)
	timer.Reset(heartbeat)
	select {
	case m := <-l.queue.waiting:
		l.batch = append(l.batch, m)
		time.Sleep(time.Until(earliest))
	case <-timer.C:
	case <-ctx.Done():
	}
	for range len(l.queue.waiting) {
		if m, ok := l.queue.pop(); ok {
			l.batch = append(l.batch, m)
		}
	}
}

func (l *listener) nextLine() []byte {
	now := time.Now()
	l.dropLate(now)
	l.allowance = min(l.allowance+bytesPerSecond*now.Sub(l.countedAt).Seconds(), burstBytes)
	l.countedAt = now
	first := now
	if len(l.batch) > 0 {
		first = l.batch[0].sent
	}
	l.encoder.Begin(l.stamp(first, now))
	for _, m := range l.batch {
		if m.Action != wire.Play || !m.Trigger.Cue.Chatter() || l.affords(m.Trigger.Cue, now) {
			l.encoder.Add(&wire.Timed{Message: m.Message, At: l.stamp(m.sent, now)})
		}
	}
	l.allowance = max(l.allowance-float64(l.encoder.Size()), -burstBytes)
	return l.encoder.Line()
}

// stamp makes a state that has waited no more than just late.
func (l *listener) stamp(sent, now time.Time) wire.Time {
	return wire.Time(max(sent.Sub(l.began), now.Sub(l.began)-lateAfter, 0).Milliseconds())
}

// dropLate keeps, of the messages that waited too long, only the last of each that has a lasting effect.
func (l *listener) dropLate(now time.Time) {
	var follows [wire.Actions]bool
	kept := len(l.batch)
	for _, m := range slices.Backward(l.batch) {
		if now.Sub(m.sent) < lateAfter || !m.Fleeting() && !follows[m.Action] {
			kept--
			l.batch[kept] = m
		}
		follows[m.Action] = true
	}
	l.batch = slices.Delete(l.batch, 0, kept)
}

// affords reports whether a cue of chatter is to be sent. As the allowance runs low it repeats less often, so that
// no kind crowds out the others.
func (l *listener) affords(cue sfx.Cue, now time.Time) bool {
	const longestRest = 400 * time.Millisecond
	left := l.allowance - float64(l.encoder.Size())
	shortage := 1 - left/(burstBytes/2)
	if left <= 0 || now.Sub(l.sentAt[cue]) < time.Duration(shortage*float64(longestRest)) {
		return false
	}
	l.sentAt[cue] = now
	return true
}
