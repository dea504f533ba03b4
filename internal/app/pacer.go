package app

import (
	"time"

	"sstui/game/tick"
)

const (
	tickTime = time.Second / tick.Rate
	// Play returns from a screen at easeStart of its speed, and reaches all of
	// it after easeTime.
	easeTime  = 500 * time.Millisecond
	easeStart = 0.3
	// maxBacklog is the most play that is caught up after the process was held
	// up. More would be played blind.
	maxBacklog = 250 * time.Millisecond
)

// pacer says when each tick is due. The rules know nothing of speed or easing.
type pacer struct {
	next    time.Duration
	easeEnd time.Duration
	early   time.Duration // how far hurry has moved next
}

// easeIn starts the ticks again from now, slowly at first.
func (p *pacer) easeIn(now time.Duration) { *p = pacer{next: now, easeEnd: now + easeTime} }

// hurry brings the next tick up to half a tick nearer, so that a key shows sooner. The one after it keeps its time.
func (p *pacer) hurry(now time.Duration) {
	by := max(min(p.next-now, tickTime/2-p.early), 0)
	p.next, p.early = p.next-by, p.early+by
}

// take reports whether a tick is due, and if so counts it as played.
func (p *pacer) take(now time.Duration, speed float64) bool {
	if now < p.next {
		return false
	}
	if now-p.next > maxBacklog {
		p.next = now
	}
	p.next, p.early = p.next+p.early, 0
	left := float64(max(p.easeEnd-p.next, 0)) / float64(easeTime)
	rate := speed * (1 - (1-easeStart)*left)
	p.next += time.Duration(float64(tickTime) / rate)
	return true
}
