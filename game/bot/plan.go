package bot

import (
	"cmp"
	"math"
	"slices"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/game/view"
)

const (
	// A move is judged by flying it in the mind: this many steps of this many ticks.
	pathSteps   = 12
	stepTicks   = 6
	stepSeconds = stepTicks * tick.Seconds
	dragScale   = 0.095

	safetyMargin = 12
	personalRoom = 75

	// Costs, against one for each unit of distance from the goal.
	hitCost       = 900
	lingerCost    = 250 // for ending up inside a warning that has not fired yet
	bumpCost      = 400
	crowdCost     = 30
	crashCost     = 60
	changeCost    = 4
	hotCost       = 6 // for each degree over hotHeat
	hotHeat       = 84
	burnoutHeat   = 98.5
	burnoutCost   = 5000
	slowCost      = 0.25 // for each unit of speed short of the top, while under threat: a moving ship can dodge
	threatsToFear = 3
)

// move is a way to hold the controls.
type move struct {
	heading float64 // degrees
	thrust  bool
}

// path is where the ship would be at each step of a move, and how that would end.
type path struct {
	points  [pathSteps + 1]geom.Vec
	speed   float64
	crashed bool
}

// planner picks the move that costs least. It keeps its lists only to reuse their memory.
type planner struct {
	hazards []view.Hazard
	bullets []view.Bullet
	enemies []view.Enemy
}

func (p *planner) plan(v *view.View, s *skill, doing move) move {
	p.notice(v, s)
	goal := chooseGoal(v, s)
	best, least := doing, math.Inf(1)
	for i := range s.headings + 1 {
		m := move{heading: float64(360 * i / s.headings), thrust: true}
		if i == s.headings {
			m = move{heading: doing.heading}
		}
		path := fly(v, doing, s.reaction, m)
		cost := goal.gap(path.points[pathSteps/2]) + goal.gap(path.points[pathSteps]) + p.danger(&path, &v.Ship)
		if m != doing {
			cost += changeCost
		}
		if m.thrust && !s.latched {
			cost += heatCost(v.Ship.Heat)
		}
		if cost < least {
			best, least = m, cost
		}
	}
	return best
}

func heatCost(heat float64) float64 {
	if heat >= burnoutHeat {
		return burnoutCost
	}
	return float64(hotCost * max(0, heat-hotHeat))
}

// notice gathers the threats that could reach the ship's path.
func (p *planner) notice(v *view.View, s *skill) {
	p.hazards, p.bullets, p.enemies = p.hazards[:0], p.bullets[:0], p.enemies[:0]
	ship := &v.Ship
	if ship.StarPower {
		return
	}
	const horizon = pathSteps * stepSeconds
	reach := float64(max(ship.TopSpeed, ship.Vel.Len())*horizon) + ship.Radius + safetyMargin
	for i := range v.Hazards {
		if h := &v.Hazards[i]; h.Kind != game.Hatch && (h.Spin != 0 || h.Area.Touches(ship.Pos, reach)) && s.notices(uint64(h.Appeared)) {
			p.hazards = append(p.hazards, *h)
		}
	}
	for _, b := range v.Bullets {
		if ship.Pos.Within(ship.Pos.NearestOn(b.Pos, b.Pos.Along(b.Vel, horizon)), reach) && s.notices(math.Float64bits(b.Vel.X)) {
			p.bullets = append(p.bullets, b)
		}
	}
	p.hazards = foremost(p.hazards, s.tracks, func(h view.Hazard) float64 { return h.Area.Gap(ship.Pos) + float64(max(h.Starts, 0)) })
	p.bullets = foremost(p.bullets, s.tracks, func(b view.Bullet) float64 { return b.Pos.Along(b.Vel, horizon/4).Dist(ship.Pos) })
	for _, e := range v.Enemies {
		if e.Pos.Within(ship.Pos, reach+personalRoom) {
			p.enemies = append(p.enemies, e)
		}
	}
	soon := ship.Pos.Along(ship.Vel, horizon/2)
	p.enemies = foremost(p.enemies, 2*s.tracks, func(e view.Enemy) float64 { return e.Pos.Dist(soon) - e.Radius })
}

// notices decides by something that stays the same about a threat, so that one overlooked stays overlooked.
func (s *skill) notices(trait uint64) bool {
	random := rng.New(trait, botStream)
	return !random.Chance(s.oversight)
}

