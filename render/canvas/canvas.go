// Package canvas is a surface to paint on, and its translation into the cells of any terminal.
//
// A cell is two square pixels, one above the other. Behind lies light, which only terminals with 256 colours or more
// show. In front lies either a glyph or solid dots, whichever was painted last. Painters use unicode and 24-bit
// colour throughout; Flush applies the theme, gives each its designed stand-in, and keeps text legible.
package canvas

import (
	"slices"

	"sstui/render/grid"
)

// Ink is how a glyph is painted.
type Ink struct {
	Color RGB
	Attr  grid.Attr
}

// Plain returns the ink of a colour.
func (c RGB) Plain() Ink { return Ink{Color: c} }

// Bold returns the bold ink of a colour.
func (c RGB) Bold() Ink { return Ink{c, grid.Bold} }

// Chip returns the ink for dark text on a patch of a colour.
func (c RGB) Chip() Ink { return Ink{c, grid.Bold | grid.Reverse} }

// Flags that a pixel's colour carries above its 24 bits.
const (
	present RGB = 1 << 24 // a solid dot, however dark
	ground  RGB = 1 << 25 // light that is a surface, which other light colours but does not replace
	stained RGB = 1 << 26 // light that warns, which other light leaves alone
	colour  RGB = 1<<24 - 1
	layered RGB = 15 << layerShift // the layer that painted it
)

// Flags that a cell carries above the grid's attributes.
const (
	claimed = 1 << (16 + iota) // nothing may cover it
	written                    // its glyph is text
	faded                      // it is not meant to be read
)

type cell struct {
	light, dots [2]RGB
	glyph       rune // with dots, what stands for them in ASCII
	ink         RGB
	attr        uint32 // as wide as the rest, so that cells compare as plain memory
}

// Canvas is W by H cells. Whatever is painted outside its clip is left out.
type Canvas struct {
	W, H int

	cells   []cell
	clip    grid.Rect
	claim   uint32 // added to the attributes of what is painted
	layer   RGB    // added to the colours of what is painted
	ascii   bool
	palette palette
	line    Line
}

// New returns an empty canvas for a kind of terminal.
func New(depth grid.Depth, ascii bool, theme Theme) *Canvas {
	theme.Contrast = max(theme.Contrast, textContrast)
	return &Canvas{ascii: ascii, palette: palette{depth: depth, theme: theme}}
}

// Lit reports whether light shows.
func (c *Canvas) Lit() bool { return c.palette.depth <= grid.Colors256 }

// Fine reports whether both light and half blocks show.
func (c *Canvas) Fine() bool { return c.Lit() && !c.ascii }

// Mono reports whether the terminal shows no colour.
func (c *Canvas) Mono() bool { return c.palette.depth == grid.Mono }

// ASCII reports whether the terminal shows only ASCII.
func (c *Canvas) ASCII() bool { return c.ascii }

// Faint returns the ink for what should recede. Without colour, only dimness can say so.
func (c *Canvas) Faint(color RGB) Ink {
	if c.Mono() {
		return Ink{color, grid.Dim}
	}
	return color.Plain()
}

// Reset empties the canvas, gives it a size and lifts the clip.
func (c *Canvas) Reset(w, h int, backdrop RGB) {
	if c.W, c.H = w, h; w*h > len(c.cells) {
		c.cells = make([]cell, w*h)
	}
	c.Claim(false)
	c.On(Interface)
	c.Clip(c.Bounds())
	c.Clear(c.clip, backdrop)
}

// Bounds returns the whole canvas as an area.
func (c *Canvas) Bounds() grid.Rect { return grid.Rect{W: c.W, H: c.H} }

// Clip confines painting to an area.
func (c *Canvas) Clip(area grid.Rect) { c.clip = area.Intersect(c.Bounds()) }

func (c *Canvas) at(x, y int) *cell {
	if uint(x-c.clip.X) >= uint(c.clip.W) || uint(y-c.clip.Y) >= uint(c.clip.H) {
		return nil
	}
	return &c.cells[y*c.W+x]
}

// run returns the cells of row y from left to right, both included.
func (c *Canvas) run(left, right, y int) []cell {
	left, right = max(left, c.clip.X), min(right, c.clip.X+c.clip.W-1)
	if left > right || uint(y-c.clip.Y) >= uint(c.clip.H) {
		return nil
	}
	return c.cells[y*c.W+left : y*c.W+right+1]
}

// Clear empties an area, and lights it evenly.
func (c *Canvas) Clear(area grid.Rect, light RGB) {
	area = area.Intersect(c.clip)
	first := c.run(area.X, area.X+area.W-1, area.Y)
	for i := range first {
		first[i] = cell{light: [2]RGB{light | c.layer, light | c.layer}}
	}
	for y := area.Y + 1; y < area.Y+area.H; y++ {
		copy(c.cells[y*c.W+area.X:], first)
	}
}

