package sshd

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	longestCommand, longestValue = 4096, 256 // bytes
	// statusFailed is the exit status after a panic.
	statusFailed = 1
)

// passedVariables are those that say what a terminal can show.
var passedVariables = []string{"LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"}

// Session is one command, or a login with none. All its text is the client's, and not to be trusted.
type Session struct {
	// Key is the fingerprint of the key that the client proved it holds, or "" for a guest.
	Key     string
	Command string
	// Env has TERM, if there is a terminal, and what the client sent of its locale and colours.
	Env map[string]string
	// Terminal says that the client's terminal is raw, and so neither echoes nor starts lines.
	Terminal bool
	// Log names the session in each record.
	Log *slog.Logger
	// Tty carries the session's input and output, as they are.
	*Tty

	idle *alarm
}

// StayAwake keeps a session that takes no input from being ended as idle, until release is called.
func (s *Session) StayAwake() (release func()) { return s.idle.hold() }

// Out returns standard output, for lines of text.
func (s *Session) Out() io.Writer { return s.lines(s.Tty) }

// Err returns standard error, for lines of text.
func (s *Session) Err() io.Writer { return s.lines(s.watched(s.channel.Stderr())) }

func (s *Session) lines(out io.Writer) io.Writer {
	if !s.Terminal {
		return out
	}
	return writerFunc(func(text []byte) (int, error) {
		if _, err := out.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))); err != nil {
			return 0, err
		}
		return len(text), nil
	})
}

func (s *server) serveSession(ctx context.Context, conn *ssh.ServerConn, offer ssh.NewChannel) {
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	hangUp := func() { conn.Close() } // only this frees a write that the client does not take
	ctx, end := context.WithCancelCause(ctx)
	session := &Session{
		Key: conn.Permissions.Extensions[keyExtension], Env: make(map[string]string),
		Tty: newTty(channel, s.Limits.Stall, hangUp), idle: newAlarm(s.Limits.Handshake, func() { end(ErrIdle) }),
	}
	session.Log = s.Log.With("address", conn.RemoteAddr().String(), "key", session.Key)
	defer session.idle.stop()

	started, gone := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(gone)
		defer end(ErrHungUp)
		session.answer(requests, started)
	}()
	// A session that outstays its context, or a client that will not see it closed, takes the connection with it.
	context.AfterFunc(ctx, func() {
		select {
		case <-gone:
		case <-time.After(partingTime):
			hangUp()
		}
	})
	select {
	case <-started:
		session.idle.setWait(s.Limits.Idle)
		go session.pump(gone, session.idle.restart)
		status := s.handle(ctx, session)
		end(nil)
		_, _ = channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{uint32(status)}))
	case <-ctx.Done():
	}
	channel.Close()
	<-gone
}

func (s *server) handle(ctx context.Context, session *Session) (status int) {
	defer s.logPanic(func() {
		status = statusFailed
		fmt.Fprintln(session.Err(), "sstui: this session met a fault, which the host's log has. Join again to go on from the last save.")
	})
	return s.Handle(ctx, session)
}

// answer takes the client's requests until the channel closes. Those that describe the session count only before it
// has started.
func (s *Session) answer(requests <-chan *ssh.Request, started chan<- struct{}) {
	running := false
	for request := range requests {
		granted, starts := false, false
		switch {
		case request.Type == "window-change":
			var window struct{ Columns, Rows, Width, Height uint32 }
			if granted = ssh.Unmarshal(request.Payload, &window) == nil; granted {
				s.resize(window.Columns, window.Rows)
			}
		case !running:
			granted, starts = s.prepare(request)
		}
		_ = request.Reply(granted, nil) // a dead client needs no answer
		if starts {
			running = true
			close(started)
		}
	}
}

func (s *Session) prepare(request *ssh.Request) (granted, starts bool) {
	switch request.Type {
	case "pty-req":
		var pty struct {
			Term                         string
			Columns, Rows, Width, Height uint32
			Modes                        string
		}
		if granted = ssh.Unmarshal(request.Payload, &pty) == nil; granted {
			s.Terminal, s.Env["TERM"] = true, fmt.Sprintf("%.*s", longestValue, pty.Term)
			s.resize(pty.Columns, pty.Rows)
		}
	case "env":
		var env struct{ Name, Value string }
		if granted = ssh.Unmarshal(request.Payload, &env) == nil && slices.Contains(passedVariables, env.Name) && len(env.Value) <= longestValue; granted {
			s.Env[env.Name] = env.Value
		}
	case "exec":
		var exec struct{ Command string }
		if granted = ssh.Unmarshal(request.Payload, &exec) == nil && len(exec.Command) <= longestCommand; granted {
			s.Command = exec.Command
		}
		return granted, granted
	case "shell":
		return true, true
	}
	return granted, false
}
