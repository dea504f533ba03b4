//go:build unix

package e2e

import (
	"database/sql"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"sstui/game"
	"sstui/internal/home"
	"sstui/internal/store"
)

// saves is a home that games come and go in.
type saves struct {
	t   *testing.T
	dir string
}

func newSaves(t *testing.T) saves { return saves{t, t.TempDir()} }

func (h saves) database() string { return home.Find(h.dir).Database() }

func (h saves) command(flags ...string) []string {
	return append([]string{binary, "--home", h.dir, "--mute", "--fps", "10"}, flags...)
}

func (h saves) play(flags ...string) *session {
	h.t.Helper()
	return start(h.t, nil, h.command(flags...)...)
}

// goOn continues the last run from the title, and leaves the pause.
func (s *session) goOn() {
	s.t.Helper()
	s.see("Continue")
	s.send("\r")
	s.see("Resume")
	s.send("\r")
	s.see("HULL.*HEAT")
}

func (h saves) check(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// sound returns the stored runs, once it has found the file whole, the last run's replay true from its launch to its
// summary, and every run that has ended paid once.
func (h saves) sound() []store.Run {
	h.t.Helper()
	db, err := sql.Open("sqlite", h.database()+"?_pragma=busy_timeout(30000)")
	h.check(err)
	defer db.Close()
	var integrity string
	if h.check(db.QueryRow(`PRAGMA integrity_check`).Scan(&integrity)); integrity != "ok" {
		h.t.Fatal(integrity)
	}
	kept := store.New(h.database(), store.Options{})
	defer kept.Close()
	history, err := kept.History(store.Local, 0, store.All)
	h.check(err)
	profile, err := kept.Profile(store.Local)
	h.check(err)
	ended, paid := 0, 0
	for _, run := range history.Runs {
		if h.check(run.Damage); !run.Suspended() {
			ended, paid = ended+1, paid+run.Credits
		}
	}
	if got := profile.Lifetime().Runs; got != ended || profile.Credits != paid {
		h.t.Fatalf("%d runs ended for %d credits, but the profile has %d and %d", ended, paid, got, profile.Credits)
	}
	if len(history.Runs) > 0 {
		h.verify(kept, history.Runs[0].ID)
	}
	return history.Runs
}

func (h saves) verify(kept *store.Store, id store.RunID) {
	h.t.Helper()
	recording, err := kept.Recording(store.Local, id)
	h.check(err)
	recorded, err := recording.Replay()
	h.check(err)
	h.check(recorded.Verify())
	result, err := recorded.Result()
	if h.check(err); recorded.Start() != 0 || result.Hash() != recording.Run.Summary.Hash {
		h.t.Fatalf("the replay goes from tick %d to %+v, but the run is %+v", recorded.Start(), result.Summary(), recording.Run.Summary)
	}
}

var firstStageClock = regexp.MustCompile(`STAGE 1/5 +(\d):(\d\d)`)

// flown returns the whole seconds of the first stage that the screen shows to have passed.
func (s *session) flown() (seconds int, shown bool) {
	const stageSeconds = 4 * 60
	left := firstStageClock.FindStringSubmatch(s.screen())
	if left == nil {
		return 0, false
	}
	minutes, _ := strconv.Atoi(left[1])
	seconds, _ = strconv.Atoi(left[2])
	return stageSeconds - 60*minutes - seconds, true
}

// flyTo waits until the screen shows so many seconds flown.
func (s *session) flyTo(seconds int) {
	s.t.Helper()
	s.await(fmt.Sprint("second ", seconds), func() bool { now, _ := s.flown(); return now >= seconds })
}

// sideBySide runs tests that mostly wait, all at once, whatever the number of cores.
func sideBySide(t *testing.T, tests map[string]func(*testing.T)) {
	var all sync.WaitGroup
	for name, test := range tests {
		all.Go(func() { t.Run(name, test) })
	}
	all.Wait()
}

// Each game ends before its first timed save, so only the ending can have saved it.
func TestNoWayOutLosesPlay(t *testing.T) {
	t.Parallel()
	by := func(end func(*session)) func(*testing.T) {
		return func(t *testing.T) {
			h := newSaves(t)
			s := h.play("--seed", "5")
			s.flyTo(1)
			end(s)
			s.status()
			h.hasOneRunPast(1)
		}
	}
	signal := func(sig syscall.Signal) func(*session) {
		return func(s *session) { s.check(s.cmd.Process.Signal(sig)) }
	}
	sideBySide(t, map[string]func(*testing.T){
		"SIGTERM":         by(signal(syscall.SIGTERM)),
		"SIGHUP":          by(signal(syscall.SIGHUP)),
		"Ctrl-C":          by(func(s *session) { s.send("\x03") }),
		"closed terminal": by(func(s *session) { s.check(s.pty.Close()) }),
		"save and quit":   by(func(s *session) { s.send("pq"); s.see("► Save and quit"); s.send("\r") }),
		"Ctrl-Z, and the job killed": func(t *testing.T) {
			shell, err := exec.LookPath("bash")
			if err != nil {
				t.Skip("job control needs bash")
			}
			h := newSaves(t)
			s := start(t, []string{"PS1=ready> ", home.Variable + "=" + h.dir}, shell, "--norc", "--noediting", "-i")
			s.see("ready>")
			s.send(binary + " --mute --seed 5\n")
			s.flyTo(1)
			s.send("\x1a")
			s.see(`Stopped[^>]*\nready>\s*$`)
			s.send("kill -9 %1; sleep 0; exit\nexit\n")
			s.status()
			h.hasOneRunPast(1)
		},
	})
}

func (h saves) hasOneRunPast(seconds float64) {
	h.t.Helper()
	if runs := h.sound(); len(runs) != 1 || !runs[0].Suspended() || runs[0].Summary.Time < seconds {
		h.t.Errorf("the runs are %+v", runs)
	}
}

// awaitLast waits until a game that is running has stored a run with an outcome.
func (h saves) awaitLast(s *session, outcome game.Outcome) {
	h.t.Helper()
	kept := store.New(h.database(), store.Options{})
	defer kept.Close()
	s.await(fmt.Sprint("a run to be stored as ", outcome), func() bool {
		time.Sleep(20 * time.Millisecond)
		history, err := kept.History(store.Local, 0, 1)
		return err == nil && history.Count > 0 && history.Runs[0].Summary.Outcome == outcome
	})
}

func (s *session) endRun() {
	s.t.Helper()
	s.see("Resume")
	s.send("\x1b[F\x1b[A\r") // End, Up, Enter
	s.see(`End run\?`)
	s.send("\n")
	s.see("Play again")
}

func (s *session) quit() {
	s.t.Helper()
	if s.send("\x03"); s.status() != 0 {
		s.t.Fatalf("exit status %d:\n%s", s.status(), s.screen())
	}
}

func TestTwoGamesAtOnce(t *testing.T) {
	t.Parallel()
	h := newSaves(t)
	first := h.play("--seed", "1")
	first.flyTo(1)
	first.send("p")
	h.awaitLast(first, game.Suspended)

	second, third := h.play("--seed", "2"), h.play()
	third.see("Daily run")
	if strings.Contains(third.screen(), "Continue") {
		t.Error("a run that is being played is offered")
	}
	third.quit()
	second.see("latch")
	second.send("p")
	second.endRun()
	first.endRun()
	first.quit()
	second.quit()
	runs := h.sound()
	if len(runs) != 2 || runs[0].Summary.Outcome != game.Abandoned || runs[1].Summary.Outcome != game.Abandoned {
		t.Errorf("the runs are %+v", runs)
	}
}
