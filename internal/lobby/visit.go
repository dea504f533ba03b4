package lobby

import (
	"context"
	"errors"

	"sstui/audio"
	"sstui/internal/store"
)

// Visit is one session of one player.
type Visit struct {
	lobby *Lobby
	key   string
	end   context.CancelCauseFunc
	left  chan struct{}

	// The lobby's mutex guards the rest.
	player store.Player // has no ID while nothing is kept of them
	seat   *seat        // nil unless they have come to play
}

// seat is a place to play at.
type seat struct {
	sound   *audio.Transmitter
	code    string // by which a guest's other session asks for the sound
	showing Showing
}

// Lobby returns where the visit is.
func (v *Visit) Lobby() *Lobby { return v.lobby }

// Player returns who is visiting.
func (v *Visit) Player() store.Player {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	return v.player
}

// Guest reports whether nothing is kept of the player.
func (v *Visit) Guest() bool { return v.Player().ID == 0 }

// Sit makes this the visit in which its player plays, with the given sound. Any other is ended first, and has saved
// by the time Sit returns: so a player can come back before the server has noticed that their link is dead.
func (v *Visit) Sit(ctx context.Context, sound *audio.Transmitter) error {
	for {
		earlier := v.trySeat(sound)
		if earlier == nil {
			return nil
		}
		earlier.end(ErrDisplaced)
		select {
		case <-earlier.left:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (v *Visit) trySeat(sound *audio.Transmitter) (earlier *Visit) {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if earlier = l.seated(v.sameKey); earlier != nil {
		return earlier
	}
	if v.seat = (&seat{sound: sound}); v.key == "" {
		v.seat.code = newCode()
	}
	for v.player.Callsign == "" {
		callsign := guestCallsign()
		if l.seated(func(other *Visit) bool { return other.player.Callsign == callsign }) == nil {
			v.player = store.Player{Callsign: callsign, Watchable: true}
		}
	}
	l.announce()
	return nil
}

func (v *Visit) sameKey(other *Visit) bool { return v.key != "" && other.key == v.key }

// Enrol reads what is kept of a player with a key, and makes a start for a new one. If that fails they stay a guest.
func (v *Visit) Enrol() error {
	if v.key == "" {
		return nil
	}
	return v.load(func() (store.Player, error) {
		player, err := v.lobby.store.Player(v.key)
		if errors.Is(err, store.ErrNoPlayer) {
			return v.lobby.store.AddPlayer(v.key, newCallsign)
		}
		return player, err
	})
}

func (v *Visit) refresh() error {
	stored := func() (store.Player, error) { return v.lobby.store.Player(v.key) }
	switch {
	case v.key == "":
		return nil
	case !v.Guest():
		return v.load(stored)
	}
	// Another session may have enrolled the key since. This one stays a guest's, but a ban ends it too.
	player, err := stored()
	if player.Banned {
		v.end(ErrBanned)
	} else if errors.Is(err, store.ErrNoPlayer) {
		return nil
	}
	return err
}

// load takes the player as the store gives them.
func (v *Visit) load(from func() (store.Player, error)) error {
	l := v.lobby
	l.editing.Lock()
	defer l.editing.Unlock()
	player, err := from()
	if err != nil {
		return err
	}
	if player.Banned {
		v.end(ErrBanned)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	v.player = player
	return nil
}

// change alters the player, in the store too unless they are a guest.
func (v *Visit) change(edit func(*store.Player)) error {
	return v.load(func() (store.Player, error) {
		if v.Guest() {
			player := v.Player()
			edit(&player)
			return player, nil
		}
		return v.lobby.store.ChangePlayer(v.key, edit)
	})
}

// Rename gives the player the callsign that they have typed.
func (v *Visit) Rename(typed string) error {
	if v.Guest() {
		return errors.New("a guest cannot choose a callsign: join with an SSH key")
	}
	callsign, err := ParseCallsign(typed)
	if err != nil {
		return err
	}
	return v.change(func(p *store.Player) { p.Callsign = callsign })
}

// SetWatchable says whether others may watch the player's games and replays.
func (v *Visit) SetWatchable(watchable bool) error {
	return v.change(func(p *store.Player) { p.Watchable = watchable })
}

// Leave ends the visit. All that the player did must have been saved.
func (v *Visit) Leave() {
	v.end(nil)
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.visits, v)
	if close(v.left); v.seat != nil {
		v.seat = nil
		l.announce()
	}
}
