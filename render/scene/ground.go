package scene

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/terrain"
	"sstui/render/art"
	"sstui/render/canvas"
)

// stone is the shades of something solid.
type stone struct{ lit, face, shade canvas.RGB }

func (p *Painter) terrain() {
	palette := &p.run.Setup.Planet.Spec().Palette
	rock, rim := canvas.RGB(palette.Rock), canvas.RGB(palette.Rim)
	if red, green, blue := rock.Channels(); 2*red > 3*max(green, blue) {
		rock, rim = rock.Mix(0x383838, 55), rim.Mix(0x989088, 45) // red rock would look like a warning
	}
	if !p.c.Lit() {
		rock, rim = 0x606060, 0xc0c0c0 // among 16 colours, every hue means something else
	}
	shades := stone{rim, rock, rock.Dim(78)}
	for piece := range p.run.Stage.Terrain.Pieces(p.Middle, p.half) {
		p.solid(piece.Centre, piece.Radius, shades, piece.Gap)
		p.markings(piece, shades)
	}
	for _, pillar := range p.run.Stage.Pillars {
		disc, worn := geom.Circle(pillar.Pos, content.PillarRadius), int(4*(1-pillar.HP/content.PillarHP))
		p.solid(pillar.Pos, disc.Radius, stone{rim.Pale(30), rim.Mix(rock, 30*worn), rock}, disc.Gap)
		if worn >= 2 {
			p.put(pillar.Pos, '╳', rim.Pale(50).Plain())
		}
	}
	if p.run.Stage.Arena {
		p.walls(shades)
	}
}

// solid paints a convex body, lit from the top left. It has three shades only, so that scrolling changes few cells.
func (p *Painter) solid(centre geom.Vec, radius float64, shades stone, gap func(geom.Vec) float64) {
	columns, rows := p.box(centre, geom.V(radius, radius))
	depth := min(max(1, int(radius/p.Unit/4)), overscan-1)
	texture := '░'
	if p.c.ASCII() {
		texture = '#'
	}
	var ahead [overscan + 1]span // the row above this one, then this one and those below
	for i := range ahead {
		ahead[i] = nothing
	}
	var face span // keeps to whole cells, which are half the bytes of split ones
	for row := rows.left - depth; row <= rows.right; row++ {
		copy(ahead[:], ahead[1:])
		if row+depth <= rows.right {
			ahead[1+depth] = p.cross(columns, row+depth, gap)
		}
		above, here, below, deep := ahead[0], ahead[1], ahead[2], ahead[1+depth]
		if row&1 == 0 || above.empty() {
			face = span{deep.left - depth, deep.right - depth}
		}
		if here.empty() {
			continue
		}
		if p.c.Lit() {
			p.c.Ground(here.left, here.right, row, shades.shade)
			p.c.Ground(max(here.left, face.left), min(here.right, face.right), row, shades.face)
		} else if row&1 == 1 {
			p.c.Repeat(max(here.left, above.left)+1, min(here.right, above.right)-1, row>>1, texture, p.c.Faint(shades.lit.Dim(75)))
		}
		for x := here.left; x <= here.right; x++ {
			switch {
			case x == here.left || x < above.left || x > above.right:
				p.c.Dot(x, row, shades.lit, '#')
			case !p.c.Fine() && (x == here.right || x < below.left || x > below.right):
				p.c.Dot(x, row, shades.lit.Dim(75), '#')
			}
		}
	}
}

// markings paints an asteroid's craters and a building's windows.
func (p *Painter) markings(piece *terrain.Piece, shades stone) {
	const craters, windowsApart = 2, 64
	seed := art.Hash(int(piece.Centre.X), int(piece.Centre.Y), 0)
	mark := func(at geom.Vec, radius float64, color canvas.RGB) {
		if disc := geom.Circle(at, radius); p.c.Lit() && piece.Gap(at) < -radius-p.pixels(2) {
			p.scan(&disc, 0, func(s span, row int) {
				if row&1 == 0 {
					p.c.Ground(s.left, s.right, row, color)
					p.c.Ground(s.left, s.right, row+1, color)
				}
			})
		}
	}
	switch piece.Kind {
	case terrain.Asteroid:
		for i := range craters {
			at := piece.Centre.Add(geom.Polar(float64(int(seed%7)+3*i), piece.Radius*0.3))
			mark(at, piece.Radius/float64(6+4*i), shades.shade)
		}
	case terrain.Building:
		reach := int(piece.Radius / windowsApart)
		for j := -reach; j <= reach; j++ {
			for i := -reach; i <= reach; i++ {
				if art.Hash(i, j, int(seed>>1))%3 == 0 {
					x, y := p.Cell(piece.Centre.Along(geom.V(float64(i), float64(j)), windowsApart))
					at := p.Place(x, 2*y)
					mark(at, max(p.pixels(0.6), 9), shades.lit.Dim(70))
				}
			}
		}
	}
}

// walls paints all that lies outside a boss's arena.
func (p *Painter) walls(shades stone) {
	left, top := p.Pixel(geom.V(-game.ArenaHalf, -game.ArenaHalf))
	right, bottom := p.Pixel(geom.V(game.ArenaHalf, game.ArenaHalf))
	fill := func(from, to, row int) {
		p.c.Ground(from, to, row, shades.shade)
		p.c.Repeat(from, to, row>>1, '╱', shades.lit.Dim(75).Plain())
	}
	for row := 2 * p.Field.Y; row < 2*(p.Field.Y+p.Field.H); row++ {
		if row <= top || row >= bottom {
			fill(0, p.c.W, row)
		} else {
			fill(0, left, row)
			fill(right, p.c.W, row)
		}
	}
	for row := top; row <= bottom; row++ {
		p.c.Dot(left, row, shades.lit, '#')
		p.c.Dot(right, row, shades.lit, '#')
	}
	for x := left; x <= right; x++ {
		p.c.Dot(x, top, shades.lit, '#')
		p.c.Dot(x, bottom, shades.lit, '#')
	}
}
