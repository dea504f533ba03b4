package follow

import (
	"math"

	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/content"
)

const (
	// Rams sound heavier from these speeds.
	mediumRammingSpeed = 1.5 * game.RammingSpeed
	heavyRammingSpeed  = 2.5 * game.RammingSpeed
	// An enemy dies a semitone lower and a little louder for each rarity.
	rarityDB = 0.7
	// A blast of this radius has its cue's own pitch, and each doubling lowers it.
	usualBlastRadius = 60
	blastSemitones   = -3
)

// plainCues are the events that always sound the same.
var plainCues = map[game.EventType]sfx.Cue{
	game.RunLost: sfx.PlayerDeath, game.BurnedOut: sfx.Burnout, game.Restarted: sfx.Restart, game.Crashed: sfx.Crash,
	game.ShieldBroken: sfx.ShieldBreak, game.ShieldRestored: sfx.ShieldRestored, game.Healed: sfx.Heal,
	game.Wrecked: sfx.Wrecked, game.Revived: sfx.Revive, game.StarPowered: sfx.StarPower,
	game.EnemyHit: sfx.EnemyHit, game.HitBlocked: sfx.HitBlocked, game.StreakReached: sfx.Streak,
	game.WaveWarned: sfx.WaveWarning, game.EliteAppeared: sfx.EliteWarning, game.BossChanged: sfx.BossChange,
	game.BodyDestroyed: sfx.BossPart, game.BossKilled: sfx.BossKill, game.PillarBroken: sfx.PillarBreak,
	game.XPCollected: sfx.XP, game.MagnetFired: sfx.Magnet, game.PrizeTouched: sfx.PrizeTouched,
	game.CardBanished: sfx.Banish, game.ArtifactFired: sfx.ArtifactFired, game.RingDone: sfx.RingDone,
}

var hazardCues = map[game.HazardKind]struct{ warned, fired sfx.Cue }{
	game.Blast: {sfx.WarnBlast, sfx.EnemyBlast},
	game.Zone:  {sfx.WarnBlast, sfx.EnemyBlast},
	game.Beam:  {sfx.WarnBeam, sfx.EnemyBeam},
	game.Gun:   {sfx.WarnGun, sfx.EnemyShot},
	game.Dash:  {sfx.WarnDash, sfx.EnemyDash},
	game.Hatch: {sfx.WarnBlast, sfx.EnemySpawn},
}

// triggerFor reports an event's synthesized cue, if it has one.
func triggerFor(e *game.Event) (sfx.Trigger, bool) {
	switch e.Type {
	case game.WeaponFired:
		return sfx.Chime(e.Source.Weapon, e.Slot), true
	case game.EnemyKilled:
		if e.Elite {
			return sfx.Trigger{Cue: sfx.EliteKill}, true
		}
		return sfx.Trigger{Cue: sfx.Death(e.Enemy), Semitones: -float64(e.Rarity), TrimDB: rarityDB * float64(e.Rarity)}, true
	case game.Blasted:
		size := min(max(e.Radius/usualBlastRadius, 0.25), 8)
		return sfx.Trigger{Cue: sfx.Blast, Semitones: blastSemitones * math.Log2(size)}, true
	case game.AttackWarned:
		cues, ok := hazardCues[e.Hazard]
		return sfx.Trigger{Cue: cues.warned}, ok
	case game.AttackFired:
		cues, ok := hazardCues[e.Hazard]
		return sfx.Trigger{Cue: cues.fired}, ok
	case game.Rammed:
		return sfx.Trigger{Cue: ramCue(e.Amount)}, true
	case game.PropBroken:
		return sfx.Trigger{Cue: propCue(e.Prop)}, true
	case game.PrizeAppeared, game.PrizeReturned:
		if e.Prize == game.ShootingStar {
			return sfx.Trigger{Cue: sfx.StarAppeared}, true
		}
		return sfx.Trigger{Cue: sfx.PrizeAppeared}, true
	case game.CardRevealed:
		return sfx.Trigger{Cue: sfx.RareCard}, e.Rarity >= content.Epic
	case game.StageStarted:
		// The run's first stage has the launch.
		return sfx.Trigger{Cue: sfx.StageStart}, e.Tick > 0
	}
	cue, ok := plainCues[e.Type]
	return sfx.Trigger{Cue: cue}, ok
}

func ramCue(speed float64) sfx.Cue {
	switch {
	case speed >= heavyRammingSpeed:
		return sfx.RammingHeavy
	case speed >= mediumRammingSpeed:
		return sfx.RammingMedium
	}
	return sfx.RammingLight
}

func propCue(prop content.PropID) sfx.Cue {
	switch prop {
	case content.Crate:
		return sfx.CrateBreak
	case content.CometFragment, content.VolatileCrystal, content.MineralVein:
		return sfx.CrystalBreak
	}
	return sfx.MetalBreak
}

// sampleFor reports an event's sample, if it has one.
func sampleFor(e *game.Event) (sfx.Trigger, bool) {
	switch e.Type {
	case game.RunStarted:
		return sfx.Trigger{Cue: sfx.Launch}, true
	case game.StageCleared, game.RunWon:
		return sfx.Trigger{Cue: sfx.MissionComplete}, true
	case game.WeaponFired:
		return sfx.Trigger{Cue: sfx.EnergyLayer}, e.Source.HasTag(content.Energy)
	case game.ShieldHit:
		return sfx.Trigger{Cue: sfx.ShieldHit, Strength: e.Amount / e.Max}, true
	case game.HullHit:
		return sfx.Trigger{Cue: sfx.HullHit, Strength: e.Amount / e.Max}, true
	case game.PrizeOpened:
		// A shooting star opens as a chest does. An artifact box has its reveal instead.
		return sfx.Trigger{Cue: sfx.WeaponChest}, e.Prize != game.ArtifactBox
	case game.HandDealt:
		if e.Family == game.LevelUpCards {
			return sfx.Trigger{Cue: sfx.LevelUp}, true
		}
		return sfx.Trigger{Cue: sfx.ArtifactReveal}, e.Family == game.BoxCards || e.Family == game.StageCards
	case game.CardRevealed:
		return sfx.Trigger{Cue: sfx.LevelUpClick}, true
	case game.CardPicked, game.AutoUpgraded:
		return sfx.Trigger{Cue: sfx.Reward}, true
	case game.BossAppeared:
		return sfx.Trigger{Cue: sfx.Gong}, true
	}
	return sfx.Trigger{}, false
}
