package bot

import (
	"sstui/game/plan"
	"sstui/game/view"
)

// chooseGoal returns the most appealing place on screen, or along an arrow. Only an explorer follows one to a ring.
func chooseGoal(v *view.View, explores bool) plan.Goal {
	choice := plan.Choose(v)
	for i := range v.Loot {
		choice.Loot(&v.Loot[i])
	}
	for i := range v.Enemies {
		choice.Enemy(&v.Enemies[i])
	}
	for i := range v.Arrows {
		if arrow := &v.Arrows[i]; arrow.Kind != view.Ring || explores {
			choice.Arrow(arrow)
		}
	}
	return choice.Goal
}
