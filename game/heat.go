package game

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	// MaxHeat is the heat at which the engine burns out.
	MaxHeat = 100
	// WarningHeat is where the warning begins.
	WarningHeat = 96

	heatGainScale = 1.5
	hotGainShare  = 0.10
	coldGainShare = 0.65
	heatCurveBend = 12
	taperHeat     = 95
	leastHeatGain = 0.3 // a second, above the taper

	coolingRamp = 2.5 // multiples of the hull's cooling gained in a second of coasting
	mostCooling = 4

	burnoutDamage  = 60 * 0.35 // stall damage (own) times every hull's burnout severity
	slowestSpin    = 12        // radians a second
	fastestSpin    = 18
	spinKept       = 0.18 // each second
	stallSpeedKept = 0.88 // each tick
	stallCooling   = 0.9
)

// Engine is the ship's thrust and heat.
type Engine struct {
	Thrusting bool
	Heat      float64
	Coasted   tick.Count
	// Stalled lasts from a burnout until the engine is cold. The ship neither steers nor fires.
	Stalled bool
	Spin    float64
}

// Heats reports whether the ship's engine gains heat at all.
func (s *Ship) Heats() bool { return s.ID.Spec().HeatGain > 0 }

func (r *Run) runHeat() {
	ship := &r.Ship
	cooling := ship.Stats[content.HeatCooling]
	switch {
	case ship.StarPower > 0 || !ship.Heats():
		ship.Heat = 0
	case ship.Stalled:
		ship.cool(cooling * stallCooling)
	case ship.Thrusting:
		ship.Coasted = 0
		ship.Heat += float64(heatGain(ship.Heat, ship.Stats[content.HeatGain]) * tick.Seconds)
	default:
		ship.cool(cooling * min(mostCooling, geom.Grow(coolingRamp, ship.Coasted.Seconds())))
		ship.Coasted++
	}
	switch {
	case ship.Stalled && ship.Heat == 0:
		ship.Stalled, ship.Spin = false, 0
		r.emitAtShip(Restarted)
	case !ship.Stalled && ship.Heat >= MaxHeat:
		r.burnOut()
	}
}

// heatGain is the heat that a second of thrust adds.
func heatGain(heat, buildUp float64) float64 {
	warmth := geom.Log(geom.Grow(heatCurveBend, heat/MaxHeat)) / geom.Log(1+heatCurveBend)
	gain := heatGainScale * buildUp * geom.Lerp(coldGainShare, hotGainShare, warmth)
	if heat > taperHeat {
		room := (MaxHeat - heat) / (MaxHeat - taperHeat)
		return max(leastHeatGain, gain*room*room)
	}
	return gain
}

func (e *Engine) cool(perSecond float64) { e.Heat = max(0, e.Heat-float64(perSecond*tick.Seconds)) }

func (r *Run) burnOut() {
	ship := &r.Ship
	spin := math.Copysign(r.Random.Between(slowestSpin, fastestSpin), r.Random.Around(1))
	ship.Engine = Engine{Heat: MaxHeat, Stalled: true, Spin: spin}
	r.emitAtShip(BurnedOut)
	if !r.Invulnerable() {
		ship.Shield = 0 // with no ShieldBroken: that is a hit's, and sets off artifacts
		ship.restartRecovery()
		r.hurtHull(burnoutDamage, ship.Pos, Attacker{Kind: ByBurnout})
	}
}

func (s *Ship) tumble() {
	s.Facing = geom.Wrap(s.Facing + float64(s.Spin*tick.Seconds))
	s.Spin *= geom.Pow(spinKept, tick.Seconds)
	s.Vel = s.Vel.Damp(stallSpeedKept)
}
