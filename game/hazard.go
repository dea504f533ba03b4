package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// HazardKind is what a hazard does at each pulse.
type HazardKind uint8

// The kinds of hazard.
const (
	Blast HazardKind = iota // hurts the ship in its area, once
	Zone                    // hurts the ship in its area, again and again
	Beam                    // the same, along a line
	Gun                     // fires bullets through its area
	Dash                    // marks where an enemy will run; the enemy does the hurting
	Hatch                   // becomes an enemy
)

// Hazard is a hostile attack and its warning in one, so the area shown is the area that hurts.
// It warns, and then pulses some number of times.
type Hazard struct {
	Kind HazardKind
	Area geom.Shape
	// Warning is how long it warns, and Age how long it has been there.
	Warning, Age tick.Count
	Pulses       int
	Gap          tick.Count
	Damage       float64
	By           Attacker

	// Owner's death calls it off, and so does a stun if it is the owner's own attack.
	Owner Serial
	// Anchored makes it move with its owner.
	Anchored bool
	// Tracking is the age until which it turns to follow the ship.
	Tracking tick.Count
	// Spin turns it, in radians a second, once the warning is over.
	Spin float64

	Speed float64         // of a gun's bullets
	Fan   int             // bullets across a cone
	Ghost bool            // its bullets pass through terrain
	Enemy content.EnemyID // what hatches
}

// Live reports whether the warning is over.
func (h *Hazard) Live() bool { return h.Age >= h.Warning }

// Progress is the share of the warning that has passed.
func (h *Hazard) Progress() float64 { return h.Age.Share(h.Warning) }

// Left is the time until its last pulse.
func (h *Hazard) Left() tick.Count { return h.Warning + tick.Count(h.Pulses-1)*h.Gap - h.Age }

// Bullet is a hostile shot.
type Bullet struct {
	Pos, Vel       geom.Vec
	Radius, Damage float64
	Left           float64 // units still to fly
	Ghost          bool
	By             Attacker
}

func (r *Run) warn(h Hazard) {
	h.Pulses, h.Gap = max(h.Pulses, 1), max(h.Gap, 1)
	r.Hazards = append(r.Hazards, h)
	r.emit(Event{Type: AttackWarned, Pos: h.Area.At, To: h.Area.To, By: h.By, Hazard: h.Kind})
}

func (r *Run) runHazards() { r.Hazards = keep(r.Hazards, r.runHazard) }

func (r *Run) runHazard(h *Hazard) bool {
	if h.Owner != 0 {
		owner := r.Enemy(h.Owner)
		if owner == nil || owner.Stun > 0 && h.By.Kind == ByEnemy {
			return false
		}
		if h.Anchored {
			h.Area.At, h.Area.To = owner.Pos, h.Area.To.Add(owner.Pos.Sub(h.Area.At))
		}
	}
	h.Age++
	area := &h.Area
	if h.Age <= h.Tracking {
		area.To = area.At.Along(area.At.Toward(r.Ship.Pos), area.At.Dist(area.To))
	}
	if !h.Live() {
		return true
	}
	since := h.Age - max(h.Warning, 1)
	if since == 0 {
		r.emit(Event{Type: AttackFired, Pos: area.At, To: area.To, Radius: area.Radius, By: h.By, Hazard: h.Kind})
	} else if h.Spin != 0 {
		area.To = area.At.Add(area.To.Sub(area.At).Rotate(h.Spin * tick.Seconds))
	}
	if since%h.Gap == 0 {
		r.pulse(h)
	}
	return since < tick.Count(h.Pulses-1)*h.Gap
}

func (r *Run) pulse(h *Hazard) {
	switch h.Kind {
	case Blast, Zone, Beam:
		if h.Area.Touches(r.Ship.Pos, r.Ship.Radius()) {
			r.hurtShip(h.Damage, h.Area.At, h.By)
		}
	case Gun:
		path := h.Area.To.Sub(h.Area.At)
		for i := range min(max(h.Fan, 1), MaxThings-len(r.Bullets)) {
			r.Bullets = append(r.Bullets, Bullet{
				Pos: h.Area.At, Vel: path.Unit().Rotate(fanAngle(i, h.Fan, h.Area.HalfAngle+h.Area.HalfAngle)).Scale(h.Speed),
				Radius: h.Area.Radius, Damage: h.Damage, Left: path.Len(), Ghost: h.Ghost, By: h.By,
			})
		}
	case Hatch:
		if len(r.Enemies) < MaxThings {
			r.addEnemy(h.Enemy, content.Common, h.Area.At)
		}
	}
}

// fanAngle is the turn from the middle for the i-th of n shots spread evenly across an angle.
func fanAngle(i, n int, across float64) float64 {
	if n < 2 {
		return 0
	}
	return float64(across * (float64(i)/float64(n-1) - 0.5))
}

func (r *Run) moveBullets() { r.Bullets = keep(r.Bullets, r.moveBullet) }

func (r *Run) moveBullet(b *Bullet) bool {
	step := b.Vel.Scale(tick.Seconds).Limit(b.Left)
	path := geom.Lane(b.Pos, b.Pos.Add(step), b.Radius)
	b.Pos, b.Left = path.To, b.Left-step.Len()
	if path.Touches(r.Ship.Pos, r.Ship.Radius()) {
		r.hurtShip(b.Damage, path.At, b.By)
		return false
	}
	if r.wearPillar(&path, b.Damage) || r.Stage.confine(b.Pos, 0) != b.Pos {
		return false
	}
	_, _, blocked := r.Stage.Terrain.Hit(b.Pos, 0)
	return b.Left >= 1 && (b.Ghost || !blocked)
}
