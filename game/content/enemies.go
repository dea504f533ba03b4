package content

// EnemyID names an enemy archetype.
type EnemyID uint8

// The archetypes.
const (
	Orb EnemyID = iota
	Wisp
	Charger
	Brute
	Shooter
	Spitter
	MortarBug
	Bombardier
	Gunner
	Suppressor
	Field
	Burner
	Sniper
	Lurker
	Racer
	Sprinter
)

// Tactic is how an archetype moves and attacks.
type Tactic uint8

// The tactics.
const (
	Pounces Tactic = iota // backs off, hops, and bursts where it lands
	Charges               // stops, marks a lane, and dashes down it
	Circles               // orbits the ship and fires bursts
	Shells                // keeps its distance and shells where the ship is going
	Strafes               // closes in and rakes a line with instant fire
	Plants                // lays a field that hurts while it lasts
	Snipes                // steers like a car, stops, and fires one fast shot
	Races                 // ignores the ship and runs its lane
)

// Attack is an archetype's attack, before rarity and stage.
type Attack struct {
	Damage   float64 // of each hit
	Range    float64 // it begins within this distance of the ship
	Warning  float64
	Cooldown float64
	Size     float64 // a blast's or shot's radius, or a field's side
	Length   float64 // of a hop, dash or shot
	Speed    float64 // of a hop, dash or shot
	Hits     int
	Gap      float64 // between hits
	Rest     float64 // motionless afterwards
}

// RarityScaling is how an attack grows with the enemy's rarity. Zero means no change.
type RarityScaling struct{ Size, Cooldown, Warning, Hits ByRarity }

// Enemy is an archetype. Every rarity multiplies these figures, common too.
type Enemy struct {
	Entry
	Tactic                Tactic
	HP, Speed, Radius, XP float64
	Orbit                 float64 // the distance that it likes to keep
	Attack                Attack
}

// Scaling returns how the archetype's attack grows with rarity.
func (e *Enemy) Scaling() *RarityScaling { return &scalings[e.Tactic] }

// Scale returns the figure for a rarity as a multiplier, which is 1 where none is given.
func (b *ByRarity) Scale(rarity Rarity) float64 {
	if b[rarity] == 0 {
		return 1
	}
	return b[rarity]
}

var scalings = [Races + 1]RarityScaling{
	Pounces: {Size: ByRarity{1, 1.2, 1.4, 1.6, 1.8}, Cooldown: ByRarity{1, 0.85, 0.7, 0.35, 0.35}},
	Shells:  {Size: ByRarity{1, 1.15, 1.3, 1.45, 1.6}},
	Strafes: {Hits: ByRarity{1, 1, 1.2, 1.4, 1.6}}, // own at legendary
	Plants:  {Size: ByRarity{1, 1.15, 1.3, 1.45, 1.6}, Hits: ByRarity{Legendary: 1.5}},
	Snipes:  {Warning: ByRarity{1, 0.9, 0.8, 0.7, 0.5}},
}

// ShellAiming is how long a sheller stands before it fires; its Warning is the shell's fuse.
const ShellAiming = 1.12

// Own: a charger's length, speed, rest and cooldown; all of a shooter's attack but its damage over a burst and its
// range; the plain mortar's damage; all of a gunner's and a racer's attack; a field's rest; a sniper's range,
// length, speed and cooldown.
var enemies = [...]Enemy{
	Orb: {named("Orb"), Pounces, 19, 29, 3.75, 15, 0,
		Attack{Damage: 10, Range: 120, Warning: 1.12, Cooldown: 0.8, Size: 32, Length: 50, Speed: 200, Rest: 0.15}},
	Wisp: {named("Wisp"), Pounces, 6, 220, 2.5, 8, 0,
		Attack{Damage: 4, Range: 120, Warning: 1.12, Cooldown: 1.5, Size: 18, Length: 50, Speed: 200, Rest: 0.15}},
	Charger: {named("Charger"), Charges, 44, 110, 10, 12, 0,
		Attack{Damage: 50, Range: 250, Warning: 3.2, Cooldown: 2, Length: 340, Speed: 680, Rest: 1}},
	Brute: {named("Brute"), Charges, 100, 60, 14, 25, 0,
		Attack{Damage: 50, Range: 250, Warning: 3.2, Cooldown: 2.5, Length: 440, Speed: 520, Rest: 1.5}},
	Shooter: {named("Shooter"), Circles, 21, 105, 5.5, 18, 130,
		Attack{Damage: 78.0 / 6, Range: 250, Warning: 1, Cooldown: 3, Size: 5, Length: 360, Speed: 210, Hits: 6, Gap: 0.1, Rest: 0.4}},
	Spitter: {named("Spitter"), Circles, 38, 70, 7, 28, 200,
		Attack{Damage: 78.0 / 3, Range: 300, Warning: 1.4, Cooldown: 4, Size: 9, Length: 460, Speed: 130, Hits: 3, Gap: 0.3, Rest: 0.4}},
	MortarBug: {named("Mortar"), Shells, 151, 24, 8.75, 25, 100,
		Attack{Damage: 40, Range: 350, Warning: 6.6, Cooldown: 4, Size: 28}},
	Bombardier: {named("Bombardier"), Shells, 140, 18, 9, 30, 120,
		Attack{Damage: 1152, Range: 350, Warning: 9, Cooldown: 5, Size: 42}},
	Gunner: {named("Gunner"), Strafes, 3, 63, 3.75, 15, 120,
		Attack{Damage: 3, Range: 150, Warning: 1.3, Cooldown: 3, Size: 3, Length: 190, Hits: 3, Gap: 0.12, Rest: 0.5}},
	Suppressor: {named("Suppressor"), Strafes, 12, 42, 5.5, 28, 200,
		Attack{Damage: 3, Range: 250, Warning: 1.6, Cooldown: 3.5, Size: 6, Length: 330, Hits: 10, Gap: 0.15, Rest: 0.8}},
	Field: {named("Field"), Plants, 120, 69, 7, 22, 60,
		Attack{Damage: 15, Range: 100, Warning: 1, Cooldown: 2, Size: 250, Hits: 10, Gap: 0.3, Rest: 0.8}},
	Burner: {named("Burner"), Plants, 80, 50, 6, 26, 60,
		Attack{Damage: 28, Range: 100, Warning: 0.8, Cooldown: 2, Size: 140, Hits: 20, Gap: 0.3, Rest: 0.8}},
	Sniper: {named("Sniper"), Snipes, 72, 31, 5.5, 30, 200,
		Attack{Damage: 5, Range: 320, Warning: 2.5, Cooldown: 3, Size: 4, Length: 640, Speed: 1100, Hits: 1, Rest: 0.3}},
	Lurker: {named("Lurker"), Snipes, 60, 22, 6, 35, 240,
		Attack{Damage: 10, Range: 380, Warning: 4, Cooldown: 3, Size: 6, Length: 760, Speed: 1100, Hits: 1, Rest: 0.3}},
	Racer:    {named("Racer"), Races, 48, 313, 6, 20, 0, Attack{Damage: 8, Warning: 1.5}},
	Sprinter: {named("Sprinter"), Races, 28, 460, 5, 16, 0, Attack{Damage: 6, Warning: 1.5}},
}
