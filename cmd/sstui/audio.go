package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"sstui/audio"
	"sstui/game/tick"
)

func audioCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audio",
		Short: "Render, filter and preview sound",
		Args:  noArguments,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("audio needs a command: render, filter, list or play")
		},
	}
	cmd.AddCommand(renderCommand(), filterCommand(), listCommand(), previewCommand())
	return cmd
}

// libraryFlags name the folders that replace the built-in sound.
type libraryFlags struct{ sounds, music string }

func addLibraryFlags(cmd *cobra.Command) *libraryFlags {
	f := new(libraryFlags)
	cmd.Flags().StringVar(&f.sounds, "sounds", "", "replace samples by name with the WAV and OGG files in `DIR`")
	cmd.Flags().StringVar(&f.music, "music", "", "play the WAV and OGG files in `DIR` as the music")
	// These fail only for a flag that is missing.
	_, _ = cmd.MarkFlagDirname("sounds"), cmd.MarkFlagDirname("music")
	return f
}

func (f *libraryFlags) open() (audio.Library, error) { return audio.OpenLibrary(f.sounds, f.music) }

func addMixFlags(cmd *cobra.Command) *audio.Mix {
	mix := audio.DefaultMix()
	cmd.Flags().BoolVar(&mix.Mono, "mono", false, "give both sides the same sound")
	cmd.Flags().BoolVar(&mix.Sonar, "sonar", false, "add the sonar")
	cmd.Flags().Var(value{"", "NAME=N,...", func(text string) error { return setVolumes(&mix, text) }},
		"volume", "volumes from 0 to 100, of: "+strings.Join(audio.Channels.IDs(), ", "))
	return &mix
}

func setVolumes(mix *audio.Mix, list string) error {
	for pair := range strings.SplitSeq(list, ",") {
		id, number, _ := strings.Cut(pair, "=")
		volume, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil || volume < 0 || volume > audio.FullVolume {
			return fmt.Errorf("each must be NAME=N, with N from 0 to %d, as in music=50", audio.FullVolume)
		}
		channel, err := audio.Channels.Parse(id)
		if err != nil {
			return err
		}
		mix.Volumes[channel] = volume
	}
	return nil
}

// audioError tells bad input from a failure.
func audioError(err error) error {
	if _, bad := errors.AsType[audio.InputError](err); bad {
		return err
	}
	return failed(err)
}

func renderCommand() *cobra.Command {
	var out, solo string
	ticks := tick.Count(10 * tick.Rate)
	cmd := &cobra.Command{
		Use:     "render -o OUT.wav",
		Short:   "Write a run's sound to a 48 kHz, 24-bit WAV file",
		Example: "  sstui audio render --bot skilled --ticks 1800 -o run.wav",
		Args:    noArguments,
	}
	flags, library, mix := addScreenlessRunFlags(cmd), addLibraryFlags(cmd), addMixFlags(cmd)
	noMusic := cmd.Flags().Bool("no-music", false, "render every sound but the music")
	wholeFlag(cmd, &ticks, "ticks", 0, audio.MaxFileTicks, "how many ticks to render, 60 to a second")
	cmd.Flags().StringVarP(&out, "output", "o", "", "the `FILE` to write")
	cmd.Flags().StringVar(&solo, "solo", "", "only this `CUE` (see audio list), as it enters its bus")
	cmd.RunE = func(*cobra.Command, []string) error {
		if out == "" {
			return errors.New("audio render needs -o OUT.wav")
		}
		p, err := flags.screenlessPlan()
		if err != nil {
			return err
		}
		sounds, err := library.open()
		if err != nil {
			return err
		}
		renderer, err := sounds.NewRenderer(solo, warner(cmd))
		if err == nil {
			renderer.SetMix(*mix)
			renderer.SetMusic(!*noMusic)
			err = renderer.WriteFile(out, p.launch(p.Setup.Seed).Span(ticks))
		}
		return audioError(err)
	}
	return cmd
}

func filterCommand() *cobra.Command {
	var bus string
	cmd := &cobra.Command{
		Use:   "filter --bus thrust|reward IN.wav OUT.wav",
		Short: "Run a sound file through one of the game's sub-buses",
		RunE: func(_ *cobra.Command, files []string) error {
			if len(files) != 2 || bus == "" {
				return errors.New("audio filter needs --bus thrust|reward, IN.wav and OUT.wav")
			}
			return audioError(audio.FilterFile(bus, files[0], files[1]))
		},
	}
	cmd.Flags().StringVar(&bus, "bus", "", "`thrust|reward`: the sub-bus")
	return cmd
}

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the cues",
		Args:  noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, cue := range audio.Cues() {
				fmt.Fprintf(table, "%s\t%s\n", cue.ID, cue.About)
			}
			return failed(table.Flush())
		},
	}
}

func previewCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "play CUE", Short: "Play one cue"}
	library := addLibraryFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, cues []string) error {
		if len(cues) != 1 {
			return errors.New("audio play needs one cue: see audio list")
		}
		sounds, err := library.open()
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
		defer stop()
		return audioError(sounds.Preview(ctx, cues[0], warner(cmd)))
	}
	return cmd
}
