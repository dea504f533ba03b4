package content

import "sstui/game/geom"

// ShipID names a hull.
type ShipID uint8

// Caiman is the hull that a new player flies.
const Caiman ShipID = 0

// MaxSlots is the most weapons that any hull carries.
const MaxSlots = 4

// MaxStars is the highest grade of a hull.
const MaxStars = 5

// DragCurve is how a coasting hull's braking depends on its speed.
type DragCurve uint8

// The drag curves.
const (
	EvenDrag        DragCurve = iota
	FrontLoadedDrag           // brakes hardest at speed
	BackLoadedDrag            // glides at speed, then stops
)

// Exponent is the power to which a tick's drag factor is raised, at a share of top speed.
func (c DragCurve) Exponent(speedShare float64) float64 {
	return [...]float64{EvenDrag: 1, FrontLoadedDrag: 0.6 + speedShare, BackLoadedDrag: 1.6 - speedShare}[c]
}

// Family is a maker of hulls.
type Family struct {
	Name      string
	DragCurve DragCurve
	StarStat  Stat // gains a quarter by five stars, as hull and shield do
}

// Ship is a hull at one star.
type Ship struct {
	Entry
	Family                 Family
	Rarity                 Rarity
	Hull, Shield, Armour   float64
	TopSpeed, Thrust, Drag float64
	Turn                   float64 // radians a tick
	Slots                  int
	HeatGain, Cooling      float64 // zero on a hull that never heats
	Scale                  float64
	Weapon                 WeaponID
	Hovers                 bool // never rotates: thrust goes straight along the wanted heading
}

// baseRadius is the radius of a hull of scale 1 (own).
const baseRadius = 12

// Radius is the size of the hull's hitbox.
func (s *Ship) Radius() float64 { return float64(baseRadius * s.Scale) }

// Stats returns the hull's base stats at a number of stars.
func (s *Ship) Stats(stars int) Stats {
	stats := Stats{
		MaxHull: s.Hull, MaxShield: s.Shield, Armour: s.Armour, ShieldRegen: 6, ShieldDelay: 4,
		Thrust: s.Thrust, TopSpeed: s.TopSpeed, Drag: s.Drag, TurnRate: s.Turn,
		HeatGain: s.HeatGain, HeatCooling: s.Cooling,
		MagnetRange: 130, XPGain: 100, Luck: 8, Damage: 10, FireRate: 5,
	}
	growth := geom.Grow(0.25/(MaxStars-1), float64(stars-1))
	for _, stat := range [...]Stat{MaxHull, MaxShield, Damage, s.Family.StarStat} {
		stats[stat] *= growth
	}
	return stats
}

// AddPassive adds Jack of All Trades, which every hull has. Which stats it covers is own.
func (s *Ship) AddPassive(sum *StatSum) {
	amount := 100 * s.Rarity.Spec().Hull.Passive
	for _, stat := range [...]Stat{MaxHull, MaxShield, ShieldRegen, Thrust, TopSpeed, MagnetRange} {
		sum.Add(percent(stat, amount), 1)
	}
	sum.Add(flat(Damage, amount), 1)
	sum.Add(flat(FireRate, amount), 1)
}

// The star stats of Industria, Prism, the Ancients and the Tank are own.
var (
	backwater    = Family{"Backwater", EvenDrag, Armour}
	industria    = Family{"Industria", BackLoadedDrag, MagnetRange}
	junkrats     = Family{"Junkrats", EvenDrag, FireRate}
	junkratsTank = Family{"Junkrats", BackLoadedDrag, Armour}
	solaris      = Family{"Solaris", BackLoadedDrag, Thrust}
	prism        = Family{"Prism", FrontLoadedDrag, ShieldRegen}
	ancients     = Family{"Ancients", EvenDrag, Luck}
)

