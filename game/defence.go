package game

import (
	"math"
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	// mostHullShare is the most of the maximum hull that one hit takes (own).
	mostHullShare = 0.4
	// Hits within flurryTicks of the first share that limit, or one burst would kill before it could be seen (own).
	flurryTicks = tick.Rate / 2
	// lethal is the damage of a hit that only the relief assist softens.
	lethal = math.MaxFloat32

	leastKnockback     = 5
	mostKnockback      = 15
	knockbackPerDamage = 0.19

	shieldBreakGrace = tick.Rate / 2
	dentedRegenShare = 0.5
	// ShieldRefill is how long a broken shield takes to come back, once its delay is over.
	ShieldRefill = 2 * tick.Rate
	// WardLimit is the longest unbroken invulnerability, Star Power aside.
	WardLimit tick.Count = 5 * tick.Rate

	// Life steal is banked, up to a share of the hull, and paid out at a share of the hull each second (own).
	mostLeechedShare = 0.1
	leechRate        = 0.025

	startRevives = 1
	// WreckedTicks is the pause between a death and its revive.
	WreckedTicks    = 90
	reviveHullShare = 0.5
	reviveWard      = 3 * tick.Rate
	shockwaveRadius = 420 // own
)

// mercy is the share of damage that gets through, by the share of hull left.
var mercy = geom.Curve{{X: 0.05, Y: 0.76}, {X: 0.4, Y: 1}}

// Defence is the ship's hull and shield.
type Defence struct {
	Hull, Shield float64
	// ShieldWait counts down after each hit. Then a broken shield's Refill counts up to ShieldRefill.
	ShieldWait, Refill tick.Count
	// Ward is the invulnerability left, and Warded how long it has lasted.
	Ward, Warded tick.Count
	Unhurt       tick.Count // since the last hit
	Leeched      float64
	// Flurry is the hull lost to the hits that FlurryLeft still groups.
	Flurry     float64
	FlurryLeft tick.Count
	// Wrecked counts down to the revive.
	Wrecked tick.Count
}

// HullShare is the share of the hull that is left.
func (s *Ship) HullShare() float64 { return s.Hull / s.Stats[content.MaxHull] }

// Invulnerable reports whether hits do nothing now.
func (r *Run) Invulnerable() bool {
	return r.Setup.Invulnerable || r.Assists.Invulnerable || r.Ship.Ward > 0 || r.Ship.StarPower > 0 || r.Stage.Phase >= Cleared
}

func (s *Ship) ward(ticks tick.Count) { s.Ward = max(s.Ward, ticks) }

func (s *Ship) restartRecovery() {
	s.ShieldWait, s.Refill, s.Unhurt = tick.Of(s.Stats[content.ShieldDelay]), 0, 0
}

// hurtShip is the damage chain: invulnerability, armour, mercy, knockback, then the shield or else the hull.
func (r *Run) hurtShip(damage float64, from geom.Vec, by Attacker) {
	ship := &r.Ship
	if r.Invulnerable() || ship.Hull == 0 {
		return
	}
	ship.restartRecovery()
	if damage >= lethal {
		ship.Shield = 0
		r.hurtHull(ship.Stats[content.MaxHull], from, by)
		return
	}
	damage *= (1 - ship.Stats.Share(content.Armour)) * mercy.At(ship.HullShare())
	damage = min(damage, mostHullShare*ship.Stats[content.MaxHull])
	ship.Vel = ship.Vel.Along(from.Toward(ship.Pos), min(mostKnockback, leastKnockback+float64(knockbackPerDamage*damage)))
	if ship.Shield == 0 {
		if damage = ship.countInFlurry(damage); damage > 0 {
			r.hurtHull(damage, from, by)
		}
		return
	}
	absorbed := min(damage*r.Assists.damageShare(), ship.Shield)
	ship.Shield -= absorbed
	r.emit(Event{Type: ShieldHit, Pos: ship.Pos, To: from, Amount: absorbed, Max: ship.Stats[content.MaxShield], By: by})
	if ship.Shield == 0 {
		ship.ward(shieldBreakGrace)
		r.emitAtShip(ShieldBroken)
	}
}

// countInFlurry returns the part of a hit on the hull that its flurry still has room for.
func (s *Ship) countInFlurry(damage float64) float64 {
	if s.FlurryLeft == 0 {
		s.Flurry, s.FlurryLeft = 0, flurryTicks
	}
	before := s.Flurry
	s.Flurry = min(before+damage, mostHullShare*s.Stats[content.MaxHull])
	return s.Flurry - before
}

