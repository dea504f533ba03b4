package game

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"sstui/game/content"
	"sstui/game/rng"
)

// Setup is how a run begins. The zero value is a new player's run.
type Setup struct {
	Seed      uint64
	Ship      content.ShipID
	Stars     int // of the hull; 0 means 1
	Planet    content.PlanetID
	Starter   content.ArtifactID // the starting artifact
	Challenge bool
	Bonuses   []content.Bonus // of the mods fitted

	Stage int // the first, counted from 1; 0 means 1
	// Empty leaves out all that is not placed: terrain, spawns, props, events, chests, stars, drops other than XP,
	// the stage timer, the starting artifact and the hull's passive.
	Empty        bool
	Invulnerable bool
	Heat         float64
	WeaponSlots  int           // 0 means the hull's, or as many as Weapons needs
	Weapons      []StartWeapon // nil means the hull's; empty is unarmed
	WeaponPool   WeaponPool
	Artifacts    []StartArtifact // if not nil, these replace Starter
	Placements   []Placement
}

// WeaponPool is what chests may offer. Nil means every base weapon, and empty means none.
type WeaponPool []content.WeaponID

const wholePool = "*"

// MarshalText stores the pool as ids. An encoder would take a plain list of them for bytes.
func (p WeaponPool) MarshalText() ([]byte, error) {
	if p == nil {
		return []byte(wholePool), nil
	}
	return content.Weapons.Join(p), nil
}

// UnmarshalText reads a stored pool.
func (p *WeaponPool) UnmarshalText(text []byte) (err error) {
	if *p = nil; string(text) != wholePool {
		*p, err = content.Weapons.Split(text)
	}
	return err
}

// StartWeapon is a weapon that a run begins with.
type StartWeapon struct {
	ID    content.WeaponID
	Level int
}

// StartArtifact is an artifact that a run begins with.
type StartArtifact struct {
	ID   content.ArtifactID
	Tier content.Rarity
}

// Daily returns the run that everyone plays on the UTC day of a moment.
func Daily(moment time.Time) Setup {
	const dailyStream = 2
	year, month, day := moment.UTC().Date()
	seed := uint64(year*10000 + int(month)*100 + day)
	random := rng.New(seed, dailyStream)
	ships, planets := content.Ships.All(), content.Planets.All()
	return Setup{Seed: seed, Ship: ships[random.Below(len(ships))], Planet: planets[random.Below(len(planets))]}
}

// Validate reports the first thing in the setup that no run could have.
func (s *Setup) Validate() error {
	return cmp.Or(
		inRange("stars", s.Stars, 0, content.MaxStars),
		inRange("stage", s.Stage, 0, len(content.Stages(s.Challenge))),
		inRange("heat", s.Heat, 0, MaxHeat),
		inRange("weapon slots", s.WeaponSlots, 0, content.MaxSlots),
		s.validateLoadout(),
		validatePlacements(s.Placements),
	)
}

func (s *Setup) validateLoadout() error {
	if slots := cmp.Or(s.WeaponSlots, content.MaxSlots); len(s.Weapons) > slots {
		return fmt.Errorf("%d weapons do not fit in %d weapon slots", len(s.Weapons), slots)
	}
	for i, weapon := range s.Weapons {
		if slices.ContainsFunc(s.Weapons[:i], func(w StartWeapon) bool { return w.ID == weapon.ID }) {
			return fmt.Errorf("weapon %q is listed twice", weapon.ID)
		}
		if err := inRange("level of "+weapon.ID.String(), weapon.Level, 1, content.MaxLevel); err != nil {
			return err
		}
	}
	for _, id := range s.WeaponPool {
		if id.Spec().Class != content.BaseWeapon {
			return fmt.Errorf("weapon %q is legendary, and chests hold only base weapons", id)
		}
	}
	for i, artifact := range s.Artifacts {
		if slices.ContainsFunc(s.Artifacts[:i], func(a StartArtifact) bool { return a.ID == artifact.ID }) {
			return fmt.Errorf("artifact %q is listed twice", artifact.ID)
		}
	}
	return nil
}

func inRange[N int | float64](what string, value, least, most N) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, but must be from %v to %v", what, value, least, most)
}

func (s Setup) withDefaults() Setup {
	hull := s.Ship.Spec()
	s.Stars, s.Stage = max(s.Stars, 1), max(s.Stage, 1)
	if s.Weapons == nil {
		s.Weapons = []StartWeapon{{hull.Weapon, 1}}
	}
	s.WeaponSlots = cmp.Or(s.WeaponSlots, max(hull.Slots, len(s.Weapons)))
	if s.Artifacts == nil && !s.Empty {
		s.Artifacts = []StartArtifact{{ID: s.Starter}}
	}
	s.Placements = slices.Clone(s.Placements)
	slices.SortStableFunc(s.Placements, func(a, b Placement) int { return cmp.Compare(a.Tick, b.Tick) })
	return s
}

// launch fits out the ship and its pilot.
func (r *Run) launch() {
	r.Ship = Ship{ID: r.Setup.Ship}
	r.Pilot = Pilot{Rerolls: startRerolls, Banishes: startBanishes, Revives: startRevives}
	r.Build.Slots = r.Setup.WeaponSlots
	for _, artifact := range r.Setup.Artifacts {
		r.Build.Artifacts = append(r.Build.Artifacts, Artifact{ID: artifact.ID, Tier: artifact.Tier})
	}
	r.Ship.Stats = r.presentStats()
	r.Ship.Hull = r.Ship.Stats[content.MaxHull]
	for _, weapon := range r.Setup.Weapons {
		r.Build.Weapons = append(r.Build.Weapons, r.newWeapon(weapon.ID, weapon.Level))
	}
}
