package controls

import (
	"math"
	"testing"
	"time"

	"sstui/game/helm"
	"sstui/internal/input"
)

func TestTurnWithReleases(t *testing.T) {
	p := newPlayer(t, Turn, true)
	p.send(input.Press, input.Left)
	for range 14 {
		p.stick.Tick(0)
	}
	p.expect("a quarter of a second to the left", 300, false)
	p.send(input.Release, input.Left)
	p.send(input.Press, input.Up)
	p.expect("up held", 300, true)
	p.send(input.Press, 'd')
	p.send(input.Release, 'd')
	p.expect("a tap between two ticks", 304, true)
	p.send(input.Release, input.Up)
	p.expect("all let go", 304, false)
}

func TestTurnWithoutReleases(t *testing.T) {
	p := newPlayer(t, Turn, false)
	for _, step := range []struct {
		key     input.Key
		heading float64
		thrust  bool
	}{{'a', 315, false}, {'w', 315, true}, {'d', 0, true}, {'d', 45, true}, {'s', 45, false}, {input.Space, 45, true}} {
		p.tapAfter(200*ms, step.key)
		p.expect(string(step.key), step.heading, step.thrust)
	}
	p.stick.Tick(helm.CutHeat)
	p.tapAfter(200*ms, 'd')
	if _, thrust, _ := p.stick.Tick(90); thrust {
		t.Error("turning overruled the governor")
	}
	p.tapAfter(200*ms, 'w')
	if _, thrust, _ := p.stick.Tick(90); !thrust {
		t.Error("up did not overrule the governor")
	}
}

func TestAHeldKeyTurnsAlikeAtAnyRepeatRate(t *testing.T) {
	for _, gap := range []time.Duration{10 * ms, 25 * ms, 100 * ms} {
		p := newPlayer(t, Turn, false)
		p.tapAfter(0, 'd')
		p.tapAfter(500*ms, 'd')
		for range 500 * ms / gap {
			p.tapAfter(gap, 'd')
		}
		p.wait(time.Second)
		if heading, _, _ := p.stick.Tick(0); math.Abs(heading-(45+45+120)) > 1e-6 {
			t.Errorf("repeats %v apart turned to %v", gap, heading)
		}
	}
}

func TestMouse(t *testing.T) {
	p := newPlayer(t, Mouse, false)
	p.stick.Aim(70)
	p.tapAfter(0, 'a')
	p.expect("keys do not steer", 70, false)
	for name, letGo := range map[string]func(){
		"a release":          func() { p.send(input.ButtonUp, input.LeftButton) },
		"a release unseen":   func() { p.send(input.Motion, 0) },
		"lost focus":         func() { p.send(input.FocusLost, 0) },
		"a change of scheme": func() { p.stick.Use(Mouse) },
	} {
		p.send(input.ButtonDown, input.LeftButton)
		p.expect("the press", 70, true)
		p.send(input.Motion, input.LeftButton)
		p.expect("a drag", 70, true)
		letGo()
		p.expect(name, 70, false)
	}
}

func TestFire(t *testing.T) {
	fires := func(p *player) bool { _, _, fire := p.stick.Tick(0); return fire }
	for _, scheme := range Schemes.All() {
		tapping, holding := newPlayer(t, scheme, false), newPlayer(t, scheme, true)
		for range 3 {
			if tapping.tapAfter(300*ms, 'f'); !fires(tapping) || fires(tapping) {
				t.Errorf("%v: a tap should fire at once, for one tick", scheme)
			}
		}
		holding.send(input.Press, 'f')
		held := []bool{fires(holding), fires(holding)}
		if holding.send(input.Release, 'f'); !held[1] || fires(holding) {
			t.Errorf("%v: a key should fire for as long as it is held", scheme)
		}
	}
}
