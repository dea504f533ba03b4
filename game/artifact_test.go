package game

import (
	"slices"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// What sets artifacts off, once each.
func aSecond(r *rig) { r.wait(tick.Rate) }
func aCast(r *rig)   { r.await(WeaponFired) }
func aKill(r *rig)   { r.kill(0, 500) }
func aHit(r *rig)    { r.suffer(0) }
func aHeal(r *rig)   { r.do(func() { r.heal(0.01) }) }
func aLevel(r *rig)  { r.do(func() { r.grantLevel(); r.levelUp() }); r.Rewards = Rewards{} }
func aCrate(r *rig)  { r.putProp(content.Crate, r.Ship.Pos); r.wait(1) }
func aRing(r *rig) {
	r.Rings = []Ring{{ID: idOf(r.t, content.Rings, "magnet"), Charge: RingTicks - 1}}
	r.wait(1)
}
func aWeaponCard(r *rig) {
	r.offer(LevelUpCards, []Card{{Option: Option{Kind: LevelCard}}})
	r.answerWith(Pick, 0)
}
func aWeaponHit(r *rig) { r.await(EnemyHit) }

type gains = map[content.Stat]float64

// firing is what an artifact does at common, to a Caiman with 100 hull, 10 shield and 50 heat, a rifle and a disc,
// and a dummy 100 ahead.
type firing struct {
	cause func(*rig)
	times int
	// gains are points, or percentages of speed and armour. They last for seconds.
	gains   gains
	seconds float64
	// damage is flat, and dealt at the edge of a ring.
	damage, radius float64
	also           func(*rig)
}

func (r *rig) artifactHits(serial Serial) []Event {
	return slices.DeleteFunc(r.hitsOn(serial), func(e Event) bool { return e.Source.Kind != FromArtifact })
}

// soonHits checks how often, and how hard at first, the artifact hits the dummy in the next two seconds.
func soonHits(times int, damage func(*rig) float64) func(*rig) {
	return func(r *rig) {
		r.wait(2 * tick.Rate)
		r.count("hits", len(r.artifactHits(1)), times)
		r.near("damage", r.artifactHits(1)[0].Amount, damage(r))
	}
}

func flatly(damage float64) func(*rig) float64 {
	return func(r *rig) float64 { return damage * r.Toughness() }
}

func ofWeapon(share float64) func(*rig) float64 {
	return func(r *rig) float64 { return share * r.Power(content.Disc, 1).Damage }
}

func ranks(want int) func(*rig) {
	return func(r *rig) {
		got := 0
		for _, held := range r.Build.Modifiers {
			got += held.Rank
		}
		r.count("free ranks", got, want)
	}
}

func untilHit(r *rig) {
	r.wait(20 * tick.Rate)
	r.want(len(r.Build.Buffs) > 0 && len(r.seen(ArtifactFired)) == 1, "it should arm once, and last")
	aHit(r)
	r.wait(1)
	r.count("buffs after a hit", len(r.Build.Buffs), 0)
}

func pushes(speed float64) func(*rig) {
	return func(r *rig) { r.near("knockback", -r.Enemy(1).Push.Y, speed) }
}

func TestEachArtifact(t *testing.T) {
	const speed, rate, damage, armour, luck, magnet = content.TopSpeed, content.FireRate, content.Damage, content.Armour, content.Luck, content.MagnetRange
	surge := content.VitalitySurge.Spec()
	hunter, _ := idOf(t, content.Artifacts, "hunter").Spec().Do[1].(content.Nova)
	forEach(t, content.Artifacts, map[string]firing{
		"afterburner":      {aSecond, 12, gains{rate: 40, speed: 25}, 5, 0, 0, nil},
		"ablative-plating": {aSecond, 12, gains{armour: 25, damage: 35}, 5, 0, 0, nil},
		"ramming-prow":     {aSecond, 10, gains{speed: 45, damage: 30}, 4, 0, 0, nil},
		"surge-coil":       {aSecond, 12, gains{rate: 20, magnet: 60}, 4, 0, 0, nil},
		"halo":             {aSecond, 16, gains{armour: 30, speed: 25}, 3, 0, 0, nil},
		"kinetic-barrier":  {aSecond, 6, gains{speed: 40, luck: 35}, 0, 40, 180, untilHit},
		"combat-stim":      {aSecond, 8, gains{damage: 80}, 0, 60, 140, untilHit},
		"overdrive":        {aCast, 30, gains{damage: 30}, 5, 25, 200, nil},
		"slipstream":       {aCast, 25, gains{speed: 25}, 4, 15, 140, nil},
		"hunter":           {aCast, 50, gains{luck: 50}, 6, 22, hunter.Radius[0], nil},
		"killchain-coil":   {aKill, 30, gains{damage: 40}, 5, 30, 220, nil},
		"heartstone":       {aHit, 5, gains{armour: 30}, 5, 75, 200, nil},
		"adrenal-surge":    {aKill, 10, gains{luck: 60}, 15, 30, 200, nil},
		"frenzy":           {aKill, 10, gains{rate: 40}, 8, 45, 140, nil},
		"aegis":            {aKill, 10, gains{armour: 25}, 8, 40, 160, nil},
		"salvager":         {aKill, 10, gains{magnet: 50}, 8, 35, 180, nil},
		"adaptive-plating": {aHit, 1, gains{armour: 2, damage: 4}, 3, 30, 140, nil},
		"failsafe-core":    {aHit, 1, gains{speed: 35}, 4, 150, 375, pushes(90)},
		"echo":             {aHeal, 1, gains{rate: 25}, 8, 25, 160, nil},
		"caretaker":        {aHeal, 1, gains{luck: 30}, 8, 18, 200, nil},
		"quartermaster":    {aLevel, 1, gains{magnet: 250}, 6, 0, 0, nil},
		"witness":          {aRing, 1, gains{damage: 50}, 10, 25, 280, nil},
		"lodestone":        {aCrate, 1, gains{luck: 40}, 10, 0, 0, nil},
		"reactor-breach":   {aSecond, 30, nil, 0, 1000, 9999, nil},
		"chain-reactor":    {aKill, 1, gains{speed: 60}, 1.5, 0, 0, func(r *rig) { r.lasts("the ward", r.Ship.Ward, 90) }},
		"reflex-array":     {aHit, 1, gains{speed: 25}, 2, 0, 0, func(r *rig) { pushes(55)(r); r.count("sparks", len(r.Shots), 18) }},
		"bacta-tank":       {aRing, 1, gains{damage: 25}, 15, 0, 0, func(r *rig) { r.want(r.Ship.Hull == 180 && r.Ship.Ward == 300, "%+v", r.Ship.Defence) }},
		"marksman-ai":      {cause: aCast, times: 400, also: ranks(1)},
		"datacore":         {cause: aRing, times: 1, also: ranks(2)},
		"thermite-charge":  {cause: aSecond, times: 4, also: soonHits(8, flatly(30.0/4))},
		"shock-lance":      {cause: aSecond, times: 6, also: soonHits(1, ofWeapon(1.5))},
		"wraith-drone":     {cause: aKill, times: 1, also: soonHits(1, ofWeapon(1))},
		"torpedo-bay":      {cause: aHit, times: 1, also: soonHits(2, flatly(160))},
		"tesla-shield":     {cause: aHit, times: 1, also: soonHits(1, func(*rig) float64 { return 0.7 * dummyHP })},
		"breacher-charge":  {cause: aCrate, times: 1, also: soonHits(1, ofWeapon(2.5-1.8*100/550))},
		"capacitor-shield": {cause: aCast, times: 35, also: func(r *rig) { r.near("shield", r.Ship.Shield, 60) }},
		"autodoc":          {cause: aLevel, times: 1, also: func(r *rig) { r.want(r.Ship.Hull == 172 && r.Ship.Shield == 60 && r.Ship.Heat == 0, "%+v", r.Ship) }},
		"sabot-rounds":     {cause: aSecond, times: 4, also: func(r *rig) { r.want(r.Enemy(1).Shred == Stacks{1, 0.14, 360}, "%+v", r.Enemy(1).Shred) }},
		"gravity-pulse":    {cause: aWeaponHit, times: 1, also: pushes(100)},
		"phase-splitter":   {also: func(r *rig) { r.count("the rifle's shots", r.Power(content.Rifle, 1).Shots, 2) }},
		"vitality-surge": {cause: aSecond, times: int(surge.Trigger.Every[0]), also: func(r *rig) {
			heal, _ := surge.Do[0].(content.Heal)
			r.near("hull", r.Ship.Hull, 100+1.8*heal.Percent[0])
		}},
		"rail-capacitor": {cause: aSecond, times: 8, also: func(r *rig) {
			r.log = nil
			r.wait(5 * tick.Rate)
			r.want(slices.ContainsFunc(r.seen(EnemyHit), func(e Event) bool { return e.Amount == 5*r.Power(e.Source.Weapon, 1).Damage }), "no hit was fivefold")
			r.near("the charge left", r.Build.Weapons[0].Empowered+r.Build.Weapons[1].Empowered, 0)
		}},
		"orbital-strike": {cause: aKill, times: 10, also: func(r *rig) {
			r.wait(4*tick.Rate + 1)
			r.count("blasts", len(r.seen(Blasted)), 18)
			for _, e := range r.seen(Blasted) {
				r.want(e.Radius == 80 && e.Pos.InBox(geom.Vec{}, geom.V(300, 300)), "a blast of %v at %v", e.Radius, e.Pos)
			}
		}},
		"ion-pulse": {cause: aKill, times: 1, also: func(r *rig) {
			serial := r.dummy(0, 790)
			aKill(r) // within the cooldown
			r.wait(2 * tick.Rate)
			r.Enemy(serial).Stun = 0
			aKill(r)
			r.want(len(r.artifactHits(1)) == 0 && r.Enemy(serial).Stun == 180, "it should stun round the kill, not the ship")
			r.wantOneHit(serial, 120*r.Toughness())
		}},
		"sympathetic-resonance": {cause: aWeaponCard, times: 1, also: func(r *rig) {
			r.want(r.Build.Weapons[0].Level == 2 && r.Build.Weapons[1].Level > 1, "weapons %v", r.Summary().Weapons)
		}},
		"combat-drone": {also: func(r *rig) {
			r.Build.Weapons = nil
			r.near("a pulse", r.await(EnemyHit).Amount, 0.7*dummyHP)
			r.wait(3 * tick.Rate)
			r.within("its orbit, with nothing left to hunt", r.Drone.Pos.Len(), 65, 1)
		}},
		"shield-emitter": {cause: aSecond, times: 5, also: func(r *rig) {
			rim := r.dummy(-156, 0)
			r.wait(4 * tick.Rate)
			r.want(len(r.artifactHits(rim)) > 0 && len(r.artifactHits(1)) == 0, "its orb should cut only on the rim")
		}},
	}, checkFiring)
}

func checkFiring(t *testing.T, id content.ArtifactID, f firing) {
	setup := armed(1, content.Rifle, content.Disc)
	setup.Artifacts, setup.Heat = []StartArtifact{{ID: id}}, 50
	r := bare(t, setup)
	r.Ship.Hull, r.Ship.Shield, r.Ship.ShieldWait = 100, 10, forever
	r.dummy(0, -100)
	var edge, beyond Serial
	if f.radius > 0 {
		edge, beyond = r.dummy(f.radius, 0), r.dummy(-f.radius-5, 0)
	}
	before := r.Ship.Stats
	if id.Spec().Trigger.Signal == content.OnCast {
		r.Build.Weapons = r.Build.Weapons[:1] // so that no two casts share a tick
	}
	for range f.times {
		r.count("early firings", len(r.seen(ArtifactFired)), 0)
		f.cause(r)
	}
	r.count("firings", len(r.seen(ArtifactFired)), min(f.times, 1))

	for stat, want := range f.gains {
		if base := r.Ship.ID.Spec().Stats(1); stat == content.TopSpeed || stat == content.Armour {
			want *= base[stat] / 100
		}
		r.near("the gain in "+stat.String(), r.Ship.Stats[stat]-before[stat], want)
	}
	if f.radius > 0 {
		r.count("hits beyond the ring", len(r.artifactHits(beyond)), 0)
		r.wantOneHit(edge, f.damage*r.Toughness())
	}
	if f.also != nil {
		f.also(r)
	}
	if f.seconds > 0 {
		r.near("the buff's time", r.playUntil(Command{}, func() bool { return r.Ship.Stats == before }).Seconds(), f.seconds)
	}
}

func (r *rig) wantOneHit(serial Serial, damage float64) {
	r.t.Helper()
	r.count("hits", len(r.artifactHits(serial)), 1)
	r.near("damage", r.artifactHits(serial)[0].Amount, damage)
}

func TestAnArtifactRisesThroughFiveTiers(t *testing.T) {
	r, stim := bare(t, Setup{}), idOf(t, content.Artifacts, "combat-stim")
	r.wait(8 * tick.Rate)
	for _, want := range []float64{10 + 80, 20 + 80, 30 + 130, 40 + 200, 50 + 300, 50 + 300} {
		r.gainArtifact(stim)
		r.wait(1)
		r.near("the damage bonus", r.Ship.Stats[content.Damage], 10+want)
	}
	r.count("artifacts", len(r.Build.Artifacts), 1)
	r.want(!slices.ContainsFunc(r.artifactOffers(true), func(o offer) bool { return o.Artifact == stim }), "a legendary was offered again")
}

func TestBuffsRefreshAndOnlyAdaptivePlatingStacks(t *testing.T) {
	r := bare(t, Setup{Artifacts: []StartArtifact{{ID: idOf(t, content.Artifacts, "adaptive-plating")}, {ID: idOf(t, content.Artifacts, "echo")}}})
	before := r.Ship.Stats
	r.Ship.Hull = 100
	for range 20 {
		aHit(r)
		aHeal(r)
	}
	r.near("damage", r.Ship.Stats[content.Damage]-before[content.Damage], 15*4)
	r.near("fire rate", r.Ship.Stats[content.FireRate]-before[content.FireRate], 25)
}
