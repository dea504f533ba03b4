package render

import (
	"sstui/game/geom"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/scene"
)

// Caption is a sound, in a few words.
type Caption struct {
	Text   string
	From   geom.Vec // the way to it from the ship, or zero if it has no place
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
	const south = 4 // of the octants
	octant, placed := scene.Octant(c.From.Angle()), c.From != geom.Vec{}
	arrow := func() *canvas.Line {
		if ascii { // a slash points both ways
			return line.Text([...]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}[octant])
		}
		return line.Glyph(art.Arrows[octant])
	}
	line.In(ink).Glyph(ends[0])
	if placed && octant > south {
		arrow().Glyph(' ')
	}
	line.Text(c.Text)
	if placed && octant <= south {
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
