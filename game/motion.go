package game

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	retargetRange = 450 // own
	retargetEvery = 4   // ticks

	// arcCover is the share of a barrier's ring that its arcs fill (own).
	arcCover = 0.6
	// directHit is how near a shell must land for an enemy to take all of its damage (own).
	directHit = 14

	dropletFan     = 60 * geom.Degree
	dropletSpeed   = 280
	dropletSeconds = 0.3
	dropletRadius  = 25
	dropletShare   = 0.2

	haloStarSize  = 22
	haloOutSpeed  = 1400
	haloTurns     = 3
	haloCircling  = 192 // ticks: 3.2 s
	haloScattered = 15  // ticks (own)
	haloLife      = haloCircling + haloScattered
)

func (r *Run) moveShot(s *Shot) {
	ship := r.Ship.Pos
	switch s.Motion {
	case Flying:
		r.moveBolt(s)
	case Outbound, Returning:
		r.moveBoomerang(s)
	case Tethered:
		s.Pos = s.Pos.Along(s.Vel, tick.Seconds)
		arm := s.Vel.Unit().Right().Scale(min(s.Reach, s.Speed*s.Age.Seconds()))
		s.Area = geom.Lane(s.Pos.Sub(arm), s.Pos.Add(arm), s.Size)
		r.cut(s)
	case Swinging:
		swept := float64(s.Speed * tick.Seconds)
		s.Area = geom.Cone(ship, ship.Add(geom.Polar(s.Angle+float64(swept/2), s.Reach+bladeOverreach+s.Size)), swept/2)
		s.Angle += swept
		s.Pos = ship.Add(geom.Polar(s.Angle, s.Reach))
		r.cut(s)
	case Fencing:
		r.moveArcs(s)
	case Chaining:
		r.jump(s)
	case Lobbed, Falling:
		s.Pos = s.Pos.Lerp(s.Area.At, 1/float64(s.Life-s.Age+1))
		if s.Age == s.Life {
			r.land(s)
		}
	case Bombing:
		s.Pos = s.Pos.Along(s.Vel, tick.Seconds)
		// Each bomb falls in the middle of its own stretch of the crossing.
		dropped := func(age tick.Count) tick.Count { return (age*tick.Count(s.Count) + s.Life/2) / s.Life }
		if dropped(s.Age) > dropped(s.Age-1) {
			r.blast(geom.Circle(s.Pos, s.Blast), s.Damage, content.HeavyBlast, s.Source, 0)
			r.leaveEmbers(s, s.Embers, geom.Circle(s.Pos, s.Blast*s.Embers.Radius))
		}
	case Wreathing:
		// The stars leave one by one, but keep the first one's time, so that they stay evenly spaced.
		clock := haloLife - s.Life + s.Age
		radius := min(s.Reach, haloOutSpeed*s.Age.Seconds()) + float64(s.Speed*(clock-haloCircling).Share(haloScattered))
		s.Pos = ship.Add(geom.Polar(s.Angle+float64(haloTurns*geom.Turn*clock.Share(haloCircling)), radius))
		s.Area = geom.Circle(s.Pos, s.Size)
		if s.Age == s.Life {
			r.blast(geom.Circle(s.Pos, s.Blast), s.Damage, content.HeavyBlast, s.Source, 0)
		}
	case Circling:
		s.Angle += s.Speed * tick.Seconds / s.Reach
		s.sweepTo(s.Origin.Add(geom.Polar(s.Angle, s.Reach)))
		r.cut(s)
		for i := 0; s.Age == s.Life && i < s.Count; i++ {
			r.blast(geom.Circle(s.Origin, s.Blast), s.Damage, content.HeavyBlast, s.Source, 0)
		}
	case Lingering:
		if s.Age%lingerBlastStep == 0 {
			r.blast(geom.Circle(s.Area.At.Lerp(s.Area.To, s.Age.Share(s.Life)), s.Blast), s.Damage, content.Splash, s.Source, 0)
		}
	case Flaring:
		s.Pos, s.Area.At, s.Area.To = ship, ship, s.Area.To.Add(ship.Sub(s.Area.At))
	case Burning, Smouldering:
		if s.Age%max(s.Rehit, 1) == 0 {
			r.scorch(&s.Area, s.Damage, s.Source)
		}
	}
}

// sweepTo moves the shot, and makes its area all that it passed over, so that it skips nothing however fast it is.
func (s *Shot) sweepTo(pos geom.Vec) { s.Pos, s.Area = pos, geom.Lane(s.Pos, pos, s.Size) }

