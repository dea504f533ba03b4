package plan

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/view"
)

// RingDepth is the share of an event ring's radius to keep within.
const RingDepth = 0.7

// ArrowDistance is how far away an arrow's target is taken to be.
const ArrowDistance = 700

const (
	// Things lose appeal with distance; at this distance, half.
	appealHalvesAt = 160
	starLead       = 0.8 // seconds
	rangeShare     = 0.8 // of its shortest weapon's range, at which the ship fights
	rockBerth      = 34

	orbAppeal   = 14 // for a whole level's worth
	enemyAppeal = 0.25
	ringAppeal  = 5
)

var appeals = [...]float64{view.Prop: 1, view.Ring: 2, view.Chest: 14, view.Star: 12, view.Boss: 8}

// Goal is a place to be: anywhere from Inner to Outer away from Pos.
type Goal struct {
	Pos          geom.Vec
	Inner, Outer float64
}

// Anywhere is the goal of a ship that only wants to stay unhurt.
func Anywhere(ship *view.Ship) Goal { return Goal{Pos: ship.Pos, Outer: ArrowDistance} }

// Gap is how far a place is from the goal.
func (g *Goal) Gap(pos geom.Vec) float64 {
	distance := pos.Dist(g.Pos)
	return max(0, g.Inner-distance, distance-g.Outer)
}

// Chooser keeps the most appealing of the goals that it is shown. Each method reports whether it has a new best.
type Chooser struct {
	Goal Goal

	ship  *view.Ship
	reach float64
	most  float64
}

// Choose begins a choice, with Anywhere as its goal.
func Choose(v *view.View) Chooser {
	reach := float64(ArrowDistance / 2)
	for _, w := range v.Weapons {
		reach = min(reach, float64(rangeShare*fightingRange(w)))
	}
	return Chooser{Goal: Anywhere(&v.Ship), ship: &v.Ship, reach: reach}
}

// Found reports whether anything has appealed.
func (c *Chooser) Found() bool { return c.most > 0 }

func (c *Chooser) consider(g Goal, appeal float64) bool {
	if appeal /= appealHalvesAt + g.Gap(c.ship.Pos); appeal <= c.most {
		return false
	}
	c.Goal, c.most = g, appeal
	return true
}

// Loot considers fetching something.
func (c *Chooser) Loot(loot *view.Loot) bool {
	g, appeal := Goal{Pos: loot.Pos.Along(loot.Vel, starLead), Outer: loot.Radius / 2}, appeals[loot.Kind]
	switch loot.Kind {
	case view.Orb:
		g.Outer, appeal = c.ship.Magnet/2, orbAppeal*loot.Share
	case view.Ring:
		g.Outer, appeal = loot.Radius*RingDepth, scoreRing(loot.Ring.Spec().Payout, c.ship)
	}
	return c.consider(g, appeal)
}

// Enemy considers holding an enemy within the range of every weapon.
func (c *Chooser) Enemy(e *view.Enemy) bool {
	appeal := enemyAppeal
	if e.Boss {
		appeal = appeals[view.Boss]
	}
	if e.Immune {
		appeal /= 8
	}
	return c.consider(Goal{e.Pos, float64(c.reach*0.7) + e.Radius, c.reach + e.Radius}, appeal)
}

// Arrow considers following an arrow.
func (c *Chooser) Arrow(arrow *view.Arrow) bool {
	return c.consider(Goal{Pos: c.ship.Pos.Along(arrow.Direction, ArrowDistance)}, appeals[arrow.Kind])
}

// fightingRange is how near an enemy must be for a weapon to hurt it.
func fightingRange(w view.Weapon) float64 {
	switch d := w.ID.Spec().Delivery.(type) {
	case content.Patch:
		return d.Radius.First
	case content.Arcs:
		return geom.Lerp(d.Radius.First, d.Radius.Last, float64(w.Level)/content.MaxLevel)
	case content.Halo:
		return d.Radius.Last + d.Flight.First
	}
	return w.Range
}

// WorthADetour reports whether a ring gives more than most.
func WorthADetour(ring content.RingID, ship *view.Ship) bool {
	return scoreRing(ring.Spec().Payout, ship) > appeals[view.Ring]
}

func scoreRing(payout content.Payout, ship *view.Ship) float64 {
	switch payout.(type) {
	case content.FreeLevel, content.WeaponChest, content.ArtifactBox, content.GlobalMagnet, content.StarPower:
		return ringAppeal
	case content.Station:
		return ringAppeal * (1 - ship.HullShare)
	case content.Horde:
		return 0
	}
	return appeals[view.Ring]
}

// RoundRocks swaps a goal that lies behind a rock for a place beside that rock.
func RoundRocks(v *view.View, g Goal) Goal {
	from := v.Ship.Pos
	if g.Gap(from) == 0 {
		return g
	}
	ahead, nearest := from.Toward(g.Pos), from.Dist(g.Pos)-g.Outer
	for i := range v.Rocks {
		rock := &v.Rocks[i]
		along := rock.Centre.Sub(from).Dot(ahead)
		if along > 0 && along < nearest && rock.Gap(from.Along(ahead, along)) < v.Ship.Radius {
			side := math.Copysign(rock.Radius+rockBerth, -ahead.Cross(rock.Centre.Sub(from)))
			g, nearest = Goal{Pos: rock.Centre.Along(from.Toward(rock.Centre).Right(), side)}, along
		}
	}
	return g
}
