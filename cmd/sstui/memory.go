package main

import (
	"os"
	"runtime/debug"
)

// collectSooner is for a heap that is mostly long-lived, as decoded sounds and a server's sessions are. Go would let garbage
// double it.
func collectSooner() {
	const garbagePercent = 50
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
	}
}
