package canvas

import "sstui/render/grid"

// Layer is the kind of thing that is being painted. Each colour remembers its own, for themes and for ranks.
type Layer uint8

// The layers, in the order of their ranks.
const (
	Sky Layer = iota
	Effect
	Terrain
	Pickup
	Enemy
	Interface
	Threat
	Aura // the ship's flame and shield
	Ship
)

const layerShift = 27

var ranks = [...]grid.Rank{
	Sky: grid.RankBackdrop, Effect: grid.RankEffect, Terrain: grid.RankGround, Pickup: grid.RankGround,
	Enemy: grid.RankEnemy, Interface: grid.RankInterface, Threat: grid.RankThreat, Aura: grid.RankThreat, Ship: grid.RankShip,
}

// On says which layer is painted from now on.
func (c *Canvas) On(layer Layer) { c.layer = RGB(layer) << layerShift }

func (c RGB) layer() Layer { return Layer(c & layered >> layerShift) }

// rank is that of the highest layer that shows in the cell.
func (p *cell) rank() grid.Rank {
	top := max(p.light[0], p.light[1], p.dots[0], p.dots[1])
	if p.glyph != 0 && p.dots == [2]RGB{} {
		top = max(top, p.ink)
	}
	return ranks[top.layer()]
}
