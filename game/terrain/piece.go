package terrain

import (
	"math"

	"sstui/game/geom"
)

// Kind is what a piece is.
type Kind uint8

// The kinds of piece.
const (
	Asteroid Kind = iota
	Pillar
	Building
)

const maxCorners = 8

// Piece is a convex obstacle.
type Piece struct {
	Kind   Kind
	Centre geom.Vec
	Radius float64 // to its furthest corner

	count   int
	corners [maxCorners]geom.Vec // clockwise
	normals [maxCorners]geom.Vec // outward, of the edge that starts at each corner
}

// newPiece returns the piece with the given corners, clockwise round the origin.
func newPiece(kind Kind, corners []geom.Vec) Piece {
	p := Piece{Kind: kind, count: len(corners)}
	for i, corner := range corners {
		p.corners[i] = corner
		p.normals[i] = corners[(i+1)%p.count].Toward(corner).Right()
		p.Radius = max(p.Radius, corner.Len())
	}
	return p
}

// reach is how far a piece at the origin extends along either axis.
func (p *Piece) reach() float64 {
	reach := 0.0
	for _, corner := range p.corners[:p.count] {
		reach = max(reach, math.Abs(corner.X), math.Abs(corner.Y))
	}
	return reach
}

func (p *Piece) moveTo(centre geom.Vec) {
	p.Centre = centre
	for i := range p.count {
		p.corners[i] = p.corners[i].Add(centre)
	}
}

// Gap returns the distance from a point to the piece's outline: negative inside.
func (p *Piece) Gap(point geom.Vec) float64 {
	_, gap := p.nearest(point)
	return gap
}

// nearest returns the outward direction at the outline's nearest point, and the signed distance to it.
func (p *Piece) nearest(point geom.Vec) (out geom.Vec, gap float64) {
	edge, gap := 0, math.Inf(-1)
	for i := range p.count {
		if beyond := point.Sub(p.corners[i]).Dot(p.normals[i]); beyond > gap {
			edge, gap = i, beyond
		}
	}
	if gap <= 0 {
		return p.normals[edge], gap
	}
	outline := point.NearestOn(p.corners[edge], p.corners[(edge+1)%p.count])
	return outline.Toward(point), outline.Dist(point)
}
