package content

import "sstui/game/geom"

// BossID names a boss.
type BossID uint8

// The bosses.
const (
	KillerCroc BossID = iota
	PrismCluster
	JunkratCaptains
	AwakenedMech
	HiveQueen
	DigbotSwarm
	Doomsayer
	ReactorCore
)

// Pattern is a kind of boss attack.
type Pattern uint8

// The attack patterns.
const (
	RadialBurst   Pattern = iota // a full ring of bullets
	AimedVolley                  // a fan at where the ship was
	ConeSlam                     // a wedge of fast bullets
	MarkedCircles                // ground circles that explode
	HatchCircles                 // ground circles that become enemies
	BeamSweep                    // a beam that turns
	SpiralVortex                 // turning rings of bullets, with no warning
	WallSweep                    // a wall of bullets with a gap
	DeathBeam                    // a fixed beam across the arena that kills
)

func (p Pattern) String() string {
	return [...]string{"radial burst", "aimed volley", "cone slam", "marked circles", "hatching circles",
		"beam sweep", "spiral vortex", "wall sweep", "death beam"}[p]
}

// Ability is a pattern with its figures. It runs delay, warning, fire, cooldown, warning, and so on.
type Ability struct {
	Pattern                  Pattern
	Delay, Warning, Cooldown float64
	Sustain                  float64
	Count                    int     // bullets, circles or arms
	Damage                   float64 // of a hit, or a second of a beam
	Size                     float64 // the radius of a bullet, circle or beam
	Speed, Length            float64
	Spread                   float64 // degrees
	Spin                     float64 // radians a second
}

// Gait is how a boss's body moves.
type Gait uint8

// The gaits.
const (
	Stands  Gait = iota
	Kites        // keeps its distance from the ship
	Orbits       // circles the middle of its ground
	Patrols      // wanders its ground
	Escorts      // circles the first body
)

// Form is one phase of a body.
type Form struct {
	Name      string
	Below     float64 // it takes this form at or under this share of its HP
	Radius    float64
	Affixes   AffixSet
	Abilities []Ability
}

// Body is one kind of part of a boss.
type Body struct {
	HP     float64
	Count  int // on a ring of radius Ring, the first at Angle
	Ring   float64
	Angle  float64 // degrees
	Gait   Gait
	Speed  float64
	Guards bool // the shielded or gated body is immune while this lives
	Anchor bool // not on the boss's bar, and need not die
	Forms  []Form
}

// Formation is where adds arrive.
type Formation uint8

// The formations.
const (
	FromEdge Formation = iota
	InRing
	Opposite // across the ground from the ship
)

// Adds is the ordinary enemies that join a fight.
type Adds struct {
	Enemy        EnemyID
	Formation    Formation
	Counts       []int // one for each of the boss's forms
	First, Every float64
}

// Boss is an encounter.
type Boss struct {
	Entry
	Colour  RGB
	Ground  geom.Vec // it keeps within this reach of its home
	Bodies  []Body
	Adds    Adds
	Pillars []geom.Vec // cover, placed from its home
	Pads    []geom.Vec // these burn in its last form
	Prize   int        // rings of props that its death adds to the stage's
}

// Figures of the arena's furniture.
const (
	PillarHP     = 300
	PillarRadius = 30
	PadRadius    = 70
	PadDPS       = 18
)

func ringOf(count int, radius float64) []geom.Vec {
	points := make([]geom.Vec, count)
	for i := range points {
		points[i] = geom.Spoke(i, count, radius).Rotate(geom.Turn / 2 / float64(count))
	}
	return points
}

// twoRows returns rows above and below the middle, the lower shifted by stagger.
func twoRows(count int, length, apart, stagger float64) []geom.Vec {
	var points []geom.Vec
	for i := range count {
		x := geom.Lerp(-length, length, float64(i)/float64(count-1))
		points = append(points, geom.V(x-stagger, -apart), geom.V(x+stagger, apart))
	}
	return points
}

func only(name string, radius float64, affixes AffixSet, abilities ...Ability) []Form {
	return []Form{{Name: name, Below: 1, Radius: radius, Affixes: affixes, Abilities: abilities}}
}

func gem(name string, angle float64) Body {
	return Body{HP: 2000, Count: 1, Ring: 170, Angle: angle, Gait: Orbits, Speed: 36, Forms: only(name, 24, 0,
		Ability{Pattern: BeamSweep, Delay: 2, Warning: 1.5, Sustain: 5, Cooldown: 3, Damage: 10, Size: 9, Length: 400, Spin: 0.3})}
}

var (
	lightPressure  = Adds{Orb, FromEdge, []int{3}, 4, 8}
	heavyPressure  = Adds{Gunner, InRing, []int{5}, 2, 12}
	beaconClearers = Adds{Charger, Opposite, []int{2}, 10, 15}
	storm          = Adds{Gunner, InRing, []int{8}, 15, 20}
	crescendo      = Adds{Enemy: Gunner, Formation: InRing, Counts: []int{2, 4, 6}}

	radialBurst = Ability{Pattern: RadialBurst, Delay: 2, Warning: 0.7, Cooldown: 4, Count: 8, Damage: 4, Size: 6, Speed: 180, Length: 520}
	aimedVolley = Ability{Pattern: AimedVolley, Delay: 2, Warning: 0.8, Cooldown: 2.5, Count: 5, Damage: 8, Size: 5, Speed: 220, Length: 520, Spread: 25}
	coneSlam    = Ability{Pattern: ConeSlam, Delay: 1.5, Warning: 1.4, Cooldown: 4, Count: 11, Damage: 6, Size: 8, Speed: 320 / 0.6, Length: 320, Spread: 50}
	circles     = Ability{Pattern: MarkedCircles, Delay: 3, Warning: 1.5, Cooldown: 5, Count: 3, Damage: 25, Size: 80}
	spiral      = Ability{Pattern: SpiralVortex, Delay: 1, Sustain: 4, Cooldown: 3, Count: 4, Damage: 4, Size: 6, Speed: 120, Length: 480, Spin: 0.9}
)

