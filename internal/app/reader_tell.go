package app

import (
	"fmt"

	"sstui/game"
	"sstui/game/travel"
	"sstui/internal/narrate"
	"sstui/internal/settings"
)

// teller is how far reader mode has told the run.
type teller struct {
	steps narrate.Steps
	live  narrate.Live

	toldRun   *game.Run
	toldHand  *game.Hand
	toldCards int
	// owed is set once the world has moved, until the player is told how it stands.
	owed bool

	held      bool // real time waits for Enter
	listening bool // orders play out at the game's speed

	taughtCards, taughtOrders, taughtKeys bool
}

// observe takes each step of the run.
func (r *reader) observe(alerts []travel.Alert) {
	if f := &r.flight; r.realTime() {
		r.live.Observe(f.Run, &f.travel, alerts, r.detail(), r.now)
	} else {
		r.steps.Observe(f.Run, pick(f.Pilot == nil, alerts, nil), r.detail()) // a bot has answered its own
		r.owed = true
	}
}

// lessons reports whether the player is new enough to want things explained.
func (r *reader) lessons() bool {
	return r.options.Settings.Display.Hints && r.flight.hints && r.detail() > settings.Brief
}

// once reports whether a lesson is wanted and has not been given, and counts it as given.
func (r *reader) once(taught *bool) bool {
	wanted := !*taught && r.lessons()
	*taught = *taught || wanted
	return wanted
}

// tell says all that is new.
func (r *reader) tell() {
	r.tellNotice()
	if r.on(Pause) && r.flight.Run != r.toldRun {
		r.pop() // a run that is taken up needs no pause, as it waits for a command anyway
	}
	if r.on(Play) {
		r.tellRun()
	}
	if !r.on(Play) && r.page() != r.toldPage {
		r.say(r.news()...)
		r.tellPage()
	}
	r.tellNotice()
	if len(r.saying) > 0 {
		r.said, r.saying = r.saying, nil
	}
}

func (r *reader) tellNotice() {
	for r.notice != "" {
		r.say(r.notice)
		r.notice = r.options.Career.Notice()
	}
}

func (r *reader) news() []string { return append(r.live.News(), r.steps.News()...) }

func (r *reader) tellRun() {
	f := &r.flight
	if r.page() != r.toldPage {
		r.toldPage, r.toldHand = r.page(), nil
		r.arriveInRun()
	}
	if !r.realTime() && !r.listening {
		r.hurry()
	}
	hand := r.hand()
	switch {
	case f.Run.Outcome != game.Playing:
		r.Open(Results)
	case hand != nil && hand.Revealed():
		if hand != r.toldHand || len(hand.Cards) != r.toldCards {
			r.say(r.news()...)
			r.tellHand()
		}
	case r.realTime():
		if text, ok := r.live.Next(r.now); ok {
			r.say(text)
		}
	case r.owed && r.awaitsOrder():
		r.say(r.steps.Report(f.Run, &f.travel, r.detail(), r.lessons())...)
		r.say(pick(r.wantsRealTime(), "Press Enter to fly.", ""))
		r.owed = false
	}
	if hand == nil {
		r.toldHand = nil
	}
}

// arriveInRun greets a run that has just begun, or that the player has come back to.
func (r *reader) arriveInRun() {
	run := r.flight.Run
	fresh := run != r.toldRun
	if fresh {
		r.toldRun, r.held, r.live = run, true, narrate.LiveFrom(r.now)
		r.steps.Begin(run)
		r.say(fmt.Sprintf("%s on %s. %s", run.Ship.ID.Spec().Name, run.Setup.Planet.Spec().Name, narrate.Opening(run, r.detail())))
	}
	if (run.Time > 0 || !fresh) && !run.Frozen() {
		r.tellStanding()
	}
	switch {
	case r.hand() != nil:
	case r.wantsRealTime() && r.held:
		r.offerRealTime()
	case r.wantsRealTime():
	case r.options.Settings.Reader.RealTime:
		r.say("Real time needs a terminal, so this goes by steps.")
	case r.flight.Pilot != nil:
		r.say("A bot or a script is flying. Enter lets it go on, and an order takes over.")
	case r.once(&r.taughtOrders):
		r.say("Your guns fire by themselves, and time moves only when you give an order. Type gather to begin, or help.")
	}
}

// tellStanding gives the gauges, and any attack that is still coming.
func (r *reader) tellStanding() {
	f := &r.flight
	if danger, unsafe := f.travel.Danger(f.Run); unsafe {
		r.say(narrate.Alert(f.Run, &danger, travel.Order{}, !r.realTime()))
	}
	r.say(narrate.Of(f.Run, settings.Brief).Status()...)
}

func (r *reader) tellHand() {
	run := r.flight.Run
	r.toldHand, r.toldCards = run.Rewards.Hand, len(run.Rewards.Hand.Cards)
	lines := narrate.Hand(run, r.detail())
	r.live.Count(len(lines))
	r.say(lines...)
	if r.once(&r.taughtCards) || r.detail() == settings.Full && !r.realTime() {
		r.say(pick(r.realTime(), r.cardKeysHelp, r.cardsHelp)())
	}
}

// hurried is a Sound that passes over the ticks of an order, which are played all at once, and gives only the last.
type hurried struct {
	Sound
	pilot *travel.Pilot
}

func (h hurried) Tick(run *game.Run) {
	if !h.pilot.Flying() || run.Frozen() {
		h.Sound.Tick(run)
	}
}

// hurry plays at once all that needs no decision: an order, a chest's flight, a reveal, a change of stage.
func (r *reader) hurry() {
	f, sound := &r.flight, r.options.Sound
	r.options.Sound = hurried{sound, &f.travel}
	defer func() { r.options.Sound = sound }()
	for f.Run.Outcome == game.Playing && !r.awaitsOrder() {
		switch hand := r.hand(); {
		case hand != nil && hand.Revealed():
			return
		case hand != nil || f.Run.Rewards.Show != nil:
			r.choose(game.Skip, 0)
		default:
			r.Tick()
		}
	}
}
