package audio

import (
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/content"
)

// follow turns the run's latest step into commands for an engine.
func follow(run *game.Run, send func(command)) {
	events := run.Events()
	for i := range events {
		if c, ok := commandFor(&events[i]); ok {
			send(c)
		}
	}
	if run.Frozen() || run.Outcome != game.Playing {
		send(command{action: hushThrust})
	} else {
		send(command{action: updateThrust, thrusting: run.Ship.Thrusting, heat: run.Ship.Heat})
	}
}

// commandFor reports what an event sounds like, if anything.
func commandFor(e *game.Event) (command, bool) {
	shot := func(cue sfx.Cue) command { return command{action: play, cue: cue} }
	hit := func(cue sfx.Cue) command { return command{action: play, cue: cue, strength: e.Amount / e.Max} }
	switch e.Type {
	case game.RunStarted:
		return shot(sfx.Launch), true
	case game.StageCleared, game.RunWon:
		return shot(sfx.MissionComplete), true
	case game.RunLost:
		return command{action: stopAll}, true
	case game.WeaponFired:
		return shot(sfx.EnergyLayer), e.Source.HasTag(content.Energy)
	case game.ShieldHit:
		return hit(sfx.ShieldHit), true
	case game.HullHit:
		return hit(sfx.HullHit), true
	case game.PrizeOpened:
		// A shooting star opens as a chest does. An artifact box has its reveal instead.
		return shot(sfx.WeaponChest), e.Prize != game.ArtifactBox
	case game.HandDealt:
		if e.Family == game.LevelUpCards {
			return shot(sfx.LevelUp), true
		}
		return shot(sfx.ArtifactReveal), e.Family == game.BoxCards || e.Family == game.StageCards
	case game.CardRevealed:
		return shot(sfx.LevelUpClick), true
	case game.CardPicked, game.AutoUpgraded:
		return shot(sfx.Reward), true
	case game.BossAppeared:
		return shot(sfx.Gong), true
	}
	return command{}, false
}
