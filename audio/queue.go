package audio

import (
	"time"

	"sstui/audio/wire"
)

const queueLength = 256

type queued struct {
	wire.Message
	sent time.Time
}

// queue carries messages from one goroutine to a device's, or to a stream's.
type queue struct {
	waiting chan queued
	mix     wire.Message // the latest
}

func newQueue() *queue { return &queue{waiting: make(chan queued, queueLength)} }

// push never blocks. A full queue loses its oldest message, so the latest state always arrives.
// Nothing would make up for a lost mix, so that is sent again.
func (q *queue) push(m wire.Message) {
	if m.Action == wire.SetMix {
		q.mix = m
	}
	for q.force(m) {
		m = q.mix
	}
}

func (q *queue) force(m wire.Message) (lostMix bool) {
	for {
		select {
		case q.waiting <- queued{m, time.Now()}:
			return lostMix
		default:
		}
		if lost, ok := q.pop(); ok && lost.Action == wire.SetMix {
			lostMix = true
		}
	}
}

func (q *queue) pop() (m queued, ok bool) {
	select {
	case m = <-q.waiting:
		return m, true
	default:
		return m, false
	}
}
