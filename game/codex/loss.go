package codex

import (
	"fmt"
	"math"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/tick"
)

// Shortfall says how near a lost run came to clearing its stage, or "" if there is nothing to measure that by.
func Shortfall(run *game.Run) string {
	if run.Outcome != game.Lost {
		return ""
	}
	if run.Timed() {
		roundedUp := max(run.Stage.TimeLeft(), 1) + tick.Rate - 1
		return fmt.Sprintf("%s from clearing stage %d", roundedUp.Clock(), run.Stage.Number)
	}
	for _, fight := range run.Fights {
		if !fight.Over && fight.HP > 0 {
			return fmt.Sprintf("%s had %.0f%% of its health left", fight.Boss.Spec().Name, math.Ceil(100*fight.HP/max(fight.MaxHP, fight.HP)))
		}
	}
	return ""
}

// counters holds, for each tactic, what it does and the answer to it.
var counters = [content.Races + 1]string{
	content.Pounces: "marks a circle before it bursts there: keep moving, and fly out of it",
	content.Charges: "marks a lane before it dashes: leave the lane sideways",
	content.Circles: "fires bursts as it circles you: fly across its bullets, not along them",
	content.Shells:  "shells where you are heading: turn away once the circle shows",
	content.Strafes: "marks a line before it rakes it: leave the line sideways",
	content.Plants:  "plants a field that hurts while it lasts: fly out, and stay out",
	content.Snipes:  "aims along a line, and rock is no cover: leave the line sideways",
	content.Races:   "never leaves its marked lane: wait beside the lane until it has passed",
}

// Advice says how an attacker is avoided.
func Advice(by game.Attacker) string {
	switch by.Kind {
	case game.ByEnemy:
		return by.Name() + " " + counters[by.Enemy.Spec().Tactic] + "."
	case game.ByBoss:
		return "Fly out of whatever the boss marks. " + BossText(by.Boss)
	case game.ByAffix:
		return "Keep your distance from an elite with " + by.Name() + ": " + affixText(by.Affix) + "."
	case game.ByProp:
		return by.Name() + " marks a circle when it breaks, and then explodes: fly out of it."
	}
	return "Burnout is your own engine overheating: coast when it warns, and it cools."
}
