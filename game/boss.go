package game

import (
	"slices"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	miniBossStrength = 4
	bossStrength     = 8
	depthStrength    = 0.5 // more by the last stage
	// A boss's HP follows the ship's best weapon (own). Builds differ tenfold in damage by the first boss;
	// this keeps the strong one's fight from being a blink, and the weak one's from being a slog.
	bossHPPerLevel = 1.045

	finalBossTemper = 75 * tick.Rate // own

	bossBonusXP = 50
	// A boss drops this many orbs, each a share of the level's cost (own).
	bossOrbs     = 10
	bossOrbShare = 0.15
	prizeJitter  = 80

	addsWarning = 90 // ticks (own)
	addsSpread  = 50
	padWarning  = 2 * tick.Rate
)

// Fight is an encounter with a boss.
type Fight struct {
	Boss content.BossID
	Home geom.Vec
	// LastSeen is where its spoils will fall.
	LastSeen geom.Vec
	// HP and MaxHP are the boss bar: the sum over its bodies, anchors aside.
	HP, MaxHP float64
	// Toughness and Might multiply its bodies' HP and damage.
	Toughness, Might float64
	Time             tick.Count
	// Temper is its head start toward fury.
	Temper tick.Count
	Form   int
	Over   bool
}

// fury is how many times faster a boss's abilities cool down, by the seconds that it has fought (own).
// It makes a long fight a losing one, where it would be only a dull one.
var fury = geom.Curve{{X: 15, Y: 1}, {X: 60, Y: 3}, {X: 150, Y: 8}}

// Fury divides the boss's cooldowns.
func (f *Fight) Fury() float64 { return fury.At((f.Temper + f.Time).Seconds()) }

func (r *Run) startFight(id content.BossID, home geom.Vec) {
	strength := float64(miniBossStrength)
	if r.Stage.Kind == content.BossStage {
		strength = bossStrength
	}
	strength *= geom.Grow(depthStrength, r.depth())
	fight := Fight{Boss: id, Home: home, Toughness: strength * r.bossToughness(), Might: strength}
	if r.Stage.Kind == content.BossStage {
		fight.Temper = finalBossTemper
	}
	spec := id.Spec()
	for _, body := range spec.Bodies {
		if !body.Anchor {
			fight.MaxHP += float64(body.HP * fight.Toughness * float64(body.Count))
		}
	}
	fight.HP = fight.MaxHP
	r.Fights = append(r.Fights, fight)
	for kind, body := range spec.Bodies {
		for seat := range body.Count {
			r.addPart(Part{Boss: id, Fight: len(r.Fights) - 1, Kind: kind, Seat: seat}, home)
		}
	}
	for _, pillar := range spec.Pillars {
		r.Stage.Pillars = append(r.Stage.Pillars, Pillar{home.Add(pillar), content.PillarHP})
	}
	r.emit(Event{Type: BossAppeared, Pos: home, Boss: id})
}

// depth is how far through the run the stage lies, from 0 to 1.
func (r *Run) depth() float64 { return float64(r.Stage.Number-1) / float64(r.StageCount()-1) }

// bossHPByDepth stands in for the stages' compounding scale, which over Challenge's ten no build could match (own).
var bossHPByDepth = geom.Curve{{X: 0, Y: 6}, {X: 0.5, Y: 24}, {X: 1, Y: 80}}

func (r *Run) bossToughness() float64 {
	best := 0
	for _, w := range r.Build.Weapons {
		level := w.Level
		if w.ID.Spec().Class == content.MergedWeapon {
			level += 2 * content.MaxLevel
		}
		best = max(best, level)
	}
	return bossHPByDepth.At(r.depth()) * r.scaleOf(1).HP * geom.Pow(bossHPPerLevel, float64(best))
}

func (r *Run) runFights() {
	for i := range r.Fights {
		if !r.Fights[i].Over {
			r.runFight(i)
		}
	}
}

