package content

// ModifierID names a ship upgrade that level-up cards offer.
type ModifierID uint8

// MaxRank is how often one modifier can be taken.
const MaxRank = 20

// Modifier is a ship upgrade.
type Modifier struct {
	Entry
	Rarity  Rarity  // how seldom it is offered
	Bonuses []Bonus // for each rank from a common card
}

// OfferWeight is how likely the modifier is to be dealt, against the others (own).
func (m *Modifier) OfferWeight() float64 { return ByRarity{10, 7, 4}[m.Rarity] }

var modifiers = [...]Modifier{
	{named("Health"), Common, []Bonus{percent(MaxHull, 15), flat(Armour, 0.75), flat(HullRegen, 0.5)}},
	{named("Shield"), Uncommon, []Bonus{percent(MaxShield, 15), percent(ShieldRegen, 7.5), percent(ShieldDelay, -4.5)}},
	{named("Overshield"), Uncommon, []Bonus{percent(MaxShield, 25)}},
	{named("Charge"), Uncommon, []Bonus{percent(ShieldRegen, 12)}},
	{named("Luck"), Common, []Bonus{flat(LuckBoost, 10)}},
	{named("Bullet Damage"), Common, []Bonus{flat(BulletRanks, 1)}},
	{named("Energy Damage"), Common, []Bonus{flat(EnergyRanks, 1)}},
	{named("Fire Damage"), Common, []Bonus{flat(FireRanks, 1)}},
	{named("Bomb Damage"), Common, []Bonus{flat(BombRanks, 1)}},
	{named("All Damage"), Common, []Bonus{flat(AllRanks, 1)}},

	// The amounts below are own, except for Speed's drag.
	{named("Bulwark"), Uncommon, []Bonus{flat(Armour, 2)}},
	{named("Vitality"), Uncommon, []Bonus{flat(HullRegen, 1.25)}},
	{named("Speed"), Common, []Bonus{percent(TopSpeed, 6), percent(Thrust, 8), percent(Drag, -10)}},
	{named("Thrust"), Uncommon, []Bonus{percent(Thrust, 20)}},
	{named("Heat"), Uncommon, []Bonus{percent(HeatGain, -12)}},
	{named("Magnet"), Common, []Bonus{percent(MagnetRange, 20)}},
	{named("XP Gain"), Common, []Bonus{flat(XPGain, 10)}},
	{named("Leech"), Rare, []Bonus{flat(LifeSteal, 0.5)}},
}
