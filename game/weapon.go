package game

import (
	"math"
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	rangeAllowance = 8 // own
	// flankTieBreak is the radians of bearing that a unit of distance counts for.
	flankTieBreak = 1e-4
)

// Weapon is an equipped weapon. It cools down, warms up while it has a target, and casts.
type Weapon struct {
	ID    content.WeaponID
	Level int
	// Cooldown is the seconds left of Period.
	Cooldown, Period float64
	Warming          bool
	WarmUp           tick.Count
	// Empowered multiplies the next cast, if it is not zero.
	Empowered float64
}

// Readiness is how far the cooldown has come, from 0 to 1.
func (w *Weapon) Readiness() float64 { return 1 - w.Cooldown/w.Period }

// Volley is a cast whose shots are still to come.
type Volley struct {
	Weapon content.WeaponID
	Level  int
	Boost  float64
	Manual bool
	Fired  int
	Wait   tick.Count
	// Aim is where the first shot went. Aimed holds the latest targets, by the shot's number.
	Aim   geom.Vec
	Aimed [16]Serial
}

// Power returns a weapon's figures on the ship as it is now.
func (r *Run) Power(id content.WeaponID, level int) content.Power {
	return id.Spec().Power(level, &r.Ship.Stats)
}

func (r *Run) newWeapon(id content.WeaponID, level int) Weapon {
	period := r.Power(id, level).Cooldown
	return Weapon{ID: id, Level: level, Period: period, Cooldown: period * r.Random.Float()}
}

func (w *Weapon) raise(levels int) { w.Level = min(content.MaxLevel, w.Level+levels) }

func (r *Run) runWeapons(command Command) {
	for slot := range r.Build.Weapons {
		w := &r.Build.Weapons[slot]
		w.Cooldown = max(0, w.Cooldown-tick.Seconds)
		if w.Cooldown > 0 || r.Ship.Stalled {
			w.Warming = false
			continue
		}
		r.runWeapon(w, slot, command.Manual.Has(slot), command.Fire.Has(slot))
	}
	if r.Ship.Stalled {
		r.Volleys = r.Volleys[:0]
	}
	r.Volleys = keep(r.Volleys, r.runVolley)
}

func (r *Run) runWeapon(w *Weapon, slot int, manual, pressed bool) {
	if w.Warming && !w.WarmUp.Down() {
		return
	}
	spec, power := w.ID.Spec(), r.Power(w.ID, w.Level)
	volley := Volley{Weapon: w.ID, Level: w.Level, Boost: max(w.Empowered, 1), Manual: manual}
	wanted := pressed || w.Warming
	if !manual {
		wanted = spec.Target == content.Untargeted || r.acquire(&volley, &power) != nil
	}
	if wanted && !w.Warming && spec.WarmUp > 0 {
		w.Warming, w.WarmUp = true, tick.Of(spec.WarmUp)
		return
	}
	w.Warming = false
	if !wanted {
		return
	}
	w.Period = power.Cooldown * (1 + r.Random.Around(spec.Jitter))
	w.Cooldown, w.Empowered = w.Period, 0
	r.Volleys = append(r.Volleys, volley)
	r.emit(Event{Type: WeaponFired, Pos: r.Ship.Pos, Source: weaponSource(w.ID), Slot: slot})
}

func (r *Run) runVolley(v *Volley) bool {
	if !v.Wait.Down() {
		return true
	}
	spec, power := v.Weapon.Spec(), r.Power(v.Weapon, v.Level)
	power.Damage *= v.Boost
	for v.Wait == 0 && v.Fired < power.Shots {
		c := cast{Power: power, spec: spec, source: weaponSource(v.Weapon), index: v.Fired}
		if !r.aim(v, &c) {
			return false
		}
		v.Fired += r.deliver(&c)
		v.Wait = tick.Of(spec.Spacing)
	}
	return v.Fired < power.Shots
}

// cast is one shot of a volley, aimed and about to be delivered.
type cast struct {
	content.Power
	spec   *content.Weapon
	source Source
	index  int
	at     geom.Vec
	target *Enemy // nil if it is aimed at a place
}

// aim chooses where a volley's next shot goes, and reports false if there is nothing left to shoot at.
func (r *Run) aim(v *Volley, c *cast) bool {
	bolt, isBolt := c.spec.Delivery.(content.Bolt)
	switch {
	case v.Manual || c.spec.Target == content.Untargeted:
		c.at = r.Ship.Pos.Add(geom.Polar(r.Ship.Facing, c.Range))
	case v.Fired > 0 && isBolt && bolt.Spread > 0:
		c.at = v.Aim
	default:
		if c.target = r.acquire(v, &c.Power); c.target == nil {
			return false
		}
		c.at, v.Aimed[v.Fired%len(v.Aimed)] = c.target.Pos, c.target.Serial
	}
	if v.Fired == 0 {
		v.Aim = c.at
	}
	return true
}

func vulnerable(e *Enemy) bool { return !e.Immune }

// acquire returns the target of a volley's next shot, or nil. The first shot follows the weapon's target mode;
// later ones take the nearest enemy not yet shot at, or else start over.
func (r *Run) acquire(v *Volley, power *content.Power) *Enemy {
	spec := v.Weapon.Spec()
	reach := geom.Circle(r.Ship.Pos, power.Range+rangeAllowance)
	if _, isJet := spec.Delivery.(content.Jet); isJet {
		reach.Radius = power.Range * spec.Travel
	}
	if v.Fired > 0 {
		ray, _ := spec.Delivery.(content.Ray)
		aimed := v.Aimed[:min(v.Fired, len(v.Aimed))]
		if locked := r.Enemy(v.Aimed[(v.Fired-1)%len(v.Aimed)]); ray.Locks && locked != nil {
			return locked
		}
		fresh := r.nearestEnemy(reach, func(e *Enemy) bool {
			return vulnerable(e) && !slices.Contains(aimed, e.Serial) && r.clearOfBearings(e, aimed, ray.Apart*geom.Degree)
		})
		if fresh != nil || ray.Apart > 0 {
			return fresh
		}
	}
	nose := geom.Polar(r.Ship.Facing, 1)
	return r.bestEnemy(reach, vulnerable, func(e *Enemy) float64 {
		gap := e.Pos.Dist(reach.At) - e.Radius
		switch spec.Target {
		case content.Furthest:
			return -gap
		case content.Flanking:
			return math.Abs(nose.Dot(reach.At.Toward(e.Pos))) + float64(flankTieBreak*gap)
		case content.Weakest:
			return e.HP
		}
		return gap
	})
}

// clearOfBearings reports whether an enemy lies at least an angle away from each earlier target, seen from the ship.
func (r *Run) clearOfBearings(e *Enemy, others []Serial, apart float64) bool {
	if apart == 0 {
		return true
	}
	_, limit := geom.SinCos(apart)
	return !slices.ContainsFunc(others, func(serial Serial) bool {
		other := r.enemyOrWreck(serial)
		return other != nil && r.Ship.Pos.Toward(other.Pos).Dot(r.Ship.Pos.Toward(e.Pos)) > limit
	})
}
