package main

import (
	"os"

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

// inSSHLogin reports whether the player is at another machine.
func inSSHLogin() bool { return os.Getenv("SSH_CONNECTION") != "" }

// openSound keeps quiet the speakers of a machine that the player is not at.
func openSound(cmd *cobra.Command, library audio.Library, muted bool) sound {
	if speakers, _ := cmd.Flags().GetBool("speakers"); speakers || !inSSHLogin() {
		if !muted {
			collectSooner()
		}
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
