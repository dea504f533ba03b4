package content

// ArtifactID names an artifact.
type ArtifactID uint8

// The artifacts that a new player can start with.
const (
	VitalitySurge ArtifactID = iota
	MarksmanAI
)

func every(seconds Tiered) Trigger       { return Trigger{Kind: Timed, Every: seconds} }
func unhurt(seconds Tiered) Trigger      { return Trigger{Kind: Unhurt, Every: seconds} }
func nth(s Signal, count Tiered) Trigger { return Trigger{Signal: s, Every: count} }
func on(s Signal) Trigger                { return nth(s, always(1)) }
func onAtMost(s Signal, cooldown Tiered) Trigger {
	return Trigger{Signal: s, Every: always(1), Cooldown: cooldown}
}

func buff(stat Stat, amount, seconds Tiered) Buff {
	return Buff{Stat: stat, Amount: amount, Seconds: seconds}
}
func ring(damage, radius Tiered) Nova { return Nova{Damage: damage, Radius: radius} }
func do(actions ...Action) []Action   { return actions }

// Durations that several artifacts share.
var (
	short   = Tiered{4, 4, 5, 5}
	medium  = Tiered{5, 5, 6, 6}
	long    = Tiered{8, 10, 12, 15}
	longer  = Tiered{10, 12, 15, 18}
	lasting = Tiered{}
)

