package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	// RingTicks is how long the ship must stay inside an event ring (own).
	RingTicks tick.Count = 7 * tick.Rate
	// RingKills is how many kills wake a run's rings.
	RingKills = 25

	ringField    = 2500 // they lie within this distance of the start
	ringCell     = 600
	ringAttempt  = 0.75
	ringsApart   = 500
	ringClearing = 80
)

// Ring is an event ring in the world.
type Ring struct {
	ID  content.RingID
	Pos geom.Vec
	// Asleep is set until the run has enough kills and, for a station, until the hull has been hurt.
	Asleep bool
	// Charge rises to RingTicks while the ship is inside, and drains at half that rate while it is not.
	Charge tick.Count
	// Healing is the time left to a station that has been charged.
	Healing tick.Count
}

// scatterRings lays out a stage's rings, and returns the clearings that they need.
func (r *Run) scatterRings() (clearings []geom.Shape) {
	all := content.Rings.All()
	for y := -ringField; y < ringField; y += ringCell {
		for x := -ringField; x < ringField; x += ringCell {
			pos := geom.V(float64(x+ringCell/2), float64(y+ringCell/2)).Add(r.Random.InSquare(ringCell / 2))
			if !r.Random.Chance(ringAttempt) || pos.Len() < ringsApart || pos.Len() > ringField ||
				find(r.Rings, func(other *Ring) bool { return other.Pos.Within(pos, ringsApart) }) != nil {
				continue
			}
			id := all[r.Random.Weighted(len(all), func(i int) float64 { return all[i].Spec().Weight })]
			r.Rings = append(r.Rings, Ring{ID: id, Pos: pos, Asleep: true})
			clearings = append(clearings, geom.Circle(pos, id.Spec().Radius+ringClearing))
		}
	}
	return clearings
}

func (r *Run) runRings() { r.Rings = keep(r.Rings, r.runRing) }

func (r *Run) runRing(ring *Ring) bool {
	spec := ring.ID.Spec()
	station, isStation := spec.Payout.(content.Station)
	inside := ring.Pos.Within(r.Ship.Pos, spec.Radius)
	switch {
	case ring.Asleep:
		ring.Asleep = r.Tally.Kills < RingKills || isStation && r.Tally.HullLost == 0
	case ring.Healing > 0:
		if inside && ring.Healing%tick.Rate == 0 {
			r.heal(station.Share)
		}
		return !ring.Healing.Down()
	case inside:
		if ring.Charge++; ring.Charge == RingTicks {
			r.Tally.RingsDone++
			r.emit(Event{Type: RingDone, Pos: ring.Pos, Ring: ring.ID, Radius: spec.Radius})
			r.pay(spec.Payout, ring.Pos)
			ring.Healing = tick.Of(station.Seconds)
			return isStation
		}
	case r.Time%2 == 0:
		ring.Charge.Down()
	}
	return true
}
