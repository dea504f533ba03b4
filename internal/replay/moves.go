package replay

import (
	"encoding/binary"

	"sstui/game"
	"sstui/game/tick"
)

// move is one tick of a replay.
type move struct {
	command game.Command
	frozen  bool   // the world stood still in it
	check   uint16 // of the state after it
}

// moves is the stored form of some ticks. The heading, which a mouse changes in every tick, has a column of its own.
type moves struct {
	Headings []float64
	Holds    []hold
	Checks   []byte // two for each tick
}

// hold is a number of ticks whose commands differ only in their headings.
type hold struct {
	Ticks   tick.Count
	Frozen  bool
	Command game.Command
}

// movesOf returns the record of the moves that follow a tick.
func movesOf(after tick.Count, played []move) (record, error) {
	var m moves
	for _, next := range played {
		m.Headings, m.Checks = append(m.Headings, next.command.Heading), binary.LittleEndian.AppendUint16(m.Checks, next.check)
		next.command.Heading = 0
		if n := len(m.Holds); n == 0 || m.Holds[n-1].Command != next.command || m.Holds[n-1].Frozen != next.frozen {
			m.Holds = append(m.Holds, hold{Frozen: next.frozen, Command: next.command})
		}
		m.Holds[len(m.Holds)-1].Ticks++
	}
	body, err := pack(&m)
	return newRecord(header{Kind: movesKind, Tick: uint32(after), Ticks: uint16(len(played))}, body), err
}

func (r *record) moves() ([]move, error) {
	var m moves
	if err := unpack(r, &m); err != nil {
		return nil, err
	}
	count := int(r.Ticks)
	played := make([]move, 0, count)
	for _, h := range m.Holds {
		for i := tick.Count(0); i < h.Ticks && len(played) <= count; i++ {
			played = append(played, move{command: h.Command, frozen: h.Frozen})
		}
	}
	if len(played) != count || len(m.Headings) != count || len(m.Checks) != 2*count {
		return nil, damaged("the record of tick %d does not hold the %d commands that it names", r.Tick, count)
	}
	for i := range played {
		played[i].command.Heading, played[i].check = m.Headings[i], binary.LittleEndian.Uint16(m.Checks[2*i:])
	}
	return played, nil
}
