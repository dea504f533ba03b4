package game

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// Ship is the player's craft.
type Ship struct {
	ID       content.ShipID
	Pos, Vel geom.Vec
	// Facing is where the nose points; on a hovercraft, where it thrusts.
	Facing float64
	// Stats is the hull with every modifier, artifact and buff applied. It follows from the rest of the state.
	Stats content.Stats `json:"-"`
	Engine
	Defence
	// StarPower is the Star Power left, and StarPowerPeak the most held since it began.
	StarPower, StarPowerPeak tick.Count
	// Slipstream is the time left of the speed gained in a shooting star's trail.
	Slipstream tick.Count
}

// Radius is the size of the ship's hitbox.
func (s *Ship) Radius() float64 { return s.ID.Spec().Radius() }

const (
	speedLimit      = 5000
	overspeedEasing = 10    // share of the excess lost in a second
	DragScale       = 0.095 // the share of speed lost in a tick of coasting, for each point of drag
	leastDragFactor = 0.001
	heatThrustBoost = 0.35
	heatSpeedBoost  = 0.2 // own; it lets a hot Caiman ram

	terrainBounce   = 0.09
	terrainFriction = 0.01
	loudCrashSpeed  = 40

	// RammingSpeed is the least speed at which touching an enemy hurts it.
	RammingSpeed     = 150
	lightestRamming  = 40
	heaviestRamming  = 1000
	shipMass         = 900 // own; an enemy's is its radius squared
	leastRammingLoss = 0.15
	mostRammingLoss  = 0.85
	bumpLossShare    = 0.5 // own
	bumpDamage       = 4   // own; before rarity and stage
	ramRespite       = tick.Rate / 4
)

// TopSpeed is the most that thrust gives at the ship's present heat.
func (s *Ship) TopSpeed() float64 {
	return s.Stats[content.TopSpeed] * geom.Grow(heatSpeedBoost, s.Heat/MaxHeat)
}

// Acceleration is the engine's thrust at the ship's present heat.
func (s *Ship) Acceleration() float64 {
	return s.Stats[content.Thrust] * geom.Grow(heatThrustBoost, s.Heat/MaxHeat)
}

func (r *Run) fly(command Command) {
	ship := &r.Ship
	ship.Thrusting = command.Thrust && !ship.Stalled
	if ship.Stalled {
		ship.tumble()
	} else {
		ship.steer(command.Heading)
		ship.accelerate()
	}
	r.runHeat()
	ship.Pos = ship.Pos.Along(ship.Vel, tick.Seconds)
	if out, depth, hit := r.Stage.hit(ship.Pos, ship.Radius()); hit {
		r.crash(out, depth)
	}
}

func (s *Ship) steer(degrees float64) {
	if math.IsNaN(degrees) || math.IsInf(degrees, 0) {
		return
	}
	limit := s.Stats[content.TurnRate]
	if s.ID.Spec().Hovers {
		limit = geom.Turn
	}
	s.Facing = geom.TurnToward(s.Facing, float64(math.Mod(degrees, 360)*geom.Degree), limit)
}

func (s *Ship) accelerate() {
	speed, top := s.Vel.Len(), s.TopSpeed()
	if s.Thrusting {
		s.Vel = s.Vel.Add(geom.Polar(s.Facing, s.Acceleration()*tick.Seconds))
	} else {
		factor := max(leastDragFactor, geom.Grow(-DragScale, s.Stats[content.Drag]))
		s.Vel = s.Vel.Damp(geom.Pow(factor, s.ID.Spec().Family.DragCurve.Exponent(min(1, speed/max(top, 1)))))
	}
	s.Vel = s.Vel.Limit(min(speedLimit, max(top, geom.Lerp(speed, top, overspeedEasing*tick.Seconds))))
}

func (r *Run) crash(out geom.Vec, depth float64) {
	ship := &r.Ship
	ship.Pos = ship.Pos.Along(out, depth)
	inward := -ship.Vel.Dot(out)
	if inward <= 0 {
		return
	}
	ship.Vel = ship.Vel.Along(out, inward).Scale(1-terrainFriction).Along(out, inward*terrainBounce)
	if inward >= loudCrashSpeed {
		r.emit(Event{Type: Crashed, Pos: ship.Pos.Along(out, -ship.Radius()), Amount: inward})
	}
}

// ram settles each touch between the ship and an enemy.
func (r *Run) ram() {
	ship := &r.Ship
	hull := geom.Circle(ship.Pos, ship.Radius())
	for e := range r.enemiesIn(&hull) {
		if r.Time < e.RammableAt {
			continue
		}
		e.RammableAt = r.Time + ramRespite
		mass := float64(e.Radius * e.Radius)
		loss := geom.Clamp(mass/(mass+shipMass), leastRammingLoss, mostRammingLoss)
		if speed := ship.Vel.Len(); speed >= RammingSpeed {
			damage := math.Round(geom.Lerp(lightestRamming, heaviestRamming, min(1, (speed-RammingSpeed)/(speedLimit-RammingSpeed))))
			r.emit(Event{Type: Rammed, Pos: e.Pos, By: e.Attacker(), Amount: speed})
			r.hurtEnemy(e, damage*content.DamageScale*r.Toughness(), Source{Kind: FromRamming})
		} else {
			loss *= bumpLossShare
			if e.stings() {
				r.hurtShip(bumpDamage*e.Might, e.Pos, e.Attacker())
			}
		}
		ship.Vel = ship.Vel.Scale(1 - float64(loss))
	}
}