func (r *Run) moveBolt(s *Shot) {
	if s.Homing > 0 && !r.home(s) {
		s.end()
		return
	}
	s.sweepTo(s.Pos.Along(s.Vel, tick.Seconds))
	r.wearProps(&s.Area, s.Damage)
	if r.Stage.confine(s.Pos, 0) != s.Pos {
		s.end()
	}
	for {
		e := r.nearestEnemy(s.Area, func(e *Enemy) bool { return r.canHit(s, e) && (!s.Picky || s.Target == 0 || e.Serial == s.Target) })
		if e == nil {
			return
		}
		r.hit(s, e)
		r.leaveEmbers(s, s.Embers, geom.Circle(e.Pos, s.Embers.Radius))
		if s.Blast > 0 {
			r.blast(geom.Circle(e.Pos, s.Blast), s.Damage, content.Splash, s.Source, e.Serial)
		}
		if s.Pierce == 0 {
			s.end()
			return
		}
		s.Pierce--
		s.Target = 0
	}
}

// home turns a shot toward its target, or finds it another. It reports false if the shot fizzles.
func (r *Run) home(s *Shot) bool {
	target := r.Enemy(s.Target)
	if target == nil {
		if s.Target = 0; s.Fizzles || s.Age%retargetEvery != 0 {
			return !s.Fizzles
		}
		target = r.nearestEnemy(geom.Circle(s.Pos, retargetRange), func(e *Enemy) bool { return vulnerable(e) && r.canHit(s, e) })
		if target == nil {
			return true
		}
		s.Target = target.Serial
	}
	s.Vel = geom.Polar(geom.TurnToward(s.Vel.Angle(), target.Pos.Sub(s.Pos).Angle(), s.Homing*tick.Seconds), s.Vel.Len())
	return true
}

func (r *Run) moveBoomerang(s *Shot) {
	if s.Motion == Returning {
		s.Vel = s.Pos.Toward(r.Ship.Pos).Scale(s.Speed)
		if s.Pos.Within(r.Ship.Pos, s.Speed*tick.Seconds) {
			s.end()
		}
	}
	s.sweepTo(s.Pos.Along(s.Vel, tick.Seconds))
	r.cut(s)
	if s.Motion == Outbound && s.Age == s.Life {
		s.Motion, s.Life, s.Marks = Returning, forever, s.Marks[:0]
	}
}

// Covers reports whether one of a barrier's arcs lies at a bearing from the ship.
func (s *Shot) Covers(bearing float64) bool {
	place := float64((bearing - s.Angle) / geom.Turn * float64(s.Count))
	return place-math.Floor(place) < arcCover
}

func (r *Run) moveArcs(s *Shot) {
	s.Pos, s.Area = r.Ship.Pos, geom.Circle(r.Ship.Pos, s.Reach+s.Size)
	s.Angle += float64(s.Speed * tick.Seconds)
	field := geom.Circle(s.Pos, s.Reach+s.Blast)
	for e := range r.enemiesIn(&field) {
		outward := e.Pos.Sub(s.Pos)
		beyond := outward.Len() - s.Reach
		if math.Abs(beyond) > s.Size+e.Radius {
			e.shove(outward.Unit().Scale(math.Copysign(s.Pull*tick.Seconds, -beyond)))
		} else if s.Covers(outward.Angle()) && r.canHit(s, e) {
			r.hit(s, e)
		}
	}
}

// jump takes lightning to its first target, or on to the nearest enemy that it has not hit.
func (r *Run) jump(s *Shot) {
	next := r.Enemy(s.Target)
	if next == nil {
		next = r.nearestEnemy(geom.Circle(s.Pos, s.Size), func(e *Enemy) bool { return e.Pos.Within(s.Origin, s.Reach) && r.canHit(s, e) })
	}
	if next == nil {
		s.end()
		return
	}
	if len(s.Marks) == 0 {
		s.Pos = r.Ship.Pos
	}
	r.emit(Event{Type: RayFired, Pos: s.Pos, To: next.Pos, Source: s.Source})
	chain, _ := s.Source.Weapon.Spec().Delivery.(content.Chain)
	r.stun(next, tick.Of(chain.Stun))
	r.hit(s, next)
	s.Pos, s.Area, s.Target = next.Pos, geom.Lane(s.Pos, next.Pos, 0), 0
	s.Damage *= s.Falloff.Edge
	s.Count--
}

func (r *Run) land(s *Shot) {
	var spared Serial
	if struck := r.nearestEnemy(geom.Circle(s.Pos, directHit), vulnerable); struck != nil {
		spared = struck.Serial
		r.hurtEnemy(struck, s.Damage, s.Source)
	}
	r.blast(s.Area, s.Damage, s.Falloff, s.Source, spared)
	r.leaveEmbers(s, s.Embers, geom.Circle(s.Pos, s.Area.Radius*s.Embers.Radius))
	for i := 0; i < s.Count && len(r.Shots) < maxShotsForSecondaries; i++ {
		splash := s.Origin.Toward(s.Pos).Rotate(fanAngle(i, s.Count, dropletFan))
		r.launchShot(Shot{
			Motion: Lobbed, Source: s.Source, Pos: s.Pos, Origin: s.Pos, Life: tick.Of(dropletSeconds),
			Area:   geom.Circle(s.Pos.Along(splash, dropletSpeed*dropletSeconds), dropletRadius),
			Damage: s.Damage * dropletShare, Falloff: content.EvenBlast,
		})
	}
}
