// Package plan finds a way to fly, from a view.View alone: it flies each move in the mind, and picks the one that
// costs least. The bots, the safe direction, the dodge assist and travel commands all steer by it.
package plan

import (
	"cmp"
	"math"
	"slices"

	"sstui/game"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/game/view"
)

const (
	oversightStream = 3

	// Costs, against one for each unit of distance from the goal.
	changeCost  = 4
	hotCost     = 6 // for each degree over hotHeat
	hotHeat     = 84
	burnoutHeat = 98.5
	burnoutCost = 5000
)

// Move is a way to hold the controls.
type Move struct {
	Heading float64 // degrees
	Thrust  bool
}

// Skill is how well a pilot flies.
type Skill struct {
	Reaction  tick.Count // from a look at the screen to the hands
	Headings  int
	Oversight float64 // the share of threats that it never notices
	Tracks    int     // how many warnings, and how many bullets, it can keep in mind
	Latched   bool    // it leaves heat to the governor, or to the player
	Restless  bool    // it never coasts
}

// Planner picks the move that costs least. Its lists are the threats that it last noticed.
type Planner struct {
	hazards []view.Hazard
	bullets []view.Bullet
	enemies []view.Enemy
}

// Plan returns the best move toward a goal, for a pilot who is doing another.
func (p *Planner) Plan(v *view.View, s *Skill, doing Move, goal Goal) Move {
	p.Notice(v, s)
	goal = RoundRocks(v, goal)
	best, least := doing, math.Inf(1)
	for i := range s.Headings + 1 {
		m := Move{Heading: float64(360 * i / s.Headings), Thrust: true}
		if i == s.Headings {
			if s.Restless {
				break
			}
			m = Move{Heading: doing.Heading}
		}
		path := Fly(v, doing, s.Reaction, m)
		cost := goal.Gap(path.points[pathSteps/2]) + goal.Gap(path.End()) + p.Danger(&path, &v.Ship)
		if m != doing {
			cost += changeCost
		}
		if m.Thrust && !s.Latched {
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

// Notice gathers the threats that could reach the ship's path.
func (p *Planner) Notice(v *view.View, s *Skill) {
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
	p.hazards = foremost(p.hazards, s.Tracks, func(h view.Hazard) float64 { return h.Area.Gap(ship.Pos) + float64(max(h.Starts, 0)) })
	p.bullets = foremost(p.bullets, s.Tracks, func(b view.Bullet) float64 { return b.Pos.Along(b.Vel, horizon/4).Dist(ship.Pos) })
	for _, e := range v.Enemies {
		if e.Pos.Within(ship.Pos, reach+personalRoom) {
			p.enemies = append(p.enemies, e)
		}
	}
	soon := ship.Pos.Along(ship.Vel, horizon/2)
	p.enemies = foremost(p.enemies, 2*s.Tracks, func(e view.Enemy) float64 { return e.Pos.Dist(soon) - e.Radius })
}

// notices decides by something that stays the same about a threat, so that one overlooked stays overlooked.
func (s *Skill) notices(trait uint64) bool {
	random := rng.New(trait, oversightStream)
	return !random.Chance(s.Oversight)
}

// foremost returns the few threats that are least remote.
func foremost[T any](threats []T, few int, remoteness func(T) float64) []T {
	if len(threats) <= few {
		return threats
	}
	slices.SortStableFunc(threats, func(a, b T) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	return threats[:few]
}
