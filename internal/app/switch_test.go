package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/internal/sim"
)

// switchUser has one key, in a terminal without releases. They take 0.8 s to react, and their hand shakes and is slow to
// let go. They know only what the screen shows.
type switchUser struct {
	*rig
	presses int
}

func newSwitchUser(r *rig) *switchUser {
	r.change(func(s *settings.Settings) { s.Controls.Scheme = controls.Switch })
	r.Draw(r.frame)
	return &switchUser{rig: r}
}

// pass lets time go by, and draws only at its end.
func (u *switchUser) pass(d time.Duration) {
	for end := u.clock + d; u.clock < end; {
		u.clock = min(u.clock+200*ms, end)
		u.Advance(u.clock)
	}
	u.Draw(u.frame)
}

func (u *switchUser) press() {
	u.presses++
	// The press, a bounce, and then the key repeats.
	for _, gap := range []time.Duration{0, 60, 500, 40, 40, 40} {
		u.clock += gap * ms
		u.Advance(u.clock)
		u.send(input.Press, input.Space)
	}
	u.pass(200 * ms)
}

// marked returns the text at the cursor, up to a wide gap.
func (u *switchUser) marked() string {
	if cursor := u.frame.Cursor; cursor.Visible {
		row := []rune(strings.Split(u.frame.Text(), "\n")[cursor.Y])
		text, _, _ := strings.Cut(strings.TrimSpace(string(row[min(cursor.X+1, len(row)):])), "  ")
		return text
	}
	return ""
}

// await presses once what is marked is wanted.
func (u *switchUser) await(what string, wanted func() bool) {
	u.t.Helper()
	for range 400 {
		resting := strings.HasPrefix(u.marked(), "Press to start")
		if resting || wanted() {
			u.pass(600 * ms)
			if u.press(); !resting {
				return
			}
		} else {
			u.pass(200 * ms)
		}
	}
	u.t.Fatalf("%q is never marked on:\n%s", what, u.frame.Text())
}

func (u *switchUser) take(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.await(label, func() bool { return strings.HasPrefix(u.marked(), label) })
	}
}

// flyStage fetches chests, takes the order that is offered first otherwise, and the first card.
func (u *switchUser) flyStage() (cleared bool) {
	run := u.flight.Run
	for stage := run.Stage.Number; run.Outcome == game.Playing && run.Stage.Number == stage; {
		switch screen := u.frame.Text(); {
		case u.clock > time.Hour:
			u.t.Fatalf("stuck at tick %d on:\n%s", run.Tick, screen)
		case strings.Contains(screen, "─ Orders ─") && strings.Contains(screen, "│   Chest") && strings.HasPrefix(u.marked(), "Gather"):
			u.take("Chest")
		case u.marked() != "":
			u.await("anything", func() bool { return true })
		default:
			u.pass(time.Second)
		}
	}
	return run.Outcome != game.Lost
}

func flyingBySwitch(t *testing.T, seed uint64) *switchUser {
	u := newSwitchUser(newRig(t))
	u.Start(func() sim.Flight { return sim.Launch(game.Setup{Seed: seed}, nil) })
	return u
}

func TestOneSwitchClearsAStage(t *testing.T) {
	u := flyingBySwitch(t, 1)
	if cleared, assists := u.flyStage(), u.flight.Run.Assists; !cleared || assists.Relief > 0 || assists.Dodge || !assists.Step {
		t.Errorf("cleared: %v, with %+v", cleared, assists)
	}
}

// takeEntry chooses an entry by its place, through whatever groups hold it.
func (u *switchUser) takeEntry(i int) {
	u.t.Helper()
	s := &u.scanner
	for chosen := false; !chosen; {
		within := slices.ContainsFunc(s.stops, func(at stop) bool { return at.first <= i && i < at.end })
		u.await(u.entries()[i].Label, func() bool {
			at := s.stops[s.At()]
			chosen = within && at.label == ""
			return pick(within, at.first <= i && i < at.end, at.label == "Whole list")
		})
	}
}

// explore opens every page that the present one leads to, and comes back from each.
func (u *switchUser) explore(seen map[string]Screen) {
	p, depth := u.page(), len(u.pages)
	seen[p.title] = p.screen
	leave := []string{"Play", "Launch", "Daily run", "Resume", "Title", "Back", "Cancel", "Next track"}
	for i := 0; i < len(u.entries()) && i < pick(depth > 3, 1, 12); i++ {
		if e := u.entries()[i]; e.act == nil || e.quits || e.warning != "" || slices.Contains(leave, e.Label) {
			continue
		}
		if u.takeEntry(i); strings.HasPrefix(u.marked(), "Choose") {
			u.take("Choose")
		}
		if len(u.pages) < depth {
			return // it was a choice, which left the page
		}
		if _, known := seen[u.page().title]; !known {
			u.explore(seen)
		}
		for len(u.pages) > depth {
			u.await("a way back", func() bool {
				return slices.ContainsFunc([]string{"Back", "Press to go back", "Whole list"}, func(way string) bool { return strings.HasPrefix(u.marked(), way) })
			})
		}
	}
}

