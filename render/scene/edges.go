package scene

import (
	"math"

	"sstui/game"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
)

// edgeMarks points from the field's edge to each threat that a close view crops, on the line from the ship to it. Those
// about to come into view are painted last, and brightest.
func (p *Painter) edgeMarks() {
	const nearby = 90 // units beyond the edge
	for _, near := range [...]bool{false, true} {
		for i := range p.run.Enemies {
			if e := &p.run.Enemies[i]; p.cropped(e.Pos) && p.sees(e.Pos, nearby) == near {
				ink := art.Grades[e.Rarity].Enemy.Color.Bold()
				if e.Elite {
					ink = ink.Color.Chip()
				} else if !near {
					ink = p.c.Faint(ink.Color.Dim(70))
				}
				p.edgeMark(e.Pos, art.Arrows[Octant(e.Pos.Sub(p.run.Ship.Pos).Angle())], ink)
			}
		}
	}
	p.c.On(canvas.Threat)
	for i := range p.run.Bullets {
		if b := &p.run.Bullets[i]; p.cropped(b.Pos) && b.Vel.Dot(p.run.Ship.Pos.Sub(b.Pos)) > 0 {
			p.edgeMark(b.Pos, '!', art.Danger.Chip())
		}
	}
}

// cropped reports whether a place is out of the field, but in the view that the rules allow.
func (p *Painter) cropped(pos geom.Vec) bool {
	return pos.InBox(p.Middle, game.HalfView()) && !p.shows(p.Cell(pos))
}

func (p *Painter) edgeMark(pos geom.Vec, glyph rune, ink canvas.Ink) {
	f, ship := p.Field, p.run.Ship.Pos
	way, first, last := pos.Sub(ship), p.Place(f.X, 2*f.Y).Sub(ship), p.Place(f.X+f.W-1, 2*(f.Y+f.H)-1).Sub(ship)
	share := func(way, first, last float64) float64 {
		if way < 0 {
			return first / way
		}
		return last / math.Abs(way)
	}
	p.put(ship.Along(way, min(share(way.X, first.X, last.X), share(way.Y, first.Y, last.Y))), glyph, ink)
}
