package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"sstui/game"
	"sstui/game/progress"
	"sstui/game/prose"
	"sstui/internal/career"
	"sstui/internal/store"
)

func historyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "history", Short: "List the stored runs, newest first", Args: noArguments}
	asJSON := cmd.Flags().Bool("json", false, "print a JSON summary for each run")
	cmd.RunE = func(*cobra.Command, []string) error {
		err := withStore(cmd, func(saves *store.Store) error { return printHistory(cmd, saves, *asJSON) })
		if errors.Is(err, errNoStore) {
			cmd.PrintErrln(printable(err.Error()))
			return nil
		}
		return err
	}
	cmd.AddCommand(removeReplaysCommand())
	return cmd
}

func printHistory(cmd *cobra.Command, saves *store.Store, asJSON bool) error {
	history, err := saves.History(store.Local, 0, store.All)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	table, lines := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), json.NewEncoder(out)
	var damage error
	for _, run := range history.Runs {
		switch {
		case run.Damage != nil:
			damage = errors.Join(damage, aboutRun(run.ID, run.Damage))
		case asJSON:
			err = errors.Join(err, lines.Encode(historyLineOf(&run)))
		default:
			printRun(table, &career.Entry{Run: run})
		}
	}
	if err = errors.Join(err, table.Flush(), out.Flush()); !asJSON {
		cmd.PrintErrf("%s; replays take %s\n", prose.Count(history.Count, "run"), career.Space(history.ReplayBytes))
	}
	return failed(errors.Join(err, damage))
}

func printRun(table io.Writer, e *career.Entry) {
	s := &e.Summary
	fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\t%s\tstage %d\t%s\tlevel %d\t%s\t%s\tseed %d\treplay %s\n",
		e.ID, e.Saved.Format("2006-01-02 15:04"), e.State(), s.Ship.ID, e.Planet, strings.ToLower(e.Kind()), s.Stage, e.Clock(),
		s.Level, prose.Count(s.Kills, "kill"), prose.Count(e.Credits, "credit"), s.Seed, e.ReplayWords())
}

// historyLine is a line of history --json.
type historyLine struct {
	ID store.RunID `json:"id"`
	game.Summary
	Started     time.Time    `json:"started"`
	Saved       time.Time    `json:"saved"`
	Planet      string       `json:"planet"`
	Mode        string       `json:"mode"`
	Day         progress.Day `json:"day,omitempty"`
	Assisted    bool         `json:"assisted"`
	Practice    bool         `json:"practice"`
	Credits     int          `json:"credits"`
	ReplayBytes int64        `json:"replay_bytes"`
}

func historyLineOf(r *store.Run) historyLine {
	return historyLine{
		r.ID, r.Summary, r.Started.UTC(), r.Saved.UTC(), r.Planet.String(), r.Mode.String(), r.Day, r.Assisted, r.Practice, r.Credits, r.ReplayBytes,
	}
}

func removeReplaysCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "remove-replays {ID... | --keep N}",
		Short:   "Remove replays and free their space; the runs stay in the history",
		Example: "  sstui history remove-replays 12 14\n  sstui history remove-replays --keep 10",
	}
	var keep int
	wholeFlag(cmd, &keep, "keep", 0, math.MaxInt32, "remove the replays of all ended runs but the last N")
	cmd.RunE = func(_ *cobra.Command, ids []string) error {
		if cmd.Flags().Changed("keep") == (len(ids) > 0) {
			return errors.New("give either the ids of runs, or --keep N (--keep 0 removes the replay of every ended run)")
		}
		return withStore(cmd, func(saves *store.Store) error {
			chosen, err := chooseReplays(saves, ids, keep)
			if err == nil {
				err = saves.RemoveReplays(store.Local, chosen.Runs)
			}
			if err == nil {
				cmd.PrintErrf("removed %s, %s\n", prose.Count(len(chosen.Runs), "replay"), career.Space(chosen.Bytes))
			}
			return err
		})
	}
	return cmd
}

// chooseReplays checks every id, so that a mistake in one removes nothing.
func chooseReplays(saves *store.Store, ids []string, keep int) (chosen store.Replays, err error) {
	if len(ids) == 0 {
		return saves.OldReplays(store.Local, keep)
	}
	seen := map[store.RunID]bool{}
	for _, text := range ids {
		number, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return chosen, fmt.Errorf("%.40q is not the id of a run: sstui history lists them", text)
		}
		id := store.RunID(number)
		run, err := saves.Run(store.Local, id)
		if err != nil {
			return chosen, aboutRun(id, err)
		}
		if run.ReplayBytes > 0 && !seen[id] {
			seen[id], chosen.Runs, chosen.Bytes = true, append(chosen.Runs, id), chosen.Bytes+run.ReplayBytes
		}
	}
	return chosen, nil
}

func aboutRun(id store.RunID, err error) error { return about(fmt.Sprint("run ", id), err) }
