package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"sstui/internal/replay"
	"sstui/internal/replay/cast"
	"sstui/internal/settings"
	"sstui/internal/sim"
	"sstui/render"
	"sstui/render/grid"
)

// castFPS and 256 colours keep a cast small enough to share.
const castFPS = 15

type exportFlags struct {
	cmd     *cobra.Command
	output  outputFile
	display *settings.Flags
	cast    cast.Options
}

func exportCommand() *cobra.Command {
	f := exportFlags{cast: cast.Options{Width: render.MinWidth, Height: render.MinHeight, To: replay.MaxTicks}}
	f.cmd = &cobra.Command{
		Use:     "export RUN -o FILE",
		Short:   "Write a run as a replay file, or as an asciicast if FILE ends in .cast",
		Example: "  sstui replay export 12 -o best.replay\n  sstui replay export best.replay -o boss.cast --from 9:30 --to 10:15",
		Args:    oneRun,
		RunE:    func(_ *cobra.Command, args []string) error { return f.export(args[0]) },
	}
	f.cmd.Flags().StringVarP(&f.output.path, "output", "o", "", "the `FILE` to write")
	f.output.addForceFlag(f.cmd)
	numbersFlag(f.cmd, "size", "COLUMNSxROWS", "x", "an asciicast's size (default 80x24)", maxSide, &f.cast.Width, &f.cast.Height)
	clockFlag(f.cmd, &f.cast.From, "from", "where an asciicast starts, on the viewer's clock")
	clockFlag(f.cmd, &f.cast.To, "to", "where an asciicast ends")
	var all cobra.Command
	f.display = settings.AddFlags(&all, false)
	for _, name := range []string{"color", "glyphs", "theme", "calm", "zoom", "fps"} {
		f.cmd.Flags().AddFlag(all.Flags().Lookup(name))
	}
	return f.cmd
}

func (f *exportFlags) isCast() bool { return strings.EqualFold(filepath.Ext(f.output.path), ".cast") }

func (f *exportFlags) validate() error {
	switch given := f.cmd.Flags().Changed; {
	case f.output.path == "":
		return errors.New("replay export needs -o FILE")
	case !f.isCast() && (len(f.display.Changes) > 0 || slices.ContainsFunc([]string{"size", "from", "to"}, given)):
		return errors.New("a replay file holds the whole run and no picture: those flags need -o FILE.cast")
	case f.cast.Width < render.MinWidth || f.cast.Height < render.MinHeight:
		return fmt.Errorf("--size must be at least %dx%d", render.MinWidth, render.MinHeight)
	case f.cast.From >= f.cast.To:
		return errors.New("--to must be later than --from")
	}
	return nil
}

func (f *exportFlags) export(run string) error {
	if err := f.validate(); err != nil {
		return err
	}
	recorded, err := openReplay(f.cmd, run)
	if err != nil {
		return err
	}
	if err := recorded.Validate(); err != nil {
		return about(run, err)
	}
	if f.cast.From > recorded.End() {
		return fmt.Errorf("--from is after the replay's end, at %s", recorded.End().Clock())
	}
	database := homeOf(f.cmd).Database()
	return f.output.write(f.cmd.Context(), []string{run, database, database + "-wal", database + "-shm"}, func(_ context.Context, out io.Writer) error {
		if f.isCast() {
			return f.writeCast(out, recorded)
		}
		return recorded.Write(out)
	})
}

func (f *exportFlags) writeCast(out io.Writer, recorded *replay.Replay) error {
	result, err := recorded.Result()
	if err != nil {
		return err
	}
	chosen := settings.Default()
	chosen.Display.FPS = castFPS
	chosen.Apply(f.display.Changes)
	f.cast.Display, f.cast.FPS = chosen.Display.On(render.Options{Depth: grid.Colors256}), chosen.Display.FPS
	f.cast.About = sim.Line(result)
	return cast.Write(out, recorded, f.cast)
}
