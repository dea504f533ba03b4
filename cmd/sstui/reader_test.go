package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// piped runs the program in reader mode, with a script for its standard input.
func piped(t *testing.T, script string, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "script")
	if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	in, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	defer func(stdin *os.File) { os.Stdin = stdin }(os.Stdin)
	os.Stdin = in
	var out, errs strings.Builder
	if status := execute(append(args, "--reader", "--mute"), &out, &errs); status != 0 {
		t.Fatalf("status %d: %s", status, errs.String())
	}
	return out.String()
}

func TestAPipedScriptRepeatsAndIsSaved(t *testing.T) {
	const script = "gather\n1\nstatus\n"
	home := t.TempDir()
	first := piped(t, script, "--seed", "7", "--home", home)
	if again := piped(t, strings.ReplaceAll(script, "\n", "\r\n"), "--seed", "7", "--home", t.TempDir()); again != first || !strings.Contains(first, "Took ") {
		t.Fatalf("%s\nand then:\n%s", first, again)
	}
	status := first[strings.LastIndex(first, "\nHull "):strings.LastIndex(first, "\nStage 1 of 5. Level")]
	if resumed := piped(t, "continue\nstatus\n", "--home", home); !strings.Contains(resumed, status) {
		t.Errorf("want %q in:\n%s", status, resumed)
	}
}

func TestNoScreenNamesTheWaysToPlay(t *testing.T) {
	var errs strings.Builder
	if status := execute(nil, new(strings.Builder), &errs); status != statusBadInput || !strings.Contains(errs.String(), "--reader") || !strings.Contains(errs.String(), "snapshot") {
		t.Errorf("status %d: %s", status, errs.String())
	}
}
