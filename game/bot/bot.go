// Package bot holds the players that the game is balanced and tested with. They decide from a view.View alone, and
// send only what a player's keys could.
package bot

import (
	"sstui/game"
	"sstui/game/helm"
	"sstui/game/names"
	"sstui/game/rng"
	"sstui/game/tick"
	"sstui/game/view"
)

// ID names a bot.
type ID uint8

// The bots.
const (
	Idle    ID = iota // never moves, and takes the first card
	Casual            // plays as the latch keys allow, reacts after 300 ms, and picks at random
	Skilled           // dodges, manages heat, fetches chests and plans a build
)

// IDs holds the bots' ids.
var IDs = names.Of[ID]("bot", "idle", "casual", "skilled")

func (id ID) String() string                   { return IDs.ID(id) }
func (id ID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *ID) UnmarshalText(text []byte) error { return IDs.Set(id, text) }

const (
	botStream = 3
	// readingTicks is how long a bot looks at a revealed hand, so that someone watching can too.
	readingTicks = 30
)

// skill is how well a bot flies.
type skill struct {
	reaction  tick.Count // from a look at the screen to the hands, and to the next look
	headings  int
	oversight float64 // the share of threats that it never notices
	tracks    int     // how many warnings, and how many bullets, it can keep in mind
	explores  bool    // follows the arrows to event rings
	latched   bool
}

var skills = [...]skill{
	Casual:  {reaction: 18, headings: 8, oversight: 0.25, tracks: 3, latched: true},
	Skilled: {reaction: 14, headings: 16, oversight: 0.18, tracks: 4, explores: true},
}

// Bot plays one run.
type Bot struct {
	id      ID
	random  rng.Stream
	view    view.View
	planner planner
	helm    helm.Helm

	ticks, reading tick.Count
	// doing is what its hands are doing, and next what they will once it has reacted.
	doing, next move
}

// New returns a bot. Its own random choices follow from the seed.
func New(id ID, seed uint64) *Bot { return &Bot{id: id, random: rng.New(seed, botStream)} }

// Command returns what the bot does in the run's next tick.
func (b *Bot) Command(run *game.Run) game.Command {
	if run.Frozen() {
		return b.answer(run)
	}
	if b.id == Idle {
		return game.Command{}
	}
	skill := &skills[b.id]
	if b.ticks%skill.reaction == 0 {
		b.doing = b.next
		b.view.Look(run)
		b.next = b.planner.plan(&b.view, skill, b.doing)
		b.latch()
	}
	b.ticks++
	if skill.latched {
		return game.Command{Heading: b.helm.Heading(), Thrust: b.helm.Thrust(run.Ship.Heat)}
	}
	return game.Command{Heading: b.doing.heading, Thrust: b.doing.thrust}
}

// latch taps the keys that bring the helm to what the bot is doing.
func (b *Bot) latch() {
	if b.doing.thrust {
		b.helm.Steer(b.doing.heading)
	} else if b.helm.Engine() == helm.Lit {
		b.helm.Toggle()
	}
}

func (b *Bot) answer(run *game.Run) game.Command {
	command := game.Command{Heading: b.doing.heading}
	if hand := run.Rewards.Hand; hand == nil || !hand.Revealed() {
		b.reading = 0
		return command
	}
	if b.reading++; b.reading < readingTicks {
		return command
	}
	b.view.Look(run)
	command.Choice, b.reading = game.Pick, 0
	switch b.id {
	case Casual:
		command.Card = b.random.Below(len(b.view.Cards))
	case Skilled:
		command.Choice, command.Card = chooseCard(&b.view)
	}
	return command
}
