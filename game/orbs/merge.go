package orbs

import (
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	mergeEvery      tick.Count = 3
	mergeAge        tick.Count = 5 // the first whole tick after 0.08 s
	mergeDistance              = 70
	offScreenMargin            = 200
	onScreenCap                = 40
	leastLargest               = 50
	largestShare               = 0.75 // of the current level's cost
)

// MergeRule is what merging needs to know of the run.
type MergeRule struct {
	HalfView  geom.Vec // the view's reach to each side of the ship
	LevelCost int
}

// Largest returns the most XP that merging puts in one orb, unless the screen or the pool is too full to choose.
func (r MergeRule) Largest() int { return max(leastLargest, int(largestShare*float64(r.LevelCost))) }

func (p *Pool) merge(ship geom.Vec, rule MergeRule) {
	largest := rule.Largest()
	near := rule.HalfView.Add(geom.V(offScreenMargin, offScreenMargin))
	p.collapseFar(ship, near, largest)
	for i := p.Len() - 1; i >= 0; i-- {
		// Of two orbs that fit together one is at most half the largest, so only those need to look.
		if p.Amount[i] <= largest/2 && p.Pos[i].InBox(ship, near) {
			p.absorb(i, func(j int) bool {
				return p.Amount[i]+p.Amount[j] <= largest && p.Pos[i].Within(p.Pos[j], mergeDistance)
			})
		}
	}
	p.thinScreen(ship, rule.HalfView)
}

// absorb folds orb i into the nearest allowed one, and reports whether there was one.
func (p *Pool) absorb(i int, allowed func(j int) bool) bool {
	if !p.canMerge(i) {
		return false
	}
	into := p.nearest(p.Pos[i], func(j int) bool { return j != i && p.canMerge(j) && allowed(j) })
	if into >= 0 {
		p.Amount[into] += p.Amount[i]
		p.remove(i)
	}
	return into >= 0
}

// thinScreen absorbs the orbs on screen that are over its cap. Those already flying to the ship do not count.
func (p *Pool) thinScreen(ship, half geom.Vec) {
	lying := func(i int) bool { return p.Locked[i] == 0 && p.Pos[i].InBox(ship, half) }
	surplus := -onScreenCap
	for i := range p.Pos {
		if lying(i) {
			surplus++
		}
	}
	for i := p.Len() - 1; i >= 0 && surplus > 0; i-- {
		if lying(i) && p.absorb(i, lying) {
			surplus--
		}
	}
}

func (p *Pool) canMerge(i int) bool { return p.Age[i] >= mergeAge && p.Locked[i] == 0 }

// collapseFar folds the orbs that are well off screen together, each time at the place nearer to the ship.
func (p *Pool) collapseFar(ship, near geom.Vec, largest int) {
	open := -1 // the emptiest far orb so far; always after i
	for i := p.Len() - 1; i >= 0; i-- {
		switch {
		case !p.canMerge(i) || p.Pos[i].InBox(ship, near):
		case open >= 0 && p.Amount[i]+p.Amount[open] <= largest:
			p.Amount[i] += p.Amount[open]
			if ship.DistSq(p.Pos[open]) < ship.DistSq(p.Pos[i]) {
				p.Pos[i] = p.Pos[open]
			}
			p.remove(open)
			open = i
		case open < 0 || p.Amount[i] < p.Amount[open]:
			open = i
		}
	}
}
