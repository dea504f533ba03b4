package controls

import (
	"testing"
	"time"

	"sstui/internal/input"
)

const ms = time.Millisecond

// player sends keys through a Keyboard to a Stick, as flight does.
type player struct {
	t        *testing.T
	keyboard Keyboard
	stick    *Stick
	now      time.Duration
}

func newPlayer(t *testing.T, scheme Scheme, releases bool) *player {
	p := &player{t: t, stick: &Stick{Keys: new(Layout).Bindings(), GovernLatched: true}}
	p.stick.Use(scheme)
	if releases {
		p.send(input.ReleasesReported, 0)
	}
	return p
}

func (p *player) deliver(e input.Event) {
	if p.stick.Watch(e); e.Kind == input.Press || e.Kind == input.Repeat || e.Kind == input.ButtonDown {
		p.stick.Fly(e, p.now)
	}
}

func (p *player) send(kind input.Kind, key input.Key) {
	p.keyboard.Sort(input.Event{Kind: kind, Key: key}, p.now, p.stick.RepeatHarms(key), p.deliver)
}

func (p *player) wait(d time.Duration) {
	p.now += d
	p.keyboard.Settle(p.now, p.deliver)
}

func (p *player) tapAfter(d time.Duration, key input.Key) {
	p.wait(d)
	p.send(input.Press, key)
}

// keepHolding auto-repeats a key, expecting the same flight throughout.
func (p *player) keepHolding(key input.Key, delay, gap time.Duration, heading float64, thrust bool) {
	p.t.Helper()
	p.tapAfter(delay, key)
	for range 20 {
		p.expect("while the key repeats", heading, thrust)
		p.tapAfter(gap, key)
	}
	p.wait(time.Second)
	p.expect("after the key is let go", heading, thrust)
}

func (p *player) expect(when string, heading float64, thrust bool) {
	p.t.Helper()
	if h, on, _ := p.stick.Tick(0); h != heading || on != thrust {
		p.t.Fatalf("%s: heading %v, thrust %v; want %v, %v", when, h, on, heading, thrust)
	}
}

func TestEveryLayoutSteersEightWays(t *testing.T) {
	named := []input.Key{input.Up, input.PageUp, input.Right, input.PageDown, input.Down, input.End, input.Left, input.Home}
	for _, clockwise := range [][]input.Key{[]input.Key("wedcszaq"), []input.Key("kulnjbhy"), []input.Key("89632147"), named} {
		p := newPlayer(t, Auto, false)
		for i, key := range clockwise {
			p.tapAfter(200*ms, key)
			p.expect(string(key), float64(45*i), true)
		}
	}
}

// The delays and gaps are the defaults of X11, Windows and macOS, and a fast setting.
func TestAutoRepeatUndoesNothing(t *testing.T) {
	for _, rate := range [][2]time.Duration{{660 * ms, 40 * ms}, {500 * ms, 33 * ms}, {500 * ms, 90 * ms}, {200 * ms, 15 * ms}} {
		p := newPlayer(t, Auto, false)
		p.tapAfter(0, input.Up)
		p.tapAfter(30*ms, input.Right)
		p.keepHolding(input.Right, rate[0], rate[1], 45, true)
		p.tapAfter(0, input.Space)
		p.keepHolding(input.Space, rate[0], rate[1], 45, false)
		p.tapAfter(0, input.Right)
		p.expect("a later tap", 90, true)
	}
}

func TestASecondTapStillCounts(t *testing.T) {
	p := newPlayer(t, Latch, false)
	p.tapAfter(0, 'w')
	p.tapAfter(20*ms, 'a')
	p.tapAfter(400*ms, 'a')
	p.wait(maxRepeatGap)
	p.expect("the diagonal's later key, tapped again", 270, true)

	p.tapAfter(time.Second, input.Space)
	p.keepHolding(input.Space, 660*ms, 40*ms, 270, false)
	p.tapAfter(time.Second, input.Space)
	p.tapAfter(300*ms, input.Space)
	p.expect("at once, now that the delay is known", 270, false)

	p.tapAfter(2*time.Second, input.Space)
	p.tapAfter(60*ms, input.Space)
	p.expect("a double tap too quick to be a repeat", 270, false)
}

