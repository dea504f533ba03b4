package scene

import (
	"sstui/game"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
)

// shots paints the areas first, so that no projectile is lost under one.
func (p *Painter) shots() {
	// Fire that overlaps looks the same however much of it there is.
	const mostFires = 20
	fires := 0
	for i := range p.run.Shots {
		switch s := &p.run.Shots[i]; s.Motion {
		case game.Burning, game.Smouldering:
			if p.sees(s.Pos, s.Area.Radius+s.Area.At.Dist(s.Area.To)) && fires < mostFires {
				fires++
				p.fire(s, art.Of(s.Source))
			}
		case game.Flaring:
			p.flare(s, art.Of(s.Source))
		case game.Lingering:
			p.beam(s.Area, art.Of(s.Source), 55)
		}
	}
	for i := range p.run.Shots {
		s := &p.run.Shots[i]
		p.shot(s, art.Of(s.Source))
	}
}

func (p *Painter) shot(s *game.Shot, look *art.Weapon) {
	switch s.Motion {
	case game.Flying:
		if p.sees(s.Pos, s.Size) {
			p.projectile(s, look)
		}
	case game.Outbound, game.Returning:
		p.disc(s, look)
	case game.Tethered:
		p.tether(s, look)
	case game.Swinging:
		p.blade(s, look)
	case game.Fencing:
		p.fence(s, look)
	case game.Chaining:
		p.put(s.Pos, '✧', look.Color.Bold())
	case game.Lobbed, game.Falling:
		p.shell(s, look)
	case game.Bombing:
		p.glow(geom.Lane(s.Pos, s.Pos.Along(s.Vel, -0.2), p.pixels(0.6)), p.tint(look.Color, 25))
		x, row := p.Pixel(s.Pos)
		p.c.Silhouette(art.Bomber[Octant(s.Vel.Angle())], x, row, 1, look.Color.Dim(60))
	case game.Wreathing, game.Circling:
		p.fireball(s.Pos, s.Size*0.7, look.Color, look.Icon)
	}
}

func (p *Painter) projectile(s *game.Shot, look *art.Weapon) {
	ahead := s.Vel.Unit()
	tail := func(pixels float64, glyph rune, color canvas.RGB) {
		p.rule(s.Pos.Along(ahead, -min(p.pixels(pixels), s.Vel.Len()*s.Age.Seconds())), s.Pos, glyph, color.Plain())
	}
	if look.Stroke <= art.Rocket {
		p.gleam(s.Pos, look)
	}
	switch look.Stroke {
	case art.Tracer:
		tail(1.5+float64(p.zoom()), slope(ahead), look.Color.Dim(75))
		p.put(s.Pos, '•', look.Color.Bold())
	case art.Comet:
		tail(2+float64(p.zoom()), '·', look.Color.Dim(70))
		p.put(s.Pos, look.Icon, look.Color.Bold())
	case art.Rocket:
		tail(3+float64(p.zoom()), '·', art.Smoke[1])
		tail(1.2, '∙', art.Fire[1])
		p.put(s.Pos, art.Arrows[Octant(ahead.Angle())], look.Color.Bold())
	case art.Flame:
		age := s.Age.Share(s.Life + 1)
		p.glow(geom.Circle(s.Pos, p.pixels(0.8+age)), p.tint(look.Color, 42-14*int(2*age)))
		p.put(s.Pos, [...]rune{'≈', '≈', '≈', '░'}[int(4*age)], art.Fire[:3].At(age).Bold())
	case art.Ball:
		p.glow(geom.Circle(s.Pos, s.Size), p.tint(look.Color, 16))
		tail(s.Size/p.Unit, '·', look.Color)
		p.fireball(s.Pos, s.Size/2, look.Color, look.Icon)
	case art.Crescent:
		const sweep = geom.Turn / 2.5
		p.arc(s.Pos, s.Size, ahead.Angle()-sweep/2, sweep, 0.8, func(at geom.Vec, _ float64) { p.plot(at, look.Color.Vivid().Dim(66), '≈') })
	default:
		p.put(s.Pos, look.Icon, look.Color.Plain())
	}
}

