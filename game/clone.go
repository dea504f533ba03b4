package game

import "slices"

// Clone returns a copy that shares nothing with the state, so that another goroutine may have it.
func (s *State) Clone() State {
	c := *s
	c.Setup = s.Setup.clone()
	c.Stage.Terrain, c.Orbs, c.Drone = s.Stage.Terrain.Clone(), s.Orbs.Clone(), clonePointer(s.Drone)
	detach(&c.Stage.Supply.Strays)
	detach(&c.Stage.Pillars)
	detach(&c.Spawner.Queue)
	detach(&c.Pilot.Banished)

	detach(&c.Build.Weapons)
	detach(&c.Build.Modifiers)
	detach(&c.Build.Artifacts)
	detach(&c.Build.Buffs)

	detach(&c.Rewards.Queue)
	if c.Rewards.Hand = clonePointer(c.Rewards.Hand); c.Rewards.Hand != nil {
		detach(&c.Rewards.Hand.Cards)
	}
	if c.Rewards.Show = clonePointer(c.Rewards.Show); c.Rewards.Show != nil {
		detach(&c.Rewards.Show.Upgrades)
	}

	detach(&c.Tally.Damage)
	detach(&c.Tally.Bosses)
	detach(&c.Tally.Timeline)

	detach(&c.Enemies)
	for i := range c.Enemies {
		if e := &c.Enemies[i]; e.Part != nil {
			e.Part = clonePointer(e.Part)
			detach(&e.Part.Waits)
		}
	}
	detach(&c.Shots)
	for i := range c.Shots {
		detach(&c.Shots[i].Marks)
	}
	detach(&c.Fights)
	detach(&c.Hazards)
	detach(&c.Bullets)
	detach(&c.Volleys)
	detach(&c.Prizes)
	detach(&c.Props)
	detach(&c.Rings)
	return c
}

func (s Setup) clone() Setup {
	detach(&s.Bonuses)
	detach(&s.Weapons)
	detach(&s.WeaponPool)
	detach(&s.Artifacts)
	detach(&s.Placements)
	return s
}

// detach gives a list memory of its own.
func detach[List ~[]T, T any](list *List) { *list = slices.Clone(*list) }

func clonePointer[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
