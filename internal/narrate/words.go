package narrate

import (
	"fmt"
	"math"
	"strings"

	"sstui/game"
	"sstui/game/prose"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/game/view"
)

// The gaps under which a threat is very near, and near. Beyond that it is far.
const closeGap, nearGap = 110, 280

// clauses gives "A, b, c.", leaving out those that are empty.
func clauses(parts ...string) string {
	if parts = present(parts...); len(parts) == 0 {
		return ""
	}
	return prose.Sentence(strings.Join(parts, ", "))
}

// sentences joins those that are not empty.
func sentences(parts ...string) string { return strings.Join(present(parts...), " ") }

func present(parts ...string) (kept []string) {
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return kept
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// percent never rounds a share that is left to nothing, nor one that is short to the whole.
func percent(share float64) int {
	if share > 0 && share < 1 {
		return min(max(int(math.Round(100*share)), 1), 99)
	}
	return int(100 * share)
}

func seconds(t tick.Count) string { return prose.Count(t.Countdown(), "second") }

func kills(run *game.Run) string {
	return fmt.Sprint(run.Tally.Kills, " ", prose.Plural(run.Tally.Kills, "kill"))
}

// Duration gives "3 minutes 10", "2 minutes" or "45 seconds".
func Duration(t tick.Count) string {
	whole := t.Countdown()
	switch {
	case whole < 60:
		return seconds(t)
	case whole%60 == 0:
		return prose.Count(whole/60, "minute")
	}
	return fmt.Sprint(prose.Count(whole/60, "minute"), " ", whole%60)
}

func nearness(gap float64) string {
	switch {
	case gap < closeGap:
		return "very near"
	case gap < nearGap:
		return "near"
	}
	return "far"
}

// PickupName returns what a pickup is called.
func PickupName(p sense.Pickup) string {
	switch p.Kind {
	case view.Orb:
		return "XP"
	case view.Prop:
		return p.Prop.Spec().Name
	case view.Ring:
		return p.Ring.Spec().Name + " ring"
	}
	return prizeNames[p.Prize]
}

var prizeNames = [...]string{game.WeaponChest: "Chest", game.ArtifactBox: "Artifact box", game.ShootingStar: "Shooting star"}

// Whereabouts gives "north, 2 seconds away".
func Whereabouts(run *game.Run, p sense.Pickup) string {
	switch {
	case p.Offscreen:
		return p.Direction.String() + ", far off"
	case p.Gap == 0 && p.Kind == view.Ring:
		for _, ring := range run.Rings {
			if ring.Pos.Within(run.Ship.Pos.Add(p.Offset), 1) && ring.Healing == 0 {
				return "here, " + seconds(game.RingTicks-ring.Charge) + " to go"
			}
		}
		return "here"
	case p.Gap == 0:
		return "here"
	}
	return fmt.Sprintf("%v, %s away", p.Direction, seconds(tick.Of(p.Gap/run.Ship.TopSpeed())+1))
}

func pickup(run *game.Run, p sense.Pickup) string {
	return PickupName(p) + " " + Whereabouts(run, p) + "."
}

// attack gives "Charger from the east".
func attack(t *sense.Threat) string {
	name, from := t.By.Name(), " from the "+t.Direction.String()
	switch {
	case t.Kind == sense.Shot:
		return name + " shot" + from
	case t.Hazard == game.Gun:
		return name + " aiming" + from
	case t.Hazard == game.Beam:
		return name + " beam" + from
	case t.Hazard == game.Dash:
		return name + from
	}
	what := " blast "
	if t.Hazard == game.Zone {
		what = " zone "
	}
	if t.Gap == 0 {
		return name + what + "on you"
	}
	return name + what + t.Direction.String()
}

// hullWords and those below are the gauges, as a status gives them.
func hullWords(ship *game.Ship) string { return fmt.Sprintf("hull %d%%", percent(ship.HullShare())) }

func heatWords(ship *game.Ship) string {
	if ship.Stalled {
		return "engine stalled"
	}
	return when(ship.Heats(), fmt.Sprintf("heat %d of %d", int(ship.Heat), game.MaxHeat))
}

// goalWords says how far the stage has to go.
func goalWords(run *game.Run) string {
	for _, fight := range run.Fights {
		if !fight.Over {
			return fmt.Sprintf("boss %d%%", percent(fight.HP/fight.MaxHP))
		}
	}
	if run.Stage.Phase == game.Cleared {
		return "the stage is ending"
	}
	return when(run.Timed(), Duration(run.Stage.TimeLeft())+" left")
}
