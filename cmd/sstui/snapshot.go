package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"sstui/game"
	"sstui/game/tick"
	"sstui/internal/app"
	"sstui/internal/golden"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/internal/sim"
	"sstui/render"
	"sstui/render/grid"
)

const (
	maxSide = 1000 // cells
	// keySpacing is long enough that no key is taken for a repeat or a chord.
	keySpacing = 2 * time.Second
)

type snapshotFlags struct {
	*runFlags
	display            *settings.Flags
	ticks, every, from tick.Count
	size, region       grid.Rect
	format             golden.Format
	screen             app.Screen
	keys               []keyStep
	check              string
	update             bool
}

// keyStep is a key to press, or else ticks to wait.
type keyStep struct {
	key  input.Key
	wait tick.Count
}

func snapshotCommand() *cobra.Command {
	f := snapshotFlags{size: grid.Rect{W: render.MinWidth, H: render.MinHeight}}
	cmd := &cobra.Command{
		Use:     "snapshot",
		Short:   "Print the screen after some ticks",
		Example: "  sstui snapshot --bot skilled --ticks 3600 --format ansi\n  sstui snapshot --scenario chest.toml --ticks 20 --check chest.txt",
		Args:    noArguments,
		RunE:    func(*cobra.Command, []string) error { return f.snapshot() },
	}
	f.runFlags, f.display = addScreenlessRunFlags(cmd), settings.AddFlags(cmd, false)
	wholeFlag(cmd, &f.ticks, "ticks", 0, maxTicks, "how many ticks to play, 60 to a second")
	wholeFlag(cmd, &f.every, "every", 1, maxTicks, "print each N-th tick")
	wholeFlag(cmd, &f.from, "from", 0, maxTicks, "the first tick that --every prints")
	numbersFlag(cmd, "size", "COLUMNSxROWS", "x", "the screen's size (default 80x24)", maxSide, &f.size.W, &f.size.H)
	numbersFlag(cmd, "region", "X,Y,W,H", ",", "print only this part, counted from 0", maxSide, &f.region.X, &f.region.Y, &f.region.W, &f.region.H)
	idFlag(cmd, &f.format, "format", golden.Formats, "how to print a frame (default text)")
	idFlag(cmd, &f.screen, "screen", app.Screens, "print this screen: "+strings.Join(app.Screens.IDs(), ", "))
	cmd.Flags().Var(value{"", "KEYS", f.parseKeys}, "keys", "press these first, such as 'down enter wait:60 esc'")
	cmd.Flags().StringVar(&f.check, "check", "", "compare with `FILE`, and exit 1 with a diff if they differ")
	cmd.Flags().BoolVar(&f.update, "update", false, "rewrite the file of --check")
	return cmd
}

func (f *snapshotFlags) parseKeys(text string) error {
	for word := range strings.FieldsSeq(text) {
		if count, waits := strings.CutPrefix(word, "wait:"); waits {
			n, err := strconv.Atoi(count)
			if err != nil || n < 1 || n > int(maxTicks) {
				return fmt.Errorf("%q must give a number of ticks, such as wait:60", word)
			}
			f.keys = append(f.keys, keyStep{wait: tick.Count(n)})
			continue
		}
		key, err := input.ParseKey(word)
		if err != nil {
			return err
		}
		f.keys = append(f.keys, keyStep{key: key})
	}
	return nil
}

func (f *snapshotFlags) validate() error {
	if !f.given("region") {
		f.region = f.size
	}
	switch r := f.region; {
	case f.size.W == 0 || f.size.H == 0:
		return errors.New("--size must be at least 1x1")
	case r.W == 0 || r.H == 0 || r.X+r.W > f.size.W || r.Y+r.H > f.size.H:
		return fmt.Errorf("--region must be at least one cell, and lie inside the %dx%d screen", f.size.W, f.size.H)
	case f.given("from") && f.every == 0:
		return errors.New("--from needs --every")
	case f.from > f.ticks:
		return fmt.Errorf("--from %d is after the last tick, --ticks %d", f.from, f.ticks)
	case f.update && f.check == "":
		return errors.New("--update needs --check FILE")
	}
	return nil
}

func (f *snapshotFlags) snapshot() error {
	if err := f.validate(); err != nil {
		return err
	}
	p, err := f.screenlessPlan()
	if err != nil {
		return err
	}
	if f.check == "" {
		out := bufio.NewWriter(f.cmd.OutOrStdout())
		return failed(errors.Join(f.printFrames(out, p), out.Flush()))
	}
	var frames strings.Builder
	if err := f.printFrames(&frames, p); err != nil {
		return failed(err)
	}
	if f.update {
		return f.updateGolden(frames.String())
	}
	return f.checkGolden(frames.String())
}

// begin returns the app, on the screen asked for and with the keys pressed,
// and how many of the ticks that took.
func (f *snapshotFlags) begin(p plan) (session *app.App, played tick.Count) {
	options := app.Options{Preferences: screenlessPreferences(f.display)}
	options.Sound, options.Settings.Progress.OpenAll = app.Silence{}, true
	options.NewSeed = func() uint64 { return p.Setup.Seed }
	options.Daily = func() game.Setup { return game.Daily(f.date) }
	session = app.New(options)

	onTitle := len(f.keys) > 0 && !f.anyGiven() && !f.given("ticks")
	if f.given("screen") {
		onTitle = !f.screen.NeedsRun()
	}
	if !onTitle {
		session.Start(func() sim.Flight { return p.launch(p.Setup.Seed) })
	}
	if f.screen.NeedsRun() && f.screen != app.Play {
		// These describe a run, so it is played first.
		advance(session, f.ticks)
		played = f.ticks
	}
	if f.given("screen") {
		session.Open(f.screen)
	}
	for i, step := range f.keys {
		if advance(session, step.wait); step.wait == 0 {
			session.Handle(input.Event{Kind: input.Press, Key: step.key}, time.Duration(i+1)*keySpacing)
		}
	}
	return session, played
}

func advance(session *app.App, ticks tick.Count) {
	for range ticks {
		session.Tick()
	}
}

func (f *snapshotFlags) printFrames(out io.Writer, p plan) error {
	session, played := f.begin(p)
	frame := grid.New(f.size.W, f.size.H)
	first, every := max(f.from, played), f.every
	if every == 0 {
		first, every = f.ticks, 1
	}
	for at := first; at <= f.ticks; at += every {
		advance(session, at-played)
		played = at
		session.Draw(frame)
		if err := f.printFrame(out, frame.Crop(f.region), at); err != nil {
			return err
		}
	}
	return nil
}

func (f *snapshotFlags) printFrame(out io.Writer, frame *grid.Grid, at tick.Count) error {
	if f.format == golden.JSON {
		return frame.WriteJSON(out, int(at))
	}
	if f.every > 0 {
		fmt.Fprintf(out, "--- tick %d\n", at)
	}
	encode := frame.Text
	if f.format == golden.ANSI {
		encode = frame.ANSI
	}
	_, err := io.WriteString(out, encode())
	return err
}

// screenlessPreferences lays the flags over the defaults, for a command that reads no settings and plays no sound.
func screenlessPreferences(flags *settings.Flags) app.Preferences {
	s := settings.Default()
	s.Sound.Captions = settings.CaptionsOff
	s.Apply(flags.Changes)
	return app.Preferences{Settings: s}
}
