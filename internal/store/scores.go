package store

import (
	"database/sql"
	"errors"

	"sstui/game/content"
	"sstui/game/progress"
)

// Leaderboard is a planet in a mode, or else one day's daily run.
type Leaderboard struct {
	Planet content.PlanetID
	Mode   progress.Mode
	Day    progress.Day
}

// Score is a run on a leaderboard.
type Score struct {
	Run
	Callsign  string
	Watchable bool // anyone may see its replay
}

// ranked picks the runs that a leaderboard may show, in the words of its indexes.
const ranked = `FROM runs JOIN players ON players.id = player
	WHERE outcome != 'suspended' AND NOT practice AND key IS NOT NULL AND NOT banned `

func (b Leaderboard) query(tx *sql.Tx) (*sql.Rows, error) {
	const columns, order = `SELECT runs.id, player, assisted, callsign, watchable `, ` ORDER BY rank DESC, runs.id`
	if b.Day != "" {
		return tx.Query(columns+ranked+`AND day != '' AND day = ?`+order, b.Day)
	}
	return tx.Query(columns+ranked+`AND planet = ? AND mode = ?`+order, b.Planet.String(), b.Mode.String())
}

// Scores returns the top of a leaderboard. A player is on it with their best run, and with their best assisted one.
func (s *Store) Scores(board Leaderboard, count int) (scores []Score, err error) {
	err = s.read(func(tx *sql.Tx) error {
		rows, err := board.query(tx)
		if err != nil {
			return err
		}
		defer rows.Close()
		type place struct {
			player   PlayerID
			assisted bool
		}
		for taken := map[place]bool{}; len(scores) < count && rows.Next(); {
			var score Score
			var at place
			if err := rows.Scan(&score.ID, &at.player, &at.assisted, &score.Callsign, &score.Watchable); err != nil {
				return err
			}
			if taken[at] {
				continue
			}
			if score.Run, err = s.run(tx, at.player, score.ID); err != nil {
				return err
			}
			if score.Damage == nil {
				score.Watchable = score.Watchable && score.ReplayBytes > 0
				taken[at], scores = true, append(scores, score)
			}
		}
		return rows.Err()
	})
	return scores, err
}

// PublicRecording returns the replay of a run that a leaderboard may show, unless its player keeps theirs private.
func (s *Store) PublicRecording(id RunID) (Recording, error) {
	var owner PlayerID
	err := s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(`SELECT player `+ranked+`AND watchable AND runs.id = ?`, id).Scan(&owner)
	})
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoReplay
	}
	if err != nil {
		return Recording{}, err
	}
	return s.Recording(owner, id)
}
