package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/orbs"
	"sstui/game/tick"
)

const (
	// One hit on a boss deals at most a flat amount and a share of its bar.
	bossHitFlat  = 30
	bossHitShare = 0.02
	// bossHPShare scales damage that is a share of the enemy's HP, when that is a boss's (own).
	bossHPShare = 0.004

	eliteBonusXP = 15
	dropSpeed    = 60 // of a kill's orb, each way on each axis (own)

	// Fire weapons set enemies burning, for a share of the hit each second and stack (own).
	BurnShare   = 0.05
	BurnStacks  = 5
	BurnSeconds = 2
	burnEvery   = tick.Rate / 4
)

// Statuses is what ails an enemy.
type Statuses struct {
	Stun        tick.Count
	Shred, Burn Stacks
	BurntBy     content.WeaponID
}

// Stacks is a status that builds up. Each is worth Value: a share of more damage, or HP a second.
type Stacks struct {
	Count int
	Value float64
	Left  tick.Count
}

func (s *Stacks) add(value float64, most int, ticks tick.Count) {
	*s = Stacks{min(s.Count+1, most), max(s.Value, value), max(s.Left, ticks)}
}

func (s *Stacks) age() {
	if s.Count > 0 && s.Left.Down() {
		*s = Stacks{}
	}
}

func (r *Run) runStatuses(e *Enemy) {
	if e.Burn.Count > 0 && r.Time%burnEvery == 0 && !e.Immune {
		r.takeHP(e, e.Burn.Value*float64(e.Burn.Count)*burnEvery*tick.Seconds, weaponSource(e.BurntBy))
	}
	e.Stun.Down()
	e.Shred.age()
	e.Burn.age()
}

func (r *Run) stun(e *Enemy, ticks tick.Count) {
	if ticks == 0 || e.steadfast() {
		return
	}
	e.Stun = max(e.Stun, ticks)
	if e.Phase != Approaching {
		r.standDown(e)
	}
}

func (e *Enemy) shove(velocity geom.Vec) {
	if !e.steadfast() {
		e.Push = e.Push.Add(velocity)
	}
}

// shareOfHP is the damage that stands for a percentage of the enemy's maximum HP.
func (e *Enemy) shareOfHP(percent float64) float64 {
	if e.Part != nil {
		percent *= bossHPShare * max(1, float64(e.Part.Body().Count))
	}
	return e.MaxHP * percent / 100
}

// hurtEnemy deals a hit: Star Power, shred, affixes, the boss cap, and then the loss of HP.
func (r *Run) hurtEnemy(e *Enemy, damage float64, source Source) {
	if harmful := damage > 0; !harmful || !e.alive() {
		return
	}
	if e.Immune {
		r.emit(Event{Type: HitBlocked, Pos: e.Pos})
		return
	}
	if r.Ship.StarPower > 0 {
		damage *= starPowerDamage
	}
	damage *= geom.Grow(e.Shred.Value, float64(e.Shred.Count))
	if e.Affixes != 0 {
		damage = r.filterByAffixes(e, damage)
	}
	if e.Part != nil {
		damage = min(damage, bossHitFlat+float64(bossHitShare*r.Fights[e.Part.Fight].MaxHP))
	}
	if source.HasTag(content.Fire) {
		e.Burn.add(BurnShare*damage, BurnStacks, BurnSeconds*tick.Rate)
		e.BurntBy = source.Weapon
	}
	e.HitAt = r.Time
	r.emit(Event{Type: EnemyHit, Pos: e.Pos, Amount: damage, Source: source, Serial: e.Serial})
	r.Ship.leech(damage)
	r.takeHP(e, damage, source)
}

func (r *Run) takeHP(e *Enemy, amount float64, source Source) {
	amount = min(amount, e.HP)
	e.HP -= amount
	tally := r.Tally.of(source)
	tally.Damage += amount
	switch {
	case e.alive():
	case e.Part != nil:
		r.emit(Event{Type: BodyDestroyed, Pos: e.Pos, Boss: e.Part.Boss, Radius: e.Radius})
	default:
		tally.Kills++
		r.reapKill(e, source)
	}
}

// reapKill gives out what an ordinary enemy's death is worth.
func (r *Run) reapKill(e *Enemy, source Source) {
	r.Tally.Kills++
	r.emit(Event{Type: EnemyKilled, Pos: e.Pos, Enemy: e.ID, Rarity: e.Rarity, Elite: e.Elite, Source: source, Radius: e.Radius})
	r.Orbs.Spawn(e.Pos, r.Random.InSquare(dropSpeed), orbs.Throttled(e.XP), orbs.Radius)
	r.extendStreak()
	r.dropPrizes(e)
	if e.Elite {
		r.collectXP(e.Pos, eliteBonusXP)
		r.leaveRemains(e)
	}
}

// blast is one of the player's explosions. It spares the enemy that was hit directly.
func (r *Run) blast(area geom.Shape, damage float64, falloff content.Falloff, source Source, spared Serial) {
	r.emit(Event{Type: Blasted, Pos: area.At, Radius: area.Radius, Source: source})
	for e := range r.enemiesIn(&area) {
		if e.Serial != spared {
			r.hurtEnemy(e, damage*geom.Lerp(falloff.Centre, falloff.Edge, min(1, e.Pos.Dist(area.At)/area.Radius)), source)
		}
	}
	r.wearProps(&area, damage*falloff.Edge)
}

// scorch hits everything in an area alike.
func (r *Run) scorch(area *geom.Shape, damage float64, source Source) {
	for e := range r.enemiesIn(area) {
		r.hurtEnemy(e, damage, source)
	}
	r.wearProps(area, damage)
}
