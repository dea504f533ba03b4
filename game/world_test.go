package game

import (
	"math"
	"slices"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// onlookers returns a run with dummies 200 and 590 from the origin and one beyond, and an orb far away.
// The checks below look at such a run just after a payout.
func onlookers(t *testing.T, setup Setup, placements ...Placement) *rig {
	r := bare(t, setup, append(placements, xpAt(1000, 1))...)
	r.dummy(200, 0)
	r.dummy(0, 590)
	r.dummy(0, -610)
	return r
}

func firesMagnet(r *rig) {
	r.want(!slices.Contains(r.Orbs.Locked, 0) && len(r.seen(MagnetFired)) == 1, "the global magnet did not fire")
}

func drawsIn(r *rig) {
	r.want(r.Enemy(1).Pos.X == 200-28 && r.Enemy(1).Push.X == -360 && r.Enemy(2).Push == geom.Vec{}, "the near enemy: %+v", r.Enemy(1))
}

func leaves(radius float64, ids ...content.PropID) func(*rig) {
	return func(r *rig) {
		var got []content.PropID
		for _, prop := range r.Props {
			got = append(got, prop.ID)
			r.within("a prop's distance", prop.Pos.Len(), radius, 1e-6)
		}
		slices.Sort(got)
		r.want(slices.Equal(got, ids), "left %v, want %v", got, ids)
	}
}

var leavesSupplies = leaves(110, content.ScrapPile, content.ScrapPile, content.CometFragment, content.MineralVein, content.MagnetarPulse)

func givesChest(r *rig) {
	r.want(len(r.Prizes) == 1 && r.Prizes[0].Kind == WeaponChest, "prizes %+v", r.Prizes)
}

func starPowered(seconds float64) func(*rig) {
	return func(r *rig) { r.near("Star Power", r.Ship.StarPower.Seconds(), seconds) }
}

func TestEachEventRing(t *testing.T) {
	forEach(t, content.Rings, map[string]func(*rig){
		"level-up": func(r *rig) {
			r.want(r.Pilot.Level == 1 && r.Pilot.XP == 50+40, "level %d, %d XP", r.Pilot.Level, r.Pilot.XP)
		},
		"magnet":       firesMagnet,
		"weapon":       givesChest,
		"artifact":     givesChest, // with fewer than two artifacts
		"forager":      func(r *rig) { r.want(r.Orbs.Len() == 1+8 && r.Orbs.Total() == 1+96, "orbs %v", r.Orbs.Amount) },
		"comet-shower": leaves(110, slices.Repeat([]content.PropID{content.CometFragment}, 5)...),
		"vortex":       drawsIn,
		"star-power":   starPowered(15),
		"cascade":      leavesSupplies,
		"regen": func(r *rig) {
			r.Ship.Hull = 10
			r.wait(10 * tick.Rate)
			r.Ship.Pos.X = 111
			r.wait(10 * tick.Rate)
			r.Ship.Pos.X = 0
			r.wait(20 * tick.Rate)
			r.near("hull after 20 of its 30 s inside", r.Ship.Hull, 10+20*1.8)
		},
		"horde": func(r *rig) {
			r.count("chargers", len(r.Enemies)-3, 4)
			for _, e := range r.Enemies[3:] {
				r.want(e.ID == content.Charger && e.Rarity == content.Rare && math.Round(e.Pos.Len()) == 110, "%+v", e)
			}
		},
		"pulse": func(r *rig) {
			r.count("enemies hit", len(r.seen(EnemyHit)), 2)
			r.near("damage", r.hitsOn(2)[0].Amount, 250*r.Toughness())
		},
	}, func(t *testing.T, id content.RingID, check func(*rig)) {
		r := onlookers(t, Setup{}, Placement{Kind: PlaceEvent, Ring: id})
		r.Pilot.XP, r.Ship.Pos.Y = 20, id.Spec().Radius+1
		r.wait(tick.Rate)
		r.Ship.Pos.Y -= 2
		r.lasts("the meter", r.await(RingDone).Tick-tick.Rate, RingTicks)
		r.Ship.Pos.Y = 0
		check(r)
		r.count("rings left", len(r.Rings), 0)
	})
}

func TestRingsLieApartAndWakeAt25Kills(t *testing.T) {
	r := begin(t, Setup{})
	r.Rings[0].ID = idOf(t, content.Rings, "regen")
	for i, ring := range r.Rings {
		_, _, blocked := r.Stage.hit(ring.Pos, 40)
		crowded := slices.ContainsFunc(r.Rings[:i], func(other Ring) bool { return other.Pos.Within(ring.Pos, 500) })
		r.want(ring.Pos.Len() >= 500 && !blocked && !crowded, "a ring at %v", ring.Pos)
	}
	for _, c := range []struct {
		kills    int
		hullLost float64
	}{{24, 1}, {25, 0}, {25, 1}} {
		r.Tally.Kills, r.Tally.HullLost = c.kills, c.hullLost
		r.runRings()
		for _, ring := range r.Rings {
			r.want(ring.Asleep == (c.kills < 25 || ring.ID == r.Rings[0].ID && c.hullLost == 0), "%v at %+v", ring.ID, c)
		}
	}
}

func TestEachProp(t *testing.T) {
	type spoils struct {
		least, most int // XP, when a level costs 575
		chance      float64
		check       func(*rig)
	}
	forEach(t, content.Props, map[string]spoils{
		"scrap-pile":     {4 * 11, 4 * 11, 0.15, firesMagnet},
		"drone-wreck":    {6 * 12, 6 * 12, 0.3, func(r *rig) { r.lasts("the ward", r.Ship.Ward, 30) }},
		"comet-fragment": {7 * 9, 7 * 9, 0.35, func(r *rig) { r.near("speed", r.Ship.Vel.X, 150) }},
		"volatile-crystal": {8 * 13, 8 * 13, 0.25, func(r *rig) {
			r.Ship.Vel = geom.Vec{}
			r.want(r.await(AttackFired).Radius == 180 && r.seen(ShieldHit)[0].Amount == 4*armoured, "the cloud should deal 4 within 180")
		}},
		"mineral-vein":   {10 * 14, 10 * 14, 0.3, leaves(70, content.CometFragment, content.MagnetarPulse)},
		"magnetar-pulse": {6 * 12, 6 * 12, 1, drawsIn},
		"supply-pod":     {12 * 21, 12 * 21, 1, leavesSupplies},
		"crate":          {18, 54, 0, nil},
	}, func(t *testing.T, id content.PropID, c spoils) {
		const trials = 400
		paid := 0.0
		for seed := range uint64(trials) {
			r := onlookers(t, Setup{Seed: seed}, Placement{Kind: PlaceProp, Prop: id})
			r.Pilot.Level, r.Ship.Vel.X = 10, 100
			before := r.Ship
			r.do(r.runProps)
			r.want(r.Orbs.Total()-1 >= c.least && r.Orbs.Total()-1 <= c.most, "%d XP, want %d to %d", r.Orbs.Total()-1, c.least, c.most)
			if len(r.log) > 1 || r.Ship != before || len(r.Props) > 0 || r.Enemy(1).Pos.X != 200 {
				paid++
				c.check(r)
			}
		}
		if math.Abs(paid/trials-c.chance) > 0.06 {
			t.Errorf("it paid %v times in %d, want a share of %v", paid, trials, c.chance)
		}
	})
}

func TestShotsWearPropsDownButPassCrates(t *testing.T) {
	r := bare(t, armed(1, content.Phoenix), Placement{Kind: PlaceProp, Prop: content.DroneWreck, Pos: geom.V(200, 0)},
		Placement{Kind: PlaceProp, Prop: content.Crate, Pos: geom.V(-200, 0)})
	r.wait(2 * tick.Rate)
	r.want(len(r.Props) == 1 && r.Props[0].ID == content.Crate, "props %+v", r.Props)
}

func TestPropsAreStrewnOutOfSightAndApart(t *testing.T) {
	r := begin(t, Setup{})
	for range 40 {
		r.replenishProps()
	}
	for i, prop := range r.Props {
		crowded := slices.ContainsFunc(r.Props[:i], func(other Prop) bool { return other.Pos.Within(prop.Pos, 160) })
		r.want(!crowded && prop.Pos.Len() >= 500 && prop.Pos.Len() <= 1400 && !prop.Pos.InBox(geom.Vec{}, HalfSight()), "a prop at %v", prop.Pos)
	}
	props := len(slices.DeleteFunc(r.Props, func(p Prop) bool { return p.ID == content.Crate }))
	r.want(props > 0 && props < 10, "%d props; only the highest crate setting has 10", props)
}

func TestEachBoon(t *testing.T) {
	forEach(t, content.Boons, map[string]func(*rig){
		"forge-strike":    func(r *rig) { r.wantShow(Upgrade{0, content.Rifle, 4, 5}) },
		"ascension":       func(r *rig) { r.want(r.Build.Artifacts[0].Tier == content.Uncommon, "%+v", r.Build.Artifacts) },
		"star-power":      starPowered(60),
		"second-thoughts": func(r *rig) { r.want(r.Pilot.Rerolls > 3, "no more rerolls") },
		"exile":           func(r *rig) { r.want(r.Pilot.Banishes > 3, "no more banishes") },
		"refuel":          func(r *rig) { r.count("revives", r.Pilot.Revives, 2) },
		"magnet-storm":    firesMagnet,
		"defy":            func(r *rig) { r.want(r.Build.Full() && r.Build.Weapon(content.Defy) != nil, "%+v", r.Build.Weapons) },
	}, func(t *testing.T, id content.BoonID, check func(*rig)) {
		setup := armed(4, content.Rifle)
		setup.Artifacts = []StartArtifact{{}}
		r := onlookers(t, setup, Placement{Kind: PlaceStar})
		r.await(HandDealt)
		r.playUntil(Command{Choice: Reroll}, func() bool {
			r.Pilot.Rerolls = 3
			return r.Rewards.Hand.Cards[0].Boon == id
		})
		r.answerWith(Pick, 0)
		check(r)
	})
}

func TestAShootingStarIsCaughtOrLost(t *testing.T) {
	r := bare(t, Setup{}, Placement{Kind: PlaceStar, Pos: geom.V(600, 0)})
	r.within("its speed toward the ship", -r.Prizes[0].Vel.X, 154, 20)
	touched := r.await(PrizeTouched)
	r.within("the catch", touched.Pos.X, 98.5, 1.5)
	r.lasts("its flight", r.await(HandDealt).Tick-touched.Tick, 36)
	cards := r.Rewards.Hand.Cards
	r.want(len(cards) == 2 && cards[0].Rarity == content.Legendary && cards[0].Boon != cards[1].Boon, "cards %+v", cards)

	r = bare(t, Setup{}, Placement{Kind: PlaceStar, Pos: geom.V(600, 0)})
	r.Ship.Pos.Y = 200
	r.wait(6 * tick.Rate)
	r.Ship.Pos.Y = 0
	r.wait(1)
	r.near("top speed in its trail", r.Ship.TopSpeed(), 135*1.3)
	r.wait(25 * tick.Rate)
	r.want(len(r.Prizes) == 0 && !r.Frozen() && r.Ship.TopSpeed() == 135, "it should be gone")
}

func TestStarsComeInTheSecondHalfAndSoonerInLaterStages(t *testing.T) {
	r := begin(t, Setup{Stage: 4})
	var intervals []tick.Count
	for range 2001 {
		intervals = append(intervals, r.starInterval())
		r.within("the first star", r.newSupply().NextStar.Seconds(), 150, 30)
	}
	slices.Sort(intervals)
	r.within("the median interval", intervals[1000].Seconds(), 30, 1.5)
	r.within("one deviation above it", intervals[1683].Seconds(), 30*math.Exp(0.5), 3)
}
