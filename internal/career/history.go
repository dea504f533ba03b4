package career

import (
	"slices"

	"sstui/internal/store"
)

// Entry is a run in the history. One that has yet to reach the store has no ID.
type Entry struct {
	store.Run
	waiting *Run // nil if only the store has it
}

// entry returns the run with what waits of its replay. The career's lock is held.
func (r *Run) entry() Entry {
	e := Entry{r.record, r}
	e.ReplayBytes += int64(len(r.piece))
	e.ReplayCut, e.InPlay = r.cut, false
	return e
}

// waitingRun returns the run with an id, if it is in memory. c.mu is held.
func (c *Career) waitingRun(id store.RunID) *Run {
	if i := slices.IndexFunc(c.runs, func(r *Run) bool { return r.record.ID == id }); i >= 0 {
		return c.runs[i]
	}
	return nil
}

// overlay returns the runs in memory, the last played first, and then the rest of some stored ones. c.mu is held.
func (c *Career) overlay(stored []store.Run) (entries []Entry, waiting int) {
	for _, r := range slices.Backward(c.runs) {
		if r.encoded > 0 || r.record.ID != 0 {
			entries = append(entries, r.entry())
		}
	}
	waiting = len(entries)
	for _, run := range stored {
		if c.waitingRun(run.ID) == nil {
			run.InPlay = run.InPlay && !c.options.TakesOver
			entries = append(entries, Entry{Run: run})
		}
	}
	return entries, waiting
}

// Latest returns the last played run that can be continued.
func (c *Career) Latest() (Entry, bool) {
	<-c.encoded
	c.mu.Lock()
	defer c.mu.Unlock()
	entries, _ := c.overlay(c.suspended)
	for _, e := range entries {
		if e.Suspended() && !e.InPlay && e.Damage == nil && !slices.Contains(c.unusable, e.ID) {
			return e, true
		}
	}
	return Entry{}, false
}

// History is a stretch of the player's runs, and the totals of all of them.
type History struct {
	Entries     []Entry
	Count       int
	ReplayBytes int64
	More        bool // there are older runs
}

// History returns about count runs, the last played first, after skipping some. If the store cannot be read, it
// returns what waits in memory along with the error.
func (c *Career) History(skip, count int) (h History, err error) {
	var stored store.History
	if <-c.encoded; c.Lasts() {
		stored, err = c.options.Store.History(c.options.Player, skip, count)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	entries, waiting := c.overlay(stored.Runs)
	h = History{entries, stored.Count, stored.ReplayBytes, skip+len(stored.Runs) < stored.Count}
	for _, e := range entries[:waiting] {
		if h.ReplayBytes += int64(len(e.waiting.piece)); e.ID == 0 {
			h.Count++
		}
	}
	if skip > 0 {
		h.Entries = entries[waiting:]
	}
	return h, err
}
