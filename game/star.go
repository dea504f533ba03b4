package game

import (
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	starDistance     = 600
	starSpeed        = 154
	starSpeedSpread  = 20
	starLostDistance = 3000

	starMedianSeconds   = 120 // divided by the stage's number
	starIntervalSigma   = 0.5
	starShortestSeconds = 5

	starTrailSeconds = 3.6
	starTrailRadius  = 30 // own
	slipstreamTicks  = 90 // own
)

func (r *Run) starInterval() tick.Count {
	seconds := starMedianSeconds / float64(r.Stage.Number) * geom.Exp(float64(starIntervalSigma*r.Random.Normal()))
	return tick.Of(geom.Clamp(seconds, starShortestSeconds, starMedianSeconds))
}

// launchStar sends a shooting star from a place through where the ship is.
func (r *Run) launchStar(pos geom.Vec) {
	velocity := pos.Toward(r.Ship.Pos).Scale(starSpeed + r.Random.Around(starSpeedSpread))
	r.Prizes = append(r.Prizes, Prize{Kind: ShootingStar, Pos: pos, Vel: velocity})
	r.emit(Event{Type: PrizeAppeared, Pos: pos, Prize: ShootingStar})
}

// Trail is a shooting star's tail, from the star backward. Flying in it makes the ship faster.
func (p *Prize) Trail() geom.Shape {
	return geom.Lane(p.Pos, p.Pos.Along(p.Vel, -min(starTrailSeconds, p.Age.Seconds())), starTrailRadius)
}

// moveStar reports false once the star is lost.
func (r *Run) moveStar(p *Prize) bool {
	p.Pos = p.Pos.Along(p.Vel, tick.Seconds)
	if trail := p.Trail(); trail.Touches(r.Ship.Pos, r.Ship.Radius()) {
		r.Ship.Slipstream = slipstreamTicks
	}
	return p.Pos.Within(r.Ship.Pos, starLostDistance)
}
