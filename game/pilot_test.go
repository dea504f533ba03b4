package game

import (
	"slices"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

func xpAt(x float64, amount int) Placement {
	return Placement{Kind: PlaceXP, Pos: geom.V(x, 0), Amount: amount}
}

func TestAnOrbPaysThePilotThePopupAndACue(t *testing.T) {
	r := bare(t, Setup{}, xpAt(0, 0), xpAt(125, 15), xpAt(-135, 7))
	r.Build.addRank(idOf(t, content.Modifiers, "xp-gain"), content.Common)
	r.refreshStats()
	gain := r.Ship.Stats.Share(content.XPGain)
	first, second := r.await(XPCollected).Amount, r.await(XPCollected).Amount
	r.within("the default orb", first, 10*gain, 0.5)
	r.within("the orb inside the magnet", second, 15*gain, 0.5)
	r.want(r.Pilot.XP == int(first+second) && r.Pilot.Popup == r.Pilot.XP, "pilot %+v", r.Pilot.Purse)
	r.wait(10 * tick.Rate)
	r.want(r.Orbs.Total() == 7 && r.Pilot.Popup == 0, "the orb beyond the magnet should stay, and the popup go")
}

func TestAKillDropsThrottledXP(t *testing.T) {
	for rarity, want := range []int{20, 41, 81, 122, 162} { // 15 × 3, 6, 12, 18, 24 × 0.45
		r := bare(t, Setup{}, Placement{Kind: PlaceEnemy, Rarity: content.Rarity(rarity), Pos: geom.V(400, 0)})
		r.strike(1, dummyHP)
		r.count("XP in the orb", r.Orbs.Total(), want)
	}
}

func TestXPOutlivesAFullPoolAndItsStageButNotADeath(t *testing.T) {
	r := bare(t, Setup{}, Placement{Kind: PlaceXP, Count: 3000, Amount: 7, Pos: geom.V(900, 0), Radius: 700})
	r.wait(20)
	r.count("XP in orbs", r.Orbs.Total(), 21_000)
	r.endStage()
	r.want(r.Pilot.XP == 21_000 && r.Orbs.Len() == 0, "the pilot has %d XP", r.Pilot.XP)

	r = bare(t, Setup{}, xpAt(500, 1))
	r.Ship.Hull, r.Pilot.Revives = 0, 0
	r.wait(1)
	r.want(r.Outcome == Lost && r.Orbs.Len() == 0, "outcome %v with %d orbs", r.Outcome, r.Orbs.Len())
}

func TestEachLevelQueuesItsOwnHand(t *testing.T) {
	for xp, want := range map[int]int{49: 0, 50: 1, 299: 2, 300: 3} {
		r := bare(t, armed(1, content.Rifle), xpAt(0, xp))
		r.wait(5 * tick.Rate)
		r.want(r.Frozen() == (want > 0), "%d XP: cards should wait, however long", xp)
		r.play(10, Command{Choice: Pick})
		r.want(r.Pilot.Level == want && len(r.seen(CardPicked)) == want && r.Spawner.Difficulty == float64(want) && !r.Frozen(),
			"%d XP: level %d after %d picks, want %d", xp, r.Pilot.Level, len(r.seen(CardPicked)), want)
	}
}

func TestRarityOddsAtLuck8(t *testing.T) {
	const rolls = 300_000
	r := bare(t, Setup{})
	odds := func() (percent content.ByRarity) {
		for range rolls {
			percent[r.rarityOf(Option{Kind: ModifierCard})] += 100.0 / rolls
		}
		return percent
	}
	for rarity, got := range odds() {
		r.within(content.Rarity(rarity).String(), got, content.ByRarity{47.1, 30.5, 16.4, 4.7, 1.2}[rarity], 0.25)
	}
	r.Ship.Stats[content.LuckBoost] = 100 // as luck 16: weights 50, 34.8, 19.8, 5.92, 1.64
	r.within("common at a luck multiplier of 1", odds()[content.Common], 100*50/112.16, 0.25)
}

func TestEveryHandHoldsAWeaponLevelAndAnyMerge(t *testing.T) {
	r := bare(t, Setup{Weapons: []StartWeapon{{content.Rifle, 20}, {content.Disc, 19}, {content.Mortar, 20}, {content.Phoenix, 20}}})
	for range 300 {
		var ids []string
		for _, card := range r.deal(LevelUpCards, nil) {
			ids = append(ids, card.ID())
			r.want(card.Kind != WeaponCard, "new weapons come only from chests")
		}
		slices.Sort(ids)
		r.want(len(slices.Compact(ids)) == 3 && slices.Contains(ids, "disc") && slices.Contains(ids, "4-way-burst"), "dealt %v", ids)
	}
}

func TestAWeaponCardGivesLevelsByRarity(t *testing.T) {
	for _, rarity := range content.Rarities.All() {
		for _, from := range []int{1, 19} {
			r := bare(t, armed(from, content.Rifle))
			r.take(Card{Option: Option{Kind: LevelCard}, Rarity: rarity})
			r.count("level", r.Build.Weapons[0].Level, min(20, from+rarity.Spec().Card.WeaponLevels))
		}
	}
}

func TestAMergeTakesTheLeftmostSlotAndFreesTheOther(t *testing.T) {
	r := bare(t, Setup{Weapons: []StartWeapon{{content.Disc, 5}, {content.Flame, 20}, {content.Rifle, 2}, {content.Mortar, 20}}})
	r.take(Card{Option: r.mergeOffers()[0].Option})
	want := []WeaponSummary{{content.Disc, 5}, {content.CarpetBomber, 1}, {content.Rifle, 2}}
	r.want(slices.Equal(r.Summary().Weapons, want) && !r.Build.Full(), "weapons %v, want %v", r.Summary().Weapons, want)
}

func TestThreeRerollsEachDealAFreshHand(t *testing.T) {
	r := bare(t, Setup{}, chestAt(0))
	r.await(HandDealt)
	for i := range 4 {
		before := r.offered()
		r.answerWith(Reroll, 0)
		repeats := slices.ContainsFunc(r.offered(), func(id string) bool { return slices.Contains(before, id) })
		r.want(repeats == (i == 3) && r.Rewards.Hand.Family == WeaponCards, "reroll %d: from %v to %v", i+1, before, r.offered())
	}
}

func TestABanishLastsTheRunAndSparesTheLastCard(t *testing.T) {
	r := bare(t, Setup{WeaponSlots: 4, WeaponPool: []content.WeaponID{content.Disc, content.Line, content.Sweep, content.Flame}}, chestAt(0), chestAt(0))
	r.await(HandDealt)
	dealt := r.offered()
	r.answerWith(Pick, 3)
	r.answerWith(Banish, -1)
	r.play(3, Command{Choice: Banish})
	r.want(len(r.offered()) == 1 && r.Pilot.Banishes == 1, "%v left, and %d banishes", r.offered(), r.Pilot.Banishes)
	r.answerWith(Pick, 0)
	r.want(len(r.offered()) == 1 && !slices.Contains(dealt, r.offered()[0]), "after %v, offered %v", dealt, r.offered())
}

func TestCardsTurnLeftToRightUnlessSkipped(t *testing.T) {
	r := bare(t, Setup{}, xpAt(0, 150))
	dealt := r.await(HandDealt).Tick
	for slot := range 3 {
		turned := r.await(CardRevealed)
		r.want(turned.Slot == slot && turned.Tick > dealt+24 && r.Rewards.Hand.Revealed() == (slot == 2), "card %d: %+v", slot, turned)
	}
	r.answerWith(Pick, 0)
	r.answerWith(Skip, 0)
	r.want(r.Rewards.Hand.Revealed(), "the reveal was not skipped")
}

func TestEachModifier(t *testing.T) {
	// What a legendary card, worth two common ones, makes of the bare Caiman's stats. Of an own amount, only the way is known.
	const up, down = -1, -2
	type stats = map[content.Stat]float64
	forEach(t, content.Modifiers, map[string]stats{
		"health":     {content.MaxHull: 180 * 1.3, content.Armour: 5.5, content.HullRegen: 1},
		"shield":     {content.MaxShield: 60 * 1.3, content.ShieldRegen: 6 * 1.15, content.ShieldDelay: 4 * 0.91},
		"overshield": {content.MaxShield: 90}, "charge": {content.ShieldRegen: 6 * 1.24}, "luck": {content.LuckBoost: 20},
		"bullet-damage": {content.BulletRanks: 2}, "energy-damage": {content.EnergyRanks: 2}, "fire-damage": {content.FireRanks: 2},
		"bomb-damage": {content.BombRanks: 2}, "all-damage": {content.AllRanks: 2},
		"speed":   {content.TopSpeed: up, content.Thrust: up, content.Drag: 0.36 * 0.8},
		"bulwark": {content.Armour: up}, "vitality": {content.HullRegen: up}, "thrust": {content.Thrust: up}, "heat": {content.HeatGain: down},
		"magnet": {content.MagnetRange: up}, "xp-gain": {content.XPGain: up}, "leech": {content.LifeSteal: up},
	}, func(t *testing.T, id content.ModifierID, changed stats) {
		r := bare(t, armed(1, content.WaveGun, content.CarpetBomber))
		onOffer := func() bool {
			return slices.ContainsFunc(r.modifierOffers(), func(o offer) bool { return o.Modifier == id })
		}
		r.want(onOffer(), "never offered")
		before := r.Ship.Stats
		r.Ship.Hull, r.Ship.Shield = 170, 50
		r.do(func() { r.take(Card{Option: Option{Kind: ModifierCard, Modifier: id}, Rarity: content.Legendary}) })
		for _, stat := range content.AllStats.All() {
			switch got, want := r.Ship.Stats[stat], changed[stat]; want {
			case 0:
				r.near(stat.String(), got, before[stat])
			case up, down:
				r.want(got != before[stat] && got > before[stat] == (want == up), "%v went from %v to %v", stat, before[stat], got)
			default:
				r.near(stat.String(), got, want)
			}
		}
		r.near("hull missing", r.Ship.Stats[content.MaxHull]-r.Ship.Hull, 10)
		r.near("shield missing", r.Ship.Stats[content.MaxShield]-r.Ship.Shield, 10)
		r.Build.Modifiers[0].Rank = 20
		r.want(!onOffer(), "offered beyond rank 20")
	})
}

func TestAModifierThatWouldDoNothingIsNotOffered(t *testing.T) {
	r := bare(t, Setup{Ship: idOf(t, content.Ships, "tank"), Weapons: []StartWeapon{{content.Mortar, 1}}})
	for _, o := range r.modifierOffers() {
		r.want(!slices.Contains([]string{"heat", "bullet-damage", "energy-damage", "fire-damage"}, o.ID()), "offered %s", o.ID())
	}
}

func TestStreakMilestonesPayOnce(t *testing.T) {
	r := bare(t, Setup{})
	for range 250 {
		r.kill(400, 0)
		r.wait(119)
	}
	var got [][2]float64
	for i, reached := range r.seen(StreakReached) {
		got = append(got, [2]float64{reached.Amount, r.seen(XPCollected)[i].Amount})
	}
	r.want(slices.Equal(got, [][2]float64{{10, 10}, {25, 30}, {50, 80}, {100, 200}, {200, 500}}), "kills and XP: %v", got)
	r.wait(1)
	r.want(r.Pilot.Streak.Kills == 0 && r.Tally.BestStreak == 250, "two seconds without a kill should end it")
}

func TestOnlyHullDamageEndsAStreak(t *testing.T) {
	r := bare(t, Setup{})
	r.kill(400, 0)
	r.suffer(1)
	r.count("streak after a shield hit", r.Pilot.Streak.Kills, 1)
	r.Ship.Shield = 0
	r.suffer(1)
	r.count("streak after a hull hit", r.Pilot.Streak.Kills, 0)
}
