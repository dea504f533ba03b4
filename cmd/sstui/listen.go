package main

import (
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"sstui/audio"
	"sstui/audio/socket"
	"sstui/internal/app"
)

// loginPipe is how a player hears a game in an SSH login.
const loginPipe = "ssh HOST sstui cues | sstui listen"

// sound is where the local game is heard.
type sound interface {
	app.Sound
	Use(library audio.Library)
	Notices() <-chan string
	Close()
}

func addSpeakersFlag(cmd *cobra.Command) {
	cmd.Flags().Bool("speakers", false, "in an SSH login, play through this machine's speakers and not to sstui cues")
}

// openSound keeps quiet the speakers of a machine that the player is not at.
func openSound(cmd *cobra.Command, library audio.Library, muted bool) sound {
	if speakers, _ := cmd.Flags().GetBool("speakers"); speakers || os.Getenv("SSH_CONNECTION") == "" {
		return library.NewPlayer(muted)
	}
	s := &loginSound{Transmitter: audio.NewTransmitter(), notices: make(chan string, 1)}
	path, err := homeOf(cmd).Socket(socket.Name())
	if err == nil {
		s.stop, err = socket.Offer(path, s.Transmitter)
	}
	if err != nil {
		s.stop = func() {}
		s.notices <- "Sound is off (" + err.Error() + ")"
	} else if !muted {
		s.notices <- "For sound, run on your own machine: " + loginPipe
	}
	return s
}

// loginSound is the sound of a game in an SSH login.
type loginSound struct {
	*audio.Transmitter
	notices chan string
	stop    func()
}

// Use does nothing: the listener has its own sounds.
func (*loginSound) Use(audio.Library)        {}
func (s *loginSound) Notices() <-chan string { return s.notices }
func (s *loginSound) Close()                 { s.stop() }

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
