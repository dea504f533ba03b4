package scenario

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/document"
	"sstui/game/geom"
	"sstui/game/names"
)

func read(text string) (Scenario, error) { return Read(strings.NewReader(text), game.Setup{Seed: 1}) }

func mustRead(t *testing.T, text string) Scenario {
	t.Helper()
	s, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func known[K ~uint8](t *testing.T, list names.List[K], id string) K {
	t.Helper()
	k, err := list.Parse(id)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func fullText(t *testing.T) string {
	text, err := os.ReadFile("testdata/full.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryKeyHoweverTheFileIsSaved(t *testing.T) {
	rifle, disc := known(t, content.Weapons, "rifle"), known(t, content.Weapons, "disc")
	want := game.Setup{
		Seed: 7, Ship: known(t, content.Ships, "caiman"), Planet: content.LandingSite, Stage: 2, Stars: 3,
		Challenge: true, Empty: true, Invulnerable: true, Heat: 41.5, WeaponSlots: 3,
		Weapons:    []game.StartWeapon{{ID: rifle, Level: 3}, {ID: disc, Level: 1}},
		WeaponPool: []content.WeaponID{rifle, disc, known(t, content.Weapons, "mortar")},
		Artifacts:  []game.StartArtifact{{ID: known(t, content.Artifacts, "overdrive"), Tier: content.Uncommon}},
		Placements: []game.Placement{
			{Kind: game.PlaceXP, Tick: 5, Pos: geom.V(30, -0.5), Amount: 10, Count: 600, Radius: 500},
			{Kind: game.PlaceEnemy, Enemy: content.Charger, Rarity: content.Epic, Affixes: content.AffixSet(0).With(content.Phasing), Pos: geom.V(300, 0), Count: 1},
		},
	}
	text := fullText(t)
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, saved := range map[string]string{
		"plain": text, "CRLF and BOM": "\ufeff" + crlf, "UTF-16": notepad, "Latin-1": strings.ReplaceAll(text, "é", "\xe9"),
		"old Mac": strings.ReplaceAll(text, "\n", "\r"), "capitals": strings.NewReplacer("weapon_slots", "Weapon-Slots", "[[place]]", "[[PLACE]]").Replace(text),
	} {
		if got, err := read(saved); err != nil || !reflect.DeepEqual(got.Setup, want) {
			t.Errorf("%s: got %+v, %v", name, got.Setup, err)
		}
	}
}

func TestWhatIsLeftOut(t *testing.T) {
	if got := mustRead(t, "").Setup; !reflect.DeepEqual(got, game.Setup{Seed: 1}) {
		t.Errorf("an empty file gave %+v", got)
	}
	if got := mustRead(t, "weapons = []").Setup.Weapons; got == nil || len(got) != 0 {
		t.Errorf("an unarmed ship has %#v", got)
	}
}

func TestFaultsNameTheirCauseAndLine(t *testing.T) {
	for text, want := range map[string]string{
		"seed = 1\nshipp = 'caiman'": `line 2: unknown key "shipp" (did you mean "ship"?)`,
		"\n\nship = 'cayman'":        `line 3: unknown ship "cayman" (did you mean "caiman"?)`,
		"\nship = caiman":            `line 2: "ship = caiman" is not valid TOML: text needs quotes`,
		"seed = 1\nseed = 2":         `line 2: `,
		"seed = -1":                  "line 1: seed must be a whole number from 0",
		"heat = nan":                 "line 1: heat must be a number from 0 to 100, not NaN",
		"stage = 6":                  "line 1: stage must be a whole number from 1 to 5, not 6",
		"stage = 1.5":                "not 1.5",
		"empty = 'yes'":              `empty must be true or false, not the text "yes"`,
		"weapons = [\n{id='rifle'},\n{id='disc', lvl=2}]":       `line 3: unknown key "lvl" (did you mean "level"?)`,
		"weapons = [\n{id='rifle'},\n{id='rifle'}]":             `line 3: weapon "rifle" is listed twice`,
		"weapons = ['rifle']":                                   "an entry of weapons must be a table such as { id = ... }",
		"weapon_pool = [\n'rifle',\n'disk']":                    `line 3: unknown weapon "disk" (did you mean "disc"?)`,
		"[[place]]\nkind='xp'\n[[place]]\nx=1":                  "line 3: kind is missing",
		"[[place]]\nkind='xp'\n[[place]]\nkind='xp'\nx=inf":     "line 5: x must be a number",
		"[[place]]\nkind='enemy'\ncount=10001":                  "line 3: count must be a whole number from 1 to 10000",
		"[[place]]\nkind='chest'\nid='rifle'":                   "line 3: id is only for an enemy",
		"[[place]]\nkind='xp'\n[[place]]\nkind='boss'\ncount=9": "line 3: the number of bosses",
		"[[place]]\nkind='xp'\nempty=true":                      "line 3: empty belongs at the top of the file",
		"\n[place]\nkind='xp'":                                  "line 2: place must be a list of [[place]] tables",
		"[[input]]\npick=4":                                     "line 2: pick must be a whole number from 1 to 3",
		`"\u001b[2J" = 1`:                                       `unknown key "\x1b[2J"`,
		"x = " + strings.Repeat("[", 100_000):                   "nested",
		strings.Repeat("#", MaxBytes+1):                         "at most 4 MB",
		"s\x00e\x00":                                            "save it as UTF-8",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestADamagedFileIsRefusedOrPlayable(t *testing.T) {
	text := fullText(t)
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.IntRange(0, len(text)-3).Draw(t, "at")
		patch := rapid.SampledFrom([]string{"", "\n", "9", "99999", "-", ".", "e9", "[", "\"", "="}).Draw(t, "patch")
		s, err := read(text[:at] + patch + text[at+rapid.IntRange(0, 3).Draw(t, "cut"):])
		if _, hasLine := errors.AsType[*document.Error](err); err != nil && !hasLine {
			t.Fatalf("no line in %v", err)
		}
		if err := s.Setup.Validate(); err != nil {
			t.Fatalf("the rules refuse what was read: %v", err)
		}
	})
}

type southbound struct{}

func (southbound) Command(*game.Run) game.Command { return game.Command{Heading: 180} }

func TestInputsLastUntilChangedOrTakenOver(t *testing.T) {
	s := mustRead(t, "input = [{tick=2, thrust=true}, {tick=1, heading=90}, {tick=3, heading=45}]")
	east, northEast := game.Command{Heading: 90, Thrust: true}, game.Command{Heading: 45, Thrust: true}
	for successor, last := range map[Pilot]game.Command{nil: northEast, southbound{}: {Heading: 180}} {
		pilot, run := s.Pilot(successor), new(game.Run)
		for _, want := range []game.Command{{}, {Heading: 90}, east, northEast, last} {
			if got := pilot.Command(run); got != want {
				t.Errorf("tick %d: got %+v, want %+v", run.Tick, got, want)
			}
			run.Tick++
		}
	}
}

func TestChoicesWaitForAHand(t *testing.T) {
	pilot, run := mustRead(t, "[[input]]\npick=1\nbanish=2\nreroll=true").Pilot(nil), new(game.Run)
	if got := pilot.Command(run); got.Choice != game.NoChoice {
		t.Errorf("with no hand: %+v", got)
	}
	run.Rewards.Hand = new(game.Hand)
	for _, want := range []game.Command{{Choice: game.Reroll}, {Choice: game.Banish, Card: 1}, {Choice: game.Pick}, {}} {
		if got := pilot.Command(run); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
