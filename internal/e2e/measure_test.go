//go:build live && linux

package e2e

import (
	"fmt"
	"testing"
	"time"
)

const (
	// longStall is half of the sound that the game keeps queued.
	longStall = 20 * time.Millisecond
	attempts  = 5
)

// measure runs a measurement, which returns an error if it misses its target. A
// miss fails the test unless the machine itself stalled meanwhile; then the
// whole measurement is taken again. One attempt has to meet the target.
func measure(t *testing.T, measurement func(*testing.T) error) {
	for attempt := 1; ; attempt++ {
		var miss error
		stopWatching := watchForStalls()
		ran := t.Run(fmt.Sprint("attempt ", attempt), func(t *testing.T) { miss = measurement(t) })
		stall := stopWatching().Round(time.Millisecond)
		t.Logf("the machine's longest stall: %v", stall)
		switch {
		case !ran || miss == nil:
			return
		case stall < longStall || attempt == attempts:
			t.Fatal(miss)
		}
		t.Log("measuring again:", miss)
	}
}

// watchForStalls times how late a goroutine that only sleeps is woken. The game
// is another process, so its own slowness does not count.
func watchForStalls() (stop func() (longest time.Duration)) {
	result := make(chan time.Duration)
	go func() {
		const nap = 2 * time.Millisecond
		for longest := time.Duration(0); ; {
			began := time.Now()
			select {
			case result <- longest:
				return
			case <-time.After(nap):
				longest = max(longest, time.Since(began)-nap)
			}
		}
	}()
	return func() time.Duration { return <-result }
}
