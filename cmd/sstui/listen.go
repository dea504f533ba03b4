package main

import (
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"sstui/audio/socket"
)

func cuesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "cues",
		Short: "Print the sound of your game in an SSH login, for listen to play",
		Long: "Prints the cue stream of the game that you last started in an SSH login to this machine.\n" +
			"It waits for a game, and follows the next.",
		Example: "  " + loginPipe,
		Args:    noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			path, err := homeOf(cmd).Socket(socket.Name())
			if err != nil {
				return failed(err)
			}
			// With SIGPIPE caught, a listener that leaves is no failure.
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGPIPE)
			defer stop()
			err = socket.Follow(ctx, filepath.Dir(path), cmd.OutOrStdout(), func(game bool) {
				if game {
					warner(cmd)("following your game")
				} else {
					warner(cmd)("waiting for you to start sstui in an SSH login")
				}
			})
			if errors.Is(err, syscall.EPIPE) {
				return nil
			}
			return failed(err)
		},
	}
}

func listenCommand() *cobra.Command {
	const serverPipe = "ssh -p 2222 HOST cues | sstui listen"
	cmd := &cobra.Command{
		Use:     "listen",
		Short:   "Play the sound of a game on another machine",
		Long:    "Plays the cue stream on standard input, until it ends. The game's own settings give the volumes.",
		Example: "  " + serverPipe + "\n  " + loginPipe,
		Args:    noArguments,
	}
	library := addLibraryFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if file, ok := cmd.InOrStdin().(*os.File); ok && isTerminal(file) {
			return errors.New("listen plays a cue stream from a pipe, not a terminal:\n" +
				"  for a game on an sstui server:  " + serverPipe + "\n  for a game in an SSH login:     " + loginPipe)
		}
		sounds, err := library.open()
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		if err = sounds.Listen(ctx, cmd.InOrStdin(), warner(cmd)); err == nil && ctx.Err() == nil {
			warner(cmd)("the cue stream has ended")
		}
		return audioError(err)
	}
	return cmd
}
