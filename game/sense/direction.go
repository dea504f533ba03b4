package sense

import (
	"math"

	"sstui/game"
	"sstui/game/geom"
)

// Direction is a point of the compass. North is up.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest

	// Directions is how many there are.
	Directions
)

var directionNames = [Directions]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

func (d Direction) String() string { return directionNames[d] }

// DirectionOf returns the direction nearest to the way that v points.
func DirectionOf(v geom.Vec) Direction {
	const tanOfHalfAPoint = math.Sqrt2 - 1
	across, down := 1, 1
	if math.Abs(v.X) > tanOfHalfAPoint*math.Abs(v.Y) {
		across += int(math.Copysign(1, v.X))
	}
	if math.Abs(v.Y) > tanOfHalfAPoint*math.Abs(v.X) {
		down += int(math.Copysign(1, v.Y))
	}
	return [3][3]Direction{{NorthWest, North, NorthEast}, {West, North, East}, {SouthWest, South, SouthEast}}[down][across]
}

// Unit returns the vector of length 1 that points this way.
func (d Direction) Unit() geom.Vec {
	const slant = math.Sqrt2 / 2
	return [Directions]geom.Vec{
		{Y: -1}, {X: slant, Y: -slant}, {X: 1}, {X: slant, Y: slant}, {Y: 1}, {X: -slant, Y: slant}, {X: -1}, {X: -slant, Y: -slant},
	}[d]
}

// Heading returns the direction in degrees clockwise from up.
func (d Direction) Heading() float64 { return float64(360 * int(d) / int(Directions)) }

// Turned returns the direction some points clockwise of this one.
func (d Direction) Turned(points int) Direction { return (d + Direction(points)) % Directions }

// Range is the distance at which Nearness falls to nothing: from the ship to the side of the screen.
const Range = game.ViewWidth / 2

// Place is where something lies, as seen from the ship.
type Place struct {
	Offset    geom.Vec
	Direction Direction
	// Gap is how far the ship must fly to touch it.
	Gap float64
}

func placeAt(offset geom.Vec, gap float64) Place {
	return Place{offset, DirectionOf(offset), max(gap, 0)}
}

// Nearness runs from 0 at Range or beyond to 1 at a touch.
func (p Place) Nearness() float64 { return max(0, 1-p.Gap/Range) }
