package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// These figures are own.
const (
	beamPulse     = tick.Count(tick.Rate / 4)
	spiralGap     = tick.Count(14)
	sweepSlant    = 130 * geom.Degree // from straight out, so that the beams cross their ground
	circlesSpread = 190
	hatchDistance = 120
	wallSpacing   = 40
	wallGap       = 3 // bullets left out
)

func (r *Run) useAbilities(e *Enemy) {
	abilities := e.Part.Form().Abilities
	for i := range abilities {
		if ability := &abilities[i]; e.Part.Waits[i].Down() {
			e.Part.Waits[i] = tick.Of(ability.Warning + ability.Sustain + ability.Cooldown/r.Fights[e.Part.Fight].Fury())
			r.usePattern(e, ability)
		}
	}
}

// usePattern lays out the hazards of one use of an ability.
func (r *Run) usePattern(e *Enemy, a *content.Ability) {
	ahead := e.Pos.Toward(r.Ship.Pos)
	h := Hazard{Kind: Gun, Warning: tick.Of(a.Warning), Damage: a.Damage * e.Might, Speed: a.Speed, Spin: a.Spin, By: e.Attacker(), Owner: e.Serial}
	along := func(from, direction geom.Vec) {
		h.Area = geom.Lane(from, from.Along(direction, a.Length), a.Size)
		r.warn(h)
	}
	sustain := func(gap tick.Count) { h.Gap, h.Pulses, h.Anchored = gap, int(tick.Of(a.Sustain)/gap)+1, true }

	switch a.Pattern {
	case content.RadialBurst, content.SpiralVortex:
		if e.Timer = h.Warning; a.Sustain > 0 {
			sustain(spiralGap)
		}
		for i := range a.Count {
			along(e.Pos, ahead.Rotate(geom.Turn*float64(i)/float64(a.Count)))
		}
	case content.AimedVolley:
		e.Timer = h.Warning
		for i := range a.Count {
			along(e.Pos, ahead.Rotate(fanAngle(i, a.Count, a.Spread*geom.Degree)))
		}
	case content.ConeSlam:
		e.Timer, h.Fan = h.Warning, a.Count
		h.Area = geom.Cone(e.Pos, e.Pos.Along(ahead, a.Length), a.Spread/2*geom.Degree)
		h.Area.Radius = a.Size
		r.warn(h)
	case content.MarkedCircles:
		for i := range a.Count {
			// The first is always a threat, so that standing still is never safe.
			h.Kind, h.Area = Blast, geom.Circle(r.Ship.Pos.Add(r.Random.InDisc(max(a.Size/2, circlesSpread*float64(min(i, 1))))), a.Size)
			r.warn(h)
		}
	case content.HatchCircles:
		for i := range a.Count {
			r.hatch(content.Orb, geom.Circle(e.Pos.Add(geom.Spoke(i, a.Count, hatchDistance)), a.Size), h.Warning, e.Part.Boss)
		}
	case content.BeamSweep:
		sustain(beamPulse)
		h.Kind, h.Damage = Beam, h.Damage*beamPulse.Seconds()
		along(e.Pos, r.Fights[e.Part.Fight].Home.Toward(e.Pos).Rotate(sweepSlant))
	case content.DeathBeam:
		sustain(1)
		h.Kind, h.Damage = Beam, lethal
		along(e.Pos, ahead)
	case content.WallSweep:
		direction := geom.Spoke(r.Random.Below(4), 4, 1)
		start, gap := r.Ship.Pos.Along(direction, -ViewHeight/2), a.Count/4+r.Random.Below(a.Count/2-wallGap+2)
		for i := range a.Count {
			if i < gap || i >= gap+wallGap {
				along(start.Along(direction.Right(), wallSpacing*float64(i-a.Count/2)), direction)
			}
		}
	}
}
