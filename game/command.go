package game

// Command is all that a player, bot, scenario or replay can tell the rules in one tick.
type Command struct {
	// Heading is where the ship should point, in degrees clockwise from up.
	Heading float64
	Thrust  bool

	// Choice answers the reward on screen. Card counts from 0.
	Choice Choice
	Card   int

	// Manual holds the weapon slots that fire only when told, and then straight ahead. Fire tells them.
	Manual, Fire Slots

	// Assists count only while the world moves.
	Assists Assists
}

// Choice is an answer to a reward, or the wish to stop.
type Choice uint8

// The choices. One that cannot be made is ignored.
const (
	NoChoice Choice = iota
	Pick
	Reroll
	Banish
	Skip    // ends a reveal or an upgrade show
	Abandon // ends the run, whatever is on screen
)

// Slots is a set of weapon slots: slot n, counted from 0, is bit n.
type Slots uint8

// Has reports whether a slot is in the set.
func (s Slots) Has(slot int) bool { return s&(1<<slot) != 0 }
