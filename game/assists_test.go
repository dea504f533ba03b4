package game

import (
	"testing"

	"sstui/game/content"
)

func TestReliefSparesItsShareOfEveryHit(t *testing.T) {
	r := bare(t, Setup{})
	r.play(1, Command{Assists: Assists{Relief: 50}})
	r.suffer(25) // 24 through the Caiman's armour
	r.near("the shield", r.Ship.Shield, 60-12)
	r.Ship.Shield = 0
	r.suffer(25)
	r.near("the hull", r.Ship.Hull, 180-12)
	r.suffer(lethal)
	r.near("the hull after a lethal hit", r.Ship.Hull, 180-12-90)
}

func TestAssistsChangeMidRunAndLeaveTheirMark(t *testing.T) {
	for assists, marked := range map[Assists]bool{
		{}: false, {Governor: true}: false, {Speed: 200}: false,
		{Speed: 90}: true, {Relief: 10}: true, {Invulnerable: true}: true, {Dodge: true}: true, {Step: true}: true,
	} {
		r := bare(t, Setup{})
		if r.play(1, Command{Assists: assists}); r.Invulnerable() != assists.Invulnerable {
			t.Errorf("%+v: invulnerable is %v", assists, r.Invulnerable())
		}
		if r.wait(1); r.Invulnerable() || r.Tally.Assisted != marked {
			t.Errorf("after %+v: invulnerable is %v, assisted %v", assists, r.Invulnerable(), r.Tally.Assisted)
		}
	}
}

func TestFittedBonusesCountFromTheLaunch(t *testing.T) {
	r := bare(t, Setup{Bonuses: []content.Bonus{{Stat: content.MaxHull, Flat: 20}}})
	r.near("the hull", r.Ship.Hull, 200)
}
