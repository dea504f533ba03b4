package app

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/render"
)

const chargerEast = empty + "weapons = []\nplace = [{kind='enemy', id='charger', x=200}]\n"

// converse types the first of each pair of texts, and expects the second in the reply.
func converse(t *testing.T, a *App, pairs ...string) {
	t.Helper()
	var typed []string
	for i := 0; i < len(pairs); i += 2 {
		typed = append(typed, pairs[i])
	}
	replies := script(t, a, typed...)
	if len(replies) <= len(typed) {
		t.Fatalf("it ended early:\n%s", strings.Join(replies, ">\n"))
	}
	for i, line := range typed {
		if want := pairs[2*i+1]; !strings.Contains(replies[i+1], want) {
			t.Fatalf("%q should be answered with %q, not:\n%s", line, want, replies[i+1])
		}
	}
	expectPlain(t, strings.Join(replies, ""))
}

func TestReaderWorksTheMenus(t *testing.T) {
	r := newRig(t)
	converse(t, r.App,
		"Go to the HANGAR.", "Ship: Caiman.",
		"ship tank", "Ship: Tank.",
		"ship zeppelin", "Ship can be",
		"about planet", "Landing Site",
		"", "Planets.",
		"back", "Hangar.",
		"99", "The numbers here go from 1 to",
		"codex", "Enemies.",
		"weap", "more. Press Enter for them.",
		"", "11. ",
		"previous", "1. Auto Rifle.",
		"1", "Damage: ",
		"about charger", "marks a lane",
		"speed 50 percent", "Speed: 50 percent.",
		"mute off", "Mute: off.",
		"turn off the music", "Music: off.",
		"about shoter", "Did you mean shooter?",
		"about assisted", "by orders",
		"buy the digbot", "Hull: ",
		"history", "No runs yet",
		"main menu", "1. Play",
		"gather", "That is for a run.",
		"backk", "Did you mean back?",
		"again", "Did you mean back?",
	)
	if r.hangar().Choice().Ship.String() != "tank" || r.options.Settings.Assists.Speed != 50 {
		t.Error("what was said was not done")
	}
}

func TestReaderReadsEveryScreen(t *testing.T) {
	for _, screen := range Screens.All() {
		r := flying(t, empty)
		r.options.Settings.Reader.Detail = settings.Full
		r.Open(screen)
		// A run that is new to the player skips its pause menu.
		first := strings.Join(script(t, r.App, pick(screen == Pause, []string{"menu"}, nil)...), "")
		if expectPlain(t, first); !strings.Contains(first, "\n1. ") && screen != Play && screen != Help {
			t.Errorf("%s has no menu:\n%s", Screens.ID(screen), first)
		}
	}
}

func TestReaderGivesAnEntryItsValueByName(t *testing.T) {
	r, values, at := newRig(t), []string{"red", "green tea", "green"}, 0
	r.push(list("Paint", func() []entry {
		return []entry{{Item: render.Item{Label: "Wall colour", Value: values[at]}, adjust: func(by int) { at = cycle(at, by, len(values)) }}}
	}))
	converse(t, r.App, "wall colour green", ": green.", "1 tea", ": green tea.", "1 blue", "can be green tea, green and red.", "look", ": green tea.", "1", ": green.")
}

func TestReaderAsksBeforeWhatCannotBeUndone(t *testing.T) {
	converse(t, flying(t, empty).App, "end run", "Type yes or no.", "no", "Cancelled.", "resume", "Hull 100 percent", "end run", "yes or no", "YES", "Run ended")
}

func TestReaderCallsAnAttackAndThenTheAllClear(t *testing.T) {
	r := flying(t, chargerEast)
	converse(t, r.App, "wait 10", "Charger from the east. Move ", "threats", "Charger from the east in ", "evade", "Safe.", "wait 2", "")
	if ship := &r.flight.Run.Ship; ship.Unhurt < r.flight.Run.Time || !r.flight.Run.Assists.Step {
		t.Errorf("hit %d ticks ago, with assists %+v", ship.Unhurt, r.flight.Run.Assists)
	}
}

func TestReaderTimeMovesOnlyOnAnOrder(t *testing.T) {
	r := flying(t, chargerEast)
	converse(t, r.App, "status", "Hull 100", "t", "Charger east", "p", "Nothing", "o", "Open to", "b", "free slots", "stats", "Top speed",
		"chest", "No chest", "cool", "cool already", "3", "no cards", "wait 99", "from 0.1 to 30", "help", "Gather, or g", "n 0.5", "")
	if r.flight.Run.Time != tick.Rate/2 {
		t.Errorf("%d ticks passed", r.flight.Run.Time)
	}
}

func TestReaderLetsAScriptFlyOnlyOnEnter(t *testing.T) {
	r := flying(t, empty+"input = [{tick=0, heading=90, thrust=true}]")
	converse(t, r.App, "status", "heat 0", "", "")
	if run := r.flight.Run; run.Time != 10*tick.Rate || run.Ship.Pos.X < 1000 {
		t.Errorf("at %v after %d ticks", run.Ship.Pos, run.Time)
	}
}

func TestReaderCards(t *testing.T) {
	r := flying(t, levelUp)
	converse(t, r.App, "wait 5", "Level 1. Choose a card.", "gather", "Choose a card first", "7", "from 1 to 3", "reroll", "Rerolled. 2 left.",
		"about auto rifle", "Level 1 to ", "banish 4", "Which card?", "take the auto rifle", "Took Auto Rifle.")
	converse(t, flying(t, levelUp).App, "z 5", "Choose a card.", "banish 1", "2 left.", "3", "from 1 to 2")
	if run := r.flight.Run; run.Build.Weapons[0].Level == 1 || run.Time != 5*tick.Rate {
		t.Errorf("weapons %+v at tick %d", run.Build.Weapons, run.Time)
	}
}

