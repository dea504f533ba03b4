package game

import (
	"iter"
	"math"
	"slices"

	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	crowdCell    = 64   // units
	crowdSide    = 64   // cells; the plane wraps round onto them
	roundingRoom = 0.01 // units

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
	// Each cell's enemies lie side by side in nodes, the youngest first.
	cells    [crowdSide * crowdSide]crowdRange
	occupied []uint16
	nodes    []crowdNode
	unsorted []crowdNode
}

type crowdRange struct{ from, to int32 }

// crowdNode repeats an enemy's disc, so that a search need not touch the enemies that it passes over.
type crowdNode struct {
	pos    geom.Vec
	radius float64
	enemy  int32
	cell   uint16
}

func crowdCoordinate(v float64) int { return int(math.Floor(v / crowdCell)) }

func crowdIndex(x, y int) int { return (y&(crowdSide-1))*crowdSide + x&(crowdSide-1) }

// build is a counting sort that visits only the occupied cells.
func (c *crowd) build(enemies []Enemy) {
	for _, cell := range c.occupied {
		c.cells[cell] = crowdRange{}
	}
	c.fresh, c.largest, c.occupied = true, 0, c.occupied[:0]
	c.nodes, c.unsorted = slices.Grow(c.nodes[:0], len(enemies))[:len(enemies)], slices.Grow(c.unsorted[:0], len(enemies))[:len(enemies)]
	for i := range enemies {
		e := &enemies[i]
		cell := uint16(crowdIndex(crowdCoordinate(e.Pos.X), crowdCoordinate(e.Pos.Y)))
		c.unsorted[i] = crowdNode{e.Pos, e.Radius, int32(i), cell}
		if c.cells[cell].to++; c.cells[cell].to == 1 {
			c.occupied = append(c.occupied, cell)
		}
		if e.Radius > c.largest {
			c.largest = e.Radius
		}
	}
	end := int32(0)
	for _, cell := range c.occupied {
		end += c.cells[cell].to
		c.cells[cell] = crowdRange{end, end}
	}
	for i := range c.unsorted {
		cell := &c.cells[c.unsorted[i].cell]
		cell.from--
		c.nodes[cell.from] = c.unsorted[i]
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
	reach := half.Len() + roundingRoom // of a disc that holds the area
	if area.Form == geom.FormCircle {
		reach = area.Radius + roundingRoom
	}
	half = half.Add(geom.V(c.largest, c.largest))
	left, top := crowdCoordinate(centre.X-half.X), crowdCoordinate(centre.Y-half.Y)
	right := min(crowdCoordinate(centre.X+half.X), left+crowdSide-1)
	bottom := min(crowdCoordinate(centre.Y+half.Y), top+crowdSide-1)
	for y := top; y <= bottom && r.effort.spend(right-left+1); y++ {
		for x := left; x <= right; x++ {
			cell := c.cells[crowdIndex(x, y)]
			if cell.to == 0 || !r.effort.spend(int(cell.to-cell.from)) {
				continue
			}
			nodes := c.nodes[cell.from:cell.to]
			for i := range nodes {
				// In a crowd nearly all fail the first test, which makes it cheap to predict.
				node := &nodes[i]
				if !node.pos.Within(centre, reach+node.radius) || !node.pos.InBox(centre, half) || !area.Touches(node.pos, node.radius) {
					continue
				}
				if e := &r.Enemies[node.enemy]; e.touchable(r.Time) && (!yield(e) || !r.effort.spend(0)) {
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
