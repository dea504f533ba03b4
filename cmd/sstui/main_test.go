package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"sstui/game"
)

// call runs a command line. Arguments are split at
// spaces, and "_" stands for a space inside one.
func call(line string) (stdout, stderr string, status int) {
	args := []string{}
	for word := range strings.FieldsSeq(line) {
		args = append(args, strings.ReplaceAll(word, "_", " "))
	}
	var out, errs strings.Builder
	status = execute(args, &out, &errs)
	return out.String(), errs.String(), status
}

func output(t *testing.T, line string) string {
	t.Helper()
	stdout, stderr, status := call(line)
	if status != 0 {
		t.Fatalf("%s: status %d: %s", line, status, stderr)
	}
	return stdout
}

func decodeLines[T any](t *testing.T, text string) (all []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var one T
		if err := json.Unmarshal([]byte(line), &one); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		all = append(all, one)
	}
	return all
}

func withFiles(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestBadCallsExit2WithTheirCause(t *testing.T) {
	withFiles(t, map[string]string{"bad.toml": "seed = 1\n\nshipp = 'caiman'", "late.toml": "challenge = true\nstage = 9"})
	for line, want := range map[string]string{
		"":                                       "needs a terminal",
		"smi":                                    `did you mean "sim"`,
		"sim --sed 1":                            `did you mean "--seed"`,
		"sim extra":                              "takes only flags",
		"sim --ship cayman":                      `did you mean "caiman"`,
		"sim --bot skiled":                       `did you mean "skilled"`,
		"sim --ticks -1":                         "whole number from 0",
		"sim --runs 0":                           "whole number from 1",
		"sim --daily":                            "--date",
		"sim --daily --date 31/03/2026":          "such as 2026-03-31",
		"sim --daily --date 2026-03-31 --seed 2": "--daily chooses",
		"sim --events --runs 2":                  "one run",
		"sim --scenario none\x1b[2J":             "none\ufffd[2J",
		"sim --scenario bad.toml":                `bad.toml: line 3: unknown key "shipp"`,
		"sim --scenario late.toml --challenge=false": "stage is 9",
		"--scenario bad.toml":                        "line 3",
		"--speed NaN":                                "from 0.1 to 2",
		"--controls lach":                            `did you mean "latch"`,
		"snapshot --size 80":                         "COLUMNSxROWS",
		"snapshot --size 99999x24":                   "up to 1000",
		"snapshot --region 70,0,11,1":                "inside the 80x24 screen",
		"snapshot --keys entr":                       `did you mean "enter"`,
		"snapshot --from 5 --every 1":                "after the last tick",
		"snapshot --update":                          "needs --check",
		"audio":                                      "needs a command",
		"--sounds nowhere":                           "nowhere",
		"--music nowhere":                            "nowhere",
		"audio play gong --sounds nowhere":           "nowhere",
		"audio render -o x.wav --music nowhere":      "nowhere",
		"audio render":                               "-o OUT.wav",
		"audio render -o x.wav --solo thrst":         `did you mean "thrust"`,
		"audio filter --bus thrust bad.toml out.wav": "bad.toml",
	} {
		if stdout, stderr, status := call(line); status != statusBadInput || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%q: status %d, stdout %q, stderr %q; want %q", line, status, stdout, stderr, want)
		}
	}
}

func TestFlagsOverrideTheScenario(t *testing.T) {
	withFiles(t, map[string]string{"s.toml": "seed = 7\nship = 'tank'\nstage = 8"})
	got := decodeLines[game.Summary](t, output(t, "sim --scenario s.toml --challenge --ship CAIMAN --ticks 30 --json"))[0]
	if got.Seed != 7 || got.Ship.ID.String() != "caiman" || got.Stage != 8 || got.Tick != 30 {
		t.Errorf("got %+v", got)
	}
}

func TestRunsAreTheSameAloneOrTogether(t *testing.T) {
	const sim = "sim --bot casual --ticks 600 --json "
	if together, alone := output(t, sim+"--runs 3"), output(t, sim)+output(t, sim+"--seed 2")+output(t, sim+"--seed 3"); together != alone {
		t.Errorf("together:\n%salone:\n%s", together, alone)
	}
}

