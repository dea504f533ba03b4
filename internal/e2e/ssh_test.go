//go:build live && linux

package e2e

import (
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"sstui/internal/server/sshtest"
)

// hosting is a server on loopback, and a folder for its files and its clients'.
type hosting struct {
	*session
	dir, port string
}

var joinLine = regexp.MustCompile(`Join with: ssh -p (\d+) 127.0.0.1`)

// host starts a server on a port, or on any if that is 0.
func host(t testing.TB, dir, port string, flags ...string) hosting {
	s := start(t, nil, append([]string{binary, "serve", "--home", dir, "--listen", "127.0.0.1:" + port}, flags...)...)
	s.await("the server", func() bool { return joinLine.MatchString(s.written()) })
	return hosting{s, dir, joinLine.FindStringSubmatch(s.written())[1]}
}

func (h hosting) address() string { return net.JoinHostPort("127.0.0.1", h.port) }

// ssh returns the OpenSSH command of a player, or of a guest if name is "". It refuses a host key that has changed.
func (h hosting) ssh(name string, args ...string) []string {
	client, err := exec.LookPath("ssh")
	h.check(err)
	identity := "none"
	if name != "" {
		identity = filepath.Join(h.dir, name)
		block, err := ssh.MarshalPrivateKey(sshtest.PrivateKey(name), "")
		h.check(err)
		h.check(os.WriteFile(identity, pem.EncodeToMemory(block), 0o600))
	}
	command := []string{client, "-F", "none", "-p", h.port}
	for _, option := range []string{
		"IdentityFile=" + identity, "IdentitiesOnly=yes", "IdentityAgent=none", "LogLevel=ERROR", "SendEnv=LANG COLORTERM",
		"StrictHostKeyChecking=accept-new", "UserKnownHostsFile=" + filepath.Join(h.dir, "known_hosts"), "HostKeyAlias=game",
	} {
		command = append(command, "-o", option)
	}
	return append(command, args...)
}

func (h hosting) admin(args ...string) string {
	out, err := exec.Command(binary, append([]string{"admin", "--home", h.dir}, args...)...).CombinedOutput()
	if err != nil {
		h.t.Fatalf("admin %s: %v: %s", args, err, out)
	}
	return string(out)
}

func fingerprint(name string) string { return ssh.FingerprintSHA256(sshtest.Key(name).PublicKey()) }

func (s *session) kill() {
	s.check(s.cmd.Process.Kill())
	s.status()
}

func TestLiveTwoPlayersOverOpenSSH(t *testing.T) {
	h := host(t, t.TempDir(), "0")
	join := func() (ann, bob *session) {
		return startOn(t, console{w: 120, h: 40}, []string{"COLORTERM=truecolor"}, h.ssh("ann", "-t", "127.0.0.1", "play", "--no-music", "--speed=2", "--governor=false")...),
			start(t, []string{"TERM=never-heard-of", "LANG=C"}, h.ssh("bob", "127.0.0.1")...)
	}
	ann, bob := join()
	for _, s := range []*session{ann, bob} {
		s.see("Online")
		s.send("\r")
		s.see(`STAGE 1/5 +3:5\d`)
	}
	if a, b := ann.written(), bob.written(); !strings.Contains(a, "38;2;") || !strings.Contains(a, "█") || strings.Contains(b, "38;2;") || strings.Contains(bob.screen(), "█") {
		t.Error("ann should have 24-bit colour and unicode, and bob neither")
	}
	h.admin("rename", fingerprint("bob"), "Bob")
	watcher := startOn(t, console{w: 100, h: 30}, nil, h.ssh("", "-t", "127.0.0.1", "watch")...)
	watcher.see("bob +Caiman on Landing Site")
	if !regexp.MustCompile("► bob").MatchString(watcher.screen()) {
		watcher.send("j")
	}
	watcher.send("\r")
	watcher.see("watching bob")
	bob.send("p")
	watcher.see("bob has paused")

	r, env := record(t)
	start(t, env, append([]string{"/bin/sh", "-c", `"$@" | "$0" listen`, binary}, h.ssh("ann", "127.0.0.1", "cues")...)...)
	ann.send("d")
	ann.await("the beep", func() bool {
		ann.send("\r") // which takes any card
		time.Sleep(200 * time.Millisecond)
		heard := r.since(0)
		return regexp.MustCompile(`HEAT.* 9[6-9]`).MatchString(ann.screen()) && len(heard) > 6*sampleRate &&
			beepLevel(heard[len(heard)-sampleRate/2:]) > max(audible, 4*beepLevel(heard[5*sampleRate:5*sampleRate+sampleRate/2]))
	})
	if strings.Contains(ann.written(), "\a") {
		t.Error("the bell rang for a player who could hear")
	}

	for _, interrupt := range []func(){
		func() { ann.kill(); bob.kill() },
		func() {
			h.check(h.cmd.Process.Signal(syscall.SIGTERM))
			ann.see("server is stopping. Your progress is saved")
			ann.status()
			if ann.assertRestored(); h.status() != 0 {
				t.Fatal(h.written())
			}
			h = host(t, h.dir, h.port)
		},
	} {
		interrupt()
		ann, bob = join()
		ann.see(`stage 1, level \d+, 0:[2-5]\d flown`)
		bob.see(`stage 1, level \d+, 0:[01]\d flown`)
		ann.goOn()
		bob.goOn()
	}

	backup := filepath.Join(t.TempDir(), "sstui.db")
	h.admin("backup", backup)
	h.admin("ban", "bob")
	bob.see("banned")
	if restored := (hosting{h.session, filepath.Dir(backup), ""}).admin("players"); !strings.Contains(restored, "bob ") || strings.Contains(restored, "banned") {
		t.Errorf("the backup has:\n%s", restored)
	}
}

func TestLiveAPrivateServerRefusesOpenSSH(t *testing.T) {
	dir := t.TempDir()
	list := filepath.Join(dir, "list")
	if err := os.WriteFile(list, ssh.MarshalAuthorizedKey(sshtest.Key("ann").PublicKey()), 0o600); err != nil {
		t.Fatal(err)
	}
	h := host(t, dir, "0", "--authorized-keys", list)
	for name, want := range map[string]string{"ann": "No run", "bob": "Permission denied", "": "Permission denied"} {
		command := h.ssh(name, "127.0.0.1", "scores")
		if out, _ := exec.Command(command[0], command[1:]...).CombinedOutput(); !strings.Contains(string(out), want) {
			t.Errorf("%q got %q", name, out)
		}
	}
}
