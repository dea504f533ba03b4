package narrate

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/game/travel"
	"sstui/internal/settings"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a seed on the command line overrides it
	m.Run()
}

func start(t *testing.T, setup game.Setup) *game.Run {
	t.Helper()
	setup.Empty = true
	run, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"+15% max hull, -10% heat":       "plus 15 percent max hull, minus 10 percent heat",
		"Every 1 s: 40/s for 2.5 s":      "Every 1 second: 40 a second for 2.5 seconds",
		"Hull: 93 (-109). Lv 3/5":        "Hull: 93, minus 109. level 3 of 5",
		"? helps; ; is build, and , too": "question mark helps; semicolon is build, and comma too",
		"► Café ‹ 120k ›\x1b[2J":         "Cafe 120 thousand 2J",
		"north-east, 4-Way Burst":        "north-east, 4-Way Burst",
	} {
		if got := Plain(text); got != want {
			t.Errorf("%q: %q", text, got)
		}
	}
}

func TestPlainLeavesOnlyWordsAndStops(t *testing.T) {
	speakable := regexp.MustCompile(`^[A-Za-z0-9 .,:;?!'-]*$`)
	rapid.Check(t, func(t *rapid.T) {
		if got := Plain(rapid.String().Draw(t, "text")); !speakable.MatchString(got) {
			t.Fatalf("%q", got)
		}
	})
}

func TestQueries(t *testing.T) {
	at := func(kind game.PlaceKind, x, y float64) game.Placement {
		return game.Placement{Kind: kind, Pos: geom.V(x, y), Enemy: content.Brute, Amount: 5}
	}
	run := start(t, game.Setup{Heat: 40, Placements: []game.Placement{
		at(game.PlaceEnemy, 100, 0), at(game.PlaceEnemy, 300, 0), at(game.PlaceEnemy, 0, -300), at(game.PlaceChest, -300, 0), at(game.PlaceXP, 0, 250),
	}})
	run.Ship.Hull, run.Ship.Shield = 90, 0
	s := Of(run, settings.Normal)
	for want, lines := range map[string][]string{
		"Hull 50%, shield down, heat 40 of 100.":               s.Status(),
		"Brute and 1 more east, very near. Brute north, near.": s.Threats(),
		"Chest west, 2 seconds away.":                          s.Pickups(),
		"Weapons: Auto Rifle level 1, 1 free slot.":            s.Build(),
	} {
		if lines[0] != want {
			t.Errorf("%q, want %q", lines, want)
		}
	}
	if brief, full := Of(run, settings.Brief).Status(), Of(run, settings.Full).Status(); len(brief) >= len(s.Status()) || len(full) <= len(s.Status()) {
		t.Errorf("brief %q, full %q", brief, full)
	}
}

func TestCardsGiveBeforeAfterAndMerges(t *testing.T) {
	run := start(t, game.Setup{Weapons: []game.StartWeapon{{ID: content.Rifle, Level: 18}, {ID: content.Mortar, Level: 20}}})
	health, err := content.Modifiers.Parse("health")
	if err != nil {
		t.Fatal(err)
	}
	merged := content.MergeOf(content.Rifle, content.Mortar).Spec().Name
	for option, wants := range map[game.Option][]string{
		{Kind: game.LevelCard, Weapon: content.Rifle}:                          {"Auto Rifle. Level 18 to 19, damage ", "Merges into " + merged},
		{Kind: game.ModifierCard, Modifier: health}:                            {"Health. Max hull 180 to 207"},
		{Kind: game.MergeCard, Weapon: content.Rifle, Partner: content.Mortar}: {merged + ", merge. Auto Rifle plus Mortar.", "Frees a slot."},
	} {
		card := game.Card{Option: option}
		text := Plain(Card(run, card, settings.Normal))
		if slices.ContainsFunc(wants, func(want string) bool { return !strings.Contains(text, want) }) {
			t.Errorf("%q, want %q", text, wants)
		}
		if brief, full := Plain(Card(run, card, settings.Brief)), Plain(Card(run, card, settings.Full)); len(brief) >= len(text) || len(full) < len(text) {
			t.Errorf("brief %q, full %q", brief, full)
		}
	}
}

func TestLiveSaysTheUrgentFirstAndDropsTheStale(t *testing.T) {
	run := start(t, game.Setup{})
	charge := travel.Alert{Reason: travel.Attacked, Safe: sense.North, Threat: sense.Threat{
		Kind: sense.Attack, Hazard: game.Dash, Impact: tick.Rate, Place: sense.Place{Direction: sense.East}, By: game.Attacker{Kind: game.ByEnemy, Enemy: content.Charger},
	}}
	live := LiveFrom(0)
	var pilot travel.Pilot
	expect := func(now time.Duration, want string) {
		t.Helper()
		if got, _ := live.Next(now); got != want {
			t.Fatalf("at %v: %q, want %q", now, got, want)
		}
	}
	live.Observe(run, &pilot, []travel.Alert{{Reason: travel.ShieldDown}, charge}, settings.Normal, 0)
	expect(0, "Charger from the east. Move north.")
	expect(time.Second/2, "")
	expect(time.Second, "Shield down.")
	live.Observe(run, &pilot, []travel.Alert{charge}, settings.Normal, time.Second)
	expect(2*time.Second, "") // too late to act on
	run.Time += 2 * tick.Rate
	live.Observe(run, &pilot, nil, settings.Normal, 3*time.Second)
	expect(3*time.Second, "Safe.")
}

func TestLiveKeepsToItsRationInAFlood(t *testing.T) {
	run, said := start(t, game.Setup{}), 0
	live := LiveFrom(0)
	for now := time.Duration(0); now < time.Minute; now += time.Second / tick.Rate {
		live.Observe(run, new(travel.Pilot), []travel.Alert{{Reason: travel.Hot}, {Reason: travel.Hurt}}, settings.Full, now)
		if _, ok := live.Next(now); ok {
			said++
		}
	}
	if said < 10 || said > 30 {
		t.Errorf("%d lines in a minute", said)
	}
}
