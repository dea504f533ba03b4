//go:build long

package app

import (
	"flag"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/internal/settings"
	"sstui/internal/sim"
	"sstui/internal/typed"
)

// Orders were tuned on seeds below 100, and are judged on these.
const firstReaderSeed = 9001

var (
	allTheWay  = flag.Bool("reader.full", false, "play all 50 seeds of each reader test to the end, for the figures in docs/reader.md")
	readerShip = flag.String("reader.ship", "caiman", "the hull that the reader tests fly")
)

// playByText plays a run on each of some seeds, until it is over or the player hangs up.
func playByText(t *testing.T, seeds int, player func(index int, l *listener, heard string) (string, bool)) []listener {
	ship, err := content.Ships.Parse(*readerShip)
	if err != nil {
		t.Fatal(err)
	}
	listeners := make([]listener, seeds)
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i := range listeners {
		group.Go(func() error {
			r := newRig(t)
			r.Start(func() sim.Flight { return sim.Launch(game.Setup{Seed: firstReaderSeed + uint64(i), Ship: ship}, nil) })
			expectPlain(t, talk(t, r.App, func(heard string) (string, bool) {
				if !listeners[i].hear(heard) {
					return "", false
				}
				return player(i, &listeners[i], heard)
			}))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	return listeners
}

func reached(listeners []listener, stage int) int {
	return len(slices.DeleteFunc(slices.Clone(listeners), func(l listener) bool { return l.stage < stage }))
}

func TestLongAPlayerWhoOnlyReadsCanWin(t *testing.T) {
	const seeds = 50
	whole := pick(*allTheWay, seeds, 8) // the rest stop after stage 1
	runs := playByText(t, seeds, func(i int, l *listener, heard string) (string, bool) { return heed(heard), i < whole || l.stage < 2 })
	wins, byStage := 0, make([][]int, 6)
	for i, run := range runs {
		wins += pick(run.won, 1, 0)
		for stage := 1; stage < run.stage+pick(run.won, 1, 0); stage++ {
			if byStage[stage] = append(byStage[stage], run.commands[stage]); i < whole {
				byStage[0] = append(byStage[0], run.commands[stage])
			}
		}
	}
	medians := make([]int, len(byStage))
	for i, counts := range byStage {
		if slices.Sort(counts); len(counts) > 0 {
			medians[i] = counts[len(counts)/2]
		}
	}
	t.Logf("%d of %d runs cleared stage 1, and %d of %d were won; median commands a cleared stage %d, and by stage %v",
		reached(runs, 2), seeds, wins, whole, medians[0], medians[1:])
	if 100*reached(runs, 2) < 80*seeds || wins == 0 || medians[0] >= 150 {
		t.Error("it should clear stage 1 in 80% of runs, win some, and need under 150 commands a stage")
	}
}

// A player who repeats one order takes the first card, and waits a second whenever the order has nothing to do.
func TestLongNoOneCommandClearsTwoStages(t *testing.T) {
	seeds := pick(*allTheWay, 50, 6)
	for _, command := range []string{
		"", "gather", "fight", "evade", "cool", "wait", "chest", "star", "ring", "heal", "north", "ne", "east", "se", "south", "sw", "west", "nw",
	} {
		runs := playByText(t, seeds, func(_ int, l *listener, heard string) (string, bool) {
			switch {
			case strings.Contains(heard, "Choose a card."):
				return "1", true
			case strings.HasPrefix(heard, "No ") || strings.Contains(heard, "cool already"):
				return "wait", true
			}
			return command, l.stage < 3
		})
		t.Logf("%q cleared stage 1 in %d of %d runs, and stage 2 in %d", command, reached(runs, 2), seeds, reached(runs, 3))
		if 100*reached(runs, 3) >= 20*seeds {
			t.Error("that should be under 20%")
		}
	}
}

// A bot flies, and the cards are taken the moment that they have been read out, which leaves the least time for lines.
func TestLongRealTimeSaysOneLineInTwoSeconds(t *testing.T) {
	for _, id := range []bot.ID{bot.Casual, bot.Skilled} {
		for _, detail := range []settings.Detail{settings.Normal, settings.Full} {
			r := inRealTime(t, game.Setup{Seed: firstReaderSeed})
			r.options.Settings.Reader.Detail = detail
			run, pilot := r.flight.Run, bot.New(id, firstReaderSeed)
			for !r.on(Results) {
				if r.flight.Pilot = pilot; run.Frozen() {
					r.flight.Pilot = nil
				}
				if r.pass(tickTime); r.hand() != nil && r.reader.toldHand == r.hand() {
					r.reader.answerHand(typed.Take, 0)
				}
			}
			text := r.said()
			expectPlain(t, text)
			each := r.clock / time.Duration(strings.Count(text, "\n"))
			t.Logf("%v, detail %v: a line each %.1f s over %.0f s, to stage %d", id, settings.Details.ID(detail), each.Seconds(), r.clock.Seconds(), run.Stage.Number)
			if each < 2*time.Second || run.Stage.Number < 2 {
				t.Error("that is too many, or too short a run to tell")
			}
		}
	}
}
