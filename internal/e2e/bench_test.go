//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sstui/internal/relay"
)

// The benchmarks play the real program for a fixed time, so run them with -benchtime 1x.

const frameEnd = "\x1b[?2026l"

func playAt120x40(b *testing.B, link *relay.Link, flags ...string) *session {
	s := startOn(b, console{w: 120, h: 40, link: link}, nil, append([]string{binary, "--color", "256"}, flags...)...)
	s.see("hull")
	return s
}

// usage is what a session has cost so far.
type usage struct {
	at            time.Time
	cpu           time.Duration
	bytes, frames int
}

func (s *session) usage() usage {
	u := usage{at: time.Now(), bytes: s.emulator.Received(), frames: strings.Count(s.written(), frameEnd)}
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
	s.check(err)
	for _, thread := range threads {
		u.cpu += time.Duration(s.procNumber(thread, ""))
	}
	return u
}

// procNumber returns the number that follows a label in a file.
func (s *session) procNumber(path, label string) (n int64) {
	text, err := os.ReadFile(path)
	s.check(err)
	_, rest, _ := strings.Cut(string(text), label)
	_, err = fmt.Sscan(rest, &n)
	s.check(err)
	return n
}

func (s *session) report(b *testing.B, since usage) {
	now := s.usage()
	seconds := now.at.Sub(since.at).Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(now.cpu-since.cpu).Seconds()/seconds, "%core")
	b.ReportMetric(float64(now.bytes-since.bytes)/1000/seconds, "kB/s")
	b.ReportMetric(float64(now.frames-since.frames)/seconds, "frames/s")
	b.ReportMetric(float64(s.procNumber(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid), "VmHWM:"))/1024, "MB")
}

// BenchmarkLive's targets are 6% of a core and 40 MB in stage 1 at 60 frames a
// second, and no bytes and under 0.5% while paused.
func BenchmarkLive(b *testing.B) {
	for _, tc := range []struct{ name, flags, keys string }{
		{"stage-1-60fps", "--mute --fps 60 --scenario testdata/cruise.toml", ""},
		{"stage-1-30fps", "--mute --fps 30 --scenario testdata/cruise.toml", ""},
		{"600-enemies-30fps", "--mute --fps 30 --scenario testdata/siege.toml", ""},
		{"paused", "--scenario testdata/cruise.toml", "p"},
	} {
		b.Run(tc.name, func(b *testing.B) {
			s := playAt120x40(b, nil, strings.Fields(tc.flags)...)
			if s.send(tc.keys); tc.keys != "" {
				time.Sleep(10 * time.Second) // for the notice that there is no sound device to go
			}
			time.Sleep(time.Second)
			before := s.usage()
			time.Sleep(15 * time.Second)
			s.report(b, before)
		})
	}
}

// timeKeys reports how long the HUD takes to show that the sound was muted, or no longer is.
func (s *session) timeKeys(b *testing.B) {
	delays, before := make([]time.Duration, 100), s.usage()
	for i := range delays {
		s.send("0") // a key that does nothing, or the next could be a held key's repeat
		time.Sleep(time.Duration(40+i*7%50) * time.Millisecond)
		began := time.Now()
		s.send("m")
		for seen := -1; ; time.Sleep(200 * time.Microsecond) {
			received := s.emulator.Received()
			if delays[i] = time.Since(began); received > seen && strings.Contains(s.screen(), "muted") == (i%2 == 1) {
				break
			}
			if seen = received; delays[i] > patience {
				b.Fatalf("the key did not show on:\n%s", s.screen())
			}
		}
	}
	s.report(b, before)
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(delays[len(delays)*95/100].Seconds()*1000, "ms-95th")
}

// BenchmarkKeyToFrame's target is 20 ms at the 95th percentile.
func BenchmarkKeyToFrame(b *testing.B) {
	playAt120x40(b, nil, "--mute", "--scenario", "testdata/cruise.toml").timeKeys(b)
}

// BenchmarkSlowLink's targets are 300 ms at the 95th percentile and 10 frames a second.
func BenchmarkSlowLink(b *testing.B) {
	link := relay.New(relay.Shape{Rate: 32_000, RoundTrip: 100 * time.Millisecond})
	s := playAt120x40(b, link, "--mute", "--scenario", "testdata/siege.toml")
	time.Sleep(time.Minute)
	s.timeKeys(b)
}
