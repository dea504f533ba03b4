package game

import (
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// These figures are own.
const (
	kiteDistance = 190
	kiteSideways = 0.5
	patrolNear   = 12
)

// Part makes an enemy one body of a boss.
type Part struct {
	Boss  content.BossID
	Fight int // its place in State.Fights
	Kind  int // its place in the boss's Bodies
	Seat  int // which of that kind it is
	Shape int // its place in the body's Forms
	// Waits counts down to each ability's next warning.
	Waits []tick.Count `json:",omitempty"`
}

// Body returns the part's row in the boss table.
func (p *Part) Body() *content.Body { return &p.Boss.Spec().Bodies[p.Kind] }

// Form returns the form that the part has now.
func (p *Part) Form() *content.Form { return &p.Body().Forms[p.Shape] }

// seatAngle is the part's bearing from the middle of its ring at the start.
func (p *Part) seatAngle() float64 {
	body := p.Body()
	return float64(body.Angle*geom.Degree) + geom.Turn*float64(p.Seat)/float64(body.Count)
}

func (r *Run) addPart(part Part, around geom.Vec) {
	body, fight := part.Body(), &r.Fights[part.Fight]
	pos := around.Add(geom.Polar(part.seatAngle(), body.Ring))
	e := r.admit(Enemy{
		Part: &part, Pos: pos, Stays: true, MaxHP: body.HP * fight.Toughness, Speed: body.Speed, Might: fight.Might,
		Mind: Mind{Aim: pos},
	})
	e.takeForm(0)
}

func (e *Enemy) takeForm(shape int) {
	e.Part.Shape, e.Part.Waits = shape, nil
	form := e.Part.Form()
	e.Radius, e.Affixes = form.Radius, form.Affixes
	e.Immune = e.guarded()
	for _, ability := range form.Abilities {
		e.Part.Waits = append(e.Part.Waits, tick.Of(ability.Delay))
	}
}

// guarded reports whether the enemy is immune while its fight's guards live.
func (e *Enemy) guarded() bool {
	return e.Affixes.Has(content.Shielded) || e.Affixes.Has(content.ShieldedRespawn) || e.Affixes.Has(content.Gated)
}

// leader returns the living first body of a fight, or nil.
func (r *Run) leader(fight int) *Enemy {
	return find(r.Enemies, func(e *Enemy) bool { return e.Part != nil && e.Part.Fight == fight && e.Part.Kind == 0 && e.alive() })
}

// walk sets the velocity of a boss's body. It stands while it aims.
func (r *Run) walk(e *Enemy) {
	body, fight := e.Part.Body(), &r.Fights[e.Part.Fight]
	goal := e.Pos
	switch body.Gait {
	case content.Kites:
		outward := r.Ship.Pos.Toward(e.Pos)
		goal = r.Ship.Pos.Along(outward, kiteDistance).Along(outward.Right(), e.Side*kiteSideways*e.Speed*tick.Seconds)
	case content.Orbits, content.Escorts:
		centre := fight.Home
		if leader := r.leader(e.Part.Fight); body.Gait == content.Escorts && leader != nil {
			centre = leader.Pos
		}
		goal = centre.Add(geom.Polar(e.Part.seatAngle()+e.Speed*fight.Time.Seconds()/body.Ring, body.Ring))
		e.Vel = goal.Sub(e.Pos).Scale(tick.Rate).Limit(3 * e.Speed)
		return
	case content.Patrols:
		if e.Pos.Within(e.Aim, patrolNear) {
			ground, spot := fight.Boss.Spec().Ground, r.Random.InDisc(1)
			e.Aim = r.Stage.confine(fight.Home.Add(geom.V(float64(spot.X*ground.X), float64(spot.Y*ground.Y))), e.Radius)
		}
		goal = e.Aim
	}
	if !e.Timer.Down() {
		goal = e.Pos
	}
	e.Vel = goal.Sub(e.Pos).Scale(tick.Rate).Limit(e.Speed)
}
