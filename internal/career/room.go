package career

import (
	"fmt"
	"slices"
)

const (
	// recordBytes is about what a waiting run takes besides its snapshot and replay.
	recordBytes = 2 << 10
	// replayPercent of the memory may be filled before replays are cut, which leaves the rest for the runs themselves.
	replayPercent = 75
)

// waitingBytes returns the memory that the runs take. c.mu is held.
func (c *Career) waitingBytes() (total int) {
	for _, r := range c.runs {
		total += recordBytes + len(r.snapshot.State) + len(r.piece)
	}
	return total
}

// refusal returns why no further run can be kept, or "". c.mu is held.
func (c *Career) refusal() string {
	if most := c.options.MostSuspended; most > 0 {
		entries, _ := c.overlay(c.suspended)
		if len(slices.DeleteFunc(entries, func(e Entry) bool { return !e.Suspended() })) >= most {
			return fmt.Sprintf("This run is not kept or paid: %d are suspended. End or remove one in History.", most)
		}
	}
	if c.forgetRuns(); c.waitingBytes() >= c.options.Memory {
		return "This run is not kept or paid: too many wait for the disk."
	}
	return ""
}

// forgetReplays has a career that no disk will relieve fit in so many bytes, by the oldest replays of runs but one.
// c.mu is held.
func (c *Career) forgetReplays(bytes int, spared *Run) {
	for _, r := range c.runs {
		if !c.Lasts() && r != spared && c.waitingBytes() > bytes {
			r.piece, r.cut = nil, true
		}
	}
}

// forgetRuns keeps such a career's runs, without their replays, to the memory that is left for them. The oldest that
// have ended go first. c.mu is held.
func (c *Career) forgetRuns() {
	for !c.Lasts() && len(c.runs) > 0 {
		bytes := 0
		for _, r := range c.runs {
			bytes += recordBytes + len(r.snapshot.State)
		}
		if bytes <= c.options.Memory/100*(100-replayPercent) {
			return
		}
		c.drop(c.runs[max(0, slices.IndexFunc(c.runs, func(r *Run) bool { return !r.record.Suspended() }))])
	}
}

// addPiece adds to what waits of the replay, if there is room. The career's lock is held.
func (r *Run) addPiece(piece []byte) {
	c := r.career
	if r.cut {
		return
	}
	room := c.options.Memory/100*replayPercent - len(piece)
	c.forgetReplays(room, r)
	if r.cut = c.waitingBytes() > room; r.cut {
		c.tell("There is no room for the rest of this run's replay.")
	} else {
		r.piece = append(r.piece, piece...)
	}
}
