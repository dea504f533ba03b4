package game

import (
	"math"
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	echoTicks    = 20 // between a nova's pulses (own)
	emittedSize  = 22 // own
	emittedRehit = 20
	seekRange    = 700 // own
	mostSought   = 8
)

// act does one action of an artifact. The weapons' damage scale does not apply to it.
func (r *Run) act(action content.Action, a *Artifact, cause *Event) {
	tier, source, ship := a.Tier, artifactSource(a.ID), &r.Ship
	switch action := action.(type) {
	case content.Buff:
		r.addBuff(a, &action)
	case content.Nova:
		r.nova(&action, tier, source, r.placeOf(cause, action.AtSignal))
	case content.Launch:
		r.launchSalvo(&action, tier, source, r.placeOf(cause, action.AtSignal))
	case content.Shred:
		area := geom.Circle(ship.Pos, action.Radius.At(tier))
		for e := range r.enemiesIn(&area) {
			e.Shred.add(action.Percent.At(tier)/100, action.Stacks.Count(tier), tick.Of(action.Seconds.At(tier)))
		}
	case content.Ignite:
		r.ignite(source, action.Radius.At(tier), r.worth(action.DPS.At(tier), content.FlatDamage), action.Seconds.At(tier))
	case content.Barrage:
		for range action.Count.Count(tier) {
			area := geom.Circle(ship.Pos.Add(r.Random.InSquare(action.Reach)), action.Blast)
			r.dropBlast(area, r.worth(action.Damage.At(tier), content.FlatDamage), content.EvenBlast, source, 1+tick.Of(action.Seconds.At(tier)*r.Random.Float()))
		}
	case content.Emit:
		r.emitFields(&action, tier, source)
	case content.Drone:
		r.Drone = &Drone{From: a.ID, Pos: ship.Pos}
	case content.Repel:
		if e := r.Enemy(cause.Serial); e != nil {
			e.Push = geom.Vec{}
			e.shove(ship.Pos.Toward(e.Pos).Scale(action.Push.At(tier)))
			r.stun(e, tick.Of(action.Stun.At(tier)))
		}
	case content.Empower:
		if weapons := r.Build.Weapons; len(weapons) > 0 {
			weapons[r.Random.Below(len(weapons))].Empowered = action.Factor.At(tier)
		}
	case content.Heal:
		r.heal(action.Percent.At(tier) / 100)
	case content.Recharge:
		ship.recharge()
	case content.Vent:
		ship.Heat = 0
	case content.Ward:
		ship.ward(tick.Of(action.Seconds.At(tier)))
	case content.Tinker:
		for range action.Count.Count(tier) {
			if offers := r.modifierOffers(); len(offers) > 0 {
				r.Build.addRank(offers[r.Random.Below(len(offers))].Modifier, content.Common)
			}
		}
	case content.Resonate:
		for i := range r.Build.Weapons {
			if w := &r.Build.Weapons[i]; w.ID != cause.Card.Weapon {
				w.raise(action.Levels.Count(tier))
			}
		}
	}
}

func (r *Run) placeOf(cause *Event, atSignal bool) geom.Vec {
	if atSignal {
		return cause.Pos
	}
	return r.Ship.Pos
}

func (r *Run) addBuff(a *Artifact, action *content.Buff) {
	buff := find(r.Build.Buffs, func(b *Buff) bool { return b.From == a.ID && b.Bonus.Stat == action.Stat })
	if buff == nil {
		r.Build.Buffs = append(r.Build.Buffs, Buff{From: a.ID})
		buff = &r.Build.Buffs[len(r.Build.Buffs)-1]
	}
	buff.Bonus = content.ArtifactBonus(action.Stat, action.Amount.At(a.Tier))
	buff.Stacks, buff.Left = min(buff.Stacks+1, max(action.Stacks, 1)), tick.Of(action.Seconds.At(a.Tier))
}

// worth turns an action's figure into damage, for the bases that do not depend on the enemy.
func (r *Run) worth(figure float64, basis content.Basis) float64 {
	switch basis {
	case content.FlatDamage:
		return figure * r.Toughness()
	case content.EnemyHP:
		return figure
	}
	hardest := 0.0
	for _, w := range r.Build.Weapons {
		hardest = max(hardest, r.Power(w.ID, w.Level).Damage)
	}
	return hardest * figure / 100
}

func (r *Run) nova(n *content.Nova, tier content.Rarity, source Source, centre geom.Vec) {
	area, damage := geom.Circle(centre, n.Radius.At(tier)), r.worth(n.Damage.At(tier), n.Basis)
	for e := range r.enemiesIn(&area) {
		r.stun(e, tick.Of(n.Stun.At(tier)))
		e.shove(centre.Toward(e.Pos).Scale(n.Push.At(tier)))
		if n.Basis == content.EnemyHP {
			r.hurtEnemy(e, e.shareOfHP(damage), source)
		}
	}
	falloff := content.EvenBlast
	if n.Basis == content.EnemyHP {
		damage = 0
	} else if edge := n.Edge.At(tier); edge > 0 {
		falloff.Edge = edge / n.Damage.At(tier)
	}
	r.blast(area, damage, falloff, source, 0)
	for echo := range tick.Count(n.Echoes.Count(tier)) {
		r.dropBlast(area, damage, falloff, source, (echo+1)*echoTicks)
	}
}

func (r *Run) dropBlast(area geom.Shape, damage float64, falloff content.Falloff, source Source, wait tick.Count) {
	r.launchShot(Shot{Motion: Falling, Source: source, Pos: area.At, Area: area, Damage: damage, Falloff: falloff, Life: wait})
}

func (r *Run) launchSalvo(l *content.Launch, tier content.Rarity, source Source, from geom.Vec) {
	var sought [mostSought]Serial
	count := l.Count.Count(tier)
	for i := range count {
		shot := Shot{
			Source: source, Pos: from, Damage: r.worth(l.Damage.At(tier), l.Basis),
			Size: l.Size.At(tier), Pierce: l.Pierce.Count(tier), Blast: l.Blast.At(tier), Homing: l.Homing,
		}
		direction := geom.Spoke(i, count, 1).Rotate(r.Ship.Facing)
		if l.Seeks {
			target := r.nearestEnemy(geom.Circle(from, seekRange), func(e *Enemy) bool {
				return vulnerable(e) && !slices.Contains(sought[:], e.Serial)
			})
			if target != nil {
				shot.Target, sought[i%mostSought], direction = target.Serial, target.Serial, from.Toward(target.Pos)
			}
		}
		shot.fly(direction.Scale(l.Speed.At(tier)), l.Distance.At(tier))
		r.launchShot(shot)
	}
}

func (r *Run) emitFields(e *content.Emit, tier content.Rarity, source Source) {
	count := e.Count.Count(tier)
	for i := range count {
		shot := Shot{
			Motion: Circling, Source: source, Origin: r.Ship.Pos, Damage: r.worth(e.Damage.At(tier), content.WeaponDamage),
			Angle: geom.Turn * float64(i) / float64(count), Reach: e.Radius.At(tier) / float64(i+1), Speed: e.Speed.At(tier),
			Size: emittedSize, Rehit: emittedRehit, Life: tick.Of(e.Seconds.At(tier)),
			Count: int(math.Floor(e.Bursts.At(tier) + r.Random.Float())), Blast: e.BurstRadius.At(tier),
		}
		shot.Pos = shot.Origin.Add(geom.Polar(shot.Angle, shot.Reach))
		r.launchShot(shot)
	}
}
