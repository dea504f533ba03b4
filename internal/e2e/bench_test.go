//go:build live && linux

package e2e

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sstui/game"
	scenarios "sstui/game/scenario"
	"sstui/game/tick"
	"sstui/internal/sim"
)

// The benchmarks play the real program for a fixed time, so run them with -benchtime 1x.

const frameEnd = "\x1b[?2026l"

func playAt120x40(b *testing.B, env []string, flags ...string) *session {
	s := startOn(b, console{w: 120, h: 40}, env, append([]string{binary, "--color", "256"}, flags...)...)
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
	b.ReportMetric(s.peakMegabytes(), "MB")
}

// peakMegabytes is the most memory that has been resident.
func (s *session) peakMegabytes() float64 {
	return float64(s.procNumber(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid), "VmHWM:")) * 1024 / 1e6
}

// watch reports what a session costs over a time, once it has settled.
func (s *session) watch(b *testing.B, settling, length time.Duration) {
	time.Sleep(settling)
	before := s.usage()
	time.Sleep(length)
	s.report(b, before)
}

// speakers starts a sound server, and returns the environment that leads to it.
func speakers(b *testing.B) []string {
	dir := shortDir(b)
	recordIn(b, dir)
	return soundEnv(dir)
}

const settling, watched = time.Second, 15 * time.Second

func BenchmarkLive(b *testing.B) {
	for _, fps := range []string{"60", "30"} {
		b.Run("stage-1-at-"+fps, func(b *testing.B) {
			playAt120x40(b, nil, "--mute", "--fps", fps, "--scenario", "testdata/cruise.toml").watch(b, settling, watched)
		})
	}
	b.Run("with-sound", func(b *testing.B) {
		playAt120x40(b, speakers(b), "--scenario", "testdata/cruise.toml").watch(b, settling, watched)
	})
	b.Run("600-enemies", func(b *testing.B) {
		playAt120x40(b, nil, "--mute", "--fps", "30", "--scenario", "testdata/siege.toml").watch(b, settling, watched)
		fewest := math.MaxInt
		for run := range launch(b, "siege").Span(tick.Count((settling + watched).Seconds()) * tick.Rate) {
			if run.Tick.Seconds() < settling.Seconds() {
				continue
			}
			if fewest = min(fewest, inView(run)); run.Ship.Vel.Len() < 1 {
				b.Fatal("the ship has stopped at tick", run.Tick)
			}
		}
		b.ReportMetric(float64(fewest), "fewest-in-view")
	})
}

// launch starts a scenario in this process. The program plays it to the same states.
func launch(b *testing.B, name string) sim.Flight {
	file, err := os.Open(filepath.Join("testdata", name+".toml"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	read, err := scenarios.Read(file, game.Setup{})
	if err != nil {
		b.Fatal(err)
	}
	return sim.Launch(read.Setup, read.Pilot(nil))
}

func inView(run *game.Run) (count int) {
	for i := range run.Enemies {
		if run.Enemies[i].Pos.InBox(run.Ship.Pos, game.HalfView()) {
			count++
		}
	}
	return count
}

// BenchmarkStill leaves the game alone with the sound on. Sounds ring out first, and a notice goes.
func BenchmarkStill(b *testing.B) {
	const ringing, length = 10 * time.Second, 5 * time.Second
	pause := func(b *testing.B, env []string) {
		s := playAt120x40(b, env, "--seed", "1")
		s.flyTo(1)
		s.send("p")
		s.watch(b, ringing, length)
	}
	b.Run("paused", func(b *testing.B) { pause(b, speakers(b)) })
	b.Run("menu", func(b *testing.B) {
		s := startOn(b, console{w: 120, h: 40}, speakers(b), binary)
		s.choose("Settings")
		s.watch(b, ringing, length)
	})
	b.Run("no-device", func(b *testing.B) { pause(b, nil) })
	b.Run("login", func(b *testing.B) {
		env := append(speakers(b), "SSTUI_HOME="+shortDir(b), inLogin)
		start(b, env, "/bin/sh", "-c", `"$0" cues | "$0" listen`, binary)
		pause(b, env)
	})
}

// choose opens an entry of the menu on screen.
func (s *session) choose(label string) {
	s.see(label)
	s.await(label, func() bool {
		s.send("j")
		time.Sleep(200 * time.Millisecond)
		return strings.Contains(s.screen(), "► "+label)
	})
	s.send("\r")
}

// time returns how long the screen takes to change as wanted after a key.
func (s *session) time(key string, wanted func(screen string) bool) time.Duration {
	began := time.Now()
	s.send(key)
	for seen := -1; ; time.Sleep(200 * time.Microsecond) {
		received, delay := s.emulator.Received(), time.Since(began)
		if received > seen && wanted(s.screen()) {
			return delay
		}
		if seen = received; delay > patience {
			s.t.Fatalf("%q did not show on:\n%s", key, s.screen())
		}
	}
}

// timeKeys reports how long the HUD takes to show that the sound was muted, or no longer is.
func (s *session) timeKeys(b *testing.B) {
	delays, before := make([]time.Duration, 100), s.usage()
	for i := range delays {
		s.send("0") // a key that does nothing, or the next could be a held key's repeat
		time.Sleep(time.Duration(40+i*7%50) * time.Millisecond)
		delays[i] = s.time("m", func(screen string) bool { return strings.Contains(screen, "muted") == (i%2 == 1) })
	}
	s.report(b, before)
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "ms-median")
	b.ReportMetric(delays[len(delays)*95/100].Seconds()*1000, "ms-95th")
}

func BenchmarkKeyToFrame(b *testing.B) {
	playAt120x40(b, nil, "--mute", "--scenario", "testdata/cruise.toml").timeKeys(b)
}
