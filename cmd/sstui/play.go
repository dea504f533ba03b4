package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"sstui/internal/app"
	"sstui/internal/settings"
	"sstui/internal/term"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sstui",
		Short: "Starship Survivors in the terminal",
		Long: "Starship Survivors in the terminal.\n\n" +
			"With no flags it shows the title screen, where Enter plays. A flag that describes a run starts it at once.\n\n" + accessHelp,
		Args: noArguments,
	}
	run, flags := addRunFlags(cmd), settings.AddFlags(cmd, true)
	addSpeakersFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error { return play(run, flags) }
	return cmd
}

func play(run *runFlags, flags *settings.Flags) error {
	start, err := run.starter()
	if err != nil {
		return err
	}
	return live(run.cmd, flags, func(session *app.App) error {
		start(session)
		return nil
	})
}

// live runs a session on this terminal, from wherever begin takes it.
func live(cmd *cobra.Command, flags *settings.Flags, begin func(*app.App) error) (err error) {
	chosen, err := loadSettings(cmd, flags)
	if err != nil {
		return err
	}
	env := term.EnvOf(os.Environ()...)
	hasScreen := showsPicture(cmd, env)
	if !hasScreen && !chosen.Settings.Reader.On {
		return errNoScreen
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()

	player := openSound(cmd, chosen.library, chosen.Settings.Sound.Mute)
	defer player.Close()
	chosen.start(player)
	defer chosen.close()
	options := app.Options{Preferences: chosen.Preferences}
	options.Terminal = env.Display()
	options.Sound, options.NewSeed, options.Daily = player, app.RandomSeed, app.Today
	saves := openSaves(cmd)
	defer saves.closeInto(&err)
	options.Career = saves.Career
	session := app.New(options)
	if err := begin(session); err != nil {
		return err
	}

	err = attend(ctx, cmd, session, app.Host{Notices: chosen.notices(ctx, player.Notices()), StopJob: saves.stopJob}, hasScreen)
	session.Suspend()
	return failed(err)
}

// showsPicture reports whether the command's output is a terminal that can move its cursor.
func showsPicture(cmd *cobra.Command, env term.Env) bool {
	return isTerminal(cmd.OutOrStdout()) && env("TERM") != "dumb"
}
