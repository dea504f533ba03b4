package input

import (
	"slices"
	"time"
)

// A terminal that does not mark a paste still sends it all at once. No hand types
// so many characters, of so many kinds, between two reads; a held key is one kind.
const (
	floodLength, floodKinds = 16, 8
	// floodQuiet is the gap that ends such a paste.
	floodQuiet = 100 * time.Millisecond
)

// paste says whether keys are being pasted.
type paste struct {
	marked bool      // the terminal said that one has begun
	flood  bool      // or so it seems
	lastAt time.Time // when the last of it came
	typed  []int     // which of this read's events came as plain text
}

// expire ends a paste that has gone quiet, even if its end was never marked.
func (p *paste) expire(now time.Time) {
	quiet := now.Sub(p.lastAt)
	p.marked, p.flood = p.marked && quiet < sequenceWait, p.flood && quiet < floodQuiet
	p.typed = p.typed[:0]
}

// sift drops the text among one read's events if it is a flood. Ctrl-C always passes.
func (p *paste) sift(events []Event, now time.Time) []Event {
	if len(p.typed) == 0 || !p.flood && !p.varied(events) {
		return events
	}
	p.flood, p.lastAt = true, now
	for _, i := range slices.Backward(p.typed) {
		if events[i].Key != CtrlC {
			events = slices.Delete(events, i, i+1)
		}
	}
	return events
}

func (p *paste) varied(events []Event) bool {
	if len(p.typed) < floodLength {
		return false
	}
	kinds := make(map[Key]bool)
	for _, i := range p.typed {
		kinds[events[i].Key] = true
	}
	return len(kinds) >= floodKinds
}
