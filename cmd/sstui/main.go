// Command sstui is Starship Survivors for the terminal.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"sstui/game/names"
)

func main() { os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr)) }

func execute(args []string, stdout, stderr io.Writer) (status int) {
	cobra.MousetrapHelpText = "" // on Windows, a double click should play
	root := playCommand()
	addHomeFlag(root)
	root.AddCommand(
		adminCommand(),
		audioCommand(),
		codexCommand(),
		cuesCommand(),
		doctorCommand(),
		historyCommand(),
		listenCommand(),
		manualCommand(),
		replayCommand(),
		serveCommand(),
		settingsCommand(),
		simCommand(),
		snapshotCommand(),
	)
	root.Version = version()
	completeChoices(root)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(suggestFlag)
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	if err == nil {
		return 0
	}
	warner(root)(err.Error())
	if _, ok := errors.AsType[failure](err); ok {
		return statusFailed
	}
	return statusBadInput
}

// noArguments takes a stray word for a mistyped subcommand, if cmd has any.
func noArguments(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case !cmd.HasSubCommands():
		return fmt.Errorf("%s takes only flags, not %q (see --help)", cmd.Name(), args[0])
	}
	var valid []string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			valid = append(valid, sub.Name())
		}
	}
	return names.Unknown("command", args[0], valid)
}
