// Package sense boils a view.View down to what a player who cannot see it needs: the threats, the best pickup, the
// walls and the way to go. The sonar sounds it, and narration says it.
package sense

import (
	"math"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/plan"
	"sstui/game/view"
)

const (
	// WallRange is how far away a wall is still felt.
	WallRange = game.ViewHeight / 2
	// A ray through rocks strides at least this far, so that it ends.
	leastStride = 6

	// The costs of a direction, on the planner's scale.
	crowdCost     = 12  // for each enemy at a touch; it falls with the square of nearness
	wallCost      = 120 // for a wall at a touch, likewise
	alongCost     = 120 // for flying at an attacker, and half of it for flying straight away
	besideShare   = 0.5 // of a direction's crowd that counts against those next to it
	steadiness    = 0.8 // another answer must cost less than this share of the last, so that advice does not flicker
	openShare     = 0.3 // of a direction's crowd and wall that counts against it as the safe one
	threatsInMind = 12
)

// Sense is the ship's surroundings at one moment. Keep it from one Read to the next: it reuses its memory, and holds
// its advice steady.
type Sense struct {
	// Threats has the most urgent of each kind in each direction, in order of urgency.
	Threats []Threat
	Pickup  Pickup
	// Walls is how far the ship can fly each way before it meets something solid, up to WallRange.
	Walls [Directions]float64

	// Danger is set if an attack or a shot will hit a ship that holds its course.
	Danger bool
	// Safe is the best way to thrust for the next second or so. Open is the way with the most room beyond that.
	Safe, Open Direction

	sectors [Kinds][Directions]Threat
	crowd   [Directions]float64
	unsafe  [Directions]float64
	planner plan.Planner
}

// Pickup is something worth flying to.
type Pickup struct {
	Found bool
	Kind  view.Kind
	view.Label
	Place
	// Offscreen is set if only an arrow shows it. Its distance is then a guess.
	Offscreen bool
}

// PickupOf returns loot as it lies from a ship.
func PickupOf(ship *view.Ship, loot *view.Loot) Pickup {
	offset := loot.Pos.Sub(ship.Pos)
	return Pickup{Found: true, Kind: loot.Kind, Label: loot.Label, Place: placeAt(offset, offset.Len()-loot.Radius)}
}

// PickupAlong returns what an arrow points to.
func PickupAlong(arrow *view.Arrow) Pickup {
	place := placeAt(arrow.Direction.Scale(plan.ArrowDistance), plan.ArrowDistance)
	return Pickup{Found: true, Kind: arrow.Kind, Label: arrow.Label, Place: place, Offscreen: true}
}

// Read fills the sense from a view. It allocates nothing once its lists have grown.
func (s *Sense) Read(v *view.View) {
	s.readThreats(v)
	s.readPickup(v)
	for d := range Directions {
		s.Walls[d] = roomToward(v, d.Unit())
	}
	s.advise(v)
}

func (s *Sense) readPickup(v *view.View) {
	s.Pickup = Pickup{}
	choice := plan.Choose(v)
	for i := range v.Loot {
		if loot := &v.Loot[i]; choice.Loot(loot) {
			s.Pickup = PickupOf(&v.Ship, loot)
		}
	}
	for i := range v.Arrows {
		if arrow := &v.Arrows[i]; arrow.Kind != view.Boss && choice.Arrow(arrow) {
			s.Pickup = PickupAlong(arrow)
		}
	}
}

// roomToward returns how far the ship can fly along a unit vector.
func roomToward(v *view.View, way geom.Vec) float64 {
	ship, room := &v.Ship, float64(WallRange)
	if v.Arena {
		for _, axis := range [...]geom.Vec{{X: math.Copysign(1, way.X)}, {Y: math.Copysign(1, way.Y)}} {
			if closing := way.Dot(axis); closing > 0 {
				room = min(room, (game.ArenaHalf-ship.Radius-ship.Pos.Dot(axis))/closing)
			}
		}
	}
	for _, pillar := range v.Pillars {
		room = roomBefore(ship, way, room, pillar, content.PillarRadius, func(p geom.Vec) float64 { return p.Dist(pillar) - content.PillarRadius })
	}
	for i := range v.Rocks {
		rock := &v.Rocks[i]
		room = roomBefore(ship, way, room, rock.Centre, rock.Radius, rock.Gap)
	}
	return max(room, 0)
}

// roomBefore shortens room to where the ship would meet a convex obstacle that lies within a circle.
func roomBefore(ship *view.Ship, way geom.Vec, room float64, centre geom.Vec, radius float64, gapAt func(geom.Vec) float64) float64 {
	if !centre.Within(centre.NearestOn(ship.Pos, ship.Pos.Along(way, room)), radius+ship.Radius) {
		return room
	}
	for flown, gap := 0.0, gapAt(ship.Pos)-ship.Radius; flown < room; {
		stride := max(gap, leastStride)
		next := gapAt(ship.Pos.Along(way, flown+stride)) - ship.Radius
		if next >= gap {
			break // it is past, or leaving
		}
		if next < 0 {
			return min(room, flown+max(gap, 0))
		}
		flown, gap = flown+stride, next
	}
	return room
}

func (s *Sense) advise(v *view.View) {
	s.planner.Notice(v, &plan.Skill{Tracks: threatsInMind})
	var closed [Directions]float64
	unsafe := &s.unsafe
	for d := range Directions {
		wall := 1 - s.Walls[d]/WallRange
		closed[d] = s.crowd[d] + float64(besideShare*(s.crowd[d.Turned(-1)]+s.crowd[d.Turned(1)])) + float64(wallCost*wall*wall)
		move := plan.Move{Heading: d.Heading(), Thrust: true}
		path := plan.Fly(v, move, 0, move)
		unsafe[d] = s.planner.Danger(&path, &v.Ship) + float64(openShare*closed[d])
	}
	if s.Danger {
		// Where several ways are safe, one that leads at the attacker or straight away from it sounds wrong.
		from := s.Threats[0].Direction
		unsafe[from], unsafe[from.Turned(4)] = unsafe[from]+alongCost, unsafe[from.Turned(4)]+alongCost/2
	}
	s.Open, s.Safe = cheapest(&closed, s.Open), cheapest(unsafe, s.Safe)
}

// Sidestep returns the best way out of a threat that leads neither at it nor down its lane, and whether that is about
// as good as Safe.
func (s *Sense) Sidestep(t *Threat) (way Direction, good bool) {
	const tolerance = 300 // a third of a hit
	lane := t.Kind == Shot || t.Hazard != game.Blast && t.Hazard != game.Zone
	way = t.Direction.Turned(2)
	for d := range Directions {
		if d != t.Direction && (!lane || d != t.Direction.Turned(4)) && s.unsafe[d] < s.unsafe[way] {
			way = d
		}
	}
	return way, s.unsafe[way] <= s.unsafe[s.Safe]+tolerance
}

func cheapest(costs *[Directions]float64, last Direction) Direction {
	best, least := last, costs[last]*steadiness
	for d := range Directions {
		if costs[d] < least {
			best, least = d, costs[d]
		}
	}
	return best
}
