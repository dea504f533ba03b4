package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"sstui/game"
	"sstui/internal/app"
	"sstui/internal/career"
	"sstui/internal/sim"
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

// start plays the run that flags describe, on each seed that is asked for. A scenario's or a bot's is not stored.
func (f *runFlags) start(session *app.App, p plan, seed func() uint64) {
	if f.given("scenario") || f.given("bot") {
		session.Start(func() sim.Flight { return p.launch(seed()) })
		return
	}
	session.Fly(func() game.Setup {
		p.Setup.Seed = seed()
		return p.Setup
	})
}
