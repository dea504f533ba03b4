package career

import (
	"fmt"
	"slices"

	"sstui/internal/store"
)

// Replays is some runs' replays, chosen for removal.
type Replays struct {
	Count   int
	Bytes   int64
	stored  []store.RunID
	waiting []*Run
}

// ReplayOf chooses one run's replay.
func ReplayOf(e Entry) Replays {
	if e.waiting != nil {
		return Replays{Count: 1, Bytes: e.ReplayBytes, waiting: []*Run{e.waiting}}
	}
	return Replays{Count: 1, Bytes: e.ReplayBytes, stored: []store.RunID{e.ID}}
}

// OldReplays chooses the replays of ended runs, but for the last few. While runs wait for the disk it spares theirs too.
func (c *Career) OldReplays(keep int) (old Replays, err error) {
	if c.Lasts() {
		stored, err := c.options.Store.OldReplays(c.options.Player, keep)
		return Replays{Count: len(stored.Runs), Bytes: stored.Bytes, stored: stored.Runs}, err
	}
	<-c.encoded
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range slices.Backward(c.runs) {
		if r.record.Suspended() || len(r.piece) == 0 {
			continue
		}
		if keep--; keep < 0 {
			old.Count, old.Bytes, old.waiting = old.Count+1, old.Bytes+int64(len(r.piece)), append(old.waiting, r)
		}
	}
	return old, nil
}

// RemoveReplays removes replays in the background, and then tells the player.
func (c *Career) RemoveReplays(chosen Replays) {
	c.mu.Lock()
	defer c.mu.Unlock()
	ids := slices.Clone(chosen.stored)
	for _, r := range chosen.waiting {
		r.piece, r.cut, r.record.ReplayBytes = nil, true, 0
		ids = append(ids, r.record.ID)
	}
	c.remove(func() error { return c.options.Store.RemoveReplays(c.options.Player, ids) })
}

// RemoveRun removes a run and its replay in the background, and then tells the player. What it earned stays.
func (c *Career) RemoveRun(e Entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if r := e.waiting; r != nil {
		if c.Lasts() && r.dirty() {
			c.tell("That run is still being saved, and cannot be removed yet.")
			return
		}
		c.drop(r)
		e.ID = r.record.ID
	}
	c.remove(func() error { return c.options.Store.RemoveRun(c.options.Player, e.ID, c.options.TakesOver) })
}

// remove has a goroutine of its own: a removal may be long, and is most wanted when the writer is stuck on a full
// disk. c.mu is held.
func (c *Career) remove(remove func() error) {
	done := "Removed."
	if !c.Lasts() {
		c.tell(done)
		return
	}
	c.tasks++
	c.writer.removals.Go(func() {
		if err := guarded(remove); err != nil {
			done = fmt.Sprintf("The removal failed: %s.", Cause(err))
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		c.tasks--
		c.stale = true
		c.tell(done)
		c.writer.wake()
	})
}
