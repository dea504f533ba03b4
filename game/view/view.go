// Package view is what a player can see of a run: the things on screen, the HUD's figures and the arrows at the
// screen's edge. It leaves out the rest, such as what is off screen, enemies' HP and intentions, and the random stream.
package view

import (
	"math"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/terrain"
	"sstui/game/tick"
)

// View is one look at the screen.
type View struct {
	Ship    Ship
	Weapons []Weapon
	Enemies []Enemy
	Hazards []Hazard
	Bullets []Bullet
	Loot    []Loot
	// Arrows point to loot and bosses off screen. They give no distance.
	Arrows []Arrow

	Rocks   []terrain.Piece
	Pillars []geom.Vec
	Arena   bool

	// Cards is the hand on offer, once all of it is face up.
	Cards     []game.Card
	CanReroll bool
}

// Ship is the ship, with the figures that the HUD and the pause screen give.
type Ship struct {
	Pos, Vel               geom.Vec
	Facing, Radius         float64
	TopSpeed, Acceleration float64
	Drag, TurnRate, Magnet float64
	Heat, HullShare        float64
	ShieldShare            float64
	Hovers, Stalled        bool
	StarPower              bool
}

// Weapon is an equipped weapon.
type Weapon struct {
	ID    content.WeaponID
	Level int
	Range float64
}

// Enemy is an enemy on screen.
type Enemy struct {
	Pos, Vel     geom.Vec
	Radius       float64
	By           game.Attacker
	Elite        bool
	Boss, Immune bool
}

// Hazard is a warning, or an attack under way.
type Hazard struct {
	Kind game.HazardKind
	Area geom.Shape
	By   game.Attacker
	// Appeared is the world time at which its warning began.
	Appeared tick.Count
	// It hurts from Starts until Ends, counted from now.
	Starts, Ends tick.Count
	Spin, Speed  float64
}

// Bullet is a hostile shot.
type Bullet struct {
	Pos, Vel geom.Vec
	Radius   float64
	By       game.Attacker
}

// Kind is a kind of thing worth flying to.
type Kind uint8

// The kinds.
const (
	Orb Kind = iota
	Prop
	Ring
	Chest // or an artifact box
	Star
	Boss
)

// Loot is something on screen that is worth flying to.
type Loot struct {
	Kind     Kind
	Pos, Vel geom.Vec
	Radius   float64
	// Share is an orb's size: the share of a level that it holds.
	Share float64
	Label
}

// Leaves reports whether the loot is moving away from a place.
func (l *Loot) Leaves(pos geom.Vec) bool { return l.Vel.Dot(l.Pos.Sub(pos)) > 0 }

// Label tells things of one Kind apart. Only the field for that kind is set.
type Label struct {
	Ring  content.RingID
	Prop  content.PropID
	Prize game.PrizeKind
}

// Arrow points from the ship to something off screen.
type Arrow struct {
	Kind      Kind
	Direction geom.Vec
	Label
	// Leaving is set for a star that has gone by.
	Leaving bool
}

// Look fills the view from a run, reusing its memory.
func (v *View) Look(r *game.Run) { v.lookFrom(r, r.Ship.Pos, true) }

// Glance is Look as a bot sees: only the cell that the ship is in on the smallest screen, and a ring by its middle.
func (v *View) Glance(r *game.Run) { v.lookFrom(r, cellOf(r.Ship.Pos), false) }

func (v *View) lookFrom(r *game.Run, pos geom.Vec, rims bool) {
	ship := &r.Ship
	*v = View{
		Ship: Ship{
			Pos: pos, Vel: ship.Vel, Facing: ship.Facing, Radius: ship.Radius(),
			TopSpeed: ship.TopSpeed(), Acceleration: ship.Acceleration(),
			Drag: ship.Stats[content.Drag], TurnRate: ship.Stats[content.TurnRate], Magnet: ship.Stats[content.MagnetRange],
			Heat: ship.Heat, HullShare: ship.HullShare(), ShieldShare: ship.Shield / ship.Stats[content.MaxShield],
			Hovers: ship.ID.Spec().Hovers, Stalled: ship.Stalled, StarPower: ship.StarPower > 0,
		},
		Weapons: v.Weapons[:0], Enemies: v.Enemies[:0], Hazards: v.Hazards[:0], Bullets: v.Bullets[:0], Loot: v.Loot[:0],
		Arrows: v.Arrows[:0], Rocks: v.Rocks[:0], Pillars: v.Pillars[:0], Arena: r.Stage.Arena,
	}
	for _, w := range r.Build.Weapons {
		v.Weapons = append(v.Weapons, Weapon{w.ID, w.Level, r.Power(w.ID, w.Level).Range})
	}
	if hand := r.Rewards.Hand; hand != nil {
		if hand.Revealed() {
			v.Cards, v.CanReroll = append([]game.Card(nil), hand.Cards...), r.CanReroll()
		}
	}
	v.lookAtThreats(r)
	v.lookAtLoot(r, rims)
	for piece := range r.Stage.Terrain.Pieces(ship.Pos, game.HalfView()) {
		v.Rocks = append(v.Rocks, *piece)
	}
	for _, pillar := range r.Stage.Pillars {
		if v.shows(pillar.Pos) {
			v.Pillars = append(v.Pillars, pillar.Pos)
		}
	}
}

