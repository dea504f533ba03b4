// Package geom is plane geometry and arithmetic that give the same bits on every CPU.
//
// The standard library's Sin, Exp and their kin differ between architectures, and so does x*y+z where the compiler
// fuses it. Hence the functions here, and the float64() round any product that is added to something.
//
// X grows to the right and Y downward. Angles are radians clockwise from up.
package geom

import "math"

const (
	// Turn is a full circle.
	Turn = 2 * math.Pi
	// Degree converts degrees to radians by multiplication.
	Degree = math.Pi / 180
)

// Clamp limits v to the range from low to high.
func Clamp(v, low, high float64) float64 {
	if v < low {
		return low
	}
	if v > high {
		return high
	}
	return v
}

// Lerp returns the value that lies the given share of the way from a to b.
// It rounds its ends, so that they may be products.
func Lerp(a, b, share float64) float64 { return float64(a) + float64((float64(b)-float64(a))*share) }

// Grow returns 1 + rate*steps, the usual form of a bonus.
func Grow(rate, steps float64) float64 { return 1 + float64(rate*steps) }

// Wrap returns the same angle between -π and π.
func Wrap(angle float64) float64 { return angle - float64(Turn*math.Round(angle/Turn)) }

// TurnToward turns from one angle toward another the shorter way round, by at most limit.
func TurnToward(from, to, limit float64) float64 {
	if gap := Wrap(to - from); math.Abs(gap) > limit {
		return Wrap(from + math.Copysign(limit, gap))
	}
	return Wrap(to)
}

// polynomial evaluates the coefficients, highest power first, at x.
func polynomial(x float64, coefficients ...float64) float64 {
	sum := 0.0
	for _, c := range coefficients {
		sum = float64(sum*x) + c
	}
	return sum
}

// SinCos returns the sine and cosine of an angle, exactly so at the quarter turns.
func SinCos(angle float64) (sin, cos float64) {
	quarters := math.Round(angle / (Turn / 4))
	x := angle - float64(quarters*(Turn/4))
	sin = float64(x * polynomial(x*x, -1.0/39916800, 1.0/362880, -1.0/5040, 1.0/120, -1.0/6, 1))
	cos = polynomial(x*x, 1.0/479001600, -1.0/3628800, 1.0/40320, -1.0/720, 1.0/24, -0.5, 1)
	switch int64(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// atan2 is the angle of the point (x, y) from the positive x axis.
func atan2(y, x float64) float64 {
	near, far := min(math.Abs(x), math.Abs(y)), max(math.Abs(x), math.Abs(y))
	if far == 0 {
		return 0
	}
	// Halving the angle twice brings it to where the series converges fast.
	t := near / far
	for range 2 {
		t /= 1 + math.Sqrt(Grow(t, t))
	}
	angle := float64(4 * t * polynomial(t*t, 1.0/13, -1.0/11, 1.0/9, -1.0/7, 1.0/5, -1.0/3, 1))
	if math.Abs(y) > math.Abs(x) {
		angle = Turn/4 - angle
	}
	if x < 0 {
		angle = Turn/2 - angle
	}
	return math.Copysign(angle, y)
}

// Exp returns e to the power x.
func Exp(x float64) float64 {
	twos := math.Round(x / math.Ln2)
	rest := x - float64(twos*math.Ln2)
	return math.Ldexp(polynomial(rest, 1.0/3628800, 1.0/362880, 1.0/40320, 1.0/5040, 1.0/720, 1.0/120,
		1.0/24, 1.0/6, 0.5, 1, 1), int(twos))
}

// Log returns the natural logarithm of a positive x.
func Log(x float64) float64 {
	fraction, twos := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, twos = fraction+fraction, twos-1
	}
	t := (fraction - 1) / (fraction + 1)
	series := polynomial(t*t, 2.0/13, 2.0/11, 2.0/9, 2.0/7, 2.0/5, 2.0/3, 2)
	return float64(t*series) + float64(float64(twos)*math.Ln2)
}

// Pow returns base to the power exponent, and 0 for a base that is not positive.
func Pow(base, exponent float64) float64 {
	if base <= 0 {
		return 0
	}
	return Exp(float64(exponent * Log(base)))
}

// Point is one corner of a Curve.
type Point struct{ X, Y float64 }

// Curve is straight lines through points in order of X, level beyond both ends.
type Curve []Point

// At returns the curve's value at x.
func (c Curve) At(x float64) float64 {
	for i, p := range c[1:] {
		if x < p.X {
			return Lerp(c[i].Y, p.Y, max(0, (x-c[i].X)/(p.X-c[i].X)))
		}
	}
	return c[len(c)-1].Y
}
