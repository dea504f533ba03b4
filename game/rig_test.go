package game

import (
	"math"
	"slices"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/names"
	"sstui/game/tick"
)

// rig is a run under test, and every event that it has had.
type rig struct {
	*Run
	t   testing.TB
	log []Event
}

func begin(t testing.TB, setup Setup) *rig {
	t.Helper()
	run, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{Run: run, t: t}
}

// bare begins an empty run: unarmed, unless the setup lists weapons.
func bare(t testing.TB, setup Setup, placements ...Placement) *rig {
	t.Helper()
	setup.Empty, setup.Placements = true, placements
	if setup.Weapons == nil {
		setup.Weapons = []StartWeapon{}
	}
	return begin(t, setup)
}

func armed(level int, ids ...content.WeaponID) Setup {
	var setup Setup
	for _, id := range ids {
		setup.Weapons = append(setup.Weapons, StartWeapon{id, level})
	}
	return setup
}

func idOf[K ~uint8](t testing.TB, ids names.List[K], id string) K {
	t.Helper()
	k, err := ids.Parse(id)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

// forEach runs a subtest for every row of a content table, and fails if a row has no case.
func forEach[K ~uint8, Case any](t *testing.T, ids names.List[K], cases map[string]Case, test func(*testing.T, K, Case)) {
	if len(cases) != len(ids.All()) {
		t.Errorf("%d cases for %d rows", len(cases), len(ids.All()))
	}
	for _, id := range ids.All() {
		t.Run(ids.ID(id), func(t *testing.T) {
			c, found := cases[ids.ID(id)]
			if !found {
				t.Fatal("no case")
			}
			test(t, id, c)
		})
	}
}

func (r *rig) play(ticks tick.Count, command Command) {
	for range ticks {
		r.Step(command)
		r.log = append(r.log, r.Events()...)
	}
}

func (r *rig) wait(ticks tick.Count) { r.play(ticks, Command{}) }

func (r *rig) answerWith(choice Choice, card int) { r.play(1, Command{Choice: choice, Card: card}) }

// do calls a rule between two ticks, and logs its events.
func (r *rig) do(rule func()) {
	r.events = r.events[:0]
	rule()
	r.answerSignals(0)
	r.refreshStats()
	r.log = append(r.log, r.events...)
	r.events = r.events[:0]
}

// playUntil gives a command until a condition holds, and returns how many ticks that took.
func (r *rig) playUntil(command Command, done func() bool) tick.Count {
	r.t.Helper()
	for ticks := range tick.Count(300 * tick.Rate) {
		if done() {
			return ticks
		}
		r.play(1, command)
	}
	r.t.Fatal("still waiting after five minutes")
	return 0
}

// await waits for the next event of a type.
func (r *rig) await(kind EventType) Event {
	r.t.Helper()
	from, at := len(r.log), -1
	r.playUntil(Command{}, func() bool {
		if at = slices.IndexFunc(r.log[from:], func(e Event) bool { return e.Type == kind }); at < 0 {
			from = len(r.log)
		}
		return at >= 0
	})
	return r.log[from+at]
}

func (r *rig) seen(kinds ...EventType) (events []Event) {
	for _, e := range r.log {
		if slices.Contains(kinds, e.Type) {
			events = append(events, e)
		}
	}
	return events
}

func (r *rig) hitsOn(serial Serial) []Event {
	return slices.DeleteFunc(r.seen(EnemyHit), func(e Event) bool { return e.Serial != serial })
}

const dummyHP = 1e9

// dummy adds an enemy that stands still, can be hit at once, and does not die.
func (r *rig) dummy(x, y float64) Serial {
	e := r.addEnemy(content.Orb, content.Common, geom.V(x, y))
	e.HP, e.MaxHP, e.Stun, e.Stays, e.Born = dummyHP, dummyHP, forever, true, -WarpIn
	return e.Serial
}

// kill makes a kill at a place, and leaves the pilot and the orbs as they were.
func (r *rig) kill(x, y float64) {
	xp := r.Pilot.XP
	r.do(func() { r.takeHP(r.Enemy(r.dummy(x, y)), dummyHP, Source{}) })
	r.removeDead()
	r.Orbs.Reset()
	r.Pilot.XP = xp
}

func (r *rig) strike(serial Serial, damage float64) {
	r.do(func() { r.hurtEnemy(r.Enemy(serial), damage, Source{}) })
}

func (r *rig) suffer(damage float64) {
	r.do(func() { r.hurtShip(damage, r.Ship.Pos.Add(geom.V(-1, 0)), Attacker{Kind: ByEnemy}) })
}

// sturdy gives the ship so much hull and shield that no hit is capped and none breaks through.
func (r *rig) sturdy() *rig {
	r.Build.Buffs = append(r.Build.Buffs,
		Buff{Bonus: content.Bonus{Stat: content.MaxHull, Flat: 1e6}, Stacks: 1}, Buff{Bonus: content.Bonus{Stat: content.MaxShield, Flat: 1e6}, Stacks: 1})
	r.refreshStats()
	return r
}

// armoured is what is left of a hit after the bare Caiman's 4% armour.
const armoured = 0.96

func (r *rig) want(holds bool, format string, args ...any) {
	r.t.Helper()
	if !holds {
		r.t.Errorf(format, args...)
	}
}

func (r *rig) within(what string, got, want, tolerance float64) {
	r.t.Helper()
	r.want(math.Abs(got-want) <= tolerance, "%s is %v, want %v", what, got, want)
}

func (r *rig) near(what string, got, want float64) {
	r.t.Helper()
	r.within(what, got, want, 1e-6*max(1, math.Abs(want)))
}

func (r *rig) count(what string, got, want int) {
	r.t.Helper()
	if got != want {
		r.t.Fatalf("%s: %d, want %d", what, got, want)
	}
}

func (r *rig) lasts(what string, got, want tick.Count) {
	r.t.Helper()
	r.want(got == want, "%s takes %d ticks, want %d", what, got, want)
}
