//go:build live && linux

package e2e

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// takeOff returns when a run would have begun, had its clock kept up with the wall's until now.
func (s *session) takeOff() time.Time {
	seconds, _ := s.flown()
	s.flyTo(seconds + 1)
	seconds, _ = s.flown()
	return time.Now().Add(-time.Duration(seconds) * time.Second)
}

func TestLiveAFrozenServerDoesNotDelayTheStart(t *testing.T) {
	measure(t, func(t *testing.T) error {
		began := time.Now()
		s := startQuietly(t, []string{mockServer(t, neverAnswer)}, "--seed", "1")
		s.see("STAGE")
		if took := time.Since(began); took > time.Second {
			return fmt.Errorf("the first frame took %v", took)
		}
		return nil
	})
}

func TestLiveSoundComesBackAfterItsServer(t *testing.T) { measure(t, serverOutages) }

func serverOutages(t *testing.T) error {
	dir := shortDir(t)
	s := startQuietly(t, soundEnv(dir), "--seed", "1")
	s.see("Sound is off")
	s.flyTo(1) // past the easing in
	began := s.takeOff()
	hears := func(r *recorder, after string) {
		from, since := r.mark(), time.Now()
		s.await("sound", func() bool { return slices.ContainsFunc(r.since(from), loud) })
		t.Logf("sound came %v after %s", time.Since(since).Round(100*time.Millisecond), after)
	}
	r := recordIn(t, dir)
	hears(r, "a late start")

	s.check(r.server.Process.Kill())
	s.check(os.Remove(soundSocket(dir)))
	time.Sleep(time.Second)
	r = recordIn(t, dir)
	hears(r, "a restart")

	s.check(r.server.Process.Signal(syscall.SIGSTOP))
	time.Sleep(6 * time.Second)
	s.check(r.server.Process.Signal(syscall.SIGCONT))
	time.Sleep(time.Second) // for what was on its way
	hears(r, "a freeze")
	if lost := s.takeOff().Sub(began); lost > 200*time.Millisecond {
		return fmt.Errorf("play lost %v", lost)
	}
	return nil
}

func TestLiveListenPlaysALoginsBeep(t *testing.T) {
	r, env := record(t)
	env = append(env, "SSTUI_HOME="+shortDir(t))
	listener := start(t, env, "/bin/sh", "-c", `"$0" cues | "$0" listen`, binary)
	listener.see("waiting")
	s := startQuietly(t, append(env, inLogin), "--no-music", "--scenario", scenario(t, "empty = true"), "--governor=false", "--speed", "2")
	listener.see("following")
	time.Sleep(2 * time.Second)
	r.awaitSilence(s)
	first, delay := r.press(s, "d")
	t.Logf("key to sound: %v", delay.Round(time.Millisecond))
	s.await("the beep", func() bool {
		heard := r.since(first)
		return len(heard) > sampleRate && beepLevel(heard[len(heard)-sampleRate/2:]) > math.Max(audible, 4*beepLevel(heard[:sampleRate/2]))
	})
	if strings.Contains(s.written(), "\a") {
		t.Error("the bell rang for a player who could hear")
	}
	s.check(s.cmd.Process.Signal(syscall.SIGSTOP))
	r.awaitSilence(s)
}