func TestALogGetsAFewLinesOfProgress(t *testing.T) {
	_, stderr, _ := call("sim --ticks 1 --runs 200")
	if lines := strings.Count(stderr, "\n"); lines > 10 || !strings.Contains(stderr, "100/200 runs\n") || strings.ContainsAny(stderr, "\r\x1b") {
		t.Errorf("got %q", stderr)
	}
}

func TestEventsThenTheSummary(t *testing.T) {
	withFiles(t, map[string]string{"s.toml": "empty = true\nplace = [{kind='chest', tick=5}]"})
	lines := decodeLines[struct{ Type, Hash string }](t, output(t, "sim --scenario s.toml --ticks 60 --events --json"))
	if len(lines) < 4 || lines[0].Type != "run-started" || lines[len(lines)-1].Hash == "" {
		t.Errorf("got %+v", lines)
	}
}

func TestARunThatCannotEndExits1(t *testing.T) {
	withFiles(t, map[string]string{"s.toml": "empty = true\nweapons = []"})
	if _, stderr, status := call("sim --scenario s.toml"); status != statusFailed || !strings.Contains(stderr, "no stage timer") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

type frame struct {
	Tick   int
	Text   []string
	FG, BG [][]string
}

func TestSnapshotFrames(t *testing.T) {
	const snapshot = "snapshot --bot skilled --format json --size 100x30 --ticks 300 "
	frames := decodeLines[frame](t, output(t, snapshot+"--from 100 --every 100 --region 10,2,50,20"))
	whole := decodeLines[frame](t, output(t, snapshot))[0]
	if len(frames) != 3 || frames[0].Tick != 100 || whole.Tick != 300 || len(whole.Text) != 30 || len(whole.BG[0]) != 100 {
		t.Fatalf("got %d frames from tick %d, and one of %d rows at %d", len(frames), frames[0].Tick, len(whole.Text), whole.Tick)
	}
	for y, row := range frames[2].Text {
		if want := string([]rune(whole.Text[y+2])[10:60]); row != want {
			t.Errorf("row %d of the region is %q, want %q", y, row, want)
		}
	}
}

func TestSnapshotScreensAndKeys(t *testing.T) {
	for line, want := range map[string]string{
		"--screen title": "daily run",
		"--screen help":  "cut or relight",
		"--screen pause --ticks 60 --keys up_enter": "this run will be lost",
		"--screen help --controls turn":             "tap to turn",
		"--screen weapons --keys right":             "‹ manual ›",
		"--screen results":                          "play again",
		"--screen hangar --keys down_down_right":    "sunrise city",
		"--seed 1 --keys d_wait:30_esc":             "resume",
	} {
		if got := output(t, "snapshot "+line); !strings.Contains(strings.ToLower(got), want) {
			t.Errorf("%s lacks %q:\n%s", line, want, got)
		}
	}
}

func TestGoldenFiles(t *testing.T) {
	withFiles(t, nil)
	const check = "snapshot --check golden.txt --screen "
	if _, stderr, status := call(check + "title"); status != statusFailed || !strings.Contains(stderr, "--update") {
		t.Errorf("with no file: status %d: %s", status, stderr)
	}
	output(t, check+"title --update")
	if diff, _, status := call(check + "help"); status != statusFailed || !strings.Contains(diff, "\n@@") {
		t.Errorf("for another screen: status %d:\n%s", status, diff)
	}
	withFiles(t, map[string]string{"golden.txt": "\ufeff" + strings.ReplaceAll(output(t, "snapshot --screen title"), "\n", "\r\n")})
	output(t, check+"title")
}

func TestAudioRenderLastsItsTicks(t *testing.T) {
	withFiles(t, nil)
	output(t, "audio render --ticks 30 -o out.wav")
	const sampleBytes, headerBytes = 48000 / 2 * 2 * 3, 100
	if info, err := os.Stat("out.wav"); err != nil || info.Size() < sampleBytes || info.Size() > sampleBytes+headerBytes {
		t.Errorf("got %+v, %v", info, err)
	}
}

func TestCodexHasEveryArray(t *testing.T) {
	book := decodeLines[map[string][]struct{ ID, Name string }](t, output(t, "codex --json"))[0]
	for name := range strings.FieldsSeq("weapons modifiers artifacts enemies affixes bosses ships planets events props") {
		if pages := book[name]; len(pages) == 0 || pages[0].ID == "" || pages[0].Name == "" {
			t.Errorf("%s: %v", name, pages)
		}
	}
}
