package career

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sstui/game"
	"sstui/internal/replay"
	"sstui/internal/store"
)

// claimAttempts is how often a run is read again, when the game that it is being taken from has just saved it.
const claimAttempts = 3

// Resumed is a suspended run, ready to be flown.
type Resumed struct {
	Run      *Run
	Game     *game.Run
	Controls Controls
}

// Continue takes up a suspended run. One that it cannot read is left as it was, and Latest then passes over it.
func (c *Career) Continue(e Entry) (Resumed, error) { return c.takeUp(e, c.options.TakesOver) }

// TakeOver continues a run even if another game holds it. That game loses the run, and what it had not yet saved.
func (c *Career) TakeOver(e Entry) (Resumed, error) { return c.takeUp(e, true) }

func (c *Career) takeUp(e Entry, takeOver bool) (Resumed, error) {
	<-c.encoded
	resumed, id, err := c.continueWaiting(e)
	for attempt := 0; resumed.Run == nil && err == nil; attempt++ {
		if resumed, err = c.continueStored(id, takeOver); errors.Is(err, store.ErrTaken) && attempt < claimAttempts {
			err = nil
		}
	}
	if err != nil {
		c.Refresh()
		return Resumed{}, fmt.Errorf("%s cannot be continued: %s", e.Name(), Cause(err))
	}
	return resumed, nil
}

// continueWaiting takes up a run that the store does not have whole. For any other it only returns the id.
func (c *Career) continueWaiting(e Entry) (resumed Resumed, id store.RunID, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := e.waiting
	switch {
	case r == nil:
		return resumed, e.ID, nil
	case r.lost:
		return resumed, 0, store.ErrTaken
	case !r.record.Suspended():
		return resumed, 0, store.ErrEnded
	case !r.dirty():
		c.drop(r)
		return resumed, r.record.ID, nil
	}
	if resumed, err = restore(r.snapshot); err == nil {
		resumed.Run = r
		r.hold(resumed.Game)
		// The save that lets go of it may be on its way, so another must follow.
		r.asked++
		r.encoded++
		c.writer.wake()
	}
	return resumed, 0, err
}

func (c *Career) continueStored(id store.RunID, takeOver bool) (Resumed, error) {
	record, snapshot, err := c.options.Store.Snapshot(c.options.Player, id)
	if record.InPlay && !takeOver {
		return Resumed{}, store.ErrInPlay
	}
	var resumed Resumed
	if err == nil {
		resumed, err = restore(snapshot)
	}
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.unusable = append(c.unusable, id)
		return Resumed{}, err
	}
	r := &Run{career: c, record: record, snapshot: snapshot, cut: record.ReplayCut}
	claimed, err := c.options.Store.Claim(c.options.Player, record)
	if diskFailed(err) {
		// Play goes on. The first save that gets through claims the run, unless another game has by then.
		r.asked, r.encoded = 1, 1
	} else if err != nil {
		return Resumed{}, err
	} else {
		r.record = claimed
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	resumed.Run = r
	r.hold(resumed.Game)
	c.writer.wake()
	return resumed, nil
}

func restore(snapshot store.Snapshot) (resumed Resumed, err error) {
	if resumed.Game, err = replay.Restore(snapshot.State); err != nil {
		return Resumed{}, fmt.Errorf("its snapshot is %w", err)
	}
	if json.Unmarshal(snapshot.Controls, &resumed.Controls) != nil {
		resumed.Controls = Controls{} // they are not worth a run
	}
	return resumed, nil
}

// Replay returns a run's replay, as far as it has been saved.
func (c *Career) Replay(e Entry) (*replay.Replay, error) {
	recording, err := c.recording(e)
	if err != nil {
		return nil, err
	}
	return recording.Replay()
}

func (c *Career) recording(e Entry) (store.Recording, error) {
	<-c.encoded
	c.mu.Lock()
	r := e.waiting
	if r == nil || !r.dirty() {
		if r != nil {
			e = r.entry()
		}
		c.mu.Unlock()
		return c.options.Store.Recording(c.options.Player, e.ID)
	}
	waiting := store.Recording{Run: r.entry().Run, Bytes: r.piece, State: r.snapshot.State}
	written := r.record.ReplayBytes
	c.mu.Unlock()
	if written == 0 {
		return waiting, nil
	}
	// The store may have more by now, or the replay may have been removed.
	stored, err := c.options.Store.Recording(c.options.Player, waiting.Run.ID)
	if err != nil || int64(len(stored.Bytes)) < written {
		return stored, err
	}
	waiting.Bytes = slices.Concat(stored.Bytes[:written], waiting.Bytes)
	return waiting, nil
}
