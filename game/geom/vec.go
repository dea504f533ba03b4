package geom

import "math"

// Vec is a position or a direction, in world units.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y). It rounds both, so that they may be products.
func V(x, y float64) Vec { return Vec{float64(x), float64(y)} }

// Polar returns the vector of the given length that points along an angle.
func Polar(angle, length float64) Vec {
	sin, cos := SinCos(angle)
	return Vec{sin, -cos}.Scale(length)
}

// Spoke returns the i-th of n evenly spaced points on a circle, the first straight up.
func Spoke(i, n int, radius float64) Vec { return Polar(Turn*float64(i)/float64(n), radius) }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Along returns v + w*k.
func (v Vec) Along(w Vec, k float64) Vec { return Vec{v.X + float64(w.X*k), v.Y + float64(w.Y*k)} }

// Lerp returns the point that lies the given share of the way from v to w.
func (v Vec) Lerp(w Vec, share float64) Vec { return v.Along(w.Sub(v), share) }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross is positive when w lies clockwise of v.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance to w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// DistSq returns the squared distance to w.
func (v Vec) DistSq(w Vec) float64 {
	d := v.Sub(w)
	return d.Dot(d)
}

// Within reports whether w is nearer than the given distance.
func (v Vec) Within(w Vec, distance float64) bool { return v.DistSq(w) < distance*distance }

// Unit returns v at length 1. The zero vector counts as pointing up.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length < tiny {
		return Vec{0, -1}
	}
	return v.Scale(1 / length)
}

// tiny is the length below which a vector has no usable direction.
const tiny = 1e-9

// Toward returns the unit vector from v to w.
func (v Vec) Toward(w Vec) Vec { return w.Sub(v).Unit() }

// Limit returns v, shortened if it is longer than length.
func (v Vec) Limit(length float64) Vec {
	if squared := v.Dot(v); squared > length*length {
		return v.Scale(length / math.Sqrt(squared))
	}
	return v
}

// Right returns v turned a quarter clockwise.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// Rotate returns v turned clockwise by an angle.
func (v Vec) Rotate(angle float64) Vec {
	sin, cos := SinCos(angle)
	return v.Scale(cos).Along(v.Right(), sin)
}

// Angle returns the direction in which v points, between -π and π.
func (v Vec) Angle() float64 { return atan2(v.X, -v.Y) }

// InBox reports whether v lies in the upright box that reaches half to each side of centre.
func (v Vec) InBox(centre, half Vec) bool {
	return math.Abs(v.X-centre.X) <= half.X && math.Abs(v.Y-centre.Y) <= half.Y
}

// ClampToBox returns the point of that box nearest to v.
func (v Vec) ClampToBox(centre, half Vec) Vec {
	return Vec{Clamp(v.X, centre.X-half.X, centre.X+half.X), Clamp(v.Y, centre.Y-half.Y, centre.Y+half.Y)}
}

// NearestOn returns the point of the segment from a to b that is nearest to v.
func (v Vec) NearestOn(a, b Vec) Vec {
	line := b.Sub(a)
	squared := line.Dot(line)
	if squared < tiny {
		return a
	}
	return a.Along(line, Clamp(v.Sub(a).Dot(line)/squared, 0, 1))
}

// Damp returns v times kept, or zero once next to nothing is left: denormal numbers are slow.
func (v Vec) Damp(kept float64) Vec {
	if v.Dot(v) < tiny {
		return Vec{}
	}
	return v.Scale(kept)
}