// cellOf returns the middle of the cell that shows a place on the smallest screen.
func cellOf(pos geom.Vec) geom.Vec {
	const width, height = game.ViewWidth / 80, 2 * game.ViewWidth / 80
	return geom.V(float64(math.Round(pos.X/width)*width), float64(math.Round(pos.Y/height)*height))
}

func (v *View) shows(pos geom.Vec) bool { return pos.InBox(v.Ship.Pos, game.HalfView()) }

func (v *View) lookAtThreats(r *game.Run) {
	var bosses nearestHidden
	for i := range r.Enemies {
		if e := &r.Enemies[i]; v.shows(e.Pos) {
			v.Enemies = append(v.Enemies, Enemy{e.Pos, e.Vel, e.Radius, e.Attacker(), e.Elite, e.Part != nil, e.Immune})
		} else if e.Part != nil {
			bosses.note(v, &Loot{Pos: e.Pos})
		}
	}
	bosses.point(v, Boss)
	for i := range r.Hazards {
		if h := &r.Hazards[i]; v.shows(h.Area.Nearest(v.Ship.Pos)) {
			v.Hazards = append(v.Hazards, Hazard{h.Kind, h.Area, h.By, r.Time - h.Age, h.Warning - h.Age, h.Left(), h.Spin, h.Speed})
		}
	}
	for _, b := range r.Bullets {
		if v.shows(b.Pos) {
			v.Bullets = append(v.Bullets, Bullet{b.Pos, b.Vel, b.Radius, b.By})
		}
	}
}

func (v *View) lookAtLoot(r *game.Run, rims bool) {
	var hidden [Boss]nearestHidden
	add := func(loot Loot) {
		if v.shows(loot.Pos) || rims && loot.Kind == Ring && v.shows(loot.Pos.Along(loot.Pos.Toward(v.Ship.Pos), loot.Radius)) {
			v.Loot = append(v.Loot, loot)
		} else {
			hidden[loot.Kind].note(v, &loot)
		}
	}
	cost := float64(r.Pilot.LevelCost())
	for i, pos := range r.Orbs.Pos {
		if r.Orbs.Locked[i] == 0 {
			add(Loot{Kind: Orb, Pos: pos, Share: float64(r.Orbs.Amount[i]) / cost})
		}
	}
	for _, p := range r.Props {
		add(Loot{Kind: Prop, Pos: p.Pos, Radius: p.ID.Spec().Radius, Label: Label{Prop: p.ID}})
	}
	for _, ring := range r.Rings {
		if !ring.Asleep {
			add(Loot{Kind: Ring, Pos: ring.Pos, Radius: ring.ID.Spec().Radius, Label: Label{Ring: ring.ID}})
		}
	}
	for _, p := range r.Prizes {
		kind := Chest
		if p.Kind == game.ShootingStar {
			kind = Star
		}
		add(Loot{Kind: kind, Pos: p.Pos, Vel: p.Vel, Radius: p.RingRadius(), Label: Label{Prize: p.Kind}})
	}
	for _, kind := range [...]Kind{Ring, Chest, Star} {
		hidden[kind].point(v, kind)
	}
	// A ring that has just left the screen is not forgotten.
	const remembered = 900
	for _, ring := range r.Rings {
		if rims && !ring.Asleep && ring.Pos != hidden[Ring].Pos && ring.Pos.Within(v.Ship.Pos, remembered) && !v.shows(ring.Pos) {
			v.Arrows = append(v.Arrows, Arrow{Kind: Ring, Direction: v.Ship.Pos.Toward(ring.Pos), Label: Label{Ring: ring.ID}})
		}
	}
}

// nearestHidden finds the nearest thing of a kind that is off screen.
type nearestHidden struct {
	found bool
	Loot
}

func (n *nearestHidden) note(v *View, loot *Loot) {
	if !n.found || v.Ship.Pos.DistSq(loot.Pos) < v.Ship.Pos.DistSq(n.Pos) {
		*n = nearestHidden{true, *loot}
	}
}

func (n *nearestHidden) point(v *View, kind Kind) {
	if n.found {
		v.Arrows = append(v.Arrows, Arrow{kind, v.Ship.Pos.Toward(n.Pos), n.Label, n.Leaves(v.Ship.Pos)})
	}
}
