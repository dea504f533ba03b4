package scene

import (
	"sstui/render/art"
	"sstui/render/canvas"
)

// stars is a layer of them. A stretch of a row holds at most one.
type stars struct {
	slower, oneIn int // than the world; stretches
	glyph         rune
	pale          int // percent
}

// The nearer stars slide more slowly than the world, which also saves bytes.
var (
	farStars  = stars{0, 1, '˙', 0}
	nearStars = [...]stars{{8, 7, '·', 25}, {4, 10, '·', 60}}
)

// unlitSky is the colour of the sky's marks where they cannot be faint.
const unlitSky canvas.RGB = 0x707070

// sky paints the scenery, which is too far away to move and so is sent once, and the stars before it.
func (p *Painter) sky() {
	if (p.storm || p.Calm) && !p.c.Lit() {
		p.c.Clear(p.Field, p.space) // any speck would look like a warning, or a star
		return
	}
	p.c.Restore(&p.backdrop, p.Field, p.scenery)
	if p.Calm {
		return
	}
	for _, layer := range nearStars {
		p.stars(layer, floorDiv(p.left, layer.slower), floorDiv(p.top, 2*layer.slower))
	}
}

// scenery fills the field with the planet's sky, in whole cells: a blank is the cheapest thing to put back when
// something has passed, and leaves plain text clean. Without light, its brightest parts are stippled.
func (p *Painter) scenery() {
	f, sky := p.Field, art.SkyOf(p.run.Setup.Planet)
	p.c.Clear(f, p.space)
	if p.c.Lit() && !p.Calm {
		p.stars(farStars, 0, 0)
	}
	for y := range f.H {
		for x := range f.W {
			switch tone := sky.Over(f.W, f.H, 2*x+1, 4*y+2); {
			case p.c.Lit():
				p.c.Back(f.X+x, f.X+x, f.Y+y, sky.Color(tone, p.space))
			case tone >= art.Brightest-art.Tone((x+y)&1):
				p.c.Put(f.X+x, f.Y+y, '˙', p.c.Faint(unlitSky))
			}
		}
	}
}

func (p *Painter) stars(layer stars, left, top int) {
	const stretch = 64 // columns
	ink := canvas.RGB(p.run.Setup.Planet.Spec().Palette.Stars).Pale(layer.pale).Plain()
	if !p.c.Lit() {
		ink = p.c.Faint(unlitSky)
	}
	for y := p.Field.Y; y < p.Field.Y+p.Field.H; y++ {
		for i := floorDiv(left+p.Field.X, stretch); i*stretch < left+p.Field.X+p.Field.W; i++ {
			if h := int(art.Hash(i, y+top, layer.slower) >> 1); h/stretch%layer.oneIn == 0 {
				p.c.Put(i*stretch+h%stretch-left, y, layer.glyph, ink)
			}
		}
	}
}
