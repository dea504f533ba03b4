//go:build unix && long

package e2e

import (
	"testing"
	"time"
)

func TestLongTwoHundredKills(t *testing.T) {
	toll := killInLanes(t, 40, 5, 8*time.Second)
	if toll.kills != 200 || toll.beforePay == 0 || toll.afterPay == 0 {
		t.Errorf("these do not show enough: %s", toll)
	}
}
