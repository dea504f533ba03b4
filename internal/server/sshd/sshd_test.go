package sshd

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"sstui/internal/server/sshtest"
)

const (
	soon     = 100 * time.Millisecond
	patience = 30 * time.Second
)

var ann, bob = sshtest.Key("ann"), sshtest.Key("bob")

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// describe answers a session with what the server knows of it, or does as its command says.
func describe(ctx context.Context, s *Session) int {
	switch s.Command {
	case "panic":
		panic("a fault")
	case "wait":
		_, _ = io.Copy(io.Discard, s)
		<-ctx.Done()
	case "idle":
		<-ctx.Done()
		fmt.Fprint(s.Out(), context.Cause(ctx))
	case "shout":
		for err := error(nil); err == nil; {
			_, err = s.Write(make([]byte, 1<<16))
		}
	default:
		size, _ := s.WindowSize()
		fmt.Fprintf(s.Out(), "%s %dx%d %q\n", s.Key, size.Width, size.Height, s.Env)
	}
	return 0
}

func serve(t *testing.T, change func(*Config)) (address string) {
	t.Parallel()
	config := Config{HostKey: sshtest.Key("host"), Guests: true, Limits: DefaultLimits(), Log: slog.New(slog.DiscardHandler), Handle: describe}
	if change != nil {
		change(&config)
	}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		Serve(t.Context(), listener, config)
	}()
	t.Cleanup(func() { <-stopped })
	return listener.Addr().String()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func dial(t *testing.T, address string, keys ...ssh.Signer) *sshtest.Client {
	client := must(sshtest.Dial(address, "anyone", keys...))
	t.Cleanup(func() { client.Close() })
	return client
}

func output(client *sshtest.Client, terminal sshtest.Terminal, command string) string {
	return string(must(io.ReadAll(must(client.Start(terminal, command)).Output)))
}

func hangsUp(t *testing.T, wait func()) {
	t.Helper()
	done := make(chan struct{})
	go func() {
		defer close(done)
		wait()
	}()
	select {
	case <-done:
	case <-time.After(patience):
		t.Fatal("the server did not hang up")
	}
}

func TestAPlayerIsTheKeyThatSigned(t *testing.T) {
	// Bob's key is offered first, and refused. Were it listed, offering it would still prove nothing.
	address := serve(t, func(c *Config) { c.Listed = func(key ssh.PublicKey) bool { return !sameKey(key, bob) } })
	if got := output(dial(t, address, bob, ann), sshtest.Terminal{}, ""); !strings.HasPrefix(got, ssh.FingerprintSHA256(ann.PublicKey())+" ") {
		t.Errorf("ann is %s", got)
	}
	if got := output(dial(t, address), sshtest.Terminal{}, ""); !strings.HasPrefix(got, " ") {
		t.Errorf("a guest is %s", got)
	}
	if client, err := sshtest.Dial(address, "ann", borrowed{sshtest.Key("eve"), ann.PublicKey()}); err == nil {
		defer client.Close()
		if got := output(client, sshtest.Terminal{}, ""); !strings.HasPrefix(got, " ") {
			t.Errorf("one who has only ann's public key is %s", got)
		}
	}
}

// borrowed offers a public key that is not its own.
type borrowed struct {
	ssh.Signer
	public ssh.PublicKey
}

func (b borrowed) PublicKey() ssh.PublicKey { return b.public }

func sameKey(key ssh.PublicKey, holder ssh.Signer) bool {
	return bytes.Equal(key.Marshal(), holder.PublicKey().Marshal())
}

func write(t *testing.T, path, text string) string {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func line(key ssh.Signer) string { return string(ssh.MarshalAuthorizedKey(key.PublicKey())) }

func TestAPrivateServerFollowsItsList(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "keys"), line(ann))
	address := serve(t, func(c *Config) { c.Guests, c.Listed = false, ListedIn(path, c.Log) })
	admits := func(keys ...ssh.Signer) bool {
		client, err := sshtest.Dial(address, "anyone", keys...)
		return err == nil && client.Close() == nil
	}
	if !admits(ann) || admits(bob) || admits() {
		t.Errorf("admits ann %v, bob %v, a guest %v", admits(ann), admits(bob), admits())
	}
	if write(t, path, "nonsense\n"+line(bob)); admits(ann) || !admits(bob) {
		t.Errorf("after an edit, admits ann %v, bob %v", admits(ann), admits(bob))
	}
	if os.Remove(path); admits(bob) {
		t.Error("with no list, bob was let in")
	}
}

func TestKeyLists(t *testing.T) {
	text := "# friends\n\n" + strings.TrimSpace(line(ann)) + " ann@her laptop\nrestrict,pty " + line(bob)
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	path := filepath.Join(t.TempDir(), "keys")
	for _, saved := range []string{text, "\ufeff" + crlf, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf))} {
		if list, err := ReadKeyList(write(t, path, saved)); err != nil || len(list) != 2 || !list.Has(ann.PublicKey()) || !list.Has(bob.PublicKey()) {
			t.Errorf("%q gave %d keys and %v", saved, len(list), err)
		}
	}
	for saved, want := range map[string]string{
		"\n" + `from="10.0.0.1" ` + line(ann): `line 2: the option "from" is not supported`,
		"cert-authority " + line(ann):         `line 1: the option "cert-authority"`,
		line(ann)[:40]:                        "line 1: it is not a public key",
	} {
		if list, err := ReadKeyList(write(t, path, saved)); err == nil || !strings.Contains(err.Error(), want) || len(list) > 0 {
			t.Errorf("%q gave %d keys and %v", saved, len(list), err)
		}
	}
}

func TestTheHostKeyIsKeptAndNeverReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "key")
	if first := must(HostKey(path)); !sameKey(first.PublicKey(), must(HostKey(path))) {
		t.Error("the key changed")
	}
	if _, err := HostKey(write(t, path, "torn")); err == nil || string(must(os.ReadFile(path))) != "torn" {
		t.Errorf("a damaged key gave %v", err)
	}
}

func TestOnlySessionsAreOffered(t *testing.T) {
	client := dial(t, serve(t, nil), ann)
	target := must(net.Listen("tcp", "127.0.0.1:0"))
	defer target.Close()
	if _, err := client.Dial("tcp", target.Addr().String()); err == nil {
		t.Error("a port was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was opened")
	}
	session := must(client.NewSession())
	if session.RequestSubsystem("sftp") == nil {
		t.Error("a subsystem was started")
	}
	for _, request := range []string{"x11-req", "auth-agent-req@openssh.com", "pty-req", "exec"} {
		if must(session.SendRequest(request, true, nil)) {
			t.Errorf("an empty %s was granted", request)
		}
	}
}

func TestWhatIsTakenFromAClient(t *testing.T) {
	client := dial(t, serve(t, nil))
	for want, terminal := range map[string]sshtest.Terminal{
		" 80x24 map[]\n":                         {},
		" 80x24 map[\"TERM\":\"odd\"]\r\n":       {Name: "odd"},
		" 400x120 map[\"TERM\":\"vt100\"]\r\n":   {Name: "vt100", Columns: 1 << 30, Rows: 1 << 30},
		" 80x24 map[\"LANG\":\"de_DE.UTF-8\"]\n": {Env: map[string]string{"LANG": "de_DE.UTF-8", "PATH": "/", "LC_ALL": strings.Repeat("x", 999)}},
	} {
		if got := output(client, terminal, ""); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPanicEndsOneSession(t *testing.T) {
	client := dial(t, serve(t, nil))
	session := must(client.Start(sshtest.Terminal{}, "panic"))
	if said := string(must(io.ReadAll(session.Errors))); session.Status() != statusFailed || !strings.Contains(said, "fault") || strings.Contains(said, ".go") {
		t.Errorf("the client was told %q", said)
	}
	if output(client, sshtest.Terminal{}, "") == "" {
		t.Error("the next session got nothing")
	}
}

func TestTooManySessionsAreToldSo(t *testing.T) {
	for want, limit := range map[error]func(*Config){
		errFull:    func(c *Config) { c.Limits.Sessions = 1 },
		errCrowded: func(c *Config) { c.Limits.PerAddress = 1 },
	} {
		t.Run(want.Error(), func(t *testing.T) {
			address := serve(t, limit)
			must(dial(t, address).Start(sshtest.Terminal{}, "wait"))
			if _, err := dial(t, address).NewSession(); err == nil || !strings.Contains(err.Error(), want.Error()) {
				t.Errorf("the second session got %v", err)
			}
			if _, err := sshtest.Dial(address, "anyone"); err == nil {
				t.Error("a third connection was taken")
			}
		})
	}
}

func TestAddressesOfOneSiteCountAsOne(t *testing.T) {
	site := func(ip string) string { return siteOf(&net.TCPAddr{IP: net.ParseIP(ip)}).String() }
	if site("2001:db8::1") != site("2001:db8::ffff:2") || site("2001:db8::1") == site("2001:db8:0:1::1") || site("192.0.2.1") == site("192.0.2.2") {
		t.Error("an IPv6 /64 is one site, and so is each IPv4 address")
	}
}

func TestASilentConnectionIsClosed(t *testing.T) {
	socket := must(net.Dial("tcp", serve(t, func(c *Config) { c.Limits.Handshake = soon })))
	defer socket.Close()
	hangsUp(t, func() { _, _ = io.Copy(io.Discard, socket) })
}

func TestAnIdleSessionIsEnded(t *testing.T) {
	client := dial(t, serve(t, func(c *Config) { c.Limits.Idle = soon }))
	if got := output(client, sshtest.Terminal{}, "idle"); got != ErrIdle.Error() {
		t.Errorf("the session ended with %q", got)
	}
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	client := dial(t, serve(t, func(c *Config) { c.Limits.Stall = soon }))
	must(client.Start(sshtest.Terminal{}, "shout"))
	hangsUp(t, func() { _ = client.Wait() })
}

func TestAFloodIsCutOff(t *testing.T) {
	session := must(dial(t, serve(t, nil)).Start(sshtest.Terminal{}, "wait"))
	if _, err := session.Write(make([]byte, 8*inputBurstBytes)); err == nil {
		t.Error("all of it was taken")
	}
}
