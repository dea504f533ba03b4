package game

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	bladeTurns      = 1.3
	bladeOverreach  = 20
	flamePulse      = 0.25 // seconds between a flame zone's burns
	bomberSeconds   = 2
	bomberWander    = 0.2 // of the view's height, each way
	lingerBlastStep = 6   // ticks
)

// deliver sends a cast's next shot on its way, and returns how many of the cast's shots that used.
func (r *Run) deliver(c *cast) int {
	origin := r.Ship.Pos
	ahead, distance := origin.Toward(c.at), c.Range*c.spec.Travel
	shot := Shot{Source: c.source, Pos: origin, Origin: origin, Damage: c.Damage}
	if c.target != nil {
		shot.Target = c.target.Serial
	}

	switch d := c.spec.Delivery.(type) {
	case content.Bolt:
		r.deliverBolt(c, &d, shot)
	case content.Ray:
		r.deliverRay(c, &d, shot)
	case content.Lob:
		shot.Motion, shot.Life, shot.Falloff, shot.Embers, shot.Count = Lobbed, tick.Of(d.Flight), d.Falloff, d.Embers, d.Droplets
		shot.Area = geom.Circle(c.at.Add(r.Random.InDisc(c.Of(d.Scatter))), c.Of(d.Blast))
		if d.Falls {
			shot.Motion, shot.Pos = Falling, shot.Area.At
		}
		r.launchShot(shot)
	case content.Chain:
		shot.Motion, shot.Life, shot.Count, shot.Size = Chaining, tick.Count(c.Shots+1), c.Shots, c.Of(d.Reach)
		shot.Reach, shot.Falloff.Edge = origin.Dist(c.at)+float64(2*shot.Size), d.Falloff
		if c.target == nil {
			shot.Pos = origin.Lerp(c.at, 0.5)
		}
		r.launchShot(shot)
		return c.Shots
	case content.Boomerang:
		shot.Motion, shot.Size, shot.Speed = Outbound, c.Of(d.Size), c.Of(d.Back)
		shot.fly(ahead.Scale(c.Of(d.Out)), distance)
		r.launchShot(shot)
	case content.Tether:
		shot.Motion, shot.Size, shot.Speed, shot.Reach, shot.Rehit = Tethered, c.Of(d.Size), c.Of(d.Drift), c.Of(d.Spread), tick.Of(d.Rehit)
		shot.fly(ahead.Scale(c.Of(d.Speed)), distance)
		r.launchShot(shot)
	case content.Blades:
		shot.Motion, shot.Size, shot.Reach, shot.Speed, shot.Rehit = Swinging, c.Of(d.Size), c.Of(d.Radius), c.Of(d.Spin), tick.Of(d.Rehit)
		shot.Angle, shot.Life = r.Ship.Facing+geom.Turn*float64(c.index)/float64(c.Shots), tick.Of(bladeTurns*geom.Turn/shot.Speed)
		r.launchShot(shot)
	case content.Arcs:
		shot.Motion, shot.Size, shot.Reach, shot.Speed = Fencing, float64(c.Of(d.Thickness)/2), c.Of(d.Radius), c.Of(d.Spin)
		shot.Count, shot.Life, shot.Pull, shot.Blast = d.Count.At(c.Level), tick.Of(c.Cooldown)+1, c.Of(d.Pull), c.Of(d.PullRange)
		shot.Angle = geom.Wrap(float64(shot.Speed * r.Time.Seconds()))
		r.launchShot(shot)
	case content.Halo:
		late := tick.Count(c.index) * tick.Of(c.spec.Spacing)
		shot.Motion, shot.Life, shot.Size, shot.Blast = Wreathing, haloLife-late, haloStarSize, c.Of(d.Blast)
		shot.Angle, shot.Reach, shot.Speed = geom.Turn*float64(c.index)/float64(c.Shots), c.Of(d.Radius), c.Of(d.Flight)
		r.launchShot(shot)
	case content.Bomber:
		across := math.Copysign(ViewWidth, r.Random.Around(1))
		shot.Motion, shot.Count, shot.Blast, shot.Embers = Bombing, c.Shots, c.Of(d.Blast), d.Embers
		shot.Pos = origin.Add(geom.V(-across/2, r.Random.Around(bomberWander*ViewHeight)))
		shot.fly(geom.V(across/bomberSeconds, 0), ViewWidth)
		r.launchShot(shot)
		return c.Shots
	case content.Patch:
		r.ignite(c.source, c.Of(d.Radius), c.Damage/c.Of(d.Seconds), c.Of(d.Seconds))
	case content.Jet:
		r.flare(shot, c, geom.Cone(origin, origin.Along(ahead, distance), d.Degrees/2*geom.Degree))
	case content.Aura:
		r.flare(shot, c, geom.Circle(origin, c.Range))
	}
	return 1
}