// foremost returns the few threats that are least remote.
func foremost[T any](threats []T, few int, remoteness func(T) float64) []T {
	if len(threats) <= few {
		return threats
	}
	slices.SortStableFunc(threats, func(a, b T) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	return threats[:few]
}

// fly imagines the ship keeping to one move until the bot has reacted, and to another from then on.
func fly(v *view.View, first move, reaction tick.Count, then move) path {
	ship := &v.Ship
	pos, vel, facing := ship.Pos, ship.Vel, ship.Facing
	turn := float64(ship.TurnRate * stepTicks)
	if ship.Hovers {
		turn = geom.Turn
	}
	result := path{points: [pathSteps + 1]geom.Vec{pos}}
	for step := range tick.Count(pathSteps) {
		m := then
		if step*stepTicks < reaction {
			m = first
		}
		facing = geom.TurnToward(facing, float64(m.heading*geom.Degree), turn)
		before := vel
		if m.thrust {
			vel = vel.Add(geom.Polar(facing, ship.Acceleration*stepSeconds)).Limit(ship.TopSpeed)
		} else {
			vel = vel.Scale(geom.Grow(-dragScale*stepTicks, ship.Drag))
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

func (p *planner) danger(path *path, ship *view.Ship) float64 {
	cost, radius := 0.0, ship.Radius+safetyMargin
	if path.crashed {
		cost += crashCost
	}
	for i := range p.hazards {
		cost += hazardCost(&p.hazards[i], path, radius)
	}
	for _, b := range p.bullets {
		cost += nearness(path.passes(b.Pos, b.Vel, 2)-b.Radius, radius, hitCost)
	}
	for i := range p.enemies {
		cost += enemyCost(&p.enemies[i], path, radius)
	}
	fear := min(1, float64(len(p.hazards)+len(p.bullets))/threatsToFear)
	return cost + float64(slowCost*fear*(ship.TopSpeed-path.speed))
}

// nearness is the cost of passing a gap from harm: all of it for a sure hit, fading to none past the safety margin.
func nearness(gap, radius, cost float64) float64 {
	return float64(cost * geom.Clamp((radius-gap)/safetyMargin, 0, 1))
}

// enemyCost is for bumping into an enemy on the way, and for ending up near it.
func enemyCost(e *view.Enemy, path *path, radius float64) float64 {
	const leg = pathSteps / 3
	gap := path.passes(e.Pos, e.Vel, leg) - e.Radius
	end := path.points[pathSteps].Dist(e.Pos) - e.Radius
	return nearness(gap, radius, bumpCost) + float64(crowdCost*max(0, 1-end/personalRoom))
}

// passes returns how near the path comes to something moving in a straight line, judged in legs of some steps.
func (p *path) passes(pos, vel geom.Vec, leg int) float64 {
	nearest, before := math.Inf(1), pos.Sub(p.points[0])
	for step := leg; step <= pathSteps; step += leg {
		after := pos.Along(vel, float64(step)*stepSeconds).Sub(p.points[step])
		pass := geom.Vec{}.NearestOn(before, after)
		nearest, before = min(nearest, pass.Dot(pass)), after
	}
	return math.Sqrt(nearest)
}

func hazardCost(h *view.Hazard, path *path, radius float64) float64 {
	const horizon = pathSteps * stepTicks
	if h.Starts > horizon {
		// The deeper in it ends up, the longer it will need to get out.
		depth := radius - h.Area.Gap(path.points[pathSteps])
		if depth <= 0 {
			return 0
		}
		return (lingerCost + float64(4*depth)) * horizon / float64(h.Starts)
	}
	worst, area := 0.0, h.Area
	for step := tick.Count(1); step <= pathSteps; step++ {
		now, pos := step*stepTicks, path.points[step]
		if h.Kind == game.Gun {
			now -= tick.Of(pos.Dist(h.Area.At) / h.Speed)
		}
		if now < max(h.Starts, 0)-stepTicks || now > h.Ends+stepTicks {
			continue
		}
		if h.Spin != 0 {
			area.To = area.At.Add(h.Area.To.Sub(area.At).Rotate(h.Spin * (now - max(h.Starts, 0)).Seconds()))
		}
		// Sooner is worse, and so is deeper, so that even a trapped ship heads the right way.
		gap := area.Gap(pos)
		if gap < radius {
			worst = max(worst, nearness(gap, radius, hitCost)) + float64(radius-gap)
		}
	}
	return worst
}
