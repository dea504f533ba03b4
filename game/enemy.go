package game

import (
	"math"
	"sort"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	// WarpIn is how long a new enemy takes to fade in. For the first half it cannot be touched.
	WarpIn = 18

	removalDistance = 1500
	pushKept        = 0.9 // each tick
	terrainEjection = 0.8
	terrainSlide    = 0.7 // share of its speed at which a blocked enemy works round the obstacle
)

// Serial tells one enemy from every other in the run. Zero is no enemy.
type Serial uint32

// Phase is where an enemy is in its attack.
type Phase uint8

// The phases.
const (
	Approaching Phase = iota
	WindingUp
	Striking
	Resting
)

// Enemy is an ordinary enemy, an elite, or one body of a boss.
type Enemy struct {
	Pos, Vel  geom.Vec
	Radius    float64
	HP, MaxHP float64
	Serial    Serial
	ID        content.EnemyID // not for a boss's body
	Rarity    content.Rarity
	Elite     bool
	Stays     bool  // is not removed for being far away
	Part      *Part // nil unless it is a boss's body

	Born, HitAt, RammableAt tick.Count // world times
	Speed                   float64
	Might                   float64 // multiplies its attack's damage
	XP                      float64 // before the throttle

	Mind
	Statuses
	Traits
}

// Mind is what an enemy is about.
type Mind struct {
	Phase           Phase
	Timer, Cooldown tick.Count
	Aim             geom.Vec // the velocity of its strike, or where it is going
	Side            float64  // which way round it circles and slides: 1 or -1
	Landed          bool     // this strike has hit
	Crowding        geom.Vec // away from its neighbours
	Push            geom.Vec // knockback
}

func (e *Enemy) alive() bool { return e.HP > 0 }

// touchable reports whether the enemy can be targeted and hit at a world time.
func (e *Enemy) touchable(now tick.Count) bool { return e.HP > 0 && now-e.Born >= WarpIn/2 }

// steadfast reports whether stuns and knockback leave the enemy alone.
func (e *Enemy) steadfast() bool { return e.Part != nil || e.ID.Spec().Tactic == content.Races }

// stings reports whether bumping into the enemy hurts. Chargers and racers hurt only by their rush.
func (e *Enemy) stings() bool {
	if e.Part != nil {
		return true
	}
	tactic := e.ID.Spec().Tactic
	return e.Stun == 0 && e.Phase <= WindingUp && tactic != content.Charges && tactic != content.Races
}

// Attacker returns who is to blame for what the enemy does.
func (e *Enemy) Attacker() Attacker {
	if e.Part != nil {
		return Attacker{Kind: ByBoss, Boss: e.Part.Boss}
	}
	return Attacker{Kind: ByEnemy, Enemy: e.ID}
}

// admit adds an enemy to the world. It moves r.Enemies, so no other pointer into that may be in use.
func (r *Run) admit(e Enemy) *Enemy {
	r.LastSerial++
	e.Serial, e.Born, e.HP = r.LastSerial, r.Time, e.MaxHP
	e.Side = math.Copysign(1, r.Random.Around(1))
	r.Enemies = append(r.Enemies, e)
	r.crowd.fresh = false
	return &r.Enemies[len(r.Enemies)-1]
}

func (r *Run) addEnemy(id content.EnemyID, rarity content.Rarity, pos geom.Vec) *Enemy {
	spec, grade, scale := id.Spec(), &rarity.Spec().Enemy, &r.Stage.Scale
	e := r.admit(Enemy{
		ID: id, Rarity: rarity, Pos: pos, Radius: spec.Radius * grade.Radius,
		MaxHP: math.Round(spec.HP*grade.HP) * scale.HP * r.Toughness(),
		Speed: math.Round(spec.Speed*grade.Speed) * scale.Speed,
		Might: grade.Damage * scale.Damage, XP: spec.XP * grade.XP,
	})
	if spec.Tactic == content.Races {
		e.race(geom.Polar(r.Random.Angle(), 1), 0)
	}
	return e
}

// Enemy returns the living enemy with a serial, or nil.
func (r *Run) Enemy(serial Serial) *Enemy {
	if e := r.enemyOrWreck(serial); e != nil && e.alive() {
		return e
	}
	return nil
}

// enemyOrWreck also finds an enemy that died in this tick.
func (r *Run) enemyOrWreck(serial Serial) *Enemy {
	i := sort.Search(len(r.Enemies), func(i int) bool { return r.Enemies[i].Serial >= serial })
	if i == len(r.Enemies) || r.Enemies[i].Serial != serial {
		return nil
	}
	return &r.Enemies[i]
}

func (r *Run) moveEnemies() {
	r.spreadCrowd()
	// By index, because an elite may summon.
	for i := range len(r.Enemies) {
		e := &r.Enemies[i]
		r.runStatuses(e)
		if !e.alive() {
			continue
		}
		switch {
		case e.Part != nil:
			r.walk(e)
		case e.Stun > 0:
			e.Vel = geom.Vec{}
		default:
			r.think(e)
		}
		r.moveEnemy(e)
		if e.Affixes != 0 && e.alive() { // it may just have left
			r.runAffixes(e)
		}
	}
	r.crowd.fresh = false
}

func (r *Run) moveEnemy(e *Enemy) {
	e.Pos = e.Pos.Along(e.Vel, tick.Seconds)
	if !e.Stays && !e.Pos.Within(r.Ship.Pos, removalDistance) {
		e.HP = 0
	}
	// An enemy that has shown its attack keeps to it, so that the warning stays true.
	if e.Phase == WindingUp || e.Phase == Striking {
		e.Push = geom.Vec{}
		return
	}
	e.Pos = e.Pos.Along(e.Push.Add(e.Crowding), tick.Seconds)
	e.Push = e.Push.Damp(pushKept)
	if out, depth, hit := r.Stage.Terrain.Hit(e.Pos, e.Radius); hit {
		along := out.Right()
		side := math.Copysign(terrainSlide, along.Dot(e.Vel)+float64(e.Side*e.Speed/4))
		e.Pos = e.Pos.Along(out, depth*terrainEjection).Along(along, side*e.Vel.Len()*tick.Seconds)
	}
	e.Pos = r.Stage.confine(e.Pos, e.Radius)
}

// removeDead drops the enemies that died or left in this tick.
func (r *Run) removeDead() {
	before := len(r.Enemies)
	r.Enemies = keep(r.Enemies, (*Enemy).alive)
	r.crowd.fresh = r.crowd.fresh && len(r.Enemies) == before
}
