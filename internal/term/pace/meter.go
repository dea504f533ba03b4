package pace

import (
	"cmp"
	"slices"
	"time"
)

const (
	// Rates are in bytes a second. From fastRate up, a link has no limit.
	leastRate, fastRate = 2e3, 1e6
	// growth is the most that one answer raises the rate by.
	growth = 1.2
	// Answers that are closer than bunched were held up together.
	bunched = 10 * time.Millisecond
	// instant is the least time that any batch is taken to need.
	instant = 2 * time.Millisecond
	// mostAllowed is the most that is taken off a round trip for its own bytes, as the rate may be far too low.
	mostAllowed = 20 * time.Millisecond
	// strainToLimit is how many answers in a row must be late. One is a hiccup.
	strainToLimit = 3
)

// sample is how long the link was busy with a batch.
type sample struct {
	bytes int
	busy  time.Duration
}

// meter measures a link's round trip and rate.
type meter struct {
	roundTrip time.Duration
	rate      float64 // or 0 for no limit
	strain    int     // late answers in a row
	samples   [8]sample
	next      int
}

// measure takes a batch that was answered now. The one before it, if any, was answered at previous.
func (m *meter) measure(b batch, previous, now time.Time) {
	if took := now.Sub(b.last); previous.IsZero() || took < m.roundTrip || b.bare && took < StallTime {
		m.roundTrip = max(took-min(m.timeFor(b.bytes), mostAllowed), 0)
	}
	busy := max(now.Sub(later(previous, b.first.Add(m.roundTrip))), instant)
	m.samples[m.next], m.next = sample{b.bytes, busy}, (m.next+1)%len(m.samples)

	late := now.Sub(b.last) > m.roundTrip+horizon
	if m.strain++; !late || busy < bunched {
		m.strain = 0
	}
	switch {
	case m.rate == 0 && m.strain < strainToLimit:
	case late:
		m.rate = max(m.recentRate(), leastRate)
	default:
		m.rate = min(max(m.recentRate(), m.rate), m.rate*growth)
	}
	if m.rate >= fastRate {
		m.rate = 0
	}
}

// timeFor returns how long the link takes over some bytes, as far as is known.
func (m *meter) timeFor(bytes int) time.Duration {
	if m.rate == 0 {
		return 0
	}
	return time.Duration(float64(bytes) / m.rate * float64(time.Second))
}

// recentRate leaves out the longest sample, which may be a hiccup.
func (m *meter) recentRate() float64 {
	longest := slices.MaxFunc(m.samples[:], func(a, b sample) int { return cmp.Compare(a.busy, b.busy) })
	bytes, busy := -longest.bytes, -longest.busy
	for _, s := range m.samples {
		bytes, busy = bytes+s.bytes, busy+s.busy
	}
	return float64(bytes) / busy.Seconds()
}
