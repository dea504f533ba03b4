package content

import "sstui/game/terrain"

// PlanetID names a planet.
type PlanetID uint8

// LandingSite is the planet that a new player starts on.
const LandingSite PlanetID = 0

// Palette is a planet's look. The hues are the original's; the values are own.
type Palette struct{ Space, Rock, Rim, Stars RGB }

// Share is how often an archetype appears against the others of its set.
type Share struct {
	Enemy  EnemyID
	Weight float64
}

// EnemySet is who lives on a planet. The weights are own.
type EnemySet struct {
	Basic   EnemyID // all that appears in a stage's first minute
	Mix     []Share
	Leaders []EnemyID // of elite packs
}

// Planet is a place for a run.
type Planet struct {
	Entry
	Terrain terrain.Style
	Enemies EnemySet
	Count   float64 // multiplies the number of enemies
	Grace   float64 // before the first of them
	Lowest  Rarity  // of elite packs
	Palette Palette
}

// CrateDensity is every planet's crate setting, as a share of the most.
const CrateDensity = 0.4

// bugsWith is the usual four bugs, leaning to some others, who also lead the packs.
func bugsWith(leaning ...Share) EnemySet {
	set := EnemySet{Basic: Orb, Mix: append([]Share{{Orb, 150}, {Charger, 16}, {Shooter, 9}, {MortarBug, 6}}, leaning...)}
	for _, share := range leaning {
		set.Leaders = append(set.Leaders, share.Enemy)
	}
	if len(leaning) == 0 {
		set.Leaders = []EnemyID{Orb, Charger, Shooter, MortarBug}
	}
	return set
}

var city = EnemySet{
	Basic:   Gunner,
	Mix:     []Share{{Gunner, 160}, {Racer, 3}, {Suppressor, 9}, {Field, 4}, {Sniper, 6}},
	Leaders: []EnemyID{Field, Sniper},
}

var planets = [...]Planet{
	{named("Landing Site"), terrain.Asteroids, bugsWith(), 1, 1, Common, Palette{0x070a12, 0x39445a, 0x7686a6, 0x59678a}},
	{named("Sunrise City"), terrain.CityBlocks, city, 1, 1, Common, Palette{0x17100c, 0x5c4636, 0xd0a070, 0x80603f}},
	{named("The Voidstar"), terrain.PillarsAndAsteroids, bugsWith(), 2, 0, Common, Palette{0x0a0512, 0x3c2a5c, 0x8a66c8, 0x6a4f9c}},
	{named("Solaris"), terrain.Asteroids, bugsWith(Share{MortarBug, 12}, Share{Bombardier, 8}), 1, 1, Common, Palette{0x120b04, 0x5a4018, 0xc08a30, 0x8a6630}},
	{named("Speedway"), terrain.Asteroids, bugsWith(Share{Shooter, 8}, Share{Spitter, 8}), 1, 1, Common, Palette{0x030816, 0x1a3a70, 0x3a86f0, 0x3560a8}},
	{named("Eden-5"), terrain.Asteroids, bugsWith(Share{Charger, 14}, Share{Brute, 10}, Share{Wisp, 8}), 1, 1, Common, Palette{0x040e08, 0x24492e, 0x54a068, 0x3e7450}},
	{named("Old Earth"), terrain.Ruins, bugsWith(Share{Sniper, 9}, Share{Lurker, 6}), 1, 1, Common, Palette{0x100d09, 0x46464a, 0x94949a, 0x6a5c48}},
	{named("Network Station"), terrain.Asteroids, bugsWith(Share{Charger, 2}, Share{Field, 6}, Share{Burner, 6}), 1, 1, Common, Palette{0x030e10, 0x18484e, 0x3aaab4, 0x2e747c}},
	{named("Delphi"), terrain.Pillars, bugsWith(Share{Racer, 3}, Share{Sprinter, 2}, Share{Wisp, 8}), 1, 1, Common, Palette{0x060a1a, 0x463a70, 0x9a88dc, 0x3e5c9c}},
	{named("Desolation"), terrain.Asteroids, bugsWith(Share{MortarBug, 8}, Share{Bombardier, 4}, Share{Shooter, 4}, Share{Brute, 8}), 1, 1, Common, Palette{0x110705, 0x55291c, 0xb05a38, 0x7c4630}},
	{named("Obelisk"), terrain.PillarMaze, bugsWith(Share{Wisp, 5}, Share{Brute, 4}, Share{Spitter, 3}, Share{Suppressor, 3}, Share{Burner, 3}, Share{Lurker, 3}, Share{Sprinter, 1}), 1, 1, Rare, Palette{0x060614, 0x2a2c66, 0x6468d0, 0x4a4c94}},
}
