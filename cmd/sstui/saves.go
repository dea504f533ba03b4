package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"sstui/internal/career"
	"sstui/internal/store"
	"sstui/internal/term"
)

// saves is the local player's career, and the store that it is kept in.
type saves struct {
	*career.Career
	store *store.Store
}

func openSaves(cmd *cobra.Command) saves {
	kept := store.New(homeOf(cmd).Database(), store.Options{})
	return saves{career.Open(career.Options{Store: kept, Player: store.Local, Now: time.Now}), kept}
}

// stopJob saves first: a stopped job may never go on, and must not hold the store's lock.
func (s saves) stopJob() {
	_ = s.Flush() // the screen tells of any trouble
	term.StopJob()
}

// closeInto adds to err what could not be saved. The terminal must have been restored.
func (s saves) closeInto(err *error) {
	if unsaved := s.Close(); unsaved != nil {
		*err = failed(errors.Join(*err, fmt.Errorf("the latest play was not saved: %w", unsaved)))
		return // the store may be stuck, and ends with the process
	}
	*err = errors.Join(*err, failed(s.store.Close()))
}

// errNoStore is for a command that only reads the store, and so makes none.
var errNoStore = errors.New("no run has been stored yet")

// withStore lends the player's store to do.
func withStore(cmd *cobra.Command, do func(*store.Store) error) error {
	path := homeOf(cmd).Database()
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w in %s", errNoStore, path)
	}
	saves := store.New(path, store.Options{})
	err := errors.Join(do(saves), saves.Close())
	if _, ok := errors.AsType[*store.FileError](err); ok {
		return failed(err)
	}
	return err
}
