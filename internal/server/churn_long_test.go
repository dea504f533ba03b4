//go:build long

package server

import "testing"

func TestLongAThousandConnectionsLeaveNothingBehind(t *testing.T) { churn(t, 1000) }
