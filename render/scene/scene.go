// Package scene paints the world of a run: its camera, its things and their effects.
//
// The order of painting is the order of importance: backdrop, terrain, the player's own effects, warnings, pickups,
// enemies, hostile shots, the ship.
package scene

import (
	"sstui/game"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/render/canvas"
	"sstui/render/grid"
)

// decorationStream keeps the effects' random values apart from the rules'.
const decorationStream = 40

// From these numbers, enemies are a crowd and hostile shots a hail. Each is then drawn more quietly.
const crowd, hail = 200, 36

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
	danger   dangerMap // scratch space for a frame
	effects
}

// New starts the picture of a run.
func New(run *game.Run) *Scene {
	return &Scene{
		run: run, observed: run.Tick - 1, camera: camera{anchor: run.Ship.Pos},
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
	s.camera.follow(run.Ship.Pos)
	return true
}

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

// Painter paints one frame of a scene.
type Painter struct {
	*Scene
	View
	c     *canvas.Canvas
	space canvas.RGB
}

// Painter returns a painter of the scene into as much of an area as the view fills.
func (s *Scene) Painter(c *canvas.Canvas, area grid.Rect) Painter {
	return Painter{s, newView(area, &s.camera), c, canvas.RGB(s.run.Setup.Planet.Spec().Palette.Space)}
}

// World paints all that labels and panels may cover.
func (p *Painter) World() {
	p.c.Clear(p.Field, p.space)
	p.stars()
	p.terrain()
	p.rings()
	p.starTrails()
	p.blasts()
	p.shots()
	p.rays()
	p.drone()
	p.sparks(p.sparkPool[:])
	p.exhaust()
	p.hazards()
	p.shield()
	p.props()
	p.orbs()
	p.prizes()
	p.shipLabels()
	p.enemies()
	p.numbers()
}

// Vitals paints what nothing may cover: hostile shots and the ship.
func (p *Painter) Vitals() {
	p.bullets()
	p.ship()
}

// Flight paints the prizes on their way to the middle of the view.
func (p *Painter) Flight() {
	for i := range p.run.Prizes {
		if prize := &p.run.Prizes[i]; prize.Touched {
			p.prize(prize)
		}
	}
}

// Confetti paints a celebration's stars and sparks.
func (p *Painter) Confetti() { p.sparks(p.confettiPool[:]) }
