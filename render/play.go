package render

import (
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/render/canvas"
	"sstui/render/flash"
	"sstui/render/grid"
	"sstui/render/scene"
)

// The rows that the HUD takes from the top and the bottom of the screen.
const hudTop, hudBottom = 2, 1

// fadeSteps is how many frames a fade has. Each repaints the whole screen.
const fadeSteps = 3

// fade returns the brightness, in percent, some way through a change from one to another.
func fade(from, to int, age, length tick.Count) int {
	return from + (to-from)*int(age.Share(length)*fadeSteps)/fadeSteps
}

// Play draws the world, the HUD and any reward on screen.
func (r *Renderer) Play(g *grid.Grid, run *game.Run, status Status) Drawn {
	r.follow(run)
	defer r.limit(g)
	return r.frame(g, func() {
		c, area := r.c, grid.Rect{Y: hudTop, W: g.W, H: g.H - hudTop - hudBottom}
		view := area
		view.H -= status.Transport.rows()
		if status.Hints {
			view.H-- // hints have a row of their own
		}
		if status.Captioned {
			view.H--
		}
		world := r.scene.Painter(c, view, scene.Manner{Calm: r.options.Calm, Close: r.options.Zoom == CloseZoom})
		x, y := world.Cell(run.Ship.Pos)
		r.drawn.ship = geom.V(float64(x), float64(y))
		r.hud(&status)
		c.Clip(world.Field)
		world.Background()
		if run.Rewards.Hand == nil {
			world.Confetti()
			r.panels(&world)
		}
		world.Foreground()
		if run.Rewards.Hand == nil {
			r.words(&world, &status)
		}
		world.Flight()
		c.Fade(brightness(run))
		if run.Rewards.Hand != nil {
			world.Confetti()
		}

		c.Clip(c.Bounds())
		c.On(canvas.Interface)
		if status.Captioned && run.Rewards.Hand == nil {
			r.captions(status.Captions, view.Y+view.H)
		}
		if hand := run.Rewards.Hand; hand != nil {
			r.hand(hand, area, &status, &g.Cursor)
			r.notice(status.Notice, area.Y+area.H-1-status.Transport.rows())
		} else if show := run.Rewards.Show; show != nil {
			r.show(show, area)
		}
		r.transport(g, status.Transport, area.Y+area.H-transportRows)
		r.drawn.Animating = !r.scene.Still()
	})
}

// limit keeps a frame of play from flashing.
func (r *Renderer) limit(g *grid.Grid) {
	screen := flash.Screen{Depth: r.options.Depth, White: r.options.Theme == Light, ASCII: r.options.ASCII}
	second := tick.Rate * tick.Count(max(r.run.Assists.Speed, 100)) / 100
	r.limiter.Limit(g, screen, flash.Moment{Clock: r.scene.Clock(), Second: second, Still: r.scene.Still()})
}

// brightness is how much of the world shows, in percent. Only a chest's offer of weapons blacks it out.
func brightness(run *game.Run) int {
	const behindCards, dimmingTicks, arrivingTicks = 30, 9, game.ArriveTicks / 3
	switch hand, stage := run.Rewards.Hand, &run.Stage; {
	case hand != nil && hand.Family == game.WeaponCards:
		return fade(behindCards, 0, hand.Age, dimmingTicks)
	case hand != nil:
		return behindCards
	case stage.Phase == game.Leaving && stage.PhaseTime > 0:
		return fade(behindCards, 0, stage.PhaseTime, game.LeaveTicks*2/3)
	case stage.Phase == game.Arriving && stage.Number > run.Setup.Stage:
		return fade(0, 100, stage.PhaseTime, arrivingTicks)
	}
	return 100
}

// panels paints the parts of the HUD that lie in the world, under its threats.
func (r *Renderer) panels(world *scene.Painter) {
	const radarWidth, radarHeight, leastWidth, leastHeight = 17, 7, 110, 30
	f := world.Field
	r.c.On(canvas.Interface)
	if f.W >= leastWidth && f.H >= leastHeight {
		world.Radar(grid.Rect{X: f.X + f.W - radarWidth - 1, Y: f.Y + f.H - radarHeight, W: radarWidth, H: radarHeight})
	}
	r.c.Claim(true)
	defer r.c.Claim(false)
	r.longBars(f, func(bar longBar) { r.c.Meter(bar.X, bar.Y, bar.W, bar.share, bar.color) })
}

// words paints all that is written over the world, the most urgent first.
func (r *Renderer) words(world *scene.Painter, status *Status) {
	f := world.Field
	r.c.On(canvas.Interface)
	// A sentence may be wider than the field.
	r.c.Clip(r.c.Bounds())
	if status.Hints && !r.run.Frozen() {
		r.hint(status)
	}
	r.flightNotice(status.Notice, f)
	r.c.Clip(f)
	if !r.run.Frozen() {
		r.banner(world)
	}
	r.longBars(f, r.barName)
	r.streak(f)
	world.Labels()
	r.artifacts(f)
}
