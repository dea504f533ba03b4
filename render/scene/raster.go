package scene

import (
	"math"

	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
)

// span is the columns of a pixel row that an area covers, both ends included.
type span struct{ left, right int }

var nothing = span{math.MaxInt32, math.MinInt32}

func (s span) empty() bool { return s.left > s.right }

// overscan is how many pixels beyond the field an area is followed, so that its shading is right at the edge.
const overscan = 8

// box returns the columns and pixel rows that a box in the world covers, as far as they are in view.
func (v *View) box(centre, half geom.Vec) (columns, rows span) {
	left, top := v.Pixel(centre.Sub(half))
	right, bottom := v.Pixel(centre.Add(half))
	f := v.Field
	return span{max(left, f.X-overscan), min(right, f.X+f.W+overscan)},
		span{max(top, 2*f.Y-overscan), min(bottom, 2*(f.Y+f.H)+overscan)}
}

// cross returns where a pixel row crosses a convex area. It closes in from each side, in strides as long as the
// distance to the area.
func (v *View) cross(columns span, row int, gap func(geom.Vec) float64) span {
	approach := func(x, step int) (int, bool) {
		for last := math.MaxFloat64; x >= columns.left && x <= columns.right; {
			distance := gap(v.Place(x, row))
			if distance <= 0 {
				return x, true
			}
			if distance > last {
				break
			}
			x, last = x+step*max(1, int(distance/v.Unit)), distance
		}
		return 0, false
	}
	left, found := approach(columns.left, 1)
	if !found {
		return nothing
	}
	right, _ := approach(columns.right, -1)
	return span{left, max(left, right)}
}

// capsule is a lane or a disc in pixels, prepared for finding where rows cross it.
type capsule struct {
	top, bottom geom.Vec // its ends
	radius      float64
	// Its straight sides lean this far for each row, lie reach to each side of its axis, and begin and end shift
	// rows from its ends: the left side later and the right side earlier.
	lean, reach, shift float64
}

func (v *View) capsuleOf(shape *geom.Shape, margin float64) capsule {
	corner, scale := v.Place(0, 0), 1/v.Unit
	c := capsule{top: shape.At.Sub(corner).Scale(scale), bottom: shape.To.Sub(corner).Scale(scale), radius: float64((shape.Radius + margin) * scale)}
	if c.top.Y > c.bottom.Y {
		c.top, c.bottom = c.bottom, c.top
	}
	if c.top != c.bottom {
		const flattest = 1e-6
		way := c.top.Toward(c.bottom)
		way.Y = max(way.Y, flattest)
		c.lean, c.reach, c.shift = way.X/way.Y, c.radius/way.Y, float64(c.radius*way.X)
	}
	return c
}

// side returns the left (-1) or right (1) edge of a row that crosses the capsule.
func (c *capsule) side(y, sign float64) float64 {
	end, level := c.top, y+float64(sign*c.shift)
	if level >= c.bottom.Y {
		end = c.bottom
	} else if level > c.top.Y {
		return c.top.X + float64(c.lean*(y-c.top.Y)) + float64(sign*c.reach)
	}
	squared := float64(c.radius*c.radius) - float64((y-end.Y)*(y-end.Y))
	if squared <= 0 {
		return end.X
	}
	return end.X + float64(sign*math.Sqrt(squared))
}

func (c *capsule) cross(row int) span {
	y := float64(row)
	if y < c.top.Y-c.radius || y > c.bottom.Y+c.radius {
		return nothing
	}
	return span{-floor(-c.side(y, -1)), floor(c.side(y, 1))}
}

// scan calls paint for each pixel row of a shape that is grown by a margin.
func (v *View) scan(shape *geom.Shape, margin float64, paint func(s span, row int)) {
	centre, half := shape.Bounds()
	columns, rows := v.box(centre, half.Add(geom.V(margin, margin)))
	rounded, outline := shape.Form == geom.FormCircle || shape.Form == geom.FormLane, v.capsuleOf(shape, margin)
	for row := rows.left; row <= rows.right && !columns.empty(); row++ {
		var s span
		if rounded {
			s = outline.cross(row)
		} else {
			s = v.cross(columns, row, func(at geom.Vec) float64 { return shape.Gap(at) - margin })
		}
		if !s.empty() {
			paint(s, row)
		}
	}
}

