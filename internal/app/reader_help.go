package app

import (
	"fmt"
	"slices"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/prose"
	"sstui/game/travel"
	"sstui/internal/controls"
	"sstui/internal/typed"
)

var helpTopics = []string{"game", "orders", "questions", "cards", "menus", "keys", "all"}

// help says what can be typed here, or all about a topic or an order.
func (r *reader) help(words []string) {
	topic := "menus"
	switch i := typed.Match(words, helpTopics, true); {
	case i >= 0:
		topic = helpTopics[i]
	case r.hand() != nil && len(words) == 0:
		topic = "cards"
	case r.on(Play) && len(words) == 0:
		topic = "run"
	case r.on(Title) && len(words) == 0:
		topic = "title"
	case len(words) > 0:
		if c, err := typed.Parse(words[0]); err == nil && c.Kind == typed.Fly {
			r.say(orderHelp(c.Order.Verb))
			return
		}
		topic = "all"
	}
	part := func(lines []string, topics ...string) {
		if topic == "all" || slices.Contains(topics, topic) {
			r.say(lines...)
		}
	}
	part(gameHelp, "game", "title")
	part(ordersHelp(), "orders", "run")
	part(questionsHelp, "questions", "run")
	part([]string{r.cardsHelp()}, "cards")
	part(menusHelp, "menus", "title")
	if topic == "keys" || r.wantsRealTime() {
		part(r.keysHelp(), "keys", "run")
	}
	part(anywhereHelp, "run", "cards", "menus", "title")
	if len(words) == 0 {
		r.say("For more, type help and one of: " + prose.List(helpTopics) + ".")
	}
}

var gameHelp = []string{
	"Survive each stage and destroy the bosses. Your guns aim and fire by themselves. Enemies drop XP, which brings levels, and each level a card.",
	"Time moves only while an order is under way, and it stops when there is something to decide.",
	"Dodge the attacks that are called out. Cool the engine when it is hot. Evade while the shield is down. Fetch every chest.",
	"Weapon damage grows much faster than level, so raise the weapons that you have. Two at level 20 can merge into a legendary.",
}

// glossary has the words of the game that the codex has no page for.
var glossary = map[string]string{
	"heat":     fmt.Sprintf("Thrust heats the engine, and a hot one is faster. At %d it burns out, and the ship drifts unarmed. Coasting cools it.", game.MaxHeat),
	"shield":   "Any shield at all takes the whole of a hit. It comes back once you have gone some seconds unhurt.",
	"hull":     "The hull is the ship's life. It mends only by upgrades, in Regen rings and between stages.",
	"streak":   "A streak is a string of quick kills with no damage to the hull. Long ones give XP.",
	"event":    fmt.Sprintf("An event is a ring that pays once the ship has been inside for %v seconds.", game.RingTicks.Seconds()),
	"merge":    fmt.Sprintf("Two weapons at level %d can merge into a legendary, which frees a slot.", content.MaxLevel),
	"assisted": "A run is assisted if any of it was flown by orders, slower, with less damage or with the dodge assist. It earns the same, and has bests of its own.",
}

var shortForms = [len(verbs)]string{travel.Gather: "g", travel.Fight: "f", travel.Evade: "v", travel.Cool: "c", travel.Wait: "z", travel.Chest: "ch"}

func orderHelp(verb travel.Verb) string {
	name := prose.Capital(verbs[verb].name)
	switch {
	case verb == travel.Move:
		name = "North, north-east and so on, or n, ne"
	case verb == travel.Ring:
		return name + ": " + verbs[verb].does + " Add a name for a certain ring. Heal goes to a Regen ring."
	case shortForms[verb] != "":
		name += ", or " + shortForms[verb]
	}
	return name + ": " + verbs[verb].does
}

func ordersHelp() (lines []string) {
	for _, verb := range []travel.Verb{travel.Gather, travel.Fight, travel.Evade, travel.Cool, travel.Chest, travel.Star, travel.Ring, travel.Move, travel.Wait} {
		lines = append(lines, orderHelp(verb))
	}
	return append(lines, "Gather, fight and the fetching orders steer round rocks, enemies and marked areas. They stop when an attack covers you and would hit: dodging that is up to you.",
		"Enter alone carries on with what you were doing. A number after an order is its most seconds, as in north 3.")
}

var questionsHelp = []string{
	"Questions take no time: status or i, threats or t, pickups or p, open or o, build or b, stats, and look or l.",
	"Menu, or m, pauses. Listen plays orders out in real time, with their sound.",
}

var menusHelp = []string{
	"Type an entry's number or name to choose it. Add a value to set it, as in detail brief.",
	"About and a number describes an entry, and Enter then chooses it. Look reads the menu again, more and previous turn a long one, and back leaves it.",
}

var anywhereHelp = []string{
	"Anywhere: repeat or r; about and a name from the codex; detail brief, normal or full; any setting and its value; mute; quit, which saves.",
}

func (r *reader) cardsHelp() string {
	left := ""
	if r.hand() != nil {
		pilot := &r.flight.Run.Pilot
		left = fmt.Sprintf(" Rerolls left: %d. Banishes: %d.", pilot.Rerolls, pilot.Banishes)
	}
	return "Type a card's number to take it, or about and the number for all of it. Reroll deals again. Banish and a number removes a card for the run." + left
}

func (r *reader) cardKeysHelp() string {
	return "Press " + r.firstKeys(", ", cardKeys...) + " for a card." + r.keyDoes(controls.RerollKey, "rerolls") + " Enter lets you type, as for about or banish."
}

func (r *reader) keysHelp() []string {
	asks := ""
	for c, what := range []string{"status", "threats", "pickups", "open", "build", "again"} {
		if name := r.keyName(controls.SayStatusKey + controls.Control(c)); name != "" {
			asks += fmt.Sprintf(" %s for %s.", name, what)
		}
	}
	steer := fmt.Sprintf("In real time, tap a direction and the ship flies that way: the arrows, or %s. Diagonals: %s.",
		r.firstKeys(" ", straightKeys...), r.firstKeys(" ", diagonalKeys...))
	if r.stick.Scheme() == controls.Turn {
		steer = "In real time, tap left and right to turn, up to light the engine and down to cut it."
	}
	return []string{
		steer + r.keyDoes(controls.EngineKey, "cuts or relights the engine"),
		"Keys that ask:" + asks + " Enter stops time for typed commands.",
	}
}
