package app

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"sstui/audio"
	"sstui/game/geom"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/settings"
)

func (r *rig) using(scheme controls.Scheme) *rig {
	r.change(func(s *settings.Settings) { s.Controls.Scheme = scheme })
	r.wait(time.Second)
	return r
}

// moveToEntry presses Down until an entry has the focus.
func (r *rig) moveToEntry(label string) {
	r.t.Helper()
	for range r.entries() {
		if r.entries()[r.page().focus].Label == label {
			return
		}
		r.send(input.Press, input.Down)
		r.clock += 2 * time.Second
	}
	r.t.Fatalf("%q has no entry %q", r.page().title, label)
}

// goThrough chooses entries, one after another.
func (r *rig) goThrough(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.moveToEntry(label)
		r.clock += 2 * time.Second
		r.tap(input.Enter)
	}
}

func (r *rig) moveTo(x, y int) {
	r.Handle(input.Event{Kind: input.Motion, X: x, Y: y}, r.clock)
	r.wait(50 * ms)
}

// hover moves the pointer to where a text begins.
func (r *rig) hover(text string) {
	r.t.Helper()
	r.see(text)
	for y, row := range strings.Split(r.frame.Text(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			r.moveTo(utf8.RuneCountInString(before), y)
			return
		}
	}
}

func (r *rig) hoverOnItem(item int) {
	area := r.pointer.items[item]
	r.moveTo(area.X+area.W/2, area.Y+area.H/2)
}

func (r *rig) sendButton(kind input.Kind, button input.Key) {
	r.Handle(input.Event{Kind: kind, Key: button, X: r.pointer.x, Y: r.pointer.y}, r.clock)
	r.wait(80 * ms)
}

func (r *rig) clickHere() {
	r.sendButton(input.ButtonDown, input.LeftButton)
	r.sendButton(input.ButtonUp, input.LeftButton)
}

func (r *rig) clickOn(text string) {
	r.t.Helper()
	r.hover(text)
	r.clickHere()
}

func (r *rig) expectFacing(degrees, within float64) {
	r.t.Helper()
	if got := r.flight.Run.Ship.Facing / geom.Degree; math.Abs(math.Remainder(got-degrees, 360)) > within {
		r.t.Fatalf("the ship faces %v, want %v", got, degrees)
	}
}

func TestSchemesChangeInTheMenus(t *testing.T) {
	r := newRig(t)
	r.Open(Settings)
	r.goThrough("Controls")
	for _, want := range []string{"latch", "turn", "mouse"} { // hold needs releases
		r.tap(input.Right)
		if r.see("‹ " + want + " ›"); r.WantsMouse() != (want == "mouse") {
			t.Errorf("with %s, the mouse is wanted: %v", want, r.WantsMouse())
		}
	}
	r.tap('?')
	r.see("Left button")
	r.tap(input.Esc, input.Esc, input.Esc)
	r.clickOn("Play")
	r.tap(input.Esc)
	r.Open(Settings)
	r.goThrough("Controls")
	r.clickOn("‹ mouse")
	r.clickOn("Back")
	r.see("‹ turn ›") // the mouse is off again
	r.tap(input.Esc, input.Esc, input.Esc)
	r.see("[turn] idle")
}

func TestKeysAmongCardsDoNotTurnTheShip(t *testing.T) {
	r := flying(t, levelUp)
	r.send(input.ReleasesReported, 0)
	r.using(controls.Turn).awaitCards()
	r.tap(input.Enter, input.Right)
	r.send(input.Release, input.Right)
	r.tap(input.Enter, 'w')
	r.expectFacing(0, 0)
}

func TestTurnTakesOverAtTheShipsHeading(t *testing.T) {
	r := flying(t, empty+"input = [{heading=180}]").using(controls.Turn)
	r.tap('d')
	r.expectFacing(225, 1e-6)
}

func TestTheMouseFlies(t *testing.T) {
	r := flying(t, empty).using(controls.Mouse)
	r.moveTo(0, 12)
	r.wait(time.Second)
	r.expectFacing(270, 5)
	ship := &r.flight.Run.Ship
	r.sendButton(input.ButtonDown, input.LeftButton)
	if r.wait(time.Second); !ship.Thrusting || ship.Vel.X >= 0 {
		t.Errorf("with the button held: thrust %v, velocity %v", ship.Thrusting, ship.Vel)
	}
	r.Interrupt()
	if r.tap(input.Esc); ship.Thrusting {
		t.Error("the button is still held after Ctrl-Z")
	}
}

func TestAButtonFromFlyingTakesNoCard(t *testing.T) {
	r := flying(t, empty+"place = [{kind='xp', amount=60, tick=90}]").using(controls.Mouse)
	r.moveTo(40, 12)
	r.sendButton(input.ButtonDown, input.LeftButton)
	r.awaitCards()
	r.wait(5 * time.Second)
	r.hoverOnItem(1)
	r.sendButton(input.ButtonUp, input.LeftButton)
	for range 10 {
		r.clickHere() // pumping the engine
	}
	if r.hand() == nil {
		t.Fatal("a card was taken")
	}
	r.wait(300 * ms)
	r.sendButton(input.ButtonDown, input.LeftButton)
	r.hoverOnItem(2)
	if r.sendButton(input.ButtonUp, input.LeftButton); r.hand() == nil || r.page().focus != 2 {
		t.Fatalf("after a drag from card to card, the hand is %v and the focus %d", r.hand(), r.page().focus)
	}
	r.tap('x')
	third := r.hand().Cards[2]
	if r.clickHere(); r.flight.Run.Pilot.Banished[0] != third.Option {
		t.Errorf("banished %v", r.flight.Run.Pilot.Banished)
	}
	r.hoverOnItem(0)
	if r.clickHere(); r.hand() != nil || r.flight.Run.Ship.Thrusting {
		t.Errorf("after a click, the hand is %v and the thrust %v", r.hand(), r.flight.Run.Ship.Thrusting)
	}
}