// tint returns a colour as a faint light on the backdrop.
func (p *Painter) tint(color canvas.RGB, percent int) canvas.RGB {
	return p.space.Mix(color.Vivid(), percent)
}

// glow lights a shape, on the terminals that show light.
func (p *Painter) glow(shape geom.Shape, light canvas.RGB) {
	if p.c.Lit() {
		p.scan(&shape, 0, func(s span, row int) { p.c.Light(s.left, s.right, row, light) })
	}
}

// speckle visits about one cell in so many of a shape, each with a random lot. The same phase picks the same cells.
func (p *Painter) speckle(shape *geom.Shape, oneIn, phase int, visit func(x, y int, lot uint32)) {
	p.scan(shape, 0, func(s span, row int) {
		if row&1 != 0 {
			return
		}
		left, right := max(s.left, p.Field.X), min(s.right, p.Field.X+p.Field.W)
		// Each stretch of oneIn columns of the world has one speck.
		for stretch := floorDiv(left+p.left, oneIn); stretch*oneIn <= right+p.left; stretch++ {
			lot := art.Hash(stretch, row+p.top, phase)
			if x := stretch*oneIn + int(lot%uint32(oneIn)) - p.left; x >= left && x <= right {
				visit(x, row>>1, lot>>16)
			}
		}
	})
}

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// put paints a glyph at a place.
func (p *Painter) put(pos geom.Vec, glyph rune, ink canvas.Ink) {
	x, y := p.Cell(pos)
	p.c.Put(x, y, glyph, ink)
}

// plot paints a pixel of one of the player's effects. Where it could not be dimmer than a threat, it is a glyph.
func (p *Painter) plot(pos geom.Vec, color canvas.RGB, glyph rune) {
	if x, row := p.Pixel(pos); p.c.Fine() {
		p.c.Dot(x, row, color, glyph)
	} else {
		p.c.Put(x, row>>1, glyph, p.c.Faint(color))
	}
}

// walk visits places along a line, about so many pixels apart, with the share of the way that each has come.
func (v *View) walk(from, to geom.Vec, apart float64, visit func(at geom.Vec, share float64)) {
	line := to.Sub(from)
	steps := 1 + int(max(math.Abs(line.X), math.Abs(line.Y))/v.pixels(apart))
	for i := range steps + 1 {
		share := float64(i) / float64(steps)
		visit(from.Along(line, share), share)
	}
}

// arc visits places along an arc, clockwise from an angle, about so many pixels apart.
func (v *View) arc(centre geom.Vec, radius, from, sweep, apart float64, visit func(at geom.Vec, share float64)) {
	if !v.sees(centre, radius) {
		return
	}
	steps := 2 + int(radius*sweep/v.pixels(apart))
	sin, cos := geom.SinCos(sweep / float64(steps))
	arm := geom.Polar(from, radius)
	for i := range steps {
		visit(centre.Add(arm), float64(i)/float64(steps))
		arm = arm.Scale(cos).Along(arm.Right(), sin)
	}
}

// Octant returns which of eight directions an angle is nearest, clockwise from up.
func Octant(angle float64) int { return round(angle/(geom.Turn/8)) & 7 }

// slope returns the stroke that runs in a direction.
func slope(direction geom.Vec) rune {
	across, down := math.Abs(direction.X), math.Abs(direction.Y)
	switch {
	case down < across*0.6:
		return '─'
	case across < down*0.25:
		return '│'
	case direction.X*direction.Y > 0:
		return '╲'
	}
	return '╱'
}

// rule paints a line of one glyph, a cell thick.
func (p *Painter) rule(from, to geom.Vec, glyph rune, ink canvas.Ink) {
	x, y := p.Cell(from)
	endX, endY := p.Cell(to)
	steps := max(endX-x, x-endX, endY-y, y-endY, 1)
	for i := range steps + 1 {
		p.c.Put(x+floorDiv(2*i*(endX-x)+steps, 2*steps), y+floorDiv(2*i*(endY-y)+steps, 2*steps), glyph, ink)
	}
}
