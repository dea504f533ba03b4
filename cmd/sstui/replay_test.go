package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sstui/internal/home"
)

func fileText(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func wantOnlyFiles(t *testing.T, want ...string) {
	t.Helper()
	if got, _ := filepath.Glob("*"); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestARecordedRunVerifiesAndExports(t *testing.T) {
	withFiles(t, map[string]string{"b.replay": "notes"})
	const run = "sim --bot skilled --seed 5 --ticks 1000 --json"
	summary := output(t, run)
	if recorded, verified := output(t, run+" --record a.replay"), output(t, "replay verify a.replay --json"); recorded != summary || verified != summary {
		t.Errorf("plain, recorded and verified:\n%s%s%s", summary, recorded, verified)
	}
	if output(t, run+" --events") != output(t, run+" --events --record a.replay") {
		t.Error("recording changes the events")
	}
	if got := output(t, "replay verify a.replay"); !strings.HasPrefix(got, "verified ticks 0 to 1000") {
		t.Error(got)
	}
	if output(t, "replay export a.replay -o b.replay --force"); fileText(t, "a.replay") != fileText(t, "b.replay") {
		t.Error("the exported replay differs")
	}
	output(t, "replay export a.replay -o c.CAST --from 0:16") // which the next replaces
	output(t, "replay export a.replay -o c.CAST --size 100x30 --from 0:14 --glyphs ascii")
	if cast := fileText(t, "c.CAST"); !strings.HasPrefix(cast, `{"version":2,"width":100,"height":30,`) || strings.Contains(cast, "─") {
		t.Errorf("the cast begins %.200s", cast)
	}
	wantOnlyFiles(t, "a.replay", "b.replay", "c.CAST")
}

func TestBadReplayCallsLeaveEveryFileAsItWas(t *testing.T) {
	t.Setenv(home.Variable, t.TempDir())
	withFiles(t, map[string]string{"s.toml": "empty = true", "many.toml": "place = [{kind='prop', id='crate', count=3000, radius=9000}]"})
	output(t, "sim --ticks 100 --record a.replay")
	whole := fileText(t, "a.replay")
	if err := errors.Join(os.WriteFile("cut.replay", []byte(whole[:len(whole)-9]), 0o600), os.Link("a.replay", "link")); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]struct {
		status int
		cause  string
	}{
		"replay verfy a.replay":                                {2, `did you mean "verify"`},
		"replay verify":                                        {2, "takes one replay file"},
		"replay verify 7":                                      {2, "no run has been stored"},
		"replay verify s.toml":                                 {2, "s.toml: not a replay"},
		"replay watch cut.replay":                              {2, "cut.replay: damaged: it is cut short"},
		"replay watch a.replay":                                {2, "needs a terminal"},
		"replay export a.replay":                               {2, "needs -o"},
		"replay export cut.replay -o a.replay":                 {2, "cut short"},
		"replay export a.replay -o ./a.replay":                 {2, "is being read from"},
		"replay export a.replay -o link":                       {2, "is being read from"},
		"replay export a.replay -o b.replay --from 0:01":       {2, "FILE.cast"},
		"replay export a.replay -o b.cast --from 90":           {2, "such as 0:45"},
		"replay export a.replay -o b.cast --from 0:02":         {2, "end, at 0:01"},
		"replay export a.replay -o b.cast --size 40x10":        {2, "at least 80x24"},
		"replay export a.replay -o none/b.cast":                {1, "none/b.cast was not written"},
		"replay export a.replay -o s.toml":                     {2, "--force"},
		"sim --ticks 1 --record s.toml":                        {2, "--force"},
		"replay export a.replay -o link --force":               {2, "is being read from"},
		"sim --record b.replay --runs 2":                       {2, "one run"},
		"sim --scenario s.toml --ticks 1 --record s.toml":      {2, "is being read from"},
		"sim --scenario many.toml --ticks 1 --record a.replay": {1, "the limit is 2048"},
	} {
		if _, stderr, status := call(line); status != want.status || !strings.Contains(stderr, want.cause) {
			t.Errorf("%s: status %d, %s", line, status, stderr)
		}
	}
	if wantOnlyFiles(t, "a.replay", "cut.replay", "link", "many.toml", "s.toml"); fileText(t, "a.replay") != whole {
		t.Error("the replay has changed")
	}
}

func TestAnInterruptedWriteLeavesTheOldFile(t *testing.T) {
	withFiles(t, map[string]string{"a": "old"})
	ctx, interrupt := context.WithCancel(t.Context())
	err := outputFile{"a", true}.write(ctx, nil, func(_ context.Context, out io.Writer) error {
		half := bytes.Repeat([]byte("new"), 1<<16)
		_, first := out.Write(half)
		interrupt()
		_, second := out.Write(half)
		return errors.Join(first, second)
	})
	if wantOnlyFiles(t, "a"); err == nil || fileText(t, "a") != "old" {
		t.Errorf("got %v and %.20q", err, fileText(t, "a"))
	}
}
