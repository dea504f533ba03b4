package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"sstui/audio"
	"sstui/internal/app"
	"sstui/internal/career"
	"sstui/internal/settings"
	"sstui/internal/term"
)

const (
	// careerMemory bounds a guest's replays, and the saves that wait for a failing disk.
	careerMemory = 2 << 20 // bytes
	// mostSuspended bounds a player's snapshots, which the space for replays does not.
	mostSuspended = 50
)

// onScreen runs a command that takes flags and up to so many other words.
func (s *session) onScreen(ctx context.Context, command string, args []string, mostWords int, run func(context.Context, Request) error) error {
	request, err := s.server.Parse(command, args)
	switch {
	case err != nil:
		return badCall{err}
	case request.Help != "":
		_, err := io.WriteString(s.Out(), request.Help)
		return err
	case len(request.Words) > mostWords:
		return badCall{fmt.Errorf("%s does not take %+.40q (see %[1]s --help)", command, request.Words[mostWords])}
	}
	return run(ctx, request)
}

func (s *session) play(ctx context.Context, request Request) (err error) {
	options, err := s.options(request)
	if err != nil {
		return err // before another game is ended for nothing
	}
	sound := audio.NewTransmitter()
	if err := s.visit.Sit(ctx, sound); err != nil {
		return err
	}
	notices := make(chan string, 1)
	tell := func(notice string) {
		select {
		case notices <- notice:
		default:
		}
	}
	if err := s.visit.Enrol(); err != nil {
		s.Log.Error("cannot enrol", "error", err)
		if s.visit.Guest() { // one who was known on entering is kept all the same
			tell("You play as a guest, and nothing is kept: " + career.Cause(err) + ".")
		}
	} else if s.visit.Guest() {
		tell("You are a guest, so nothing is kept. An SSH key would keep your progress.")
	}
	if options, err = s.options(request); err != nil { // as the earlier game left them
		return err
	}

	keeping := career.Options{Player: s.visit.Player().ID, Now: time.Now, Memory: careerMemory, MostSuspended: mostSuspended, TakesOver: true}
	if !s.visit.Guest() {
		keeping.Store = s.server.Store
	}
	options.Sound, options.Career = sound, career.Open(keeping)
	if options.Career.Lasts() {
		saver := settings.NewSaver(s.saveSettings, func(err error) { tell("Settings are not saved: " + career.Cause(err)) })
		defer func() { err = parting(err, options.Career, saver) }()
		options.Save = saver.Save
	}

	game := app.New(options)
	if request.Start != nil {
		request.Start(game)
	}
	err = s.show(ctx, game, notices)
	game.Suspend()
	return err
}

// parting saves all that waits. It returns the worst of what could not be saved or else, unless the player quit, why
// the session ended and what became of their progress.
func parting(why error, kept *career.Career, saver *settings.Saver) error {
	switch playErr, settingsErr := kept.Close(), saver.Close(); {
	case playErr != nil:
		return errors.New("your latest play was not saved: " + career.Cause(playErr))
	case settingsErr != nil:
		return errors.New("your settings were not saved: " + career.Cause(settingsErr))
	case why == nil:
		return nil
	case kept.Unkept():
		return fmt.Errorf("%w. Your last run was not kept", why)
	}
	return fmt.Errorf("%w. Your progress is saved", why)
}

// watch takes no seat, so the player's own game goes on.
func (s *session) watch(ctx context.Context, request Request) error {
	options, err := s.options(request)
	if err != nil {
		return err
	}
	game := app.New(options)
	if len(request.Words) == 0 {
		game.OnlyWatch(nil)
	} else if watched, err := s.visit.Game(request.Words[0]); err != nil {
		return err
	} else {
		game.OnlyWatch(&watched)
	}
	return s.show(ctx, game, nil)
}

// options describes this client, with its player's settings under the flags.
func (s *session) options(request Request) (app.Options, error) {
	options := app.Options{Sound: app.Silence{}, Visit: s.visit, NewSeed: app.RandomSeed, Daily: app.Today}
	var text []byte
	if !s.visit.Guest() {
		var err error
		if text, err = s.server.Store.Settings(s.visit.Player().ID); err != nil {
			return options, err
		}
	}
	options.Settings, options.Mistakes = settings.Read(bytes.NewReader(text))
	options.Flagged = request.Settings
	options.Settings.Apply(request.Settings)

	env := term.Env(func(name string) string { return s.Env[name] })
	options.Terminal = env.Display()
	if !s.hasScreen() && !options.Settings.Reader.On {
		return options, badCall{fmt.Errorf("this needs a terminal that can move its cursor: join with %q, or use \"play --reader\" for plain lines",
			s.server.terminalLogin())}
	}
	return options, nil
}

func (s *session) hasScreen() bool { return s.Terminal && s.Env["TERM"] != "dumb" }

func (s *session) saveSettings(changes []settings.Change) error {
	return s.server.Store.EditSettings(s.visit.Player().ID, func(text []byte) ([]byte, error) {
		return settings.Edit(bytes.NewReader(text), changes)
	})
}

// show runs an App on the client's screen or in lines, and returns why it ended unless the player quit.
func (s *session) show(ctx context.Context, game *app.App, notices <-chan string) error {
	screen := func() error {
		terminal, err := term.Open(s.Tty)
		if err != nil {
			return err
		}
		return cmp.Or(game.Run(ctx, app.Host{Terminal: terminal, Notices: notices, MostFPS: s.server.FPS}), s.Start()) // for reader mode
	}
	if !s.hasScreen() {
		screen = nil
	}
	err := game.Attend(ctx, app.LineHost{In: paceLines(ctx, s.Tty), Out: s.Tty, Raw: s.Terminal, Notices: notices}, screen)
	if errors.Is(err, term.ErrGone) {
		err = term.ErrGone // how is of no interest
	}
	return cmp.Or(context.Cause(ctx), err)
}
