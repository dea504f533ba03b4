package bot

import (
	"math"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/view"
)

const (
	// Things lose appeal with distance; at this distance, half.
	appealHalvesAt = 160
	arrowDistance  = 700 // what it takes an arrow's target to be
	starLead       = 0.8 // seconds
	rangeShare     = 0.8 // of its shortest weapon's range, at which it fights
	rockBerth      = 34

	orbAppeal   = 14 // for a whole level's worth
	enemyAppeal = 0.25
	ringAppeal  = 5
)

var appeals = [...]float64{view.Prop: 1, view.Ring: 2, view.Chest: 14, view.Star: 12, view.Boss: 8}

// goal is a place to be: anywhere from Inner to Outer away from Pos.
type goal struct {
	pos          geom.Vec
	inner, outer float64
}

// gap is how far a place is from the goal.
func (g *goal) gap(pos geom.Vec) float64 {
	distance := pos.Dist(g.pos)
	return max(0, g.inner-distance, distance-g.outer)
}

// chooseGoal returns the most appealing place on screen, or along an arrow.
func chooseGoal(v *view.View, s *skill) goal {
	ship := &v.Ship
	best, most := goal{pos: ship.Pos, outer: arrowDistance}, 0.0
	consider := func(g goal, appeal float64) {
		if appeal /= appealHalvesAt + g.gap(ship.Pos); appeal > most {
			best, most = g, appeal
		}
	}
	for _, loot := range v.Loot {
		g, appeal := goal{pos: loot.Pos.Along(loot.Vel, starLead), outer: loot.Radius / 2}, appeals[loot.Kind]
		switch loot.Kind {
		case view.Orb:
			g.outer, appeal = ship.Magnet/2, orbAppeal*loot.Share
		case view.Ring:
			g.outer, appeal = loot.Radius*0.7, scoreRing(loot.Ring.Spec().Payout, ship)
		}
		consider(g, appeal)
	}
	reach := float64(arrowDistance / 2)
	for _, w := range v.Weapons {
		reach = min(reach, float64(rangeShare*fightingRange(w)))
	}
	for _, e := range v.Enemies {
		g, appeal := goal{e.Pos, float64(reach*0.7) + e.Radius, reach + e.Radius}, enemyAppeal
		if e.Boss {
			appeal = appeals[view.Boss]
		}
		if e.Immune {
			appeal /= 8
		}
		consider(g, appeal)
	}
	for _, arrow := range v.Arrows {
		if arrow.Kind != view.Ring || s.explores {
			consider(goal{pos: ship.Pos.Along(arrow.Direction, arrowDistance)}, appeals[arrow.Kind])
		}
	}
	return roundRocks(v, best)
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

// roundRocks swaps a goal that lies behind a rock for a place beside that rock.
func roundRocks(v *view.View, g goal) goal {
	from := v.Ship.Pos
	if g.gap(from) == 0 {
		return g
	}
	ahead, nearest := from.Toward(g.pos), from.Dist(g.pos)-g.outer
	for i := range v.Rocks {
		rock := &v.Rocks[i]
		along := rock.Centre.Sub(from).Dot(ahead)
		if along > 0 && along < nearest && rock.Gap(from.Along(ahead, along)) < v.Ship.Radius {
			side := math.Copysign(rock.Radius+rockBerth, -ahead.Cross(rock.Centre.Sub(from)))
			g, nearest = goal{pos: rock.Centre.Along(from.Toward(rock.Centre).Right(), side)}, along
		}
	}
	return g
}
