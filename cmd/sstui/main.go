// Command sstui is Starship Survivors for the terminal.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sstui/game/names"
)

// Exit statuses besides 0.
const (
	statusFailed   = 1
	statusBadInput = 2
)

// failure is work that could not be done. Every other error is a wrong call or
// bad input, as all of cobra's are.
type failure struct{ error }

// failed marks err, if there is one, as a failure.
func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func main() { os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr)) }

func execute(args []string, stdout, stderr io.Writer) (status int) {
	cobra.MousetrapHelpText = "" // on Windows, a double click should play
	root := playCommand()
	addHomeFlag(root)
	root.AddCommand(simCommand(), snapshotCommand(), audioCommand(), codexCommand(), settingsCommand(), historyCommand(), replayCommand())
	root.AddCommand(listenCommand(), cuesCommand(), doctorCommand())
	root.AddCommand(serveCommand(), adminCommand())
	root.AddCommand(manualCommand())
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
	fmt.Fprintln(stderr, "sstui:", printable(err.Error()))
	if _, ok := errors.AsType[failure](err); ok {
		return statusFailed
	}
	return statusBadInput
}

// printable keeps a file's name or content from acting on the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func suggestFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var valid []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { valid = append(valid, "--"+flag.Name) })
	typed := "--" + unknown.GetSpecifiedName()
	if shorthands := unknown.GetSpecifiedShortnames(); shorthands != "" {
		typed = "-" + shorthands
	}
	return names.Unknown("flag", typed, valid)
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
