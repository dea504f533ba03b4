// Package grid is a plain grid of terminal cells, and its encodings as text,
// ANSI and JSON. Screens draw into a grid; hosts show or print it.
package grid

import "slices"

// Attr is a set of text attributes.
type Attr uint8

// The attributes. There is no blink.
const (
	Bold Attr = 1 << iota
	Dim
	Italic
	Underline
	Reverse
)

// Style is how a glyph is painted. The zero value is the terminal's own.
type Style struct {
	FG, BG Color
	Attr   Attr
}

// Cell is one glyph, a single column wide, and its style.
type Cell struct {
	Rune rune
	Style
}

// Blank is an empty cell in the terminal's own colours.
var Blank = Cell{Rune: ' '}

// Plain returns the cell as a terminal shows it. Cells that look the same come out equal: a space has no foreground.
func (c Cell) Plain() Cell {
	if c.Rune < ' ' || c.Rune >= 0x7f && c.Rune < 0xa0 {
		c.Rune = ' ' // a control character must never reach the terminal
	}
	if c.Rune == ' ' && c.Attr&(Reverse|Underline) == 0 {
		return Cell{' ', Style{BG: c.BG}}
	}
	return c
}

// Cursor is where the terminal's cursor stands, if it is shown at all.
type Cursor struct {
	X, Y    int
	Visible bool
}

// Rect is an area of cells, with its top left corner at X, Y.
type Rect struct{ X, Y, W, H int }

// Intersect returns the cells that are in both areas.
func (r Rect) Intersect(other Rect) Rect {
	left, top := max(r.X, other.X), max(r.Y, other.Y)
	right, bottom := min(r.X+r.W, other.X+other.W), min(r.Y+r.H, other.Y+other.H)
	if left >= right || top >= bottom {
		return Rect{}
	}
	return Rect{left, top, right - left, bottom - top}
}

// Contains reports whether a cell lies in the area.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Rank is how much the player needs to see a cell. A slow link sends the highest first.
type Rank uint8

// The ranks, lowest first.
const (
	RankBackdrop  Rank = iota
	RankEffect         // the player's own fire, and sparks
	RankGround         // pickups and terrain
	RankEnemy          // bosses too
	RankInterface      // the HUD, labels, cards and menus
	RankThreat         // hostile shots and warnings, and the ship's flame and shield
	RankShip           // its hull, and the trouble that it is in
)

// Grid is W by H cells, row after row. The zero value is an empty grid.
type Grid struct {
	W, H  int
	Cells []Cell
	// Ranks has the rank of each of Cells. Set, Print and Fill leave it alone.
	Ranks  []Rank
	Cursor Cursor
}

// New returns a blank grid.
func New(w, h int) *Grid {
	g := new(Grid)
	g.Reset(w, h)
	return g
}

// Reset makes g a blank grid of the given size, reusing its memory.
func (g *Grid) Reset(w, h int) {
	g.W, g.H = max(w, 0), max(h, 0)
	n := g.W * g.H
	g.Cells, g.Ranks = slices.Grow(g.Cells[:0], n)[:n], slices.Grow(g.Ranks[:0], n)[:n]
	clear(g.Ranks)
	g.Cursor = Cursor{}
	g.Fill(g.Bounds(), Blank)
}

// Bounds returns the whole grid as an area.
func (g *Grid) Bounds() Rect { return Rect{W: g.W, H: g.H} }

// Contains reports whether x, y is a cell of g.
func (g *Grid) Contains(x, y int) bool { return uint(x) < uint(g.W) && uint(y) < uint(g.H) }

// Row returns the cells of row y, which share g's memory.
func (g *Grid) Row(y int) []Cell { return g.Cells[y*g.W : (y+1)*g.W] }

// At returns the cell at x, y, or Blank outside the grid.
func (g *Grid) At(x, y int) Cell {
	if !g.Contains(x, y) {
		return Blank
	}
	return g.Cells[y*g.W+x]
}

// Set puts c at x, y, unless that is outside the grid.
func (g *Grid) Set(x, y int, c Cell) {
	if g.Contains(x, y) {
		g.Cells[y*g.W+x] = c
	}
}

// Print writes text rightwards from x, y, a rune to a cell, and returns the
// column after it. What falls outside the grid is left out.
func (g *Grid) Print(x, y int, text string, style Style) int {
	for _, r := range text {
		g.Set(x, y, Cell{r, style})
		x++
	}
	return x
}

// Fill sets every cell of area that lies in the grid to c.
func (g *Grid) Fill(area Rect, c Cell) {
	area = area.Intersect(Rect{W: g.W, H: g.H})
	if area.H == 0 {
		return
	}
	first := g.Row(area.Y)[area.X:][:area.W]
	for x := range first {
		first[x] = c
	}
	for y := 1; y < area.H; y++ {
		copy(g.Row(area.Y + y)[area.X:], first)
	}
}

// Crop returns a copy of the part of area that lies in the grid.
func (g *Grid) Crop(area Rect) *Grid {
	area = area.Intersect(Rect{W: g.W, H: g.H})
	part := New(area.W, area.H)
	for y := range area.H {
		copy(part.Row(y), g.Row(area.Y + y)[area.X:])
		copy(part.Ranks[y*area.W:][:area.W], g.Ranks[(area.Y+y)*g.W+area.X:])
	}
	if x, y := g.Cursor.X-area.X, g.Cursor.Y-area.Y; g.Cursor.Visible && part.Contains(x, y) {
		part.Cursor = Cursor{x, y, true}
	}
	return part
}
