package narrate

import (
	"fmt"

	"sstui/game"
	"sstui/game/codex"
	"sstui/game/content"
	"sstui/game/prose"
	"sstui/game/sense"
	"sstui/game/travel"
	"sstui/game/view"
	"sstui/internal/settings"
)

// Opening says what a stage asks of the player.
func Opening(run *game.Run, detail settings.Detail) string {
	stage := fmt.Sprintf("Stage %d of %d.", run.Stage.Number, run.StageCount())
	for _, fight := range run.Fights {
		if !fight.Over {
			return sentences(stage, "Destroy "+fight.Boss.Spec().Name+".", when(detail > settings.Brief, codex.BossText(fight.Boss)))
		}
	}
	return sentences(stage, when(run.Timed(), "Survive for "+Duration(run.Stage.TimeLeft())+"."))
}

// news returns what there is to say of an event at a level of detail, and whether it changes the course of the run.
func news(run *game.Run, e *game.Event, detail settings.Detail) (text string, major bool) {
	switch e.Type {
	case game.StageStarted:
		return when(run.Tick > 1, Opening(run, detail)), true // whoever starts a run tells its first stage
	case game.StageCleared:
		return fmt.Sprintf("Stage %.0f cleared.", e.Amount), true
	case game.Wrecked:
		return "Wrecked by " + run.Tally.LastHitBy.Name() + ".", true
	case game.Revived:
		return fmt.Sprintf("Revived, %s. %s left.", hullWords(&run.Ship), prose.Count(run.Pilot.Revives, "revive")), true
	case game.BossChanged:
		return e.Boss.Spec().Name + " changes form.", true
	case game.BossKilled:
		return e.Boss.Spec().Name + " destroyed.", true
	case game.StarPowered:
		return "Star Power for " + seconds(run.Ship.StarPower) + ". Nothing can hurt you.", true
	case game.RingDone:
		return sentences(e.Ring.Spec().Name+" ring done.", when(detail == settings.Full, codex.RingText(e.Ring))), false
	case game.AutoUpgraded:
		return upgrades(run.Rewards.Show), true
	case game.PrizeHidden:
		return when(detail > settings.Brief, prizeNames[e.Prize]+" left behind. It will drop from a later kill."), false
	case game.WaveWarned:
		return when(detail == settings.Full, fmt.Sprintf("Wave from the %v.", sense.DirectionOf(e.Pos.Sub(run.Ship.Pos)))), false
	case game.StreakReached:
		return when(detail == settings.Full, fmt.Sprintf("Streak of %.0f kills.", e.Amount)), false
	case game.MagnetFired:
		return when(detail == settings.Full, "Magnet: all XP is coming."), false
	}
	return "", false
}

func upgrades(show *game.Show) string {
	var raised []string
	for _, u := range show.Upgrades {
		raised = append(raised, fmt.Sprint(u.Weapon.Spec().Name, when(u.From == content.MaxLevel, " stays at"), " level ", u.To))
	}
	return listed("Chest opened", raised)
}

// Alert says what needs a decision, and what to do about it by orders or, in real time, by hand. Some alerts need no
// words beyond the news.
func Alert(run *game.Run, a *travel.Alert, order travel.Order, byOrders bool) string {
	advice := func(ordered, byHand string) string {
		if byOrders {
			return ordered
		}
		return byHand
	}
	switch a.Reason {
	case travel.Attacked:
		if a.Cornered {
			return attack(&a.Threat) + advice(". Evade.", fmt.Sprintf(". Only %v is clear.", a.Safe))
		}
		return fmt.Sprintf("%s. Move %v%s.", attack(&a.Threat), a.Safe, when(byOrders, ", or evade"))
	case travel.BurnedOut:
		return "Burned out. Drifting unarmed until the engine is cold." + when(byOrders, " Wait.")
	case travel.Hot:
		if run.Ship.Heat >= travel.LastHeat {
			return "Burning out. " + advice("Cool now.", "Cut the engine now.")
		}
		return "Engine hot. " + advice("Cool soon.", "Cut it soon.")
	case travel.Hurt:
		return fmt.Sprintf("Hit by %s, %s.", run.Tally.LastHitBy.Name(), hullWords(&run.Ship))
	case travel.ShieldDown:
		return "Shield down." + when(byOrders, " Evade until it is back.")
	case travel.Restarted:
		return "Engine restarted."
	case travel.Elite:
		return body(&a.Threat)
	case travel.Sighted:
		return pickup(run, a.Pickup)
	case travel.Gone:
		return [...]string{travel.Chest: "The chest", travel.Star: "The star", travel.Ring: "The ring"}[order.Verb] + " has gone."
	case travel.Done:
		return when(order.Verb == travel.Cool, "Engine cool.")
	}
	return ""
}

// lesson explains an alert to a player who has not met it.
func lesson(a *travel.Alert) string {
	switch a.Reason {
	case travel.Attacked:
		return "Type the direction to dodge, or evade. After that, Enter alone carries on."
	case travel.Hot:
		return "Flying heats the engine, and some 10 seconds more would burn it out. Type cool, best with no enemy close."
	case travel.ShieldDown:
		return "Hits now hurt the hull, which does not mend by itself. The shield is back after some seconds without a hit."
	case travel.Elite:
		return "An elite is tough, and may drop a chest. Type fight to hunt it."
	case travel.Sighted:
		if a.Pickup.Kind == view.Ring {
			return fmt.Sprintf("A ring pays after %s inside. Type its name and ring to go there, or Enter to carry on.", seconds(game.RingTicks))
		}
		if a.Pickup.Kind == view.Star {
			return "It gives a boon, and soon flies by. Type star to catch it."
		}
		return "It holds a weapon or an upgrade. Type chest to fetch it."
	}
	return ""
}
