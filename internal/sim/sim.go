// Package sim plays runs without a screen or a clock, alone or in batches, and
// reports on them.
package sim

import (
	"fmt"
	"iter"
	"runtime"

	"sstui/game"
	"sstui/game/scenario"
	"sstui/game/tick"
)

// Longest is how long a run may go on when no number of ticks is asked for.
const Longest tick.Count = 60 * 60 * tick.Rate

// Ending is how long the world stays on show once a run is over.
const Ending = 2 * tick.Rate

// Flight is a run and who flies it. With no pilot, the ship drifts and cards wait.
type Flight struct {
	Run   *game.Run
	Pilot scenario.Pilot
}

// Launch starts a run from a setup that is known to be valid.
func Launch(setup game.Setup, pilot scenario.Pilot) Flight {
	run, err := game.New(setup)
	if err != nil {
		panic(err)
	}
	return Flight{run, pilot}
}

// Steps plays until the run is over or has taken limit steps, and yields it
// after each.
func (f Flight) Steps(limit tick.Count) iter.Seq[*game.Run] {
	return func(yield func(*game.Run) bool) {
		for f.flying(limit) {
			if f.step(); !yield(f.Run) {
				return
			}
		}
	}
}

// Span yields the run after each of so many ticks, even once it is over.
func (f Flight) Span(ticks tick.Count) iter.Seq[*game.Run] {
	return func(yield func(*game.Run) bool) {
		for range ticks {
			if f.step(); !yield(f.Run) {
				return
			}
		}
	}
}

func (f Flight) flying(limit tick.Count) bool {
	return f.Run.Outcome == game.Playing && f.Run.Tick < limit
}

func (f Flight) step() game.Command {
	var command game.Command
	if f.Pilot != nil && f.Run.Outcome == game.Playing {
		command = f.Pilot.Command(f.Run)
	}
	f.Run.Step(command)
	return command
}

// Batch plays count flights on all cores, each for at most limit steps, and
// yields the runs in order.
func Batch(count int, limit tick.Count, launch func(index int) Flight) iter.Seq[*game.Run] {
	// A long run need not hold up the cores while it waits its turn.
	const lookAhead = 64
	return func(yield func(*game.Run) bool) {
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		results := make(chan chan *game.Run, cap(cores)+lookAhead)
		stop := make(chan struct{})
		defer close(stop)
		go func() {
			defer close(results)
			for index := range count {
				result := make(chan *game.Run, 1)
				select {
				case results <- result:
				case <-stop:
					return
				}
				cores <- struct{}{}
				go func() {
					flight := launch(index)
					flight.Steps(limit)(func(*game.Run) bool { return true })
					result <- flight.Run
					<-cores
				}()
			}
		}()
		for result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}

// Line sums up a run in a line for people.
func Line(run *game.Run) string {
	outcome := run.Outcome.String()
	switch {
	case run.Outcome == game.Lost:
		outcome += " to " + run.Tally.LastHitBy.ID()
	case run.Rewards.Hand != nil:
		outcome = "choosing a card"
	}
	line := fmt.Sprintf("seed %d: %s in stage %d at %s (tick %d), level %d, %d kills",
		run.Setup.Seed, outcome, run.Stage.Number, run.Time.Clock(), run.Tick, run.Pilot.Level, run.Tally.Kills)
	for _, weapon := range run.Build.Weapons {
		line += fmt.Sprintf(", %s %d", weapon.ID, weapon.Level)
	}
	return line
}
