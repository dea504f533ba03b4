package content

// Rarity grades cards, enemies, hulls and artifact tiers.
type Rarity uint8

// The rarities, lowest first.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Epic
	Legendary
)

// Grade is what a rarity means.
type Grade struct {
	Entry
	Letter rune
	Card   CardGrade
	Enemy  EnemyGrade
	Hull   HullGrade
}

// CardGrade is a rarity's effect on a level-up card.
type CardGrade struct {
	Weight       float64
	LuckBias     float64 // share of Weight gained for each point of luck
	Multiplier   float64 // on a modifier's bonuses
	WeaponLevels int     // own
	Colour       RGB
}

// EnemyGrade is a rarity's multipliers on an enemy's base figures.
type EnemyGrade struct {
	HP, XP, Speed, Radius, Damage float64
	Colour                        RGB
}

// HullGrade is what flying a hull of a rarity brings.
type HullGrade struct {
	Opposition float64 // multiplies enemy HP, damage and count: better hulls meet harder enemies
	Passive    float64 // Jack of All Trades: the share added to the hull's stats
}

var grades = [...]Grade{
	Common:    {named("Common"), 'D', CardGrade{50, 0, 1, 1, 0x5a616e}, EnemyGrade{2.7, 3, 1.40, 1, 3, 0xcccccc}, HullGrade{0.5, 0.03}},
	Uncommon:  {named("Uncommon"), 'C', CardGrade{30, 0.01, 1.25, 2, 0x1eb74d}, EnemyGrade{4.95, 6, 1.47, 1.15, 4.5, 0x33cc55}, HullGrade{0.6, 0.06}},
	Rare:      {named("Rare"), 'B', CardGrade{15, 0.02, 1.5, 2, 0x0f52ba}, EnemyGrade{6.93, 12, 1.57, 1.3, 6.6, 0x3388ff}, HullGrade{0.7, 0.10}},
	Epic:      {named("Epic"), 'A', CardGrade{4, 0.03, 1.75, 3, 0x7b1ee0}, EnemyGrade{9.9, 18, 1.68, 1.4, 8.4, 0xaa44ff}, HullGrade{0.8, 0.15}},
	Legendary: {named("Legendary"), 'S', CardGrade{1, 0.04, 2, 4, 0xf0931a}, EnemyGrade{11.88, 24, 1.82, 1.5, 10.5, 0xff8800}, HullGrade{1, 0.22}},
}

// ByRarity is a figure for each rarity.
type ByRarity [Legendary + 1]float64
