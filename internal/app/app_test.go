package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sstui/audio"
	"sstui/game"
	"sstui/game/scenario"
	"sstui/game/tick"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/internal/sim"
	"sstui/render/grid"
)

const (
	ms       = time.Millisecond
	empty    = "empty = true\n"
	levelUp  = empty + "place = [{kind='xp', amount=60}]\n"
	dailyDay = 20260331
)

type soundLog struct {
	Silence
	running, muted, music bool
	track                 int
	cues                  []audio.MenuCue
}

func (s *soundLog) Tick(*game.Run)         { s.running = true }
func (s *soundLog) Pause()                 { s.running = false }
func (s *soundLog) SetMuted(muted bool)    { s.muted = muted }
func (s *soundLog) SetMusic(on bool)       { s.music = on }
func (s *soundLog) SkipTrack()             { s.track++ }
func (s *soundLog) Track() string          { return pick(s.music, fmt.Sprint("Opus ", s.track), "") }
func (s *soundLog) Menu(cue audio.MenuCue) { s.cues = append(s.cues, cue) }

// rig runs an App as the live loop does, on a clock of its own.
type rig struct {
	*App
	t     rapid.TB
	clock time.Duration
	frame *grid.Grid
	sound soundLog
	seeds uint64
}

func newRig(t rapid.TB) *rig {
	r, quiet := &rig{t: t, frame: grid.New(80, 24)}, settings.Default()
	quiet.Sound.Captions = settings.CaptionsOff
	r.App = New(Options{
		Preferences: Preferences{Settings: quiet}, Sound: &r.sound,
		NewSeed: func() uint64 { r.seeds++; return r.seeds },
		Daily:   func() game.Setup { return game.Setup{Seed: dailyDay} },
	})
	return r
}

