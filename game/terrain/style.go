package terrain

import (
	"sstui/game/geom"
	"sstui/game/names"
	"sstui/game/rng"
)

// Style is a planet's kind of terrain.
type Style uint8

// The styles.
const (
	Open Style = iota
	Asteroids
	CityBlocks
	Ruins
	Pillars
	PillarsAndAsteroids
	PillarMaze
)

var styles = names.Of[Style]("terrain",
	"open", "asteroids", "city-blocks", "ruins", "pillars", "pillars-and-asteroids", "pillar-maze")

func (s Style) String() string                   { return styles.ID(s) }
func (s Style) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Style) UnmarshalText(text []byte) error { return styles.Set(s, text) }

type layout struct {
	cellSide float64
	density  float64 // the share of cells that hold a piece
	shape    func(*rng.Stream) Piece
}

// The cell sizes and the pillars' sizes are the port's own.
var layouts = [...]layout{
	Asteroids:           {500, 0.85, asteroid},
	CityBlocks:          {640, 0.7, building},
	Ruins:               {720, 0.55, building},
	Pillars:             {300, 0.55, pillar},
	PillarsAndAsteroids: {440, 0.6, pillarOrAsteroid},
	PillarMaze:          {340, 0.85, wall},
}

var asteroidShapes = [...]struct {
	corners        int
	least, largest float64
}{{4, 60, 78}, {5, 75, 112}, {6, 85, 136}, {7, 98, 156}, {8, 100, 180}}

// asteroid puts corners unevenly round a squashed circle, which keeps the outline convex.
func asteroid(random *rng.Stream) Piece {
	const unevenness, flattest = 0.3, 0.7
	shape := asteroidShapes[random.Below(len(asteroidShapes))]
	radius, squash, tilt := random.Between(shape.least, shape.largest), random.Between(flattest, 1), random.Angle()
	var corners [maxCorners]geom.Vec
	for i := range shape.corners {
		corner := geom.Polar(geom.Turn*(float64(i)+random.Around(unevenness))/float64(shape.corners), radius)
		corners[i] = geom.V(corner.X, corner.Y*squash).Rotate(tilt)
	}
	return newPiece(Asteroid, corners[:shape.corners])
}

func pillar(random *rng.Stream) Piece {
	radius := random.Between(38, 60)
	var corners [6]geom.Vec
	for i := range corners {
		corners[i] = geom.Spoke(i, len(corners), radius)
	}
	return newPiece(Pillar, corners[:])
}

func pillarOrAsteroid(random *rng.Stream) Piece {
	if random.Chance(0.4) {
		return asteroid(random)
	}
	return pillar(random)
}

func rectangle(kind Kind, half geom.Vec) Piece {
	return newPiece(kind, []geom.Vec{geom.V(-half.X, -half.Y), geom.V(half.X, -half.Y), half, geom.V(-half.X, half.Y)})
}

func building(random *rng.Stream) Piece {
	radius := [...]float64{277, 322}[random.Below(2)]
	corner := geom.Polar(random.Between(35, 55)*geom.Degree, radius)
	return rectangle(Building, geom.V(corner.X, -corner.Y))
}

func wall(random *rng.Stream) Piece {
	const halfLength, halfWidth = 120, 28
	if random.Chance(0.5) {
		return rectangle(Pillar, geom.V(halfLength, halfWidth))
	}
	return rectangle(Pillar, geom.V(halfWidth, halfLength))
}
