package store

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gofrs/flock"

	"sstui/internal/home"
)

// holderID names a process that plays runs. No process is 0.
type holderID int64

// holder shows other processes that this one lives, by a lock on a file. The system drops that lock however the
// process ends, so a killed game's run is free at once.
type holder struct {
	id   holderID
	dir  string
	lock *flock.Flock // nil until a run is held
}

func newHolder(database string) holder {
	return holder{id: 1 + rand.N(holderID(math.MaxInt64)), dir: filepath.Join(filepath.Dir(database), "locks")}
}

func (h *holder) pathOf(id holderID) string {
	return filepath.Join(h.dir, strconv.FormatInt(int64(id), 10))
}

// appear takes the lock, and clears away those of the dead. It must run in a write transaction, which keeps it from
// finding another's file made but not yet locked.
func (h *holder) appear() error {
	if h.lock != nil {
		return nil
	}
	if err := os.MkdirAll(h.dir, home.DirMode); err != nil {
		return err
	}
	files, err := os.ReadDir(h.dir)
	if err != nil {
		return err
	}
	for _, file := range files {
		if id, err := strconv.ParseInt(file.Name(), 10, 64); err == nil && !h.lives(holderID(id)) {
			_ = os.Remove(h.pathOf(holderID(id))) // one that stays does no harm
		}
	}
	lock := flock.New(h.pathOf(h.id), flock.SetPermissions(home.FileMode))
	if err := lock.Lock(); err != nil {
		return err
	}
	h.lock = lock
	return nil
}

func (h *holder) lives(id holderID) bool {
	if id == 0 {
		return false
	}
	probe := flock.New(h.pathOf(id), flock.SetFlag(os.O_RDONLY))
	defer probe.Close()
	free, err := probe.TryRLock()
	return err == nil && !free
}

func (h *holder) close() error {
	if h.lock == nil {
		return nil
	}
	err := h.lock.Close()
	if removal := os.Remove(h.lock.Path()); !os.IsNotExist(removal) {
		err = errors.Join(err, removal)
	}
	return err
}
