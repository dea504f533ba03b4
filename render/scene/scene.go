// Package scene paints the world of a run: its camera, its things and their effects.
//
// The order of painting is the order of importance: backdrop, terrain, the player's own effects, warnings, pickups,
// enemies, hostile shots, the ship. Labels come last, and take only the gaps.
package scene

import (
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/render/art"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// decorationStream keeps the effects' random values apart from the rules'.
const decorationStream = 40

// From these numbers, enemies are a crowd, hostile shots a hail and warnings a storm. Each is then drawn more quietly.
const crowd, hail, storm = 200, 36, 24

// many reports whether a count has reached a limit. Once it has, it must fall well below, so that no look flickers.
func many(count, limit int, already bool) bool {
	return count >= limit || already && 5*count >= 3*limit
}

// Scene is a run, and all that the picture remembers of its earlier ticks.
type Scene struct {
	run      *game.Run
	observed tick.Count
	camera   camera
	crowded  bool
	hail     bool
	storm    bool
	hull     *art.Hull
	backdrop canvas.Backdrop
	danger   dangerMap // scratch space for a frame
	effects
}

// New starts the picture of a run.
func New(run *game.Run) *Scene {
	return &Scene{
		run: run, observed: run.Tick - 1, camera: camera{anchor: run.Ship.Pos}, hull: art.HullOf(run.Ship.ID.Spec()),
		effects: effects{random: rng.New(run.Setup.Seed, decorationStream)},
	}
}

// Observe takes in the run's latest tick. Effects move on even while the world is frozen, and once the run is over.
// It reports whether the run has taken a step since the last call.
func (s *Scene) Observe() bool {
	run := s.run
	if !s.Still() {
		s.clock++
	}
	if run.Tick == s.observed {
		return false
	}
	s.observed = run.Tick
	for i := range run.Events() {
		s.react(&run.Events()[i])
	}
	if !run.Frozen() && run.Outcome == game.Playing {
		s.leaveWake()
	}
	s.crowded, s.hail = many(len(run.Enemies), crowd, s.crowded), many(len(run.Bullets), hail, s.hail)
	s.storm = many(len(run.Hazards), storm, s.storm)
	s.camera.follow(run.Ship.Pos)
	return true
}

// Clock counts the ticks in which the picture has moved.
func (s *Scene) Clock() tick.Count { return s.clock }

// Shining reports whether a card of the hand has only just turned.
func (s *Scene) Shining(card int) bool {
	_, shining := s.turned.at(s.clock)
	return shining && s.turnedCard == card
}

// Still reports whether the picture has come to rest: the run is over or waits for a choice, and no effect is left.
func (s *Scene) Still() bool {
	hand := s.run.Rewards.Hand
	return s.clock >= s.busyUntil && (s.run.Outcome != game.Playing || hand != nil && hand.Revealed())
}

// Manner is how a player wants a scene painted.
type Manner struct {
	// Calm leaves out stars, particles and all that moves only for show.
	Calm bool
	// Close shows less of the world, larger.
	Close bool
}

// Painter paints one frame of a scene.
type Painter struct {
	*Scene
	View
	Manner
	c     *canvas.Canvas
	space canvas.RGB
	radar grid.Rect // empty if there is none
}

// Painter returns a painter of the scene into as much of an area as the view fills.
func (s *Scene) Painter(c *canvas.Canvas, area grid.Rect, manner Manner) Painter {
	return Painter{s, newView(area, &s.camera, manner.Close), manner, c, canvas.RGB(s.run.Setup.Planet.Spec().Palette.Space), grid.Rect{}}
}

// beat counts the steps of something that moves only for show.
func (p *Painter) beat(now, ticksAStep tick.Count) int {
	if p.Calm {
		return 0
	}
	return int(now / ticksAStep)
}

// Background paints all that a panel may cover.
func (p *Painter) Background() {
	p.c.On(canvas.Sky)
	p.sky()
	p.c.On(canvas.Terrain)
	p.terrain()
	p.c.On(canvas.Pickup)
	p.rings()
	p.starTrails()
	p.mandalas()
	p.c.On(canvas.Effect)
	p.blasts()
	p.shots()
	p.rays()
	p.drone()
	p.sparks(p.sparkPool[:])
}

// Foreground paints what no panel or label may cover. From here on, all that is painted is kept clear of labels.
func (p *Painter) Foreground() {
	p.c.On(canvas.Threat)
	p.hazards()
	p.c.On(canvas.Aura)
	p.shield()
	p.exhaust()
	p.c.On(canvas.Pickup)
	p.orbs()
	p.c.Claim(true)
	p.props()
	p.prizes()
	if p.Close {
		p.c.On(canvas.Enemy)
		p.edgeMarks()
	}
	p.c.On(canvas.Enemy)
	p.enemies()
	p.c.On(canvas.Threat)
	p.bullets()
	p.c.On(canvas.Ship)
	p.ship()
}

// Flight paints the prizes on their way to the middle of the view.
func (p *Painter) Flight() {
	p.c.On(canvas.Pickup)
	for i := range p.run.Prizes {
		if prize := &p.run.Prizes[i]; prize.Touched {
			if !p.Calm {
				p.walk(prize.Pos, prize.ShownAt(p.Middle), 2, func(at geom.Vec, _ float64) { p.put(at, '∙', art.Golden[3].Plain()) })
			}
			p.prizeRing(prize)
			p.prize(prize)
		}
	}
}

// Confetti paints a celebration's stars and sparks.
func (p *Painter) Confetti() {
	p.c.On(canvas.Effect)
	p.sparks(p.confettiPool[:])
}
