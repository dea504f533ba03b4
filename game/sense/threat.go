package sense

import (
	"cmp"
	"slices"

	"sstui/game"
	"sstui/game/geom"
	"sstui/game/plan"
	"sstui/game/tick"
	"sstui/game/view"
)

// Never is the Impact of a threat that will miss.
const Never = plan.Never

// Kind is a kind of threat.
type Kind uint8

// The kinds. The first three are bodies.
const (
	Enemy Kind = iota
	Elite
	Boss
	Shot   // in flight
	Attack // a marked area, warning or live

	// Kinds is how many there are.
	Kinds
)

// Threat is something that can hurt the ship.
type Threat struct {
	Kind Kind
	// Place is that of its nearest part. For an attack that will hit, it is where the attack comes from.
	Place
	// Impact is how soon it hits a ship that holds its course and speed, or Never. Only an attack is foreseen
	// beyond plan.Horizon.
	Impact tick.Count
	By     game.Attacker
	Hazard game.HazardKind // of an attack
	// Count is how many of its kind lie in its direction.
	Count int
}

// Strikes reports whether it is an attack or a shot that will hit.
func (t *Threat) Strikes() bool { return t.Kind >= Shot && t.Impact != Never }

// moreUrgent orders threats: what strikes, by how soon, and then the rest, by how near.
func moreUrgent(a, b Threat) int {
	switch {
	case a.Strikes() && b.Strikes():
		return cmp.Or(cmp.Compare(a.Impact, b.Impact), cmp.Compare(a.Gap, b.Gap))
	case a.Strikes():
		return -1
	case b.Strikes():
		return 1
	}
	return cmp.Compare(a.Gap, b.Gap)
}

func (s *Sense) readThreats(v *view.View) {
	s.sectors, s.crowd = [Kinds][Directions]Threat{}, [Directions]float64{}
	ship, course := &v.Ship, plan.Holding(&v.Ship)
	moving := func(kind Kind, by game.Attacker, pos, vel geom.Vec, radius float64) Place {
		offset, reach := pos.Sub(ship.Pos), radius+ship.Radius
		t := Threat{Kind: kind, Place: placeAt(offset, offset.Len()-reach), Impact: Never, By: by}
		if vel.Sub(ship.Vel).Len()*plan.Horizon.Seconds() >= t.Gap {
			t.Impact = course.Meets(pos, vel, reach)
		}
		s.note(t, ship)
		return t.Place
	}
	for i := range v.Enemies {
		e := &v.Enemies[i]
		place := moving(kindOf(e), e.By, e.Pos, e.Vel, e.Radius)
		s.crowd[place.Direction] += float64(crowdCost * place.Nearness() * place.Nearness())
	}
	for i := range v.Bullets {
		b := &v.Bullets[i]
		moving(Shot, b.By, b.Pos, b.Vel, b.Radius)
	}
	for i := range v.Hazards {
		if h := &v.Hazards[i]; h.Kind != game.Hatch {
			s.note(AttackOn(ship, &course, h), ship)
		}
	}

	s.Threats = s.Threats[:0]
	for kind := range Kinds {
		for d := range Directions {
			if t := &s.sectors[kind][d]; t.Count > 0 {
				s.Threats = append(s.Threats, *t)
			}
		}
	}
	slices.SortStableFunc(s.Threats, moreUrgent)
	s.Danger = len(s.Threats) > 0 && s.Threats[0].Strikes()
}

func kindOf(e *view.Enemy) Kind {
	switch {
	case e.Boss:
		return Boss
	case e.Elite:
		return Elite
	}
	return Enemy
}

// AttackOn returns an attack as it threatens a ship on a course.
func AttackOn(ship *view.Ship, course *plan.Path, h *view.Hazard) Threat {
	t := Threat{Kind: Attack, Impact: Never, By: h.By, Hazard: h.Kind}
	from := h.Area.Nearest(ship.Pos)
	gap := from.Dist(ship.Pos) - h.Area.Radius - ship.Radius
	if h.Spin != 0 || gap <= course.End().Dist(ship.Pos) {
		t.Impact = course.Enters(h, ship.Radius)
	}
	if t.Impact != Never {
		from = h.Area.At
	}
	t.Place = placeAt(from.Sub(ship.Pos), gap)
	return t
}

// note counts a threat in its sector, and keeps it if it is the most urgent there.
func (s *Sense) note(t Threat, ship *view.Ship) {
	if ship.StarPower {
		t.Impact = Never
	}
	kept := &s.sectors[t.Kind][t.Direction]
	count := kept.Count + 1
	if count == 1 || moreUrgent(t, *kept) < 0 {
		*kept = t
	}
	kept.Count = count
}
