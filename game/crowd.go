package game

import (
	"iter"
	"math"

	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	crowdCell = 64 // units
	crowdSide = 64 // cells; the plane wraps round onto them

	// Enemies keep this far apart, beyond their radii, so that each has a cell of the screen (own).
	elbowRoom      = 20
	elbowSpeed     = 70
	elbowEvery     = 8 // ticks between an enemy's looks at its neighbours
	mostNeighbours = 8
)

// crowd is a spatial hash of the enemies. It follows from them, and is built again when it is needed and not fresh.
type crowd struct {
	fresh   bool
	largest float64
	// Each cell's enemies form a list of indices plus one, ended by zero.
	first [crowdSide * crowdSide]int32
	nodes []crowdNode
}

// crowdNode repeats the position, so that a search need not touch the enemies that it passes over.
type crowdNode struct {
	pos  geom.Vec
	next int32
}

func crowdCoordinate(v float64) int { return int(math.Floor(v / crowdCell)) }

func crowdIndex(x, y int) int { return (y&(crowdSide-1))*crowdSide + x&(crowdSide-1) }

func (c *crowd) build(enemies []Enemy) {
	clear(c.first[:])
	c.fresh, c.largest, c.nodes = true, 0, c.nodes[:0]
	for i := range enemies {
		e := &enemies[i]
		cell := &c.first[crowdIndex(crowdCoordinate(e.Pos.X), crowdCoordinate(e.Pos.Y))]
		c.nodes = append(c.nodes, crowdNode{e.Pos, *cell})
		*cell = int32(i + 1)
		if e.Radius > c.largest {
			c.largest = e.Radius
		}
	}
}

// enemiesIn yields each touchable enemy that overlaps an area. No enemy may be added or moved meanwhile.
func (r *Run) enemiesIn(area *geom.Shape) iter.Seq[*Enemy] {
	return func(yield func(*Enemy) bool) { r.eachEnemyIn(area, yield) }
}

func (r *Run) eachEnemyIn(area *geom.Shape, yield func(*Enemy) bool) {
	c := &r.crowd
	if !r.effort.spend(1) {
		return
	}
	if !c.fresh {
		c.build(r.Enemies)
	}
	centre, half := area.Bounds()
	half = half.Add(geom.V(c.largest, c.largest))
	left, top := crowdCoordinate(centre.X-half.X), crowdCoordinate(centre.Y-half.Y)
	right := min(crowdCoordinate(centre.X+half.X), left+crowdSide-1)
	bottom := min(crowdCoordinate(centre.Y+half.Y), top+crowdSide-1)
	for y := top; y <= bottom && r.effort.spend(right-left+1); y++ {
		for x := left; x <= right; x++ {
			for link := c.first[crowdIndex(x, y)]; link != 0 && r.effort.spend(1); link = c.nodes[link-1].next {
				if !c.nodes[link-1].pos.InBox(centre, half) {
					continue
				}
				if e := &r.Enemies[link-1]; area.Touches(e.Pos, e.Radius) && e.touchable(r.Time) && !yield(e) {
					return
				}
			}
		}
	}
}

// nearestEnemy returns the wanted enemy in an area whose edge is nearest to the area's origin, or nil.
func (r *Run) nearestEnemy(area geom.Shape, wanted func(*Enemy) bool) *Enemy {
	// In a crowd the nearest is close by, and a look there saves going through the rest.
	if area.Form == geom.FormCircle && area.Radius > 2*crowdCell {
		if e := r.nearestEnemy(geom.Circle(area.At, area.Radius/3), wanted); e != nil {
			return e
		}
	}
	return r.bestEnemy(area, wanted, func(e *Enemy) float64 { return e.Pos.Dist(area.At) - e.Radius })
}

// bestEnemy returns the wanted enemy in an area with the lowest cost, or nil.
func (r *Run) bestEnemy(area geom.Shape, wanted func(*Enemy) bool, cost func(*Enemy) float64) *Enemy {
	var best *Enemy
	least := math.Inf(1)
	for e := range r.enemiesIn(&area) {
		if c := cost(e); c < least && wanted(e) {
			best, least = e, c
		}
	}
	return best
}

// spreadCrowd lets some of the enemies, in turn, see which way is away from their neighbours.
func (r *Run) spreadCrowd() {
	for i := range r.Enemies {
		e := &r.Enemies[i]
		if (tick.Count(e.Serial)+r.Time)%elbowEvery != 0 || e.Part != nil && e.Part.Body().Count == 1 {
			continue
		}
		var away geom.Vec
		room, neighbours := geom.Circle(e.Pos, e.Radius+elbowRoom), 0
		for other := range r.enemiesIn(&room) {
			if other == e {
				continue
			}
			// The serials part two that stand on the same spot.
			gap := e.Pos.Sub(other.Pos).Add(geom.V(float64(e.Serial%3)-1, float64(e.Serial%5)-2))
			away = away.Along(gap.Unit(), max(0, 1-gap.Len()/(room.Radius+other.Radius)))
			if neighbours++; neighbours == mostNeighbours {
				break
			}
		}
		e.Crowding = away.Limit(1).Scale(elbowSpeed)
	}
}
