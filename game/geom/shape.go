package geom

import (
	"math"

	"sstui/game/names"
)

// Form is a kind of Shape.
type Form uint8

// The forms of Shape.
const (
	FormCircle Form = iota // Radius round At
	FormLane               // Radius round the segment from At to To
	FormCone               // a slice with its apex at At and the middle of its rim at To
	FormBox                // Radius round the upright box with its centre at At and a corner at To
)

// Forms holds the ids of the forms.
var Forms = names.Of[Form]("shape", "circle", "lane", "cone", "box")

func (f Form) String() string                   { return Forms.ID(f) }
func (f Form) MarshalText() ([]byte, error)     { return []byte(f.String()), nil }
func (f *Form) UnmarshalText(text []byte) error { return Forms.Set(f, text) }

// Shape is an area of the plane. The rules, the picture and the bots all ask it the same question, Gap,
// so that what is drawn is what hurts.
type Shape struct {
	Form   Form
	At, To Vec
	Radius float64
	// HalfAngle is how far a cone opens to each side.
	HalfAngle float64
}

// Circle returns a disc.
func Circle(centre Vec, radius float64) Shape {
	return Shape{Form: FormCircle, At: centre, To: centre, Radius: radius}
}

// Lane returns the area that a disc covers on its way between two points.
func Lane(from, to Vec, radius float64) Shape {
	return Shape{Form: FormLane, At: from, To: to, Radius: radius}
}

// Cone returns a slice of a disc.
func Cone(apex, rim Vec, halfAngle float64) Shape {
	return Shape{Form: FormCone, At: apex, To: rim, HalfAngle: halfAngle}
}

// RoundedSquare returns an upright square with corners of the given radius.
func RoundedSquare(centre Vec, side, corner float64) Shape {
	half := float64(side/2) - corner
	return Shape{Form: FormBox, At: centre, To: centre.Add(Vec{half, half}), Radius: corner}
}

// Nearest returns the point of the shape's core nearest to p. The shape is all within Radius of its core.
func (s *Shape) Nearest(p Vec) Vec {
	switch s.Form {
	case FormLane:
		return p.NearestOn(s.At, s.To)
	case FormBox:
		return p.ClampToBox(s.At, s.To.Sub(s.At))
	case FormCone:
		axis, offset := s.To.Sub(s.At), p.Sub(s.At)
		side := math.Copysign(1, axis.Cross(offset))
		edge := axis.Rotate(float64(side * s.HalfAngle))
		if side*edge.Cross(offset) > 0 {
			return p.NearestOn(s.At, s.At.Add(edge))
		}
		return s.At.Add(offset.Limit(axis.Len()))
	}
	return s.At
}

// Gap returns the distance from p to the shape: zero or less when p is inside.
func (s *Shape) Gap(p Vec) float64 { return p.Dist(s.Nearest(p)) - s.Radius }

// Touches reports whether a disc overlaps the shape.
func (s *Shape) Touches(centre Vec, radius float64) bool {
	return centre.Within(s.Nearest(centre), s.Radius+radius+tiny)
}

// Bounds returns an upright box that holds the shape, as its centre and its reach to each side.
func (s *Shape) Bounds() (centre, half Vec) {
	centre, half = s.At, s.To.Sub(s.At)
	switch s.Form {
	case FormLane:
		half = half.Scale(0.5)
		centre = centre.Add(half)
	case FormCone:
		half = Vec{half.Len(), half.Len()}
	}
	return centre, Vec{math.Abs(half.X) + s.Radius, math.Abs(half.Y) + s.Radius}
}
