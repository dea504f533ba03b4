package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"sstui/internal/app"
	"sstui/internal/replay"
	"sstui/internal/settings"
	"sstui/internal/sim"
	"sstui/internal/store"
)

func replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay",
		Short: "Watch, verify or export a recorded run",
		Long:  "Watch, verify or export a recorded run. RUN is a replay file, or an id that sstui history shows.",
		Args:  noArguments,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(watchCommand(), verifyCommand(), exportCommand())
	return cmd
}

func oneRun(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("replay %s takes one replay file, or one id that sstui history shows", cmd.Name())
	}
	return nil
}

// openReplay reads the replay that an argument names. A number is always an id, so a file called 7 is ./7.
func openReplay(cmd *cobra.Command, run string) (*replay.Replay, error) {
	if id, err := strconv.ParseUint(run, 10, 63); err == nil {
		return storedReplay(cmd, store.RunID(id))
	}
	file, err := os.Open(run)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	recorded, err := replay.Read(file)
	return recorded, about(run, err)
}

func watchCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "watch RUN", Short: "Play a run back, with pause, speed, step and seek", Args: oneRun}
	flags := settings.AddFlags(cmd, true)
	addSpeakersFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		recorded, err := openReplay(cmd, args[0])
		if err != nil {
			return err
		}
		return live(cmd, flags, func(session *app.App) error { return about(args[0], session.WatchAlone(recorded)) })
	}
	return cmd
}

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "verify RUN", Short: "Play a run's commands again, and name the first tick that differs", Args: oneRun}
	asJSON := cmd.Flags().Bool("json", false, "print the run's summary as a JSON line")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		recorded, err := openReplay(cmd, args[0])
		if err != nil {
			return err
		}
		err = recorded.Verify()
		if _, differs := errors.AsType[*replay.Mismatch](err); differs {
			return failed(about(args[0], err))
		} else if err != nil {
			return about(args[0], err)
		}
		run, err := recorded.Result()
		if err != nil {
			return about(args[0], err)
		}
		if recorded.OtherRules() {
			fmt.Fprintln(cmd.ErrOrStderr(), "It was made under other rules than this release's, but they play it alike.")
		}
		if *asJSON {
			return failed(json.NewEncoder(cmd.OutOrStdout()).Encode(run.Summary()))
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "verified ticks %d to %d, hash %s\n%s\n", recorded.Start(), recorded.End(), run.Hash(), sim.Line(run))
		return failed(err)
	}
	return cmd
}

// storedReplay returns the replay of one of the local player's runs.
func storedReplay(cmd *cobra.Command, id store.RunID) (recorded *replay.Replay, err error) {
	err = withStore(cmd, func(saves *store.Store) error {
		recording, err := saves.Recording(store.Local, id)
		if err == nil {
			recorded, err = recording.Replay()
		}
		return aboutRun(id, err)
	})
	return recorded, err
}
