package app

import (
	"strings"
	"testing"
	"time"

	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/settings"
)

func TestStepModeOnTheScreen(t *testing.T) {
	r := flying(t, chargerEast)
	r.change(func(s *settings.Settings) { s.Assists.Step = true })
	run := r.flight.Run
	r.wait(time.Second)
	r.see("[waiting]")
	if _, due := r.Due(); run.Time > 0 || due {
		t.Fatal("time passed, or it wakes for nothing")
	}
	r.tap('a')
	if run.Time != shortStep || run.Ship.Vel.X >= 0 || !run.Assists.Step {
		t.Fatalf("after a step west: tick %d, velocity %v", run.Time, run.Ship.Vel)
	}
	for range 150 { // a held key stops for the charge, and stays stopped
		r.send(input.Press, input.Space)
		r.wait(40 * ms)
	}
	r.see("Charger from the east. Move ")
	r.wait(time.Second)
	r.tap(input.Tab)
	r.see("► Evade")
	r.tap(input.Enter)
	r.wait(3 * time.Second)
	if r.see("[waiting]"); run.Ship.Unhurt < run.Time {
		t.Error("the ship was hit")
	}
}

func TestStepModeByMouse(t *testing.T) {
	r := flying(t, empty)
	r.change(func(s *settings.Settings) { s.Assists.Step, s.Controls.Scheme = true, controls.Mouse })
	r.wait(time.Second)
	r.Handle(input.Event{Kind: input.ButtonDown, Key: input.LeftButton, X: 79, Y: 12}, r.clock)
	if r.wait(time.Second); r.flight.Run.Time != shortStep || r.flight.Run.Ship.Vel.X <= 0 {
		t.Fatalf("tick %d, velocity %v", r.flight.Run.Time, r.flight.Run.Ship.Vel)
	}
	r.Handle(input.Event{Kind: input.ButtonDown, Key: input.RightButton}, r.clock)
	r.wait(time.Second)
	r.see("► Gather")
}

func TestOnlyTheGovernorThatIsAnAssistWatchesOrders(t *testing.T) {
	for _, governed := range []bool{false, true} {
		r := flying(t, empty+"heat = 95")
		r.options.Settings.Assists.Governor = governed
		said := strings.Join(script(t, r.App, "n 20", "n 20", "n 20"), "")
		if strings.Contains(said, "Burned out") == governed || strings.Contains(said, "Engine hot") == governed {
			t.Errorf("governed %v:\n%s", governed, said)
		}
	}
}

func TestTheDodgeAssistFollowsItsSetting(t *testing.T) {
	for _, dodge := range []bool{false, true} {
		r := flying(t, chargerEast)
		r.change(func(s *settings.Settings) { s.Assists.Dodge = dodge })
		if r.wait(5 * time.Second); (r.flight.Run.Ship.Unhurt < r.flight.Run.Time) == dodge {
			t.Errorf("dodge %v: unhurt for %d ticks", dodge, r.flight.Run.Ship.Unhurt)
		}
	}
}
