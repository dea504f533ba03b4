package progress

import (
	"cmp"
	"math/bits"
	"slices"
)

// GridSize is the width and the height of the mod grid, in cells.
const GridSize = 4

const (
	freeSize     = 2 // the square that a new player has
	innerCells   = 5 // those that make it 3 by 3
	cellsForSale = GridSize*GridSize - freeSize*freeSize

	innerCellPrice, outerCellPrice = 1000, 10_000
)

// Cell is a place on the grid, from 0,0 at the top left.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// String gives the column's letter and the row's number: "A1" to "D4".
func (c Cell) String() string { return string([]rune{'A' + rune(c.X), '1' + rune(c.Y)}) }

// saleOrder is the order in which cells are sold.
var saleOrder = [cellsForSale]Cell{{0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {0, 3}, {1, 3}, {2, 3}, {3, 3}, {3, 2}, {3, 1}, {3, 0}}

// Cells is a set of the grid's cells.
type Cells uint16

// block returns a rectangle of cells, or none if any of it is off the grid.
func block(at Cell, w, h int) (cells Cells) {
	if at.X < 0 || at.Y < 0 || at.X > GridSize-w || at.Y > GridSize-h {
		return 0
	}
	for y := range h {
		cells |= (1<<w - 1) << ((at.Y+y)*GridSize + at.X)
	}
	return cells
}

func openCells(bought int) Cells {
	cells := block(Cell{}, freeSize, freeSize)
	for _, cell := range saleOrder[:bought] {
		cells |= block(cell, 1, 1)
	}
	return cells
}

// Has reports whether a cell is in the set.
func (c Cells) Has(cell Cell) bool { return c.holds(block(cell, 1, 1)) }

// Count is the number of cells in the set.
func (c Cells) Count() int { return bits.OnesCount16(uint16(c)) }

func (c Cells) holds(other Cells) bool { return other != 0 && c&other == other }

// Fitting is a mod at a place on the grid.
type Fitting struct {
	Mod
	Cell        // its top left
	Turned bool `json:"turned,omitempty"`
}

// Size returns how many cells the mod spans as it lies.
func (f Fitting) Size() (w, h int) {
	t := f.Template.Spec()
	if f.Turned {
		return t.H, t.W
	}
	return t.W, t.H
}

// Cells returns what the mod covers, or none if any of it is off the grid.
func (f Fitting) Cells() Cells {
	w, h := f.Size()
	return block(f.Cell, w, h)
}

// Place gives "A1" or "A1 to B2".
func (f Fitting) Place() string {
	w, h := f.Size()
	first, last := f.Cell, Cell{f.X + w - 1, f.Y + h - 1}
	if last != first {
		return first.String() + " to " + last.String()
	}
	return first.String()
}

// Places returns every way that a mod can lie within some cells: unturned first, and in reading order.
func (c Cells) Places(mod Mod) (places []Fitting) {
	t := mod.Template.Spec()
	for _, turned := range [...]bool{false, true} {
		for i := range GridSize * GridSize {
			if f := (Fitting{mod, Cell{i % GridSize, i / GridSize}, turned}); c.holds(f.Cells()) && (!turned || t.W != t.H) {
				places = append(places, f)
			}
		}
	}
	return places
}

func largerFirst(a, b Mod) int { return cmp.Compare(b.Template, a.Template) }

// pack lays all of some mods within the cells, if that can be done.
func (c Cells) pack(mods []Mod) (fitted []Fitting, ok bool) {
	mods = slices.SortedStableFunc(slices.Values(mods), largerFirst)
	deadEnds := map[Cells]bool{} // the room that is left also tells how many mods are down
	var lay func(room Cells) bool
	lay = func(room Cells) bool {
		if len(fitted) == len(mods) {
			return true
		}
		if deadEnds[room] {
			return false
		}
		for _, f := range room.Places(mods[len(fitted)]) {
			if fitted = append(fitted, f); lay(room &^ f.Cells()) {
				return true
			}
			fitted = fitted[:len(fitted)-1]
		}
		deadEnds[room] = true
		return false
	}
	area := 0
	for _, mod := range mods {
		area += mod.Template.Spec().area()
	}
	ok = area <= c.Count() && lay(c)
	return fitted, ok
}
