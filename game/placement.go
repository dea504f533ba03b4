package game

import (
	"cmp"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/names"
	"sstui/game/orbs"
	"sstui/game/tick"
)

// Limits on what a setup may place.
const (
	MaxPlaceCount    = 10_000  // in one placement
	MaxPlacedThings  = 100_000 // in all
	MaxPlacedBosses  = 8
	MaxPlaceDistance = 1e6 // units from the start along each axis, and the widest scatter
	MaxPlaceAmount   = 1_000_000
)

const defaultPlacedXP = 10

// PlaceKind is what a Placement puts down.
type PlaceKind uint8

// The kinds of placement.
const (
	PlaceChest PlaceKind = iota
	PlaceArtifactBox
	PlaceXP
	PlaceEnemy
	PlaceBoss
	PlaceProp
	PlaceEvent
	PlaceStar
)

// PlaceKinds holds the ids of the kinds of placement.
var PlaceKinds = names.Of[PlaceKind]("kind", "chest", "artifact-box", "xp", "enemy", "boss", "prop", "event", "star")

func (k PlaceKind) String() string                   { return PlaceKinds.ID(k) }
func (k PlaceKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *PlaceKind) UnmarshalText(text []byte) error { return PlaceKinds.Set(k, text) }

// Placement puts something in the world once the run has taken Tick steps.
type Placement struct {
	Kind   PlaceKind
	Tick   tick.Count
	Pos    geom.Vec
	Count  int     // 0 means 1
	Radius float64 // they are scattered within this distance of Pos
	Amount int     // XP in each orb; 0 means 10

	Enemy   content.EnemyID
	Rarity  content.Rarity   // of an enemy
	Affixes content.AffixSet // elite affixes, which make an enemy an elite
	Boss    content.BossID
	Prop    content.PropID
	Ring    content.RingID
}

func validatePlacements(placements []Placement) error {
	things, bosses := 0, 0
	for _, p := range placements {
		if err := cmp.Or(
			inRange("count", p.Count, 0, MaxPlaceCount),
			inRange("amount", p.Amount, 0, MaxPlaceAmount),
			inRange("x", p.Pos.X, -MaxPlaceDistance, MaxPlaceDistance),
			inRange("y", p.Pos.Y, -MaxPlaceDistance, MaxPlaceDistance),
			inRange("radius", p.Radius, 0, MaxPlaceDistance),
		); err != nil {
			return err
		}
		things += max(p.Count, 1)
		if p.Kind == PlaceBoss {
			bosses += max(p.Count, 1)
		}
	}
	return cmp.Or(
		inRange("the number of things placed", things, 0, MaxPlacedThings),
		inRange("the number of bosses placed", bosses, 0, MaxPlacedBosses),
	)
}

func (r *Run) placeDue() {
	for ; r.Placed < len(r.Setup.Placements) && r.Setup.Placements[r.Placed].Tick <= r.Tick; r.Placed++ {
		p := &r.Setup.Placements[r.Placed]
		for range max(p.Count, 1) {
			r.place(p, p.Pos.Add(r.Random.InDisc(p.Radius)))
		}
	}
}

func (r *Run) place(p *Placement, pos geom.Vec) {
	switch p.Kind {
	case PlaceChest:
		r.putPrize(WeaponChest, pos)
	case PlaceArtifactBox:
		r.putPrize(ArtifactBox, pos)
	case PlaceStar:
		r.launchStar(pos)
	case PlaceXP:
		r.Orbs.Spawn(pos, geom.Vec{}, cmp.Or(p.Amount, defaultPlacedXP), orbs.Radius)
	case PlaceEnemy:
		e := r.addEnemy(p.Enemy, p.Rarity, pos)
		e.Stays = true
		if p.Affixes != 0 {
			e.promote(p.Affixes)
		}
	case PlaceBoss:
		r.startFight(p.Boss, pos)
	case PlaceProp:
		r.putProp(p.Prop, pos)
	case PlaceEvent:
		r.Rings = append(r.Rings, Ring{ID: p.Ring, Pos: pos})
	}
}
