package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// printable keeps a file's name or content from acting on the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// warner prints the notices of a command that has no screen to show them on.
func warner(cmd *cobra.Command) func(notice string) {
	return func(notice string) { fmt.Fprintln(cmd.ErrOrStderr(), "sstui:", printable(notice)) }
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
