package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"
)

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestADiffDoesNotActOnTheTerminal(t *testing.T) {
	for format, saved := range map[string]string{
		"text": "\x1b]0;title\a\u009b2J\b\rx\n",
		"ansi": "\x1b[31m\x1b[2J\x1b]52;c;eA==\a\n",
		"json": `{"tick":0,"text":["\u001b "],"fg":[["default","\u001b[2J"]],"bg":[["default","\u009b"]]}`,
	} {
		withFiles(t, map[string]string{"golden": saved})
		diff, stderr, status := call("snapshot --check golden --format " + format)
		acts := func(r rune) bool { return unicode.IsControl(r) && r != '\n' }
		if status != statusFailed || !strings.Contains(diff, `\e`) || strings.ContainsFunc(diff+stderr, acts) {
			t.Errorf("%s: status %d: %q", format, status, diff+stderr)
		}
	}
}

func TestAChangedThemeIsFound(t *testing.T) {
	withFiles(t, nil)
	for _, format := range []string{"ansi", "json"} {
		check := "snapshot --region 2,1,4,1 --check golden --format " + format
		output(t, check+" --update")
		output(t, check)
		diff, _, status := call(check + " --theme light")
		if status != statusFailed || !regexp.MustCompile(`x 0, y 0: "\w+" was .*#\w{6} on #\w{6}, is `).MatchString(diff) {
			t.Errorf("%s: status %d:\n%s", format, status, diff)
		}
	}
}

func TestUpdateSparesTheScenario(t *testing.T) {
	withFiles(t, map[string]string{"a.toml": "seed = 2\n"})
	if _, stderr, status := call("snapshot --scenario a.toml --check a.toml --update"); status != statusBadInput || readFile(t, "a.toml") != "seed = 2\n" {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestTheSnapshotGuide(t *testing.T) {
	t.Chdir("../../examples/snapshots")
	guide := readFile(t, "../../docs/snapshots.md")
	for _, name := range []string{"testdata/chest.toml", "testdata/chest.txt", "check.sh", "screen_test.go"} {
		if !strings.Contains(guide, "\n"+readFile(t, name)+"```") {
			t.Errorf("docs/snapshots.md does not show %s as it is", name)
		}
	}
	_, line, _ := strings.Cut(readFile(t, "check.sh"), "\nsstui ")
	if diff, stderr, status := call(strings.TrimSuffix(line, "\"$@\"\n")); status != 0 {
		t.Errorf("%s%s", diff, stderr)
	}
}
