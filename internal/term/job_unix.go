//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// stopWait covers the moment before a stop takes hold. It runs out when no
// shell controls the job, since the system then ignores the stop.
const stopWait = 250 * time.Millisecond

// StopJob does what Ctrl-Z does at a shell, and returns after fg.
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
