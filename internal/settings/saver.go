package settings

import (
	"fmt"
	"slices"
	"sync"
)

// Saver stores changes in the background, so that a slow disk never holds up play.
type Saver struct {
	write  func([]Change) error
	report func(error)
	wake   chan struct{}
	done   chan struct{}

	mutex   sync.Mutex
	pending []Change
	failure error // of the last write
}

// NewSaver returns a Saver that calls write, and report if that fails, on a goroutine of its own. Changes that could not
// be written go with the next ones, and once more at Close.
func NewSaver(write func([]Change) error, report func(error)) *Saver {
	s := &Saver{write: write, report: report, wake: make(chan struct{}, 1), done: make(chan struct{})}
	go func() {
		defer close(s.done)
		for range s.wake {
			if s.flush(); s.failure != nil {
				s.report(s.failure)
			}
		}
	}()
	return s
}

// Save never waits.
func (s *Saver) Save(changes []Change) {
	s.mutex.Lock()
	s.pending = merged(s.pending, changes)
	s.mutex.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// merged keeps each option's last change.
func merged(older, newer []Change) []Change {
	for _, change := range newer {
		older = append(slices.DeleteFunc(older, func(old Change) bool { return old.Option == change.Option }), change)
	}
	return older
}

func (s *Saver) flush() {
	s.mutex.Lock()
	changes := s.pending
	s.pending = nil
	s.mutex.Unlock()
	if s.failure = s.tryWrite(changes); s.failure != nil {
		s.mutex.Lock()
		s.pending = merged(changes, s.pending)
		s.mutex.Unlock()
	}
}

// tryWrite keeps a panic from ending a process that has a raw terminal, or other players.
func (s *Saver) tryWrite(changes []Change) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("an internal fault: %v", fault)
		}
	}()
	return s.write(changes)
}

// Close waits for what is being written, and returns why any change is still unsaved.
func (s *Saver) Close() error {
	close(s.wake)
	if <-s.done; len(s.pending) == 0 {
		return nil
	}
	s.flush()
	return s.failure
}
