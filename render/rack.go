package render

import (
	"slices"
	"strings"

	"sstui/game/content"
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

// rackCell returns the size of a cell of the grid that fills an area, beside the names of its rows and columns.
func rackCell(area grid.Rect) (w, h int) {
	const leastRows, mostRows = 3, 5
	h = max(min((area.H-1)/progress.GridSize, ((area.W-2)/progress.GridSize-1)/2, mostRows), leastRows)
	return 2*h + 1, h
}

func (Rack) rows(pane grid.Rect) int {
	const wordRows = 5
	pane.H -= wordRows
	_, h := rackCell(pane)
	return 1 + h*progress.GridSize
}

func (k Rack) paint(r *Renderer, area grid.Rect) {
	c := r.c
	w, h := rackCell(area)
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
			if c.Clear(box, art.Raised); !c.ASCII() {
				c.Panel(box, canvas.Border{'┌', '┐', '┘', '└', ' ', ' '}, canvas.Track.Plain(), art.Raised)
			}
			c.Write(art.Muted.Plain()).Text("free").Around(x, y)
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
	c.Write(grade.Card.Bold()).Glyph('×').Int(mod.Strength()).At(box.X+1, box.Y)
	full := mod.Template.Spec().Name
	lines := canvas.Wrap(full, box.W-2)
	if len(lines) > box.H-2 || slices.ContainsFunc(lines, func(line string) bool { return canvas.Width(line) > box.W-2 }) {
		lines = strings.Fields(full)[1:]
	}
	y, emblem := box.Y+(box.H-len(lines))/2, modEmblem(mod.Template)
	if width, _ := emblem.Sprite.Size(); !c.ASCII() && box.W-2 >= width && box.H-2 >= emblemRows+len(lines) {
		y = box.Y + (box.H-len(lines)+emblemRows)/2
		r.emblem(emblem, box.X+box.W/2, 2*y-emblemRows, 1)
	}
	for i, line := range lines {
		c.Write(name).Text(line).At(box.X+(box.W-canvas.Width(line))/2, y+i)
	}
}

// modEmblem returns the emblem of the modifier that raises a mod's first stat, or else that of damage.
func modEmblem(id progress.TemplateID) art.Emblem {
	all := content.Modifiers.All()
	raising := func(stat content.Stat) int {
		return slices.IndexFunc(all, func(m content.ModifierID) bool { return m.Spec().Bonuses[0].Stat == stat })
	}
	if i := raising(id.Spec().Bonuses[0].Stat); i >= 0 {
		return art.ModifierEmblem(all[i])
	}
	return art.ModifierEmblem(all[raising(content.AllRanks)])
}

// Part is a picture of one mod, at the size that it has on the grid.
type Part struct{ Mod progress.Mod }

func (Part) rows(pane grid.Rect) int { return Rack{}.rows(pane) }

func (p Part) paint(r *Renderer, area grid.Rect) {
	w, h := rackCell(area)
	columns, rows := progress.Fitting{Mod: p.Mod}.Size()
	r.modPiece(p.Mod, grid.Rect{X: area.X + (area.W-w*columns)/2, Y: area.Y + (area.H-h*rows+1)/2, W: w * columns, H: h * rows}, false)
}
