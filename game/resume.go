package game

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
)

const (
	mostFights = 2 * MaxPlacedBosses
	// A stored shot or line is kept within this reach of the ship or of its own start. Longer ones are slow to draw.
	longestLine = 20_000
	mostBursts  = 64 // of one shot: its bombs, droplets or closing blasts
)

// Resume goes on from a state, of which it keeps no part. A state that these rules made goes on exactly as it would
// have. One that other rules or a stranger made is brought within what these allow, or else refused.
func Resume(state State) (*Run, error) {
	r := &Run{State: state.Clone()}
	if err := bound(reflect.ValueOf(&r.State).Elem(), "the state", modest); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.fitSetup(), r.fitBuild(), r.fitFights(), r.Orbs.Fit()); err != nil {
		return nil, err
	}
	if r.Outcome == Suspended {
		return nil, errors.New("a stored run is playing or over, never suspended")
	}
	r.fitStage()
	r.fitShip()
	r.fitRewards()
	r.fitThings()
	return r, nil
}

// Become takes over the state of another run, which must not be used again. It is for a host that follows a run by
// its address. The last step's events stay.
func (r *Run) Become(other *Run) { r.State, r.crowd.fresh = other.State, false }

// ForgetEvents empties Events, for a host that shows a further tick without a step.
func (r *Run) ForgetEvents() { r.events = r.events[:0] }

func limit[N cmp.Ordered](figure *N, least, most N) { *figure = min(max(*figure, least), most) }

// shorten drops what a list has beyond a length.
func shorten[T any](list *[]T, most int) { *list = (*list)[:min(len(*list), most)] }

func (r *Run) fitSetup() error {
	s := &r.Setup
	limit(&s.Stars, 1, content.MaxStars)
	limit(&s.Stage, 1, r.StageCount())
	limit(&s.WeaponSlots, 1, content.MaxSlots)
	shorten(&s.Weapons, s.WeaponSlots)
	for i := range s.Weapons {
		limit(&s.Weapons[i].Level, 1, content.MaxLevel)
	}
	s.WeaponPool = slices.DeleteFunc(s.WeaponPool, func(id content.WeaponID) bool { return id.Spec().Class != content.BaseWeapon })
	return s.Validate()
}

func (r *Run) fitBuild() error {
	b := &r.Build
	limit(&b.Slots, 1, content.MaxSlots)
	shorten(&b.Weapons, b.Slots)
	for i := range b.Weapons {
		w := &b.Weapons[i]
		if b.Weapon(w.ID) != w {
			return fmt.Errorf("weapon %q is held twice", w.ID)
		}
		limit(&w.Level, 1, content.MaxLevel)
		limit(&w.Cooldown, 0, w.Period)
	}
	for i := range b.Modifiers {
		m := &b.Modifiers[i]
		if b.modifier(m.ID) != m {
			return fmt.Errorf("modifier %q is held twice", m.ID)
		}
		limit(&m.Rank, 1, content.MaxRank)
	}
	for i := range b.Artifacts {
		if a := &b.Artifacts[i]; b.Artifact(a.ID) != a {
			return fmt.Errorf("artifact %q is held twice", a.ID)
		}
	}
	return nil
}

// fitFights keeps the bodies that their boss still has, with the forms and abilities that it has now.
func (r *Run) fitFights() error {
	if len(r.Fights) > mostFights {
		return fmt.Errorf("there are %d boss fights, and the limit is %d", len(r.Fights), mostFights)
	}
	for i := range r.Fights {
		fight := &r.Fights[i]
		if counts := fight.Boss.Spec().Adds.Counts; len(counts) > 0 {
			limit(&fight.Form, 0, len(counts)-1)
		}
	}
	type seat struct{ fight, kind, number int }
	taken := map[seat]bool{}
	r.Enemies = keep(r.Enemies, func(e *Enemy) bool {
		p := e.Part
		if p == nil {
			e.Affixes &= 1<<content.EliteAffixCount - 1
			return true
		}
		bodies, at := p.Boss.Spec().Bodies, seat{p.Fight, p.Kind, p.Seat}
		if p.Fight >= len(r.Fights) || r.Fights[p.Fight].Boss != p.Boss || p.Kind >= len(bodies) || p.Seat >= bodies[p.Kind].Count || taken[at] {
			return false
		}
		taken[at], e.Elite = true, false
		waits, immune := p.Waits, e.Immune
		e.takeForm(min(p.Shape, len(p.Body().Forms)-1))
		copy(p.Waits, waits)
		e.Immune = e.Immune && immune
		return true
	})
	return nil
}

