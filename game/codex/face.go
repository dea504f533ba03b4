package codex

import (
	"fmt"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/prose"
)

// Face is what a card says.
type Face struct {
	Title, Kind string
	// New is set if the run does not have the thing yet.
	New     bool
	Text    string
	Changes []Change
	// Merge names the legendary that the card's weapon would become with another that is equipped, if any.
	Merge string
}

// Change is a figure before and after a card is taken. Before is empty for something new.
type Change struct{ Label, Before, After string }

// FaceOf returns what a card would do in a run as it stands.
func FaceOf(run *game.Run, card game.Card) Face {
	face := Face{Title: card.Name()}
	stats := run.StatsWith(nil, 0)
	switch card.Kind {
	case game.WeaponCard, game.LevelCard:
		w := card.Weapon.Spec()
		face.Kind, face.Text = prose.Capital(tagsOf(w))+" weapon", weaponText(w)
		face.Merge = mergeHint(card.Weapon, each(run.Build.Weapons, func(w game.Weapon) content.WeaponID { return w.ID }))
		held := run.Build.Weapon(card.Weapon)
		if face.New = held == nil; face.New {
			face.Changes = changes(nil, weaponFacts(w, 1, &stats))
			break
		}
		at := func(level int) []Fact {
			return append([]Fact{{"Level", fmt.Sprint(level)}}, weaponFacts(w, level, &stats)...)
		}
		face.Changes = changes(at(held.Level), at(min(content.MaxLevel, held.Level+card.Rarity.Spec().Card.WeaponLevels)))
	case game.MergeCard:
		w := content.MergeOf(card.Weapon, card.Partner).Spec()
		face.Kind, face.New, face.Changes = "Merge", true, changes(nil, weaponFacts(w, 1, &stats))
		face.Text = fmt.Sprintf("%s + %s. %s Frees a slot.", card.Weapon.Spec().Name, card.Partner.Spec().Name, prose.Sentence(deliveryText(w)))
	case game.ModifierCard:
		m, rank, times := card.Modifier.Spec(), run.Build.Rank(card.Modifier), card.Rarity.Spec().Card.Multiplier
		face.Kind, face.New, face.Text = "Modifier", rank == 0, modifierText(m, times)
		after := run.StatsWith(m.Bonuses, times)
		for _, bonus := range m.Bonuses {
			if bonus.Stat >= content.BulletRanks {
				face.Changes = append(face.Changes, outputChanges(run.Build.Weapons, &stats, &after)...)
			} else {
				face.Changes = append(face.Changes, statChange(bonus.Stat, &stats, &after))
			}
		}
	case game.ArtifactCard:
		a := card.Artifact.Spec()
		face.Kind, face.New, face.Text = "Artifact", run.Build.Artifact(card.Artifact) == nil, artifactText(a, card.Rarity, run.Toughness())
		after := run.StatsWith([]content.Bonus{a.Bonus(content.Common)}, 1)
		face.Changes = []Change{statChange(a.Stat, &stats, &after)}
	case game.BoonCard:
		face.Kind, face.Text = "Boon", boonPage(card.Boon).Text
	}
	return face
}

func statChange(stat content.Stat, before, after *content.Stats) Change {
	return Change{stat.Spec().Name, StatValue(stat, before[stat]), StatValue(stat, after[stat])}
}

// outputChanges gives the damage that each weapon's shots carry in a second, where new stats change it.
func outputChanges(weapons []game.Weapon, before, after *content.Stats) []Change {
	outputs := func(stats *content.Stats) []Fact {
		return each(weapons, func(held game.Weapon) Fact {
			w := held.ID.Spec()
			p := w.Power(held.Level, stats)
			if _, fades := w.Delivery.(content.Chain); fades {
				p.Shots = 1
			}
			return Fact{w.Name, num(p.Damage*float64(p.Shots)*volleysASecond(w, &p)) + "/s"}
		})
	}
	return changes(outputs(before), outputs(after))
}

// changes lists the facts that differ, or all of them if there were none before.
func changes(before, after []Fact) []Change {
	var changed []Change
	for i, fact := range after {
		if before == nil {
			changed = append(changed, Change{Label: fact.Label, After: fact.Value})
		} else if before[i] != fact {
			changed = append(changed, Change{fact.Label, before[i].Value, fact.Value})
		}
	}
	return changed
}
