package render

import (
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
	"sstui/render/scene"
)

// flightNotice paints a message near the foot of the field. A line that finds no gap takes a row of the HUD: the
// bottom one for the last line, and the top one for any other.
func (r *Renderer) flightNotice(text string, field grid.Rect) {
	lines := r.noticeLines(text, make([]string, 0, 1))
	for i, text := range lines {
		r.c.Clip(grid.Rect{Y: field.Y, W: r.c.W, H: field.H})
		if r.noticeLine(text).Aside(r.c.W/2, field.Y+field.H-1-len(lines)+i, scene.LabelReach) {
			continue
		}
		row := grid.Rect{W: r.c.W, H: 1}
		if i == len(lines)-1 {
			row.Y = r.c.H - 1
		}
		r.c.Clip(row)
		r.c.Clear(row, art.Night)
		r.noticeLine(text).Within(r.c.W/2, row.Y)
	}
}

// noticeLines breaks a message into lines. A short one is added to an empty list, which spares an allocation.
func (r *Renderer) noticeLines(text string, empty []string) []string {
	if text == "" || canvas.Width(text) > r.c.W-2 {
		return canvas.Wrap(text, r.c.W-2)
	}
	return append(empty, text)
}

func (r *Renderer) noticeLine(text string) *canvas.Line {
	return r.c.Write(art.Amber.Plain()).Glyph(' ').Text(text).Glyph(' ')
}

// notice paints a message that ends on row y.
func (r *Renderer) notice(text string, y int) {
	lines := r.noticeLines(text, nil)
	for i, line := range lines {
		row := y + 1 - len(lines) + i
		if len(lines) > 1 {
			r.c.Clear(grid.Rect{Y: row, W: r.c.W, H: 1}, art.Night)
		}
		r.noticeLine(line).Within(r.c.W/2, row)
	}
}
