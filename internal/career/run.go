package career

import (
	"encoding/json"
	"fmt"
	"slices"

	"sstui/game"
	"sstui/game/progress"
	"sstui/internal/replay"
	"sstui/internal/store"
)

// Controls is how the player had left the ship's controls. It is a stored form.
type Controls struct {
	Heading float64    `json:"heading"`
	Lit     bool       `json:"lit"`     // a latched engine is on
	Cooling bool       `json:"cooling"` // but the governor has cut it
	Manual  game.Slots `json:"manual"`
}

// Run is a run that the career keeps.
type Run struct {
	career *Career

	// These two are nil unless the run is being flown. The game's goroutine changes them with the career's lock held.
	game     *game.Run
	recorder *replay.Recorder

	// The career's lock guards the rest.
	record   store.Run // with the latest facts; ReplayBytes counts only what is stored
	snapshot store.Snapshot
	piece    []byte // of the replay, not yet written
	cut      bool   // nothing more is added to piece
	held     bool
	lost     bool
	// These count saves: those asked for, those encoded into the fields above, and those written.
	asked, encoded, written int
	payout                  *progress.Payout
}

func (r *Run) dirty() bool { return r.written < r.asked }

// Begin keeps a run that has just been launched. A practice run earns nothing. If there is no room for another run,
// Begin tells the player and returns nil.
func (c *Career) Begin(run *game.Run, practice bool) *Run {
	<-c.encoded
	c.mu.Lock()
	defer c.mu.Unlock()
	if refusal := c.refusal(); refusal != "" {
		c.unkept = true
		c.tell(refusal)
		return nil
	}
	r := &Run{career: c}
	r.record.Started, r.record.Practice, r.record.Summary.Outcome = c.now(), practice, game.Suspended
	r.hold(run)
	return r
}

// hold starts to fly the run. The career's lock is held.
func (r *Run) hold(run *game.Run) {
	r.game, r.recorder, r.held = run, replay.NewRecorder(run), true
	r.career.drop(r)
	r.career.runs, r.career.unkept = append(r.career.runs, r), false
}

// drop forgets a run. c.mu is held.
func (c *Career) drop(r *Run) {
	c.runs = slices.DeleteFunc(c.runs, func(other *Run) bool { return other == r })
}

// Flying reports whether the run has neither ended nor been suspended. Only then does it take commands and saves.
func (r *Run) Flying() bool { return r != nil && r.game != nil }

// Record notes the command that the run has just taken. If that ended the run, it is saved and paid.
func (r *Run) Record(command game.Command) {
	if r.recorder.Record(command); r.game.Outcome != game.Playing {
		r.save(Controls{}, false)
	}
}

// Save saves the run as it stands.
func (r *Run) Save(controls Controls) { r.save(controls, true) }

// Suspend saves the run and lets go of it, so that any game can continue it.
func (r *Run) Suspend(controls Controls) { r.save(controls, false) }

// save only copies the run. Encoding it takes longer, and so has a goroutine.
func (r *Run) save(controls Controls, hold bool) {
	c, cut, result, now := r.career, r.recorder.Cut(), progress.ResultOf(r.game), r.career.now()
	ended := r.game.Outcome != game.Playing
	c.mu.Lock()
	defer c.mu.Unlock()
	if !hold {
		r.game, r.recorder = nil, nil
	}
	if r.lost {
		return
	}
	r.asked++
	c.tasks++
	if ended {
		r.settle(result)
	}
	before, done := c.encoded, make(chan struct{})
	c.encoded = done
	go func() {
		defer close(done)
		<-before
		var made encoding
		err := guarded(func() error { return made.encode(cut, controls, ended) })
		c.mu.Lock()
		defer c.mu.Unlock()
		c.tasks--
		r.encoded++
		r.held = hold
		if err != nil {
			r.lose(fmt.Sprintf("This run cannot be saved any more: %v.", err))
			return
		}
		f := &r.record.Facts
		f.Saved, f.Summary, f.Board, f.Day, f.Rank = now, made.summary, result.Board, result.Day, result.Rank()
		r.snapshot = made.snapshot
		r.addPiece(made.piece)
		c.writer.wake()
	}()
}

// settle pays a run that has ended, as far as this session can tell. The career's lock is held.
func (r *Run) settle(result progress.Result) {
	profile := r.career.profile.Clone()
	if !r.record.Practice {
		r.payout = new(progress.Settle(&profile, result))
		r.record.Credits = r.payout.Credits
	}
	r.career.adopt(&profile, change{ends: r})
}

type encoding struct {
	summary  game.Summary
	snapshot store.Snapshot
	piece    []byte
}

func (e *encoding) encode(cut replay.Cut, controls Controls, ended bool) (err error) {
	e.summary = cut.Summary()
	if e.piece, err = cut.Piece(); err != nil || ended {
		return err
	}
	e.summary.Outcome = game.Suspended
	if e.snapshot.State, err = cut.Snapshot(); err != nil {
		return err
	}
	e.snapshot.Controls, err = json.Marshal(controls)
	return err
}

// guarded keeps a panic in the background from ending the process, with its terminal raw and its other players.
func guarded(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return do()
}

// lose gives up a run that can never be written, and any pay for it. The career's lock is held.
func (r *Run) lose(notice string) {
	c := r.career
	r.lost, r.payout, c.stale, c.unkept = true, nil, c.Lasts(), true
	c.changes = slices.DeleteFunc(c.changes, func(made change) bool { return made.ends == r })
	c.drop(r)
	c.tell(notice)
	c.writer.wake()
}

// Lost reports whether the run can no longer be saved, as when another game has taken it over. The player has a
// notice that says why.
func (r *Run) Lost() bool {
	r.career.mu.Lock()
	defer r.career.mu.Unlock()
	return r.lost
}

// Payout returns what the run earned. One that has not ended, is practice or is not kept has nil.
func (r *Run) Payout() *progress.Payout {
	if r == nil {
		return nil
	}
	r.career.mu.Lock()
	defer r.career.mu.Unlock()
	return r.payout
}

// Watch returns a watcher of a run that is being flown. Any goroutine may call it.
func (r *Run) Watch() (*replay.Watcher, error) {
	r.career.mu.Lock()
	recorder := r.recorder
	r.career.mu.Unlock()
	if recorder == nil {
		return nil, store.ErrEnded
	}
	return recorder.Watch()
}

// Entry returns the run as the history lists it.
func (r *Run) Entry() Entry {
	<-r.career.encoded
	r.career.mu.Lock()
	defer r.career.mu.Unlock()
	return r.entry()
}