func (r *Run) runFight(index int) {
	fight := &r.Fights[index]
	fight.Time++
	fight.HP = 0
	guards := 0
	for i := range r.Enemies {
		e := &r.Enemies[i]
		if e.Part == nil || e.Part.Fight != index {
			continue
		}
		body := e.Part.Body()
		if !body.Anchor {
			fight.HP, fight.LastSeen = fight.HP+e.HP, e.Pos
		}
		if e.alive() {
			r.changeForm(e, fight)
			r.useAbilities(e)
			if body.Guards {
				guards++
			}
		}
	}
	if fight.HP == 0 {
		r.winFight(index)
		return
	}
	if leader := r.leader(index); leader != nil {
		leader.Immune = guards > 0 && leader.guarded()
		if leader.Affixes.Has(content.ShieldedRespawn) && fight.Time%tick.Of(content.ShieldedRespawn.Spec().Every) == 0 {
			r.restoreAnchors(index, leader.Pos)
		}
	}
	adds := &fight.Boss.Spec().Adds
	if since := fight.Time - 1 - tick.Of(adds.First); since == 0 || since > 0 && adds.Every > 0 && since%tick.Of(adds.Every) == 0 {
		r.callAdds(fight)
	}
}

func (r *Run) changeForm(e *Enemy, fight *Fight) {
	forms, next := e.Part.Body().Forms, e.Part.Shape+1
	if !e.Affixes.Has(content.RespawnAs) || e.HP > forms[next].Below*e.MaxHP {
		return
	}
	e.takeForm(next)
	r.crowd.fresh = false // its radius has changed
	fight.Form = next
	r.emit(Event{Type: BossChanged, Pos: e.Pos, Boss: fight.Boss})
	r.callAdds(fight)
	if next < len(forms)-1 {
		return
	}
	for _, pad := range fight.Boss.Spec().Pads {
		r.warn(Hazard{
			Kind: Zone, Area: geom.Circle(fight.Home.Add(pad), content.PadRadius), Warning: padWarning, Pulses: endless, Gap: beamPulse,
			Damage: content.PadDPS * beamPulse.Seconds(), By: e.Attacker(), Owner: e.Serial,
		})
	}
}

func (r *Run) restoreAnchors(fight int, around geom.Vec) {
	id := r.Fights[fight].Boss
	for kind, body := range id.Spec().Bodies {
		for seat := 0; body.Anchor && seat < body.Count; seat++ {
			if find(r.Enemies, func(e *Enemy) bool {
				return e.Part != nil && e.Part.Fight == fight && e.Part.Kind == kind && e.Part.Seat == seat && e.alive()
			}) == nil {
				r.addPart(Part{Boss: id, Fight: fight, Kind: kind, Seat: seat}, around)
			}
		}
	}
}

func (r *Run) callAdds(fight *Fight) {
	spec := fight.Boss.Spec()
	if len(spec.Adds.Counts) == 0 || len(r.Enemies) >= mostEnemies {
		return
	}
	count, reach := int(float64(spec.Adds.Counts[fight.Form])*max(1, r.Stage.Scale.Count)), spec.Ground.X
	for i := range count {
		offset := geom.Spoke(i, count, reach)
		switch spec.Adds.Formation {
		case content.FromEdge:
			offset = geom.Polar(r.Random.Angle(), reach)
		case content.Opposite:
			offset = r.Ship.Pos.Toward(fight.Home).Scale(reach).Add(r.Random.InDisc(addsSpread))
		}
		r.hatch(spec.Adds.Enemy, geom.Circle(fight.Home.Add(offset), elbowRoom), addsWarning, fight.Boss)
	}
}

func (r *Run) hatch(id content.EnemyID, area geom.Shape, warning tick.Count, by content.BossID) {
	r.warn(Hazard{Kind: Hatch, Enemy: id, Area: area, Warning: warning, By: Attacker{Kind: ByBoss, Boss: by}})
}

func (r *Run) winFight(index int) {
	fight := &r.Fights[index]
	pos := fight.LastSeen
	fight.Over = true
	for i := range r.Enemies {
		if e := &r.Enemies[i]; e.Part != nil && e.Part.Fight == index {
			e.HP = 0
		}
	}
	r.Tally.Bosses = append(r.Tally.Bosses, BossTally{fight.Boss, fight.Time})
	r.emit(Event{Type: BossKilled, Pos: pos, Boss: fight.Boss})
	r.collectXP(pos, bossBonusXP)
	r.scatterXP(pos, bossOrbs, bossOrbShare)
	r.fireGlobalMagnet()
	if r.Setup.Empty {
		return
	}
	rings := 1 + fight.Boss.Spec().Prize
	if r.Stage.Kind == content.BossStage {
		rings++
	}
	for i := range rings {
		r.pay(content.SupplyRing, pos.Add(r.Random.InDisc(prizeJitter*float64(min(i, 1)))))
	}
}

// bossesBeaten reports whether every fight in the stage is won.
func (r *Run) bossesBeaten() bool {
	return !slices.ContainsFunc(r.Fights, func(f Fight) bool { return !f.Over })
}
