package app

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"sstui/internal/controls"
	"sstui/internal/lines"
	"sstui/internal/narrate"
	"sstui/internal/settings"
)

// LineHost is what reader mode runs on: a terminal or a pipe.
type LineHost struct {
	In  io.Reader
	Out io.Writer
	// Raw is set if In is a terminal that is always raw, as over SSH with a pty. The game then echoes what is typed.
	Raw bool
	// MakeRaw is for a terminal that starts out taking whole lines. With neither, In is a pipe, and there is no real time.
	MakeRaw func() (restore func(), err error)

	Notices <-chan string // lines to tell the player
	StopJob func()        // what Ctrl-Z does while the terminal is raw; nil for nothing
}

// Attend plays until the player quits, ctx ends or the input does: in reader mode or on the screen, as the settings
// say from moment to moment. The host's screen opens a terminal and calls Run on it. If that is nil, all is in lines.
func (a *App) Attend(ctx context.Context, host LineHost, screen func() error) error {
	for {
		var err error
		reading := screen == nil || a.Reads()
		if reading {
			err = a.read(ctx, host, screen != nil)
		} else {
			err = screen()
		}
		if err != nil || a.quit || ctx.Err() != nil || reading == a.Reads() {
			return err
		}
	}
}

// Reads reports whether the settings ask for reader mode.
func (a *App) Reads() bool { return a.options.Settings.Reader.On }

// reader is the front end that works an App by lines of text.
type reader struct {
	*App
	host    LineHost
	console *lines.Console
	restore func() // of a terminal that has been made raw

	teller
	menuPlace
	// said is the last thing said, for the player who asks again, and saying what is being said now.
	said, saying []string
}

func (a *App) read(ctx context.Context, host LineHost, hasScreen bool) (err error) {
	r := &reader{App: a, host: host, console: lines.New(host.In, host.Out)}
	a.reader, a.tooSmall, r.console.Raw = r, false, host.Raw
	a.halt()
	defer func() {
		err = cmp.Or(err, r.console.Flush())
		r.cook()
		a.reader = nil
		a.halt()
		a.apply()
	}()

	// The App's time goes on from where the screen left it.
	began := time.Now().Add(-a.now)
	for on := a.Reads(); !a.quit && ctx.Err() == nil; on = a.Reads() {
		if err := r.attend(ctx, began); err != nil {
			return err
		}
		switch {
		case !on || a.Reads():
		case hasScreen:
			r.say("Reader mode is off. To get it back, press Control C and start again with --reader.")
			a.pause()
			return nil
		default:
			r.say("There is no screen for the picture here, so reader mode goes on until you quit.")
		}
	}
	r.say(pick(a.flight.kept.Flying() && a.options.Career.Lasts(), "Saving the run. Goodbye.", "Goodbye."))
	return nil
}

// attend does what has fallen due, says what is new, and then deals with one line, some keys or a wait.
func (r *reader) attend(ctx context.Context, began time.Time) error {
	if err := r.prepare(); err != nil {
		return err
	}
	r.Advance(time.Since(began))
	r.tell()
	if r.takesKeys() {
		if keys := r.console.Keys(time.Now()); len(keys) > 0 {
			r.keys(keys)
			return nil
		}
	} else if line, ok := r.console.Line(); ok {
		r.line(line)
		return nil
	}
	if err := r.console.Ended(); err != nil {
		r.quit = true
		return pick(errors.Is(err, io.EOF), nil, err)
	}
	if err := r.console.Flush(); err != nil {
		return err
	}

	var due, escaped <-chan time.Time
	if at, ok := r.Due(); ok {
		due = time.After(at - time.Since(began))
	}
	if at, ok := r.console.KeysDue(); ok && r.takesKeys() {
		escaped = time.After(time.Until(at))
	}
	select {
	case chunk := <-r.console.More():
		r.console.Take(chunk)
	case notice := <-r.host.Notices:
		r.say(notice)
	case <-due:
	case <-escaped:
	case <-ctx.Done():
	}
	return nil
}

func (r *reader) interactive() bool { return r.host.Raw || r.host.MakeRaw != nil }

func (r *reader) detail() settings.Detail { return r.options.Settings.Reader.Detail }

// wantsRealTime reports whether the player has asked for it, and can have it.
func (r *reader) wantsRealTime() bool { return r.options.Settings.Reader.RealTime && r.interactive() }

// realTime reports whether the world moves by itself just now.
func (r *reader) realTime() bool { return r.wantsRealTime() && !r.held }

// takesKeys reports whether keys act one by one.
func (r *reader) takesKeys() bool { return r.realTime() && r.on(Play) }

// prepare sets the terminal and the App up for how the player is playing.
func (r *reader) prepare() (err error) {
	r.animating, r.changed = false, false // there is no picture
	if scheme := r.stick.Scheme(); scheme != controls.Latch && (scheme != controls.Turn || !r.stick.Latched()) {
		r.stick.Use(controls.Latch)
	}
	if !r.wantsRealTime() {
		r.cook()
	} else if r.restore == nil && r.host.MakeRaw != nil {
		_ = r.console.Flush() // the next one tells of any error
		r.restore, err = r.host.MakeRaw()
		r.console.Raw = err == nil
	}
	if !r.interactive() && !r.on(Play) {
		_ = r.options.Career.Flush() // so that a script gets the same text each time; the career tells of any trouble
	}
	return err
}

// cook gives the terminal back its own line editing.
func (r *reader) cook() {
	if r.restore != nil {
		_ = r.console.Flush() // the next one tells of any error
		r.restore()
		r.restore, r.console.Raw = nil, false
	}
}

func (r *reader) line(line lines.Line) {
	switch line.Kind {
	case lines.Typed:
		r.typed(line.Text)
	case lines.TooLong:
		r.refuse("That line is too long.")
	case lines.Quit:
		r.quit = true
	case lines.Stop:
		r.stopJob()
	}
}

func (r *reader) stopJob() {
	if r.host.StopJob != nil {
		r.Interrupt()
		r.cook()
		r.host.StopJob()
	}
}

// say speaks lines, and keeps them for the player who asks again.
func (r *reader) say(text ...string) {
	for _, line := range text {
		if line = narrate.Plain(line); line != "" {
			r.console.Say(line)
			r.saying = append(r.saying, line)
		}
	}
}