// fireball paints a glow with a hot core, which is a glyph where there is no room for more.
func (p *Painter) fireball(pos geom.Vec, radius float64, color canvas.RGB, glyph rune) {
	p.glow(geom.Circle(pos, radius), p.tint(color, 40))
	if p.c.Fine() && p.zoom() > far {
		x, row := p.Pixel(pos)
		p.bloom(x, row, color.Vivid().Dim(90), color.Pale(65), glyph)
	} else {
		p.put(pos, glyph, color.Pale(50).Bold())
	}
}

// disc paints a spinning ring with three bright teeth.
func (p *Painter) disc(s *game.Shot, look *art.Weapon) {
	const teeth, spin = 3, 0.12
	p.glow(geom.Circle(s.Pos, s.Size), p.tint(look.Color, 16))
	p.arc(s.Pos, s.Size, spin*float64(p.beat(s.Age, 1)), geom.Turn, 0.8, func(at geom.Vec, share float64) {
		p.plot(at, look.Color.Dim(50+35*(int(share*2*teeth)&1)), '∙')
	})
	p.put(s.Pos, look.Icon, look.Color.Bold())
}

func (p *Painter) tether(s *game.Shot, look *art.Weapon) {
	from, to := s.Area.At, s.Area.To
	p.glow(s.Area, p.tint(look.Color, 14))
	if look.Stroke == art.Forked {
		p.bolt(from, to, p.beat(s.Age, 6), look.Color.Dim(80))
	} else {
		p.rule(from, to, slope(to.Sub(from)), look.Color.Plain())
	}
	for _, end := range [...]geom.Vec{from, to} {
		p.glow(geom.Circle(end, s.Size), p.tint(look.Color, 40))
		p.put(end, '◎', look.Color.Bold())
	}
}

// whirling returns a weapon's colour at a percentage of its brightness, or less if it turns fast enough to flash.
func whirling(s *game.Shot, look *art.Weapon, percent int) canvas.RGB {
	const fast, dimmed = 6, 66 // radians a second; percent
	if s.Speed > fast {
		percent = min(percent, dimmed)
	}
	return look.Color.Vivid().Dim(percent)
}

// blade paints an edge from the ship to its reach, and a fading arc behind its tip.
func (p *Painter) blade(s *game.Shot, look *art.Weapon) {
	const afterglow = 0.6 // radians
	hub := s.Area.At
	if s.Age == 0 {
		return
	}
	p.arc(hub, s.Reach, s.Angle-afterglow, afterglow, 0.9, func(at geom.Vec, share float64) {
		p.plot(at, whirling(s, look, 35+20*int(3*share)), '∙')
	})
	if look.Stroke == art.Flame {
		p.rule(hub.Lerp(s.Pos, 0.25), s.Pos, '·', art.Fire[3].Plain())
		p.fireball(s.Pos, s.Size+p.Unit, look.Color, '✶')
		return
	}
	tip := hub.Add(geom.Polar(s.Angle, s.Area.To.Dist(hub)))
	p.walk(hub, tip, 1, func(at geom.Vec, share float64) {
		p.plot(at, whirling(s, look, 45+20*int(2.9*share)), slope(tip.Sub(hub)))
	})
}

func (p *Painter) fence(s *game.Shot, look *art.Weapon) {
	p.arc(s.Pos, s.Reach, 0, geom.Turn, 0.9, func(at geom.Vec, share float64) {
		if s.Covers(float64(share * geom.Turn)) {
			p.plot(at, whirling(s, look, 70), slope(at.Sub(s.Pos).Right()))
		}
	})
}

