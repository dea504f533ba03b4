package store

import (
	"database/sql"
	"fmt"
	"slices"

	"sstui/internal/replay"
)

// addPiece adds to a run's replay, or cuts it if the piece would pass a quota.
func (s *Store) addPiece(tx *sql.Tx, player PlayerID, run *Run, piece []byte) (overQuota bool, err error) {
	if run.ReplayCut || len(piece) == 0 {
		return false, nil
	}
	var used Quota
	err = tx.QueryRow(`SELECT players.replay_bytes, totals.replay_bytes FROM players, totals WHERE id = ?`, player).Scan(&used.Player, &used.Total)
	if err != nil {
		return false, err
	}
	size, most := int64(len(piece)), s.options.Quota
	if most.Player > 0 && used.Player+size > most.Player || most.Total > 0 && used.Total+size > most.Total {
		run.ReplayCut = true
		return true, nil
	}
	run.ReplayBytes += size
	_, err = tx.Exec(`INSERT INTO pieces (run, bytes) VALUES (?, ?)`, run.ID, piece)
	return false, err
}

// Recording is what is stored of a run's replay.
type Recording struct {
	Run   Run
	Bytes []byte
	// State is the snapshot of a suspended run.
	State []byte
}

// Replay reads the recording. That of a suspended run ends at its snapshot.
func (r *Recording) Replay() (*replay.Replay, error) {
	switch {
	case len(r.Bytes) == 0:
		return nil, ErrNoReplay
	case r.Run.ReplayCut:
		return replay.Join(r.Bytes)
	}
	return replay.Join(r.Bytes, r.State)
}

// Recording returns a run's replay.
func (s *Store) Recording(player PlayerID, id RunID) (r Recording, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		if r.Run, err = s.run(tx, player, id); err != nil {
			return err
		}
		snapshot, err := snapshotOf(tx, id)
		if err != nil {
			return err
		}
		r.State = snapshot.State
		var size int64
		if err := tx.QueryRow(`SELECT coalesce(sum(length(bytes)), 0) FROM pieces WHERE run = ?`, id).Scan(&size); err != nil {
			return err
		}
		if size > replay.MaxSize {
			return fmt.Errorf("%w: the limit is %d MiB", replay.ErrTooLarge, replay.MaxSize>>20)
		}
		pieces, err := column[[]byte](tx, `SELECT bytes FROM pieces WHERE run = ? ORDER BY id`, id)
		r.Bytes = slices.Concat(pieces...)
		return err
	})
	return r, err
}

// Replays is some runs that have replays, and the space that those take.
type Replays struct {
	Runs  []RunID
	Bytes int64
}

// OldReplays returns the replays of a player's ended runs, but for the last few.
func (s *Store) OldReplays(player PlayerID, keep int) (old Replays, err error) {
	const chosen = `FROM runs WHERE player = ? AND outcome != 'suspended' AND replay_bytes > 0 ORDER BY saved DESC, id DESC LIMIT -1 OFFSET ?`
	err = s.read(func(tx *sql.Tx) (err error) {
		if old.Runs, err = column[RunID](tx, `SELECT id `+chosen, player, keep); err != nil {
			return err
		}
		return tx.QueryRow(`SELECT coalesce(sum(replay_bytes), 0) FROM (SELECT replay_bytes `+chosen+`)`, player, keep).Scan(&old.Bytes)
	})
	return old, err
}

// A removal goes in steps that double up to these sizes. The first need almost no room on a full disk, and the largest
// keep no other writer waiting long.
const (
	mostRunsAStep  = 64
	mostPagesAStep = 2048
)

// RemoveReplays removes the replays of some of a player's runs, and gives their space back to the disk.
func (s *Store) RemoveReplays(player PlayerID, ids []RunID) error {
	for step := 1; len(ids) > 0; step = min(2*step, mostRunsAStep) {
		some := ids[:min(step, len(ids))]
		ids = ids[len(some):]
		err := s.write(func(tx *sql.Tx) error {
			for _, id := range some {
				_, err := tx.Exec(`
					DELETE FROM pieces WHERE run = (SELECT id FROM runs WHERE id = ?1 AND player = ?2);
					UPDATE runs SET replay_bytes = 0, replay_cut = TRUE WHERE id = ?1 AND player = ?2`, id, player)
				if err != nil {
					return err
				}
			}
			return nil
		})
		if err == nil {
			err = s.shrink(step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// RemoveRun removes a run with its snapshot and replay. What it earned stays. One that is being played is refused,
// unless takeOver is set.
func (s *Store) RemoveRun(player PlayerID, id RunID, takeOver bool) error {
	err := s.write(func(tx *sql.Tx) error {
		run, err := s.run(tx, player, id)
		if err != nil {
			return err
		}
		if run.InPlay && !takeOver {
			return ErrInPlay
		}
		_, err = tx.Exec(`DELETE FROM runs WHERE id = ?`, id)
		return err
	})
	if err != nil {
		return err
	}
	return s.shrink(1)
}

// shrink takes the unused pages out of the file, beginning with a step of so many.
func (s *Store) shrink(step int) error {
	for more := true; more; step = min(2*step, mostPagesAStep) {
		err := s.write(func(tx *sql.Tx) error {
			var before, after int
			err := tx.QueryRow(`PRAGMA freelist_count`).Scan(&before)
			if err == nil {
				_, err = tx.Exec(fmt.Sprintf(`PRAGMA incremental_vacuum(%d)`, step))
			}
			if err == nil {
				err = tx.QueryRow(`PRAGMA freelist_count`).Scan(&after)
			}
			more = after > 0 && after < before
			return err
		})
		if err != nil {
			return err
		}
	}
	// A write-ahead log holds on to its space until it is folded in, which fails harmlessly if it is in use.
	_, _ = s.db.Exec(`PRAGMA wal_checkpoint(passive)`)
	return nil
}
