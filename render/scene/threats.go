package scene

import (
	"sstui/game"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
)

func (p *Painter) bullets() {
	var core, halo canvas.RGB = 0xffe8f0, 0xd03060
	if p.hail {
		core, halo = 0xff50a8, 0x501422 // streams of bright ones would flash
	}
	ink := core.Bold()
	if !p.c.Lit() {
		if ink.Color = 0xff50ff; !p.hail {
			ink = ink.Color.Chip()
		}
	}
	for i := range p.run.Bullets {
		b := &p.run.Bullets[i]
		x, y := p.Cell(b.Pos)
		if b.Radius > p.Unit {
			p.glow(geom.Circle(b.Pos, b.Radius), halo.Dim(60))
		}
		p.c.Flood(x, x, y, halo, art.Bullet, ink)
	}
}

// growth is the radii from which an enemy has wings, and then a sprite. Each is drawn larger than it is.
type growth struct{ winged, sprite float64 }

// In a crowd enemies grow later, so that the gaps between them show.
var (
	roomyGrowth   = [...]growth{far: {8.5, 30}, near: {0, 7.5}, closeUp: {0, 3.5}}
	crowdedGrowth = [...]growth{far: {13, 30}, near: {8.5, 13}, closeUp: {5.2, 8.5}}
)

// paleTicks is how long a hit pales an enemy: so long that no rate of fire makes it flash three times a second.
const paleTicks = 20

// enemies paints the ordinary ones first, so that a swarm does not bury an elite or a boss.
func (p *Painter) enemies() {
	for _, leaders := range [...]bool{false, true} {
		for i := range p.run.Enemies {
			switch e := &p.run.Enemies[i]; {
			case (e.Elite || e.Part != nil && e.Part.Kind == 0) != leaders || !p.sees(e.Pos, 2*e.Radius):
			case e.Part != nil:
				p.body(e)
			default:
				p.enemy(e)
			}
		}
	}
}

func (p *Painter) enemyInk(e *game.Enemy) canvas.Ink {
	ink := art.Grades[e.Rarity].Enemy
	switch {
	case p.run.Time-e.Born < game.WarpIn/2:
		ink.Color = ink.Color.Dim(60)
	case e.Stun > 0:
		ink.Color = 0xa8b8d8
	case e.HitAt > 0 && p.run.Time-e.HitAt < paleTicks:
		ink.Color = ink.Color.Pale(35)
	case e.Burn.Count > 0:
		ink.Color = art.Fire[1]
	case p.crowded && !e.Elite:
		ink.Color = ink.Color.Dim(86) // or it would flash as it scrolls
	}
	return ink
}

func (p *Painter) enemy(e *game.Enemy) {
	look, ink := &art.Enemies[e.ID], p.enemyInk(e)
	x, row := p.Pixel(e.Pos)
	size, y := &roomyGrowth[p.zoom()], row>>1
	if p.crowded && !e.Elite {
		size = &crowdedGrowth[p.zoom()]
	}
	reach := 0
	if e.Elite {
		p.glow(geom.Circle(e.Pos, e.Radius+p.pixels(2)), p.tint(halo(e), 30))
	}
	switch {
	case e.Radius >= size.sprite && p.c.Fine():
		width, _ := look.Sprite.Size()
		width *= 1 + int(2*e.Radius/p.Unit)/(width+2)
		p.c.Stamp(look.Sprite, x, row, width, canvas.Coat{Body: ink.Color, Accent: look.Accent})
		reach = width / 2
	case p.Close && !p.shows(x, y):
		return // a wing would hide its mark
	case e.Radius >= size.winged || e.Elite:
		reach = 1
		p.c.Put(x-1, y, look.Wings[0], ink)
		p.c.Put(x+1, y, look.Wings[1], ink)
		fallthrough
	default:
		p.c.Put(x, y, look.Glyph, ink)
	}
	if e.Elite && e.Immune {
		p.mark(x-reach-1, y, '◖', art.Accent.Bold())
		p.mark(x+reach+1, y, '◗', art.Accent.Bold())
	}
	if e.Stun > 0 {
		p.mark(x+reach+1, y, 'z', ink)
	}
	p.shred(e, x-reach-1, y)
}

// mark paints a sign beside an enemy, unless that would hide another.
func (p *Painter) mark(x, y int, glyph rune, ink canvas.Ink) {
	if p.shows(x, y) {
		p.c.Write(ink).Glyph(glyph).Aside(x, y, 0)
	}
}

// shred marks an enemy that takes more damage for now.
func (p *Painter) shred(e *game.Enemy, x, y int) {
	if e.Shred.Count > 0 {
		p.mark(x, y, art.Shred, art.Of(game.Source{Kind: game.FromArtifact}).Color.Bold())
	}
}

// halo is the colour of an elite's first affix, or else of its rarity.
func halo(e *game.Enemy) canvas.RGB {
	for id := range e.Affixes.All {
		return canvas.RGB(id.Spec().Halo)
	}
	return art.Grades[e.Rarity].Enemy.Color
}

// enlarged is how much larger than it is a boss's body is drawn.
const enlarged = 1.35

// swarming reports whether a body is one of a boss's many small ones.
func swarming(e *game.Enemy) bool {
	sprite, _ := art.BodyOf(e.Part.Boss, e.Part.Form())
	width, _ := sprite.Size()
	return width <= 3
}

// body paints one part of a boss.
func (p *Painter) body(e *game.Enemy) {
	const leastLeader = 9
	sprite, coat := art.BodyOf(e.Part.Boss, e.Part.Form())
	x, row := p.Pixel(e.Pos)
	native, _ := sprite.Size()
	width := int(2*enlarged*e.Radius/p.Unit) | 1
	switch {
	case (p.zoom() == far || !p.c.Fine()) && swarming(e):
		p.c.Put(x, row>>1, coat.Grain, coat.Body.Bold())
		return
	case width < native*3/2:
		// Scaling by less than a half would only smear it.
		width = max(min(native, max(width, leastLeader)), min(native, width+2))
	}
	if e.Immune {
		p.arc(e.Pos, p.pixels(float64(width)*0.72), 0, geom.Turn, 0.9, func(at geom.Vec, _ float64) { p.plot(at, art.Accent.Dim(75), '∙') })
	}
	p.c.Stamp(sprite, x, row, width, coat)
	p.shred(e, x-width/2-1, row>>1)
}
