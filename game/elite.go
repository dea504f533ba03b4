package game

import (
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	eliteHP     = 5   // own
	eliteRadius = 1.6 // own

	favouredWeight  = 3
	rareAffixChance = 0.7
	remainsRing     = 40
)

// Traits is an enemy's affixes and what they keep track of.
type Traits struct {
	Affixes content.AffixSet
	// Immune is set while an affix turns all damage away.
	Immune    bool
	Summoned  bool
	ReflectAt tick.Count
}

func (e *Enemy) promote(affixes content.AffixSet) {
	e.Elite, e.Affixes = true, affixes
	e.MaxHP *= eliteHP
	e.HP = e.MaxHP
	e.Radius *= eliteRadius
}

func (r *Run) rollAffixes(id content.EnemyID, rarity content.Rarity) content.AffixSet {
	count := 0
	switch rarity {
	case content.Rare:
		if r.Random.Chance(rareAffixChance) {
			count = 1
		}
	case content.Epic:
		count = 1 + r.Random.Below(2)
	case content.Legendary:
		count = 2 + r.Random.Below(2)
	}
	var set content.AffixSet
	for range count {
		set = set.With(content.AffixID(r.Random.Weighted(content.EliteAffixCount, func(i int) float64 {
			switch affix := content.AffixID(i); {
			case set.Has(affix):
				return 0
			case slices.Contains(affix.Spec().Favoured, id):
				return favouredWeight
			}
			return 1
		})))
	}
	return set
}

// runAffixes does what an elite's affixes do with time. It may add enemies, which makes e stale.
func (r *Run) runAffixes(e *Enemy) {
	age := r.Time - e.Born
	if phasing := content.Phasing.Spec(); e.Affixes.Has(content.Phasing) {
		e.Immune = age%tick.Of(phasing.Every) >= tick.Of(phasing.Every-phasing.Seconds)
	}
	if e.Affixes.Has(content.Regenerating) {
		e.HP = min(e.MaxHP, e.HP+float64(content.Regenerating.Spec().Amount*e.MaxHP*tick.Seconds))
	}
	if aura := content.BurningAura.Spec(); e.Affixes.Has(content.BurningAura) && age == 1 {
		r.warn(Hazard{
			Kind: Zone, Area: geom.Circle(e.Pos, aura.Radius), Warning: WarpIn, Pulses: endless, Gap: tick.Of(aura.Every),
			Damage: aura.Amount * aura.Every, By: byAffix(content.BurningAura), Owner: e.Serial, Anchored: true,
		})
	}
	if summoner := content.Summoner.Spec(); e.Affixes.Has(content.Summoner) && !e.Summoned && e.HP <= summoner.Threshold*e.MaxHP {
		e.Summoned = true
		centre, count := e.Pos, int(summoner.Amount)
		for i := range count {
			r.addEnemy(content.Orb, content.Common, centre.Add(geom.Spoke(i, count, summoner.Radius)))
		}
	}
}

// endless is a number of pulses that outlasts any fight.
const endless = 1 << 20

func byAffix(id content.AffixID) Attacker { return Attacker{Kind: ByAffix, Affix: id} }

// filterByAffixes returns what is left of a hit after the enemy's affixes, highest priority first.
func (r *Run) filterByAffixes(e *Enemy, damage float64) float64 {
	if burst := content.ReflectiveBurst.Spec(); e.Affixes.Has(content.ReflectiveBurst) &&
		damage >= burst.Threshold && r.Time >= e.ReflectAt && e.Pos.Within(r.Ship.Pos, burst.Radius) {
		e.ReflectAt = r.Time + tick.Of(burst.Every)
		r.hurtShip(burst.Amount, e.Pos, byAffix(content.ReflectiveBurst))
	}
	if hardened := content.Hardened.Spec(); e.Affixes.Has(content.Hardened) {
		damage *= geom.Grow(-hardened.Amount, (r.Time - e.Born).Share(tick.Of(hardened.Seconds)))
	}
	if e.Affixes.Has(content.Armored) {
		damage *= content.Armored.Spec().Amount
	}
	return damage
}

// leaveRemains does what an elite's affixes do at its death.
func (r *Run) leaveRemains(e *Enemy) {
	if volatile := content.Volatile.Spec(); e.Affixes.Has(content.Volatile) {
		r.warn(Hazard{
			Kind: Blast, Area: geom.Circle(e.Pos, volatile.Radius), Warning: tick.Of(volatile.Seconds),
			Damage: volatile.Amount, By: byAffix(content.Volatile),
		})
	}
	if r.Setup.Empty {
		return
	}
	for id := range e.Affixes.All {
		affix := id.Spec()
		for i := range affix.Drops {
			r.putProp(affix.Drop, e.Pos.Add(geom.Spoke(i, affix.Drops, remainsRing).Rotate(float64(id))))
		}
	}
}
