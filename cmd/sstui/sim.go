package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/tick"
	"sstui/internal/sim"
)

const maxRuns = 1_000_000

type simFlags struct {
	*runFlags
	ticks        tick.Count
	runs         int
	json, events bool
	record       outputFile
}

func simCommand() *cobra.Command {
	f := simFlags{runs: 1}
	cmd := &cobra.Command{
		Use:     "sim",
		Short:   "Play runs without a screen, at full speed",
		Example: "  sstui sim --bot skilled --json\n  sstui sim --bot casual --runs 100",
		Args:    noArguments,
		RunE:    func(*cobra.Command, []string) error { return f.simulate() },
	}
	f.runFlags = addScreenlessRunFlags(cmd)
	wholeFlag(cmd, &f.ticks, "ticks", 0, maxTicks, "stop after this many ticks, 60 to a second (default: the run's end)")
	wholeFlag(cmd, &f.runs, "runs", 1, maxRuns, "play this many consecutive seeds on all cores")
	cmd.Flags().BoolVar(&f.json, "json", false, "print each summary as a JSON line")
	cmd.Flags().BoolVar(&f.events, "events", false, "print each event as a JSON line")
	cmd.Flags().StringVar(&f.record.path, "record", "", "write the run's replay to `FILE`")
	f.record.addForceFlag(cmd)
	return cmd
}

func (f *simFlags) simulate() error {
	if f.events && f.runs > 1 {
		return errors.New("--events follows one run: leave out --runs")
	}
	if f.given("record") && f.runs > 1 {
		return errors.New("--record writes one run: leave out --runs")
	}
	p, err := f.screenlessPlan()
	if err != nil {
		return err
	}
	if !f.given("ticks") {
		if f.ticks = sim.Longest; p.bot == nil {
			p.bot = new(bot.Idle)
		}
	}
	if f.events || f.given("record") {
		return f.followRun(p)
	}
	return failed(f.printRuns(p))
}

// followRun plays one run, for its events or its replay.
func (f *simFlags) followRun(p plan) error {
	out := bufio.NewWriter(f.cmd.OutOrStdout())
	encoder, flight := json.NewEncoder(out), p.launch(p.Setup.Seed)
	printEvents := func(run *game.Run) (err error) {
		for i := 0; f.events && err == nil && i < len(run.Events()); i++ {
			err = encoder.Encode(run.Events()[i])
		}
		return err
	}
	if err := f.fly(flight, printEvents); err != nil {
		return err
	}
	var err error
	if f.json || !f.events {
		err = f.printSummary(out, flight.Run)
	}
	return failed(errors.Join(err, out.Flush(), f.unfinished(flight.Run)))
}

func (f *simFlags) fly(flight sim.Flight, after func(*game.Run) error) error {
	if f.given("record") {
		return f.record.write(f.cmd.Context(), []string{f.scenario}, func(ctx context.Context, file io.Writer) error {
			recorded, err := flight.Record(ctx, f.ticks, after)
			if err != nil {
				return err
			}
			return recorded.Write(file)
		})
	}
	for run := range flight.Steps(f.ticks) {
		if err := after(run); err != nil {
			return failed(err)
		}
	}
	return nil
}

func (f *simFlags) printSummary(out io.Writer, run *game.Run) error {
	if f.json {
		return json.NewEncoder(out).Encode(run.Summary())
	}
	_, err := fmt.Fprintln(out, sim.Line(run))
	return err
}

func (f *simFlags) printRuns(p plan) error {
	out := f.cmd.OutOrStdout()
	bar := newProgress(f.cmd.ErrOrStderr(), f.runs)
	var report sim.Report
	var unfinished error
	for run := range sim.Batch(f.runs, f.ticks, func(i int) sim.Flight { return p.launch(p.Setup.Seed + uint64(i)) }) {
		bar.erase()
		if err := f.printSummary(out, run); err != nil {
			return err
		}
		if report.Add(run); unfinished == nil {
			unfinished = f.unfinished(run)
		}
		bar.advance()
	}
	if f.given("runs") && !f.json {
		fmt.Fprintln(out)
		return errors.Join(report.Write(out), unfinished)
	}
	return unfinished
}

// unfinished explains a run that should have ended, and has not.
func (f *simFlags) unfinished(run *game.Run) error {
	if f.given("ticks") || run.Outcome != game.Playing {
		return nil
	}
	why := fmt.Sprintf("it is still in stage %d", run.Stage.Number)
	switch {
	case run.Setup.Empty:
		why = "an empty scenario has no stage timer"
	case run.Setup.Invulnerable:
		why += ", and the ship is invulnerable"
	}
	return fmt.Errorf("seed %d is not over after 60 minutes of play: %s; --ticks N stops a run at a set time", run.Setup.Seed, why)
}
