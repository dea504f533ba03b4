package render

import (
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/scene"
)

// Bearing is where something lies from the ship.
type Bearing uint8

// The bearings. North is up.
const (
	Nowhere Bearing = iota
	North
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

// BearingOf returns the bearing nearest to a direction in the world.
func BearingOf(way geom.Vec) Bearing {
	if way == (geom.Vec{}) {
		return Nowhere
	}
	return North + Bearing(scene.Octant(way.Angle()))
}

// Caption is a sound, in a few words.
type Caption struct {
	Text   string
	From   Bearing
	Urgent bool
}

// captionGap is the columns between two captions.
const captionGap = 1

// add puts the caption at the end of a line. An arrow stands on the side that it points to.
func (c *Caption) add(line *canvas.Line, ascii bool) *canvas.Line {
	ink, ends := art.Bright.Plain(), [2]rune{'[', ']'}
	if c.Urgent {
		ink, ends = art.Danger.Chip(), [2]rune{' ', ' '}
	}
	arrow := func() *canvas.Line {
		if ascii { // a slash points both ways
			return line.Text([...]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}[c.From-North])
		}
		return line.Glyph(art.Arrows[c.From-North])
	}
	line.In(ink).Glyph(ends[0])
	if c.From > South {
		arrow().Glyph(' ')
	}
	line.Text(c.Text)
	if c.From > Nowhere && c.From <= South {
		line.Glyph(' ')
		arrow()
	}
	return line.Glyph(ends[1]).In(art.Text.Plain())
}

// captions paints them side by side on a row of their own, where they hide nothing. If they do not all fit, the urgent
// and then the newer ones are kept.
func (r *Renderer) captions(captions []Caption, y int) {
	const most = 64
	captions = captions[max(0, len(captions)-most):]
	var kept uint64
	room := r.c.W + captionGap
	for _, urgent := range [...]bool{true, false} {
		for i := len(captions) - 1; i >= 0; i-- {
			width := captions[i].add(r.c.Write(art.Text.Plain()), r.c.ASCII()).Width() + captionGap
			if captions[i].Urgent == urgent && (width <= room || kept == 0) {
				kept, room = kept|1<<i, room-width
			}
		}
	}
	line := r.c.Write(art.Text.Plain())
	for i := range captions {
		if kept>>i&1 != 0 {
			captions[i].add(line.Pad(line.Width()+min(line.Width(), captionGap)), r.c.ASCII())
		}
	}
	line.Within(r.c.W/2, y)
}
