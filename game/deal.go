package game

import (
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
)

const (
	HandCards = 3 // the most in a hand
	boxCards  = 2 // a star's hand too

	// Weights against a common modifier's 10 (own).
	weaponLevelWeight = 40
	heldModifierBias  = 2
	heldArtifactBias  = 6
	// rerolledBias makes a reroll repeat a card only for want of others.
	rerolledBias = 1e-6
)

// offer is an option that could be dealt, and how likely it is.
type offer struct {
	Option
	weight float64
}

// deal returns a new hand of a family, avoiding the cards of the one that it replaces.
func (r *Run) deal(family Family, replaced []Card) []Card {
	offers := r.offers(family)
	for i := range offers {
		if slices.ContainsFunc(replaced, func(c Card) bool { return c.Option == offers[i].Option }) {
			offers[i].weight *= rerolledBias
		}
	}
	var cards []Card
	draw := func(wanted func(CardKind) bool) {
		i := r.Random.Weighted(len(offers), func(i int) float64 {
			if wanted(offers[i].Kind) {
				return offers[i].weight
			}
			return 0
		})
		if i >= 0 {
			card := Card{Option: offers[i].Option, Rarity: r.rarityOf(offers[i].Option)}
			cards, offers[i].weight = slices.Insert(cards, r.Random.Below(len(cards)+1), card), 0
		}
	}
	// Without these two, the 38 levels to a merge would be out of reach.
	draw(func(kind CardKind) bool { return kind == MergeCard })
	draw(func(kind CardKind) bool { return kind == LevelCard })
	size := HandCards
	if family == BoxCards || family == StarCards {
		size = boxCards
	}
	for range size - len(cards) {
		draw(func(CardKind) bool { return true })
	}
	return cards
}

func (r *Run) rarityOf(option Option) content.Rarity {
	switch option.Kind {
	case WeaponCard:
		return option.Weapon.Spec().Label
	case ArtifactCard:
		if held := r.Build.Artifact(option.Artifact); held != nil {
			return held.Tier + 1
		}
		return content.Common
	case MergeCard, BoonCard:
		return content.Legendary
	}
	luck := r.Ship.Stats[content.Luck] * (1 + r.Ship.Stats.Share(content.LuckBoost))
	return content.Rarity(r.Random.Weighted(int(content.Legendary)+1, func(i int) float64 {
		grade := &content.Rarity(i).Spec().Card
		return grade.Weight * geom.Grow(grade.LuckBias, luck)
	}))
}

func (r *Run) offers(family Family) []offer {
	switch family {
	case WeaponCards:
		return r.weaponOffers()
	case BoxCards, StageCards:
		return r.artifactOffers(family == StageCards)
	case StarCards:
		return r.boonOffers()
	}
	return slices.Concat(r.mergeOffers(), r.weaponLevelOffers(), r.modifierOffers())
}

// with adds an option to a list unless it has been banished.
func (r *Run) with(offers []offer, option Option, weight float64) []offer {
	if slices.Contains(r.Pilot.Banished, option) {
		return offers
	}
	return append(offers, offer{option, weight})
}

func (r *Run) weaponOffers() (offers []offer) {
	for _, id := range content.Weapons.All() {
		inPool := r.Setup.WeaponPool == nil || slices.Contains(r.Setup.WeaponPool, id)
		if inPool && id.Spec().Class == content.BaseWeapon && r.Build.Weapon(id) == nil {
			offers = r.with(offers, Option{Kind: WeaponCard, Weapon: id}, 1)
		}
	}
	return offers
}

func (r *Run) weaponLevelOffers() (offers []offer) {
	for _, w := range r.Build.Weapons {
		if w.Level < content.MaxLevel {
			offers = r.with(offers, Option{Kind: LevelCard, Weapon: w.ID}, weaponLevelWeight)
		}
	}
	return offers
}

func (r *Run) mergeOffers() (offers []offer) {
	ready := func(w Weapon) bool { return w.Level == content.MaxLevel && w.ID.Spec().Class == content.BaseWeapon }
	for i, first := range r.Build.Weapons {
		for _, second := range r.Build.Weapons[i+1:] {
			if ready(first) && ready(second) && r.Build.Weapon(content.MergeOf(first.ID, second.ID)) == nil {
				offers = r.with(offers, Option{Kind: MergeCard, Weapon: first.ID, Partner: second.ID}, weaponLevelWeight)
			}
		}
	}
	return offers
}

func (r *Run) modifierOffers() (offers []offer) {
	for _, id := range content.Modifiers.All() {
		weight, rank := id.Spec().OfferWeight(), r.Build.Rank(id)
		if rank > 0 {
			weight *= heldModifierBias
		}
		if rank < content.MaxRank && r.wouldMatter(id.Spec()) {
			offers = r.with(offers, Option{Kind: ModifierCard, Modifier: id}, weight)
		}
	}
	return offers
}

// wouldMatter reports whether a modifier does anything for this ship and its weapons.
func (r *Run) wouldMatter(modifier *content.Modifier) bool {
	stat := modifier.Bonuses[0].Stat
	for tag := content.Bullet; tag <= content.Bomb; tag++ {
		if stat == tag.Ranks() {
			return find(r.Build.Weapons, func(w *Weapon) bool { return w.ID.Spec().HasTag(tag) }) != nil
		}
	}
	return r.StatsWith(modifier.Bonuses, 1) != r.StatsWith(nil, 0)
}

func (r *Run) artifactOffers(newOnesToo bool) (offers []offer) {
	for _, id := range content.Artifacts.All() {
		option := Option{Kind: ArtifactCard, Artifact: id}
		if held := r.Build.Artifact(id); held == nil && newOnesToo {
			offers = r.with(offers, option, 1)
		} else if held != nil && held.Tier < content.Legendary {
			offers = r.with(offers, option, heldArtifactBias)
		}
	}
	return offers
}

func (r *Run) boonOffers() (offers []offer) {
	for _, id := range content.Boons.All() {
		useful := true
		switch payout := id.Spec().Payout.(type) {
		case content.LevelWeapons:
			useful = !r.Build.maxed()
		case content.RaiseArtifacts:
			useful = find(r.Build.Artifacts, func(a *Artifact) bool { return a.Tier < content.Legendary }) != nil
		case content.Relic:
			useful = !r.Build.Full() && r.Build.Weapon(payout.Weapon) == nil
		}
		if useful {
			offers = r.with(offers, Option{Kind: BoonCard, Boon: id}, 1)
		}
	}
	return offers
}
