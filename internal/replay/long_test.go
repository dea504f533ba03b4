//go:build long

package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sstui/game"
	"sstui/game/content"
)

func TestLongWholeRunsSurviveBeingStopped(t *testing.T) {
	savedIn := map[string]int{}
	for seed := range uint64(4) {
		stopAndGo(t, game.Setup{Seed: seed, Ship: content.ShipID(5 * seed), Planet: content.PlanetID(3 * seed), Invulnerable: seed%2 == 0}, 60_000, 0.001, savedIn)
	}
	for seed := range uint64(100) {
		stopAndGo(t, eventful(seed), 1500, 0.002, savedIn)
	}
	wantEveryMoment(t, savedIn)
}

func TestLongAWonChallengeFlownByMouseIsUnder5MB(t *testing.T) {
	s := begin(t, wonChallenge(t)).fly(withMouse(skilled(1)), MaxTicks/24)
	size := len(fileOf(t, s.replay()))
	if t.Logf("%d ticks in %d bytes", s.run.Tick, size); s.run.Outcome != game.Won || size >= 5e6 {
		t.Errorf("it is %s", s.run.Outcome)
	}
}

func TestLongContrivedStates(t *testing.T) { tryManyContrived(t, 2000) }

// retuned builds the game with other tables, and returns the program.
func retuned(t *testing.T, edits map[string][]string) string {
	dir, replace := t.TempDir(), map[string]string{}
	for name, pairs := range edits {
		path := ok(filepath.Abs(filepath.Join("../../game/content", name)))(t)
		before := string(ok(os.ReadFile(path))(t))
		after := strings.NewReplacer(pairs...).Replace(before)
		replace[path] = filepath.Join(dir, name)
		if err := os.WriteFile(replace[path], []byte(after), 0o600); err != nil || after == before {
			t.Fatalf("%s was not retuned: %v", name, err)
		}
	}
	overlay, program := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "sstui.exe")
	if err := os.WriteFile(overlay, ok(json.Marshal(map[string]map[string]string{"Replace": replace}))(t), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("go", "build", "-overlay", overlay, "-o", program, "sstui/cmd/sstui").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return program
}

func TestLongARunOfAnotherReleaseEndsAsItDid(t *testing.T) {
	program := retuned(t, map[string][]string{
		"weapons.go":  {"Damage: Span{", "Damage: Span{1.7 * "},
		"weapon.go":   {"const MaxLevel = ", "const MaxLevel = 4 + "},
		"progress.go": {"lateCostPercent = ", "lateCostPercent = 3 + ", "	50, ", "	90, "},
		"ships.go":    {"MaxHull: s.Hull", "MaxHull: 3 * s.Hull"},
		"bosses.go":   {"Abilities: abilities}", "Abilities: append(abilities, radialBurst)}"},
	})
	path := filepath.Join(t.TempDir(), "old.replay")
	var want game.Summary
	if err := json.Unmarshal(ok(exec.Command(program, "sim", "--bot", "skilled", "--json", "--record", path).Output())(t), &want); err != nil {
		t.Fatal(err)
	}
	r := ok(Read(bytes.NewReader(ok(os.ReadFile(path))(t))))(t)
	if m, differs := errors.AsType[*Mismatch](r.Verify()); !differs || !m.OtherRules {
		t.Errorf("verifying gives %v", r.Verify())
	}
	strayed, got := playsTrue(t, r), ok(r.Result())(t).Summary()
	if got.Outcome != want.Outcome || got.Tick != want.Tick || got.Time != want.Time || got.Kills != want.Kills || got.XP != want.XP || got.Level != want.Level {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if t.Logf("%d of %d ticks strayed; it is %s", strayed, r.End(), got.Outcome); strayed < int(r.End())/4 || got.Stage < 3 {
		t.Error("the rules hardly differ, or no boss was met")
	}

	// Each keyframe is also a snapshot that the other release might have suspended.
	for i := range r.records {
		if next := &r.records[i]; next.Kind == keyframeKind && next.start() < r.End() {
			run := ok(Restore(next.appendTo(nil)))(t)
			time := run.Time
			if (&session{t: t, run: run, recorder: NewRecorder(run)}).fly(skilled(1), run.Tick+600); run.Time == time {
				t.Errorf("resumed at tick %d, it does not play", next.Tick)
			}
		}
	}
}
