//go:build unix

package term

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

const (
	// stopWait covers the moment before a stop takes hold. It runs out when no
	// shell controls the job, since the system then ignores the stop.
	stopWait = 250 * time.Millisecond
	// foregroundPoll is how often a job in the background looks for fg, which sends a running job no signal.
	foregroundPoll = 100 * time.Millisecond
)

// StopJob does what Ctrl-Z does at a shell, and returns once the job goes on.
func StopJob() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(0, syscall.SIGTSTP) != nil {
		return
	}
	select {
	case <-continued:
	case <-time.After(stopWait):
	}
}

// mendAfterStops takes the terminal back when the process was stopped from
// outside: the shell has since written on it, and changed its line settings.
func (t *Terminal) mendAfterStops() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	mend := func() {
		if awaitForeground(t.ctx); t.ctx.Err() == nil {
			_, _ = term.MakeRaw(int(os.Stdout.Fd())) // a terminal that has gone fails the next read too
			t.Repaint()
		}
	}
	go func() {
		defer signal.Stop(continued)
		for {
			select {
			case <-continued:
				t.ask(func(r *request) { r.mend = mend })
			case <-t.Done():
				return
			}
		}
	}()
}

// awaitForeground waits after bg or kill. Touching the terminal then would stop
// the job again, and it could not end.
func awaitForeground(ctx context.Context) {
	for inBackground() {
		select {
		case <-ctx.Done():
			return
		case <-time.After(foregroundPoll):
		}
	}
}

func inBackground() bool {
	foreground, err := unix.IoctlGetInt(int(os.Stdout.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0) // it cannot fail for this process
	return err == nil && foreground != own
}
