package game

import (
	"slices"

	"sstui/game/content"
	"sstui/game/names"
	"sstui/game/tick"
)

// CardKind is what taking a card does.
type CardKind uint8

// The kinds of card.
const (
	WeaponCard   CardKind = iota // equips Weapon
	LevelCard                    // raises Weapon
	MergeCard                    // turns Weapon and Partner into a legendary
	ModifierCard                 // adds a rank of Modifier
	ArtifactCard                 // gives Artifact, or raises it, to the card's rarity
	BoonCard                     // pays Boon
)

var cardKinds = names.Of[CardKind]("card kind", "weapon", "weapon-upgrade", "merge", "modifier", "artifact", "boon")

func (k CardKind) String() string                   { return cardKinds.ID(k) }
func (k CardKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *CardKind) UnmarshalText(text []byte) error { return cardKinds.Set(k, text) }

// Option is what a card is for, whatever its rarity. It is what a banish removes from the run.
type Option struct {
	Kind            CardKind
	Weapon, Partner content.WeaponID
	Modifier        content.ModifierID
	Artifact        content.ArtifactID
	Boon            content.BoonID
}

// Card is an option as it was dealt.
type Card struct {
	Option
	Rarity content.Rarity
	// TurnsAt is the hand's age at which the card is revealed.
	TurnsAt tick.Count
}

func (o Option) entry() content.Entry {
	switch o.Kind {
	case MergeCard:
		return content.MergeOf(o.Weapon, o.Partner).Spec().Entry
	case ModifierCard:
		return o.Modifier.Spec().Entry
	case ArtifactCard:
		return o.Artifact.Spec().Entry
	case BoonCard:
		return o.Boon.Spec().Entry
	}
	return o.Weapon.Spec().Entry
}

// ID returns the id of what the option gives.
func (o Option) ID() string { return o.entry().ID }

// Name returns the shown name of what the option gives.
func (o Option) Name() string { return o.entry().Name }

func (r *Run) take(card Card) {
	build := &r.Build
	switch card.Kind {
	case WeaponCard:
		r.equip(card.Weapon)
	case LevelCard:
		build.Weapon(card.Weapon).raise(card.Rarity.Spec().Card.WeaponLevels)
	case MergeCard:
		r.merge(card.Weapon, card.Partner)
	case ModifierCard:
		build.addRank(card.Modifier, card.Rarity)
	case ArtifactCard:
		r.gainArtifact(card.Artifact)
	case BoonCard:
		r.pay(card.Boon.Spec().Payout, r.Ship.Pos)
	}
}

func (r *Run) equip(id content.WeaponID) {
	r.Build.Weapons = append(r.Build.Weapons, r.newWeapon(id, 1))
}

// merge puts the legendary in the slot of the first weapon, which is the leftmost, and frees the other's.
func (r *Run) merge(first, second content.WeaponID) {
	weapons := r.Build.Weapons
	slot := slices.IndexFunc(weapons, func(w Weapon) bool { return w.ID == first })
	weapons[slot] = r.newWeapon(content.MergeOf(first, second), 1)
	r.Build.Weapons = keep(weapons, func(w *Weapon) bool { return w.ID != second })
	r.Rewards.Show = &Show{Upgrades: []Upgrade{{Slot: slot, Weapon: weapons[slot].ID, To: 1}}}
}
