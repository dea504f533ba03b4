//go:build unix

package e2e

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	_ "sstui/audio" // the program links it, so a change to it must rerun these tests
	"sstui/internal/relay"
	"sstui/internal/term/termtest"
)

// patience is how long a test waits for anything, on however busy a machine.
const patience = 30 * time.Second

// binary is the program under test.
var binary string

func TestMain(m *testing.M) {
	if os.Getenv(panicVariable) != "" {
		playUntilPanic()
	}
	dir, err := os.MkdirTemp("", "sstui-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "sstui")
	if out, err := exec.Command("go", "build", "-o", binary, "sstui/cmd/sstui").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	_ = flag.Set("test.parallel", "8") // the tests mostly wait; the command line may say otherwise
	m.Run()
}

// session is a program running in an emulated terminal.
type session struct {
	t        testing.TB
	cmd      *exec.Cmd
	exited   chan struct{}
	pty, tty *os.File
	before   *term.State
	emulator *termtest.Screen
	keyboard *io.PipeWriter
}

// start runs a command at 80x24. Unless env says otherwise, there is no sound
// server or player for it to find.
func start(t testing.TB, env []string, command ...string) *session {
	t.Helper()
	return startOn(t, console{w: 80, h: 24}, env, command...)
}

// console is the terminal that a command is started on.
type console struct {
	w, h int
	link *relay.Link // nil for none
	// answer turns each of the emulator's answers into this terminal's. Keys do not pass through it.
	answer func(string) string
}

func startOn(t testing.TB, c console, env []string, command ...string) *session {
	t.Helper()
	s := &session{t: t, emulator: termtest.NewScreen(c.w, c.h), exited: make(chan struct{})}
	// Reading the command's folder tells go test that a cached pass depends on it.
	_, err := os.ReadDir("../../cmd/sstui")
	s.check(err)
	s.pty, s.tty, err = pty.Open()
	s.check(err)
	s.resize(c.w, c.h)
	s.before, err = term.GetState(int(s.pty.Fd()))
	s.check(err)

	home := t.TempDir()
	s.cmd = exec.Command(command[0], command[1:]...)
	s.cmd.Env = append([]string{
		"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + home, "SSTUI_HOME=" + home,
		"PATH=" + home, "PULSE_SERVER=unix:" + filepath.Join(home, "none"),
	}, env...)
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = s.tty, s.tty, s.tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.check(s.cmd.Start())
	go func() {
		defer close(s.exited)
		_ = s.cmd.Wait() // the tests look at the status
	}()
	s.connect(c)
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		<-s.exited
		s.tty.Close()
		s.pty.Close()
		s.emulator.Close()
		s.keyboard.Close()
	})
	return s
}

func (s *session) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// connect carries the output to the emulator, and its answers and the keys back.
func (s *session) connect(c console) {
	link := cmp.Or(c.link, relay.New(relay.Shape{}))
	typed, keyboard := io.Pipe()
	s.keyboard = keyboard
	go link.Copy(s.emulator, s.pty)
	go link.Copy(s.pty, typed)
	go func() {
		for buf := make([]byte, 256); ; {
			n, err := s.emulator.Read(buf)
			if err != nil {
				return
			}
			answer := string(buf[:n])
			if c.answer != nil {
				answer = c.answer(answer)
			}
			_, _ = io.WriteString(keyboard, answer) // it fails only once the test is over
		}
	}()
}

func (s *session) screen() string  { return s.emulator.Text() }
func (s *session) written() string { return s.emulator.Written() }

func (s *session) send(keys string) {
	s.t.Helper()
	_, err := io.WriteString(s.keyboard, keys)
	s.check(err)
}

// resize gives the emulator a cell at least, which it cannot do without.
func (s *session) resize(w, h int) {
	s.t.Helper()
	s.emulator.Resize(max(w, 1), max(h, 1))
	s.check(pty.Setsize(s.tty, &pty.Winsize{Cols: uint16(w), Rows: uint16(h)}))
}

func (s *session) await(what string, ready func() bool) {
	s.t.Helper()
	for began := time.Now(); !ready(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > patience {
			s.t.Fatalf("gave up waiting for %s; the screen is:\n%s", what, s.screen())
		}
	}
}

// see waits until the screen matches a pattern, in any letter case.
func (s *session) see(pattern string) {
	s.t.Helper()
	re := regexp.MustCompile("(?i)" + pattern)
	s.await(pattern, func() bool { return re.MatchString(s.screen()) })
}

// status waits for the program to end.
func (s *session) status() int {
	s.t.Helper()
	select {
	case <-s.exited:
	case <-time.After(patience):
		s.t.Fatalf("the program did not end; the screen is:\n%s", s.screen())
	}
	return s.cmd.ProcessState.ExitCode()
}

var privateMode = regexp.MustCompile(`\x1b\[\?(\d+)([hl])`)

// assertRestored checks the line settings, and that every mode that was changed
// has been changed back.
func (s *session) assertRestored() {
	s.t.Helper()
	s.await("every mode to be restored", func() bool {
		out := s.written()
		modes := map[string]string{}
		for _, change := range privateMode.FindAllStringSubmatch(out, -1) {
			modes[change[1]] = change[2]
		}
		for mode, state := range modes {
			if onByDefault := mode == "7" || mode == "25"; onByDefault != (state == "h") {
				return false
			}
		}
		return modes["1049"] == "l" && strings.Count(out, "\x1b[>15u") == strings.Count(out, "\x1b[<u") &&
			strings.LastIndex(out, "\x1b>") > strings.LastIndex(out, "\x1b=")
	})
	s.await("the line settings to be restored", func() bool {
		after, err := term.GetState(int(s.pty.Fd()))
		return err == nil && *after == *s.before
	})
}

// scenario writes a scenario file and returns its path.
func scenario(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scenario.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
