package content

// WeaponID names a weapon.
type WeaponID uint8

// The weapons: 18 from chests, Defy, and the 10 merged legendaries.
const (
	Rifle WeaponID = iota
	Burst
	Revolver
	Shotgun
	Railgun
	Coilgun
	Lightning
	Disc
	Line
	Magnetar
	Sweep
	Barrier
	Missile
	Mortar
	Cannon
	Flame
	FireRing
	FireTrail
	Defy
	MegaBullet
	Hellrain
	StarHalo
	Phoenix
	FourWayBurst
	WaveGun
	Trailblazer
	Railstorm
	CarpetBomber
	PlasmaMortar
)

// lockedOn is a homing rate so high that the shot cannot miss.
var lockedOn = Span{999, 999}

var weapons = [...]Weapon{
	Rifle: {
		Entry: Entry{"rifle", "Auto Rifle"}, Tags: []Tag{Bullet},
		Damage: Span{50, 650}, Rate: Span{3, 74.95}, Range: Span{183, 240}, WarmUp: 0.15, Travel: 2.4, Extra: [3]int{1, 1, 1},
		Delivery: Bolt{Speed: Span{550, 664}, Size: Span{5, 6.9}, Homing: lockedOn, Fizzles: true},
	},
	Burst: {
		Entry: named("Burst"), Tags: []Tag{Bullet}, Label: Uncommon,
		Damage: Span{38, 456}, Rate: Span{1.6, 3.5}, Range: Span{228, 302.1}, Travel: 1, Shots: Steps{{1, 3}},
		Delivery: Ray{Width: Span{6, 9.8}, Pierces: true},
	},
	Revolver: {
		Entry: named("Revolver"), Tags: []Tag{Bullet}, Label: Epic, Growth: Exponential,
		Damage: Span{90, 1170.05}, Rate: Span{0.768, 3.287}, Range: Span{190.8, 254.64}, WarmUp: 0.25, Travel: 2,
		Shots: byFives(6, 8, 12, 18, 24), Spacing: 0.06, Extra: [3]int{1, 1, 1},
		Delivery: Ray{Locks: true, Wobble: 1.5, Blast: Span{18, 61.19}},
	},
	Shotgun: { // own, but for the range at level 1
		Entry: named("Shotgun"), Tags: []Tag{Bullet},
		Damage: Span{34, 440}, Rate: Span{0.9, 2}, Range: Span{151, 200}, WarmUp: 0.1, Travel: 1.7,
		Shots: byFives(5, 6, 8, 10, 12), Extra: [3]int{1, 1, 1},
		Delivery: Bolt{Speed: Span{520, 620}, Size: Span{5, 7}, Collision: PierceAll, Spread: 44},
	},
	Railgun: { // own, but for the target mode and the range at level 1
		Entry: named("Railgun"), Tags: []Tag{Bullet}, Label: Rare, Target: Furthest,
		Damage: Span{150, 1950}, Rate: Span{0.7, 1.6}, Range: Span{380, 500}, WarmUp: 0.2, Travel: 1.5,
		Delivery: Ray{Width: Span{36, 72}, Pierces: true},
	},
	Coilgun: {
		Entry: named("Coilgun"), Tags: []Tag{Energy}, Label: Epic,
		Damage: Span{95, 1045}, Rate: Span{1.8, 49.3}, Range: Span{240, 316}, WarmUp: 0.2, Travel: 3.5, Extra: [3]int{0, 1, 1},
		Delivery: Bolt{Speed: Span{700, 852}, Size: Span{7, 9.85}, Homing: lockedOn, Fizzles: true},
	},
	Lightning: {
		Entry: named("Lightning"), Tags: []Tag{Energy}, Growth: FrontLoaded,
		Damage: Span{75.3, 978.86}, Rate: Span{0.2, 0.67}, Range: Span{249, 363}, WarmUp: 0.35,
		Shots: Steps{{1, 5}, {6, 20}, {10, 60}, {15, 150}, {20, 300}}, Extra: [3]int{1, 1, 1},
		Delivery: Chain{Reach: Span{93, 316.21}, Falloff: 0.88, Stun: 0.6}, // the stun is own
	},
	Disc: {
		Entry: named("Disc"), Tags: []Tag{Energy}, Label: Epic, Early: EarlyBoost{1.2, 10},
		Damage: Span{38, 579.5}, Rate: Span{0.3, 0.7294}, Range: Span{262, 338}, WarmUp: 0.18, Travel: 1.4,
		Delivery: Boomerang{Out: Span{450, 640}, Back: Span{840, 1296}, Size: Span{36.4, 103.6}},
	},
	Line: {
		Entry: named("Line"), Tags: []Tag{Energy}, Label: Epic,
		Damage: Span{31.2, 131.8}, Rate: Span{0.2, 0.667}, Range: Span{220, 296}, Travel: 3,
		Delivery: Tether{Speed: Span{120, 177}, Drift: Span{30, 45.2}, Spread: Span{55, 170.1}, Size: Span{14, 25.4}, Rehit: 0.08},
	},
	Magnetar: {
		Entry: named("Magnetar"), Tags: []Tag{Energy}, Label: Epic,
		Damage: Span{42, 152.2}, Rate: Span{0.15, 0.53}, Range: Span{350, 464}, WarmUp: 0.1, Travel: 5,
		Delivery: Tether{Speed: Span{100, 147.5}, Drift: Span{25, 38.3}, Spread: Span{85, 237}, Size: Span{18, 31.3}, Rehit: 0.08},
	},
	Sweep: {
		Entry: named("Sweep"), Tags: []Tag{Energy}, Label: Epic, Target: Untargeted, Early: EarlyBoost{1.5, 7}, PerRank: PerRank{0.04, 0.08},
		Damage: Span{42, 177.48}, Rate: Span{0.2, 0.67}, Range: Span{208, 246},
		Delivery: Blades{Radius: Span{190, 324.52}, Spin: Span{4, 13.595}, Size: Span{3, 8.7}, Rehit: 0.18},
	},
	Barrier: {
		Entry: named("Barrier"), Tags: []Tag{Energy}, Label: Uncommon, Target: Untargeted,
		Damage: Span{224, 2912}, Rate: Span{1.4, 1.93}, Range: Span{200, 238},
		Delivery: Arcs{
			Count: byFives(10, 8, 6, 4, 3), Radius: Span{110, 167}, Spin: Span{9, 15.84}, Thickness: Span{18, 32.25},
			Pull: Span{1200, 4080}, PullRange: Span{100, 340},
		},
	},
	Missile: {
		Entry: named("Missile"), Tags: []Tag{Bomb}, Label: Rare, Growth: FrontLoaded, Target: Weakest,
		Damage: Span{41, 536.01}, Rate: Span{0.56, 1.02}, Jitter: 0.2, Range: Span{274, 350}, WarmUp: 0.25, Travel: 2,
		Shots: byFives(2, 3, 4, 5, 6), Spacing: 0.3, Extra: [3]int{1, 1, 1},
		Delivery: Bolt{Speed: Span{160, 236}, Size: Span{10, 10}, Homing: Span{12, 23.4}, Collision: TargetOnly, Blast: Span{87.5, 171.5}},
	},
	Mortar: {
		Entry: named("Mortar"), Tags: []Tag{Bomb}, Label: Uncommon, Target: Furthest,
		Damage: Span{50, 650}, Rate: Span{0.6, 0.94}, Jitter: 0.2, Range: Span{296, 391}, WarmUp: 0.12,
		Shots: byFives(3, 4, 6, 9, 12), Extra: [3]int{1, 1, 1},
		Delivery: Lob{Flight: 1.4, Scatter: Span{40, 28.6}, Blast: Span{120, 408}, Falloff: Splash},
	},
	Cannon: { // own, but for the target mode and the range at level 1
		Entry: named("Cannon"), Tags: []Tag{Bomb}, Label: Uncommon, Target: Flanking,
		Damage: Span{110, 1430}, Rate: Span{0.8, 1.4}, Range: Span{204, 270}, WarmUp: 0.15,
		Shots: Steps{{1, 1}, {8, 2}, {16, 3}}, Extra: [3]int{1, 1, 2},
		Delivery: Lob{Flight: 0.35, Blast: Span{64, 130}, Falloff: HeavyBlast},
	},
	Flame: {
		Entry: named("Flame"), Tags: []Tag{Fire}, Label: Rare, Growth: FrontLoaded, PerRank: PerRank{0.05, 0.10},
		Damage: Span{14.4, 187.22}, Rate: Span{6, 11.13}, Range: Span{165, 222}, WarmUp: 0.1, Travel: 1.2,
		Shots: Steps{{1, 15}, {7, 17}, {14, 28}, {20, 38}}, Extra: [3]int{3, 4, 5},
		Delivery: Bolt{Speed: Span{380, 456}, Size: Span{2.5, 3.64}, Spread: 65, Scattered: true},
	},
	FireRing: {
		Entry: named("Fire Ring"), Tags: []Tag{Fire}, Label: Rare, Target: Untargeted, PerRank: PerRank{0.05, 0.08},
		Damage: Span{36, 150}, Rate: Span{0.2, 0.667}, Range: Span{180, 218}, Shots: byFives(3, 4, 5, 6, 8),
		Delivery: Blades{Radius: Span{130, 234.5}, Spin: Span{5, 12.6}, Size: Span{8, 16.55}, Rehit: 0.18},
	},
	FireTrail: {
		Entry: named("Fire Trail"), Tags: []Tag{Fire}, Label: Uncommon, Target: Untargeted,
		Damage: Span{70, 801.5}, Rate: Span{1, 1.95}, Range: Span{200, 276},
		Delivery: Patch{Radius: Span{75, 122.5}, Seconds: Span{4, 5.9}},
	},
	Defy: {
		Entry: named("Defy"), Tags: []Tag{Fire}, Class: RelicWeapon, Label: Legendary, Growth: FrontLoaded, PerRank: PerRank{0.05, 0.08},
		Damage: Span{9, 132.5}, Rate: Span{10, 16.6}, Range: Span{210, 324}, WarmUp: 0.08, Travel: 1.3,
		Delivery: Jet{Degrees: 32},
	},

	MegaBullet: {
		Entry: named("Mega Bullet"), Tags: []Tag{Bullet}, Class: MergedWeapon, Label: Legendary,
		Damage: Span{2300, 2300}, Rate: Span{1.4, 2.35}, Range: Span{1300, 1642}, WarmUp: 0.12, Travel: 22,
		Shots: Steps{{1, 3}}, Spacing: 0.06,
		Delivery: Bolt{Speed: Span{380, 456}, Size: Span{36, 45.5}, Collision: PierceAll},
	},
	Hellrain: {
		Entry: named("Hellrain"), Tags: []Tag{Bomb}, Class: MergedWeapon, Label: Legendary,
		Damage: Span{5500, 5500}, Rate: Span{1.6, 3.01}, Jitter: 0.5, Range: Span{600, 828}, WarmUp: 0.12,
		Delivery: Lob{Flight: 0.6, Blast: Span{140, 254}, Falloff: HeavyBlast, Falls: true},
	},
	StarHalo: {
		Entry: named("Star Halo"), Tags: []Tag{Energy}, Class: MergedWeapon, Label: Legendary, Target: Untargeted,
		Damage: Span{3000, 3000}, Rate: Span{0.2, 0.67}, Range: Span{600, 828},
		Shots: byFives(5, 8, 12, 20, 30), Spacing: 0.04, // own at levels 5 and 15
		Delivery: Halo{Radius: Span{200, 295}, Flight: Span{60, 174}, Blast: Span{110, 167}},
	},
	Phoenix: {
		Entry: named("Phoenix"), Tags: []Tag{Fire}, Class: MergedWeapon, Label: Legendary, Target: Untargeted, PerRank: PerRank{0.05, 0.10},
		Damage: Span{1100, 1100}, Rate: Span{3, 5.85}, Range: Span{240, 468},
		Delivery: Aura{},
	},
	FourWayBurst: {
		Entry: named("4-Way Burst"), Tags: []Tag{Bullet, Bomb}, Class: MergedWeapon, Label: Legendary,
		Damage: Span{1800, 1800}, Rate: Span{5, 8.8}, Range: Span{520, 672}, WarmUp: 0.1, Travel: 1, Shots: Steps{{1, 4}},
		Delivery: Ray{Apart: 30, Blast: Span{110, 186}},
	},
	WaveGun: {
		Entry: named("Wave Gun"), Tags: []Tag{Bullet, Energy}, Class: MergedWeapon, Label: Legendary,
		Damage: Span{1400, 1400}, Rate: Span{8, 17.5}, Range: Span{600, 828}, WarmUp: 0.05, Travel: 3,
		Delivery: Bolt{Speed: Span{420, 515}, Size: Span{32, 48.15}, Collision: PierceAll},
	},
	Trailblazer: {
		Entry: named("Trailblazer"), Tags: []Tag{Bullet, Fire}, Class: MergedWeapon, Label: Legendary,
		Damage: Span{600, 600}, Rate: Span{18, 33.2}, Range: Span{1100, 1442}, WarmUp: 0.05, Travel: 14,
		Shots: Steps{{1, 3}, {10, 4}, {20, 5}},
		Delivery: Bolt{
			Speed: Span{720, 872}, Size: Span{22, 32.45}, Collision: PierceAll, Spread: 28, Scattered: true,
			Embers: Embers{Radius: 30, Seconds: 0.4, Every: 0.4, Share: 0.3},
			Trail:  Embers{Radius: 16, Seconds: 0.5, Every: 0.25, Share: 0.1}, // own
		},
	},
	Railstorm: { // own, but for how long it lingers
		Entry: named("Railstorm"), Tags: []Tag{Bomb, Energy}, Class: MergedWeapon, Label: Legendary,
		Damage: Span{2600, 2600}, Rate: Span{0.8, 1.4}, Range: Span{600, 828}, WarmUp: 0.15, Travel: 1,
		Delivery: Ray{Width: Span{48, 72}, Pierces: true, Blast: Span{100, 160}, Lingers: 2},
	},
	CarpetBomber: {
		Entry: named("Carpet Bomber"), Tags: []Tag{Bomb, Fire}, Class: MergedWeapon, Label: Legendary,
		Damage: Span{4800, 4800}, Rate: Span{0.4, 0.856}, Jitter: 0.3, Range: Span{600, 828}, WarmUp: 0.1,
		Shots:    byFives(6, 8, 10, 14, 18), // own at levels 5 and 15
		Delivery: Bomber{Blast: Span{130, 225}, Embers: Embers{Radius: 0.7, Seconds: 2.5, Every: 0.2, Share: 0.06}},
	},
	PlasmaMortar: {
		Entry: named("Plasma Mortar"), Tags: []Tag{Energy, Fire}, Class: MergedWeapon, Label: Legendary, Target: Furthest,
		Damage: Span{3500, 3500}, Rate: Span{1.4, 2.54}, Range: Span{1100, 1480}, WarmUp: 0.18,
		Shots: Steps{{1, 1}, {10, 2}, {20, 3}},
		Delivery: Lob{
			Flight: 1, Scatter: Span{80, 61}, Blast: Span{0.8 * 160, 0.8 * 274}, Falloff: HeavyBlast, Droplets: 3,
			Embers: Embers{Radius: 1, Seconds: 3, Every: 0.25, Share: 0.1},
		},
	},
}