func (r *Run) hurtHull(damage float64, from geom.Vec, by Attacker) {
	ship := &r.Ship
	damage = min(damage*r.Assists.damageShare(), ship.Hull)
	ship.Hull -= damage
	r.Pilot.Streak = Streak{}
	r.Tally.HullLost += damage
	r.Tally.LastHitBy = by
	r.emit(Event{Type: HullHit, Pos: ship.Pos, To: from, Amount: damage, Max: ship.Stats[content.MaxHull], By: by})
}

// mend adds hull, quietly, and returns how much fitted. A wreck stays a wreck.
func (s *Ship) mend(amount float64) float64 {
	if s.Hull == 0 {
		return 0
	}
	before := s.Hull
	s.Hull = geom.Clamp(s.Hull+float64(amount), 0, s.Stats[content.MaxHull])
	return s.Hull - before
}

// heal mends a share of the hull, and lets artifacts know.
func (r *Run) heal(share float64) {
	if mended := r.Ship.mend(share * r.Ship.Stats[content.MaxHull]); mended > 0 {
		r.emit(Event{Type: Healed, Pos: r.Ship.Pos, Amount: mended})
	}
}

func (s *Ship) leech(dealt float64) {
	s.Leeched = min(s.Leeched+float64(dealt*s.Stats.Share(content.LifeSteal)), mostLeechedShare*s.Stats[content.MaxHull])
}

func (s *Ship) recharge() { s.Shield, s.Refill = s.Stats[content.MaxShield], 0 }

// recover runs the ship's regeneration and the timers of its defences.
func (r *Run) recover() {
	ship := &r.Ship
	ship.Unhurt++
	ship.FlurryLeft.Down()
	if ship.Warded++; ship.Ward.Down() || ship.Warded >= WardLimit {
		ship.Ward, ship.Warded = 0, 0
	}
	leeched := min(ship.Leeched, leechRate*tick.Seconds*ship.Stats[content.MaxHull])
	ship.Leeched -= leeched
	ship.mend(leeched + float64(ship.Stats[content.HullRegen]*tick.Seconds))

	switch {
	case ship.ShieldWait > 0:
		ship.ShieldWait--
	case ship.Shield > 0:
		regained := float64(dentedRegenShare * tick.Seconds * ship.Stats[content.ShieldRegen])
		ship.Shield = min(ship.Stats[content.MaxShield], ship.Shield+regained)
	default:
		if ship.Refill++; ship.Refill >= ShieldRefill {
			ship.recharge()
			r.emitAtShip(ShieldRestored)
		}
	}
}

func (r *Run) checkDeath() {
	switch {
	case r.Ship.Hull > 0 || r.Outcome != Playing:
	case r.Pilot.Revives > 0:
		r.Pilot.Revives--
		r.Ship.Wrecked = WreckedTicks
		r.emitAtShip(Wrecked)
	default:
		r.Orbs.Reset()
		r.finish(Lost)
		r.emit(Event{Type: RunLost, Pos: r.Ship.Pos, By: r.Tally.LastHitBy})
	}
}

func (r *Run) awaitRevive() {
	ship := &r.Ship
	if !ship.Wrecked.Down() {
		return
	}
	ship.Engine, ship.Vel = Engine{}, geom.Vec{}
	ship.Defence = Defence{Hull: math.Ceil(reviveHullShare * ship.Stats[content.MaxHull]), Ward: reviveWard}
	ship.recharge()

	wave := geom.Circle(ship.Pos, shockwaveRadius)
	for e := range r.enemiesIn(&wave) {
		if e.Part == nil {
			r.takeHP(e, e.HP, Source{})
		}
	}
	r.removeDead()
	r.Bullets = slices.DeleteFunc(r.Bullets, func(b Bullet) bool { return wave.Touches(b.Pos, 0) })
	r.Hazards = slices.DeleteFunc(r.Hazards, func(h Hazard) bool {
		return h.By.Kind != ByBoss && h.Kind != Dash && h.Pulses != endless && h.Area.Touches(wave.At, wave.Radius)
	})
	r.emit(Event{Type: Revived, Pos: ship.Pos, Radius: shockwaveRadius})
}
