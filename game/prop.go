package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	mostProps    = 10 // at the highest crate density
	mostCrates   = 10 // the same (own)
	propsEvery   = tick.Rate / 4
	propTries    = 6
	nearestProp  = 500
	furthestProp = 1400
	propMargin   = 80
	propsApart   = 160
	propRemoval  = 2200
	// propRespite keeps a new prop from being shot down before it is seen (own).
	propRespite = tick.Rate / 2
)

// Prop is a crate or a prop in the world.
type Prop struct {
	ID     content.PropID
	Pos    geom.Vec
	Damage float64 // taken from shots
	Age    tick.Count
}

func (r *Run) putProp(id content.PropID, pos geom.Vec) {
	r.Props = append(r.Props, Prop{ID: id, Pos: r.Stage.clear(pos)})
}

func (r *Run) wearProps(area *geom.Shape, damage float64) {
	if !r.effort.spend(len(r.Props)) {
		return
	}
	centre, half := area.Bounds()
	for i := range r.Props {
		p := &r.Props[i]
		spec := p.ID.Spec()
		if spec.HP > 0 && p.Age > propRespite && p.Pos.InBox(centre, half.Add(geom.V(spec.Radius, spec.Radius))) &&
			p.Pos.InBox(r.Ship.Pos, HalfSight()) && area.Touches(p.Pos, spec.Radius) {
			p.Damage += float64(damage)
		}
	}
}

func (r *Run) runProps() {
	// Backward, because a prop may leave others.
	for i := len(r.Props) - 1; i >= 0; i-- {
		r.Props[i].Age++
		p := r.Props[i]
		spec := p.ID.Spec()
		broken := spec.HP > 0 && p.Damage >= spec.HP || p.Pos.Within(r.Ship.Pos, spec.Radius+r.Ship.Radius())
		if broken || r.Timed() && !p.Pos.Within(r.Ship.Pos, propRemoval) {
			last := len(r.Props) - 1
			r.Props[i], r.Props = r.Props[last], r.Props[:last]
		}
		if broken {
			r.breakProp(p)
		}
	}
	if r.Timed() && r.Time%propsEvery == 0 {
		r.replenishProps()
	}
}

func (r *Run) breakProp(p Prop) {
	spec := p.ID.Spec()
	r.emit(Event{Type: PropBroken, Pos: p.Pos, Prop: p.ID, Radius: spec.Radius})
	r.scatterXP(p.Pos, spec.Orbs, r.Random.Between(spec.Share.First, spec.Share.Last))
	if r.Random.Chance(spec.Chance) {
		r.pay(spec.Payout, p.Pos)
	}
}

func (r *Run) replenishProps() {
	crates := 0
	for _, p := range r.Props {
		if p.ID == content.Crate {
			crates++
		}
	}
	if float64(len(r.Props)-crates) < content.CrateDensity*content.CrateDensity*mostProps { // the square is own
		r.strew(content.PropID(r.Random.Weighted(int(content.Crate), func(i int) float64 { return content.PropID(i).Spec().Weight })))
	}
	if crates < content.CrateDensity*mostCrates {
		r.strew(content.Crate)
	}
}

// strew puts a prop somewhere out of sight and apart from the others, if a few tries find such a place.
func (r *Run) strew(id content.PropID) {
	for range propTries {
		pos := r.offScreen(geom.Polar(r.bearing(), r.Random.Between(nearestProp, furthestProp)), propMargin)
		if _, _, blocked := r.Stage.hit(pos, id.Spec().Radius); !blocked &&
			find(r.Props, func(p *Prop) bool { return p.Pos.Within(pos, propsApart) }) == nil {
			r.Props = append(r.Props, Prop{ID: id, Pos: pos})
			return
		}
	}
}
