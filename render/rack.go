package render

import (
	"slices"
	"strings"

	"sstui/game/progress"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// Rack is a picture of the mod grid.
type Rack struct {
	Open   progress.Cells
	Fitted []progress.Fitting
	// Marked is the mod that the entry in focus is about. One that is not among Fitted hovers over them.
	Marked *progress.Fitting
	// ForSale is the cell that can be bought next.
	ForSale *progress.Cell
}

// rackCell returns the size of a cell of the grid in a pane, which also holds a title and the totals.
func rackCell(rows int) (w, h int) {
	if rows > 4*progress.GridSize {
		return 9, 4
	}
	return 7, 3
}

func (Rack) rows(pane grid.Rect) int {
	const wordRows = 7
	_, h := rackCell(pane.H - wordRows)
	return 1 + h*progress.GridSize
}

func (k Rack) paint(r *Renderer, area grid.Rect) {
	c := r.c
	w, h := rackCell(area.H)
	left, top := area.X+(area.W-w*progress.GridSize)/2+1, area.Y+1
	place := func(at progress.Cell, columns, rows int) grid.Rect {
		return grid.Rect{X: left + at.X*w, Y: top + at.Y*h, W: columns * w, H: rows * h}
	}
	for i := range progress.GridSize {
		name := progress.Cell{X: i, Y: i}.String()
		c.Write(art.Muted.Plain()).Text(name[:1]).At(left+i*w+w/2, area.Y)
		c.Write(art.Muted.Plain()).Text(name[1:]).At(left-2, top+i*h+(h-1)/2)
	}
	for i := range progress.GridSize * progress.GridSize {
		cell := progress.Cell{X: i % progress.GridSize, Y: i / progress.GridSize}
		box := place(cell, 1, 1)
		switch x, y := box.X+w/2, box.Y+(h-1)/2; {
		case k.Open.Has(cell):
			c.Panel(box, canvas.Border{'┌', '┐', '┘', '└', ' ', ' '}, art.Muted.Plain(), art.Raised)
		case k.ForSale != nil && cell == *k.ForSale:
			c.Panel(box, canvas.Border{'╭', '╮', '╯', '╰', '╌', '¦'}, art.Gold.Dim(70).Plain(), art.Slate)
			c.Write(art.Gold.Plain()).Text("buy").Around(x, y)
		default:
			c.Put(x, y, '×', c.Faint(canvas.Track))
		}
	}
	piece := func(f progress.Fitting, marked bool) {
		columns, rows := f.Size()
		r.modPiece(f.Mod, place(f.Cell, columns, rows), marked)
	}
	for _, f := range k.Fitted {
		if k.Marked == nil || f.Cells()&k.Marked.Cells() == 0 {
			piece(f, false)
		}
	}
	if k.Marked != nil {
		piece(*k.Marked, true)
	}
}

// modPiece paints a mod as a plate with its rarity's border, and as much of its name as fits.
func (r *Renderer) modPiece(mod progress.Mod, box grid.Rect, marked bool) {
	c, grade := r.c, &art.Grades[mod.Rarity]
	border, name, light := grade.Card.Plain(), art.Bright.Plain(), art.Slate.Mix(grade.Card.Vivid(), 14)
	if marked {
		border, name, light = art.Bright.Bold(), art.Bright.Chip(), art.Slate.Mix(grade.Card.Vivid(), 28)
	}
	c.Panel(box, grade.Border, border, light)
	c.Write(grade.Card.Chip()).Glyph(mod.Rarity.Spec().Letter).At(box.X+1, box.Y)
	full := mod.Template.Spec().Name
	lines := canvas.Wrap(full, box.W-2)
	if len(lines) > box.H-2 || slices.ContainsFunc(lines, func(line string) bool { return canvas.Width(line) > box.W-2 }) {
		lines = strings.Fields(full)[1:]
	}
	for i, line := range lines {
		c.Write(name).Text(line).At(box.X+(box.W-canvas.Width(line))/2, box.Y+(box.H-len(lines))/2+i)
	}
}

// Part is a picture of one mod, at the size that it has on the grid.
type Part struct{ Mod progress.Mod }

func (Part) rows(pane grid.Rect) int { return Rack{}.rows(pane) }

func (p Part) paint(r *Renderer, area grid.Rect) {
	w, h := rackCell(area.H)
	columns, rows := progress.Fitting{Mod: p.Mod}.Size()
	r.modPiece(p.Mod, grid.Rect{X: area.X + (area.W-w*columns)/2, Y: area.Y + (area.H-h*rows+1)/2, W: w * columns, H: h * rows}, false)
}
