package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	starPowerDamage = 2
	starPowerSpeed  = 20 // percent, on thrust too
	slipstreamSpeed = 30 // percent
)

// Build is what the ship has gathered in this run.
type Build struct {
	Slots     int
	Weapons   []Weapon   `json:",omitempty"`
	Modifiers []Modifier `json:",omitempty"`
	Artifacts []Artifact `json:",omitempty"`
	Buffs     []Buff     `json:",omitempty"`
}

// Modifier is a ship upgrade that has been taken.
type Modifier struct {
	ID   content.ModifierID
	Rank int
	// Strength is the sum of its cards' rarity multipliers.
	Strength float64
}

// Buff is a bonus from an artifact's firing.
type Buff struct {
	From   content.ArtifactID
	Bonus  content.Bonus
	Stacks int
	Left   tick.Count // zero if it lasts until it is taken away
}

// Weapon returns an equipped weapon, or nil.
func (b *Build) Weapon(id content.WeaponID) *Weapon {
	return find(b.Weapons, func(w *Weapon) bool { return w.ID == id })
}

// Artifact returns a held artifact, or nil.
func (b *Build) Artifact(id content.ArtifactID) *Artifact {
	return find(b.Artifacts, func(a *Artifact) bool { return a.ID == id })
}

func (b *Build) modifier(id content.ModifierID) *Modifier {
	return find(b.Modifiers, func(m *Modifier) bool { return m.ID == id })
}

// Rank returns how often a modifier has been taken.
func (b *Build) Rank(id content.ModifierID) int {
	if held := b.modifier(id); held != nil {
		return held.Rank
	}
	return 0
}

// Full reports whether every weapon slot is taken.
func (b *Build) Full() bool { return len(b.Weapons) >= b.Slots }

func (b *Build) addRank(id content.ModifierID, rarity content.Rarity) {
	if b.modifier(id) == nil {
		b.Modifiers = append(b.Modifiers, Modifier{ID: id})
	}
	held := b.modifier(id)
	held.Rank++
	held.Strength += rarity.Spec().Card.Multiplier
}

// StatsWith returns the ship's stats without its passing buffs, as they would be with some bonuses more.
func (r *Run) StatsWith(bonuses []content.Bonus, times float64) content.Stats {
	sum := r.lastingStats()
	for _, bonus := range bonuses {
		sum.Add(bonus, times)
	}
	return sum.Total()
}

func (r *Run) lastingStats() content.StatSum {
	hull := r.Ship.ID.Spec()
	sum := content.SumFrom(hull.Stats(r.Setup.Stars))
	if !r.Setup.Empty {
		hull.AddPassive(&sum)
	}
	for _, bonus := range r.Setup.Bonuses {
		sum.Add(bonus, 1)
	}
	for _, held := range r.Build.Modifiers {
		for _, bonus := range held.ID.Spec().Bonuses {
			sum.Add(bonus, held.Strength)
		}
	}
	for _, held := range r.Build.Artifacts {
		sum.Add(held.ID.Spec().Bonus(held.Tier), 1)
	}
	return sum
}

func (r *Run) presentStats() content.Stats {
	ship := &r.Ship
	sum := r.lastingStats()
	for _, buff := range r.Build.Buffs {
		sum.Add(buff.Bonus, float64(buff.Stacks))
	}
	if ship.StarPower > 0 {
		sum.Add(content.Bonus{Stat: content.TopSpeed, Percent: starPowerSpeed}, 1)
		sum.Add(content.Bonus{Stat: content.Thrust, Percent: starPowerSpeed}, 1)
	}
	if ship.Slipstream > 0 {
		sum.Add(content.Bonus{Stat: content.TopSpeed, Percent: slipstreamSpeed}, 1)
	}
	return sum.Total()
}

// refreshStats works the ship's stats out again. A higher maximum adds the increase to hull or shield.
func (r *Run) refreshStats() {
	ship := &r.Ship
	hullBefore, shieldBefore := ship.Stats[content.MaxHull], ship.Stats[content.MaxShield]
	ship.Stats = r.presentStats()
	ship.mend(ship.Stats[content.MaxHull] - hullBefore)
	ship.Shield = geom.Clamp(ship.Shield+(ship.Stats[content.MaxShield]-shieldBefore), 0, ship.Stats[content.MaxShield])
}

func (r *Run) runBuffs() {
	r.Ship.Slipstream.Down()
	if r.Ship.StarPower.Down() {
		r.Ship.StarPowerPeak = 0
	}
	r.Build.Buffs = keep(r.Build.Buffs, func(b *Buff) bool { return b.Left == 0 || !b.Left.Down() })
}

func (r *Run) grantStarPower(ticks tick.Count) {
	r.Ship.StarPower += ticks
	r.Ship.StarPowerPeak = max(r.Ship.StarPowerPeak, r.Ship.StarPower)
	r.emitAtShip(StarPowered)
}
