package scene

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/terrain"
	"sstui/render/canvas"
)

// stars paints two sparse layers that slide more slowly than the world, which also saves bytes.
func (p *Painter) stars() {
	const stretch = 64 // columns that hold at most one star of a layer
	tone := canvas.RGB(p.run.Setup.Planet.Spec().Palette.Stars)
	layers := [...]struct {
		slower, oneIn int
		glyph         rune
		color         canvas.RGB
	}{{12, 1, '˙', tone}, {6, 3, '·', tone.Pale(15)}, {3, 7, '·', tone.Pale(60)}}
	for i, layer := range layers {
		if !p.c.Lit() {
			// Stars cannot be faint here, so there are fewer.
			if layer.color = 0x707070; i == 0 {
				continue
			}
		}
		left, top := floorDiv(p.left, layer.slower), floorDiv(p.top, 2*layer.slower)
		for y := p.Field.Y; y < p.Field.Y+p.Field.H; y++ {
			for i := floorDiv(left+p.Field.X, stretch); i*stretch < left+p.Field.X+p.Field.W; i++ {
				if h := int(hash(i, y+top, layer.slower) >> 1); h/stretch%layer.oneIn == 0 {
					p.c.Put(i*stretch+h%stretch-left, y, layer.glyph, layer.color.Plain())
				}
			}
		}
	}
}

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
	shades := stone{rim, rock, rock.Dim(62)}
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
	for row := rows.left - depth; row <= rows.right; row++ {
		copy(ahead[:], ahead[1:])
		if row+depth <= rows.right {
			ahead[1+depth] = p.cross(columns, row+depth, gap)
		}
		above, here, below, deep := ahead[0], ahead[1], ahead[2], ahead[1+depth]
		if here.empty() {
			continue
		}
		if p.c.Lit() {
			p.c.Ground(here.left, here.right, row, shades.shade)
			p.c.Ground(max(here.left, deep.left-depth), min(here.right, deep.right-depth), row, shades.face)
		} else if row&1 == 1 {
			p.c.Repeat(max(here.left, above.left)+1, min(here.right, above.right)-1, row>>1, texture, shades.lit.Dim(75).Plain())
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
	seed := hash(int(piece.Centre.X), int(piece.Centre.Y), 0)
	mark := func(at geom.Vec, radius float64, color canvas.RGB) {
		if disc := geom.Circle(at, radius); p.c.Lit() && piece.Gap(at) < -radius-p.pixels(2) {
			p.scan(&disc, 0, func(s span, row int) { p.c.Ground(s.left, s.right, row, color) })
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
				if hash(i, j, int(seed>>1))%3 == 0 {
					at := p.Place(p.Pixel(piece.Centre.Along(geom.V(float64(i), float64(j)), windowsApart)))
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
