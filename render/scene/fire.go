package scene

import (
	"math"

	"sstui/game"
	"sstui/game/geom"
	"sstui/render/art"
)

// flickerTicks is how long flames hold still.
const flickerTicks = 20

func (p *Painter) fire(s *game.Shot, look *art.Weapon) {
	p.glow(s.Area, p.tint(look.Color, 13))
	p.embers(&s.Area, 8, look)
}

// embers scatters tongues of flame over an area, and sparks among them.
func (p *Painter) embers(area *geom.Shape, oneIn int, look *art.Weapon) {
	tongue, spark := look.Color.Bold(), look.Color.Vivid().Dim(70)
	p.speckle(area, oneIn, p.beat(p.run.Time, flickerTicks), func(x, y int, lot uint32) {
		if lot%3 == 0 && p.c.Fine() {
			p.c.Dot(x, 2*y+1, spark, '≀')
		} else {
			p.c.Put(x, y, '≀', tongue)
		}
	})
}

// flare paints a jet or an aura.
func (p *Painter) flare(s *game.Shot, look *art.Weapon) {
	area, phase := s.Area, p.beat(p.run.Time, flickerTicks)
	p.glow(area, p.tint(look.Color, 13))
	if area.Form == geom.FormCircle {
		const tongues, tongue = 24, 1.6 // and their height, in pixels
		p.arc(area.At, area.Radius, float64(phase), geom.Turn, 0.8, func(at geom.Vec, share float64) {
			height := math.Abs(float64(int(share*tongues*4)%4 - 2))
			p.plot(at.Along(at.Toward(area.At), p.pixels(tongue*(2-height)/2)), art.Fire[3-int(height)].Dim(85), look.Icon)
		})
		p.embers(&area, 40, look)
		return
	}
	core := geom.Cone(area.At, area.At.Lerp(area.To, 0.7), area.HalfAngle/2)
	p.glow(core, p.tint(look.Color, 34))
	ink := look.Color.Dim(85).Plain()
	p.speckle(&area, 3, p.beat(p.run.Time, 6), func(x, y int, _ uint32) { p.c.Put(x, y, '≈', ink) })
}
