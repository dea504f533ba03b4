package game

import (
	"slices"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

func enemyAt(id content.EnemyID, x float64) Placement {
	return Placement{Kind: PlaceEnemy, Enemy: id, Pos: geom.V(x, 0)}
}

// threatened reports whether a shown hazard, or a bullet that one fired, could reach the ship in the next tick.
func (r *rig) threatened() bool {
	reach := r.Ship.Radius() + 5
	return len(r.Bullets) > 0 || find(r.Hazards, func(h *Hazard) bool { return h.Age+1 >= h.Warning && h.Area.Touches(r.Ship.Pos, reach) }) != nil
}

// endure holds the ship still at a place until the attack under way is over, and returns the damage taken.
func (r *rig) endure(at geom.Vec) (damage float64) {
	r.t.Helper()
	for len(r.Hazards)+len(r.Bullets) > 0 {
		for i := range r.Enemies {
			r.Enemies[i].Cooldown, r.Enemies[i].RammableAt = forever, forever
		}
		r.Ship.Pos, r.Ship.Vel, r.Ship.ShieldWait = at, geom.Vec{}, forever
		warned, before := r.threatened(), r.Ship.Shield
		r.wait(1)
		r.want(warned || r.Ship.Shield == before, "hurt at tick %d with no warning", r.Tick)
		damage += before - r.Ship.Shield
	}
	return damage / armoured
}

func TestEachEnemysAttackAndItsWarning(t *testing.T) {
	type attack struct {
		kind HazardKind
		hits int // on a ship that stays; 0 for the table's own figure
	}
	cases := map[string]attack{
		"orb": {Blast, 1}, "wisp": {Blast, 1}, "charger": {Dash, 1}, "brute": {Dash, 1}, "shooter": {kind: Gun}, "spitter": {kind: Gun},
		"mortar": {Blast, 1}, "bombardier": {Blast, 1}, "gunner": {kind: Beam}, "suppressor": {kind: Beam},
		"field": {Zone, 10}, "burner": {Zone, 20}, "sniper": {Gun, 1}, "lurker": {Gun, 1}, "racer": {kind: Dash}, "sprinter": {kind: Dash},
	}
	forEach(t, content.Enemies, cases, func(t *testing.T, id content.EnemyID, c attack) {
		spec := id.Spec()
		// threat returns a run at the moment that the attack's aim is fixed.
		threat := func() (*rig, Hazard) {
			r := bare(t, Setup{}).sturdy()
			if spec.Tactic == content.Races {
				r.sendRacers(Arrival{ID: id, Offset: geom.V(500, 0)})
				c.hits = len(r.Enemies)
				r.within("racers in a group", float64(c.hits), 4, 1)
			} else {
				r.place(&Placement{Kind: PlaceEnemy, Enemy: id}, geom.V(0.4*spec.Attack.Range, 0))
			}
			r.playUntil(Command{}, func() bool { return len(r.Hazards) > 0 && r.Hazards[0].Age > r.Hazards[0].Tracking })
			return r, r.Hazards[0]
		}

		r, h := threat()
		r.want(h.Kind == c.kind && h.Warning >= tick.Of(spec.Attack.Warning), "a hazard of kind %d that warns for %d ticks", h.Kind, h.Warning)
		if c.hits == 0 {
			c.hits = spec.Attack.Hits
		}
		each := spec.Attack.Damage * 3 * 0.75 * 0.6
		if got := r.endure(h.Area.Nearest(r.Ship.Pos)); spec.Tactic == content.Circles {
			r.want(got >= each-1e-6 && got <= each*float64(c.hits)+1e-6, "a burst dealt %v, want up to %d hits of %v", got, c.hits, each)
		} else {
			r.near("damage inside the area", got, each*float64(c.hits))
		}

		r, h = threat()
		if spec.Tactic != content.Circles { // its lane moves with it
			outside, aside := h.Area.Nearest(r.Ship.Pos), h.Area.At.Toward(h.Area.To).Right()
			for h.Area.Touches(outside, r.Ship.Radius()+1) {
				outside = outside.Add(aside)
			}
			r.near("damage just outside the area", r.endure(outside), 0)
		}
	})
}

func TestHowEnemiesKeepTheirDistance(t *testing.T) {
	for id, band := range map[content.EnemyID][2]float64{
		content.Orb: {0, 32}, content.MortarBug: {60, 140}, content.Field: {60, 100}, content.Shooter: {130, 250},
	} {
		r := bare(t, Setup{Invulnerable: true}, enemyAt(id, 600))
		e := &r.Enemies[0]
		e.Cooldown = forever
		r.wait(30 * tick.Rate)
		r.want(e.Pos.Len() >= band[0] && e.Pos.Len() <= band[1], "%v stays %v away, want %v", id, e.Pos.Len(), band)
		r.want((e.Vel.Len() > 0) == (id == content.Shooter), "%v moves at %v: only a shooter keeps circling", id, e.Vel.Len())
	}
	for from, want := range map[float64]float64{50: 0.6 * 200, 500: 1.5 * 200} {
		r := bare(t, Setup{Invulnerable: true}, enemyAt(content.Sniper, from))
		r.Enemies[0].Cooldown = forever
		r.wait(10 * tick.Rate)
		r.within("a sniper's distance", r.Enemies[0].Pos.Len(), want, 1)
	}
}

func TestAnOrbBacksOffThenHopsOntoItsCircle(t *testing.T) {
	r := bare(t, Setup{}, enemyAt(content.Orb, 100))
	r.Enemies[0].Born = -WarpIn // it attacks at once
	warned := r.await(AttackWarned)
	fired := r.await(AttackFired)
	r.within("wind-up and hop", (fired.Tick - warned.Tick).Seconds(), 1.12+0.25, 0.025)
	r.near("ground gained", 100-r.Enemies[0].Pos.X, 50-15)
	r.near("its distance from the blast", r.Enemies[0].Pos.Dist(fired.Pos), 0)
}

func TestRarityGrowsAttacks(t *testing.T) {
	warn := func(id content.EnemyID) Hazard {
		placement := enemyAt(id, 80)
		placement.Rarity = content.Legendary
		r := bare(t, Setup{}, placement)
		r.await(AttackWarned)
		return r.Hazards[0]
	}
	r := bare(t, Setup{})
	r.near("an orb's blast", warn(content.Orb).Area.Radius, 32*1.8)
	r.near("a mortar's blast", warn(content.MortarBug).Area.Radius, 28*1.6)
	r.near("a sniper's charge", warn(content.Sniper).Warning.Seconds(), 2.5/2)
	r.count("a field's pulses", warn(content.Field).Pulses, 15)
}

func TestMortarsLeadTheShipAndShareOneShellIn2Seconds(t *testing.T) {
	r := bare(t, Setup{Invulnerable: true}, Placement{Kind: PlaceEnemy, Enemy: content.MortarBug, Count: 10, Radius: 200})
	r.wait(20 * tick.Rate)
	r.count("shells in 20 s", len(r.seen(AttackWarned)), 10)
	r.Ship.Vel, r.Spawner.NextShell = geom.V(100, 0), 0
	r.windUp(&r.Enemies[0], content.MortarBug.Spec())
	r.near("the lead", r.Hazards[len(r.Hazards)-1].Area.At.X, 0.5*100*6.6)
}

func TestAStunCallsOffAnAttackAndKeepsTheLongerTime(t *testing.T) {
	r := bare(t, Setup{}, enemyAt(content.Charger, 200), enemyAt(content.Racer, 900))
	r.await(AttackWarned)
	charger, racer := &r.Enemies[0], &r.Enemies[1]
	pos := charger.Pos
	r.stun(charger, 300)
	r.stun(charger, 10)
	r.stun(racer, 300)
	racer.shove(geom.V(100, 0))
	r.want(racer.Stun == 0 && racer.Push == geom.Vec{}, "a racer was stunned or pushed")
	r.wait(299)
	r.want(charger.Pos == pos && len(r.Hazards) == 0 && r.Ship.Shield == 60, "the stunned charger acted")
}

func TestEnemiesBeyond1500AreRemovedWithoutAKill(t *testing.T) {
	r := bare(t, Setup{})
	r.addEnemy(content.Orb, content.Common, geom.V(1490, 0))
	r.addEnemy(content.Orb, content.Common, geom.V(1510, 0))
	r.wait(1)
	r.want(len(r.Enemies) == 1 && r.Tally.Kills == 0 && r.Orbs.Len() == 0, "%d enemies and %d kills", len(r.Enemies), r.Tally.Kills)
}

// lostTo returns what a hit takes off the first enemy.
func (r *rig) lostTo(damage float64) float64 {
	before := r.Enemy(1).HP
	r.strike(1, damage)
	return before - r.Enemy(1).HP
}

func (r *rig) shieldLost() float64 { return (60 - r.Ship.Shield) / armoured }

func TestEachAffix(t *testing.T) {
	// An elite affix is given to a dummy 170 away. A boss's is met in a fight, where the first body has it.
	type trial struct {
		boss  string
		drops string
		check func(*rig)
	}
	guardedBy := func(guards int) func(*rig) {
		return func(r *rig) {
			for guard := range Serial(guards) {
				r.near("damage while guarded", r.lostTo(10), 0)
				r.Enemy(2 + guard).HP = 0
				r.wait(1)
			}
			r.near("damage once the guards are dead", r.lostTo(10), 10)
		}
	}
	forEach(t, content.Affixes, map[string]trial{
		"phasing": {"", "comet-fragment", func(r *rig) {
			immune := tick.Count(0)
			for range 16 * tick.Rate {
				if r.wait(1); r.lostTo(1) == 0 {
					immune++
				}
			}
			r.near("seconds immune in 16", immune.Seconds(), 2.4)
		}},
		"reflective-burst": {"", "volatile-crystal", func(r *rig) {
			r.strike(1, 11.9)
			r.near("damage from a light hit", r.shieldLost(), 0)
			r.strike(1, 12)
			r.wait(tick.Rate)
			r.Ship.Pos = geom.V(-11, 0)
			r.strike(1, 12)
			r.near("damage from one hit within 180 and one beyond", r.shieldLost(), 10)
		}},
		"burning-aura": {"", "", func(r *rig) {
			r.wait(3 * tick.Rate)
			r.near("damage in 3 s", r.shieldLost(), 18)
			r.near("its radius", r.Hazards[0].Area.Radius, 200)
		}},
		"volatile": {"", "volatile-crystal", func(r *rig) {
			r.strike(1, lethal)
			r.near("its radius", r.await(AttackFired).Radius, 250)
			r.near("damage", r.shieldLost(), 25)
		}},
		"gravity-well": {"", "magnetar-pulse", func(r *rig) {
			r.wait(tick.Rate)
			r.want(r.Ship.Pos == geom.Vec{}, "it should be harmless in life")
		}},
		"regenerating": {"", "mineral-vein", func(r *rig) {
			r.Enemies[0].HP /= 2
			r.wait(2 * tick.Rate)
			r.near("its share of HP", r.Enemies[0].HP/r.Enemies[0].MaxHP, 0.53)
		}},
		"summoner": {"", "scrap-pile scrap-pile scrap-pile", func(r *rig) {
			for _, c := range []struct{ share, enemies float64 }{{0.51, 1}, {0.5, 3}, {0.1, 3}} {
				r.Enemies[0].HP = c.share * r.Enemies[0].MaxHP
				r.wait(1)
				r.near("enemies", float64(len(r.Enemies)), c.enemies)
			}
			r.within("a summoned orb's distance", r.Enemies[1].Pos.Dist(r.Enemies[0].Pos), 60, 2)
		}},
		"hardened": {"", "drone-wreck", func(r *rig) {
			spec := content.Hardened.Spec()
			for _, hardness := range []float64{0, 0.5, 1, 1} {
				r.within("damage", r.lostTo(100), 100*(1-hardness*spec.Amount), 1e-3)
				r.wait(tick.Of(spec.Seconds / 2))
			}
		}},
		"shielded": {"killer-croc", "", guardedBy(4)},
		"gated":    {"junkrat-captains", "", guardedBy(2)},
		"shielded-respawn": {"hive-queen", "", func(r *rig) {
			guardedBy(4)(r)
			r.playUntil(Command{}, func() bool { return r.Enemy(1).Immune })
			r.within("the anchors' return", r.Time.Seconds(), 12, 0.02)
		}},
		"respawn-as": {"awakened-mech", "", func(r *rig) {
			for _, c := range []struct {
				share float64
				form  string
			}{{0.67, "Loader"}, {0.66, "Drillbot"}, {0.34, "Drillbot"}, {0.33, "Bigbot"}} {
				r.Enemy(1).HP = c.share * r.Enemy(1).MaxHP
				r.wait(1)
				r.want(r.Enemy(1).Part.Form().Name == c.form, "at %v of its HP, want %s", c.share, c.form)
				r.near("its share of HP", r.Fights[0].HP/r.Fights[0].MaxHP, c.share)
			}
			r.want(find(r.Hazards, func(h *Hazard) bool { return h.Kind == Zone && h.Area.Radius == 70 && h.Damage == 18*h.Gap.Seconds() }) != nil, "no pad burns")
		}},
		"armored": {"reactor-core", "", func(r *rig) { r.near("damage", r.lostTo(10), 5) }},
	}, func(t *testing.T, id content.AffixID, c trial) {
		if c.boss != "" {
			c.check(fighting(t, idOf(t, content.Bosses, c.boss)))
			return
		}
		elite := func(r *rig) *rig {
			e := r.Enemy(r.dummy(170, 0))
			e.promote(content.AffixSet(0).With(id))
			e.Born = r.Time
			return r
		}
		c.check(elite(bare(t, Setup{})))

		r := elite(begin(t, Setup{}))
		r.strike(1, lethal)
		drops := ""
		for _, prop := range r.Props {
			drops += " " + prop.ID.String()
		}
		r.want(drops == " "+c.drops || drops+c.drops == "", "it left%s, want %s", drops, c.drops)
		r.count("an elite's flat XP", r.Pilot.XP, 15)
	})
}

func TestAffixRolls(t *testing.T) {
	const rolls = 20_000
	r := bare(t, Setup{})
	for rarity, want := range []float64{0, 0, 0.7, 1.5, 2.5} {
		var mean, favoured float64
		for range rolls {
			affixes := slices.Collect(r.rollAffixes(content.Charger, content.Rarity(rarity)).All)
			mean += float64(len(affixes)) / rolls
			if slices.Contains(affixes, content.Hardened) {
				favoured += 1.0 / rolls
			}
		}
		r.within("affixes on average", mean, want, 0.015)
		if content.Rarity(rarity) == content.Rare {
			r.within("the odds of the favoured one", favoured, 0.7*3/10, 0.01)
		}
	}
}

func TestAnEliteThatIsLeftBehindIsGone(t *testing.T) {
	for _, affix := range []content.AffixID{content.Regenerating, content.Summoner} {
		r := bare(t, Setup{})
		r.addEnemy(content.Charger, content.Rare, geom.V(removalDistance+100, 0)).promote(content.AffixSet(0).With(affix))
		if r.Step(Command{}); len(r.Enemies) > 0 {
			t.Errorf("%v: %d enemies are left, the first with %v HP", affix, len(r.Enemies), r.Enemies[0].HP)
		}
	}
}
