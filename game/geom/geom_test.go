package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestArithmeticAgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		x, y := 100*random.Float64()-50, 100*random.Float64()-50
		sin, cos := SinCos(x)
		for name, pair := range map[string][2]float64{
			"sin": {sin, math.Sin(x)}, "cos": {cos, math.Cos(x)}, "atan2": {atan2(y, x), math.Atan2(y, x)},
			"Exp": {Exp(x) / math.Exp(x), 1}, "Log": {Log(math.Abs(x)), math.Log(math.Abs(x))},
			"Pow": {Pow(math.Abs(x), y/10) / math.Pow(math.Abs(x), y/10), 1}, "Wrap": {Wrap(x), math.Remainder(x, Turn)},
		} {
			if !(math.Abs(pair[0]-pair[1]) < 1e-10) {
				t.Fatalf("%s at %v, %v = %v, want %v", name, x, y, pair[0], pair[1])
			}
		}
	}
}

func TestAnglesRunClockwiseFromUp(t *testing.T) {
	for i, want := range []Vec{{0, -2}, {2, 0}, {0, 2}, {-2, 0}} {
		angle := float64(i) * Turn / 4
		if Polar(angle, 2) != want || Spoke(i, 4, 2) != want || V(0, -2).Rotate(angle) != want {
			t.Errorf("quarter %d: Polar = %v, want exactly %v", i, Polar(angle, 2), want)
		}
		if got := want.Angle(); math.Abs(Wrap(got-angle)) > 1e-12 {
			t.Errorf("%v.Angle() = %v, want %v", want, got, angle)
		}
	}
}

func TestTurnTowardTakesTheShortWayAndSnaps(t *testing.T) {
	for _, c := range []struct{ from, to, want float64 }{{0, 90, 10}, {0, 270, -10}, {175, -100, -175}, {0, 4, 4}} {
		if got := TurnToward(c.from*Degree, c.to*Degree, 10*Degree) / Degree; math.Abs(got-c.want) > 1e-9 {
			t.Errorf("from %v toward %v: %v, want %v", c.from, c.to, got, c.want)
		}
	}
}

func TestCurveIsLevelBeyondItsEnds(t *testing.T) {
	curve := Curve{{1, 10}, {3, 20}, {4, 0}}
	for x, want := range map[float64]float64{-5: 10, 1: 10, 2: 15, 3: 20, 3.25: 15, 9: 0} {
		if got := curve.At(x); got != want {
			t.Errorf("At(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestVectorsWithoutLength(t *testing.T) {
	if got := (Vec{}).Unit(); got != V(0, -1) {
		t.Errorf("the zero vector points %v, want up", got)
	}
	if got := V(1e-6, 0).Damp(0.5); got != (Vec{}) {
		t.Errorf("Damp left %v", got)
	}
	if got := V(3, 4).NearestOn(V(1, 1), V(1, 1)); got != V(1, 1) {
		t.Errorf("the nearest point of a point is %v", got)
	}
}

func TestGap(t *testing.T) {
	lane, cone, square := Lane(V(0, 0), V(100, 0), 10), Cone(V(0, 0), V(100, 0), 45*Degree), RoundedSquare(V(0, 0), 100, 20)
	for _, c := range []struct {
		name  string
		shape Shape
		point Vec
		want  float64
	}{
		{"outside a circle", Circle(V(1, 1), 2), V(4, 5), 3},
		{"beside a lane", lane, V(50, 25), 15},
		{"past a lane's end", lane, V(130, 40), 40},
		{"in a lane", lane, V(50, 4), -6},
		{"in a cone", cone, V(50, 40), 0},
		{"past a cone's rim", cone, V(120, 90), 50},
		{"beside a cone", cone, V(0, -50), 50 / math.Sqrt2},
		{"behind a cone", cone, V(-30, 0), 30},
		{"beside a square", square, V(-70, 10), 20},
		{"off a rounded corner", square, V(60, 70), 30},
	} {
		if got := c.shape.Gap(c.point); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: gap %v, want %v", c.name, got, c.want)
		}
		if !c.shape.Touches(c.point, c.want+0.01) || c.want > 0 && c.shape.Touches(c.point, c.want-0.01) {
			t.Errorf("%s: Touches disagrees with a gap of %v", c.name, c.want)
		}
	}
}

func TestBoundsHoldTheShape(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	point := func() Vec { return V(200*random.Float64()-100, 200*random.Float64()-100) }
	for range 5000 {
		for _, shape := range []Shape{Circle(point(), 40), Lane(point(), point(), 20), Cone(point(), point(), 1), RoundedSquare(point(), 90, 10)} {
			centre, half := shape.Bounds()
			if p := point(); shape.Touches(p, 0) && !p.InBox(centre, half) {
				t.Fatalf("%v is in %+v but not in its bounds", p, shape)
			}
		}
	}
}
