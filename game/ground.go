package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/terrain"
)

// ArenaHalf is how far a boss's arena reaches to each side of the origin.
const ArenaHalf = 1400

// Ground is all that is solid in a stage.
type Ground struct {
	Terrain terrain.Field
	// Arena seals the stage in a square.
	Arena   bool
	Pillars []Pillar `json:",omitempty"`
}

// Pillar is cover in a boss's arena. It stops the ship and hostile bullets, which wear it down.
type Pillar struct {
	Pos geom.Vec
	HP  float64
}

// confine returns the nearest place where a disc is inside the arena, if there is one.
func (g *Ground) confine(pos geom.Vec, radius float64) geom.Vec {
	if !g.Arena {
		return pos
	}
	return pos.ClampToBox(geom.Vec{}, geom.V(ArenaHalf-radius, ArenaHalf-radius))
}

// hit reports whether a disc overlaps anything solid, and if so the way out and how far that is.
func (g *Ground) hit(pos geom.Vec, radius float64) (out geom.Vec, depth float64, hit bool) {
	if inside := g.confine(pos, radius); inside != pos {
		return pos.Toward(inside), pos.Dist(inside), true
	}
	for _, pillar := range g.Pillars {
		if overlap := content.PillarRadius + radius - pillar.Pos.Dist(pos); overlap > 0 {
			return pillar.Pos.Toward(pos), overlap, true
		}
	}
	return g.Terrain.Hit(pos, radius)
}

// clear returns the nearest place where something can lie within the ship's reach.
func (g *Ground) clear(pos geom.Vec) geom.Vec {
	if out, depth, hit := g.hit(pos, terrain.Margin); hit {
		return pos.Along(out, depth)
	}
	return pos
}

// clearRun returns how far a straight dash gets before something solid stops it.
func (g *Ground) clearRun(from, to geom.Vec) geom.Vec {
	const steps = 20
	for step := range steps {
		if _, _, hit := g.hit(from.Lerp(to, float64(step+1)/steps), 0); hit {
			return from.Lerp(to, float64(step)/steps)
		}
	}
	return to
}

// wearPillar reports whether a pillar stops a bullet on its path.
func (r *Run) wearPillar(path *geom.Shape, damage float64) bool {
	pillar := find(r.Stage.Pillars, func(p *Pillar) bool { return path.Touches(p.Pos, content.PillarRadius) })
	if pillar == nil {
		return false
	}
	if pillar.HP -= damage; pillar.HP <= 0 {
		r.emit(Event{Type: PillarBroken, Pos: pillar.Pos})
		r.Stage.Pillars = keep(r.Stage.Pillars, func(p *Pillar) bool { return p.HP > 0 })
	}
	return true
}
