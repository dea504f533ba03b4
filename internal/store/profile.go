package store

import (
	"database/sql"

	"sstui/game/progress"
)

// PlayerID is a player's number.
type PlayerID int64

// Local is the player at this machine's own terminal, whom every database has.
const Local PlayerID = 1

// badProfile is why a stored profile cannot be read.
type badProfile struct{ error }

func (b badProfile) Unwrap() error { return b.error }

// Profile returns a player's profile.
func (s *Store) Profile(player PlayerID) (profile progress.Profile, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		profile, err = profileOf(tx, player)
		return err
	})
	return profile, err
}

// ChangeProfile applies change to the profile as it is stored. If change returns an error, so does ChangeProfile, and
// nothing is changed.
func (s *Store) ChangeProfile(player PlayerID, change func(*progress.Profile) error) error {
	return s.write(func(tx *sql.Tx) error { return changeProfile(tx, player, change) })
}

func profileOf(tx *sql.Tx, player PlayerID) (progress.Profile, error) {
	var text sql.Null[[]byte]
	if err := tx.QueryRow(`SELECT profile FROM players WHERE id = ?`, player).Scan(&text); err != nil || !text.Valid {
		return progress.Profile{}, err
	}
	profile, err := progress.Decode(text.V)
	if err != nil {
		return profile, badProfile{err}
	}
	return profile, nil
}

func changeProfile(tx *sql.Tx, player PlayerID, change func(*progress.Profile) error) error {
	profile, err := profileOf(tx, player)
	if err != nil {
		return err
	}
	if err := change(&profile); err != nil {
		return err
	}
	text, err := profile.Encode()
	if err != nil {
		return err
	}
	_, err = tx.Exec(`UPDATE players SET profile = ? WHERE id = ?`, string(text), player)
	return err
}
