package content

import "slices"

// AffixID names a trait of an elite or of a boss's body.
type AffixID uint8

// The eight elite affixes, then those that bosses use.
const (
	Phasing AffixID = iota
	ReflectiveBurst
	BurningAura
	Volatile
	GravityWell
	Regenerating
	Summoner
	Hardened
	Shielded
	ShieldedRespawn
	RespawnAs
	Gated
	Armored
)

// EliteAffixCount is how many affixes, from the first, elites can roll.
const EliteAffixCount = int(Shielded)

// Affix is a trait. Which of its figures matter depends on the trait.
type Affix struct {
	Entry
	Halo      RGB
	Favoured  []EnemyID // these roll it three times as often
	Drop      PropID
	Drops     int
	Amount    float64
	Radius    float64
	Every     float64
	Seconds   float64
	Threshold float64
}

var affixes = [...]Affix{
	Phasing: {Entry: named("Phasing"), Halo: 0x87b4ff, Favoured: []EnemyID{Racer}, Drop: CometFragment, Drops: 1,
		Every: 8, Seconds: 1.2},
	ReflectiveBurst: {Entry: named("Reflective Burst"), Halo: 0xb464ff, Favoured: []EnemyID{Sniper, Lurker}, Drop: VolatileCrystal, Drops: 1,
		Threshold: 12, Amount: 10, Radius: 180, Every: 0.5}, // Every is own
	BurningAura: {Entry: named("Burning Aura"), Halo: 0xff5a28, Favoured: []EnemyID{Gunner},
		Amount: 6, Radius: 200, Every: 0.5},
	Volatile: {Entry: named("Volatile"), Halo: 0xff50dc, Favoured: []EnemyID{MortarBug, Bombardier}, Drop: VolatileCrystal, Drops: 1,
		Amount: 25, Radius: 250, Seconds: 1.5}, // the warning is own
	GravityWell: {Entry: named("Gravity Well"), Halo: 0xa05aff, Favoured: []EnemyID{Orb}, Drop: MagnetarPulse, Drops: 1},
	Regenerating: {Entry: named("Regenerating"), Halo: 0x50dc78, Favoured: []EnemyID{Field}, Drop: MineralVein, Drops: 1,
		Amount: 0.015},
	Summoner: {Entry: named("Summoner"), Halo: 0xdc6464, Favoured: []EnemyID{Wisp}, Drop: ScrapPile, Drops: 3,
		Threshold: 0.5, Amount: 2, Radius: 60},
	Hardened: {Entry: named("Hardened"), Halo: 0xc8c8dc, Favoured: []EnemyID{Charger, Brute}, Drop: DroneWreck, Drops: 1,
		Amount: 0.6, Seconds: 20}, // own

	Shielded:        {Entry: named("Shielded"), Halo: 0x5fc8ff},
	ShieldedRespawn: {Entry: named("Shielded Respawn"), Halo: 0x5fc8ff, Every: 12},
	RespawnAs:       {Entry: named("Respawn As"), Halo: 0xffaa44},
	Gated:           {Entry: named("Gated"), Halo: 0x5fc8ff},
	Armored:         {Entry: named("Armored"), Halo: 0xc8c8dc, Amount: 0.5},
}

// AffixSet is a set of affixes.
type AffixSet uint16

// With returns the set with an affix added.
func (s AffixSet) With(id AffixID) AffixSet { return s | 1<<id }

// Has reports whether an affix is in the set.
func (s AffixSet) Has(id AffixID) bool { return s&(1<<id) != 0 }

// All yields the affixes in the set.
func (s AffixSet) All(yield func(AffixID) bool) {
	for id := AffixID(0); s>>id != 0; id++ {
		if s.Has(id) && !yield(id) {
			return
		}
	}
}

// MarshalText stores the set as its ids, with spaces between them.
func (s AffixSet) MarshalText() ([]byte, error) { return Affixes.Join(slices.Collect(s.All)), nil }

// UnmarshalText reads a stored set.
func (s *AffixSet) UnmarshalText(text []byte) error {
	ids, err := Affixes.Split(text)
	*s = setOf(ids...)
	return err
}

func setOf(ids ...AffixID) AffixSet {
	var s AffixSet
	for _, id := range ids {
		s = s.With(id)
	}
	return s
}