// Own: all of Vitality Surge; the always-on stat where the original's is not known (docs/figures.md lists them);
// and the figures marked below.
var artifacts = [...]Artifact{
	VitalitySurge: {named("Vitality Surge"), Armour, every(Tiered{15, 13, 11, 9}), []Condition{HullBelow{1}}, do(Heal{Tiered{6, 8, 10, 12}})},
	MarksmanAI:    {named("Marksman AI"), FireRate, nth(OnCast, Tiered{400, 300, 220, 150}), nil, do(Tinker{always(1)})},

	{named("Afterburner"), TopSpeed, every(Tiered{12, 11, 10, 8}), nil, do(
		buff(FireRate, Tiered{40, 60, 85, 120}, medium), buff(TopSpeed, Tiered{25, 35, 50, 70}, medium))},
	{named("Ablative Plating"), Armour, every(Tiered{12, 11, 10, 8}), nil, do(
		buff(Armour, Tiered{25, 40, 55, 70}, medium), buff(Damage, Tiered{35, 60, 95, 150}, medium))},
	{named("Ramming Prow"), TopSpeed, every(Tiered{10, 9, 8, 7}), nil, do(
		buff(TopSpeed, Tiered{45, 65, 85, 110}, short), buff(Damage, Tiered{30, 55, 80, 120}, short))},
	{named("Surge Coil"), FireRate, every(Tiered{12, 11, 10, 8}), nil, do(
		buff(FireRate, Tiered{20, 30, 45, 65}, short), buff(MagnetRange, Tiered{60, 90, 140, 200}, short))},
	{named("Halo"), Armour, every(Tiered{16, 14, 12, 10}), nil, do(
		buff(Armour, Tiered{30, 45, 60, 80}, Tiered{3, 3, 4, 4}), buff(TopSpeed, Tiered{25, 35, 50, 75}, Tiered{3, 3, 4, 4}))},
	{named("Sabot Rounds"), Damage, every(Tiered{4, 4, 3, 3}), nil, do(
		Shred{Radius: Tiered{350, 425, 500, 600}, Percent: Tiered{14, 18, 22, 30}, Stacks: Tiered{5, 6, 7, 8}, Seconds: Tiered{6, 6, 7, 8}})},
	{named("Reactor Breach"), Damage, every(Tiered{30, 25, 20, 15}), nil, do(ring(Tiered{1000, 1800, 3000, 5000}, always(9999)))},
	{named("Thermite Charge"), Damage, every(Tiered{4, 3.5, 3, 2.5}), nil, do(
		Ignite{DPS: Tiered{30, 55, 85, 120}, Radius: Tiered{120, 150, 190, 225}, Seconds: Tiered{5, 6, 7, 9}})},
	{named("Shock Lance"), TopSpeed, every(Tiered{6, 5, 4, 3}), nil, do(Launch{
		What: "wave", Count: always(1), Damage: Tiered{150, 180, 220, 300}, Basis: WeaponDamage, Pierce: always(-1),
		Speed: Tiered{1100, 1200, 1350, 1600}, Size: Tiered{12, 15, 18, 24}, Distance: Tiered{900, 1050, 1200, 1500}})},
	{named("Rail Capacitor"), Damage, every(Tiered{8, 6, 5, 3}), nil, do(Empower{Tiered{5, 6, 8, 12}})},
	{named("Kinetic Barrier"), Armour, unhurt(Tiered{6, 5, 4, 3}), nil, do(
		buff(TopSpeed, Tiered{40, 50, 65, 90}, lasting), buff(Luck, Tiered{35, 50, 70, 100}, lasting),
		Nova{Damage: Tiered{40, 70, 110, 165}, Radius: Tiered{180, 200, 230, 260}, Push: always(200)})}, // the push is own
	{named("Combat Stim"), Damage, unhurt(always(8)), nil, do(
		buff(Damage, Tiered{80, 130, 200, 300}, lasting), ring(Tiered{60, 100, 155, 230}, Tiered{140, 165, 190, 220}))},

	{named("Overdrive"), Damage, nth(OnCast, Tiered{30, 25, 22, 18}), nil, do(
		buff(Damage, Tiered{30, 45, 65, 90}, medium), ring(Tiered{25, 40, 55, 75}, always(200)))},
	{named("Slipstream"), TopSpeed, nth(OnCast, Tiered{25, 22, 18, 15}), nil, do(
		buff(TopSpeed, Tiered{25, 35, 50, 70}, short), ring(Tiered{15, 25, 35, 50}, always(140)))},
	{named("Hunter"), Luck, nth(OnCast, Tiered{50, 42, 35, 30}), nil, do(
		buff(Luck, Tiered{50, 75, 110, 160}, Tiered{6, 7, 8, 10}),
		Nova{Damage: Tiered{45, 70, 100, 130}, Edge: Tiered{22, 35, 50, 65}, Radius: always(260)})}, // the radius is own
	{named("Capacitor Shield"), Armour, nth(OnCast, Tiered{35, 28, 22, 15}), nil, do(Recharge{})},
	{named("Killchain Coil"), Damage, nth(OnKill, Tiered{30, 25, 20, 15}), nil, do(
		buff(Damage, Tiered{40, 60, 90, 140}, medium), ring(Tiered{30, 45, 65, 90}, always(220)))},
	{named("Heartstone"), Armour, nth(OnHurt, Tiered{5, 4, 3, 3}), nil, do(
		buff(Armour, Tiered{30, 40, 55, 75}, Tiered{5, 6, 7, 8}), ring(Tiered{75, 120, 180, 260}, Tiered{200, 225, 255, 290}))},

	{named("Adrenal Surge"), Luck, on(OnStreak), nil, do(
		buff(Luck, Tiered{60, 90, 130, 180}, Tiered{15, 15, 18, 20}), ring(Tiered{30, 45, 65, 95}, always(200)))},
	{named("Frenzy"), FireRate, on(OnStreak), nil, do(
		buff(FireRate, Tiered{40, 60, 90, 130}, long), ring(Tiered{45, 65, 90, 130}, always(140)))},
	{named("Aegis"), Armour, on(OnStreak), nil, do(
		buff(Armour, Tiered{25, 35, 50, 70}, long), ring(Tiered{40, 60, 85, 120}, always(160)))},
	{named("Salvager"), MagnetRange, on(OnStreak), nil, do(
		buff(MagnetRange, Tiered{50, 75, 110, 160}, long), ring(Tiered{35, 50, 75, 110}, always(180)))},
	{named("Orbital Strike"), Luck, on(OnStreak), nil, do(
		Barrage{Count: Tiered{18, 25, 35, 50}, Damage: Tiered{120, 200, 320, 500}, Seconds: Tiered{4, 5, 5, 6}, Blast: 80, Reach: 300})},

	// The cooldown is own: without one, ghosts' kills would raise ghosts without end.
	{named("Wraith Drone"), Damage, onAtMost(OnKill, always(0.25)), []Condition{Chance{Tiered{0.9, 0.95, 1, 1}}}, do(Launch{
		What: "ghost", Seeks: true, AtSignal: true, Count: Tiered{1, 2, 2, 3}, Damage: Tiered{100, 110, 125, 150}, Basis: WeaponDamage,
		Speed: Tiered{600, 650, 700, 850}, Size: always(8), Distance: Tiered{7 * 600, 8 * 650, 9 * 700, 12 * 850},
		Pierce: Tiered{0, 1, 1, 1}, Homing: 14})},
	{named("Ion Pulse"), Damage, onAtMost(OnKill, always(2)), nil, do(
		Nova{Damage: Tiered{120, 200, 320, 500}, Radius: Tiered{300, 390, 500, 600}, Stun: Tiered{3, 3.5, 4.5, 6}, AtSignal: true})},
	{named("Chain Reactor"), TopSpeed, onAtMost(OnKill, always(4)), nil, do(
		Ward{Tiered{1.5, 2, 2.5, 3}}, buff(TopSpeed, Tiered{60, 80, 105, 140}, Tiered{1.5, 2, 2.5, 3}))},

	{named("Adaptive Plating"), Armour, on(OnHurt), nil, do(
		Buff{Armour, Tiered{2, 4, 6, 10}, always(3), 15}, Buff{Damage, Tiered{4, 8, 12, 18}, always(3), 15},
		ring(Tiered{30, 55, 85, 130}, always(140)))},
	{named("Tesla Shield"), Armour, onAtMost(OnHurt, always(1)), nil, do(
		Nova{Damage: Tiered{70, 80, 90, 110}, Basis: EnemyHP, Radius: Tiered{350, 400, 470, 560}})},
	{named("Reflex Array"), TopSpeed, onAtMost(OnHurt, always(1.5)), nil, do(
		Launch{What: "spark", Count: Tiered{18, 24, 30, 40}, Damage: Tiered{70, 120, 190, 280},
			Speed: always(400), Size: always(6), Distance: always(0.8 * 400), Pierce: always(3)},
		Nova{Radius: always(120), Push: Tiered{55, 80, 110, 150}}, buff(TopSpeed, Tiered{25, 35, 50, 70}, always(2)))},
	{named("Failsafe Core"), Armour, onAtMost(OnHurt, always(8)), nil, do(
		Nova{Damage: Tiered{150, 250, 400, 600}, Radius: Tiered{375, 480, 600, 750}, Push: Tiered{90, 120, 150, 225}},
		buff(TopSpeed, Tiered{35, 50, 65, 85}, always(4)))},
	{named("Torpedo Bay"), Damage, onAtMost(OnHurt, Tiered{1, 0.8, 0.5, 0.3}), nil, do(Launch{
		What: "missile", Seeks: true, Count: Tiered{2, 2, 4, 6}, Damage: Tiered{160, 240, 360, 500},
		Speed: always(350), Size: always(10), Distance: always(3 * 350), Blast: Tiered{120, 150, 195, 240}, Homing: 6})},

	{named("Echo"), FireRate, on(OnHealed), nil, do(
		buff(FireRate, Tiered{25, 40, 60, 90}, long), ring(Tiered{25, 40, 60, 85}, always(160)))},
	{named("Caretaker"), Luck, on(OnHealed), nil, do(
		buff(Luck, Tiered{30, 45, 65, 90}, long), ring(Tiered{18, 30, 45, 65}, always(200)))},
	{named("Autodoc"), Armour, on(OnLevelUp), nil, do(Heal{Tiered{40, 55, 70, 100}}, Recharge{}, Vent{})},
	{named("Quartermaster"), MagnetRange, on(OnLevelUp), nil, do(buff(MagnetRange, Tiered{250, 350, 500, 700}, Tiered{6, 7, 8, 10}))},
	{named("Bacta Tank"), Armour, on(OnRingDone), nil, do(
		Heal{always(100)}, Ward{Tiered{5, 8, 12, 18}}, buff(Damage, Tiered{25, 40, 65, 100}, Tiered{15, 18, 22, 30}))},
	{named("Datacore"), Luck, on(OnRingDone), nil, do(Tinker{Tiered{2, 2, 3, 4}})},
	{named("Witness"), Damage, on(OnRingDone), nil, do(
		buff(Damage, Tiered{50, 80, 120, 180}, longer),
		Nova{Damage: Tiered{50, 80, 115, 160}, Edge: Tiered{25, 40, 55, 80}, Radius: always(280)})},
	{named("Lodestone"), Luck, on(OnCrateBroken), nil, do(buff(Luck, Tiered{40, 60, 90, 130}, longer))},
	{named("Breacher Charge"), Damage, on(OnCrateBroken), nil, do(Nova{
		Damage: Tiered{250, 350, 450, 600}, Edge: Tiered{70, 90, 110, 180}, Basis: WeaponDamage, AtSignal: true,
		Radius: Tiered{550, 700, 850, 1050}, Echoes: Tiered{0, 1, 1, 2}, Push: Tiered{0, 0, -80, -120}})},
	{named("Sympathetic Resonance"), Damage, on(OnWeaponCard), nil, do(Resonate{Tiered{1, 1, 2, 3}})}, // the levels are own

	{named("Combat Drone"), MagnetRange, Trigger{Kind: Constant}, nil, do(Drone{
		Orbit: Tiered{65, 70, 75, 80}, Reach: Tiered{550, 600, 700, 850}, Looks: Tiered{3.5, 4, 5, 6.5},
		Percent: Tiered{70, 85, 100, 120}, ElitePercent: Tiered{25, 35, 45, 55}, Radius: Tiered{55, 55, 110, 110}})}, // the radius is own
	{named("Phase Splitter"), Damage, Trigger{Kind: Constant}, nil, do(buff(ExtraShots, Tiered{1, 2, 2, 3}, lasting))}, // own at legendary
	{named("Gravity Pulse"), Armour, on(OnWeaponHit), []Condition{OrdinaryEnemy{}}, do(
		Repel{Push: Tiered{100, 140, 180, 250}, Stun: Tiered{0.2, 0.3, 0.4, 0.5}})},
	{named("Shield Emitter"), Armour, every(Tiered{5, 4, 3, 2}), nil, do(Emit{
		Count: Tiered{1, 1, 2, 2}, Radius: Tiered{156, 192, 228, 288}, Seconds: Tiered{5, 6.25, 7.5, 9.5}, Speed: Tiered{400, 440, 480, 600},
		Bursts: Tiered{0, 0.4, 0.9, 1.5}, BurstRadius: Tiered{0, 400, 550, 700}, Damage: always(80)})}, // the damage is own
}
