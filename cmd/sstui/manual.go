package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// manualEnd is the sections of the man page that no command describes.
//
//go:embed manual.md
var manualEnd string

// manualCommand prints the help of every command as Markdown, from which a release makes the man page.
func manualCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "manual",
		Short:  "Print the man page's source",
		Hidden: true,
		Args:   noArguments,
		Run: func(cmd *cobra.Command, _ []string) {
			out, root := cmd.OutOrStdout(), cmd.Root()
			root.InitDefaultHelpFlag()
			root.InitDefaultVersionFlag()
			fmt.Fprintf(out, "# NAME\n\n%s - %s\n\n", root.Name(), root.Short)
			fmt.Fprintf(out, "# SYNOPSIS\n\n**%[1]s** [*flags*]\n\n**%[1]s** *command* [*flags*]\n\n", root.Name())
			fmt.Fprint(out, "# DESCRIPTION\n\n")
			writeProse(out, root.Long)
			fmt.Fprint(out, "# OPTIONS\n\n")
			writeFlags(out, root)
			fmt.Fprint(out, "# COMMANDS\n\n")
			writeCommands(out, root)
			fmt.Fprint(out, manualEnd)
		},
	}
}

func writeCommands(out io.Writer, parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		if !cmd.IsAvailableCommand() {
			continue
		}
		fmt.Fprintf(out, "### %s %s\n\n", parent.CommandPath(), literal(cmd.Use))
		if cmd.Name() == "completion" {
			// Its own help is a page for each shell, on installing what a release has installed.
			fmt.Fprint(out, "Print the completion script for **bash**, **zsh**, **fish** or **powershell**.\n\n")
			continue
		}
		writeProse(out, cmp.Or(cmd.Long, cmd.Short+"."))
		for example := range strings.Lines(cmd.Example) {
			fmt.Fprintf(out, "**%s**\n\n", literal("$ "+strings.TrimSpace(example)))
		}
		writeFlags(out, cmd)
		writeCommands(out, cmd)
	}
}

// gap parts the two columns of a table in a command's help.
const gap = "   "

// writeProse turns the rows of a table into definitions, so that all can be filled to the reader's width.
func writeProse(out io.Writer, text string) {
	for line := range strings.Lines(text) {
		if term, meaning, isRow := strings.Cut(strings.TrimSpace(line), gap); isRow {
			fmt.Fprintf(out, "\n**%s**\n: %s\n\n", literal(term), literal(meaning))
		} else {
			fmt.Fprintln(out, literal(line))
		}
	}
	fmt.Fprintln(out)
}

func writeFlags(out io.Writer, cmd *cobra.Command) {
	cmd.NonInheritedFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		if flag.Shorthand != "" {
			fmt.Fprintf(out, "**-%s**, ", flag.Shorthand)
		}
		fmt.Fprintf(out, "**--%s**", flag.Name)
		kind, _ := pflag.UnquoteUsage(flag)
		if kind != "" {
			fmt.Fprintf(out, " *%s*", literal(kind))
		}
		// Only pflag knows which defaults are worth stating.
		alone := pflag.NewFlagSet("", pflag.ContinueOnError)
		alone.AddFlag(flag)
		_, usage, _ := strings.Cut(strings.TrimSpace(alone.FlagUsages()), gap)
		fmt.Fprintf(out, "\n: %s\n\n", literal(usage))
	})
}

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|&#]")

// literal keeps text from being read as Markdown.
func literal(text string) string { return markup.ReplaceAllString(strings.TrimSpace(text), `\$0`) }
