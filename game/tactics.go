package game

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	pounceBackOff      = 15
	pounceLead         = 0.4 // seconds ahead of the ship that a hop aims (own)
	pounceStandOff     = 24  // it stops chasing this near (own)
	farCooldownShare   = 0.5
	earlyCooldownShare = 0.2

	circleRadialForce = 3
	circleSideForce   = 1.8
	firingSideShare   = 0.3
	circleSpeedKept   = 0.97
	circleSpeedLimit  = 1.5
	firingSpeedLimit  = 0.6
	circleRange       = 250 + 100 // its full mind's range, and room to turn in

	nearOrbit        = 0.6
	farOrbit         = 1.4
	sniperFarOrbit   = 1.5
	shellLead        = 0.5
	shellsApart      = 2 * tick.Rate
	aimTrackingShare = 0.8
	sniperTurnRate   = 3 // radians a second
	fieldCorner      = 24

	raceLength = 2000
)

// think moves an ordinary enemy through approach, wind-up, strike and rest.
func (r *Run) think(e *Enemy) {
	spec := e.ID.Spec()
	toShip := r.Ship.Pos.Sub(e.Pos)
	distance := toShip.Len()
	if e.Phase != Approaching && e.Timer.Down() {
		r.nextPhase(e, spec)
	}
	switch {
	case spec.Tactic == content.Circles:
		e.circle(toShip, distance)
	case e.Phase == Approaching:
		e.approach(spec, toShip, distance)
	case e.Phase == Striking && (spec.Tactic == content.Charges || spec.Tactic == content.Races):
		r.rush(e, spec)
	}
	if e.Phase == Approaching && r.cooledDown(e, spec, distance) && distance < spec.Attack.Range && e.touchable(r.Time) {
		r.windUp(e, spec)
	}
}

func (r *Run) cooledDown(e *Enemy, spec *content.Enemy, distance float64) bool {
	if e.Cooldown == 0 {
		return true
	}
	every := tick.Count(1)
	if spec.Tactic == content.Pounces {
		if r.basicsOnly() {
			every = 1 / earlyCooldownShare
		} else if distance > spec.Attack.Range {
			every = 1 / farCooldownShare
		}
	}
	return r.Time%every == 0 && e.Cooldown.Down()
}

func (e *Enemy) approach(spec *content.Enemy, toShip geom.Vec, distance float64) {
	speed, far := e.Speed, farOrbit
	if spec.Tactic == content.Snipes {
		far = sniperFarOrbit
	}
	switch {
	case spec.Tactic == content.Pounces:
		if distance < pounceStandOff {
			speed = 0
		}
	case spec.Tactic == content.Charges:
		if distance < spec.Attack.Range/2 {
			speed = 0
		}
	case distance < nearOrbit*spec.Orbit:
		speed = -speed
	case distance < min(far*spec.Orbit, spec.Attack.Range-1):
		speed = 0
	}
	wanted := toShip.Scale(speed / max(distance, 1))
	if spec.Tactic == content.Snipes && speed != 0 && e.Vel != (geom.Vec{}) {
		wanted = geom.Polar(geom.TurnToward(e.Vel.Angle(), wanted.Angle(), sniperTurnRate*tick.Seconds), e.Speed)
	}
	e.Vel = wanted
}

func (e *Enemy) circle(toShip geom.Vec, distance float64) {
	inward, orbit := toShip.Unit(), e.ID.Spec().Orbit
	side, limit := circleSideForce, circleSpeedLimit
	if e.Phase == WindingUp || e.Phase == Striking {
		side, limit = circleSideForce*firingSideShare, firingSpeedLimit
	} else if distance > circleRange {
		e.Vel = inward.Scale(e.Speed)
		return
	}
	force := inward.Scale(circleRadialForce*geom.Clamp((distance-orbit)/orbit, -1, 1)).Along(inward.Right(), side*e.Side)
	e.Vel = e.Vel.Along(force, e.Speed*tick.Seconds).Scale(circleSpeedKept).Limit(limit * e.Speed)
}

// rush hurts the ship, once, if a charger's or racer's next step runs it over.
func (r *Run) rush(e *Enemy, spec *content.Enemy) {
	path := geom.Lane(e.Pos, e.Pos.Along(e.Vel, tick.Seconds), e.Radius)
	if !e.Landed && path.Touches(r.Ship.Pos, r.Ship.Radius()) {
		e.Landed = true
		r.hurtShip(spec.Attack.Damage*e.Might, e.Pos, e.Attacker())
	}
}

