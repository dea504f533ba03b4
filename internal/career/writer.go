package career

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"sstui/game/progress"
	"sstui/internal/store"
)

const (
	// RetryWait is the time between attempts on a disk that fails.
	RetryWait = time.Second
	// reminderWait is the time between notices that it still does.
	reminderWait = 2 * time.Minute
	// flushWait is how long Flush waits for a disk that does not answer.
	flushWait = 15 * time.Second
	// suspendedListed is how far the title looks for a run that it can continue.
	suspendedListed = 16
	// notSaving begins the notices that would mislead once saving works again.
	notSaving = "Not saving: "
)

var errNoAnswer = errors.New("the disk does not answer")

// writer is the goroutine that takes a career's changes to the store.
type writer struct {
	*Career
	woken    chan struct{}
	flushes  chan chan struct{}
	stop     chan struct{}
	removals sync.WaitGroup
	reminded time.Time
}

// startWriter returns once it has tried to read the career.
func startWriter(c *Career) *writer {
	w := &writer{Career: c, woken: make(chan struct{}, 1), flushes: make(chan chan struct{}), stop: make(chan struct{})}
	go w.run(w.catchUp())
	return w
}

func (w *writer) wake() {
	if w == nil {
		return
	}
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

func (w *writer) run(retry <-chan time.Time) {
	for {
		select {
		case <-w.woken:
			retry = w.catchUp()
		case <-retry:
			retry = w.catchUp()
		case done := <-w.flushes:
			retry = w.catchUp()
			close(done)
		case <-w.stop:
			return
		}
	}
}

// catchUp writes all that waits and reads what is stale. If that fails, it returns when to try again.
func (w *writer) catchUp() (retry <-chan time.Time) {
	err := guarded(w.work)
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case err != nil && (w.trouble == nil || time.Since(w.reminded) > reminderWait):
		w.reminded = time.Now()
		w.tell(notSaving + Cause(err) + ". Play goes on.")
	case err == nil && w.trouble != nil:
		w.notices = slices.DeleteFunc(w.notices, func(notice string) bool { return strings.HasPrefix(notice, notSaving) })
		w.tell("Saving works again, and has caught up.")
	}
	if w.trouble = err; err != nil {
		return time.After(RetryWait)
	}
	return nil
}

func diskFailed(err error) bool {
	_, failed := errors.AsType[*store.FileError](err)
	return failed
}

func (w *writer) work() (err error) {
	for job := w.nextJob(); job != nil && err == nil; job = w.nextJob() {
		err = job()
	}
	return err
}

// nextJob puts suspended runs first, so that a profile that cannot be read does not hold them up. It keeps the changes
// to the profile in order, and reads the profile only once they are all in it.
func (w *writer) nextJob() func() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if i := slices.IndexFunc(w.runs, func(r *Run) bool { return r.written < r.encoded && r.record.Suspended() }); i >= 0 {
		return w.saveJob(w.runs[i])
	}
	if len(w.changes) > 0 {
		switch next := w.changes[0]; {
		case next.ends == nil:
			return func() error { return w.edit(next.edit) }
		case next.ends.encoded == next.ends.asked:
			return w.saveJob(next.ends)
		}
	}
	if w.stale && len(w.changes) == 0 {
		return w.read
	}
	return nil
}

func (w *writer) edit(edit func(*progress.Profile) error) error {
	err := w.options.Store.ChangeProfile(w.options.Player, edit)
	if diskFailed(err) {
		return err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.changes, w.stale = w.changes[1:], true; err != nil {
		w.tell(fmt.Sprintf("Undone, as another game has changed your hangar: %v.", err))
	}
	return nil
}

// saveJob returns the job of writing a run as it is now. The career's lock is held.
func (w *writer) saveJob(r *Run) func() error {
	save := store.Save{
		Player: w.options.Player, Run: r.record.ID, Revision: r.record.Revision, Facts: r.record.Facts,
		Snapshot: r.snapshot, Piece: r.piece, CutReplay: r.cut, Hold: r.held,
	}
	encoded, payout := r.encoded, r.payout
	if payout != nil {
		result := payout.Result
		save.Settle = func(p *progress.Profile) int {
			payout = new(progress.Settle(p, result))
			return payout.Credits
		}
	}
	if save.Suspended() {
		save.Settle = nil // its end is still being encoded
	}
	return func() error {
		saved, err := w.options.Store.Save(save)
		w.mu.Lock()
		defer w.mu.Unlock()
		if errors.Is(err, store.ErrTaken) || errors.Is(err, store.ErrNoRun) {
			r.lose(fmt.Sprintf("Run %d cannot go on here: %v.", save.Run, err))
			return nil
		}
		if err != nil {
			return err
		}
		r.wrote(&save, &saved, encoded)
		if !save.Suspended() {
			r.payout, r.record.Credits, w.changes = payout, saved.Credits, w.changes[1:]
		}
		return nil
	}
}

// wrote notes that a save is in the store. The career's lock is held.
func (r *Run) wrote(save *store.Save, saved *store.Saved, encoded int) {
	c := r.career
	r.written, c.stale = encoded, c.stale || !save.Hold
	r.record.ID, r.record.Revision = saved.ID, saved.Revision
	r.record.ReplayBytes, r.record.ReplayCut = saved.ReplayBytes, saved.ReplayCut
	if saved.ReplayCut {
		r.piece, r.cut = nil, true
	} else {
		// The player may have removed the replay meanwhile.
		r.piece = slices.Clone(r.piece[min(len(save.Piece), len(r.piece)):])
	}
	if saved.OverQuota {
		c.tell("Replay space is full: this run is saved, but not its replay. History can remove old ones.")
	}
}

// read takes the profile and the suspended runs from the store, and forgets the runs that it now has whole.
func (w *writer) read() error {
	w.mu.Lock()
	w.stale = false
	w.tasks++
	w.mu.Unlock()

	var profile progress.Profile
	var suspended []store.Run
	err := guarded(func() (err error) {
		if profile, err = w.options.Store.Profile(w.options.Player); err == nil {
			suspended, err = w.options.Store.Suspended(w.options.Player, max(suspendedListed, w.options.MostSuspended))
		}
		return err
	})

	w.mu.Lock()
	defer w.mu.Unlock()
	if w.tasks--; err != nil {
		w.stale = true
		return err
	}
	if len(w.changes) == 0 {
		w.profile = &profile
	}
	w.suspended, w.news = suspended, true
	w.runs = slices.DeleteFunc(w.runs, func(r *Run) bool { return !r.held && !r.dirty() })
	return nil
}

// Flush waits until every save, change and removal so far has been tried, and returns why any save or change is not on
// the disk.
func (c *Career) Flush() error {
	if <-c.encoded; !c.Lasts() {
		return nil
	}
	if err := c.attempt(); errors.Is(err, errNoAnswer) {
		return err
	}
	// A removal may make room, and leaves the writer more to read.
	c.writer.removals.Wait()
	return c.attempt()
}

// attempt has the writer catch up, and waits for that.
func (c *Career) attempt() error {
	done, timeout := make(chan struct{}), time.After(flushWait)
	for flushes := c.writer.flushes; done != nil; {
		select {
		case flushes <- done:
			flushes = nil
		case <-done:
			done = nil
		case <-timeout:
			return &store.FileError{Path: c.options.Store.Path(), Cause: errNoAnswer}
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.unwritten() {
		return nil
	}
	return c.trouble
}

// Close flushes the career and ends its work. It does not save a run that is being flown: suspend that first.
func (c *Career) Close() error {
	err := c.Flush()
	if c.Lasts() {
		close(c.writer.stop)
	}
	return err
}