func TestMenusByMouse(t *testing.T) {
	r := newRig(t).using(controls.Mouse)
	r.Open(Codex)
	r.wait(50 * ms)
	r.sendButton(input.ButtonDown, input.WheelDown)
	r.see(" 2/")
	r.hoverOnItem(4)
	r.clickHere()
	r.see(" 5/")
	r.sendButton(input.ButtonDown, input.RightButton)
	r.clickOn("Play")
	r.tap(input.Esc)
	r.hover("Help")
	r.see("► Help")
	r.clickOn("End run")
	r.hover("Resume")
	r.clickOn("End run")
	r.expect(Pause)
	r.clickHere()
	r.wait(300 * ms)
	r.clickOn("Title")
	r.expect(Title)
}

func TestIdleMotionCostsNoFrame(t *testing.T) {
	r := flying(t, empty).using(controls.Mouse)
	r.tap(input.Esc)
	r.Handle(input.Event{Kind: input.Motion, X: 70, Y: 20}, r.clock)
	if r.Advance(r.clock) {
		t.Error("a frame was wanted")
	}
}

func TestAnyMouseOnAnyScreenIsSafe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := flying(t, levelUp)
		r.change(func(s *settings.Settings) { s.Controls.Scheme = controls.Mouse })
		r.Open(rapid.SampledFrom(Screens.All()).Draw(t, "screen"))
		for range 8 {
			r.clock += 300 * ms
			r.wait(0)
			x, y := rapid.IntRange(-1, 80).Draw(t, "x"), rapid.IntRange(-1, 24).Draw(t, "y")
			button := rapid.SampledFrom([]input.Key{input.LeftButton, input.RightButton, input.WheelUp}).Draw(t, "button")
			for range 2 { // a double click, with no frame between
				r.Handle(input.Event{Kind: input.ButtonDown, Key: button, X: x, Y: y}, r.clock)
				r.Handle(input.Event{Kind: input.ButtonUp, Key: button, X: x, Y: y}, r.clock)
			}
			if button != input.LeftButton && r.quit {
				t.Fatal("quit without a click")
			}
			r.quit = false
		}
	})
}

func TestManualFire(t *testing.T) {
	r := flying(t, empty+"invulnerable = true\nplace = [{kind='enemy', id='orb', y=200, tick=150}]").using(controls.Mouse)
	rifle := &r.flight.Run.Build.Weapons[0]
	r.tap(input.F2, input.F1)
	r.see("Auto Rifle is manual")
	if r.wait(3 * time.Second); len(r.flight.Run.Tally.Damage) > 0 || r.status().Manual != 1 {
		t.Fatalf("dealt %+v, and the manual slots are %b", r.flight.Run.Tally.Damage, r.status().Manual)
	}
	for name, fire := range map[string]func(){
		"f": func() { r.send(input.Press, 'f') },
		"the right button": func() {
			r.Handle(input.Event{Kind: input.ButtonDown, Key: input.RightButton}, r.clock)
			r.Handle(input.Event{Kind: input.ButtonUp, Key: input.RightButton}, r.clock)
		},
	} {
		r.wait(3 * time.Second)
		idle := rifle.Cooldown == 0
		fire()
		if r.wait(250 * ms); !idle || rifle.Cooldown == 0 {
			t.Errorf("%s: idle before: %v; the cooldown after: %v", name, idle, rifle.Cooldown)
		}
	}
	r.tap(input.Esc)
	r.clickOn("Weapons")
	r.clickOn("Slot 1")
	r.tap(input.Esc, input.Esc)
	if r.expect(Play); r.status().Manual != 0 {
		t.Error("the pause menu did not switch the slot back")
	}
}

func TestMusic(t *testing.T) {
	r := flying(t, empty)
	r.tap('t')
	r.see("Opus 1")
	r.tap(input.Esc)
	r.Open(Settings)
	r.goThrough("Sound", "Next track", "Music")
	r.tap(input.Esc, input.Esc, input.Esc, 't')
	if r.sound.track != 2 || r.sound.music || r.status().Track != "" {
		t.Errorf("the sound is %+v, and the HUD names %q", r.sound, r.status().Track)
	}
}

func TestMenuCues(t *testing.T) {
	r := flying(t, levelUp)
	r.awaitCards()
	r.flight.Run.Pilot.Rerolls = 0
	r.tap(input.Enter, input.Right, 'r', input.Esc, input.Up, input.Enter, input.Esc, 'o')
	want := []audio.MenuCue{audio.MenuMove, audio.MenuRefuse, audio.MenuMove, audio.MenuConfirm, audio.MenuBack}
	if !slices.Equal(r.sound.cues, want) {
		t.Errorf("got cues %v, want %v", r.sound.cues, want)
	}
}