func TestAHiccupInTheRepeatsUndoesNothing(t *testing.T) {
	p := newPlayer(t, Latch, false)
	p.tapAfter(0, input.Space)
	for _, gap := range []time.Duration{500, 33, 33, 33, 300, 0, 0, 33, 33} {
		p.tapAfter(gap*ms, input.Space)
		p.expect("while Space is held", 0, true)
	}
}

func TestOnlyTapsTogetherMakeADiagonal(t *testing.T) {
	p := newPlayer(t, Latch, false)
	p.tapAfter(0, 'w')
	p.tapAfter(150*ms, 'd')
	p.expect("a quick turn", 90, true)
	p.tapAfter(20*ms, 'a')
	p.expect("opposite keys", 270, true)
	p.tapAfter(660*ms, 'a')
	for range 5 {
		p.tapAfter(40*ms, 'a')
	}
	p.tapAfter(10*ms, 's')
	p.expect("a turn out of a held key", 180, true)
}

func TestHold(t *testing.T) {
	p := newPlayer(t, Auto, true)
	for _, step := range []struct {
		kind    input.Kind
		key     input.Key
		heading float64
		thrust  bool
	}{
		{input.Press, 'w', 0, true},
		{input.Press, 'd', 45, true},
		{input.Press, 'a', 315, true},
		{input.Release, 'a', 45, true},
		{input.Release, 'w', 90, true},
		{input.Release, 'd', 90, false},
		{input.Press, 's', 180, true},
		{input.FocusLost, 0, 180, false},
	} {
		p.send(step.kind, step.key)
		p.expect(string(step.key), step.heading, step.thrust)
	}
	p.send(input.Press, 'a')
	p.send(input.Release, 'a')
	p.expect("a tap between two ticks", 270, true)
	p.expect("the tick after", 270, false)
}

func TestSchemeFollowsTheTerminal(t *testing.T) {
	for _, tc := range []struct {
		wanted   Scheme
		releases bool
		want     Scheme
	}{{Auto, true, Hold}, {Auto, false, Latch}, {Latch, true, Latch}, {Hold, false, Latch}, {Turn, true, Turn}, {Mouse, false, Mouse}} {
		if got := newPlayer(t, tc.wanted, tc.releases).stick.Scheme(); got != tc.want {
			t.Errorf("%+v: got %v", tc, got)
		}
	}
}

func TestGuard(t *testing.T) {
	type key struct {
		at      time.Duration
		kind    input.Kind
		key     input.Key
		allowed bool
	}
	for name, tc := range map[string]struct {
		releases bool
		keys     []key
	}{
		"taps in flight": {false, []key{{100 * ms, input.Press, '2', false}, {300 * ms, input.Press, '1', false}, {550 * ms, input.Press, '3', true}, {560 * ms, input.Press, '1', true}}},
		"a held key":     {false, []key{{600 * ms, input.Repeat, '2', false}, {640 * ms, input.Press, '1', false}}},
		"Enter is meant": {false, []key{{10 * ms, input.Repeat, input.Enter, false}, {20 * ms, input.Press, input.Enter, true}, {700 * ms, input.Repeat, input.Enter, false}, {900 * ms, input.Repeat, input.Left, true}}},
		"firing":         {false, []key{{10 * ms, input.Press, 'f', false}, {20 * ms, input.Press, '1', false}}},
		"a fresh press":  {true, []key{{50 * ms, input.Press, '2', false}, {290 * ms, input.Repeat, '2', false}, {300 * ms, input.Press, '1', true}}},
	} {
		g := Guard{Keys: new(Layout).Bindings()}
		g.Arm(0)
		for _, k := range tc.keys {
			if got := g.Allows(input.Event{Kind: k.kind, Key: k.key}, k.at, tc.releases); got != k.allowed {
				t.Errorf("%s: %+v gave %v", name, k, got)
			}
		}
	}
}
