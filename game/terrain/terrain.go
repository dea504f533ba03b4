// Package terrain is the endless field of rocks and buildings that a stage is flown in.
//
// The plane is cut into square cells, and each holds at most one convex piece, well inside its edges. So there is
// always a way through, a point can only meet its own cell's piece, and nothing needs storing: a piece follows from
// the seed and its cell.
package terrain

import (
	"iter"
	"math"
	"slices"

	"sstui/game/geom"
	"sstui/game/rng"
)

// Field is one stage's terrain. The zero value is empty space.
type Field struct {
	Style     Style
	Seed      uint64
	Clearings []geom.Shape `json:",omitempty"`

	cache *[cacheSide * cacheSide]cached
}

// Clone returns a copy that shares nothing with the field.
func (f *Field) Clone() Field {
	return Field{Style: f.Style, Seed: f.Seed, Clearings: slices.Clone(f.Clearings)}
}

// cacheSide is how many cells across are remembered: more than the world that is in play.
const cacheSide = 32

type cached struct {
	cell   cell
	known  bool
	piece  Piece
	random rng.Stream // as a local variable it would be allocated for each piece
}

type cell struct{ x, y int }

func (f *Field) cellAt(p geom.Vec) cell {
	side := layouts[f.Style].cellSide
	return cell{int(math.Floor(p.X / side)), int(math.Floor(p.Y / side))}
}

// pieceIn returns a cell's piece, or nil.
func (f *Field) pieceIn(c cell) *Piece {
	if f.cache == nil {
		f.cache = new([cacheSide * cacheSide]cached)
	}
	slot := &f.cache[(c.y&(cacheSide-1))*cacheSide+c.x&(cacheSide-1)]
	if !slot.known || slot.cell != c {
		slot.cell, slot.known, slot.random = c, true, rng.New(f.Seed, uint64(c.x)<<32^uint64(uint32(c.y)))
		slot.piece = f.generate(c, &slot.random)
	}
	if slot.piece.count == 0 {
		return nil
	}
	return &slot.piece
}

func (f *Field) generate(c cell, random *rng.Stream) Piece {
	layout := &layouts[f.Style]
	if !random.Chance(layout.density) {
		return Piece{}
	}
	piece := layout.shape(random)
	middle := geom.V(float64(c.x)+0.5, float64(c.y)+0.5).Scale(layout.cellSide)
	piece.moveTo(middle.Add(random.InSquare(max(0, float64(layout.cellSide/2)-piece.reach()-Margin))))
	for i := range f.Clearings {
		if clearing := &f.Clearings[i]; piece.Gap(clearing.At) < clearing.Radius {
			return Piece{}
		}
	}
	return piece
}

// Margin is the least distance from a piece to the edge of its cell, and so the largest radius that Hit can test.
const Margin = 40

// Hit reports whether a disc overlaps terrain, and if so the way out and how far that is.
func (f *Field) Hit(centre geom.Vec, radius float64) (out geom.Vec, depth float64, hit bool) {
	if f.Style == Open {
		return geom.Vec{}, 0, false
	}
	piece := f.pieceIn(f.cellAt(centre))
	if piece == nil || !centre.Within(piece.Centre, piece.Radius+radius) {
		return geom.Vec{}, 0, false
	}
	out, gap := piece.nearest(centre)
	return out, radius - gap, gap < radius
}

// Pieces yields each piece that may overlap the box that reaches half to each side of centre.
// A piece is valid until the next is yielded.
func (f *Field) Pieces(centre, half geom.Vec) iter.Seq[*Piece] {
	return func(yield func(*Piece) bool) {
		if f.Style == Open {
			return
		}
		first, last := f.cellAt(centre.Sub(half)), f.cellAt(centre.Add(half))
		for y := first.y; y <= last.y; y++ {
			for x := first.x; x <= last.x; x++ {
				piece := f.pieceIn(cell{x, y})
				if piece != nil && piece.Centre.InBox(centre, half.Add(geom.V(piece.Radius, piece.Radius))) && !yield(piece) {
					return
				}
			}
		}
	}
}
