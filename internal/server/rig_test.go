package server

import (
	"bytes"
	"context"
	"flag"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"sstui/internal/app"
	"sstui/internal/server/sshd"
	"sstui/internal/server/sshtest"
	"sstui/internal/settings"
	"sstui/internal/store"
	"sstui/internal/term/termtest"
)

const (
	patience = 30 * time.Second
	// heldKeyGap keeps two Enters from passing for one that is held.
	heldKeyGap = 150 * time.Millisecond
)

var (
	ann, bob = sshtest.Key("ann"), sshtest.Key("bob")
	xterm    = sshtest.Terminal{Name: "xterm-256color", Columns: 80, Rows: 24}
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "16") // the tests mostly wait for real time to pass
	goleak.VerifyTestMain(m)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// text is a buffer that is read while it is written.
type text struct {
	mu    sync.Mutex
	bytes bytes.Buffer
}

func (t *text) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.bytes.Write(data)
}

func (t *text) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.bytes.String()
}

// host is a server on loopback.
type host struct {
	t       *testing.T
	config  Config
	log     text
	address string
	stop    func()
}

// parse takes the settings' flags, and --panic.
func parse(_ string, args []string) (request Request, err error) {
	cmd := new(cobra.Command)
	flags, panics := settings.AddFlags(cmd, false), cmd.Flags().Bool("panic", false, "")
	err = cmd.Flags().Parse(args)
	if request = (Request{Settings: flags.Changes, Words: cmd.Flags().Args()}); *panics {
		request.Start = func(*app.App) { panic("a fault") }
	}
	return request, err
}

func newHost(t *testing.T, quota store.Quota) *host {
	h := &host{t: t}
	h.config = Config{
		Store: store.New(filepath.Join(t.TempDir(), "db"), store.Options{Shared: true, Quota: quota}), FPS: 10, Parse: parse,
		SSH: sshd.Config{HostKey: sshtest.Key("host"), Guests: true, Limits: sshd.DefaultLimits(), Log: slog.New(slog.NewTextHandler(&h.log, nil))},
	}
	t.Cleanup(func() { h.config.Store.Close() })
	return h
}

func serving(t *testing.T) *host {
	t.Parallel()
	h := newHost(t, store.Quota{})
	h.start()
	return h
}

func (h *host) start() {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { Serve(ctx, listener, h.config) })
	h.address, h.stop = listener.Addr().String(), func() { cancel(); running.Wait() }
	h.t.Cleanup(h.stop)
}

func (h *host) player(key ssh.Signer) store.Player {
	return must(h.config.Store.Player(ssh.FingerprintSHA256(key.PublicKey())))
}

func (h *host) runs(key ssh.Signer) []store.Run {
	return must(h.config.Store.History(h.player(key).ID, 0, store.All)).Runs
}

func (h *host) await(what string, ready func() bool) {
	h.t.Helper()
	for began := time.Now(); !ready(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > patience {
			h.t.Fatalf("gave up waiting for %s; the log is:\n%s", what, &h.log)
		}
	}
}

// client is a session, and what it has been sent.
type client struct {
	*sshtest.Session
	host       *host
	connection *sshtest.Client
	screen     *termtest.Screen
	said       text // on standard error
	ended      sync.WaitGroup
}

func (h *host) join(command string, keys ...ssh.Signer) *client {
	return h.joinAs("someone", xterm, command, keys...)
}

func (h *host) joinAs(login string, terminal sshtest.Terminal, command string, keys ...ssh.Signer) *client {
	c := &client{host: h, connection: must(sshtest.Dial(h.address, login, keys...)), screen: termtest.NewScreen(terminal.Columns, terminal.Rows)}
	c.Session = must(c.connection.Start(terminal, command))
	c.ended.Go(func() { _, _ = io.Copy(c.screen, c.Output) })
	c.ended.Go(func() { _, _ = io.Copy(&c.said, c.Errors) })
	go func() {
		_, _ = io.Copy(c.Session, c.screen)
		_, _ = io.Copy(io.Discard, c.screen)
	}()
	h.t.Cleanup(func() {
		c.connection.Close()
		c.ended.Wait()
		c.screen.Close()
	})
	return c
}

// run gives a command no terminal, and returns all that it prints and its status.
func (h *host) run(command string, keys ...ssh.Signer) (string, int) {
	connection := must(sshtest.Dial(h.address, "someone", keys...))
	defer connection.Close()
	session := must(connection.Start(sshtest.Terminal{}, command))
	return string(must(io.ReadAll(io.MultiReader(session.Output, session.Errors)))), session.Status()
}

func (c *client) send(keys string) { must(io.WriteString(c.Session, keys)) }

// see waits for a pattern on screen, and returns what its last group matched.
func (c *client) see(pattern string) string {
	c.host.t.Helper()
	re := regexp.MustCompile(pattern)
	for began := time.Now(); time.Since(began) < patience; time.Sleep(5 * time.Millisecond) {
		if found := re.FindStringSubmatch(c.screen.Text()); found != nil {
			return found[len(found)-1]
		}
	}
	c.host.t.Fatalf("%s is not on the screen:\n%s\n%s\n%s", pattern, c.screen.Text(), &c.said, &c.host.log)
	return ""
}

var focusedItem = regexp.MustCompile(`(?m)(?:^| )► (\S.*)$`)

// choose takes each menu item in turn.
func (c *client) choose(labels ...string) {
	c.host.t.Helper()
	for _, label := range labels {
		c.see(`(?m)[ ►] ` + label + `( |$)`)
		for focus := c.focusOtherThan(""); !strings.Contains(focus, "► "+label); focus = c.focusOtherThan(focus) {
			c.send("\x1b[B")
		}
		time.Sleep(heldKeyGap)
		c.send("\r")
	}
}

// focusOtherThan waits for the focus to be on another item. A frame that is half drawn shows it on none, or on two.
func (c *client) focusOtherThan(before string) string {
	c.host.t.Helper()
	var shown []string
	c.host.await("the focus to move", func() bool {
		shown = focusedItem.FindAllString(c.screen.Text(), -1)
		return len(shown) == 1 && !sameStart(shown[0], before)
	})
	return shown[0]
}

// sameStart compares items without the stars that drift behind them.
func sameStart(a, b string) bool { return a[:min(len(a), 9)] == b[:min(len(b), 9)] }

// end waits for the session to be over, and returns what it was told.
func (c *client) end() (said string, status int) {
	status = c.Status()
	c.ended.Wait()
	return c.said.String(), status
}

// fly starts a run from the title, and flies until the stage's clock has moved.
func (c *client) fly() *client {
	c.host.t.Helper()
	c.choose("Play")
	c.seeFlight()
	return c
}

var movedClock = regexp.MustCompile(`STAGE 1/5 +3:5\d`)

// seeFlight waits for the stage's clock to have moved. A run pauses itself when a loaded machine holds it up, so this
// resumes it as a player would.
func (c *client) seeFlight() {
	c.host.t.Helper()
	c.host.await("the stage's clock to move", func() bool {
		shown := c.screen.Text()
		if strings.Contains(shown, "► Resume") {
			time.Sleep(heldKeyGap)
			c.send("\r")
		}
		return movedClock.MatchString(shown)
	})
}
