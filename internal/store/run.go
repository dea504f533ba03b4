package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"sstui/game"
	"sstui/game/progress"
)

// RunID is a run's number. None is 0, and none is used twice.
type RunID int64

// Facts is what a run's player says of it.
type Facts struct {
	Started, Saved time.Time
	// Summary's outcome is Suspended until the run ends, even while it is being played.
	Summary game.Summary
	progress.Board
	Day      progress.Day // of a daily run
	Practice bool         // it earns nothing and is not ranked
	Rank     int64        // on its board
}

// Suspended reports whether the run has yet to end.
func (f *Facts) Suspended() bool { return f.Summary.Outcome == game.Suspended }

// Run is a stored run.
type Run struct {
	ID RunID
	Facts
	Credits     int
	ReplayBytes int64
	// ReplayCut says that the replay was removed, or stops before the run does.
	ReplayCut bool
	// Revision changes with each save and claim. Only who knows it can save the run.
	Revision int64
	// InPlay says that a living process holds the run.
	InPlay bool
	// Damage is why some of the facts could not be read.
	Damage error
}

const selectRuns = `
	SELECT id, started, saved, outcome, summary, planet, mode, day, practice, assisted, rank,
		credits, replay_bytes, replay_cut, revision, holder
	FROM runs `

// runs returns those that the rest of a query picks.
func (s *Store) runs(tx *sql.Tx, rest string, args ...any) ([]Run, error) {
	return collect(tx, s.scanRun, selectRuns+rest, args...)
}

func (s *Store) scanRun(rows *sql.Rows, r *Run) error {
	var started, saved int64
	var outcome, summary, planet, mode []byte
	var holder holderID
	if err := rows.Scan(&r.ID, &started, &saved, &outcome, &summary, &planet, &mode, &r.Day, &r.Practice,
		&r.Assisted, &r.Rank, &r.Credits, &r.ReplayBytes, &r.ReplayCut, &r.Revision, &holder); err != nil {
		return err
	}
	r.Started, r.Saved, r.InPlay = time.UnixMilli(started), time.UnixMilli(saved), s.holder.lives(holder)
	err := cmp.Or(json.Unmarshal(summary, &r.Summary), r.Summary.Outcome.UnmarshalText(outcome),
		r.Planet.UnmarshalText(planet), r.Mode.UnmarshalText(mode))
	if err != nil {
		r.Damage = fmt.Errorf("its record is damaged, or from a newer release: %w", err)
	}
	return nil
}

func (s *Store) run(tx *sql.Tx, player PlayerID, id RunID) (Run, error) {
	runs, err := s.runs(tx, `WHERE id = ? AND player = ?`, id, player)
	if err != nil {
		return Run{}, err
	}
	if len(runs) == 0 {
		return Run{}, ErrNoRun
	}
	return runs[0], nil
}

// Run returns one of a player's runs.
func (s *Store) Run(player PlayerID, id RunID) (run Run, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		run, err = s.run(tx, player, id)
		return err
	})
	return run, err
}

// History is some of a player's runs, and the totals of all of them.
type History struct {
	Runs        []Run
	Count       int
	ReplayBytes int64
}

// All is a count of runs that leaves none out.
const All = -1

// History returns up to count of a player's runs, the last played first, after skipping some.
func (s *Store) History(player PlayerID, skip, count int) (h History, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		h.Runs, err = s.runs(tx, `WHERE player = ? ORDER BY saved DESC, id DESC LIMIT ? OFFSET ?`, player, count, skip)
		if err != nil {
			return err
		}
		return tx.QueryRow(`SELECT (SELECT count(*) FROM runs WHERE player = ?1), replay_bytes FROM players WHERE id = ?1`, player).
			Scan(&h.Count, &h.ReplayBytes)
	})
	return h, err
}

// Suspended returns up to count of a player's suspended runs, the last played first.
func (s *Store) Suspended(player PlayerID, count int) (runs []Run, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		runs, err = s.runs(tx, `WHERE player = ? AND outcome = 'suspended' ORDER BY saved DESC, id DESC LIMIT ?`, player, count)
		return err
	})
	return runs, err
}

// Snapshot is all that it takes to go on with a run.
type Snapshot struct{ State, Controls []byte }

// Snapshot returns a suspended run, and its snapshot as of that revision.
func (s *Store) Snapshot(player PlayerID, id RunID) (run Run, snapshot Snapshot, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		if run, err = s.run(tx, player, id); err != nil {
			return err
		}
		if !run.Suspended() {
			return ErrEnded
		}
		snapshot, err = snapshotOf(tx, id)
		return err
	})
	return run, snapshot, err
}

// snapshotOf returns an empty snapshot for a run that has none.
func snapshotOf(tx *sql.Tx, id RunID) (snapshot Snapshot, err error) {
	err = tx.QueryRow(`SELECT state, controls FROM snapshots WHERE run = ?`, id).Scan(&snapshot.State, &snapshot.Controls)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return snapshot, err
}
