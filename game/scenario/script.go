package scenario

import (
	"sstui/game"
	"sstui/game/tick"
)

// Pilot flies a run: it gives the command for each tick.
type Pilot interface {
	Command(run *game.Run) game.Command
}

// input is one [[input]] table. It acts once the run has taken tick steps.
type input struct {
	tick             tick.Count
	turns, throttles bool
	heading          float64
	thrust           bool
	choices          []choice
}

type choice struct {
	kind game.Choice
	card int
}

// Pilot returns a pilot for one run, who follows the scenario's inputs. After
// the last, successor takes over; if that is nil, the heading and thrust last
// and cards wait. With no inputs, the pilot is successor itself.
func (s Scenario) Pilot(successor Pilot) Pilot {
	if len(s.inputs) == 0 {
		return successor
	}
	return &script{inputs: s.inputs, successor: successor}
}

type script struct {
	inputs    []input  // still to come
	choices   []choice // waiting for a hand
	course    game.Command
	successor Pilot
}

func (s *script) Command(run *game.Run) game.Command {
	finished := len(s.inputs) == 0
	for ; len(s.inputs) > 0 && s.inputs[0].tick <= run.Tick; s.inputs = s.inputs[1:] {
		in := s.inputs[0]
		if in.turns {
			s.course.Heading = in.heading
		}
		if in.throttles {
			s.course.Thrust = in.thrust
		}
		s.choices = append(s.choices, in.choices...)
	}
	command := s.course
	if finished && s.successor != nil {
		command = s.successor.Command(run)
	}
	if len(s.choices) > 0 && run.Rewards.Hand != nil {
		command.Choice, command.Card = s.choices[0].kind, s.choices[0].card
		s.choices = s.choices[1:]
	}
	return command
}
