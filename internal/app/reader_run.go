package app

import (
	"fmt"
	"strings"

	"sstui/game"
	"sstui/game/tick"
	"sstui/game/travel"
	"sstui/internal/typed"
)

// runLine takes a line while the run is the page.
func (r *reader) runLine(text string) {
	if f := &r.flight; f.travel.Flying() && !f.Run.Frozen() {
		r.halt()
		if r.owed = true; text == "" {
			return
		}
	}
	words := typed.Meant(typed.Words(text))
	if r.cardNamed(words, false) >= 0 {
		r.command(typed.Command{Kind: typed.Take, Rest: words})
		return
	}
	command, err := typed.Parse(text)
	switch {
	case err != nil && r.cardNamed(words, true) >= 0:
		r.command(typed.Command{Kind: typed.Take, Rest: words})
	case err != nil && len(words) == 1 && strings.Trim(words[0], "0123456789") == "":
		r.command(typed.Command{Kind: typed.Take, Rest: words})
	case err != nil:
		if !r.goElsewhere(words) {
			r.misunderstood(text, err, labelsOf(r.pausePage().entries()))
		}
	default:
		r.command(command)
	}
}

// cardNamed returns the card that some words are the number or the name of, or loosely part of the name, or -1.
func (r *reader) cardNamed(words []string, loosely bool) int {
	if r.hand() == nil {
		return -1
	}
	cards := r.hand().Cards
	if len(words) == 1 && typed.Number(words[0], len(cards)) > 0 {
		return typed.Number(words[0], len(cards)) - 1
	}
	return typed.Match(words, cardNames(r.hand()), loosely)
}

func cardNames(hand *game.Hand) []string {
	names := make([]string, len(hand.Cards))
	for i, card := range hand.Cards {
		names[i] = card.Name()
	}
	return names
}

// answerHand takes, banishes or rerolls. A card that was not understood is -1.
func (r *reader) answerHand(kind typed.Kind, card int) {
	run, hand := r.flight.Run, r.hand()
	if hand == nil || !hand.Revealed() {
		r.refuse("There are no cards to choose from now.")
		return
	}
	switch {
	case kind == typed.Reroll && !run.CanReroll():
		r.refuse(pick(run.Pilot.Rerolls == 0, "No rerolls left.", "There are no other cards to deal."))
	case kind == typed.Reroll:
		r.choose(game.Reroll, 0)
		r.say(fmt.Sprintf("Rerolled. %d left.", run.Pilot.Rerolls))
	case kind == typed.Banish && !run.CanBanish():
		r.refuse(pick(run.Pilot.Banishes == 0, "No banishes left.", "The last card cannot be banished."))
	case card < 0 || card >= len(hand.Cards):
		r.refuse(fmt.Sprintf("Which card? Type %sa number from 1 to %d.", pick(kind == typed.Banish, "banish and ", ""), len(hand.Cards)))
	case kind == typed.Banish:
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
		r.say(pick(order.Verb == travel.Ring && !order.OfKind, "To the "+r.flight.travel.Order().Ring.Spec().Name+" ring.", ""))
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
	switch {
	case r.wantsRealTime() && r.hand() == nil:
		r.held = false
		r.pacer.easeIn(r.now)
	case r.flight.Pilot != nil && r.hand() == nil:
		r.followPilot()
	default:
		r.give(r.carriedOn())
	}
}

// followPilot lets a bot or a script fly for a while, unheard, and on through any cards that it answers.
func (r *reader) followPilot() {
	const span, longestFreeze = 10 * tick.Rate, travel.Longest
	run, sound := r.flight.Run, r.options.Sound
	r.options.Sound = Silence{}
	defer func() { r.options.Sound = sound }()
	for flown := tick.Count(0); run.Outcome == game.Playing && (flown < span || run.Frozen() && flown < span+longestFreeze); flown++ {
		r.Tick()
	}
}