func (r *Run) deliverBolt(c *cast, d *content.Bolt, shot Shot) {
	ahead, distance := shot.Pos.Toward(c.at), c.Range*c.spec.Travel
	turn := fanAngle(c.index, c.Shots, d.Spread*geom.Degree)
	if d.Scattered {
		turn = r.Random.Around(d.Spread / 2 * geom.Degree)
	}
	shot.Motion, shot.Size, shot.Blast, shot.Embers = Flying, c.Of(d.Size), c.Of(d.Blast), d.Embers
	shot.fly(ahead.Rotate(turn).Scale(c.Of(d.Speed)), distance)
	if c.target != nil {
		shot.Homing, shot.Fizzles, shot.Picky = c.Of(d.Homing), d.Fizzles, d.Collision == content.TargetOnly
	}
	if d.Collision == content.PierceAll {
		shot.Pierce = piercesAll
	}
	r.launchShot(shot)
	if d.Trail.Share > 0 && c.index == 0 {
		r.leaveEmbers(&shot, d.Trail, geom.Lane(shot.Pos, shot.Pos.Along(ahead, ViewWidth/2), d.Trail.Radius))
	}
}

func (r *Run) deliverRay(c *cast, d *content.Ray, shot Shot) {
	ahead := shot.Pos.Toward(c.at).Rotate(r.Random.Around(d.Wobble * geom.Degree))
	line := geom.Lane(shot.Pos, shot.Pos.Along(ahead, (c.Range+rangeAllowance)*c.spec.Travel), c.Of(d.Width)/2)
	if d.Pierces {
		r.emit(Event{Type: RayFired, Pos: line.At, To: line.To, Radius: line.Radius, Source: c.source})
		r.scorch(&line, c.Damage, c.source)
	} else {
		struck := c.target
		if struck == nil {
			struck = r.nearestEnemy(line, vulnerable)
		}
		if struck != nil {
			line.To = shot.Pos.Along(ahead, shot.Pos.Dist(struck.Pos))
			r.hurtEnemy(struck, c.Damage, c.source)
			r.blast(geom.Circle(line.To, c.Of(d.Blast)), c.Damage, content.Splash, c.source, struck.Serial)
		}
		r.emit(Event{Type: RayFired, Pos: line.At, To: line.To, Source: c.source})
	}
	if d.Lingers > 0 {
		shot.Motion, shot.Area, shot.Life, shot.Blast = Lingering, line, tick.Of(d.Lingers), c.Of(d.Blast)
		r.launchShot(shot)
	}
}

// flare burns an area round the ship at once, and keeps it in sight until the next cast.
func (r *Run) flare(shot Shot, c *cast, area geom.Shape) {
	r.scorch(&area, c.Damage, c.source)
	shot.Motion, shot.Area, shot.Life = Flaring, area, tick.Of(c.Cooldown)+tick.Of(c.spec.WarmUp)+2
	r.launchShot(shot)
}

// ignite drops a flame zone under the ship. The oldest goes out if there are too many.
func (r *Run) ignite(source Source, radius, dps, seconds float64) {
	var oldest *Shot
	zones := 0
	for i := range r.Shots {
		if s := &r.Shots[i]; s.Motion == Burning && s.Age < s.Life {
			if zones++; oldest == nil || s.Age > oldest.Age {
				oldest = s
			}
		}
	}
	if zones >= maxFlameZones {
		oldest.end()
	}
	r.launchShot(Shot{
		Motion: Burning, Source: source, Pos: r.Ship.Pos, Area: geom.Circle(r.Ship.Pos, radius),
		Damage: dps * flamePulse, Rehit: tick.Of(flamePulse), Life: tick.Of(seconds),
	})
}

func (r *Run) leaveEmbers(from *Shot, embers content.Embers, area geom.Shape) {
	if embers.Share > 0 && len(r.Shots) < maxShotsForSecondaries {
		r.launchShot(Shot{
			Motion: Smouldering, Source: from.Source, Pos: area.At, Area: area,
			Damage: from.Damage * embers.Share, Rehit: tick.Of(embers.Every), Life: tick.Of(embers.Seconds),
		})
	}
}
