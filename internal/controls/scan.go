package controls

import (
	"time"

	"sstui/internal/input"
)

const (
	// scanRounds is how often every choice is offered before the scan rests, so that a player can read or look away.
	scanRounds = 3
	// bounceTime is how long a switch must be left alone before it counts again: a tremor presses it more than once.
	bounceTime = 300 * time.Millisecond
	// holdTime is longer than any system waits by default to repeat a key. Without releases, that repeat looks like a press.
	holdTime = 750 * time.Millisecond
)

// Scan offers choices one after another, for a player with one switch. The zero value is at rest.
type Scan struct {
	Dwell time.Duration // on each choice

	at, count int
	left      int // steps until it rests
	next      time.Duration
}

// Start offers count choices, from one of them. That one stays at least twice as long: it has to be found first.
func (s *Scan) Start(count, from int, now time.Duration) {
	s.at, s.count, s.left = from, count, scanRounds*count
	s.Linger(now)
}

// Linger gives the choice on offer all the time that a first one has.
func (s *Scan) Linger(now time.Duration) { s.next = now + s.Dwell + max(s.Dwell, holdTime) }

// Rest stops the scan.
func (s *Scan) Rest() { s.left = 0 }

// Resting reports whether nothing is on offer.
func (s *Scan) Resting() bool { return s.left == 0 }

// At returns the choice on offer.
func (s *Scan) At() int { return s.at }

// Due returns when to call Advance.
func (s *Scan) Due() (at time.Duration, ok bool) { return s.next, !s.Resting() }

// Advance moves on if it is time, and reports whether it did. However late it is called, no choice is passed over.
func (s *Scan) Advance(now time.Duration) bool {
	if s.Resting() || now < s.next {
		return false
	}
	s.at, s.left, s.next = (s.at+1)%s.count, s.left-1, now+s.Dwell
	return true
}

// IsSwitch reports whether a key or a button counts as the switch. Interfaces send whatever they were set to, so all do,
// but for the arrows and Esc, which someone who is helping needs.
func IsSwitch(key input.Key) bool {
	_, arrow := arrows[key]
	return key != 0 && !arrow && key != input.Esc && key != input.WheelUp && key != input.WheelDown
}

// Debouncer makes one press of a switch that is held, or that chatters. The zero value is ready to use.
type Debouncer struct{ quietAt time.Duration }

// Pressed takes each event of the switch, and reports whether it is a press that was meant.
func (d *Debouncer) Pressed(e input.Event, now time.Duration, releases bool) bool {
	meant := (e.Kind == input.Press || e.Kind == input.ButtonDown) && now >= d.quietAt
	if d.Hush(now); meant && !releases && !e.FromMouse() {
		d.quietAt = now + holdTime
	}
	return meant
}

// Hush makes the next moment's presses count for nothing.
func (d *Debouncer) Hush(now time.Duration) { d.quietAt = max(d.quietAt, now+bounceTime) }
