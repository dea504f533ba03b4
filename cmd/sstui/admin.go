package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"sstui/game/names"
	"sstui/internal/lobby"
	"sstui/internal/store"
)

func adminCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Look after a server, running or not",
		Long:  "Looks after the server whose files are in --home. A running one follows within two seconds.\nPLAYER is a callsign, or a key's fingerprint as the log gives it.",
		Args:  noArguments,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	add := func(use, short string, words int, run func(admin, []string) error) {
		cmd.AddCommand(&cobra.Command{
			Use: use, Short: short,
			Args: func(cmd *cobra.Command, args []string) error {
				if len(args) != words {
					return fmt.Errorf("it is used as: sstui admin %s", cmd.Use)
				}
				return nil
			},
			RunE: func(cmd *cobra.Command, args []string) error {
				path := homeOf(cmd).Database()
				if _, err := os.Stat(path); err != nil {
					return fmt.Errorf("%w: give the server's --home", err)
				}
				kept := store.New(path, store.Options{})
				return cmp.Or(run(admin{cmd, kept}, args), failed(kept.Close()))
			},
		})
	}
	add("players", "List the players", 0, admin.players)
	add("ban PLAYER", "End a player's sessions, refuse their key, and take them off the leaderboards", 1,
		func(a admin, args []string) error {
			return a.change(args[0], "banned", func(p *store.Player) { p.Banned = true })
		})
	add("unban PLAYER", "Undo a ban", 1,
		func(a admin, args []string) error {
			return a.change(args[0], "not banned", func(p *store.Player) { p.Banned = false })
		})
	add("rename PLAYER CALLSIGN", "Give a player another callsign", 2, admin.rename)
	add("backup FILE", "Copy the database to a new file", 1, admin.backup)
	return cmd
}

// admin is a host's call on a server's store.
type admin struct {
	cmd   *cobra.Command
	store *store.Store
}

func (a admin) players([]string) error {
	players, err := a.everyone()
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(a.cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, player := range players {
		if player.Banned {
			player.Key += " banned"
		}
		fmt.Fprintf(table, "%s\t%s\n", printable(player.Callsign), printable(player.Key))
	}
	return failed(table.Flush())
}

func (a admin) rename(args []string) error {
	callsign, err := lobby.ParseCallsign(args[1])
	if err != nil {
		return err
	}
	return a.change(args[0], "their callsign now", func(p *store.Player) { p.Callsign = callsign })
}

func (a admin) change(name, result string, edit func(*store.Player)) error {
	player, err := a.store.ChangePlayer(name, edit)
	switch {
	case errors.Is(err, store.ErrNoPlayer):
		return a.unknown(name)
	case errors.Is(err, store.ErrCallsignTaken):
		return err
	case err == nil:
		_, err = fmt.Fprintf(a.cmd.OutOrStdout(), "%s is %s.\n", printable(player.Callsign), result)
	}
	return failed(err)
}

// everyone fails if there is nobody, which most often means the wrong home.
func (a admin) everyone() ([]store.Player, error) {
	players, err := a.store.Players()
	if err == nil && len(players) == 0 {
		err = fmt.Errorf("nobody has joined with a key, according to %s: is that the server's --home?", a.store.Path())
	}
	return players, failed(err)
}

func (a admin) unknown(name string) error {
	players, err := a.everyone()
	if err != nil {
		return err
	}
	var callsigns []string
	for _, player := range players {
		callsigns = append(callsigns, player.Callsign)
	}
	return names.Unknown("player", name, callsigns)
}

func (a admin) backup(args []string) error {
	err := a.store.Backup(args[0])
	if errors.Is(err, fs.ErrExist) {
		return err
	}
	return failed(err)
}