func TestOneSwitchReachesEveryScreen(t *testing.T) {
	u, seen := newSwitchUser(newRig(t)), map[string]Screen{"play": Play}
	u.explore(seen)
	u.take("Play", "Pause")
	u.explore(seen)
	u.take("End run", "Yes")
	u.expect(Results)
	seen["results"] = Results
	for _, screen := range Screens.All() {
		found := false
		for _, reached := range seen {
			found = found || reached == screen
		}
		if !found {
			t.Errorf("%s was not reached; these were: %v", Screens.ID(screen), seen)
		}
	}
	if u.take("Title", "Quit"); !u.quit {
		t.Error("did not quit")
	}
}

func TestOneSwitchFindsAnyEntryOfALongListQuickly(t *testing.T) {
	for _, wanted := range []int{0, 517, 999} {
		u, chosen := newSwitchUser(newRig(t)), -1
		entries := make([]entry, 1000)
		for i := range entries {
			entries[i].Label, entries[i].act = "Run", func() { chosen = i }
		}
		u.push(list("Runs", func() []entry { return entries }))
		u.pass(ms)
		if u.takeEntry(wanted); chosen != wanted || u.presses > 4 || u.clock > time.Minute {
			t.Errorf("chose %d for %d, with %d presses in %v", chosen, wanted, u.presses, u.clock)
		}
	}
}

func TestOneSwitchAdjustsButCannotLockItselfOut(t *testing.T) {
	u := newSwitchUser(newRig(t))
	u.take("Accessibility", "Hands", "Scan time", "Next", "Next", "Previous", "Done", "Dodge", "Controls", "Next")
	u.take("Keep one switch", "Back", "Without sight", "Reader mode", "Yes")
	u.see("Reader mode needs typed commands")
	if s := u.options.Settings; s.Controls.ScanTenths != 15 || !s.Assists.Dodge || s.Controls.Scheme != controls.Switch || s.Reader.On {
		t.Errorf("the settings are %+v", s)
	}
}

func TestOneSwitchTakesNoCardUnasked(t *testing.T) {
	u := newSwitchUser(flying(t, levelUp))
	u.take("Wait")
	for u.hand() == nil {
		u.pass(50 * ms)
	}
	u.pass(5 * time.Second)
	if u.press(); u.hand() == nil {
		t.Fatal("a press meant for flying took a card")
	}
	u.take("Reroll")
	u.pass(5 * time.Second)
	second := u.hand().Cards[1]
	u.take("Banish", "2 banish", "Pause", "Resume", "2 take")
	if pilot := u.flight.Run.Pilot; u.hand() != nil || pilot.Rerolls != 2 || !slices.Equal(pilot.Banished, []game.Option{second.Option}) {
		t.Errorf("the pilot is %+v", pilot)
	}
}

func TestAnyKeyOrClickIsTheSwitchAndAHelperHasTheArrows(t *testing.T) {
	for _, e := range []input.Event{{Key: input.Enter}, {Key: 'q'}, {Key: input.F9}, {Kind: input.ButtonDown, Key: input.RightButton}} {
		u := newSwitchUser(newRig(t))
		u.Handle(e, u.clock)
		if u.pass(ms); u.page().title != "Orders" {
			t.Errorf("%+v led to %q", e, u.page().title)
		}
	}
	u := newSwitchUser(newRig(t))
	u.tap(input.Up, input.Up)
	u.wait(5 * time.Second)
	u.tap(input.Enter)
	u.expect(Help)
	u.tap(input.Esc)
	if u.wait(time.Minute); u.page().focus != len(u.entries())-2 {
		t.Error("the scan moved a helper's focus")
	}
}

func TestOneSwitchIsTurnedOnOnlyOnPurpose(t *testing.T) {
	r := newRig(t)
	r.openSettings("Controls")
	for range controls.Schemes.All() {
		if r.tap(input.Right); r.oneSwitch() {
			t.Fatal("stepping through the schemes passed through one switch")
		}
	}
	if r.goThrough("One switch", "One switch"); !r.oneSwitch() {
		t.Fatal("its own entry did not turn it on")
	}
	u := &switchUser{rig: r}
	if u.take("One switch", "Use the keyboard", "Yes"); r.oneSwitch() {
		t.Error("the switch could not give itself up")
	}
}

func TestTheScanRests(t *testing.T) {
	u := newSwitchUser(newRig(t))
	u.Open(Access)
	u.wait(time.Minute)
	if _, waiting := u.Due(); waiting || u.marked() != "Press to start choosing" {
		t.Errorf("after a minute it is busy (%v), and marks %q", waiting, u.marked())
	}
}

func TestAnyPressingOnAnyScreenIsSafe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		u := newSwitchUser(flying(t, levelUp))
		u.Open(rapid.SampledFrom(Screens.All()).Draw(t, "screen"))
		for range 10 {
			u.pass(time.Duration(rapid.IntRange(1, 12).Draw(t, "seconds")) * time.Second)
			u.send(input.Press, rapid.SampledFrom([]input.Key{' ', ' ', ' ', input.Enter, input.Down, input.Esc}).Draw(t, "key"))
			if u.Draw(u.frame); u.on(Play) && u.hand() != nil && u.oneSwitch() && u.marked() == "" {
				t.Fatalf("nothing is marked on:\n%s", u.frame.Text())
			}
		}
	})
}

func TestOneSwitchHasPauseAmongItsOrders(t *testing.T) {
	u := flyingBySwitch(t, 3)
	u.pass(2 * time.Second)
	u.see("│   Pause")
	u.take("Pause")
	u.expect(Pause)
	u.Open(Title)
	u.pass(100 * ms)
	u.miss("Enter plays")
}
