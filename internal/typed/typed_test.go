package typed

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sstui/game/content"
	"sstui/game/sense"
	"sstui/game/travel"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a seed on the command line overrides it
	m.Run()
}

func ring(t *testing.T, id string) travel.Order {
	ring, err := content.Rings.Parse(id)
	if err != nil {
		t.Fatal(err)
	}
	return travel.Order{Verb: travel.Ring, Ring: ring, OfKind: true}
}

func TestOrders(t *testing.T) {
	for want, lines := range map[travel.Order][]string{
		{Verb: travel.Chest}:  {"go to the chest", "CHEST!", "ch", "pick up the artifact box", "take chest", "collect the weapon chest", "open the chest"},
		{Verb: travel.Gather}: {"gather", "g", "gath", "gather the XP, please", "collect orbs", "get xp"},
		{Verb: travel.Fight}:  {"fight the boss", "go to the boss", "attack", "f"},
		{Verb: travel.Evade}:  {"evade", "run away", "dodge", "evade the attack"},
		{Verb: travel.Cool}:   {"cool down", "cool the engine", "c"},
		{Verb: travel.Star}:   {"catch the shooting star"},
		{Verb: travel.Ring}:   {"ring", "go to the nearest event ring"},

		ring(t, "level-up"):   {"Level Up ring", "ring level", "go to the level-up ring"},
		ring(t, "star-power"): {"star power ring"},
		ring(t, "weapon"):     {"weapon ring"},
		ring(t, "regen"):      {"heal", "regen ring"},

		towards(sense.NorthEast): {"ne", "north-east", "Move North East.", "northeast", "up right", "dodge ne"},
		towards(sense.South):     {"s", "go down"},

		{Verb: travel.Wait, Ticks: 180}:                       {"wait 3", "wait for 3 seconds", "z 3s", "wait 3 s", "wait three seconds"},
		{Verb: travel.Move, Direction: sense.West, Ticks: 30}: {"w 0.5", "left .5"},
	} {
		for _, line := range lines {
			if got, err := Parse(line); err != nil || got.Kind != Fly || got.Order != want {
				t.Errorf("%q: %+v, %v", line, got, err)
			}
		}
	}
}

func TestOtherCommands(t *testing.T) {
	for line, want := range map[string]Kind{
		"": Continue, "carry on": Continue, "go": Continue, "?": Help, "what is my status?": Status, "show me the threats": Threats,
		"pickups": Pickups, "open": Open, "Build": Build, "r": Repeat, "take 2": Take, "about the weapon ring": About, "Q": Quit,
	} {
		if got, err := Parse(line); err != nil || got.Kind != want {
			t.Errorf("%q: %+v, %v", line, got, err)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for line, want := range map[string]string{"wait 31": "0.1 to 30", "wait nan": "0.1 to 30", "n 0": "0.1 to 30", "north south": "one order", "magnit ring": "magnet"} {
		if _, err := Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", line, err)
		}
	}
	_, err := Parse("go gahter")
	unknown, ok := errors.AsType[*UnknownError](err)
	if !ok {
		t.Fatal(err)
	}
	for word, want := range map[string]string{unknown.Word: "gather", "revollver": "revolver", "yeah": "", "xyzzy": ""} {
		if got, like := Nearest(word, func(Kind) bool { return true }, "Revolver"); like != (want != "") || like && got != want {
			t.Errorf("%q: %q, %v", word, got, like)
		}
	}
}

func TestNoWordMeansTwoThings(t *testing.T) {
	seen := slices.Clone(fillers)
	for _, row := range table {
		for _, word := range row.words {
			if slices.Contains(seen, word) {
				t.Errorf("%q", word)
			}
			seen = append(seen, word)
		}
	}
}

func TestMatch(t *testing.T) {
	labels := []string{"Play again", "Play", "Save and quit", "Sonar: walls", "Sound"}
	for text, want := range map[string]int{"play": 1, "play ag": 0, "quit": 2, "sonar walls": 3, "so": -1, "p": -1, "": -1} {
		if got := Match(Words(text), labels, true); got != want {
			t.Errorf("%q: %d, want %d", text, got, want)
		}
	}
	if Match([]string{"quit"}, labels, false) >= 0 {
		t.Error("a part passed for the whole")
	}
}

func TestAnyLineGivesAnOrderWithinBounds(t *testing.T) {
	word := rapid.OneOf(rapid.String(), rapid.SampledFrom(strings.Fields("go ring n take the 3 1e9 inf star chest s level open")))
	rapid.Check(t, func(t *rapid.T) {
		if c, _ := Parse(strings.Join(rapid.SliceOfN(word, 0, 5).Draw(t, "words"), " ")); c.Order.Ticks < 0 || c.Order.Ticks > travel.Longest {
			t.Fatalf("%+v", c)
		}
	})
}