// shell paints a lobbed or falling shot above its shadow, and marks where it will land.
func (p *Painter) shell(s *game.Shot, look *art.Weapon) {
	const fallHeight, lobHeight = 260, 5 // units; and units for each tick of flight
	t := s.Age.Share(s.Life)
	p.put(s.Area.At, '×', look.Color.Dim(60).Plain())
	if s.Motion == game.Falling {
		at := s.Pos.Along(geom.V(0, -fallHeight), 1-t)
		p.rule(at.Along(geom.V(0, -1), p.pixels(5)), at, '¦', look.Color.Dim(65).Plain())
		p.put(at, '↓', look.Color.Bold())
		return
	}
	at := s.Pos.Along(geom.V(0, -lobHeight*float64(s.Life)), t*(1-t))
	if look.Stroke == art.Comet {
		p.glow(geom.Circle(at, p.pixels(1.2)), p.tint(look.Color, 28))
	}
	p.gleam(at, look)
	p.put(at, look.Icon, look.Color.Bold())
}

// gleam lights the cell of a small shot, on a screen so large that one glyph would be lost.
func (p *Painter) gleam(pos geom.Vec, look *art.Weapon) {
	if x, y := p.Cell(pos); p.zoom() == closeUp {
		p.c.Back(x, x, y, p.tint(look.Color, 42))
	}
}

const rayTicks = 9

type ray struct {
	lifetime
	line geom.Shape
	look *art.Weapon
}

func (p *Painter) rays() {
	for i := range p.rayPool {
		r := &p.rayPool[i]
		t, alive := r.at(p.clock)
		if !alive {
			continue
		}
		strength, from, to := 95-35*int(2*t), r.line.At, r.line.To
		switch color := r.look.Color.Dim(strength); r.look.Stroke {
		case art.Beam:
			p.beam(r.line, r.look, strength)
		case art.Tracer:
			p.rule(from, to, slope(to.Sub(from)), color.Plain())
		case art.Dotted:
			p.walk(from, to, 2, func(at geom.Vec, _ float64) { p.put(at, r.look.Icon, color.Plain()) })
		default:
			p.bolt(from, to, int(r.born), color)
		}
	}
}

func (p *Painter) beam(line geom.Shape, look *art.Weapon, strength int) {
	p.glow(line, p.tint(look.Color, strength/4))
	p.walk(line.At, line.To, 1, func(at geom.Vec, _ float64) { p.plot(at, look.Color.Dim(strength), '═') })
}

// bolt paints lightning. The same seed gives the same zigzag.
func (p *Painter) bolt(from, to geom.Vec, seed int, color canvas.RGB) {
	const kinkEvery, kink = 38, 14 // units
	kinks, side, last := 1+int(from.Dist(to)/kinkEvery), from.Toward(to).Right(), from
	for i := 1; i <= kinks; i++ {
		next := from.Lerp(to, float64(i)/float64(kinks))
		if i < kinks {
			next = next.Along(side, kink*float64(i&1*2-1)*float64(2+art.Hash(i, kinks, seed)%4)/4)
		}
		if stroke := slope(next.Sub(last)); p.c.Fine() && p.zoom() > far {
			p.walk(last, next, 1, func(at geom.Vec, _ float64) { p.plot(at, color, stroke) })
		} else {
			p.rule(last, next, stroke, color.Bold())
		}
		last = next
	}
}

func (p *Painter) drone() {
	d := p.run.Drone
	if d == nil {
		return
	}
	color := art.Of(game.Source{Kind: game.FromArtifact}).Color
	if d.Field > 0 {
		p.glow(geom.Circle(d.Pos, d.Field), p.tint(color, 18))
		p.arc(d.Pos, d.Field, 0, geom.Turn, 2.5, func(at geom.Vec, _ float64) { p.put(at, '·', color.Plain()) })
	}
	p.c.Write(color.Bold()).Text("×┼×").Around(p.Cell(d.Pos))
}
