package app

import (
	"cmp"
	"slices"

	"sstui/audio"
	"sstui/game"
	"sstui/game/dodge"
	"sstui/game/geom"
	"sstui/game/helm"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/game/travel"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/narrate"
	"sstui/render"
)

// shortStep is how long one key flies the ship in step mode on the screen.
const shortStep = tick.Rate / 4

// orders is how the run on screen is flown when it is not by hand alone.
type orders struct {
	assist   dodge.Assist
	travel   travel.Pilot
	governor helm.Helm
	// errand is the last order that is worth carrying on with, if its verb IsErrand.
	errand travel.Order
	// stoppedBy is what ended the last order.
	stoppedBy []travel.Alert
}

// stepping reports whether the world moves only while an order is under way.
func (a *App) stepping() bool {
	if a.reader != nil {
		return !a.reader.realTime()
	}
	return a.options.Settings.Assists.Step || a.stick.Scheme() == controls.Switch
}

// awaitsOrder reports whether time stands still until the next order.
func (a *App) awaitsOrder() bool {
	f := &a.flight
	piloted := f.Pilot != nil && a.reader == nil // in reader mode even a bot waits for Enter
	return a.on(Play) && a.stepping() && !f.travel.Flying() && !piloted && f.Run.Outcome == game.Playing && !f.Run.Frozen()
}

// order sets the ship on an order, and reports false if there is nothing for it to do.
func (a *App) order(order travel.Order) bool {
	f := &a.flight
	if !f.travel.Begin(f.Run, order) {
		a.cue(audio.MenuRefuse)
		return false
	}
	a.takeOver()
	if f.stoppedBy = nil; order.Verb.IsErrand() {
		f.errand, f.errand.Ticks = f.travel.Order(), 0
	}
	return true
}

// carriedOn returns the order that the player was busy with before a dodge, a rest or some cards. Once a chest, a star
// or a ring is done with, that is to gather, or to fight a boss.
func (a *App) carriedOn() travel.Order {
	f := &a.flight
	if f.errand.Verb.IsErrand() && f.travel.Can(f.Run, f.errand) {
		return f.errand
	}
	return travel.Order{Verb: pick(f.Run.Stage.Arena && f.Run.Stage.Phase != game.Cleared, travel.Fight, travel.Gather)}
}

// halt stops the order that is under way.
func (a *App) halt() {
	if f := &a.flight; f.travel.Flying() {
		f.travel.Halt()
		a.options.Sound.Pause()
	}
}

// obey returns the command for a tick of the order under way. Every weapon aims itself, and only the governor that is
// an assist watches the heat: time stops for the warning, so the latch's has no reason to.
func (a *App) obey() game.Command {
	f := &a.flight
	command := f.travel.Command(f.Run)
	command.Assists = a.assists()
	command.Assists.Step, command.Assists.Governor = true, a.options.Settings.Assists.Governor
	if f.governor.Ungoverned = !command.Assists.Governor; !command.Thrust || f.governor.Engine() == helm.Off {
		f.governor.Switch(command.Thrust)
	}
	command.Thrust = f.governor.Thrust(f.Run.Ship.Heat)
	a.stick.Restore(command.Heading, helm.Off) // for a player who goes back to flying by hand
	return command
}

// keepLookout follows each step of the run, for step mode and for reader mode.
func (a *App) keepLookout(flown game.Command) {
	f := &a.flight
	if !a.stepping() {
		f.travel.Halt()
		if a.reader == nil {
			return
		}
	}
	flying := f.travel.Flying()
	alerts := f.travel.Observe(f.Run, flown)
	if a.reader != nil {
		a.reader.observe(alerts)
	}
	if f.errand.FulfilledIn(f.Run) {
		f.errand = travel.Order{}
	}
	if flying && !f.travel.Flying() {
		f.stoppedBy = slices.Clone(alerts)
		if len(alerts) > 0 && alerts[0].Reason != travel.TimeUp {
			a.guard.Arm(a.now) // or a held key would run on past the reason
		}
	}
}

// stepKey takes the keys of flight in step mode.
func (a *App) stepKey(e input.Event) bool {
	f, action, direction := &a.flight, a.action(e.Key), a.direction(e.Key)
	steers := direction != controls.Direction{}
	switch {
	case !a.stepping() || f.Run.Frozen() || f.Run.Outcome != game.Playing:
		return false
	case !steers && action != controls.Engine && action != controls.Confirm && action != controls.Orders:
		return false
	case len(f.stoppedBy) > 0 && f.stoppedBy[0].Reason != travel.TimeUp && !a.guard.Allows(e, a.now, a.keyboard.Releases()):
	case steers:
		a.order(travel.Order{Verb: travel.Move, Direction: sense.DirectionOf(geom.V(float64(direction.X), float64(direction.Y))), Ticks: shortStep})
	case action == controls.Orders:
		a.halt()
		a.push(a.ordersPage())
	case f.travel.Flying() && f.travel.Order().Ticks == 0:
		if e.Kind == input.Press {
			a.halt()
		}
	case action == controls.Engine:
		a.order(travel.Order{Verb: travel.Wait, Ticks: shortStep})
	case e.Kind == input.Press:
		a.order(a.carriedOn())
	}
	return true
}

// stepClick steps toward the pointer, or on the right button lists the orders.
func (a *App) stepClick(e input.Event) {
	f := &a.flight
	switch heading, aimed := f.view.HeadingTo(e.X, e.Y); {
	case f.Run.Frozen() || f.Run.Outcome != game.Playing:
	case e.Key == input.RightButton:
		a.halt()
		a.push(a.ordersPage())
	case aimed && f.drawn:
		a.order(travel.Order{Verb: travel.Move, Direction: sense.DirectionOf(geom.Polar(heading*geom.Degree, 1)), Ticks: shortStep})
	}
	a.touch()
}

// whyStopped says what ended the last order, or "" if it only ran out.
func (a *App) whyStopped() string {
	f := &a.flight
	if danger, unsafe := f.travel.Danger(f.Run); unsafe {
		return narrate.Alert(f.Run, &danger, f.travel.Order(), true)
	}
	for i := range f.stoppedBy {
		if why := narrate.Alert(f.Run, &f.stoppedBy[i], f.travel.Order(), true); why != "" {
			return why
		}
	}
	return ""
}

// showSteps makes the HUD say that the world waits, and why.
func (a *App) showSteps(status *render.Status) {
	f := &a.flight
	if !a.stepping() || f.Pilot != nil {
		return
	}
	status.Engine, status.Manual = render.EngineHeld, 0
	keys := " Your switch gives an order."
	if a.stick.Scheme() != controls.Switch {
		status.Hints = false // they teach flying by hand
		status.Scheme = pick(f.travel.Flying(), orderName(f.travel.Order()), "waiting")
		keys = a.keyDoes(controls.OrdersKey, "lists orders")
		if a.whyStopped() == "" && (f.hints || f.Run.Time == 0) {
			keys = " Steer a step." + a.keyDoes(controls.EngineKey, "waits") + " Enter: " + orderName(a.carriedOn()) + "." + keys
		}
	}
	if a.awaitsOrder() {
		status.Notice = cmp.Or(status.Notice, cmp.Or(a.whyStopped(), "Waiting.")+keys)
	}
}
