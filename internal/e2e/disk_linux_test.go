package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"testing"

	"golang.org/x/sys/unix"

	"sstui/game"
)

// withARun returns a home with a suspended run of a second or so.
func (h saves) withARun() saves {
	s := h.play("--seed", "5")
	s.flyTo(1)
	s.quit()
	return h
}

// outage is a disk that has failed under a game at its title.
type outage struct {
	saves
	game    *session
	message string
	mend    func()
}

// play continues the run and ends it, which the disk must not see.
func (o outage) play() {
	o.t.Helper()
	before, err := os.ReadFile(o.database())
	o.check(err)
	o.game.goOn()
	o.game.see("Not saving: sstui.db: " + o.message)
	o.game.flyTo(2)
	o.game.send("p")
	o.game.endRun()
	if after, _ := os.ReadFile(o.database()); !bytes.Equal(before, after) {
		o.t.Error("the database changed")
	}
}

func (o outage) catchesUp() {
	o.play()
	o.mend()
	o.awaitLast(o.game, game.Abandoned)
	o.game.quit()
	if runs := o.sound(); len(runs) != 1 || runs[0].Summary.Time < 2 {
		o.t.Errorf("the runs are %+v", runs)
	}
}

func (o outage) isToldOnQuitting() {
	o.play()
	if o.game.send("\x03"); o.game.status() != 1 {
		o.t.Errorf("exit status %d", o.game.status())
	}
	o.game.assertRestored()
	o.game.see(`^sstui: the latest play was not saved: /`)
	o.mend()
	o.hasOneRunPast(1)
}

// bothWays tries each kind of outage with a disk that recovers, and one that does not.
func bothWays(t *testing.T, kinds map[string]func(*testing.T) outage) {
	tests := map[string]func(*testing.T){}
	for name, begin := range kinds {
		tests[name+", mended"] = func(t *testing.T) { begin(t).catchesUp() }
		tests[name+", to the end"] = func(t *testing.T) { begin(t).isToldOnQuitting() }
	}
	sideBySide(t, tests)
}

func TestADiskThatFails(t *testing.T) {
	t.Parallel()
	bothWays(t, map[string]func(*testing.T) outage{"no file may grow": noFileMayGrow, "read-only folder": readOnlyFolder})
}

func noFileMayGrow(t *testing.T) outage {
	h := newSaves(t).withARun()
	s := h.play()
	limit := func(bytes uint64) {
		var now unix.Rlimit
		h.check(unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &now))
		h.check(unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: min(bytes, now.Max), Max: now.Max}, nil))
	}
	limit(1000)
	return outage{h, s, "the disk refuses", func() {
		if s.cmd.Process.Signal(unix.Signal(0)) == nil {
			limit(unix.RLIM_INFINITY)
		}
	}}
}

func readOnlyFolder(t *testing.T) outage {
	h := newSaves(t).withARun()
	command := h.command()
	if os.Geteuid() == 0 {
		// Without this capability root obeys modes as others do.
		drop := []string{"/usr/bin/setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"}
		if err := exec.Command(drop[0], append(drop[1:], "true")...).Run(); err != nil {
			t.Skip("root can write anywhere: ", err)
		}
		command = append(drop, command...)
	}
	allow := func(modes os.FileMode) {
		h.check(os.Chmod(h.database(), 0o600&modes))
		h.check(os.Chmod(h.dir, 0o700&modes))
	}
	allow(0o500)
	t.Cleanup(func() { allow(0o700) })
	return outage{h, start(t, nil, command...), "the file or its folder is read-only", func() { allow(0o700) }}
}
