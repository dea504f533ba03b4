package audio

import (
	"time"

	"sstui/audio/wire"
)

const (
	// maxCushion is the most that sound is held back to even out a link's jitter.
	maxCushion = 120 * time.Millisecond
	// A link is judged by its last one or two spells, so a bad moment is soon forgotten, and so is clocks' drift.
	spell = 2 * time.Second
)

// linkClock tells when to play what was sent at a time by the sender's clock.
type linkClock struct {
	origin     time.Time // the sender's zero, if the first line took no time
	spellBegan time.Time
	now, last  transits
}

// transits is the range of times that lines have taken, give or take that of the first.
type transits struct{ least, most time.Duration }

func since(stamp wire.Time) time.Duration { return time.Duration(stamp) * time.Millisecond }

func (c *linkClock) note(stamp wire.Time, arrived time.Time) {
	if c.origin.IsZero() {
		c.origin, c.spellBegan = arrived.Add(-since(stamp)), arrived
	}
	transit := arrived.Sub(c.origin) - since(stamp)
	// However long a stall was, the spell before it is kept, and shows its backlog to be late.
	if arrived.Sub(c.spellBegan) >= spell {
		c.last, c.now, c.spellBegan = c.now, transits{transit, transit}, arrived
	}
	c.now = transits{min(c.now.least, transit), max(c.now.most, transit)}
}

// due allows for the slowest of recent lines. No stamp can put it far beyond its line's arrival.
func (c *linkClock) due(stamp wire.Time, arrived time.Time) time.Time {
	least, most := min(c.now.least, c.last.least), max(c.now.most, c.last.most)
	due := c.origin.Add(since(stamp) + min(most, least+maxCushion))
	return arrived.Add(min(due.Sub(arrived), maxCushion+lineGap))
}
