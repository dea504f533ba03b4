package content

import (
	"math"
	"slices"
	"testing"
)

func TestPowerCheckValues(t *testing.T) {
	exponential, frontLoaded := math.Pow(9.0/19, 2.5), math.Pow(9.0/19, 0.4) // at level 10
	for _, c := range []struct {
		id           WeaponID
		level        int
		stats        Stats
		damage, rate float64 // the damage is before the scale of 0.263
	}{
		{Rifle, 1, Stats{}, 50 * 1.3, 3},
		{Rifle, 4, Stats{}, (50 + 600*3.0/19) * 1.25 * 1.15, 3 + 71.95*3/19},
		{Rifle, 10, Stats{}, (50 + 600*9.0/19) * 2.5, 3 + 71.95*9/19},
		{Rifle, 16, Stats{}, (50 + 600*15.0/19) * 5, 3 + 71.95*15/19},
		{Rifle, 20, Stats{}, 650 * 7.5, 74.95},
		{Revolver, 10, Stats{}, (90 + 1080.05*exponential) * 2.5, 0.768 + 2.519*exponential},
		{Lightning, 10, Stats{}, (75.3 + 903.56*frontLoaded) * 2.5, 0.2 + 0.47*frontLoaded},
		{Missile, 10, Stats{}, (41 + 495.01*frontLoaded) * 2.5, 0.56 + 0.46*frontLoaded},
		{Flame, 10, Stats{}, (14.4 + 172.82*frontLoaded) * 2.5, 6 + 5.13*frontLoaded},
		{Defy, 10, Stats{}, (9 + 123.5*frontLoaded) * 2.5 * 7.5, 10 + 6.6*frontLoaded},
		{Disc, 1, Stats{}, 38 * 1.3 * 2.2, 0.3},
		{Disc, 10, Stats{}, (38 + 541.5*9/19) * 2.5, 0.3 + 0.4294*9/19},
		{Sweep, 1, Stats{EnergyRanks: 5}, 42*1.3*2.5*1.2 + 5, 0.2 * 1.4},
		{MegaBullet, 20, Stats{BulletRanks: 5}, 2300*7.5*7.5*1.2 + 5, 2.35 * 1.5},
		{Rifle, 1, Stats{BulletRanks: 2, AllRanks: 3, FireRanks: 9}, 65*1.2 + 5, 3 * 1.5},
		{WaveGun, 1, Stats{BulletRanks: 2, EnergyRanks: 3}, 1400*1.3*7.5*1.2 + 5, 8 * 1.5},
		{FireRing, 1, Stats{FireRanks: 10}, 36*1.3*1.5 + 10, 0.2 * 1.8},
		{Flame, 1, Stats{FireRanks: 10}, 14.4*1.3*1.5 + 10, 6 * 2},
		{Defy, 1, Stats{FireRanks: 10}, 9*1.3*7.5*1.5 + 10, 10 * 1.8},
		{Phoenix, 1, Stats{FireRanks: 10}, 1100*1.3*7.5*1.5 + 10, 3 * 2},
		{Rifle, 1, Stats{Damage: 10, FireRate: 5}, 65 * 1.1, 3 * 1.05},
	} {
		p := c.id.Spec().Power(c.level, &c.stats)
		if !(math.Abs(p.Damage/0.263/c.damage-1) < 1e-9 && math.Abs(p.Cooldown*c.rate-1) < 1e-9) {
			t.Errorf("%v at %d: damage %v and rate %v, want %v and %v", c.id, c.level, p.Damage/0.263, 1/p.Cooldown, c.damage, c.rate)
		}
	}
}

func TestShotCounts(t *testing.T) {
	for id, steps := range map[WeaponID]map[int]int{
		Rifle: {1: 1, 20: 1}, Burst: {1: 3, 20: 3}, MegaBullet: {1: 3}, FourWayBurst: {1: 4}, Sweep: {20: 1},
		Revolver: {1: 6, 4: 6, 5: 8, 10: 12, 15: 18, 20: 24}, Lightning: {5: 5, 6: 20, 10: 60, 15: 150, 20: 300},
		Missile: {1: 2, 5: 3, 10: 4, 15: 5, 20: 6}, Mortar: {1: 3, 5: 4, 10: 6, 15: 9, 20: 12}, Flame: {6: 15, 7: 17, 14: 28, 20: 38},
		FireRing: {1: 3, 5: 4, 10: 5, 15: 6, 20: 8}, StarHalo: {1: 5, 10: 12, 20: 30}, Trailblazer: {1: 3, 20: 5},
		CarpetBomber: {1: 6, 10: 10, 20: 18}, PlasmaMortar: {1: 1, 10: 2, 20: 3},
	} {
		for level, want := range steps {
			if got := id.Spec().Power(level, &Stats{}).Shots; got != want {
				t.Errorf("%v at %d fires %d, want %d", id, level, got, want)
			}
		}
	}
	one := [3]int{1, 1, 1}
	extras := map[WeaponID][3]int{
		Rifle: one, Shotgun: one, Missile: one, Mortar: one, Revolver: one, Lightning: one, Coilgun: {0, 1, 1}, Cannon: {1, 1, 2}, Flame: {3, 4, 5},
	}
	for _, id := range Weapons.All() {
		for i, want := range extras[id] {
			if got := id.Spec().Power(1, &Stats{ExtraShots: float64(i + 1)}).Shots - id.Spec().Shots.At(1); got != want {
				t.Errorf("%v gains %d shots at counter %d, want %d", id, got, i+1, want)
			}
		}
	}
}

func TestTheTagsDecideAMergeInEitherOrder(t *testing.T) {
	for want, pair := range map[WeaponID][2]WeaponID{
		MegaBullet: {Rifle, Burst}, Hellrain: {Mortar, Missile}, StarHalo: {Disc, Line}, Phoenix: {Flame, FireRing},
		FourWayBurst: {Shotgun, Cannon}, WaveGun: {Revolver, Sweep}, Trailblazer: {Railgun, FireTrail},
		Railstorm: {Mortar, Lightning}, CarpetBomber: {Missile, Flame}, PlasmaMortar: {Barrier, Flame},
	} {
		if MergeOf(pair[0], pair[1]) != want || MergeOf(pair[1], pair[0]) != want {
			t.Errorf("%v should merge into %v", pair, want)
		}
	}
	if base := slices.DeleteFunc(Weapons.All(), func(id WeaponID) bool { return id.Spec().Class != BaseWeapon }); len(base) != 18 {
		t.Errorf("%d base weapons, want 18", len(base))
	}
}
