package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	vortexShift      = 28
	fireCloudWarning = tick.Rate // own
)

// pay does what a prop, an event ring or a star's boon promised, at a place. A station is its ring's own affair.
func (r *Run) pay(payout content.Payout, pos geom.Vec) {
	ship := &r.Ship
	switch p := payout.(type) {
	case content.GlobalMagnet:
		r.fireGlobalMagnet()
	case content.Phase:
		ship.ward(tick.Of(p.Seconds))
	case content.Boost:
		ship.Vel = ship.Vel.Scale(p.Factor).Limit(p.Limit * ship.TopSpeed())
	case content.FireCloud:
		area := geom.Circle(pos, p.Radius)
		r.blast(area, p.Damage*r.Toughness(), content.EvenBlast, Source{}, 0)
		r.warn(Hazard{Kind: Blast, Area: area, Warning: fireCloudWarning, Damage: p.Damage, By: Attacker{Kind: ByProp, Prop: content.VolatileCrystal}})
	case content.PropRing:
		for i, id := range p.Props {
			r.putProp(id, pos.Add(geom.Spoke(i, len(p.Props), p.Radius)))
		}
	case content.Vortex:
		r.drawIn(geom.Circle(pos, p.Radius), p.Speed)
	case content.FreeLevel:
		r.grantLevel()
	case content.WeaponChest:
		r.putPrize(WeaponChest, pos)
	case content.ArtifactBox:
		r.putBox(pos)
	case content.Forage:
		for range p.Orbs {
			r.Orbs.SpawnPickup(&r.Random, pos, p.XP)
		}
	case content.Horde:
		for i := range p.Count {
			r.addEnemy(p.Enemy, p.Rarity, pos.Add(geom.Spoke(i, p.Count, p.Radius)))
		}
	case content.Pulse:
		r.blast(geom.Circle(pos, p.Radius), p.Damage*r.Toughness(), content.EvenBlast, Source{}, 0)
	case content.StarPower:
		r.grantStarPower(tick.Of(p.Seconds))
	case content.LevelWeapons:
		r.raiseEveryWeapon()
	case content.RaiseArtifacts:
		for _, held := range r.Build.Artifacts {
			r.gainArtifact(held.ID)
		}
	case content.Restock:
		r.Pilot.Rerolls += p.Rerolls
		r.Pilot.Banishes += p.Banishes
		r.Pilot.Revives += p.Revives
	case content.Relic:
		r.equip(p.Weapon)
	}
}

// drawIn drags the enemies in an area toward its centre, and breaks off their attacks.
func (r *Run) drawIn(area geom.Shape, speed float64) {
	for i := 0; i < len(r.Enemies) && r.effort.spend(1); i++ {
		if e := &r.Enemies[i]; e.touchable(r.Time) && !e.steadfast() && area.Touches(e.Pos, e.Radius) {
			r.stun(e, WarpIn)
			e.shove(e.Pos.Toward(area.At).Scale(speed))
			e.Pos = e.Pos.Add(area.At.Sub(e.Pos).Limit(vortexShift))
		}
	}
	r.crowd.fresh = false
}
