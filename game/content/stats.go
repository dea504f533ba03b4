package content

import "sstui/game/geom"

// Stat is one figure of the ship that hulls, modifiers and artifacts set.
type Stat uint8

// The stats.
const (
	MaxHull Stat = iota
	MaxShield
	Armour
	HullRegen
	ShieldRegen
	ShieldDelay
	Thrust
	TopSpeed
	Drag
	TurnRate
	HeatGain
	HeatCooling
	MagnetRange
	XPGain
	Luck
	LuckBoost
	LifeSteal
	Damage
	FireRate
	ExtraShots
	BulletRanks
	EnergyRanks
	FireRanks
	BombRanks
	AllRanks
	statCount
)

// Stats is a value for every stat.
type Stats [statCount]float64

// StatSpec says how a stat is shown.
type StatSpec struct {
	Entry
	Unit     string
	Decimals int
}

var statSpecs = [statCount]StatSpec{
	MaxHull:     {named("Max hull"), "", 0},
	MaxShield:   {named("Max shield"), "", 0},
	Armour:      {named("Armour"), "%", 1},
	HullRegen:   {named("Hull regen"), "/s", 1},
	ShieldRegen: {named("Shield regen"), "", 1},
	ShieldDelay: {named("Shield delay"), "s", 1},
	Thrust:      {named("Thrust"), "", 0},
	TopSpeed:    {named("Top speed"), "", 0},
	Drag:        {named("Drag"), "", 2},
	TurnRate:    {named("Turn rate"), "", 2},
	HeatGain:    {named("Heat gain"), "", 1},
	HeatCooling: {named("Cooling"), "", 1},
	MagnetRange: {named("Magnet range"), "", 0},
	XPGain:      {named("XP gain"), "%", 0},
	Luck:        {named("Luck"), "", 0},
	LuckBoost:   {named("Luck boost"), "%", 0},
	LifeSteal:   {named("Life steal"), "%", 2},
	Damage:      {named("Damage"), "%", 0},
	FireRate:    {named("Fire rate"), "%", 0},
	ExtraShots:  {named("Extra shots"), "", 0},
	BulletRanks: {named("Bullet power"), "", 2},
	EnergyRanks: {named("Energy power"), "", 2},
	FireRanks:   {named("Fire power"), "", 2},
	BombRanks:   {named("Bomb power"), "", 2},
	AllRanks:    {named("Weapon power"), "", 2},
}

// Share returns a stat that is kept as a percentage as a fraction.
func (s *Stats) Share(stat Stat) float64 { return s[stat] / 100 }

// Bonus raises a stat: it becomes (base + all flats) × (1 + all percentages).
type Bonus struct {
	Stat    Stat
	Flat    float64
	Percent float64
}

func flat(stat Stat, amount float64) Bonus    { return Bonus{Stat: stat, Flat: amount} }
func percent(stat Stat, amount float64) Bonus { return Bonus{Stat: stat, Percent: amount} }

// ArmourLimit is the most armour that counts, as a percentage (own).
const ArmourLimit = 70

// statLimit is far beyond any build, and keeps what follows from a stat finite.
const statLimit = 1e7

// StatSum gathers bonuses over a hull's base stats.
type StatSum struct{ flats, percents Stats }

// SumFrom starts a sum at the base stats.
func SumFrom(base Stats) StatSum { return StatSum{flats: base} }

// Add counts a bonus the given number of times.
func (s *StatSum) Add(b Bonus, times float64) {
	s.flats[b.Stat] += float64(b.Flat * times)
	s.percents[b.Stat] += float64(b.Percent * times)
}

// Total returns the stats with every bonus applied.
func (s *StatSum) Total() Stats {
	total := s.flats
	for stat, percent := range s.percents {
		if percent != 0 {
			total[stat] *= max(0, 1+percent/100)
		}
		total[stat] = geom.Clamp(total[stat], 0, statLimit)
	}
	total[MaxHull] = max(total[MaxHull], 1)
	total[Armour] = min(total[Armour], ArmourLimit)
	return total
}
