package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// What can be wrong with a run.
var (
	ErrNoRun    = errors.New("there is no such run")
	ErrEnded    = errors.New("it has ended")
	ErrInPlay   = errors.New("another game is playing it")
	ErrTaken    = errors.New("another game has taken it over")
	ErrNoReplay = errors.New("it has no replay")
)

// What can be wrong with the file. Neither kind is ever written to.
var (
	ErrDamaged = errors.New("the file is damaged")
	ErrNewer   = errors.New("the file is from a newer release")
)

var (
	errForeign    = errors.New("the file belongs to another program")
	errFull       = errors.New("the disk is full")
	errUnwritable = errors.New("the file or its folder is read-only")
	errLocked     = errors.New("another program has the file locked")
)

// FileError is a failure of the file or its disk, rather than of what was asked.
type FileError struct {
	Path  string
	Cause error
}

func (e *FileError) Error() string { return e.Path + ": " + e.Cause.Error() }
func (e *FileError) Unwrap() error { return e.Cause }

// explain names the file in an error that is the file's.
func (s *Store) explain(err error) error {
	pathError, fromSystem := errors.AsType[*fs.PathError](err)
	_, fromProfile := errors.AsType[badProfile](err)
	switch {
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return &FileError{s.path, errUnwritable}
	case errors.Is(err, syscall.ENOSPC):
		return &FileError{s.path, errFull}
	case fromSystem:
		return &FileError{pathError.Path, pathError.Err}
	case fromProfile, sqliteCode(err) != 0, errors.Is(err, ErrDamaged), unknownFormat(err):
		return &FileError{s.path, plainly(err)}
	}
	return err
}

func unknownFormat(err error) bool { return errors.Is(err, ErrNewer) || errors.Is(err, errForeign) }

// plainly puts SQLite's commoner errors in a player's words.
func plainly(err error) error {
	switch e, _ := errors.AsType[*sqlite.Error](err); sqliteCode(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return ErrDamaged
	case sqlite3.SQLITE_FULL:
		return errFull
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		return errUnwritable
	case sqlite3.SQLITE_IOERR:
		// SQLite does not say whether a quota is used up or the hardware has failed.
		return fmt.Errorf("the disk refuses (SQLite error %d)", e.Code())
	case sqlite3.SQLITE_BUSY:
		return errLocked
	}
	return err
}

// sqliteCode returns the primary result code of one of SQLite's errors, and 0 for any other.
func sqliteCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}
