package helm

import "testing"

func TestGovernor(t *testing.T) {
	var h Helm
	for _, step := range []struct {
		what string
		act  func()
		heat float64
		want bool
	}{
		{"starts off", func() {}, 0, false},
		{"a direction lights it", func() { h.Steer(0) }, 0, true},
		{"runs on through the beep", func() {}, 97.9, true},
		{"cuts at 98", func() {}, 98, false},
		{"the same direction leaves it cooling", func() { h.Steer(0) }, 60.1, false},
		{"relights at 60", func() {}, 60, true},
		{"cuts again", func() {}, 98, false},
		{"a new direction relights it", func() { h.Steer(90) }, 90, true},
		{"but never past the limit", func() { h.Steer(180) }, 98.2, false},
		{"the toggle relights it", h.Toggle, 80, true},
		{"the toggle cuts it", h.Toggle, 80, false},
		{"what the pilot cut stays cut", func() {}, 10, false},
		{"pointing does not light it", func() { h.Point(45) }, 10, false},
		{"ungoverned it burns on", func() { h.Ungoverned = true; h.Steer(180) }, 99.9, true},
	} {
		step.act()
		if got := h.Thrust(step.heat); got != step.want {
			t.Fatalf("%s: thrust = %v at heat %v", step.what, got, step.heat)
		}
	}
}