// race sends a racer down a straight lane, after a wait.
func (e *Enemy) race(direction geom.Vec, wait tick.Count) {
	e.Mind = Mind{Phase: WindingUp, Timer: wait, Aim: direction.Scale(e.Speed)}
}

func (r *Run) nextPhase(e *Enemy, spec *content.Enemy) {
	attack := &spec.Attack
	switch e.Phase {
	case WindingUp:
		e.Phase, e.Timer, e.Landed = Striking, e.strikeTicks(spec), false
		if spec.Tactic != content.Circles {
			e.Vel = e.Aim
		}
	case Striking:
		if spec.Tactic == content.Races {
			e.HP = 0
		}
		e.Phase, e.Timer, e.Vel = Resting, tick.Of(attack.Rest), geom.Vec{}
	default:
		r.standDown(e)
	}
}

// standDown ends an enemy's attack and starts its cooldown.
func (r *Run) standDown(e *Enemy) {
	spec := e.ID.Spec()
	e.Phase = Approaching
	e.Cooldown = tick.Of(spec.Attack.Cooldown * spec.Scaling().Cooldown.Scale(e.Rarity) / r.attackSpeed())
}

func (e *Enemy) hits(spec *content.Enemy) int {
	return max(1, int(math.Round(float64(spec.Attack.Hits)*spec.Scaling().Hits.Scale(e.Rarity))))
}

func (e *Enemy) strikeTicks(spec *content.Enemy) tick.Count {
	switch spec.Tactic {
	case content.Pounces, content.Charges:
		return tick.Of(spec.Attack.Length / spec.Attack.Speed)
	case content.Races:
		return tick.Of(raceLength / e.Speed)
	}
	return tick.Count(e.hits(spec)) * tick.Of(spec.Attack.Gap)
}

// windUp begins an attack and shows its warning.
func (r *Run) windUp(e *Enemy, spec *content.Enemy) {
	attack, scaling, ship := &spec.Attack, spec.Scaling(), &r.Ship
	if spec.Tactic == content.Shells && r.Time < r.Spawner.NextShell {
		return
	}
	warning := tick.Of(attack.Warning * scaling.Warning.Scale(e.Rarity))
	size := attack.Size * scaling.Size.Scale(e.Rarity)
	ahead := e.Pos.Toward(ship.Pos)
	e.Phase, e.Timer, e.Aim = WindingUp, warning, geom.Vec{}
	if spec.Tactic != content.Circles {
		e.Vel = geom.Vec{}
	}
	h := Hazard{
		Area: geom.Lane(e.Pos, e.Pos.Along(ahead, attack.Length), size), Warning: warning,
		Pulses: e.hits(spec), Gap: tick.Of(attack.Gap), Damage: attack.Damage * e.Might, By: e.Attacker(), Owner: e.Serial,
	}

	switch spec.Tactic {
	case content.Pounces:
		hop, start := e.strikeTicks(spec), e.Pos.Along(ahead, -pounceBackOff)
		leap := ship.Pos.Along(ship.Vel, pounceLead).Sub(start).Limit(attack.Length)
		e.Vel, e.Aim = ahead.Scale(-pounceBackOff/warning.Seconds()), leap.Scale(1/hop.Seconds())
		h.Kind, h.Area, h.Warning = Blast, geom.Circle(start.Add(leap), size), warning+hop
	case content.Charges:
		dash := e.strikeTicks(spec)
		h.Area.To, h.Area.Radius = r.Stage.clearRun(e.Pos, h.Area.To), e.Radius
		e.Aim = h.Area.To.Sub(e.Pos).Scale(1 / dash.Seconds())
		h.Kind, h.Pulses, h.Gap = Dash, 2, dash
	case content.Circles, content.Snipes:
		h.Kind, h.Speed, h.Anchored, h.Ghost = Gun, attack.Speed, true, spec.Tactic == content.Snipes
		h.Tracking = tick.Count(aimTrackingShare * float64(warning))
	case content.Strafes:
		h.Kind, h.Tracking = Beam, tick.Count(aimTrackingShare*float64(warning))
	case content.Shells:
		e.Timer, r.Spawner.NextShell = tick.Of(content.ShellAiming), r.Time+shellsApart
		h.Kind, h.Owner = Blast, 0 // once aimed, a shell falls whatever becomes of its gun
		h.Area = geom.Circle(r.Stage.confine(ship.Pos.Along(ship.Vel, shellLead*attack.Warning), 0), size)
	case content.Plants:
		h.Kind, h.Area = Zone, geom.RoundedSquare(e.Pos, size, fieldCorner)
	}
	r.warn(h)
}
