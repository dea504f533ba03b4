package content

// PropID names something breakable that floats about.
type PropID uint8

// The seven props, and the plain crate.
const (
	ScrapPile PropID = iota
	DroneWreck
	CometFragment
	VolatileCrystal
	MineralVein
	MagnetarPulse
	SupplyPod
	Crate
)

// Payout is what breaking a prop or finishing an event ring does: one of the types below.
type Payout interface{ payout() }

type (
	// GlobalMagnet draws in every XP orb.
	GlobalMagnet struct{}
	// Phase makes the ship invulnerable.
	Phase struct{ Seconds float64 }
	// Boost multiplies the ship's velocity, up to Limit times its top speed.
	Boost struct{ Factor, Limit float64 }
	// FireCloud burns enemies and the ship alike.
	FireCloud struct{ Damage, Radius float64 }
	// PropRing lays props out on a ring.
	PropRing struct {
		Props  []PropID
		Radius float64
	}
	// Vortex drags enemies to its centre.
	Vortex struct{ Radius, Speed float64 }
	// FreeLevel is one level, keeping the same share of the XP bar.
	FreeLevel struct{}
	// WeaponChest puts a weapon chest down.
	WeaponChest struct{}
	// ArtifactBox puts an artifact box down, or a weapon chest if fewer than two artifacts are held or none can be raised.
	ArtifactBox struct{}
	// Station heals a share of the hull each second, inside the ring.
	Station struct{ Seconds, Share float64 }
	// Forage scatters XP orbs.
	Forage struct{ Orbs, XP int }
	// Horde surrounds the ring's centre with enemies.
	Horde struct {
		Enemy  EnemyID
		Rarity Rarity
		Count  int
		Radius float64
	}
	// Pulse damages every enemy near.
	Pulse struct{ Damage, Radius float64 }
	// StarPower makes the ship invulnerable, fast and twice as deadly.
	StarPower struct{ Seconds float64 }
	// LevelWeapons raises every weapon.
	LevelWeapons struct{}
	// RaiseArtifacts raises every artifact by a tier.
	RaiseArtifacts struct{}
	// Restock adds rerolls, banishes or revives.
	Restock struct{ Rerolls, Banishes, Revives int }
	// Relic equips a weapon that no chest holds.
	Relic struct{ Weapon WeaponID }
)

func (GlobalMagnet) payout()   {}
func (Phase) payout()          {}
func (Boost) payout()          {}
func (FireCloud) payout()      {}
func (PropRing) payout()       {}
func (Vortex) payout()         {}
func (FreeLevel) payout()      {}
func (WeaponChest) payout()    {}
func (ArtifactBox) payout()    {}
func (Station) payout()        {}
func (Forage) payout()         {}
func (Horde) payout()          {}
func (Pulse) payout()          {}
func (StarPower) payout()      {}
func (LevelWeapons) payout()   {}
func (RaiseArtifacts) payout() {}
func (Restock) payout()        {}
func (Relic) payout()          {}

// Prop breaks when the ship touches it or shots wear it down.
type Prop struct {
	Entry
	HP      float64 // zero: shots pass it by
	Radius  float64
	Weight  float64
	Orbs    int
	Share   Span // of the current level's XP cost in each orb, from the least to the most
	Colour  RGB
	Flagged bool // has an arrow at the screen's edge
	Chance  float64
	Payout  Payout
}

// SupplyRing is what a Supply Pod, a cascade and a dead boss leave.
var SupplyRing = PropRing{[]PropID{ScrapPile, MineralVein, ScrapPile, CometFragment, MagnetarPulse}, 110}

var magnetarPull = Vortex{Radius: 220, Speed: 360}

var props = [...]Prop{
	ScrapPile:       {named("Scrap Pile"), 10, 32, 1, 4, Span{0.018, 0.018}, 0x9aa3ad, false, 0.15, GlobalMagnet{}},
	DroneWreck:      {named("Drone Wreck"), 18, 30, 0.6, 6, Span{0.02, 0.02}, 0x5fc8ff, false, 0.3, Phase{0.5}},
	CometFragment:   {named("Comet Fragment"), 8, 26, 0.4, 7, Span{0.015, 0.015}, 0xc8ddff, false, 0.35, Boost{1.5, 2}},
	VolatileCrystal: {named("Volatile Crystal"), 25, 30, 0.35, 8, Span{0.022, 0.022}, 0xff5fcb, false, 0.25, FireCloud{4, 180}},
	MineralVein:     {named("Mineral Vein"), 40, 34, 0.25, 10, Span{0.024, 0.024}, 0x5fe07a, false, 0.3, PropRing{[]PropID{CometFragment, MagnetarPulse}, 70}},
	MagnetarPulse:   {named("Magnetar Pulse"), 35, 32, 0.2, 6, Span{0.02, 0.02}, 0xa050ff, true, 1, magnetarPull},
	SupplyPod:       {named("Supply Pod"), 80, 40, 0.15, 12, Span{0.035, 0.035}, 0xffaa44, true, 1, SupplyRing},
	Crate:           {Entry: named("Crate"), Radius: 18, Orbs: 3, Share: Span{0.01, 0.03}, Colour: 0xb08850}, // radius and orbs are own
}

// RingID names a kind of event ring.
type RingID uint8

// Ring is an event: staying inside it fills a meter, and a full meter pays once.
type Ring struct {
	Entry
	Weight float64
	Radius float64
	Payout Payout
}

var rings = [...]Ring{
	{named("Level Up"), 27, 130, FreeLevel{}},
	{named("Magnet"), 10, 220, GlobalMagnet{}},
	{named("Weapon"), 6, 220, WeaponChest{}},
	{named("Regen"), 5, 110, Station{Seconds: 30, Share: 0.01}},
	{named("Artifact"), 4, 220, ArtifactBox{}},
	{named("Forager"), 4, 220, Forage{Orbs: 8, XP: 12}},
	{named("Horde"), 3, 220, Horde{Charger, Rare, 4, 110}},
	{named("Comet Shower"), 3, 220, PropRing{[]PropID{CometFragment, CometFragment, CometFragment, CometFragment, CometFragment}, 110}},
	{named("Pulse"), 3, 220, Pulse{Damage: 250, Radius: 600}},
	{named("Vortex"), 3, 220, magnetarPull},
	{named("Star Power"), 2, 110, StarPower{15}},
	{named("Cascade"), 2, 220, SupplyRing},
}

// BoonID names a reward of a shooting star.
type BoonID uint8

// Boon is a reward of a shooting star.
type Boon struct {
	Entry
	Payout Payout
}

// The names, the numbers of charges, and Defy as the eighth are own.
var boons = [...]Boon{
	{named("Forge Strike"), LevelWeapons{}},
	{named("Ascension"), RaiseArtifacts{}},
	{named("Star Power"), StarPower{60}},
	{named("Second Thoughts"), Restock{Rerolls: 3}},
	{named("Exile"), Restock{Banishes: 3}},
	{named("Refuel"), Restock{Revives: 1}},
	{named("Magnet Storm"), GlobalMagnet{}},
	{named("Defy"), Relic{Defy}},
}