// Put paints a glyph, over whatever light is there.
func (c *Canvas) Put(x, y int, glyph rune, ink Ink) {
	if p := c.at(x, y); p != nil {
		p.dots, p.glyph, p.ink, p.attr = [2]RGB{}, glyph, ink.Color|c.layer, uint32(ink.Attr)|c.claim
	}
}

// Vacant reports whether there is nothing but light from left to right, both included.
func (c *Canvas) Vacant(left, right, y int) bool {
	return !slices.ContainsFunc(c.run(left, right, y), func(p cell) bool { return p.glyph != 0 || p.dots != [2]RGB{} })
}

// Repeat paints a glyph from left to right, both included.
func (c *Canvas) Repeat(left, right, y int, glyph rune, ink Ink) {
	cells := c.run(left, right, y)
	for i := range cells {
		p := &cells[i]
		p.dots, p.glyph, p.ink, p.attr = [2]RGB{}, glyph, ink.Color|c.layer, uint32(ink.Attr)|c.claim
	}
}

// Dot paints a solid pixel. Pixel rows count two to a cell. Grain is the glyph for a cell full of such dots in ASCII.
func (c *Canvas) Dot(x, row int, color RGB, grain rune) {
	if p := c.at(x, row>>1); p != nil {
		p.dots[row&1], p.glyph, p.attr = color|present|c.layer, grain, c.claim
	}
}

// Light lights a pixel row from left to right, both included. It does not add up, so a heap of effects is no
// brighter than one.
func (c *Canvas) Light(left, right, row int, color RGB) {
	cells, half := c.run(left, right, row>>1), row&1
	for i := range cells {
		if light := &cells[i].light[half]; *light&(ground|stained) == 0 {
			*light = color | c.layer
		}
	}
}

// Stain is Light that also colours the ground, and wipes out the dots and glyphs in front of it.
func (c *Canvas) Stain(left, right, row int, color RGB) {
	cells, half := c.run(left, right, row>>1), row&1
	for i := range cells {
		p := &cells[i]
		if p.light[half]&ground != 0 {
			p.light[half] = color.Pale(16) | ground | stained | c.layer
		} else {
			p.light[half] = color | stained | c.layer
		}
		if p.dots[half] = 0; p.dots[1-half] == 0 {
			p.glyph, p.attr = 0, 0
		}
	}
}

// Flood stains whole cells of row y, and fills them with a glyph.
func (c *Canvas) Flood(left, right, y int, color RGB, glyph rune, ink Ink) {
	cells := c.run(left, right, y)
	over := [2]RGB{color | stained | c.layer, color.Pale(16) | ground | stained | c.layer}
	for i := range cells {
		p := &cells[i]
		p.light[0], p.light[1] = over[p.light[0]&ground/ground], over[p.light[1]&ground/ground]
		p.dots, p.glyph, p.ink, p.attr = [2]RGB{}, glyph, ink.Color|c.layer, uint32(ink.Attr)|c.claim
	}
}

// Veil is Flood, but what the player's own effects have painted there shows through as a glyph, where light can say
// the rest.
func (c *Canvas) Veil(left, right, y int, color RGB, glyph rune, ink Ink) {
	cells, from := c.run(left, right, y), max(left, c.clip.X)
	for i := range cells {
		p := &cells[i]
		front := max(p.dots[0], p.dots[1])
		if front == 0 {
			front = p.ink
		}
		if p.glyph == 0 || front.layer() != Effect {
			continue
		}
		x := max(left, c.clip.X) + i
		c.Flood(from, x-1, y, color, glyph, ink)
		c.Flood(x, x, y, color, p.glyph, Ink{(front & colour).Pale(20), grid.Attr(p.attr)})
		p.ink, from = p.ink&colour|front&layered, x+1
	}
	c.Flood(from, right, y, color, glyph, ink)
}

// Ground paints a stretch of a surface, which hides what is behind it.
func (c *Canvas) Ground(left, right, row int, color RGB) {
	cells, half := c.run(left, right, row>>1), row&1
	for i := range cells {
		p := &cells[i]
		if p.light[half], p.dots[half] = color|ground|c.layer, 0; p.dots[1-half] == 0 {
			p.glyph = 0
		}
	}
}

// Fade darkens all inside the clip to a percentage of its brightness. With few colours, it greys it.
func (c *Canvas) Fade(percent int) {
	const grey, faintest = 0x707070, 25
	if percent >= 100 {
		return
	}
	if percent <= 0 || !c.Lit() && percent < faintest {
		c.Clear(c.clip, 0)
		return
	}
	fade := func(color RGB) RGB {
		if c.Lit() || color == 0 {
			return (color & colour).Dim(percent) | color&^colour
		}
		return grey | color&^colour
	}
	for y := range c.clip.H {
		cells := c.run(0, c.W, c.clip.Y+y)
		for i := range cells {
			p := &cells[i]
			p.light, p.dots = [2]RGB{fade(p.light[0]), fade(p.light[1])}, [2]RGB{fade(p.dots[0]), fade(p.dots[1])}
			if p.ink, p.attr = fade(p.ink), faded; c.Mono() {
				p.attr |= uint32(grid.Dim)
			}
		}
	}
}
