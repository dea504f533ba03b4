package sshd

import (
	"sync"
	"time"
)

// alarm goes off once nothing has held it for a while.
type alarm struct {
	mu      sync.Mutex
	wait    time.Duration
	holds   int
	stopped bool
	timer   *time.Timer
}

func newAlarm(wait time.Duration, ring func()) *alarm {
	return &alarm{wait: wait, timer: time.AfterFunc(wait, ring)}
}

// hold keeps the alarm from going off until release, when its wait starts afresh.
func (a *alarm) hold() (release func()) {
	a.change(func() { a.holds++ })
	return func() { a.change(func() { a.holds-- }) }
}

func (a *alarm) restart()                   { a.change(func() {}) }
func (a *alarm) setWait(wait time.Duration) { a.change(func() { a.wait = wait }) }
func (a *alarm) stop()                      { a.change(func() { a.stopped = true }) }

func (a *alarm) change(edit func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if edit(); a.holds > 0 || a.stopped {
		a.timer.Stop()
	} else {
		a.timer.Reset(a.wait)
	}
}
