package scene

import (
	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
)

const (
	warmHeat = 50
	hotHeat  = 80
	// LowHull is the share of the hull below which the player is warned.
	LowHull = 0.3
	// starPowerHue is the colour of the rainbow that a calm ship keeps to.
	starPowerHue = 2
)

// HeatColor returns the colour of a heat.
func HeatColor(heat float64) canvas.RGB {
	switch {
	case heat >= game.WarningHeat:
		return art.Danger
	case heat >= hotHeat:
		return 0xff8434
	case heat >= warmHeat:
		return art.Gold
	}
	return 0x58b4ff
}

// shipSprites is the ship's sprites at this size, or nil where it is a glyph.
func (p *Painter) shipSprites() *art.Headings {
	if p.c.ASCII() {
		return nil
	}
	return [...]*art.Headings{far: nil, near: &p.hull.Small, closeUp: &p.hull.Large}[p.zoom()]
}

// shipPlace returns the middle of the ship as it is drawn, and its radius in pixels. It keeps to whole cells as the
// camera does, or it would bob while the view scrolls.
func (p *Painter) shipPlace() (middle geom.Vec, radius float64) {
	x, y := p.Cell(p.run.Ship.Pos)
	if sprites := p.shipSprites(); sprites != nil {
		return p.Place(x, 2*y), float64(len(sprites[0]) * p.scale() / 2)
	}
	return p.Place(x, 2*y).Lerp(p.Place(x, 2*y+1), 0.5), 1
}

func (p *Painter) shipGone() bool { return p.run.Ship.Wrecked > 0 || p.run.Outcome == game.Lost }