func TestReaderSaysTheSameEachTimeAndAStageCanBeRead(t *testing.T) {
	play := func() string {
		r, l := flying(t, "seed = 11"), listener{}
		return talk(t, r.App, func(heard string) (string, bool) { return heed(heard), l.hear(heard) && l.stage < 2 })
	}
	first := play()
	if expectPlain(t, first); first != play() || !strings.Contains(first, "Stage 1 cleared.") {
		t.Errorf("two plays differ, or the stage was lost:\n%s", first)
	}
}

func TestReaderRunsAreSavedAndReplayed(t *testing.T) {
	r := newRig(t)
	converse(t, r.App, "play", "Stage 1 of 5", "gather", "Choose a card", "title", "1. Continue.", "resume", "Choose a card", "1", "Took")
	r.Open(Title)
	if err := r.options.Career.Flush(); err != nil {
		t.Fatal(err)
	}
	r.wait(time.Second)
	latest, _ := r.options.Career.Latest()
	recorded, err := r.options.Career.Replay(latest)
	if err != nil {
		t.Fatal(err)
	}
	if err := recorded.Verify(); err != nil || recorded.End() != r.flight.Run.Tick {
		t.Errorf("the replay ends at tick %d of %d: %v", recorded.End(), r.flight.Run.Tick, err)
	}
}

func TestReaderAndTheScreenTakeTurns(t *testing.T) {
	r, out, screens := flying(t, empty), new(strings.Builder), 0
	r.options.Settings.Reader.On = true
	host := LineHost{In: iotest.OneByteReader(strings.NewReader("reader mode off\r\nquit\r\n")), Out: out}
	err := r.Attend(context.Background(), host, func() error {
		screens++
		r.expect(Pause)
		r.change(func(s *settings.Settings) { s.Reader.On = true })
		return nil
	})
	if text := out.String(); err != nil || screens != 1 || !strings.Contains(text, "--reader") || !strings.HasSuffix(text, "Goodbye.\n") {
		t.Errorf("%v after %d screens:\n%s", err, screens, text)
	}
	converse(t, newRig(t).App, "reader mode off", "goes on until you quit", "look", "1. Play")
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, errors.ErrUnsupported }

func TestReaderEndsWithItsStreams(t *testing.T) {
	for _, host := range []LineHost{
		{In: strings.NewReader("play\n"), Out: brokenPipe{}},
		{In: iotest.ErrReader(errors.ErrUnsupported), Out: new(strings.Builder)},
	} {
		if err := newRig(t).Attend(context.Background(), host, nil); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("got %v", err)
		}
	}
}

func TestReaderTakesAnyLines(t *testing.T) {
	words := strings.Fields("1 2 3 4 7 10 back yes play hangar settings about help more look ring g v n 0.2 banish reroll take detail menu end run ? , \x1b[A é")
	rapid.Check(t, func(t *rapid.T) {
		typed := rapid.SliceOfN(rapid.Map(rapid.SliceOfN(rapid.SampledFrom(words), 0, 3), func(w []string) string { return strings.Join(w, " ") }), 1, 8).Draw(t, "lines")
		r := pick(rapid.Bool().Draw(t, "in a run"), func() *rig { return flying(t, levelUp) }, func() *rig { return newRig(t) })()
		for i, reply := range script(t, r.App, typed...) {
			if expectPlain(t, reply); reply == "" {
				t.Fatalf("no answer to %q", typed[i-1])
			}
		}
	})
}

func TestRealTimeTakesTapsAndAnswersKeys(t *testing.T) {
	r := inRealTime(t, game.Setup{Empty: true, Weapons: []game.StartWeapon{}, Placements: []game.Placement{
		{Kind: game.PlaceEnemy, Enemy: content.Charger, Pos: geom.V(200, 0)},
		{Kind: game.PlaceXP, Tick: 6 * tick.Rate, Pos: geom.V(0, -150), Amount: 60},
	}})
	hear := func(want string) {
		t.Helper()
		if said := r.said(); !strings.Contains(said, want) {
			t.Fatalf("want %q in:\n%s", want, said)
		}
	}
	r.pass(2700 * ms)
	hear("Charger from the east. Move ")
	r.press('w')
	r.pass(time.Second)
	r.press(input.Space)
	r.pass(time.Second)
	hear("Safe.")
	r.press('i')
	hear("Hull 100 percent, shield 100 percent")

	r.press(input.Enter)
	stopped := r.flight.Run.Time
	if r.pass(time.Second); r.flight.Run.Time != stopped || r.flight.Run.Assists.Step {
		t.Fatal("Enter did not stop time, or the run counts as stepped")
	}
	r.reader.typed("")
	for range 40 { // the keypad's 2 steers south
		r.pass(100 * ms)
		if r.hand() != nil {
			r.press('2')
		}
	}
	hear("Choose a card.")
	r.pass(time.Second)
	r.press('1')
	hear("Took ")
}

// BenchmarkReaderStage is a whole first stage by text, which is some 70 commands.
func BenchmarkReaderStage(b *testing.B) {
	for b.Loop() {
		r, l := flying(b, "seed = 11"), listener{}
		talk(b, r.App, func(heard string) (string, bool) { return heed(heard), l.hear(heard) && l.stage < 2 })
	}
}

func TestARefusedSchemeLeavesTheSetting(t *testing.T) {
	r := flying(t, empty)
	converse(t, r.App, "menu", "Paused", "controls banana", "banana")
	if got := r.options.Settings.Controls.Scheme; got != settings.Default().Controls.Scheme {
		t.Errorf("the scheme is now %v", got)
	}
}
