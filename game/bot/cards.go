package bot

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/game/view"
)

// worthRerolling is the score under which the skilled bot would rather see another hand.
const worthRerolling = 3

// chooseCard plans a build: race two weapons to a merge, favour ones that clear crowds, and stay alive meanwhile.
func chooseCard(v *view.View) (game.Choice, int) {
	best, most := 0, 0.0
	for i, card := range v.Cards {
		if score := scoreCard(v, card); score > most {
			best, most = i, score
		}
	}
	if most < worthRerolling && v.CanReroll {
		return game.Reroll, 0
	}
	return game.Pick, best
}

func scoreCard(v *view.View, card game.Card) float64 {
	grade := &card.Rarity.Spec().Card
	switch card.Kind {
	case game.MergeCard:
		return 100
	case game.WeaponCard:
		return scoreWeapon(card.Weapon.Spec())
	case game.LevelCard:
		for _, w := range v.Weapons {
			if w.ID == card.Weapon {
				return 4 + float64(3*min(grade.WeaponLevels, content.MaxLevel-w.Level)) + lead(w)
			}
		}
	case game.ModifierCard:
		return statScores[card.Modifier.Spec().Bonuses[0].Stat] * grade.Multiplier
	case game.ArtifactCard:
		score := 0.0
		for _, action := range card.Artifact.Spec().Do {
			score = max(score, scoreAction(action))
		}
		return score
	case game.BoonCard:
		return scoreBoon(card.Boon.Spec().Payout)
	}
	return 0
}

// lead favours the weapon that is furthest on, since damage grows much faster than level.
func lead(w view.Weapon) float64 {
	if w.ID.Spec().Class != content.BaseWeapon {
		return 4
	}
	return 6 * float64(w.Level) / content.MaxLevel
}

func scoreWeapon(w *content.Weapon) float64 {
	switch w.Delivery.(type) {
	case content.Arcs, content.Lob, content.Blades:
		return 6
	case content.Chain, content.Boomerang, content.Ray, content.Tether:
		return 5
	}
	return 4
}

var statScores = content.Stats{
	content.MaxHull: 5, content.HullRegen: 5, content.LifeSteal: 5, content.MaxShield: 3, content.Armour: 2.5,
	content.AllRanks: 4, content.BulletRanks: 3.5, content.EnergyRanks: 3.5, content.FireRanks: 3.5, content.BombRanks: 3.5,
	content.XPGain: 4, content.MagnetRange: 3.5, content.TopSpeed: 3.5, content.Thrust: 4, content.ShieldRegen: 1,
	content.HeatGain: 1, content.LuckBoost: 0.5,
}

func scoreAction(action content.Action) float64 {
	switch action.(type) {
	case content.Ward, content.Recharge, content.Heal, content.Resonate:
		return 7
	case content.Drone, content.Tinker, content.Repel, content.Launch:
		return 6
	case content.Nova, content.Barrage, content.Emit, content.Shred:
		return 5
	}
	return 4
}

func scoreBoon(payout content.Payout) float64 {
	switch p := payout.(type) {
	case content.Restock:
		return 3 + float64(6*p.Revives)
	case content.Relic:
		return 8
	case content.RaiseArtifacts, content.LevelWeapons, content.StarPower:
		return 6
	}
	return 4
}
