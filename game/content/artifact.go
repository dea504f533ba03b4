package content

// Tiered is a figure for each artifact tier. Common and uncommon share the first.
type Tiered [4]float64

// At returns the figure for a tier.
func (t Tiered) At(tier Rarity) float64 { return t[max(tier, Uncommon)-1] }

// Count returns the figure for a tier as a whole number.
func (t Tiered) Count(tier Rarity) int { return int(t.At(tier)) }

func always(figure float64) Tiered { return Tiered{figure, figure, figure, figure} }

// Signal is something that happens in a run and that an artifact can answer.
type Signal uint8

// The signals.
const (
	NoSignal Signal = iota
	OnCast
	OnWeaponHit
	OnKill
	OnStreak
	OnHurt
	OnHealed
	OnLevelUp
	OnRingDone
	OnCrateBroken
	OnWeaponCard
)

// TriggerKind is what sets an artifact off.
type TriggerKind uint8

// The kinds of trigger.
const (
	Signalled TriggerKind = iota // at every Every-th signal
	Timed                        // every Every seconds
	Unhurt                       // once, after Every seconds without a hit
	Constant                     // when it is gained, and at each stage's start
)

// Trigger is when an artifact fires.
type Trigger struct {
	Kind     TriggerKind
	Signal   Signal
	Every    Tiered
	Cooldown Tiered
}

// Condition must hold for an artifact to fire: one of the types below.
type Condition interface{ condition() }

type (
	// Chance holds at random.
	Chance struct{ Share Tiered }
	// HullBelow holds while the hull is under a share of its maximum.
	HullBelow struct{ Share float64 }
	// OrdinaryEnemy holds if the signal's enemy is neither an elite nor part of a boss.
	OrdinaryEnemy struct{}
)

func (Chance) condition()        {}
func (HullBelow) condition()     {}
func (OrdinaryEnemy) condition() {}

// Action is one thing that an artifact does: one of the types below.
type Action interface{ action() }

// Basis is what an action's damage figure counts.
type Basis uint8

// The bases.
const (
	FlatDamage   Basis = iota
	WeaponDamage       // percent of the hardest-hitting weapon's hit
	EnemyHP            // percent of each enemy's maximum
)

type (
	// Buff raises a stat. With no Seconds it lasts: for good, or until the ship is hit if the trigger is Unhurt.
	Buff struct {
		Stat            Stat
		Amount, Seconds Tiered
		Stacks          int // the most; zero if it only refreshes
	}
	// Nova damages everything round the ship, or round the signal.
	Nova struct {
		Damage, Radius Tiered
		Edge           Tiered // the damage at the edge, if it falls off
		Basis          Basis
		AtSignal       bool
		Push           Tiered // outward speed; negative pulls
		Stun           Tiered
		Echoes         Tiered // further pulses
	}
	// Shred makes enemies near take more damage, by a percentage for each stack.
	Shred struct{ Radius, Percent, Stacks, Seconds Tiered }
	// Ignite drops a patch of fire under the ship.
	Ignite struct{ DPS, Radius, Seconds Tiered }
	// Launch fires shots.
	Launch struct {
		What                  string // what one shot is called
		Seeks                 bool   // each goes at a different enemy; otherwise they spread round the ship, from straight ahead
		AtSignal              bool
		Count, Damage         Tiered
		Basis                 Basis
		Speed, Size, Distance Tiered
		Pierce                Tiered // enemies passed through; negative for all
		Blast                 Tiered
		Homing                float64
	}
	// Barrage drops blasts at random round the ship.
	Barrage struct {
		Count, Damage, Seconds Tiered
		Blast, Reach           float64
	}
	// Emit drops fixed fields, each with an orb that runs round its rim.
	Emit struct {
		Count, Radius, Seconds, Speed Tiered
		Damage                        Tiered // percent of weapon damage
		Bursts, BurstRadius           Tiered // when it ends; a fraction is a chance
	}
	// Drone is a companion that flies to clusters and holds a field over them.
	Drone struct {
		Orbit, Reach, Looks, Radius Tiered
		Percent, ElitePercent       Tiered // of maximum HP, at each pulse
	}
	// Repel pushes the signal's enemy away from the ship and stuns it.
	Repel struct{ Push, Stun Tiered }
	// Empower multiplies a random weapon's next cast.
	Empower struct{ Factor Tiered }
	// Heal mends a percentage of the hull.
	Heal struct{ Percent Tiered }
	// Recharge fills the shield.
	Recharge struct{}
	// Vent sets heat to zero.
	Vent struct{}
	// Ward makes the ship invulnerable.
	Ward struct{ Seconds Tiered }
	// Tinker gives random modifiers.
	Tinker struct{ Count Tiered }
	// Resonate raises every weapon but the one just upgraded.
	Resonate struct{ Levels Tiered }
)

func (Buff) action()     {}
func (Nova) action()     {}
func (Shred) action()    {}
func (Ignite) action()   {}
func (Launch) action()   {}
func (Barrage) action()  {}
func (Emit) action()     {}
func (Drone) action()    {}
func (Repel) action()    {}
func (Empower) action()  {}
func (Heal) action()     {}
func (Recharge) action() {}
func (Vent) action()     {}
func (Ward) action()     {}
func (Tinker) action()   {}
func (Resonate) action() {}

// Artifact is a trigger, conditions that must all hold, and actions done in order.
type Artifact struct {
	Entry
	Stat    Stat // always raised, by 10 for each tier
	Trigger Trigger
	When    []Condition
	Do      []Action
}

// Bonus returns the artifact's always-on bonus at a tier.
func (a *Artifact) Bonus(tier Rarity) Bonus { return ArtifactBonus(a.Stat, 10*float64(tier+1)) }

// ArtifactBonus returns the bonus that an artifact's figure stands for: speed and armour are
// multiplied, and the rest are added to.
func ArtifactBonus(stat Stat, amount float64) Bonus {
	if stat == TopSpeed || stat == Armour {
		return percent(stat, amount)
	}
	return flat(stat, amount)
}