// steps is the eight directions, clockwise from up.
var steps = [8]struct{ x, y int }{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// exhaust paints a flame that grows longer and redder with heat.
func (p *Painter) exhaust() {
	ship := &p.run.Ship
	if !ship.Thrusting || p.shipGone() {
		return
	}
	color, back := HeatColor(ship.Heat), steps[(Octant(ship.Facing)+4)&7]
	flame := canvas.Ramp{color.Pale(60), color, color.Dim(65)}
	length := 3 + int(p.zoom()) + int(ship.Heat/40) - p.beat(p.run.Time, 5)&1
	x, y := p.Cell(ship.Pos)
	if p.shipSprites() == nil {
		// Rows are twice as far apart as columns, and the shield takes the column on each side.
		length, x = max(1, length/(1+back.y*back.y)), x+back.x*(1-back.y*back.y)
		glyphs := [...]rune{'▒', '▒', '░'}
		if !p.c.Fine() {
			glyphs = [...]rune{'≡', '≈', '·'} // shades alone would look like a warning
		}
		for i := range length {
			share := float64(i) / float64(length)
			p.c.Put(x+back.x*(i+1), y+back.y*(i+1), glyphs[int(3*share)], color.Dim(100-40*i/length).Plain())
		}
		return
	}
	_, radius := p.shipPlace()
	length *= p.scale()
	start := int(radius) + 1 - back.x*back.x*back.y*back.y*2
	for i := range length {
		fx, row := x+back.x*(start+i), 2*y+back.y*(start+i)
		if p.c.Mono() { // a solid flame would look like a second nose
			p.c.Put(fx, row>>1, '≈', color.Plain())
			continue
		}
		p.c.Dot(fx, row, flame.At(float64(i)/float64(length)), 0)
		if i < length/2 && back.x*back.y == 0 {
			p.c.Dot(fx+back.y, row+back.x, flame[2], 0)
			p.c.Dot(fx-back.y, row-back.x, flame[2], 0)
		} else if i < length/2 {
			p.c.Dot(fx+back.x, row, flame[2], 0)
			p.c.Dot(fx, row+back.y, flame[2], 0)
		}
	}
}

func (p *Painter) shipCoat() canvas.Coat {
	ship := &p.run.Ship
	coat := p.hull.Coat
	t, struck := p.hit.at(p.clock)
	switch {
	case ship.StarPower > 0:
		hue := p.beat(p.run.Time, 10) + starPowerHue
		coat = canvas.Coat{Body: art.Rainbow.Cycle(hue), Accent: art.Rainbow.Cycle(hue + 1).Vivid()}
	case struck && p.hit.hull && t < 0.5:
		coat = canvas.Coat{Body: art.Danger, Accent: art.Danger.Vivid()}
	case ship.Stalled:
		coat = canvas.Coat{Body: 0x988880, Accent: art.Amber}
	case ship.Ward > 0:
		coat.Body = art.Gold
	}
	return coat
}

// shieldColor is zero when there is no shield.
func (p *Painter) shieldColor() canvas.RGB {
	ship := &p.run.Ship
	_, struck := p.hit.at(p.clock)
	switch {
	case ship.Shield <= 0:
		return 0
	case struck:
		return art.Bright
	case ship.Shield < ship.Stats[content.MaxShield]/2:
		return 0x3c94d0
	}
	return art.Accent
}

// shield paints a bubble round the ship, under all that may come near it.
func (p *Painter) shield() {
	color := p.shieldColor()
	if color == 0 || p.shipGone() {
		return
	}
	if x, y := p.Cell(p.run.Ship.Pos); p.shipSprites() == nil {
		p.c.Back(x-1, x+1, y, p.tint(color, 26))
		sides := p.hull.Shield
		if p.c.ASCII() {
			sides = [2]rune{'(', ')'} // angles would look like its heading
		}
		p.c.Put(x-1, y, sides[0], color.Bold())
		p.c.Put(x+1, y, sides[1], color.Bold())
		return
	}
	middle, radius := p.shipPlace()
	reach := p.pixels(radius + 2.3)
	if !p.c.Lit() {
		p.arc(middle, reach, 0, geom.Turn, 2, func(at geom.Vec, _ float64) { p.put(at, '·', color.Plain()) })
		return
	}
	// Only its rim is lit, so that a warning shows inside.
	bubble, light := geom.Circle(middle, reach), p.tint(color, 40)
	inside := p.capsuleOf(&bubble, -p.Unit)
	p.scan(&bubble, 0, func(s span, row int) {
		inner := inside.cross(row)
		p.c.Stain(s.left, min(s.right, inner.left-1), row, light)
		p.c.Stain(max(s.left, inner.right+1), s.right, row, light)
	})
}

func (p *Painter) ship() {
	if p.shipGone() {
		return
	}
	ship, coat := &p.run.Ship, p.shipCoat()
	x, y := p.Cell(ship.Pos)
	heading, hovers := Octant(ship.Facing), ship.ID.Spec().Hovers
	ahead := steps[heading]
	if sprites := p.shipSprites(); sprites != nil {
		size := len(sprites[heading]) * p.scale()
		p.c.Stamp(sprites[heading], x, 2*y, size, coat)
		// A hovercraft never turns, so a pointer goes round it.
		for out := size / 2; hovers && out <= size/2+2-ahead.x*ahead.x*ahead.y*ahead.y; out++ {
			p.c.Dot(x+out*ahead.x, 2*y+out*ahead.y, canvas.White, 0)
		}
		return
	}
	ink, glyph := coat.Body.Pale(70).Bold(), art.ShipGlyphs[heading]
	if hovers || p.c.ASCII() {
		p.c.Put(x+ahead.x, y+ahead.y, glyph, ink)
		glyph = art.HoverGlyph
	}
	switch {
	case p.c.ASCII():
		glyph = '@'
	case !p.c.Lit() && !hovers && heading&1 == 1:
		glyph = art.Arrows[heading] // a corner in reverse would point the other way
	}
	if !p.c.Fine() {
		ink = ink.Color.Chip()
	}
	p.c.Flood(x, x, y, coat.Accent.Dim(90), glyph, ink)
}
