package controls

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sstui/game/helm"
	"sstui/internal/input"
)

func TestEveryPresetBindsEveryControlOnce(t *testing.T) {
	for _, preset := range Presets.All() {
		layout := Layout{Preset: preset}
		bound := layout.Bindings()
		for c := range ControlCount {
			if len(bound.Keys(c)) == 0 {
				t.Errorf("%s: %s has no key", Presets.ID(preset), c.ID())
			}
			for _, key := range bound.Keys(c) {
				if rivals, err := layout.Rivals(c, key), c.Accepts(key); rivals != nil || err != nil {
					t.Errorf("%s: %s of %s: rivals %v, %v", Presets.ID(preset), key, c.ID(), rivals, err)
				}
			}
		}
	}
}

// Each row is what the keys round S type on that layout, clockwise from W, with S standing in for X.
func TestTheSameFingersSteerOnEveryLayout(t *testing.T) {
	for name, tc := range map[string]struct {
		preset    Preset
		clockwise string
	}{
		"AZERTY": {Azerty, "zedcswqa"}, "Dvorak": {Dvorak, ",.ejo;a'"}, "Dvorak with Shift": {Dvorak, `<>ejo:a"`},
		"Russian": {Standard, "цувсыяфй"}, "Ukrainian": {Standard, "цувсіяфй"}, "Greek": {Standard, "ςεδψσζα"},
		"the right hand": {RightHand, "iol.kmju"}, "the right hand in Russian": {RightHand, "шщдюльог"},
	} {
		p := newPlayer(t, Latch, false)
		p.stick.Keys = (&Layout{Preset: tc.preset}).Bindings()
		for i, key := range []input.Key(tc.clockwise) {
			p.tapAfter(200*ms, key)
			p.expect(name+" "+string(key), float64(45*i), true)
		}
	}
}

func TestTheLeftHandNeverReachesOver(t *testing.T) {
	reach := slices.Concat([]input.Key("`12345qwertasdfgzxcvb \t\x1b"), []input.Key{input.F1, input.F2, input.F3, input.F4})
	bound := (&Layout{Preset: LeftHand}).Bindings()
	for c := range SayStatusKey {
		if !slices.ContainsFunc(bound.Keys(c), func(key input.Key) bool { return slices.Contains(reach, key) }) {
			t.Errorf("%s is only on %v", c.ID(), bound.Keys(c))
		}
	}
}

func TestAKeyIsTakenFromItsRivals(t *testing.T) {
	var layout Layout
	if got := layout.Rivals(FireKey, 'q'); !slices.Equal(got, []Control{UpLeftKey, QuitKey}) {
		t.Errorf("the rivals for q are %v", got)
	}
	layout.Bind(FireKey, []input.Key{'w', 'r'})
	bound := layout.Bindings()
	if bound.Action('w') != Fire || bound.Direction('w') != (Direction{}) || bound.Action('f') != None || bound.Keys(UpKey)[0] != 'k' {
		t.Errorf("w means %+v and f %+v; up has %v", bound.meaning('w'), bound.meaning('f'), bound.Keys(UpKey))
	}
	if stranded, taker, ok := layout.Stranded(); !ok || stranded != RerollKey || taker != FireKey {
		t.Errorf("stranded: %v, by %v, %v", stranded, taker, ok)
	}
	if layout.Bind(FireKey, nil); layout.Bindings().Action('r') != Reroll {
		t.Error("the preset's key did not come back")
	}
}

func TestNoChoiceOfKeysLocksThePlayerOut(t *testing.T) {
	keys := append([]input.Key("wasdq12rp "), input.Enter, input.Esc, input.Up, input.Down, input.Left, input.Right)
	rapid.Check(t, func(t *rapid.T) {
		layout := Layout{Preset: rapid.SampledFrom(Presets.All()).Draw(t, "preset")}
		for range 12 {
			c := Control(rapid.IntRange(0, int(ControlCount)-1).Draw(t, "control"))
			own := rapid.SliceOfN(rapid.SampledFrom(keys), 0, 3).Draw(t, "keys")
			layout.Bind(c, slices.DeleteFunc(own, func(key input.Key) bool { return c.Accepts(key) != nil }))
		}
		bound := layout.Bindings()
		if bound.Action(input.Enter) != Confirm || bound.Action(input.Esc) != Back {
			t.Fatal("Enter or Esc was lost")
		}
		for key, direction := range arrows {
			if action := bound.Action(key); bound.MenuDirection(key) != direction || !slices.Contains([]Action{None, Engine, Fire, Manual}, action) {
				t.Fatalf("in menus %s moves %v and does %v", key, bound.MenuDirection(key), action)
			}
		}
		for c := range ControlCount {
			for _, key := range layout.Keys(c) {
				if rivals := layout.Rivals(c, key); rivals != nil {
					t.Fatalf("%s is the key of %s and of %v", key, c.ID(), rivals)
				}
			}
		}
	})
}

func TestTheGovernorAsAnAssist(t *testing.T) {
	for scheme, key := range map[Scheme]input.Key{Hold: 'w', Turn: 'w', Mouse: input.LeftButton} {
		for _, assisted := range []bool{false, true} {
			p := newPlayer(t, scheme, true)
			p.stick.GovernAll = assisted
			p.send(input.Press, key)
			var got []bool
			for _, heat := range []float64{97, helm.CutHeat, 61, helm.RelightHeat} {
				_, thrust, _ := p.stick.Tick(heat)
				got = append(got, thrust)
			}
			p.stick.Tick(helm.CutHeat)
			p.send(input.Release, key)
			_, relit, _ := p.stick.Tick(0)
			if want := []bool{true, !assisted, !assisted, true, false}; !slices.Equal(append(got, relit), want) {
				t.Errorf("%v, assisted %v: thrust went %v, then %v", scheme, assisted, got, relit)
			}
		}
	}
}
