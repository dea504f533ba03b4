package main

import (
	"strings"
	"testing"
)

const printed = `goos: linux
BenchmarkTick/field-of-600-2    	    9000	    125000 ns/op	       133.3 x-real-time	       0 allocs/op
BenchmarkTick/field-of-6000-2   	     800	   1750000 ns/op
BenchmarkLive/600-enemies       	       1	       130.0 kB/s
--- FAIL: BenchmarkSlowLink
`

func TestARowIsJudgedByItsFigure(t *testing.T) {
	found := results{}
	found.read(printed)
	for want, tc := range map[string]struct {
		row
		met bool
	}{
		"133 x-real-time\tat least 100\tmet":                   {row{"", of("Tick/field-of-600", "x-real-time"), atLeast(100)}, true},
		"0 allocs/op\tat most 0\tmet":                          {row{"", of("Tick/field-of-600", "allocs/op"), atMost(0)}, true},
		"14 times\tat most 13\tMISSED":                         {row{"", ratio("Tick/field-of-6000", "Tick/field-of-600", "ms"), atMost(13)}, false},
		"130 kB/s\tat most 250; aim 125\tmet, but not the aim": {row{"", of("Live/600-enemies", "kB/s"), atMost(250).aiming(125)}, true},
		"1.75 ms\t\t":                 {row{"", greatest("ms"), none}, true},
		"\tat most 300\tNOT MEASURED": {row{"", of("SlowLink", "ms-95th"), atMost(300)}, false},
	} {
		var line strings.Builder
		if met := (part{rows: []row{tc.row}}).print(&line, found); met != tc.met || line.String() != "\t\t"+want+"\n" {
			t.Errorf("got %q and %v, want %q", line.String(), met, want)
		}
	}
}
