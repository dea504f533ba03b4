package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"sstui/game/codex"
)

func codexCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "codex", Short: "Describe every weapon, enemy, ship and the rest", Args: noArguments}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	cmd.RunE = func(*cobra.Command, []string) error {
		book := codex.Open()
		if *asJSON {
			return failed(json.NewEncoder(cmd.OutOrStdout()).Encode(book))
		}
		out := bufio.NewWriter(cmd.OutOrStdout())
		for _, chapter := range book.Chapters() {
			fmt.Fprintf(out, "%s\n\n", strings.ToUpper(chapter.Title))
			for _, page := range chapter.Pages {
				fmt.Fprintf(out, "%s (%s), %s\n  %s\n", page.Name, page.ID, page.Kind, page.Text)
				for _, fact := range page.Facts {
					fmt.Fprintf(out, "  %s: %s\n", fact.Label, fact.Value)
				}
				fmt.Fprintln(out)
			}
		}
		return failed(out.Flush())
	}
	return cmd
}
