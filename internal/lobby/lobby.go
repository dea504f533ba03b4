// Package lobby is what the players of one server know of each other: callsigns, live games and leaderboards. It never
// gives one of them another's key, address or login name. It is safe for concurrent use.
package lobby

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"sstui/internal/store"
)

// Why a visit's context ends.
var (
	ErrBanned    = errors.New("the host has banned this key")
	ErrDisplaced = errors.New("you joined from somewhere else, and your game goes on there")
)

// Lobby is everyone who is on a server.
type Lobby struct {
	store *store.Store
	login string

	// editing keeps what Refresh has read from undoing a later change. It is taken before mu.
	editing sync.Mutex

	mu      sync.Mutex
	visits  map[*Visit]struct{}
	changed chan struct{} // closed, and replaced, when a seat is taken or left
}

// New returns an empty lobby. Players are shown login as the way in, such as "ssh -p 2222 HOST".
func New(kept *store.Store, login string) *Lobby {
	return &Lobby{store: kept, login: login, visits: make(map[*Visit]struct{}), changed: make(chan struct{})}
}

// Enter begins a session of a key's player, or of a guest if key is "". The visit's context also ends if they are
// banned. Call Leave when done.
func (l *Lobby) Enter(ctx context.Context, key string) (*Visit, context.Context, error) {
	v := &Visit{lobby: l, key: key, left: make(chan struct{})}
	if key != "" {
		var err error
		if v.player, err = l.store.Player(key); err != nil && !errors.Is(err, store.ErrNoPlayer) {
			return nil, nil, err
		} else if v.player.Banned {
			return nil, nil, ErrBanned
		}
	}
	ctx, v.end = context.WithCancelCause(ctx)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.visits[v] = struct{}{}
	return v, ctx, nil
}

// Refresh takes in the bans and callsigns that the host has set from another process.
// One player who cannot be read does not hold up the rest.
func (l *Lobby) Refresh() (err error) {
	l.mu.Lock()
	visits := slices.Collect(maps.Keys(l.visits))
	l.mu.Unlock()
	for _, v := range visits {
		err = cmp.Or(err, v.refresh())
	}
	return err
}

// seated returns a visit that is playing and that matches, or nil. l.mu is held.
func (l *Lobby) seated(matches func(*Visit) bool) *Visit {
	for v := range l.visits {
		if v.seat != nil && matches(v) {
			return v
		}
	}
	return nil
}

// announce wakes those who wait for a seat to change. l.mu is held.
func (l *Lobby) announce() {
	close(l.changed)
	l.changed = make(chan struct{})
}
