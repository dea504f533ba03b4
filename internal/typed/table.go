package typed

import (
	"slices"
	"strings"

	"sstui/game/content"
	"sstui/game/sense"
	"sstui/game/travel"
)

// shortestOrder is in seconds.
const shortestOrder = 0.1

// Kind is a kind of command.
type Kind uint8

// The kinds. Those before Take need a run, and Take, Reroll and Banish a hand of cards.
const (
	Fly Kind = iota
	Status
	Threats
	Pickups
	Open
	Build
	Stats
	Pause
	Listen

	Take
	Reroll
	Banish

	Continue
	Repeat
	About
	Look
	More
	Previous
	Back
	Detail
	Mute
	Help
	Quit
)

type row struct {
	// words has the command's name, its short form if it has one, and then others for the same.
	words []string
	kind  Kind
	order travel.Order
}

func order(words string, o travel.Order) row { return row{strings.Fields(words), Fly, o} }
func command(words string, kind Kind) row    { return row{words: strings.Fields(words), kind: kind} }

var regenRing = content.RingID(slices.IndexFunc(content.Rings.All(), func(id content.RingID) bool {
	_, mends := id.Spec().Payout.(content.Station)
	return mends
}))

var table = []row{
	order("gather g collect xp orbs experience crates crate", travel.Order{Verb: travel.Gather}),
	order("fight f shoot fire attack hunt kill boss elite enemy enemies", travel.Order{Verb: travel.Fight}),
	order("evade v dodge flee escape retreat avoid", travel.Order{Verb: travel.Evade}),
	order("cool c rest", travel.Order{Verb: travel.Cool}),
	order("wait z stay stop coast", travel.Order{Verb: travel.Wait}),
	order("chest ch box", travel.Order{Verb: travel.Chest}),
	order("star", travel.Order{Verb: travel.Star}),
	order("ring event", travel.Order{Verb: travel.Ring}),
	order("heal mend repair", travel.Order{Verb: travel.Ring, Ring: regenRing, OfKind: true}),
	order("north n up", towards(sense.North)),
	order("northeast ne", towards(sense.NorthEast)),
	order("east e right", towards(sense.East)),
	order("southeast se", towards(sense.SouthEast)),
	order("south s down", towards(sense.South)),
	order("southwest sw", towards(sense.SouthWest)),
	order("west w left", towards(sense.West)),
	order("northwest nw", towards(sense.NorthWest)),

	command("status i hull health shield heat time", Status),
	command("threats t threat danger", Threats),
	command("pickups p pickup loot items rings", Pickups),
	command("open o walls room", Open),
	command("build b weapons inventory", Build),
	command("stats figures", Stats),
	command("menu m pause", Pause),
	command("listen", Listen),

	command("take pick choose select card", Take),
	command("reroll", Reroll),
	command("banish", Banish),

	command("continue resume", Continue),
	command("repeat r again", Repeat),
	command("about x describe explain examine info read", About),
	command("look l where cards", Look),
	command("more next", More),
	command("previous prev", Previous),
	command("back esc cancel", Back),
	command("detail details verbosity", Detail),
	command("mute unmute", Mute),
	command("help h commands", Help),
	command("quit q exit", Quit),
}
