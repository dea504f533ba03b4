package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sstui/game"
	"sstui/internal/home"
)

// withExample gives the test a home with a copy of a stored database, whose runs its generator describes.
func withExample(t *testing.T) {
	t.Setenv(home.Variable, t.TempDir())
	example, err := os.ReadFile("../../internal/career/testdata/format-1.db")
	if err = errors.Join(err, os.WriteFile(home.Find("").Database(), example, 0o600)); err != nil {
		t.Fatal(err)
	}
}

type listedRun struct {
	ID int
	game.Summary
	ReplayBytes int `json:"replay_bytes"`
}

func TestHistoryListsRunsNewestFirst(t *testing.T) {
	withExample(t)
	runs := decodeLines[listedRun](t, output(t, "history --json"))
	lines := strings.Split(output(t, "history"), "\n")
	want := []game.Outcome{game.Suspended, game.Suspended, game.Abandoned, game.Lost}
	if len(runs) != len(want) || len(lines) != len(want)+1 {
		t.Fatalf("listed %+v and %q", runs, lines)
	}
	for i, run := range runs {
		if run.ID != len(want)-i || run.Outcome != want[i] || run.Hash == "" || !strings.Contains(lines[i], want[i].String()) {
			t.Errorf("listed %+v and %q", run, lines[i])
		}
	}
}

func TestHistoryRemovesTheReplaysThatAreNamed(t *testing.T) {
	withExample(t)
	kept := func() (ids string) {
		for _, run := range decodeLines[listedRun](t, output(t, "history --json")) {
			if run.ReplayBytes > 0 {
				ids += string(rune('0' + run.ID))
			}
		}
		return ids
	}
	for line, want := range map[string]string{"": "give either", "1 --keep 0": "give either", "1 99": "run 99: there is no such run", "1 x": `"x" is not`} {
		if _, stderr, status := call("history remove-replays " + line); status != statusBadInput || !strings.Contains(stderr, want) || kept() != "4321" {
			t.Errorf("%q: status %d, %s, and runs %s have replays", line, status, stderr, kept())
		}
	}
	for _, c := range [][2]string{{"--keep 1", "432"}, {"3 3", "42"}, {"--keep 0", "4"}} {
		if output(t, "history remove-replays "+c[0]); kept() != c[1] {
			t.Errorf("%s left the replays of %s", c[0], kept())
		}
	}
}

func TestHistoryMakesNoFileAndNamesADamagedOne(t *testing.T) {
	t.Chdir(t.TempDir())
	if out := output(t, "history --json --home none"); out != "" {
		t.Errorf("printed %s", out)
	}
	if made, _ := filepath.Glob("*"); len(made) > 0 {
		t.Errorf("made %v", made)
	}
	withFiles(t, map[string]string{"sstui.db": strings.Repeat("?", 200)})
	if _, stderr, status := call("history --home ."); status != statusFailed || !strings.Contains(stderr, "sstui.db: the file is damaged") {
		t.Errorf("status %d: %s", status, stderr)
	}
}
