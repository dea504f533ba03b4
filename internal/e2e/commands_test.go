//go:build live && linux

package e2e

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"sstui/game/tick"
)

// output runs the program to its end. Unless the arguments name a home, it has an empty one.
func output(b *testing.B, input string, args ...string) []byte {
	cmd := exec.Command(binary, args...)
	cmd.Env, cmd.Stdin = []string{"SSTUI_HOME=" + b.TempDir()}, strings.NewReader(input)
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		b.Fatal(err, complaints.String())
	}
	return out
}

func timeCommand(b *testing.B, name, input string, args ...string) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			output(b, input, args...)
		}
	})
}

// recorded returns a replay of the skilled bot, and how long it lasts.
func recorded(b *testing.B, flags ...string) (path string, length tick.Count) {
	path = filepath.Join(b.TempDir(), "run.replay")
	var summary struct{ Tick tick.Count }
	if err := json.Unmarshal(output(b, "", append([]string{"sim", "--bot", "skilled", "--json", "--record", path}, flags...)...), &summary); err != nil {
		b.Fatal(err)
	}
	return path, summary.Tick
}

// BenchmarkCommand times short commands as whole processes.
func BenchmarkCommand(b *testing.B) {
	timeCommand(b, "snapshot", "", "snapshot", "--scenario", "testdata/cruise.toml", "--ticks", "300", "--size", "120x40")
	timeCommand(b, "codex", "", "codex")
	timeCommand(b, "history", "", "history", "--home", storedRuns(b, 10_000))
	const commands = "look\nthreats\nopen\npickups\nwait\nlook\nevade 1\nthreats\nstatus\nquit\n"
	timeCommand(b, "reader", commands, "--reader", "--mute", "--scenario", "testdata/horde.toml")
}

// BenchmarkWholeRun times the commands that go through all of a run, as whole processes.
func BenchmarkWholeRun(b *testing.B) {
	path, length := recorded(b, "--seed", "1")
	for name, args := range map[string][]string{
		"sim":    {"sim", "--bot", "skilled", "--seed", "1"},
		"verify": {"replay", "verify", path},
		"export": {"replay", "export", path, "-o", filepath.Join(b.TempDir(), "run.cast")},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				output(b, "", args...)
			}
			b.ReportMetric(float64(b.N)*length.Seconds()/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}

// BenchmarkSeek jumps about a paused replay in the viewer, and waits for its clock to change.
func BenchmarkSeek(b *testing.B) {
	clock := regexp.MustCompile(`× +\d+:\d\d`)
	for name, flags := range map[string][]string{"whole-run": {"--seed", "1"}, "6000-enemies": {"--scenario", "testdata/horde.toml", "--ticks", "3600"}} {
		b.Run(name, func(b *testing.B) {
			path, _ := recorded(b, flags...)
			s := startOn(b, console{w: 120, h: 40}, nil, binary, "replay", "watch", path, "--mute")
			s.see(clock.String())
			s.send(" ")
			var worst time.Duration
			for _, tenth := range "918273645" {
				time.Sleep(100 * time.Millisecond)
				was := clock.FindString(s.screen())
				worst = max(worst, s.time(string(tenth), func(screen string) bool { return clock.FindString(screen) != was }))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
