package terrain

import (
	"math"
	"testing"

	"sstui/game/geom"
	"sstui/game/rng"
)

var wide = geom.V(6000, 6000)

func piecesOf(f *Field) (pieces []Piece) {
	for piece := range f.Pieces(geom.Vec{}, wide) {
		pieces = append(pieces, *piece)
	}
	return pieces
}

func TestPiecesAreConvexAndLeaveAWayThrough(t *testing.T) {
	for _, style := range styles.All()[1:] {
		f := Field{Style: style, Seed: 5}
		pieces := piecesOf(&f)
		if len(pieces) < 100 {
			t.Fatalf("%v has only %d pieces", style, len(pieces))
		}
		for _, p := range pieces {
			for _, corner := range p.corners[:p.count] {
				if gap := p.Gap(corner); math.Abs(gap) > 1e-6 {
					t.Fatalf("%v: a corner is %v off the outline", style, gap)
				}
				if room := geom.V(Margin-1e-6, Margin-1e-6); f.cellAt(corner.Add(room)) != f.cellAt(corner.Sub(room)) {
					t.Fatalf("%v: the corner %v is within the margin of its cell", style, corner)
				}
			}
			if p.Kind == Asteroid && p.Radius > 180 || p.Kind == Building && math.Abs(math.Abs(p.Radius-299.5)-22.5) > 1e-6 {
				t.Fatalf("%v: radius %v; asteroids reach 180 at most, and buildings 277 or 322", style, p.Radius)
			}
		}
	}
}

func TestHitAgreesWithThePiecesAndGivesAWayOut(t *testing.T) {
	random := rng.New(1, 1)
	for _, style := range styles.All() {
		f := Field{Style: style, Seed: 9}
		for range 2000 {
			centre, radius := random.InSquare(20_000), random.Between(1, Margin)
			overlaps := false
			for piece := range f.Pieces(centre, geom.V(400, 400)) {
				overlaps = overlaps || piece.Gap(centre) < radius
			}
			out, depth, hit := f.Hit(centre, radius)
			if _, _, still := f.Hit(centre.Along(out, depth+1e-6), radius); hit != overlaps || still {
				t.Fatalf("%v at %v: hit %v, overlaps %v, still stuck %v", style, centre, hit, overlaps, still)
			}
		}
	}
}

func TestGapOfARectangle(t *testing.T) {
	piece := rectangle(Building, geom.V(20, 10))
	for point, want := range map[geom.Vec]float64{{X: 25}: 5, {Y: -4}: -6, {X: -23, Y: 14}: 5} {
		if got := piece.Gap(point); math.Abs(got-want) > 1e-9 {
			t.Errorf("Gap(%v) = %v, want %v", point, got, want)
		}
	}
}

func TestTheSeedAloneDecidesTheField(t *testing.T) {
	f := Field{Style: Asteroids, Seed: 1}
	first := piecesOf(&f)[0]
	for range f.Pieces(geom.V(1e5, 1e5), wide.Scale(2)) { // flushes the cache
	}
	if piecesOf(&f)[0] != first || piecesOf(&Field{Style: Asteroids, Seed: 2})[0] == first {
		t.Error("a piece should come back the same, and differ under another seed")
	}
}

func TestClearingsAreClear(t *testing.T) {
	clearing := geom.Circle(geom.V(300, -900), 700)
	for _, piece := range piecesOf(&Field{Style: PillarMaze, Seed: 3, Clearings: []geom.Shape{clearing}}) {
		if piece.Gap(clearing.At) < clearing.Radius {
			t.Fatalf("a piece stands at %v", piece.Centre)
		}
	}
}
