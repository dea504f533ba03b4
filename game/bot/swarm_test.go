package bot

import (
	"maps"
	"slices"
	"testing"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// specialists are the weapons that docs/balance.md gives a purpose other than an ordinary share of a swarm, and the
// levels at which it shows.
var specialists = map[content.WeaponID][]int{
	content.Rifle: {1, 10, 20}, content.Coilgun: {1, 10, 20}, content.Lightning: {1, 10, 20},
	content.Line: {10, 20}, content.Magnetar: {10, 20},
	content.Barrier: {1, 10, 20}, content.Sweep: {1}, content.FireRing: {10},
	content.Revolver: {1}, content.Mortar: {10}, content.Flame: {20},
}

// swarms are the standard swarm at three levels: tougher for higher ones, and too many for any weapon to finish.
var swarms = []struct {
	level, stage int
	rarity       content.Rarity
}{{1, 1, content.Common}, {10, 4, content.Uncommon}, {20, 5, content.Legendary}}

// tenSecondsOf returns what one weapon on a still ship does to what is placed round it.
func tenSecondsOf(t *testing.T, weapon game.StartWeapon, stage int, foes game.Placement) game.Tally {
	t.Helper()
	run, err := game.New(game.Setup{
		Seed: 1, Empty: true, Invulnerable: true, Stage: stage, Weapons: []game.StartWeapon{weapon},
		Placements: []game.Placement{foes},
	})
	if err != nil {
		t.Fatal(err)
	}
	for range 10 * tick.Rate {
		run.Rewards = game.Rewards{} // a level-up would change the weapon
		run.Step(game.Command{})
	}
	return run.Tally
}

func baseWeapons() []content.WeaponID {
	return slices.DeleteFunc(content.Weapons.All(), func(id content.WeaponID) bool { return id.Spec().Class != content.BaseWeapon })
}

func TestLockOnGunsAreForSingleTargets(t *testing.T) {
	for _, swarm := range swarms {
		damage := map[content.WeaponID]float64{}
		for _, id := range baseWeapons() {
			boss := game.Placement{Kind: game.PlaceBoss, Boss: content.Doomsayer, Pos: geom.V(0, -200)}
			for _, tally := range tenSecondsOf(t, game.StartWeapon{ID: id, Level: swarm.level}, 5, boss).Damage {
				damage[id] += tally.Damage
			}
		}
		middle := median(slices.Collect(maps.Values(damage)))
		for _, id := range baseWeapons() {
			t.Logf("level %2d %-10s %.2f times the median damage to a boss", swarm.level, id, damage[id]/middle)
			if (id == content.Rifle || id == content.Coilgun) && damage[id] < middle {
				t.Errorf("at level %d %s deals a boss %.0f; the median is %.0f", swarm.level, id, damage[id], middle)
			}
		}
	}
}

func TestBaseWeaponsKillHalfToTwiceTheMedian(t *testing.T) {
	weapons := baseWeapons()
	for _, swarm := range swarms {
		orbs := game.Placement{Kind: game.PlaceEnemy, Enemy: content.Orb, Rarity: swarm.rarity, Count: 2400, Radius: 1400}
		var kills []int
		for _, id := range weapons {
			kills = append(kills, tenSecondsOf(t, game.StartWeapon{ID: id, Level: swarm.level}, swarm.stage, orbs).Kills)
		}
		middle := median(kills)
		for i, id := range weapons {
			t.Logf("level %2d %-10s %3d kills, %.2f of the median", swarm.level, id, kills[i], float64(kills[i])/float64(middle))
			if (2*kills[i] < middle || kills[i] > 2*middle) && !slices.Contains(specialists[id], swarm.level) {
				t.Errorf("at level %d %s kills %d; the median is %d", swarm.level, id, kills[i], middle)
			}
		}
	}
}