func flying(t rapid.TB, text string) *rig {
	s, err := scenario.Read(strings.NewReader(text), game.Setup{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t)
	r.Start(func() sim.Flight { return sim.Launch(s.Setup, s.Pilot(nil)) })
	return r
}

func (r *rig) wait(d time.Duration) {
	for end := r.clock + d; ; {
		if r.Advance(r.clock) {
			r.Draw(r.frame)
		}
		if r.clock == end {
			return
		}
		if due, ok := r.Due(); ok && due < end {
			r.clock = max(due, r.clock)
		} else {
			r.clock = end
		}
	}
}

func (r *rig) send(kind input.Kind, key input.Key) {
	r.Handle(input.Event{Kind: kind, Key: key}, r.clock)
}

// tap presses keys at an unhurried pace.
func (r *rig) tap(keys ...input.Key) {
	for _, key := range keys {
		r.send(input.Press, key)
		r.wait(300 * ms)
	}
}

func (r *rig) awaitCards() {
	for range 600 {
		if r.wait(tickTime); r.hand() != nil {
			return
		}
	}
	r.t.Fatal("no cards came")
}

func (r *rig) expect(screen Screen) {
	r.t.Helper()
	if !r.on(screen) || r.quit {
		r.t.Fatalf("on %q (quit: %v), want %s", r.page().title, r.quit, Screens.ID(screen))
	}
}

func (r *rig) see(text string) {
	r.t.Helper()
	if screen := r.frame.Text(); !strings.Contains(screen, text) {
		r.t.Fatalf("%q is not on the screen:\n%s", text, screen)
	}
}

func (r *rig) ticksIn(d time.Duration) tick.Count {
	before := r.flight.Run.Tick
	r.wait(d)
	return r.flight.Run.Tick - before
}

func TestTicksKeepTime(t *testing.T) {
	for speed, want := range map[float64]tick.Count{1: 120, 0.1: 12, 2: 240} {
		r := flying(t, empty)
		r.options.Settings.Assists.Speed = int(100 * speed)
		r.wait(time.Second)
		if got := r.ticksIn(2 * time.Second); got != want {
			t.Errorf("speed %v: %d ticks in two seconds, want %d", speed, got, want)
		}
		before := r.flight.Run.Tick
		if r.Advance(r.clock + time.Hour); r.flight.Run.Tick > before+1 {
			t.Errorf("after a sleep, %d ticks were played blind", r.flight.Run.Tick-before)
		}
	}
}

func TestKeysInFlightTakeNoCard(t *testing.T) {
	r := flying(t, levelUp)
	r.awaitCards()
	for i := range 30 {
		r.send(input.Press, input.Key("123"[i%3]))
		r.wait(100 * ms)
		if hand := r.hand(); hand == nil || i == 0 && hand.Revealed() {
			t.Fatalf("keypad tap %d acted on the cards", i)
		}
	}
	r.wait(250 * ms)
	r.send(input.Press, '2')
	if r.hand() != nil {
		t.Fatal("after the quiet, the card was not taken")
	}
	if eased, full := r.ticksIn(500*ms), r.ticksIn(500*ms); eased < 15 || eased > 24 || full != 30 {
		t.Errorf("%d ticks in the first half second and %d in the next", eased, full)
	}
}

func TestAHeldEnterOnlySkipsTheReveal(t *testing.T) {
	r := flying(t, levelUp)
	r.awaitCards()
	r.send(input.Press, input.Enter)
	if !r.hand().Revealed() {
		t.Fatal("the reveal was not skipped")
	}
	r.wait(660 * ms)
	for range 20 {
		r.send(input.Press, input.Enter)
		r.wait(40 * ms)
	}
	if r.wait(time.Second); r.hand() == nil {
		t.Error("a repeat took a card")
	}
}

func TestRerollBanishAndPick(t *testing.T) {
	r := flying(t, levelUp)
	r.send(input.ReleasesReported, 0)
	r.awaitCards()
	run := r.flight.Run
	rerolls := run.Pilot.Rerolls
	r.tap(input.Enter, 'r', input.Enter)
	second := r.hand().Cards[1]
	r.tap('x', input.Esc, 'x', input.Right)
	r.send(input.Release, input.Right)
	r.tap(input.Enter)
	if run.Pilot.Rerolls != rerolls-1 || len(run.Pilot.Banished) != 1 || run.Pilot.Banished[0] != second.Option {
		t.Fatalf("the pilot is %+v", run.Pilot)
	}
	if r.tap('3'); r.hand() == nil {
		t.Fatal("took the third of two cards")
	}
	if r.tap('1'); r.hand() != nil || run.Ship.Heat > 0 {
		t.Errorf("the hand is %v; the heat is %v, though 1 was no steering key", r.hand(), run.Ship.Heat)
	}
}

func TestStillScreensWantNoWaking(t *testing.T) {
	cards, paused := flying(t, levelUp), flying(t, empty)
	paused.tap(input.Esc)
	paused.Notify("No sound.", paused.clock)
	for name, r := range map[string]*rig{"title": newRig(t), "cards": cards, "pause": paused} {
		r.wait(30 * time.Second)
		if _, waiting := r.Due(); waiting || r.notice != "" {
			t.Errorf("%s is still busy; its notice is %q", name, r.notice)
		}
	}
}

func TestWhatPauses(t *testing.T) {
	for name, cause := range map[string]func(*rig){
		"Esc":          func(r *rig) { r.tap(input.Esc) },
		"focus":        func(r *rig) { r.send(input.FocusLost, 0) },
		"small screen": func(r *rig) { r.Resize(79, 24); r.tap(input.Enter); r.Resize(80, 24) },
		"Ctrl-Z":       (*rig).Interrupt,
	} {
		r := flying(t, empty)
		r.tap('d')
		cause(r)
		r.expect(Pause)
		if r.ticksIn(time.Second) != 0 || r.sound.running {
			t.Errorf("%s: play or sound went on", name)
		}
		r.tap('?', input.Esc, 'm', 'p')
		r.expect(Play)
		if !r.sound.running || !r.sound.muted {
			t.Errorf("%s: the sound is %+v", name, r.sound)
		}
	}
}

func TestLosingARunTakesTwoKeys(t *testing.T) {
	r := newRig(t)
	r.tap(input.Enter, input.Esc, 'q', input.Esc, input.Up, input.Enter)
	r.expect(Pause)
	r.tap(input.Enter)
	r.expect(Results)
	r.tap(input.Enter)
	r.expect(Play)
	if seed := r.flight.Run.Setup.Seed; seed != 2 {
		t.Errorf("played again on seed %d", seed)
	}
	if r.tap(input.Esc, 'q', 'q'); !r.quit {
		t.Error("did not quit")
	}
}

func TestDeathLeadsToResults(t *testing.T) {
	r := flying(t, empty+"stage = 4\nweapons = []\nplace = [{kind='enemy', id='charger', count=40, radius=200}]")
	r.flight.Run.Pilot.Revives = 0
	r.wait(time.Minute)
	r.expect(Results)
	if r.flight.Run.Outcome != game.Lost || r.sound.running {
		t.Errorf("the outcome is %v, the sound %+v", r.flight.Run.Outcome, r.sound)
	}
}

func TestAKeyTakesOverFromAScript(t *testing.T) {
	r := flying(t, empty+"input = [{heading=90, thrust=true}]")
	r.wait(time.Second)
	ship := &r.flight.Run.Ship
	east := ship.Vel.X
	r.tap('a')
	if r.wait(2 * time.Second); east <= 0 || ship.Vel.X >= 0 {
		t.Errorf("flew at %v, then at %v", east, ship.Vel.X)
	}
}

func TestEscNeverDestroysAnything(t *testing.T) {
	keys := append([]input.Key("wasdq123rxpmft? "), input.Esc, input.Enter, input.Tab, input.PageDown, input.End, input.F1)
	rapid.Check(t, func(t *rapid.T) {
		r := flying(t, levelUp)
		for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 0, 12).Draw(t, "keys") {
			run, playing := r.flight.Run, r.inRun()
			r.quit = false
			r.send(input.Press, key)
			r.clock += 2 * time.Second
			r.wait(0)
			if key == input.Esc && (r.quit || r.flight.Run != run || playing && !r.inRun()) {
				t.Fatal("Esc ended the run")
			}
		}
	})
}

func TestFramesKeepTheirRate(t *testing.T) {
	for _, fps := range []int{10, 30, 45, 60} {
		frames, drawn := framer{every: time.Second / time.Duration(fps)}, 0
		for i := range 600 {
			if late := time.Duration(i%3) * ms; frames.take(time.Duration(i)*tickTime + late) {
				drawn++
			}
		}
		if drawn > 10*fps+1 || drawn < 9*fps {
			t.Errorf("%d frames in ten seconds at %d a second", drawn, fps)
		}
	}
}
