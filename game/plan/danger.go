package plan

import (
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/game/view"
)

const (
	safetyMargin = 12
	personalRoom = 75

	// Costs, against one for each unit of distance from the goal.
	hitCost       = 900
	lingerCost    = 250 // for ending up inside a warning that has not fired yet
	bumpCost      = 400
	crowdCost     = 30
	crashCost     = 60
	slowCost      = 0.25 // for each unit of speed short of the top, while under threat: a moving ship can dodge
	threatsToFear = 3
)

// Danger is what the threats last noticed would cost on a path.
func (p *Planner) Danger(path *Path, ship *view.Ship) float64 {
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
func enemyCost(e *view.Enemy, path *Path, radius float64) float64 {
	const leg = pathSteps / 3
	gap := path.passes(e.Pos, e.Vel, leg) - e.Radius
	end := path.End().Dist(e.Pos) - e.Radius
	return nearness(gap, radius, bumpCost) + float64(crowdCost*max(0, 1-end/personalRoom))
}

func hazardCost(h *view.Hazard, path *Path, radius float64) float64 {
	if h.Starts > Horizon {
		// The deeper in it ends up, the longer it will need to get out.
		depth := radius - h.Area.Gap(path.End())
		if depth <= 0 {
			return 0
		}
		return (lingerCost + float64(4*depth)) * float64(Horizon) / float64(h.Starts)
	}
	worst := 0.0
	for step := tick.Count(1); step <= pathSteps; step++ {
		// Sooner is worse, and so is deeper, so that even a trapped ship heads the right way.
		if gap := path.gapAt(step, h); gap < radius {
			worst = max(worst, nearness(gap, radius, hitCost)) + float64(radius-gap)
		}
	}
	return worst
}

// Impact returns how soon an attack or a shot, of those last noticed, would hit a ship on a path, or Never.
func (p *Planner) Impact(path *Path, ship *view.Ship) tick.Count {
	soonest := Never
	for i := range p.hazards {
		soonest = min(soonest, path.Enters(&p.hazards[i], ship.Radius))
	}
	for _, b := range p.bullets {
		soonest = min(soonest, path.Meets(b.Pos, b.Vel, b.Radius+ship.Radius))
	}
	return soonest
}

// Bump returns how soon a ship on a path would touch an enemy, of those last noticed, or Never.
func (p *Planner) Bump(path *Path, ship *view.Ship) tick.Count {
	soonest := Never
	for i := range p.enemies {
		e := &p.enemies[i]
		soonest = min(soonest, path.Meets(e.Pos, e.Vel, e.Radius+ship.Radius))
	}
	return soonest
}
