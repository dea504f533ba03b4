package app

import (
	"fmt"
	"strings"
	"time"

	"sstui/game"
	"sstui/game/travel"
	"sstui/internal/narrate"
	"sstui/internal/settings"
	"sstui/internal/typed"
)

// tapsEnd is how long the keys must rest before cards take typing in real time.
const tapsEnd = 400 * time.Millisecond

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
	tappedAt  time.Duration

	taughtCards, taughtOrders, taughtKeys bool
}

// observe takes each step of the run.
func (r *reader) observe(alerts []travel.Alert) {
	if f := &r.flight; r.realTime() {
		r.live.Observe(f.Run, &f.travel, alerts, r.detail(), r.now)
	} else {
		r.steps.Observe(f.Run, alerts, r.detail())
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
	case hand != nil && hand.Revealed() && f.Pilot == nil:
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
		r.owed = false
	case f.Pilot != nil:
		r.say(r.news()...)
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
		r.toldRun, r.held, r.live = run, true, narrate.Live{}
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

func (r *reader) offerRealTime() {
	if !r.taughtKeys {
		r.taughtKeys = true
		r.say(r.keysHelp()...)
		r.say(pick(r.options.Settings.Sound.Mix.Sonar, "", "The sonar is off. Type sonar on to hear where things are."))
	}
	r.say("Press Enter to fly.")
}

// hold stops real time, for typed commands.
func (r *reader) hold() {
	r.held = true
	r.options.Sound.Pause()
	r.say(r.live.News()...)
	r.say("Stopped. Type a command, or press Enter to fly on.")
}

func (r *reader) tellHand() {
	run := r.flight.Run
	r.toldHand, r.toldCards, r.tappedAt = run.Rewards.Hand, len(run.Rewards.Hand.Cards), max(r.tappedAt, r.now-tapsEnd/2)
	r.say(narrate.Hand(run, r.detail())...)
	if r.once(&r.taughtCards) || r.detail() == settings.Full {
		r.say(r.cardsHelp())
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
	for f.Run.Outcome == game.Playing && f.Pilot == nil && !r.awaitsOrder() {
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

// runLine takes a line while the run is the page.
func (r *reader) runLine(text string) {
	if f := &r.flight; f.travel.Flying() && !f.Run.Frozen() || f.Pilot != nil && !r.wantsRealTime() {
		r.halt()
		r.takeOver()
		if r.owed = true; text == "" {
			return
		}
	}
	words := typed.Meant(typed.Words(text))
	if r.hand() != nil && r.cardNamed(words, false) >= 0 {
		r.answerHand(typed.Command{Kind: typed.Take, Rest: words})
		return
	}
	command, err := typed.Parse(text)
	switch {
	case err != nil && r.hand() != nil && r.cardNamed(words, true) >= 0:
		r.answerHand(typed.Command{Kind: typed.Take, Rest: words})
	case err != nil && len(words) == 1 && strings.Trim(words[0], "0123456789") == "":
		r.answerHand(typed.Command{Kind: typed.Take, Rest: words})
	case err != nil:
		// What the pause menu offers needs no stop there.
		labels := labelsOf(r.pausePage().entries())
		if i := typed.Match(words, labels, false); i >= 0 {
			r.pause()
			r.toldPage = r.page()
			r.chooseEntry(i)
		} else {
			r.misunderstood(text, err, labels)
		}
	default:
		r.command(command)
	}
}

// cardNamed returns the card that some words are the number or the name of, or loosely part of the name, or -1.
func (r *reader) cardNamed(words []string, loosely bool) int {
	cards := r.hand().Cards
	if len(words) == 1 && typed.Number(words[0], len(cards)) > 0 {
		return typed.Number(words[0], len(cards)) - 1
	}
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.Name()
	}
	return typed.Match(words, names, loosely)
}

func (r *reader) answerHand(command typed.Command) {
	run, hand := r.flight.Run, r.hand()
	if hand == nil || !hand.Revealed() {
		r.refuse("There are no cards to choose from now.")
		return
	}
	switch card := r.cardNamed(command.Rest, true); {
	case command.Kind == typed.Reroll && !run.CanReroll():
		r.refuse(pick(run.Pilot.Rerolls == 0, "No rerolls left.", "There are no other cards to deal."))
	case command.Kind == typed.Reroll:
		r.choose(game.Reroll, 0)
		r.say(fmt.Sprintf("Rerolled. %d left.", run.Pilot.Rerolls))
	case command.Kind == typed.Banish && !run.CanBanish():
		r.refuse(pick(run.Pilot.Banishes == 0, "No banishes left.", "The last card cannot be banished."))
	case card < 0:
		r.refuse(fmt.Sprintf("Which card? Type %sa number from 1 to %d.", pick(command.Kind == typed.Banish, "banish and ", ""), len(hand.Cards)))
	case command.Kind == typed.Banish:
		name := hand.Cards[card].Name()
		r.choose(game.Banish, card)
		r.say(fmt.Sprintf("Banished %s. %d left.", name, run.Pilot.Banishes))
	default:
		r.say("Took " + hand.Cards[card].Name() + ".")
		r.choose(game.Pick, card)
	}
}

// give sets the ship on an order, from the run or from a menu over it.
func (r *reader) give(order travel.Order) {
	if r.flight.Run.Rewards.Hand != nil {
		r.refuse("Choose a card first: type its number, or look to hear them again.")
		return
	}
	if !r.on(Play) {
		r.keepPages(1)
		r.toldPage = r.page()
	}
	if r.held = true; r.order(order) {
		return
	}
	switch order.Verb {
	case travel.Cool:
		r.say("The engine is cool already.")
	case travel.Ring:
		r.say(pick(r.flight.Run.Tally.Kills < game.RingKills, fmt.Sprintf("No rings yet. They wake at %d kills.", game.RingKills),
			pick(order.OfKind, "No "+order.Ring.Spec().Name+" ring in sight.", "No ring in sight.")))
	default:
		r.say("No " + orderName(order) + " to fetch now.")
	}
}

// carryOn is what Enter alone does in a run.
func (r *reader) carryOn() {
	if r.wantsRealTime() && r.hand() == nil {
		r.held = false
		r.pacer.easeIn(r.now)
		return
	}
	r.give(r.carriedOn())
}

// answerKey answers the keys that ask, in the order that controls numbers them.
func (r *reader) answerKey(number int) {
	r.command(typed.Command{Kind: [...]typed.Kind{typed.Status, typed.Threats, typed.Pickups, typed.Open, typed.Build, typed.Repeat}[number]})
	r.live.Hush(r.now)
}
