// Package pace decides how much may be sent to a terminal, from when it answers
// the queries that follow frames. It reads no clock and does no I/O.
//
// A link has no limit until answers come late several times over. From then on
// each frame gets what the link can carry in a moment, so that nothing queues
// between a key and its picture. A long round trip alone limits nothing.
package pace

import (
	"math"
	"slices"
	"time"
)

// Unlimited is the budget of a link that keeps up.
const Unlimited = math.MaxInt

const (
	// horizon is how soon a limited link must be through with a frame.
	horizon = 80 * time.Millisecond
	// interval is the least time between frames that are cut to a budget, and
	// between the queries of a link with no limit.
	interval = 60 * time.Millisecond
	// overdue is how late an answer may be before frames wait for it.
	overdue = 150 * time.Millisecond
	// StallTime is how late it may be before the link has stalled.
	StallTime = time.Second
	// settleTime lets the keys that were held up by a stall arrive.
	settleTime = 250 * time.Millisecond

	// A longer route looks like a queue. So once in soundingEvery, a limited link
	// gets small frames until one of them shows the bare round trip.
	soundingEvery = 8 * time.Second

	maxUnanswered = 8
	leastBudget   = 128 // bytes; less would go mostly on framing
	smallBatch    = 200 // bytes
)

// batch is the frames before a query.
type batch struct {
	first, last time.Time // when they were sent
	bytes       int
	light       bool // no link is kept waiting by it
	bare        bool // nor by any before it
}

// Link is one terminal's link. The zero value has sent nothing.
type Link struct {
	meter      meter
	unanswered []batch
	unasked    batch
	lastAsked  time.Time
	sounded    time.Time
	lastAnswer time.Time // zero on a terminal that has never answered

	lastProbe time.Time // zero unless a stall is being probed
	recovered time.Time
}

// Answers reports whether the terminal has ever answered. One that has not is
// paced only by how fast it takes bytes.
func (l *Link) Answers() bool { return !l.lastAnswer.IsZero() }

// RoundTrip returns how long an answer takes when the link is idle.
func (l *Link) RoundTrip() time.Duration { return l.meter.roundTrip }

// Rate returns the bytes a second that the link is held to, or 0 if there is no limit.
func (l *Link) Rate() float64 { return l.meter.rate }

// Budget returns how many bytes may be sent now. If a frame needs more, cut says
// whether to send the best part of it rather than wait.
func (l *Link) Budget(now time.Time) (bytes int, cut bool) {
	switch {
	case !l.Answers():
		return Unlimited, false
	case len(l.unanswered) > 0 && now.Sub(l.unanswered[0].last) > l.RoundTrip()+overdue:
		return 0, false
	case l.Rate() == 0:
		return Unlimited, false
	case len(l.unanswered) == maxUnanswered:
		return 0, false
	}
	bytes = max(int(l.Rate()*(horizon-l.backlog(now)).Seconds()), 0)
	rested := now.Sub(l.lastAsked) >= interval
	if now.Sub(l.sounded) > soundingEvery {
		if !rested {
			return 0, false
		}
		bytes = min(bytes, leastBudget)
	}
	return bytes, rested && bytes >= leastBudget
}

// backlog works out how long the link still needs for what has been sent.
func (l *Link) backlog(now time.Time) time.Duration {
	through := l.lastAnswer.Add(-l.RoundTrip())
	for _, b := range l.unanswered {
		through = later(through, b.first).Add(l.meter.timeFor(b.bytes))
		through = later(through, now.Add(-l.RoundTrip())) // or it would have been answered
	}
	return max(through.Sub(now), 0)
}

// Sent counts a frame, and reports whether a query must follow it.
func (l *Link) Sent(now time.Time, bytes int) (ask bool) {
	if l.unasked.first.IsZero() {
		l.unasked.first = now
	}
	l.unasked.last, l.unasked.bytes = now, l.unasked.bytes+bytes
	soon := l.Rate() == 0 && now.Sub(l.lastAsked) < max(interval, l.RoundTrip()/(maxUnanswered/2))
	if soon || len(l.unanswered) == maxUnanswered {
		return false
	}
	l.unasked.light = l.unasked.bytes <= smallBatch && now.Sub(l.lastAsked) >= interval
	l.unasked.bare = l.unasked.light && !slices.ContainsFunc(l.unanswered, func(b batch) bool { return !b.light })
	if l.unasked.bare {
		l.sounded = now
	}
	l.unanswered, l.unasked, l.lastAsked = append(l.unanswered, l.unasked), batch{}, now
	return true
}

// Answered takes the answer to the oldest query.
func (l *Link) Answered(now time.Time) {
	if len(l.unanswered) == 0 {
		return
	}
	if l.late(now) {
		l.recovered = now
	}
	l.meter.measure(l.unanswered[0], l.lastAnswer, now)
	l.lastAnswer = now
	if l.unanswered = append(l.unanswered[:0], l.unanswered[1:]...); len(l.unanswered) == 0 {
		l.lastProbe = time.Time{}
	}
}

// Stalled reports whether the player has been left with an old picture, now or a moment ago.
func (l *Link) Stalled(now time.Time) bool { return l.late(now) || now.Sub(l.recovered) < settleTime }

func (l *Link) late(now time.Time) bool {
	return l.Answers() && len(l.unanswered) > 0 &&
		now.Sub(later(l.lastAnswer, l.unanswered[0].last.Add(l.RoundTrip()))) > StallTime
}

// Probe reports whether to send a query of another kind, in case the unanswered
// ones were lost, as they are while a session is detached.
func (l *Link) Probe(now time.Time) bool {
	if !l.late(now) || now.Sub(l.lastProbe) < StallTime {
		return false
	}
	l.lastProbe = now
	return true
}

// Probed takes the answer to a probe.
func (l *Link) Probed(now time.Time) {
	if !l.lastProbe.IsZero() {
		l.Forget()
		l.recovered = now
	}
}

// Forget gives up on the answers that are still to come.
func (l *Link) Forget() {
	l.unanswered, l.unasked, l.lastProbe = l.unanswered[:0], batch{}, time.Time{}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
