package main

import (
	"errors"
	"fmt"
	"io/fs"
)

// Exit statuses besides 0.
const (
	statusFailed   = 1
	statusBadInput = 2
)

// failure is work that could not be done. Every other error is a wrong call or
// bad input, as all of cobra's are.
type failure struct{ error }

// failed marks err, if there is one, as a failure.
func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// about names what err, if there is one, is about.
func about(subject string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", subject, err)
}

// withoutPath is for an error about a temporary file, whose name would mean nothing to the player.
func withoutPath(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Err
	}
	return err
}
