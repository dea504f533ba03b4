package scene

import (
	"math"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
)

func (p *Painter) orbs() {
	pool := &p.run.Orbs
	for i, pos := range pool.Pos {
		if p.sees(pos, 0) {
			look := art.OrbOf(pool.Amount[i])
			x, y := p.Cell(pos)
			if look == &art.Orbs[0] {
				p.glow(geom.Circle(pos, p.pixels(1.5*float64(p.scale()))), p.tint(art.Good, 28))
			} else if p.zoom() == closeUp {
				p.c.Back(x-p.scale()/2, x+p.scale()/2, y, p.tint(art.Good, 22)) // one glyph would be lost
			}
			p.c.Put(x, y, look.GlyphOn(p.c), look.Ink)
		}
	}
}

// thing paints a prize or a prop.
func (p *Painter) thing(look *art.Thing, pos geom.Vec, coat canvas.Coat, ink canvas.Ink) {
	x, row := p.Pixel(pos)
	if width, _ := look.Sprite.Size(); p.c.Fine() && p.zoom() > far {
		p.c.Stamp(look.Sprite, x, row, width*p.scale(), coat)
	} else {
		p.c.Write(ink).Text(look.Glyphs).Around(x, row>>1)
	}
}

func (p *Painter) props() {
	for _, prop := range p.run.Props {
		if spec := prop.ID.Spec(); p.sees(prop.Pos, spec.Radius) {
			color := canvas.RGB(spec.Colour)
			if spec.Flagged {
				p.glow(geom.Circle(prop.Pos, spec.Radius), p.tint(color, 18))
			}
			p.thing(&art.Props[prop.ID], prop.Pos, canvas.Coat{Body: color.Dim(80)}, color.Plain())
			if x, y := p.Cell(prop.Pos); prop.Damage > 0 {
				p.c.Write(color.Plain()).Meter(3, 1-prop.Damage/spec.HP).Aside(x, y+1+min(int(p.zoom()), 1), 0)
			}
		}
	}
}

// ringColor says what kind of good, or harm, an event ring brings.
func ringColor(id content.RingID) canvas.RGB {
	switch id.Spec().Payout.(type) {
	case content.FreeLevel, content.Forage, content.GlobalMagnet, content.Station:
		return art.Good
	case content.WeaponChest, content.ArtifactBox, content.StarPower:
		return art.Gold
	case content.Horde:
		return art.Amber
	}
	return art.Accent
}

// rings paints each event ring as a dotted circle that its meter fills clockwise.
func (p *Painter) rings() {
	for _, ring := range p.run.Rings {
		spec, color := ring.ID.Spec(), ringColor(ring.ID)
		if !p.sees(ring.Pos, spec.Radius) {
			continue
		}
		if ring.Asleep {
			p.arc(ring.Pos, spec.Radius, 0, geom.Turn, 5, func(at geom.Vec, _ float64) { p.put(at, '∙', p.c.Faint(canvas.Track)) })
			continue
		}
		share := ring.Charge.Share(game.RingTicks)
		p.arc(ring.Pos, spec.Radius, 0, geom.Turn, 5, func(at geom.Vec, _ float64) { p.put(at, '∙', color.Dim(80).Plain()) })
		if share > 0 {
			p.arc(ring.Pos, spec.Radius, 0, share*geom.Turn, 0.9, func(at geom.Vec, _ float64) { p.plot(at, color.Dim(80), '═') })
		}
	}
}

// starTrails paints each shooting star's tail as stripes of the rainbow.
func (p *Painter) starTrails() {
	for i := range p.run.Prizes {
		star := &p.run.Prizes[i]
		if star.Kind != game.ShootingStar || star.Touched {
			continue
		}
		trail, side := star.Trail(), star.Vel.Unit().Right()
		stripes := int(2 * trail.Radius / p.pixels(0.6)) // they overlap, to leave no holes
		for stripe := range stripes {
			across := (float64(stripe) + 0.5) / float64(stripes)
			shift, color := side.Scale(geom.Lerp(-trail.Radius, trail.Radius, across)), art.Rainbow.At(across)
			p.walk(trail.At.Add(shift), trail.To.Add(shift), 0.5, func(at geom.Vec, share float64) {
				if x, row := p.Pixel(at); p.c.Fine() {
					p.c.Light(x, x, row, p.tint(color, 62-18*int(2.9*share)))
				} else {
					p.c.Put(x, row>>1, '≈', color.Dim(75).Plain())
				}
			})
		}
	}
}

