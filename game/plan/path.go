package plan

import (
	"math"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/game/view"
)

const (
	// A move is judged by flying it in the mind: this many steps of this many ticks.
	pathSteps   = 12
	stepTicks   = 6
	stepSeconds = stepTicks * tick.Seconds

	// Horizon is how far ahead a path reaches.
	Horizon tick.Count = pathSteps * stepTicks
	// Never is the time until a hit that will not come.
	Never tick.Count = math.MaxInt32
)

// Path is where the ship would be at each step of a move, and how that would end.
type Path struct {
	points  [pathSteps + 1]geom.Vec
	speed   float64
	crashed bool
}

// End is where the path leads.
func (p *Path) End() geom.Vec { return p.points[pathSteps] }

// Holding returns the path of a ship that keeps its course and speed.
func Holding(ship *view.Ship) Path {
	path := Path{speed: ship.Vel.Len()}
	for step := range path.points {
		path.points[step] = ship.Pos.Along(ship.Vel, float64(step)*stepSeconds)
	}
	return path
}

// Fly imagines the ship keeping to one move until the pilot has reacted, and to another from then on.
func Fly(v *view.View, first Move, reaction tick.Count, then Move) Path {
	ship := &v.Ship
	pos, vel, facing := ship.Pos, ship.Vel, ship.Facing
	turn := float64(ship.TurnRate * stepTicks)
	if ship.Hovers {
		turn = geom.Turn
	}
	result := Path{points: [pathSteps + 1]geom.Vec{pos}}
	for step := range tick.Count(pathSteps) {
		m := then
		if step*stepTicks < reaction {
			m = first
		}
		facing = geom.TurnToward(facing, float64(m.Heading*geom.Degree), turn)
		before := vel
		if m.Thrust {
			vel = vel.Add(geom.Polar(facing, ship.Acceleration*stepSeconds)).Limit(ship.TopSpeed)
		} else {
			vel = vel.Scale(geom.Grow(-game.DragScale*stepTicks, ship.Drag))
		}
		if next := pos.Along(before.Add(vel), stepSeconds/2); blocked(v, pos, next) {
			vel, result.crashed = geom.Vec{}, true
		} else {
			pos = next
		}
		result.points[step+1] = pos
	}
	result.speed = vel.Len()
	return result
}

// blocked reports whether a step runs into something solid. Backing out of it does not.
func blocked(v *view.View, from, to geom.Vec) bool {
	radius := v.Ship.Radius
	for i := range v.Rocks {
		if rock := &v.Rocks[i]; to.Within(rock.Centre, rock.Radius+radius) && rock.Gap(to) < min(radius, rock.Gap(from)) {
			return true
		}
	}
	for _, pillar := range v.Pillars {
		if to.Within(pillar, min(content.PillarRadius+radius, from.Dist(pillar))) {
			return true
		}
	}
	return v.Arena && !to.InBox(geom.Vec{}, geom.V(game.ArenaHalf, game.ArenaHalf))
}

// passes returns how near the path comes to something moving in a straight line, judged in legs of some steps.
func (p *Path) passes(pos, vel geom.Vec, leg int) float64 {
	nearest, before := math.Inf(1), pos.Sub(p.points[0])
	for step := leg; step <= pathSteps; step += leg {
		after := pos.Along(vel, float64(step)*stepSeconds).Sub(p.points[step])
		pass := geom.Vec{}.NearestOn(before, after)
		nearest, before = min(nearest, pass.Dot(pass)), after
	}
	return math.Sqrt(nearest)
}

// Meets returns how soon the path comes within reach of something moving in a straight line, or Never.
func (p *Path) Meets(pos, vel geom.Vec, reach float64) tick.Count {
	before := pos.Sub(p.points[0])
	for step := 1; step <= pathSteps; step++ {
		after := pos.Along(vel, float64(step)*stepSeconds).Sub(p.points[step])
		if (geom.Vec{}).NearestOn(before, after).Within(geom.Vec{}, reach) {
			return tick.Count(step) * stepTicks
		}
		before = after
	}
	return Never
}

// Enters returns how soon an attack would hit a ship of some radius that flew the path and stayed at its end, or Never.
func (p *Path) Enters(h *view.Hazard, radius float64) tick.Count {
	if h.Kind == game.Hatch {
		return Never
	}
	for step := tick.Count(1); step <= pathSteps; step++ {
		if p.gapAt(step, h) < radius {
			return max(step*stepTicks, h.Starts)
		}
	}
	if h.Area.Gap(p.End()) < radius && h.Ends+p.shotFlight(pathSteps, h) > Horizon {
		return max(Horizon, h.Starts+p.shotFlight(pathSteps, h))
	}
	return Never
}

// gapAt returns how far a step is from an attack, which is endlessly far if the attack does no harm just then.
func (p *Path) gapAt(step tick.Count, h *view.Hazard) float64 {
	now, area := step*stepTicks-p.shotFlight(step, h), h.Area
	if now < max(h.Starts, 0)-stepTicks || now > h.Ends+stepTicks {
		return math.Inf(1)
	}
	if h.Spin != 0 {
		area.To = area.At.Add(area.To.Sub(area.At).Rotate(h.Spin * (now - max(h.Starts, 0)).Seconds()))
	}
	return area.Gap(p.points[step])
}

// shotFlight is how long a gun's shots take to reach a step.
func (p *Path) shotFlight(step tick.Count, h *view.Hazard) tick.Count {
	if h.Kind != game.Gun {
		return 0
	}
	return tick.Of(p.points[step].Dist(h.Area.At) / h.Speed)
}
