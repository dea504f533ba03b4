package lobby

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"sstui/game/content"
	"sstui/game/names"
	"sstui/internal/replay"
)

// Feed is a run that can be followed.
type Feed interface {
	Watch() (*replay.Watcher, error)
}

// Showing is how a player's run stands. Its Feed is nil between runs.
type Showing struct {
	Feed         Feed
	Ship         content.ShipID
	Planet       content.PlanetID
	Stage, Level int
	Paused       bool
}

// Game is a player who may be watched, as they were at one moment.
type Game struct {
	Callsign string
	Showing
	visit *Visit
}

// Show says how a seated player's run stands.
func (v *Visit) Show(showing Showing) {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	v.seat.showing = showing
}

// game is for when the lobby's mutex is held.
func (v *Visit) game() (game Game, watchable bool) {
	if v.seat == nil || !v.player.Watchable {
		return Game{}, false
	}
	return Game{v.player.Callsign, v.seat.showing, v}, true
}

// Now returns the game as it stands, in a later session if its player has joined again. It is false while they are
// away or have watching turned off.
func (g Game) Now() (Game, bool) {
	l := g.visit.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if g.visit.seat == nil {
		g.visit = cmp.Or(l.seated(g.visit.sameKey), g.visit)
	}
	return g.visit.game()
}

// Games returns the other visits that may be watched: those in a run first, the furthest on at the top.
func (v *Visit) Games() (games []Game) {
	v.lobby.mu.Lock()
	for other := range v.lobby.visits {
		if game, watchable := other.game(); watchable && other != v {
			games = append(games, game)
		}
	}
	v.lobby.mu.Unlock()
	slices.SortFunc(games, func(a, b Game) int { return cmp.Or(b.Stage-a.Stage, strings.Compare(a.Callsign, b.Callsign)) })
	return games
}

// Game returns the game of a callsign. One who is not to be watched is as one who is not there.
func (v *Visit) Game(callsign string) (Game, error) {
	var there []string
	for _, game := range v.Games() {
		if strings.EqualFold(game.Callsign, callsign) {
			return game, nil
		}
		there = append(there, game.Callsign)
	}
	if len(there) == 0 {
		return Game{}, errors.New("nobody can be watched just now")
	}
	return Game{}, names.Unknown("player to watch", callsign, there)
}

// Relist returns the present games in the order of an earlier list, with newcomers last.
func Relist(earlier, present []Game) []Game {
	place := func(g Game) uint {
		return uint(slices.IndexFunc(earlier, func(old Game) bool { return old.visit == g.visit })) // none is the greatest
	}
	slices.SortStableFunc(present, func(a, b Game) int { return cmp.Compare(place(a), place(b)) })
	return present
}
