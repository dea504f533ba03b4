package game

import (
	"math"
	"slices"
	"testing"

	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

func fighting(t *testing.T, id content.BossID) *rig {
	return bare(t, Setup{Invulnerable: true}, Placement{Kind: PlaceBoss, Boss: id, Pos: geom.V(0, -300)})
}

func TestEachBoss(t *testing.T) {
	type encounter struct {
		hp              float64 // 0 where it is own
		bodies, pillars int
		patterns        []content.Pattern // at least these
		adds            bool
	}
	uses := func(patterns ...content.Pattern) []content.Pattern { return patterns }
	forEach(t, content.Bosses, map[string]encounter{
		"killer-croc":      {6000, 5, 0, uses(content.ConeSlam), true},
		"prism-cluster":    {0, 4, 0, uses(content.BeamSweep), false},
		"junkrat-captains": {6000, 3, 6, uses(content.MarkedCircles, content.AimedVolley), true},
		"awakened-mech":    {0, 1, 0, uses(content.AimedVolley, content.SpiralVortex, content.ConeSlam), true},
		"hive-queen":       {7000, 5, 6, uses(content.RadialBurst, content.HatchCircles), true},
		"digbot-swarm":     {0, 100, 0, nil, false},
		"doomsayer":        {10000, 1, 4, uses(content.AimedVolley, content.DeathBeam), true},
		"reactor-core":     {0, 1, 8, nil, true},
	}, func(t *testing.T, id content.BossID, c encounter) {
		r := fighting(t, id)
		fight := &r.Fights[0]
		r.count("bodies", len(r.Enemies), c.bodies)
		r.count("pillars", len(r.Stage.Pillars), c.pillars)
		if c.hp > 0 {
			r.near("base HP", fight.MaxHP/fight.Toughness, c.hp)
		}
		for _, body := range id.Spec().Bodies {
			for _, form := range body.Forms {
				for _, ability := range form.Abilities {
					c.patterns = slices.DeleteFunc(c.patterns, func(p content.Pattern) bool { return p == ability.Pattern })
				}
			}
		}
		r.want(len(c.patterns) == 0, "it lacks %v", c.patterns)

		r.wait(20 * tick.Rate)
		r.want(slices.ContainsFunc(r.seen(AttackFired), func(e Event) bool { return e.By.Kind == ByBoss && e.Hazard != Hatch }), "it never attacked")
		r.want((len(r.Enemies) > c.bodies) == c.adds, "%d adds", len(r.Enemies)-c.bodies)

		r.Orbs.Spawn(geom.V(1300, 0), geom.Vec{}, 1, 4)
		r.playUntil(Command{}, func() bool {
			for i := range r.Enemies {
				if e := &r.Enemies[i]; e.Part != nil {
					r.strike(e.Serial, lethal)
				}
			}
			return fight.Over
		})
		for _, e := range r.seen(EnemyHit) {
			r.near("a capped hit", e.Amount, 30+0.02*fight.MaxHP)
		}
		r.want(r.Tally.Kills == 0 && r.Pilot.XP >= 50 && r.seen(XPCollected)[0].Amount == 50, "%d kills and %d XP", r.Tally.Kills, r.Pilot.XP)
		r.want(!slices.Contains(r.Orbs.Locked, 0) && len(r.seen(MagnetFired)) == 1, "its death should fire the global magnet")
	})
}

func TestABossStagesStrengthAndSpoils(t *testing.T) {
	for stage, want := range map[int]struct {
		might float64
		rings int
	}{3: {5, 1}, 5: {12, 2}} {
		r := begin(t, Setup{Stage: stage, Invulnerable: true})
		r.near("might", r.Fights[0].Might, want.might)
		for i := range r.Enemies {
			r.Enemies[i].HP = 0
		}
		r.runFights()
		r.count("props", len(r.Props), 5*(want.rings+r.Fights[0].Boss.Spec().Prize))
	}
}

func TestABossFinishedByAnArtifactFallsWhereItStood(t *testing.T) {
	r := bare(t, Setup{Invulnerable: true}, Placement{Kind: PlaceBoss, Boss: content.Doomsayer, Pos: geom.V(0, -300)})
	boss := &r.Enemies[0]
	boss.Pos = geom.V(500, 500)
	r.wait(WarpIn)
	r.do(func() { r.takeHP(boss, boss.HP, artifactSource(content.MarksmanAI)) })
	r.removeDead()
	r.want(r.await(BossKilled).Pos == geom.V(500, 500), "it fell at %v", r.seen(BossKilled)[0].Pos)
}

func abilityWith(t *testing.T, pattern content.Pattern) *content.Ability {
	for _, id := range content.Bosses.All() {
		for _, body := range id.Spec().Bodies {
			for _, form := range body.Forms {
				if a := find(form.Abilities, func(a *content.Ability) bool { return a.Pattern == pattern }); a != nil {
					return a
				}
			}
		}
	}
	t.Fatalf("no boss uses the %v", pattern)
	return nil
}

// bulletSpread waits for the first bullets, and returns the degrees between the outermost, seen along x.
func (r *rig) bulletSpread(count int) float64 {
	r.await(AttackFired)
	r.count("bullets", len(r.Bullets), count)
	least, most := math.Inf(1), math.Inf(-1)
	for _, b := range r.Bullets {
		angle := geom.Wrap(b.Vel.Angle()-geom.Turn/4+1e-9) / geom.Degree
		least, most = min(least, angle), max(most, angle)
	}
	return most - least
}

func TestEachBossPattern(t *testing.T) {
	turns := func(r *rig, a *content.Ability) {
		r.await(AttackFired)
		bearing := func() float64 { return r.Hazards[0].Area.To.Sub(r.Hazards[0].Area.At).Angle() }
		before := bearing()
		r.wait(tick.Rate)
		r.near("the turn in a second", geom.Wrap(bearing()-before), a.Spin)
		r.want((a.Spin != 0) == (a.Pattern != content.DeathBeam), "only the death beam is fixed")
	}
	checks := map[content.Pattern]func(*rig, *content.Ability){
		content.RadialBurst: func(r *rig, _ *content.Ability) {
			r.near("the ring", r.bulletSpread(8), 360-45)
			r.near("speed", r.Bullets[0].Vel.Len(), 180)
			r.want(r.Tick == 42 && r.Bullets[0].Damage == 4 && r.Bullets[0].Radius == 6, "at tick %d: %+v", r.Tick, r.Bullets[0])
		},
		content.AimedVolley: func(r *rig, _ *content.Ability) {
			r.Ship.Pos.Y = 500 // the aim is locked
			r.near("the fan", r.bulletSpread(5), 25)
			r.near("speed straight at where the ship was", r.Bullets[2].Vel.X, 220)
			r.want(r.Tick == 48 && r.Bullets[0].Damage == 8 && r.Bullets[0].Radius == 5, "at tick %d: %+v", r.Tick, r.Bullets[0])
		},
		content.ConeSlam: func(r *rig, a *content.Ability) {
			r.near("the wedge", r.bulletSpread(a.Count), a.Spread)
			r.within("time to full reach", r.playUntil(Command{}, func() bool { return len(r.Bullets) == 0 }).Seconds(), 0.6, 0.02)
		},
		content.MarkedCircles: func(r *rig, _ *content.Ability) {
			r.count("circles", len(r.Hazards), 3)
			r.want(r.Hazards[0].Area.Radius == 80 && r.await(ShieldHit).Amount == 25*armoured && r.Tick == 90, "hit at tick %d", r.Tick)
		},
		content.HatchCircles: func(r *rig, _ *content.Ability) {
			mark := r.Hazards[0].Area.At
			r.wait(90)
			r.count("hatched", len(r.Enemies)-1, 4)
			r.want(r.Enemies[1].Pos == mark && r.Enemies[1].ID == content.Orb, "%+v", r.Enemies[1])
		},
		content.BeamSweep: turns,
		content.SpiralVortex: func(r *rig, a *content.Ability) {
			turns(r, a)
			r.want(r.Tick == 61 && len(r.Bullets) > 2*a.Count, "%d bullets by tick %d: it should fire ring after ring, unwarned", len(r.Bullets), r.Tick)
		},
		content.WallSweep: func(r *rig, a *content.Ability) {
			r.near("the wall's spread", r.bulletSpread(a.Count-wallGap), 0)
			widest := 0.0
			for i, b := range r.Bullets[1:] {
				widest = max(widest, b.Pos.Dist(r.Bullets[i].Pos)-2*b.Radius)
			}
			r.want(widest > 4*r.Ship.Radius(), "the widest gap is %v", widest)
		},
		content.DeathBeam: func(r *rig, a *content.Ability) {
			r.near("its first warning", a.Delay, 90)
			r.await(AttackFired)
			r.want(r.Ship.Hull == 0, "it should kill in one hit")
		},
	}
	for pattern := range content.DeathBeam + 1 {
		t.Run(pattern.String(), func(t *testing.T) {
			a := abilityWith(t, pattern)
			cast := func() *rig {
				r := bare(t, Setup{}).sturdy()
				e := r.Enemy(r.dummy(-200, 0))
				e.Might, e.Part, r.Fights = 1, &Part{Boss: content.Doomsayer}, []Fight{{Over: true}}
				r.usePattern(e, a)
				return r
			}
			checks[pattern](cast(), a)
			if r := cast(); pattern != content.HatchCircles && pattern != content.DeathBeam {
				area := r.Hazards[0].Area
				r.want(r.endure(area.At.Lerp(area.To, 0.3)) > 0, "its marked area did not hurt")
			}
		})
	}
}

func TestAPillarStopsBulletsUntilItBreaks(t *testing.T) {
	r := bare(t, Setup{}).sturdy()
	r.Stage.Pillars = []Pillar{{geom.V(100, 0), content.PillarHP}}
	for shot, hits := range []int{0, 0, 1} {
		r.Bullets = []Bullet{{Pos: geom.V(200, 0), Vel: geom.V(-600, 0), Damage: 150, Left: 400}}
		r.wait(tick.Rate)
		r.want(len(r.seen(ShieldHit)) == hits, "after bullet %d, want %d hits", shot+1, hits)
	}
}
