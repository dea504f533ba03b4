package career

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/dustin/go-humanize"

	"sstui/game/tick"
	"sstui/internal/store"
)

// Space returns "1.2 MB".
func Space(bytes int64) string { return humanize.Bytes(uint64(max(bytes, 0))) }

// Name returns "run 12", or "this run" if it has no number.
func (e *Entry) Name() string {
	if e.ID == 0 {
		return "this run"
	}
	return fmt.Sprint("run ", e.ID)
}

// State returns the run's outcome, or what keeps it from having one.
func (e *Entry) State() string {
	switch {
	case e.Damage != nil:
		return "damaged"
	case e.InPlay:
		return "in play"
	}
	return e.Summary.Outcome.String()
}

// Kind returns the run's mode and marks, such as "Daily 2026-03-31, assisted".
func (e *Entry) Kind() string {
	kind := e.Mode.Name()
	if e.Day != "" {
		kind += " " + string(e.Day)
	}
	if e.Assisted {
		kind += ", assisted"
	}
	if e.Practice {
		kind += ", practice"
	}
	return kind
}

// Clock returns the world time flown, as "14:02".
func (e *Entry) Clock() string { return tick.Of(e.Summary.Time).Clock() }

// ReplayWords returns the space that the replay takes, or "none".
func (e *Entry) ReplayWords() string {
	switch {
	case e.ReplayBytes == 0:
		return "none"
	case e.ReplayCut:
		return Space(e.ReplayBytes) + ", cut short"
	}
	return Space(e.ReplayBytes)
}

// Cause returns an error's words for the screen, without the folder of a file: a server's are not its players' concern.
func Cause(err error) string {
	if e, ok := errors.AsType[*store.FileError](err); ok {
		return filepath.Base(e.Path) + ": " + e.Cause.Error()
	}
	return err.Error()
}