// Known from the original: the HP of the Croc, the Captains, the Queen and Doomsayer; each ground and its
// furniture; who has which pattern and affix; the radial burst, volley, circles, hatching and adds. The rest is own.
var bosses = [...]Boss{
	KillerCroc: {
		Entry: named("Killer Croc"), Colour: 0x6fd65a, Ground: geom.V(350, 350), Adds: lightPressure,
		Bodies: []Body{
			{HP: 6000, Count: 1, Gait: Kites, Speed: 70, Forms: only("Killer Croc", 44, setOf(Shielded), coneSlam)},
			{HP: 400, Count: 4, Ring: 0.42 * 350, Gait: Escorts, Speed: 60, Guards: true, Anchor: true, Forms: only("Caiman", 16, 0)},
		},
	},
	PrismCluster: {
		Entry: named("Prism Cluster"), Colour: 0xe8d8ff, Ground: geom.V(400, 400),
		Bodies: []Body{gem("Citrine", 0), gem("Ruby", 90), gem("Jade", 180), gem("Pearl", 270)},
	},
	JunkratCaptains: {
		Entry: named("Junkrat Captains"), Colour: 0xe8963c, Ground: geom.V(350, 250), Adds: heavyPressure,
		Pillars: twoRows(3, 220, 130, 50),
		Bodies: []Body{
			{HP: 3000, Count: 1, Gait: Patrols, Speed: 50, Forms: only("Pierre", 38, setOf(Gated), circles)},
			{HP: 1500, Count: 2, Ring: 180, Angle: 90, Gait: Patrols, Speed: 65, Guards: true, Forms: only("Marco", 26, 0, aimedVolley)},
		},
	},
	AwakenedMech: {
		Entry: named("Awakened Mech"), Colour: 0xf0c840, Ground: geom.V(380, 380), Adds: crescendo, Pads: ringOf(4, 0.5*380),
		Bodies: []Body{{HP: 7500, Count: 1, Forms: []Form{
			{"Loader", 1, 42, setOf(RespawnAs), []Ability{aimedVolley}},
			{"Drillbot", 0.66, 46, setOf(RespawnAs), []Ability{spiral}},
			{"Bigbot", 0.33, 56, setOf(Armored), []Ability{coneSlam}},
		}}},
	},
	HiveQueen: {
		Entry: named("Hive Queen"), Colour: 0xd8e04a, Ground: geom.V(400, 400), Adds: beaconClearers, Pillars: ringOf(6, 0.65*400),
		Bodies: []Body{
			{HP: 7000, Count: 1, Gait: Patrols, Speed: 36, Forms: only("Hive Queen", 50, setOf(ShieldedRespawn), radialBurst,
				Ability{Pattern: HatchCircles, Delay: 4, Warning: 1.5, Cooldown: 8, Count: 4, Size: 26})},
			{HP: 12, Count: 4, Ring: 0.42 * 400, Gait: Escorts, Speed: 60, Guards: true, Anchor: true, Forms: only("Stinger", 14, 0)},
		},
	},
	DigbotSwarm: {
		Entry: named("Digbot Swarm"), Colour: 0xd8a868, Ground: geom.V(450, 450),
		Bodies: []Body{
			{HP: 1500, Count: 1, Gait: Kites, Speed: 55, Forms: only("Foreman", 28, setOf(Armored), circles)},
			{HP: 150, Count: 99, Ring: 130, Gait: Patrols, Speed: 45, Forms: only("Digbot", 9, 0)},
		},
	},
	Doomsayer: {
		Entry: named("Doomsayer"), Colour: 0xff4468, Ground: geom.V(360, 360), Adds: storm, Pillars: ringOf(4, 0.55*360), Prize: 1,
		Bodies: []Body{{HP: 10000, Count: 1, Forms: only("Doomsayer", 54, 0, aimedVolley,
			Ability{Pattern: DeathBeam, Delay: 90, Warning: 4, Sustain: 1.5, Cooldown: 12, Size: 60, Length: 2000})}},
	},
	ReactorCore: {
		Entry: named("Reactor Core"), Colour: 0x4ae8e0, Ground: geom.V(400, 200), Adds: lightPressure,
		Pillars: twoRows(4, 300, 0.55*200, 0),
		Bodies: []Body{{HP: 4500, Count: 1, Forms: only("Reactor Core", 50, setOf(Armored), radialBurst,
			Ability{Pattern: WallSweep, Delay: 4, Warning: 1.2, Cooldown: 8, Count: 17, Damage: 5, Size: 9, Speed: 120, Length: 800})}},
	},
}
