// Package server hosts the game over SSH. Each session runs an App of its own, as local play does, on one shared store.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"

	"sstui/game/names"
	"sstui/internal/app"
	"sstui/internal/career"
	"sstui/internal/lobby"
	"sstui/internal/server/sshd"
	"sstui/internal/settings"
	"sstui/internal/store"
)

// refreshEvery is how soon a ban or a new callsign from the host reaches a live session.
const refreshEvery = 2 * time.Second

// Exit statuses besides 0.
const (
	statusFailed   = 1
	statusBadInput = 2
)

var errStopping = errors.New("the server is stopping")

// Config is what a server needs.
type Config struct {
	// SSH is complete but for its Handle.
	SSH   sshd.Config
	Store *store.Store
	FPS   int // the most frames that a session gets in a second
	// Parse reads the arguments of play or watch. Its errors are fit to be shown.
	Parse func(command string, args []string) (Request, error)
}

// Request is what a command's arguments ask for.
type Request struct {
	Settings []settings.Change // for this session
	Words    []string          // those that are not flags
	Start    func(*app.App)    // the run to begin with, if any
	Help     string            // to be printed instead
}

// badCall is a command that cannot be understood.
type badCall struct{ error }

type server struct {
	Config
	lobby *lobby.Lobby
	login string
}

// session is a client that has been let in.
type session struct {
	*sshd.Session
	server *server
	visit  *lobby.Visit
}

// Login returns the command that joins a server.
func Login(host string, address net.Addr) string {
	const usualPort = "22"
	if _, port, _ := net.SplitHostPort(address.String()); port != usualPort {
		return "ssh -p " + port + " " + host
	}
	return "ssh " + host
}

// Serve hosts games until ctx ends. It returns once every run has been saved.
func Serve(ctx context.Context, listener net.Listener, config Config) {
	// The server cannot know by what name its players reach it.
	s := &server{Config: config, login: Login("HOST", listener.Addr())}
	s.lobby, s.SSH.Handle = lobby.New(config.Store, s.login), s.handle

	serving, stop := context.WithCancelCause(context.Background())
	defer context.AfterFunc(ctx, func() { stop(errStopping) })()
	var refreshing sync.WaitGroup
	defer refreshing.Wait()
	defer stop(errStopping)
	refreshing.Go(func() { s.refresh(serving) })
	sshd.Serve(serving, listener, s.SSH)
}

func (s *server) refresh(ctx context.Context) {
	ticker := time.NewTicker(refreshEvery)
	defer ticker.Stop()
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		err := s.lobby.Refresh()
		if err != nil && !failing {
			s.SSH.Log.Error("cannot read the players", "error", err)
		}
		failing = err != nil
	}
}

func (s *server) handle(ctx context.Context, client *sshd.Session) (status int) {
	began := time.Now()
	client.Log.Info("joined", "command", fmt.Sprintf("%.200s", client.Command), "term", client.Env["TERM"])
	visit, ctx, err := s.lobby.Enter(ctx, client.Key)
	if err == nil {
		defer visit.Leave()
		err = (&session{client, s, visit}).run(ctx)
		client.Log = client.Log.With("callsign", visit.Player().Callsign)
	}
	log := client.Log.With("seconds", int(time.Since(began).Seconds()))
	if err == nil {
		log.Info("left")
		return 0
	}
	log.Info("left", "why", fmt.Sprintf("%.2000s", err))
	why, _, _ := strings.Cut(career.Cause(err), "\n") // a stack, like a file's folder, is only for the host
	fmt.Fprintln(client.Err(), "sstui:", why)
	if _, ok := errors.AsType[badCall](err); ok {
		return statusBadInput
	}
	return statusFailed
}

func (s *session) run(ctx context.Context) error {
	words := strings.Fields(s.Command)
	if len(words) > 0 && words[0] == "sstui" { // as it would be typed for an ordinary login
		words = words[1:]
	}
	if len(words) == 0 || strings.HasPrefix(words[0], "-") {
		words = append([]string{"play"}, words...)
	}
	switch command, args := strings.ToLower(words[0]), words[1:]; command {
	case "play":
		return s.onScreen(ctx, command, args, 0, s.play)
	case "watch":
		return s.onScreen(ctx, command, args, 1, s.watch)
	case "scores":
		return s.scores(args)
	case "cues":
		return s.cues(ctx, args)
	case "help":
		_, err := fmt.Fprintf(s.Out(), help, s.server.login, s.server.terminalLogin())
		return err
	default:
		return badCall{fmt.Errorf("this server offers only the game: %w", names.Unknown("command", command, []string{"play", "watch", "scores", "cues", "help"}))}
	}
}

// terminalLogin is the login for a command that needs a terminal, which ssh gives only when asked.
func (s *server) terminalLogin() string { return strings.Replace(s.login, "ssh", "ssh -t", 1) }

const help = `Starship Survivors

%[1]s
  The title screen.
%[2]s play [FLAGS]
  The same, with flags. "play --help" lists them; "play --reader" is for a screen reader.
%[2]s watch [CALLSIGN]
  Watch a live game.
%[1]s scores [daily|PLANET]
  The leaderboards.
%[1]s cues [CODE] | sstui listen
  Hear your game on your own machine. A guest's code is under Online.
`
