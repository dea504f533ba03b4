package main

import (
	"github.com/spf13/cobra"

	"sstui/internal/home"
)

// addHomeFlag gives --home to root and every command under it.
func addHomeFlag(root *cobra.Command) {
	root.PersistentFlags().String("home", "", "keep settings and saves in `DIR` (default $"+home.Variable+", or the system's usual folders)")
}

// homeOf returns where the player's files are.
func homeOf(cmd *cobra.Command) home.Home { return home.Find(cmd.Flag("home").Value.String()) }
