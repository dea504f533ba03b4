// Package orbs is the pool of XP orbs: their drift, the ship's magnet, merging, and the XP they pay.
//
// XP is never lost: whatever a merge or a full pool removes goes into another orb.
package orbs

import (
	"errors"
	"slices"

	"sstui/game/geom"
	"sstui/game/rng"
	"sstui/game/tick"
)

const (
	// Capacity is the most orbs that exist at once.
	Capacity = 1024
	// Radius is the size of an orb that an enemy drops.
	Radius = 4

	pickupRadius = 5
	pickupSpeed  = 100 // units a second, each way on each axis

	reachMagnet  = 50  // InReach's magnet range for a ship that has none
	updateMagnet = 100 // Update's

	snapDistance  = 20
	driftKept     = 0.92 // each tick
	pullSpeed     = 234 * 0.4
	edgePullShare = 0.1
	lockOnPull    = 4   // units pulled before an orb locks on
	lockOnSpeed   = 200 // units a second, tripling each second
	lockOnGrowth  = 3
	lockOnLongest = 20 * tick.Rate // the speed stops growing here, far short of overflow
	mostOfGap     = 0.95           // a locked orb never jumps past the ship
)

// Pool holds the orbs as columns: index i of each is one orb. The zero value is empty.
type Pool struct {
	Pos    []geom.Vec   `json:",omitempty"`
	Vel    []geom.Vec   `json:",omitempty"`
	Amount []int        `json:",omitempty"`
	Radius []float64    `json:",omitempty"`
	Age    []tick.Count `json:",omitempty"`
	Pulled []float64    `json:",omitempty"`
	// Locked counts up from 1 once the orb homes on the ship.
	Locked []tick.Count `json:",omitempty"`

	UntilMerge tick.Count
}

// Clone returns a copy that shares nothing with the pool.
func (p *Pool) Clone() Pool {
	return Pool{
		slices.Clone(p.Pos), slices.Clone(p.Vel), slices.Clone(p.Amount), slices.Clone(p.Radius),
		slices.Clone(p.Age), slices.Clone(p.Pulled), slices.Clone(p.Locked), p.UntilMerge,
	}
}

// Fit checks a stored pool, and folds the orbs beyond Capacity into the last.
func (p *Pool) Fit() error {
	n := p.Len()
	if len(p.Vel) != n || len(p.Amount) != n || len(p.Radius) != n || len(p.Age) != n || len(p.Pulled) != n || len(p.Locked) != n {
		return errors.New("the orbs' columns differ in length")
	}
	for i := Capacity; i < n; i++ {
		p.Amount[Capacity-1] += p.Amount[i]
	}
	p.truncate(min(n, Capacity))
	return nil
}

// Ship is what the orbs know of their collector. A zero Magnet means that it has no figure of its own.
type Ship struct {
	Pos            geom.Vec
	Radius, Magnet float64
}

func (s Ship) magnetOr(fallback float64) float64 {
	if s.Magnet == 0 {
		return fallback
	}
	return s.Magnet
}

// InReach reports whether a point is inside the ship's collect band, without collecting anything.
func (s Ship) InReach(pos geom.Vec) bool { return s.Pos.Within(pos, s.magnetOr(reachMagnet)+s.Radius) }

// Len returns the number of orbs.
func (p *Pool) Len() int { return len(p.Pos) }

// Total returns the XP in all the orbs.
func (p *Pool) Total() int {
	total := 0
	for _, amount := range p.Amount {
		total += amount
	}
	return total
}

// Spawn adds an orb. If the pool is full, its XP goes to the nearest orb instead.
func (p *Pool) Spawn(pos, vel geom.Vec, amount int, radius float64) {
	if p.Len() == Capacity {
		p.Amount[p.nearest(pos, func(int) bool { return true })] += amount
		return
	}
	p.Pos, p.Vel = append(p.Pos, pos), append(p.Vel, vel)
	p.Amount, p.Radius = append(p.Amount, amount), append(p.Radius, radius)
	p.Age, p.Pulled, p.Locked = append(p.Age, 0), append(p.Pulled, 0), append(p.Locked, 0)
}

