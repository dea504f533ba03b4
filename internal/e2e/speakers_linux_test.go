package e2e

import (
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"sstui/audio/wire"
)

// shortDir is a folder whose path leaves room for a socket's name.
func shortDir(t testing.TB) string {
	dir, err := os.MkdirTemp("", "sound")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

// mockServer hands each connection to serve, and returns the variable that leads to it.
func mockServer(t *testing.T, serve func(net.Conn)) string {
	path := filepath.Join(shortDir(t), "pulse")
	listener, err := net.Listen("unix", path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go func() {
				defer conn.Close()
				serve(conn)
			}()
		}
	}()
	return "PULSE_SERVER=unix:" + path
}

func neverAnswer(conn net.Conn) { _, _ = io.Copy(io.Discard, conn) }

// startQuietly fails the test if the game writes to standard error, which would land on top of its screen.
func startQuietly(t *testing.T, env []string, flags ...string) *session {
	stderr := filepath.Join(t.TempDir(), "stderr")
	s := start(t, env, append([]string{"/bin/sh", "-c", `exec "$@" 2>"$0"`, stderr, binary}, flags...)...)
	t.Cleanup(func() {
		if printed, err := os.ReadFile(stderr); err != nil || len(printed) > 0 {
			t.Errorf("it printed %q, %v", printed, err)
		}
	})
	return s
}

func TestABrokenSoundServerDoesNotStopPlay(t *testing.T) {
	play := func(serve func(net.Conn), notice string) func(*testing.T) {
		return func(t *testing.T) {
			var env []string
			if serve != nil {
				env = append(env, mockServer(t, serve))
			}
			s := startQuietly(t, env, "--seed", "1")
			s.see(`Sound is off \(PulseAudio: ` + notice)
			seconds, _ := s.flown()
			s.flyTo(seconds + 1)
			s.quit()
		}
	}
	sideBySide(t, map[string]func(*testing.T){
		"none":     play(nil, "not running"),
		"frozen":   play(neverAnswer, "the server does not answer"),
		"hangs up": play(func(conn net.Conn) { _, _ = conn.Read(make([]byte, 1024)) }, "the server closed"),
	})
}

const inLogin = "SSH_CONNECTION=127.0.0.1 50000 127.0.0.1 22"

func TestALoginsSoundGoesToCuesAndNotToTheSpeakers(t *testing.T) {
	var connections atomic.Int32
	env := []string{inLogin, "SSTUI_HOME=" + shortDir(t), mockServer(t, func(net.Conn) { connections.Add(1) })}
	hot := scenario(t, "empty = true\nheat = 99")
	unheard := startQuietly(t, env, "--scenario", hot)
	unheard.see(`sstui cues \| sstui listen`)
	unheard.see("Engine overheating")
	unheard.await("the bell", func() bool { return strings.Contains(unheard.written(), "\a") })

	cues := exec.CommandContext(t.Context(), binary, "cues")
	cues.Env = env
	out, err := cues.StdoutPipe()
	unheard.check(err)
	unheard.check(cues.Start())
	var seed atomic.Uint32
	var thrusting atomic.Bool
	go func() {
		lines := wire.NewReader(out)
		for line, err := lines.Next(); err == nil; line, err = lines.Next() {
			for _, m := range line.Messages {
				if m.Action == wire.Fly {
					seed.Store(uint32(m.Shuffle))
					thrusting.Store(m.Thrusting)
				}
			}
		}
	}()
	hears := func(s *session, want uint32) {
		s.await("its cues", func() bool { return seed.Load() == want })
	}
	unheard.await("the first game's cues", func() bool { return seed.Load() != 0 })
	first := seed.Load()

	next := startQuietly(t, env, "--scenario", scenario(t, "empty = true"), "--seed", "123456789")
	hears(next, 123456789)
	next.send("d")
	next.await("the engine", thrusting.Load)
	next.send("\x03")
	hears(unheard, first)

	out.Close()
	if err := cues.Wait(); err != nil || connections.Load() > 0 {
		t.Errorf("cues ended with %v; the speakers were opened %d times", err, connections.Load())
	}
	loud := startQuietly(t, env, "--speakers")
	loud.await("the speakers", func() bool { return connections.Load() > 0 })
}

func TestListenRefusesATerminal(t *testing.T) {
	s := start(t, nil, binary, "listen")
	if s.see(`not a terminal`); s.status() != 2 {
		t.Errorf("it ended with %d", s.status())
	}
}
