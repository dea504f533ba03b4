// Package tick is the simulation's unit of time.
package tick

import (
	"fmt"
	"math"
)

const (
	// Rate is the number of ticks in a second.
	Rate = 60
	// Seconds is the length of one tick.
	Seconds = 1.0 / Rate
)

// Count is a number of ticks: a moment, a length of time or a countdown.
type Count int

// Of returns the whole number of ticks nearest to a time in seconds.
func Of(seconds float64) Count { return Count(math.Round(seconds * Rate)) }

// Seconds returns the count as a time.
func (c Count) Seconds() float64 { return float64(c) / Rate }

// Countdown returns the seconds that a countdown shows, which counts a part of one as whole.
func (c Count) Countdown() int { return int((c + Rate - 1) / Rate) }

// Clock returns the count as minutes and whole seconds: "14:02".
func (c Count) Clock() string { return fmt.Sprintf("%d:%02d", c/Rate/60, c/Rate%60) }

// Share returns c as a fraction of whole, between 0 and 1.
func (c Count) Share(whole Count) float64 {
	if c >= whole {
		return 1
	}
	return float64(max(c, 0)) / float64(whole)
}

// Down takes one tick off a countdown and reports whether it now stands at zero.
func (c *Count) Down() bool {
	*c = max(*c-1, 0)
	return *c == 0
}
