package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"sstui/internal/app"
	"sstui/internal/narrate"
	"sstui/internal/term"
)

var errNoScreen = errors.New("the picture needs a terminal that can move its cursor; " +
	"sstui --reader plays in plain lines, and sstui snapshot prints a screen")

// attend plays in reader mode or on the screen, which it opens for the host.
func attend(ctx context.Context, cmd *cobra.Command, session *app.App, local app.Host, hasScreen bool) error {
	screen := func() (err error) {
		if local.Terminal, err = term.OpenLocal(); err != nil {
			return err
		}
		return session.Run(ctx, local)
	}
	signal.Ignore(syscall.SIGPIPE) // or a closed pipe would end the game unsaved
	host := app.LineHost{In: cmd.InOrStdin(), Out: cmd.OutOrStdout()}
	switch in, isFile := host.In.(*os.File); {
	case isFile && xterm.IsTerminal(int(in.Fd())):
		host.Notices, host.StopJob = local.Notices, local.StopJob
		host.MakeRaw = func() (func(), error) {
			before, err := xterm.MakeRaw(int(in.Fd()))
			if err != nil {
				return nil, fmt.Errorf("cannot read single keys: %w", err)
			}
			return func() { _ = xterm.Restore(int(in.Fd()), before) }, nil // a terminal that has gone needs none
		}
	case session.Reads():
		// A script cannot play on the screen, and its text should not depend on when a notice comes.
		hasScreen = false
		defer tellAside(cmd, local.Notices)()
	}
	if !hasScreen {
		screen = nil
	}
	return session.Attend(ctx, host, screen)
}

// tellAside prints notices on standard error, until the function that it returns is called.
func tellAside(cmd *cobra.Command, notices <-chan string) (stop func()) {
	done := make(chan struct{})
	go func() {
		for {
			select {
			case notice := <-notices:
				fmt.Fprintln(cmd.ErrOrStderr(), narrate.Plain(notice))
			case <-done:
				return
			}
		}
	}()
	return func() { done <- struct{}{} }
}
