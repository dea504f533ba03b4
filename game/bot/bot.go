// Package bot holds the players that the game is balanced and tested with. They decide from a view.View alone, and
// send only what a player's keys could.
package bot

import (
	"sstui/game"
	"sstui/game/helm"
	"sstui/game/names"
	"sstui/game/plan"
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

var skills = [...]plan.Skill{
	Casual:  {Reaction: 18, Headings: 8, Oversight: 0.25, Tracks: 3, Latched: true},
	Skilled: {Reaction: 14, Headings: 16, Oversight: 0.18, Tracks: 4},
}

// Bot plays one run.
type Bot struct {
	id      ID
	random  rng.Stream
	view    view.View
	planner plan.Planner
	helm    helm.Helm

	ticks, reading tick.Count
	// doing is what its hands are doing, and next what they will once it has reacted.
	doing, next plan.Move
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
	if b.ticks%skill.Reaction == 0 {
		b.doing = b.next
		b.view.Glance(run)
		b.next = b.planner.Plan(&b.view, skill, b.doing, chooseGoal(&b.view, b.id == Skilled))
		b.latch()
	}
	b.ticks++
	if skill.Latched {
		return game.Command{Heading: b.helm.Heading(), Thrust: b.helm.Thrust(run.Ship.Heat)}
	}
	return game.Command{Heading: b.doing.Heading, Thrust: b.doing.Thrust}
}

// latch taps the keys that bring the helm to what the bot is doing.
func (b *Bot) latch() {
	if b.doing.Thrust {
		b.helm.Steer(b.doing.Heading)
	} else if b.helm.Engine() == helm.Lit {
		b.helm.Toggle()
	}
}

func (b *Bot) answer(run *game.Run) game.Command {
	command := game.Command{Heading: b.doing.Heading}
	if hand := run.Rewards.Hand; hand == nil || !hand.Revealed() {
		b.reading = 0
		return command
	}
	if b.reading++; b.reading < readingTicks {
		return command
	}
	b.view.Glance(run)
	command.Choice, b.reading = game.Pick, 0
	switch b.id {
	case Casual:
		command.Card = b.random.Below(len(b.view.Cards))
	case Skilled:
		command.Choice, command.Card = chooseCard(&b.view)
	}
	return command
}
