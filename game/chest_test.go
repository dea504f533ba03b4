package game

import (
	"slices"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

func chestAt(x float64) Placement { return Placement{Kind: PlaceChest, Pos: geom.V(x, 0)} }

func (r *rig) wantShow(want ...Upgrade) {
	r.t.Helper()
	show := r.Rewards.Show
	if show == nil || r.Rewards.Hand != nil || !r.Frozen() || !slices.Equal(show.Upgrades, want) {
		r.t.Fatalf("show %+v and hand %+v, want only the show %v", show, r.Rewards.Hand, want)
	}
	for _, upgrade := range want {
		r.count("level", r.Build.Weapons[upgrade.Slot].Level, upgrade.To)
	}
}

func (r *rig) offered() (ids []string) {
	for _, card := range r.Summary().Cards {
		ids = append(ids, card.ID)
	}
	slices.Sort(ids)
	return ids
}

func TestTheMandalaRingReaches50(t *testing.T) {
	for _, kind := range []PlaceKind{PlaceChest, PlaceArtifactBox} {
		for x, want := range map[float64]bool{49.9: true, 50.1: false} {
			r := bare(t, Setup{}, Placement{Kind: kind, Pos: geom.V(x, 0)})
			r.wait(1)
			r.want(r.Frozen() == want && (len(r.seen(PrizeTouched)) == 1) == want, "%v at %v: frozen %v", kind, x, r.Frozen())
		}
	}
}

func TestAChestFreezesTheWorldAndFliesFor29Ticks(t *testing.T) {
	r := bare(t, armed(1, content.Rifle), chestAt(40), Placement{Kind: PlaceEnemy, Pos: geom.V(300, 0)})
	r.play(1, Command{Thrust: true})
	r.want(r.seen(PrizeTouched)[0].Pos == geom.V(40, 0), "the burst is not at the chest")
	ship, enemy, weapon := r.Ship, r.Enemies[0], r.Build.Weapons[0]
	for i := range 29 {
		r.count("chests in flight", len(r.Prizes), 1)
		share := float64(i) / 29
		r.near("the chest's place", r.Prizes[0].ShownAt(geom.V(140, 0)).X, 40+100*share*share*share)
		r.want(r.Frozen() && !r.Rewards.busy(), "tick %d of the flight: a reward, or no freeze", i)
		r.play(1, Command{Thrust: true, Heading: 90})
	}
	r.want(len(r.Prizes) == 0 && r.Rewards.Hand != nil && len(r.seen(PrizeOpened)) == 1, "the chest did not open")
	r.want(r.Tick == 30 && r.Time == 1, "tick %d and time %d, want 30 and 1", r.Tick, r.Time)
	r.want(r.Ship == ship && r.Enemies[0] == enemy && r.Build.Weapons[0] == weapon, "the world moved")
}

func TestAFreeSlotOffersThreeUnownedBaseWeapons(t *testing.T) {
	met := map[content.WeaponID]bool{}
	for seed := range uint64(60) {
		r := bare(t, Setup{Seed: seed, Weapons: []StartWeapon{{content.Rifle, 3}}}, chestAt(0))
		r.await(HandDealt)
		r.count("different cards", len(slices.Compact(r.offered())), 3)
		cards := r.Rewards.Hand.Cards
		for _, card := range cards {
			met[card.Weapon] = true
			r.want(card.Kind == WeaponCard && card.Weapon != content.Rifle && card.Weapon.Spec().Class == content.BaseWeapon, "offered %+v", card)
		}
		r.answerWith(Pick, 1)
		want := []WeaponSummary{{content.Rifle, 3}, {cards[1].Weapon, 1}}
		r.want(slices.Equal(r.Summary().Weapons, want) && !r.Frozen(), "weapons %v, want %v and play to go on", r.Summary().Weapons, want)
	}
	if len(met) != 17 {
		t.Errorf("%d weapons were offered, want the other 17", len(met))
	}
}

func TestTheWeaponPoolNarrowsTheOffer(t *testing.T) {
	setup := armed(1, content.Rifle)
	setup.WeaponPool = []content.WeaponID{content.Rifle, content.Disc, content.Mortar}
	r := bare(t, setup, chestAt(0))
	r.await(HandDealt)
	r.want(slices.Equal(r.offered(), []string{"disc", "mortar"}), "offered %v", r.offered())
	r.answerWith(Reroll, 0)
	r.count("rerolls after one with nothing to deal", r.Pilot.Rerolls, 3)
}

func TestFullSlotsUpgradeEveryWeaponUpTo20(t *testing.T) {
	r := bare(t, Setup{Weapons: []StartWeapon{{content.Rifle, 3}, {content.Disc, 20}}}, chestAt(0))
	r.await(AutoUpgraded)
	r.wantShow(Upgrade{0, content.Rifle, 3, 4}, Upgrade{1, content.Disc, 20, 20})
	r.lasts("the show", r.playUntil(Command{}, func() bool { return !r.Frozen() }), ShowTicks)
	r.want(r.Time == 1 && len(r.seen(HandDealt)) == 0, "time moved, or cards were dealt")
}

func TestAnExhaustedPoolUpgradesInstead(t *testing.T) {
	setup := armed(1, content.Rifle)
	setup.WeaponPool = []content.WeaponID{content.Rifle}
	r := bare(t, setup, chestAt(0))
	r.await(AutoUpgraded)
	r.wantShow(Upgrade{0, content.Rifle, 1, 2})
	r.answerWith(Skip, 0)
	r.want(!r.Frozen(), "the show was not skipped")
}

func TestAChestWithNothingToGiveUnfreezes(t *testing.T) {
	maxed := bare(t, armed(20, content.Rifle, content.Disc), chestAt(0))
	for _, id := range content.Modifiers.All() {
		maxed.Build.Modifiers = append(maxed.Build.Modifiers, Modifier{id, 20, 20})
	}
	for _, r := range []*rig{maxed, bare(t, Setup{WeaponPool: []content.WeaponID{}}, chestAt(0))} {
		r.await(PrizeOpened)
		r.want(!r.Frozen() && len(r.seen(HandDealt, AutoUpgraded)) == 0, "rewards %+v", r.Rewards)
	}
}

func TestTwoChestsInOneTickWithOneFreeSlot(t *testing.T) {
	r := bare(t, armed(1, content.Rifle), chestAt(20), chestAt(-20))
	r.wait(1)
	r.want(r.Prizes[0].Slots == SlotsFree && r.Prizes[1].Slots == SlotsFree, "both touches should see a free slot")
	r.await(HandDealt)
	picked := r.Rewards.Hand.Cards[0].Weapon
	r.answerWith(Pick, 0)
	r.wantShow(Upgrade{0, content.Rifle, 1, 2}, Upgrade{1, picked, 1, 2})
	r.count("weapons", len(r.Build.Weapons), 2)
}

func TestFullAtTheTouchUpgradesThoughAMergeFreedASlot(t *testing.T) {
	r := bare(t, armed(20, content.Rifle, content.Burst), chestAt(0), Placement{Kind: PlaceXP, Amount: 50})
	r.want(r.await(HandDealt).Family == LevelUpCards, "the level-up should come first")
	r.answerWith(Pick, slices.IndexFunc(r.Rewards.Hand.Cards, func(c Card) bool { return c.Kind == MergeCard }))
	r.await(AutoUpgraded)
	r.wantShow(Upgrade{0, content.MegaBullet, 1, 2})
}

func TestARewardWithoutASnapshotChecksTheSlotsWhenDispatched(t *testing.T) {
	r := bare(t, armed(1, content.Rifle))
	r.Rewards.Queue = []Reward{{Family: WeaponCards}, {Family: WeaponCards}}
	r.await(HandDealt)
	r.answerWith(Pick, 0)
	r.count("auto-upgrades", len(r.seen(AutoUpgraded)), 1)
}

// chestTimes runs only the prizes of the rest of a stage, and returns the seconds at which chests appear.
func (r *rig) chestTimes() (times []float64) {
	for ; r.Stage.Time < StageTicks; r.Stage.Time++ {
		r.Prizes = r.Prizes[:0]
		if r.runPrizes(); find(r.Prizes, func(p *Prize) bool { return p.Kind == WeaponChest }) != nil {
			times = append(times, (r.Stage.Time + ArriveTicks).Seconds())
		}
	}
	return times
}

func TestEachTimedStageHasTwoChestsOnTime(t *testing.T) {
	for seed := range uint64(20) {
		r := begin(t, Setup{Seed: seed})
		for stage := range 2 {
			times := r.chestTimes()
			r.want(len(times) == 2 && times[0] <= 60 && times[1] >= 120 && times[1] <= 210, "seed %d: chests at %v s", seed, times)
			r.beginStage(stage + 2)
		}
		r.count("timed chests in a boss stage", len(r.chestTimes()), 0)
	}
}

func TestOneKillIn400DropsAChestUpToTheCap(t *testing.T) {
	r, drops := begin(t, Setup{}), 0
	for range 400_000 {
		r.Prizes, r.Stage.Supply.Chests = r.Prizes[:0], 0
		r.dropPrizes(&Enemy{})
		drops += len(r.Prizes)
	}
	r.within("drops in 400,000 kills", float64(drops), 1000, 100)

	r = begin(t, Setup{})
	for range 10_000 {
		r.dropPrizes(&Enemy{})
	}
	r.count("drops in one stage", len(r.Prizes), 2)
	r.count("timed chests after two drops", len(r.chestTimes()), 0)
}

func TestADropReplacesTheNextTimedChestButOthersAreExtra(t *testing.T) {
	r := begin(t, Setup{})
	for len(r.Prizes) == 0 {
		r.dropPrizes(&Enemy{})
	}
	times := r.chestTimes()
	r.want(len(times) == 1 && times[0] >= 120, "after a drop, chests at %v s", times)

	r = begin(t, Setup{Placements: []Placement{chestAt(300)}})
	r.pay(content.WeaponChest{}, geom.V(300, 0))
	for len(r.Prizes) < 6 {
		r.dropPrizes(&Enemy{Elite: true})
	}
	r.count("timed chests after placed, event and elite ones", len(r.chestTimes()), 2)
}

func TestAChestBeyond800PopsOutOfTheNextKill(t *testing.T) {
	r := bare(t, Setup{}, chestAt(799), chestAt(801))
	r.wait(tick.Rate)
	r.want(len(r.Prizes) == 1 && r.Prizes[0].Pos.X == 799 && len(r.seen(PrizeHidden)) == 1, "prizes %+v", r.Prizes)
	r.kill(0, 200)
	r.kill(0, 300)
	r.count("chests", len(r.Prizes), 2)
	r.want(r.Prizes[1].Pos == geom.V(0, 200) && len(r.seen(PrizeReturned)) == 1, "it came back at %v", r.Prizes[1].Pos)
	r.count("chests counted against the cap", r.Stage.Supply.Chests, 0)
}

func TestAnArtifactBoxRaisesOneOfTwoHeldArtifacts(t *testing.T) {
	held := []StartArtifact{{content.VitalitySurge, content.Common}, {content.MarksmanAI, content.Epic}, {idOf(t, content.Artifacts, "echo"), content.Legendary}}
	r := bare(t, Setup{Artifacts: held}, Placement{Kind: PlaceArtifactBox})
	r.lasts("the touch and the flight", r.await(HandDealt).Tick, 30)
	r.want(slices.Equal(r.offered(), []string{"marksman-ai", "vitality-surge"}), "offered %v", r.offered())
	card := r.Rewards.Hand.Cards[0]
	r.answerWith(Pick, 0)
	r.want(r.Build.Artifact(card.Artifact).Tier == held[card.Artifact].Tier+1 && card.Rarity == held[card.Artifact].Tier+1, "took %+v", card)
	r.putBox(geom.V(300, 0))
	r.want(r.Prizes[0].Kind == ArtifactBox, "with a tier to give, a box should be a box")
}
