package app

import (
	"sstui/audio"
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/helm"
	"sstui/game/tick"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/sim"
	"sstui/render"
	"sstui/render/grid"
)

// flight is the run on screen.
type flight struct {
	sim.Flight
	keeping
	orders
	again     func() // starts another like it
	hints     bool
	banishing bool
	ending    tick.Count
	revives   []tick.Count // the world times of those in this sitting: a run does not keep them
	manual    game.Slots
	view      render.Drawn // the last frame of flight, which the mouse aims in
	drawn     bool         // there is such a frame
}

// Start plays the run that launch gives, which is neither saved nor paid. Playing again calls launch again.
func (a *App) Start(launch func() sim.Flight) { a.begin(launch(), func() { a.Start(launch) }) }

func (a *App) begin(launched sim.Flight, again func()) {
	a.Suspend()
	a.flight = flight{Flight: launched, again: again, hints: a.needsHints()}
	a.stick.Reset(0)
	a.renderer.Observe(a.flight.Run)
	a.Open(Play)
}

// playPage has its focus on a card.
func (a *App) playPage() *page {
	return &page{screen: Play, pace: a.playPace, tick: a.playTick, draw: a.drawPlay, key: a.stepKey}
}

// playPace keeps the player's speed to flying. Cards that wait need no ticks.
func (a *App) playPace() float64 {
	switch f, hand := &a.flight, a.hand(); {
	case a.awaitsOrder():
		return 0
	case f.Run.Outcome == game.Playing && !f.Run.Frozen():
		return a.flightSpeed()
	case hand != nil && hand.Revealed() && f.Pilot == nil && !a.animating:
		return 0
	}
	return 1
}

func (a *App) drawPlay(g *grid.Grid, _ render.Menu) render.Drawn {
	drawn := a.renderer.Play(g, a.flight.Run, a.status())
	if !a.tooSmall && !a.flight.Run.Frozen() {
		a.flight.view, a.flight.drawn = drawn, true
	}
	return drawn
}

// hand returns the cards on screen, or nil.
func (a *App) hand() *game.Hand {
	if !a.on(Play) {
		return nil
	}
	return a.flight.Run.Rewards.Hand
}

func (a *App) playTick() {
	f := &a.flight
	var command game.Command
	switch {
	case f.Run.Outcome != game.Playing:
		f.Run.Step(command) // clears the last events
		a.renderer.Observe(f.Run)
		if f.ending++; f.ending >= sim.Ending {
			a.Open(Results)
		}
		return
	case f.Pilot != nil:
		command = f.Pilot.Command(f.Run)
	case a.awaitsOrder():
		return
	case !f.Run.Frozen(): // or a key that moves among cards would also turn the ship
		command = f.assist.Filter(f.Run, a.steer())
	}
	a.step(command)
}

// steer returns the player's command for a tick of flight.
func (a *App) steer() game.Command {
	if a.stepping() {
		return a.obey()
	}
	f := &a.flight
	f.manual &= 1<<len(f.Run.Build.Weapons) - 1 // a slot that a merge has freed starts afresh
	a.aim()
	heading, thrust, fire := a.stick.Tick(f.Run.Ship.Heat)
	return game.Command{Heading: heading, Thrust: thrust, Manual: f.manual, Fire: pick(fire, f.manual, 0), Assists: a.assists()}
}

func (a *App) step(command game.Command) {
	f := &a.flight
	before, wrecked := f.Run.Rewards, f.Run.Ship.Wrecked > 0
	if f.Run.Step(command); f.Run.Ship.Wrecked > 0 && !wrecked {
		f.revives = append(f.revives, f.Run.Time)
	}
	a.record(command)
	a.renderer.Observe(f.Run)
	a.keepLookout(command)
	a.options.Sound.Tick(f.Run)
	a.caption(f.Run, a.flightSpeed())

	after := &f.Run.Rewards
	if after.Hand != before.Hand || command.Choice == game.Banish {
		a.page().focus, f.banishing = 0, false
		a.pointer.forgetItems()
	}
	switch {
	case f.Run.Outcome != game.Playing, a.awaitsOrder():
		a.options.Sound.Pause()
	case after.Hand != nil && before.Hand == nil:
		a.guard.Arm(a.now)
	case (before.Hand != nil || before.Show != nil) && !f.Run.Frozen():
		a.pacer.easeIn(a.now)
	}
}