var ships = [...]Ship{
	{named("Caiman"), backwater, Uncommon, 180, 60, 4, 135, 175, 0.36, 0.14, 2, 12, 10, 1, Rifle, false},
	{named("Batwing"), backwater, Uncommon, 170, 60, 4, 145, 170, 0.36, 0.14, 2, 0, 0, 1.2, Burst, false},
	{named("Lizard"), backwater, Rare, 200, 80, 4, 140, 180, 0.36, 0.14, 3, 12, 10, 1, Rifle, false},
	{named("Killer Croc"), backwater, Legendary, 290, 110, 7, 150, 230, 0.36, 0.14, 4, 12, 10, 1, Cannon, false},
	{named("Digbot"), industria, Common, 95, 80, 3, 100, 140, 0.32, 0.14, 2, 10, 4, 1, Rifle, false},
	{named("Drillbot"), industria, Uncommon, 120, 100, 4, 100, 150, 0.32, 0.14, 2, 0, 0, 1.3, Mortar, false},
	{named("Loader"), industria, Uncommon, 130, 100, 3, 81, 131, 0.18, 0.14, 2, 0, 0, 1.6, Mortar, false},
	{named("Bigbot"), industria, Rare, 145, 135, 3, 85, 100, 0.28, 0.14, 3, 10, 4, 1, Mortar, false},
	{named("Eel"), industria, Epic, 165, 160, 3, 110, 190, 0.32, 0.14, 4, 0, 0, 1.35, Lightning, false},
	{named("Tank"), junkratsTank, Common, 196, 65, 3, 81, 130, 0.34, 0.14, 2, 0, 0, 1.45, Mortar, false},
	{named("Stinger"), junkrats, Common, 90, 95, 2, 130, 160, 0.40, 0.14, 2, 0, 0, 2, Lightning, false},
	{named("Bomber"), junkrats, Epic, 165, 175, 2, 130, 200, 0.40, 0.14, 4, 0, 0, 1.4, Cannon, false},
	{named("Cargo"), solaris, Common, 100, 95, 5, 120, 150, 0.42, 0.10, 2, 0, 0, 1.2, Revolver, false},
	{named("Hauler"), solaris, Common, 100, 95, 5, 100, 100, 0.34, 0.10, 2, 0, 0, 1, Barrier, false},
	{named("Cruiser"), solaris, Uncommon, 130, 110, 5, 196, 271, 0.42, 0.10, 2, 0, 0, 1.3, Rifle, false},
	{named("Flyer"), solaris, Uncommon, 125, 110, 5, 176, 301, 0.42, 0.10, 2, 0, 0, 1.55, Rifle, false},
	{named("Torque"), solaris, Rare, 155, 130, 5, 130, 195, 0.42, 0.10, 3, 14, 48, 1, Revolver, false},
	{named("Oracle"), solaris, Legendary, 220, 180, 5, 180, 320, 0.42, 0.10, 4, 14, 48, 1, Disc, false},
	{named("Armada"), solaris, Legendary, 220, 180, 5, 135, 240, 0.42, 0.10, 4, 0, 0, 1.2, Barrier, false},
	{named("Princess"), solaris, Legendary, 230, 170, 5, 140, 190, 0.42, 0.10, 4, 14, 48, 1.15, Barrier, false},
	{named("Ruby"), prism, Epic, 165, 165, 2, 185, 320, 0.50, 0.14, 4, 0, 0, 1, Flame, true},
	{named("Citrine"), prism, Epic, 116, 160, 2, 211, 511, 0.50, 0.64, 4, 0, 0, 1, Line, false},
	{named("Crystal"), prism, Legendary, 200, 200, 2, 200, 360, 0.50, 0.14, 4, 0, 0, 1, Lightning, true},
	{named("Pearl"), prism, Legendary, 200, 200, 2, 181, 471, 0.34, 1, 4, 0, 0, 1, Railgun, false},
	{named("Shard"), prism, Legendary, 200, 200, 2, 200, 360, 0.50, 0.14, 4, 0, 0, 0.9, Shotgun, false},
	{named("Glyph"), ancients, Uncommon, 80, 150, 2, 100, 170, 0.46, 0.30, 2, 5, 8, 1, Sweep, true},
}
