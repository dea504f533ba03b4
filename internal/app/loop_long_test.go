//go:build long

package app

import (
	"testing"
	"time"
)

func TestLongAMinuteOfHeavyPlayOnASlowLink(t *testing.T) {
	for _, mostFPS := range []int{30, 60} {
		checkHeavyPlayOnASlowLink(t, mostFPS, time.Minute, 100)
	}
}
