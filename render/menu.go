package render

import (
	"sstui/game/codex"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// sheet returns the middle of the screen, where a menu's content goes. Where there is room it is framed, among stars.
func (r *Renderer) sheet(widest, tallest int) grid.Rect {
	const marginX, marginY = 3, 2
	w, h := min(r.c.W-2, widest), min(r.c.H, tallest)
	sheet := grid.Rect{X: (r.c.W - w) / 2, Y: (r.c.H - h) / 2, W: w, H: h}
	if sheet.X >= marginX && sheet.Y >= marginY {
		r.starfield(0)
		frame := grid.Rect{X: sheet.X - marginX, Y: sheet.Y - marginY, W: w + 2*marginX, H: h + 2*marginY}
		r.c.Panel(frame, canvas.Rounded, canvas.Track.Plain(), art.Night)
	}
	return sheet
}

// item paints one item of a menu. The one with the focus has a marker and the cursor.
func (r *Renderer) item(g *grid.Grid, item Item, area grid.Rect, focused bool) {
	c, label, value, marker := r.c, art.Text.Plain(), art.Muted.Plain(), ' '
	c.Clear(area, art.Night)
	if item.Faint {
		label = art.Muted.Plain()
	}
	if focused {
		label, value, marker = art.Bright.Bold(), art.Accent.Bold(), '►'
		c.Clear(area, art.Raised)
		g.Cursor = grid.Cursor{X: area.X + 1, Y: area.Y, Visible: true}
	}
	c.Write(art.Accent.Bold()).Glyph(' ').Glyph(marker).Glyph(' ').In(label).Text(item.Label).At(area.X, area.Y)
	if item.Value != "" {
		c.Write(value).Text("‹ ").Text(item.Value).Text(" ›").Before(area.X+area.W-1, area.Y)
	} else {
		c.Write(value).Text(item.Tag).Before(area.X+area.W-1, area.Y)
	}
	r.drawn.Items = append(r.drawn.Items, area)
}

// itemWidth is the least width that holds an item.
func itemWidth(item Item) int {
	width := canvas.Width(item.Label) + len(" >  ")
	if item.Value != "" {
		width += canvas.Width(item.Value) + len(" <  >")
	} else if item.Tag != "" {
		width += canvas.Width(item.Tag) + len("  ")
	}
	return width
}

// column paints a menu downward from x, y.
func (r *Renderer) column(g *grid.Grid, menu Menu, x, y, width int) {
	for i, item := range menu.Items {
		r.item(g, item, grid.Rect{X: x, Y: y + i, W: width, H: 1}, i == menu.Focus)
	}
}

// scrolled paints as many items round the focus as fit in an area, and marks that there are more. Those out of sight
// get empty areas.
func (r *Renderer) scrolled(g *grid.Grid, menu Menu, area grid.Rect) {
	first := max(0, min(menu.Focus-area.H/2, len(menu.Items)-area.H))
	for i, item := range menu.Items {
		if row := i - first; row >= 0 && row < area.H {
			r.item(g, item, grid.Rect{X: area.X, Y: area.Y + row, W: area.W, H: 1}, i == menu.Focus)
		} else {
			r.drawn.Items = append(r.drawn.Items, grid.Rect{})
		}
	}
	if first > 0 {
		r.c.Put(area.X+1, area.Y, '↑', art.Muted.Plain())
	}
	if first+area.H < len(menu.Items) {
		r.c.Put(area.X+1, area.Y+area.H-1, '↓', art.Muted.Plain())
	}
}

// facts paints labelled figures from row y, and returns the row after them.
func (r *Renderer) facts(facts []codex.Fact, x, y, width int) int {
	labels := 0
	for _, fact := range facts {
		labels = max(labels, canvas.Width(fact.Label)+2)
	}
	for _, fact := range facts {
		r.c.Write(art.Muted.Plain()).Text(fact.Label).At(x, y)
		y = max(y+1, r.paragraph(fact.Value, art.Bright.Plain(), x+labels, y, width-labels))
	}
	return y
}

func (m *Menu) width(least int) int {
	for _, item := range m.Items {
		least = max(least, itemWidth(item))
	}
	return least
}

// footnotes paints the focused item's note on a row, and the notice on the next. A long note takes that row too, or
// ends above the notice if there is one.
func (r *Renderer) footnotes(menu Menu, y int) {
	top := y - r.footOverflow(menu)
	for i, line := range menu.noteLines() {
		r.c.Clear(grid.Rect{X: (r.c.W-canvas.Width(line))/2 - 1, Y: top + i, W: canvas.Width(line) + 3, H: 1}, art.Night)
		r.c.Write(art.Text.Plain()).Text(line).Around(r.c.W/2, top+i)
	}
	r.notice(menu.Notice, y+1)
}

func (m *Menu) noteLines() []string {
	if m.Focus < 0 || m.Focus >= len(m.Items) {
		return nil
	}
	return canvas.Wrap(m.Items[m.Focus].Note, MinWidth-2)
}

// footOverflow is how many rows the footnotes take above their own two.
func (r *Renderer) footOverflow(menu Menu) int {
	return max(0, len(menu.noteLines())+len(r.noticeLines(menu.Notice, nil))-2)
}

// heading paints the name of a section, ruled off to a width.
func (r *Renderer) heading(text string, x, y, width int) {
	r.c.Repeat(x, x+width-1, y, '─', canvas.Track.Plain())
	r.c.Write(art.Accent.Bold()).Text(text).Glyph(' ').At(x, y)
}

// paragraph paints wrapped text, and returns the row after it.
func (r *Renderer) paragraph(text string, ink canvas.Ink, x, y, width int) int {
	for _, line := range canvas.Wrap(text, width) {
		r.c.Write(ink).Text(line).At(x, y)
		y++
	}
	return y
}

// keyedHeading is a heading with a key to its section at the right.
func (r *Renderer) keyedHeading(text, key string, area grid.Rect) {
	if r.heading(text, area.X, area.Y, area.W); key != "" {
		r.c.Write(art.Muted.Plain()).Glyph(' ').Text(key).Before(area.X+area.W, area.Y)
	}
}