// choose answers a reward in a tick of its own, so that the key acts at once.
func (a *App) choose(choice game.Choice, card int) { a.step(game.Command{Choice: choice, Card: card}) }

func (a *App) playKey(e input.Event) {
	run, action := a.flight.Run, a.action(e.Key)
	switch {
	case run.Rewards.Hand != nil:
		if a.guard.Allows(e, a.now, a.keyboard.Releases()) {
			a.cardKey(e.Key)
		}
	case e.Kind != input.Press:
		a.stick.Fly(e, a.now)
	case run.Outcome != game.Playing:
		if action == controls.Confirm || action == controls.Back {
			a.Open(Results)
		}
	case action == controls.Back:
		a.pause()
	case action == controls.Confirm && run.Rewards.Show != nil:
		a.choose(game.Skip, 0)
	case action == controls.Manual:
		a.toggleManual(a.stick.Keys.Number(e.Key))
	default:
		a.fly(e)
	}
}

// fly takes a key or a button pressed in flight.
func (a *App) fly(e input.Event) {
	if a.direction(e.Key) != (controls.Direction{}) || e.Key == input.LeftButton {
		a.takeOver()
		if a.stick.Wanted() == controls.Hold && !a.keyboard.Releases() {
			a.fallBackToLatch()
		}
	}
	a.stick.Fly(e, a.now)
}

// takeOver gives the player the ship, as a bot or a script left it pointing.
func (a *App) takeOver() {
	if f := &a.flight; f.Pilot != nil {
		f.Pilot = nil
		a.stick.Reset(f.Run.Ship.Facing / geom.Degree)
	}
}

func (a *App) cardKey(key input.Key) {
	f := &a.flight
	switch action := a.action(key); {
	case action == controls.Back && f.banishing:
		a.toggleBanishing()
	case action == controls.Back:
		a.pause()
	case action == controls.Card:
		a.takeCard(a.stick.Keys.Number(key))
	case action == controls.Confirm && !a.hand().Revealed():
		a.choose(game.Skip, 0)
	case action == controls.Confirm:
		a.takeCard(a.page().focus)
	case action == controls.Reroll:
		a.reroll()
	case action == controls.Banish:
		a.toggleBanishing()
	default:
		a.focusOn(cycle(a.page().focus, a.along(key), len(a.hand().Cards)))
	}
}

func (a *App) reroll() {
	if a.hand().Revealed() && a.flight.Run.CanReroll() {
		a.choose(game.Reroll, 0)
	} else {
		a.cue(audio.MenuRefuse)
	}
}

func (a *App) toggleBanishing() {
	f := &a.flight
	can := f.Run.CanBanish()
	f.banishing = can && !f.banishing
	a.cue(pick(can, audio.MenuMove, audio.MenuRefuse))
}

// takeCard picks or banishes a card. One that is still face down is turned
// instead, so that nothing is chosen unseen.
func (a *App) takeCard(card int) {
	switch hand := a.hand(); {
	case card >= len(hand.Cards):
		a.cue(audio.MenuRefuse)
	case hand.Age < hand.Cards[card].TurnsAt:
		a.page().focus = card
		a.choose(game.Skip, 0)
	default:
		a.choose(pick(a.flight.banishing, game.Banish, game.Pick), card)
	}
}

func (a *App) status() render.Status {
	f := &a.flight
	status := a.withCaptions(a.preferredStatus(), f.Run)
	status.Focus, status.Banishing, status.Manual = a.page().focus, f.banishing, f.manual
	status.Scheme, status.Track, status.Notice = a.stick.Scheme().String(), a.options.Sound.Track(), a.notice
	status.Hints = a.options.Settings.Display.Hints && f.hints && f.Pilot == nil && !f.Run.Setup.Empty
	switch {
	case f.Pilot != nil:
		status.Scheme = "autopilot"
	case a.stick.Latched():
		status.Engine = [...]render.Engine{
			helm.Off: render.EngineOff, helm.Lit: render.EngineOn, helm.Cooling: render.EngineGoverned,
		}[a.stick.Engine()]
	}
	a.showSteps(&status)
	return status
}
