package controls

import (
	"time"

	"sstui/game/helm"
	"sstui/internal/input"
)

// chordWindow is how close two taps must be to count as together. Two fingers
// meant to land at once are under 50 ms apart; a quick turn takes over 100.
const chordWindow = 80 * time.Millisecond

// latch turns taps into orders for the helm.
type latch struct {
	last     Direction
	lastAt   time.Duration
	chordKey input.Key // the later key of the diagonal being flown, or 0
}

func (l *latch) press(h *helm.Helm, key input.Key, tapped Direction, now time.Duration) {
	course := tapped
	l.chordKey = 0
	if sum := (Direction{l.last.X + tapped.X, l.last.Y + tapped.Y}); now-l.lastAt <= chordWindow &&
		l.last.straight() && tapped.straight() && sum.X != 0 && sum.Y != 0 {
		course, l.chordKey = sum, key
	}
	l.last, l.lastAt = tapped, now
	h.Steer(course.heading())
}
