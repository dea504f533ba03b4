// Package dodge is the dodge assist: a filter on the player's commands that swerves from a hit that is about to land.
package dodge

import (
	"math"

	"sstui/game"
	"sstui/game/geom"
	"sstui/game/helm"
	"sstui/game/plan"
	"sstui/game/view"
)

const (
	lookTicks = 3
	// imminent is how soon a hit must be before the assist takes the helm. A ship at rest needs about this long to
	// leave a pounce.
	imminent     = 54 // ticks
	imminentBump = 30
	headings     = 16
	tracks       = 8
	// turnCost is for each half turn from the player's heading, on the planner's scale. It only breaks near ties.
	turnCost = 60
	// A swerve must cost less than this share of what the player's course does.
	leastGain = 0.8
)

// Assist filters one run's commands. The zero value is ready.
type Assist struct {
	view     view.View
	planner  plan.Planner
	swerve   plan.Move
	swerving bool
}

// Filter returns the command to fly in the run's next tick. That is the player's own, unless it has Assists.Dodge set
// and would soon be hit. A swerve never burns the engine out.
func (a *Assist) Filter(run *game.Run, command game.Command) game.Command {
	if !command.Assists.Dodge || run.Frozen() || run.Ship.Stalled || run.Invulnerable() {
		a.swerving = false
		return command
	}
	if run.Time%lookTicks == 0 {
		a.view.Look(run)
		a.swerve, a.swerving = a.plan(plan.Move{Heading: command.Heading, Thrust: command.Thrust})
	}
	if a.swerving {
		command.Heading, command.Thrust = a.swerve.Heading, a.swerve.Thrust
	}
	return command
}

func (a *Assist) plan(wanted plan.Move) (best plan.Move, better bool) {
	v, ship := &a.view, &a.view.Ship
	a.planner.Notice(v, &plan.Skill{Tracks: tracks})
	course := plan.Fly(v, wanted, 0, wanted)
	bumps := ship.Vel.Len() < game.RammingSpeed && a.planner.Bump(&course, ship) <= imminentBump // ramming is the player's business
	if !bumps && a.planner.Impact(&course, ship) > imminent {
		return wanted, false
	}
	least := leastGain * a.planner.Danger(&course, ship)
	consider := func(m plan.Move) {
		path, turn := plan.Fly(v, m, 0, m), math.Abs(geom.Wrap(float64((m.Heading-wanted.Heading)*geom.Degree)))
		if cost := a.planner.Danger(&path, ship) + float64(turnCost*turn/math.Pi); cost < least {
			best, better, least = m, true, cost
		}
	}
	consider(plan.Move{Heading: wanted.Heading})
	for i := 0; i < headings && (wanted.Thrust || ship.Heat < helm.CutHeat); i++ {
		consider(plan.Move{Heading: float64(360 * i / headings), Thrust: true})
	}
	return best, better
}