func (p *Painter) mandalas() {
	for i := range p.run.Prizes {
		if prize := &p.run.Prizes[i]; !prize.Touched {
			p.prizeRing(prize)
		}
	}
}

func (p *Painter) prizes() {
	for i := range p.run.Prizes {
		if prize := &p.run.Prizes[i]; !prize.Touched {
			p.prize(prize)
		}
	}
}

func prizeLook(kind game.PrizeKind) (*art.Thing, canvas.Coat) {
	switch kind {
	case game.ArtifactBox:
		return &art.ArtifactBox, canvas.Coat{Body: 0xb070ff, Accent: 0x70f0ff}
	case game.ShootingStar:
		return &art.Star, canvas.Coat{Body: 0xffe45c}
	}
	return &art.Chest, canvas.Coat{Body: 0xffcc38, Accent: 0x9c4818}
}

func (p *Painter) prize(prize *game.Prize) {
	look, coat := prizeLook(prize.Kind)
	if look == &art.Chest && p.zoom() == near {
		look = &art.SmallChest
	}
	p.thing(look, prize.ShownAt(p.Middle), coat, coat.Body.Pale(30).Chip())
}

func (p *Painter) prizeRing(prize *game.Prize) {
	pos := prize.ShownAt(p.Middle)
	if !p.sees(pos, prize.RingRadius()+p.pixels(3)) {
		return
	}
	// It turns in steps, which saves bytes, and whirls once it is touched.
	const ticksAStep, step, whirl = 8, geom.Turn / 48, 0.004
	flight := float64(p.beat(prize.Flight, 1))
	p.mandala(pos, prize.RingRadius(), float64(step*float64(p.beat(p.clock, ticksAStep)))+float64(whirl*flight*flight))
}

// mandala paints a golden ring whose beads turn one way, round petals that turn the other.
func (p *Painter) mandala(centre geom.Vec, radius, turn float64) {
	const beads, petals = 6, 6
	// On the middle of a pixel, it is symmetric.
	x, row := p.Pixel(centre)
	if centre = p.Place(x, row); p.zoom() == far {
		centre = centre.Lerp(p.Place(x, row^1), 0.5)
	}
	disc, solidRim := geom.Circle(centre, radius), p.c.Fine() || !p.c.ASCII() && p.zoom() > far
	hollow := p.pixels([...]float64{far: 1.2, near: 3.4, closeUp: 4.2}[p.zoom()] * float64(p.scale())) // keeps the prize apart from the petals
	p.scan(&disc, p.pixels(0.5), func(s span, row int) {
		for x := s.left; x <= s.right; x++ {
			arm := p.Place(x, row).Sub(centre)
			bearing, distance := arm.Angle(), arm.Len()
			sin, _ := geom.SinCos((bearing + turn) * petals / 2)
			switch petal := distance > hollow && distance < radius*geom.Lerp(1, 0.35, math.Abs(sin)); {
			case !petal:
				p.c.Light(x, x, row, p.tint(art.Gold, 12))
			case p.c.Lit():
				p.c.Light(x, x, row, p.tint(0xffb838, 47)) // any brighter, and it would flash as it passes
			case row&1 == 0:
				p.c.Put(x, row>>1, '░', art.Golden[3].Plain())
			}
			if solidRim && distance > radius-p.pixels(0.5) {
				p.c.Dot(x, row, art.Golden[1+3*(round((bearing-turn)/geom.Turn*2*beads)&1)], 0)
			}
		}
	})
	if !solidRim {
		p.arc(centre, radius, 0, geom.Turn, 1, func(at geom.Vec, _ float64) { p.put(at, '~', art.Golden[3].Plain()) })
	} else {
		radius += p.pixels(2)
	}
	for i := range beads {
		p.put(centre.Add(geom.Spoke(i, beads, radius).Rotate(turn)), '✦', art.Golden[1].Bold())
	}
}