// Pickup is a copy of an orb as it was spawned; changing it changes nothing.
type Pickup struct {
	Pos    geom.Vec
	Amount int
	Radius float64
}

// SpawnPickup throws out one orb in a random direction. An amount of zero means 1.
func (p *Pool) SpawnPickup(random *rng.Stream, pos geom.Vec, amount int) Pickup {
	amount = max(amount, 1)
	p.Spawn(pos, random.InSquare(pickupSpeed), amount, pickupRadius)
	return Pickup{pos, amount, pickupRadius}
}

// TriggerGlobalMagnet locks every orb on to the ship.
func (p *Pool) TriggerGlobalMagnet() {
	for i := range p.Locked {
		p.Locked[i] = max(p.Locked[i], 1)
	}
}

// Reset removes every orb.
func (p *Pool) Reset() {
	p.truncate(0)
	p.UntilMerge = 0
}

// Update moves the orbs by one tick, calls collect for each that the ship takes, and merges the rest by the rule.
func (p *Pool) Update(ship Ship, rule MergeRule, collect func(pos geom.Vec, amount int)) {
	magnet := ship.magnetOr(updateMagnet)
	for i := p.Len() - 1; i >= 0; i-- {
		p.Age[i]++
		distance := p.Pos[i].Dist(ship.Pos)
		switch {
		case distance < max(snapDistance, ship.Radius+p.Radius[i]):
			collect(p.Pos[i], p.Amount[i])
			p.remove(i)
		case p.Locked[i] > 0:
			speed := lockOnSpeed * geom.Pow(lockOnGrowth, (p.Locked[i]-1).Seconds())
			p.Pos[i] = p.Pos[i].Lerp(ship.Pos, min(mostOfGap, speed*tick.Seconds/distance))
			p.Vel[i], p.Locked[i] = geom.Vec{}, min(p.Locked[i]+1, lockOnLongest)
		default:
			if distance < magnet {
				p.pull(i, ship.Pos, distance, 1-distance/magnet)
			}
			p.Pos[i] = p.Pos[i].Along(p.Vel[i], tick.Seconds)
			p.Vel[i] = p.Vel[i].Damp(driftKept)
		}
	}
	if p.UntilMerge.Down() {
		p.UntilMerge = mergeEvery
		p.merge(ship.Pos, rule)
	}
}

func (p *Pool) pull(i int, to geom.Vec, distance, nearness float64) {
	step := float64(pullSpeed * tick.Seconds * geom.Lerp(edgePullShare, 1, nearness*nearness))
	p.Pos[i] = p.Pos[i].Lerp(to, step/distance)
	if p.Pulled[i] += step; p.Pulled[i] > lockOnPull {
		p.Locked[i] = 1
	}
}

// nearest returns the orb nearest to pos that is allowed, or -1.
func (p *Pool) nearest(pos geom.Vec, allowed func(i int) bool) int {
	best, least := -1, 0.0
	for i, other := range p.Pos {
		if squared := pos.DistSq(other); (best < 0 || squared < least) && allowed(i) {
			best, least = i, squared
		}
	}
	return best
}

// remove puts the last orb in the place of orb i.
func (p *Pool) remove(i int) {
	last := p.Len() - 1
	p.Pos[i], p.Vel[i], p.Amount[i], p.Radius[i] = p.Pos[last], p.Vel[last], p.Amount[last], p.Radius[last]
	p.Age[i], p.Pulled[i], p.Locked[i] = p.Age[last], p.Pulled[last], p.Locked[last]
	p.truncate(last)
}

func (p *Pool) truncate(n int) {
	p.Pos, p.Vel, p.Amount, p.Radius = p.Pos[:n], p.Vel[:n], p.Amount[:n], p.Radius[:n]
	p.Age, p.Pulled, p.Locked = p.Age[:n], p.Pulled[:n], p.Locked[:n]
}
