package store

import (
	"database/sql"
	"errors"
)

// MostPlayers bounds what strangers can add to a server's database, since keys cost them nothing.
const MostPlayers = 100_000

// What can be wrong with a player.
var (
	ErrNoPlayer      = errors.New("there is no such player")
	ErrCallsignTaken = errors.New("another player has that callsign")
	ErrNoRoom        = errors.New("the server has no room for new players")
)

// Player is someone who joins a server with a key.
type Player struct {
	ID        PlayerID
	Key       string // its fingerprint
	Callsign  string
	Banned    bool
	Watchable bool // others may watch their games and replays
}

const selectPlayers = `SELECT id, key, callsign, banned, watchable FROM players WHERE key IS NOT NULL `

func scanPlayer(rows *sql.Rows, p *Player) error {
	return rows.Scan(&p.ID, &p.Key, &p.Callsign, &p.Banned, &p.Watchable)
}

// findPlayer takes a key or a callsign. No callsign has the colon that every key has.
func findPlayer(tx *sql.Tx, name string) (Player, error) {
	found, err := collect(tx, scanPlayer, selectPlayers+`AND (key = ?1 OR callsign = ?1)`, name)
	if err != nil {
		return Player{}, err
	} else if len(found) == 0 {
		return Player{}, ErrNoPlayer
	}
	return found[0], nil
}

// Player returns the player with a key or a callsign.
func (s *Store) Player(name string) (player Player, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		player, err = findPlayer(tx, name)
		return err
	})
	return player, err
}

// Players returns everyone with a key, by callsign.
func (s *Store) Players() (players []Player, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		players, err = collect(tx, scanPlayer, selectPlayers+`ORDER BY callsign`)
		return err
	})
	return players, err
}

// AddPlayer adds a key's player, with the first of invent's callsigns that is free. One who is there already stays.
func (s *Store) AddPlayer(key string, invent func() string) (player Player, err error) {
	err = s.write(func(tx *sql.Tx) (err error) {
		for {
			if player, err = findPlayer(tx, key); !errors.Is(err, ErrNoPlayer) {
				return err
			}
			var count int
			if err := tx.QueryRow(`SELECT count(key) FROM players`).Scan(&count); err != nil {
				return err
			} else if count >= MostPlayers {
				return ErrNoRoom
			}
			if _, err := tx.Exec(`INSERT OR IGNORE INTO players (key, callsign) VALUES (?, ?)`, key, invent()); err != nil {
				return err
			}
		}
	})
	return player, err
}

// ChangePlayer applies change to the callsign, ban and watching of the player with a key or a callsign.
func (s *Store) ChangePlayer(name string, change func(*Player)) (player Player, err error) {
	err = s.write(func(tx *sql.Tx) (err error) {
		if player, err = findPlayer(tx, name); err != nil {
			return err
		}
		change(&player)
		if holder, err := findPlayer(tx, player.Callsign); err == nil && holder.ID != player.ID {
			return ErrCallsignTaken
		}
		_, err = tx.Exec(`UPDATE players SET callsign = ?, banned = ?, watchable = ? WHERE id = ?`,
			player.Callsign, player.Banned, player.Watchable, player.ID)
		return err
	})
	return player, err
}

const selectSettings = `SELECT settings FROM players WHERE id = ?`

// Settings returns the text of a player's settings, which is empty until they change one.
func (s *Store) Settings(player PlayerID) (text []byte, err error) {
	err = s.read(func(tx *sql.Tx) error { return tx.QueryRow(selectSettings, player).Scan(&text) })
	return text, err
}

// EditSettings replaces the text of a player's settings with what edit makes of it.
func (s *Store) EditSettings(player PlayerID, edit func(text []byte) ([]byte, error)) error {
	return s.write(func(tx *sql.Tx) error {
		var text []byte
		err := tx.QueryRow(selectSettings, player).Scan(&text)
		if err == nil {
			text, err = edit(text)
		}
		if err == nil {
			_, err = tx.Exec(`UPDATE players SET settings = ? WHERE id = ?`, string(text), player)
		}
		return err
	})
}
