package store

import (
	"database/sql"
	"encoding/json"

	"sstui/game/progress"
)

// Save is the news of a run since its last save.
type Save struct {
	Player   PlayerID
	Run      RunID // 0 adds a new run
	Revision int64 // as last read or saved
	Facts
	Snapshot Snapshot // of a suspended run
	// Piece is added to the replay. With CutReplay nothing more ever is.
	Piece     []byte
	CutReplay bool
	// Hold keeps other processes from the run while this one lives.
	Hold bool
	// Settle pays for a run that has ended, into the stored profile, and says how much.
	Settle func(*progress.Profile) (credits int)
}

// Saved is a run as a save left it.
type Saved struct {
	Run
	// OverQuota says that this save cut the replay for want of space.
	OverQuota bool
}

// Save stores a run, and pays for one that has ended, in one transaction. It returns ErrTaken, and changes nothing,
// if the run was saved or claimed since the given revision: so no run is overwritten with an older state, or paid twice.
func (s *Store) Save(save Save) (saved Saved, err error) {
	summary, err := json.Marshal(save.Summary)
	if err != nil {
		return saved, err
	}
	err = s.write(func(tx *sql.Tx) (err error) {
		if save.Run == 0 {
			if save.Run, err = addRun(tx, &save); err != nil {
				return err
			}
		}
		run, err := s.advance(tx, save.Player, save.Run, save.Revision, save.Hold && save.Suspended())
		if err != nil {
			return err
		}
		if saved.OverQuota, err = s.addPiece(tx, save.Player, &run, save.Piece); err != nil {
			return err
		}
		run.Facts, run.ReplayCut = save.Facts, run.ReplayCut || save.CutReplay
		if run.Suspended() {
			_, err = tx.Exec(`INSERT OR REPLACE INTO snapshots (run, controls, state) VALUES (?, ?, ?)`,
				run.ID, string(save.Snapshot.Controls), save.Snapshot.State)
		} else {
			run.Credits, err = end(tx, &save)
		}
		if err != nil {
			return err
		}
		saved.Run = run
		return updateRun(tx, &run, summary)
	})
	return saved, err
}

func addRun(tx *sql.Tx, save *Save) (id RunID, err error) {
	err = tx.QueryRow(`
		INSERT INTO runs (player, started, planet, ship, mode, day, practice) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		save.Player, save.Started.UnixMilli(), save.Planet.String(), save.Summary.Ship.ID.String(), save.Mode.String(), save.Day, save.Practice,
	).Scan(&id)
	return id, err
}

func updateRun(tx *sql.Tx, r *Run, summary []byte) error {
	_, err := tx.Exec(`
		UPDATE runs SET saved = ?, outcome = ?, assisted = ?, stage = ?, kills = ?, seconds = ?, rank = ?, credits = ?,
			summary = ?, replay_bytes = ?, replay_cut = ?
		WHERE id = ?`,
		r.Saved.UnixMilli(), r.Summary.Outcome.String(), r.Assisted, r.Summary.Stage, r.Summary.Kills, r.Summary.Time, r.Rank, r.Credits,
		string(summary), r.ReplayBytes, r.ReplayCut, r.ID)
	return err
}

func end(tx *sql.Tx, save *Save) (credits int, err error) {
	if _, err := tx.Exec(`DELETE FROM snapshots WHERE run = ?`, save.Run); err != nil || save.Settle == nil {
		return 0, err
	}
	err = changeProfile(tx, save.Player, func(profile *progress.Profile) error {
		credits = save.Settle(profile)
		return nil
	})
	return credits, err
}

// advance takes a suspended run from a revision to the next, and holds it or lets it go.
func (s *Store) advance(tx *sql.Tx, player PlayerID, id RunID, revision int64, hold bool) (Run, error) {
	run, err := s.run(tx, player, id)
	if err != nil {
		return run, err
	}
	if run.Revision != revision || !run.Suspended() {
		return run, ErrTaken
	}
	var holder holderID
	if hold {
		if err := s.holder.appear(); err != nil {
			return run, err
		}
		holder = s.holder.id
	}
	run.Revision, run.InPlay, run.Damage = revision+1, hold, nil
	_, err = tx.Exec(`UPDATE runs SET revision = ?, holder = ? WHERE id = ?`, run.Revision, holder, id)
	return run, err
}

// Claim holds a suspended run, whoever held it before, and returns it at its next revision. It returns ErrTaken if the
// run has changed since it was read.
func (s *Store) Claim(player PlayerID, read Run) (run Run, err error) {
	err = s.write(func(tx *sql.Tx) (err error) {
		run, err = s.advance(tx, player, read.ID, read.Revision, true)
		return err
	})
	return run, err
}
