package game

import (
	"math"

	"sstui/game/geom"
)

// Check returns a short sum of all that moves in the state. It is cheap enough to take at every tick, so that a replay
// can tell the very tick at which it strays. Hash covers the rest too.
func (s *State) Check() uint16 {
	random, ship, pilot := s.Random, &s.Ship, &s.Pilot
	c := checksum(random.Uint64())
	c.count(int(s.Time), int(s.Outcome), int(s.Stage.Time), int(s.Stage.Phase), s.Tally.Kills, s.Assists.Relief)
	c.count(pilot.XP, pilot.Level, pilot.Rerolls, pilot.Banishes, pilot.Revives, len(s.Rewards.Queue))
	c.count(len(s.Volleys), len(s.Prizes), len(s.Props), len(s.Rings), len(s.Spawner.Queue), len(s.Build.Artifacts))
	c.add(ship.Pos, ship.Facing)
	c.add(ship.Vel, ship.Heat)
	c.add(geom.V(ship.Hull, ship.Shield), s.Spawner.Owed)
	for _, stat := range ship.Stats {
		c.mix(math.Float64bits(stat))
	}
	if hand := s.Rewards.Hand; hand != nil {
		c.count(int(hand.Age), len(hand.Cards))
	}
	if show := s.Rewards.Show; show != nil {
		c.count(int(show.Age))
	}
	for i := range s.Build.Weapons {
		w := &s.Build.Weapons[i]
		c.count(int(w.ID), w.Level, int(w.WarmUp))
		c.mix(math.Float64bits(w.Cooldown))
	}
	for i := range s.Enemies {
		c.add(s.Enemies[i].Pos, s.Enemies[i].HP)
	}
	for i := range s.Shots {
		c.add(s.Shots[i].Pos, s.Shots[i].Damage)
	}
	for i := range s.Hazards {
		c.add(s.Hazards[i].Area.To, s.Hazards[i].Damage)
	}
	for i := range s.Bullets {
		c.add(s.Bullets[i].Pos, s.Bullets[i].Damage)
	}
	for i, pos := range s.Orbs.Pos {
		c.add(pos, float64(s.Orbs.Amount[i]))
	}
	return uint16(c >> 48)
}

type checksum uint64

// mix spreads each bit of a word upward by the product, and the top half back down by the shift.
func (c *checksum) mix(word uint64) {
	const golden = 0x9e3779b97f4a7c15
	product := (uint64(*c) ^ word) * golden
	*c = checksum(product ^ product>>32)
}

func (c *checksum) add(pos geom.Vec, figure float64) {
	c.mix(math.Float64bits(pos.X))
	c.mix(math.Float64bits(pos.Y))
	c.mix(math.Float64bits(figure))
}

func (c *checksum) count(counts ...int) {
	for _, n := range counts {
		c.mix(uint64(n))
	}
}
