package content

import "sstui/game/geom"

// MaxLevel is the highest level of a weapon.
const MaxLevel = 20

// DamageScale multiplies the damage of every weapon, and of ramming.
const DamageScale = 0.263

// Tag is a kind of damage. It selects upgrades, merges and looks.
type Tag uint8

// The tags.
const (
	Bullet Tag = iota
	Energy
	Fire
	Bomb
)

func (t Tag) String() string { return [...]string{"bullet", "energy", "fire", "bomb"}[t] }

// Ranks is the stat that counts damage upgrades for the tag.
func (t Tag) Ranks() Stat { return BulletRanks + Stat(t) }

// Class is how a weapon is come by.
type Class uint8

// The classes.
const (
	BaseWeapon   Class = iota // from chests
	MergedWeapon              // from two base weapons at the highest level
	RelicWeapon               // as strong as a merged one, but found as a shooting star's boon
)

// TargetMode is how a weapon chooses among the enemies in range.
type TargetMode uint8

// The target modes.
const (
	Closest    TargetMode = iota
	Furthest              // still in range
	Flanking              // most nearly abeam of the ship
	Weakest               // least HP left
	Untargeted            // fires whether or not anything is near
)

// Growth is the curve along which a weapon's figures go from level 1 to the highest.
type Growth uint8

// The growth curves.
const (
	Linear Growth = iota
	Exponential
	FrontLoaded
)

// Span is a figure at level 1 and at the highest level.
type Span struct{ First, Last float64 }

// Step is a count that holds from a level up.
type Step struct{ Level, Count int }

// Steps is a count by level. With no steps it is 1.
type Steps []Step

// At returns the count at a level.
func (s Steps) At(level int) int {
	count := 1
	for _, step := range s {
		if level >= step.Level {
			count = step.Count
		}
	}
	return count
}

func byFives(at1, at5, at10, at15, at20 int) Steps {
	return Steps{{1, at1}, {5, at5}, {10, at10}, {15, at15}, {20, at20}}
}

// EarlyBoost is extra damage at level 1 that fades to nothing at a later level.
type EarlyBoost struct {
	Share float64
	Until int
}

// Weapon is one row of the weapon table. A cast is one firing; it may hold many shots.
type Weapon struct {
	Entry
	Tags     []Tag // the primary first
	Class    Class
	Label    Rarity // shown on its chest card; it changes nothing
	Growth   Growth
	Target   TargetMode
	Damage   Span    // raw, for each hit
	Rate     Span    // casts a second, not counting the warm-up
	Range    Span    // to the enemy's edge
	WarmUp   float64 // before each cast; upgrades do not shorten it
	Jitter   float64 // share by which a cooldown varies each way
	Travel   float64 // how far shots go, in ranges
	Shots    Steps
	Spacing  float64 // between the shots of a cast
	Extra    [3]int  // shots added by 1, 2 and 3 of the ExtraShots stat
	Early    EarlyBoost
	PerRank  PerRank // zero for the usual
	Delivery Delivery
}

// PerRank is the share of damage and of fire rate that each rank of a damage modifier adds.
type PerRank struct{ Damage, Rate float64 }

// HasTag reports whether the weapon deals damage of a tag.
func (w *Weapon) HasTag(tag Tag) bool { return w.Tags[0] == tag || w.Tags[len(w.Tags)-1] == tag }

// Power is a weapon's figures at one level, on one ship.
type Power struct {
	Level    int
	Damage   float64 // dealt by each hit
	Cooldown float64
	Range    float64
	Shots    int
	progress float64
}

// Of returns a span's value at this level.
func (p *Power) Of(s Span) float64 { return geom.Lerp(s.First, s.Last, p.progress) }

var levelDamage = geom.Curve{{X: 1, Y: 1}, {X: 4, Y: 1.25}, {X: 8, Y: 2}, {X: 12, Y: 3}, {X: 16, Y: 5}, {X: 20, Y: 7.5}}

const legendaryDamage = 7.5

var lowLevelBoost = EarlyBoost{Share: 0.3, Until: 7}

// UsualPerRank is what a rank adds to most weapons.
func UsualPerRank() PerRank { return PerRank{Damage: 0.04, Rate: 0.10} }

func (b EarlyBoost) at(level int) float64 {
	if level >= b.Until {
		return 1
	}
	return geom.Grow(b.Share, float64(b.Until-level)/float64(b.Until-1))
}

func (g Growth) at(level int) float64 {
	share := float64(level-1) / (MaxLevel - 1)
	if g == Linear {
		return share
	}
	return geom.Pow(share, [...]float64{Exponential: 2.5, FrontLoaded: 0.4}[g])
}

// Power returns the weapon's figures at a level, with a ship's stats applied.
func (w *Weapon) Power(level int, stats *Stats) Power {
	p := Power{Level: level, progress: w.Growth.at(level), Shots: w.Shots.At(level)}
	ranks := stats[AllRanks] + stats[w.Tags[0].Ranks()]
	if last := w.Tags[len(w.Tags)-1]; last != w.Tags[0] {
		ranks += stats[last.Ranks()]
	}
	perRank := w.PerRank
	if perRank == (PerRank{}) {
		perRank = UsualPerRank()
	}

	raw := p.Of(w.Damage) * levelDamage.At(float64(level)) * lowLevelBoost.at(level) * w.Early.at(level)
	if w.Class != BaseWeapon {
		raw *= legendaryDamage
	}
	p.Damage = (float64(raw*geom.Grow(perRank.Damage, ranks)) + ranks) * (1 + stats.Share(Damage)) * DamageScale
	p.Cooldown = 1 / (p.Of(w.Rate) * geom.Grow(perRank.Rate, ranks) * (1 + stats.Share(FireRate)))
	p.Range = p.Of(w.Range)
	if extra := min(int(stats[ExtraShots]), len(w.Extra)); extra > 0 {
		p.Shots += w.Extra[extra-1]
	}
	return p
}

// MergeOf returns the legendary that two base weapons become. Only their tags matter, in either order.
func MergeOf(a, b WeaponID) WeaponID {
	x, y := a.Spec().Tags[0], b.Spec().Tags[0]
	for id := range weapons {
		if w := &weapons[id]; w.Class == MergedWeapon {
			if first, last := w.Tags[0], w.Tags[len(w.Tags)-1]; first == x && last == y || first == y && last == x {
				return WeaponID(id)
			}
		}
	}
	panic("content: no legendary for " + x.String() + " and " + y.String())
}