func (r *Run) fitStage() {
	stage := &r.Stage
	limit(&stage.Number, 1, r.StageCount())
	stage.Scale = r.scaleOf(stage.Number)
	if r.Timed() && stage.Phase != Leaving {
		limit(&stage.Time, 0, StageTicks-1)
	}
	for i := range r.Tally.Timeline {
		limit(&r.Tally.Timeline[i].Stage, 1, r.StageCount())
	}
}

// fitShip works out the stats, which are not stored. A larger hull than before is not filled.
func (r *Run) fitShip() {
	ship := &r.Ship
	ship.Stats = r.presentStats()
	limit(&ship.Hull, 0, ship.Stats[content.MaxHull])
	limit(&ship.Shield, 0, ship.Stats[content.MaxShield])
	limit(&ship.Wrecked, 0, WreckedTicks)
	limit(&ship.Refill, 0, ShieldRefill)
	limit(&ship.StarPower, 0, ship.StarPowerPeak)
	limit(&r.Pilot.LevelStart, 0, r.Pilot.XP)
}

// fitRewards takes away the cards that could not be taken, and deals again if that leaves none.
func (r *Run) fitRewards() {
	rewards := &r.Rewards
	if show := rewards.Show; show != nil {
		limit(&show.Age, 0, ShowTicks)
		shorten(&show.Upgrades, r.Build.Slots)
		if show.Upgrades = keep(show.Upgrades, func(u *Upgrade) bool { return u.Slot < r.Build.Slots }); len(show.Upgrades) == 0 {
			rewards.Show = nil
		}
	}
	if hand := rewards.Hand; hand != nil {
		shorten(&hand.Cards, HandCards)
		if hand.Cards = keep(hand.Cards, r.canTake); len(hand.Cards) == 0 {
			rewards.Hand, rewards.Queue = nil, slices.Insert(rewards.Queue, 0, Reward{Family: hand.Family})
		}
	}
}

func (r *Run) canTake(card *Card) bool {
	b := &r.Build
	canEquip := func(id content.WeaponID) bool { return !b.Full() && b.Weapon(id) == nil }
	switch card.Kind {
	case WeaponCard:
		return canEquip(card.Weapon)
	case LevelCard:
		return b.Weapon(card.Weapon) != nil
	case MergeCard:
		return card.Weapon != card.Partner && b.Weapon(card.Weapon) != nil && b.Weapon(card.Partner) != nil &&
			b.Weapon(content.MergeOf(card.Weapon, card.Partner)) == nil
	case BoonCard:
		relic, isRelic := card.Boon.Spec().Payout.(content.Relic)
		return !isRelic || canEquip(relic.Weapon)
	}
	return true
}

func (r *Run) fitThings() {
	near := func(pos *geom.Vec, to geom.Vec) { *pos = pos.ClampToBox(to, geom.V(longestLine, longestLine)) }
	for i := range r.Enemies {
		limit(&r.Enemies[i].HP, 0, r.Enemies[i].MaxHP)
	}
	for i := range r.Hazards {
		near(&r.Hazards[i].Area.To, r.Hazards[i].Area.At)
	}
	for i := range r.Volleys {
		limit(&r.Volleys[i].Level, 1, content.MaxLevel)
	}
	shorten(&r.Shots, maxShots)
	for i := range r.Shots {
		s := &r.Shots[i]
		near(&s.Pos, r.Ship.Pos)
		near(&s.Area.At, s.Pos)
		near(&s.Area.To, s.Pos)
		if s.Motion != Burning { // one that has been put out outlives its Life by a tick
			limit(&s.Age, 0, s.Life)
		}
		if s.Motion != Chaining {
			limit(&s.Count, 0, mostBursts)
		}
	}
	for i := range r.Prizes {
		if p := &r.Prizes[i]; p.Touched {
			near(&p.Pos, r.Ship.Pos)
		}
	}
	for i := range r.Rings {
		if ring := &r.Rings[i]; ring.Healing == 0 {
			limit(&ring.Charge, 0, RingTicks-1)
		}
	}
	if d := r.Drone; d != nil {
		if _, flies := d.From.Spec().Do[0].(content.Drone); !flies || r.Build.Artifact(d.From) == nil {
			r.Drone = nil
		}
	}
}
