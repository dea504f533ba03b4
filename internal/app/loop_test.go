package app

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sstui/game"
	"sstui/game/tick"
	"sstui/internal/relay"
	"sstui/internal/term"
	"sstui/internal/term/termtest"
	"sstui/render/grid"
)

// remote is the live loop at 120x40 behind a link, in virtual time.
type remote struct {
	*termtest.Screen
	t    *testing.T
	link *relay.Link
	run  *game.Run // to be read after sleep
}

func playRemotely(t *testing.T, scenario string, shape relay.Shape, mostFPS int, test func(*remote)) {
	synctest.Test(t, func(t *testing.T) {
		r, link := flying(t, scenario), relay.New(shape)
		tty := termtest.NewTty(120, 40, link)
		terminal, err := term.Open(tty)
		if err != nil {
			t.Fatal(err)
		}
		ctx, stop := context.WithCancel(t.Context())
		ended := make(chan error)
		far := &remote{Screen: tty.Screen, t: t, link: link, run: r.flight.Run}
		go func() { ended <- r.Run(ctx, Host{Terminal: terminal, MostFPS: mostFPS}) }()
		defer func() {
			stop()
			if err := <-ended; err != nil {
				t.Error(err)
			}
			tty.Unplug()
			time.Sleep(time.Minute)
		}()
		test(far)
	})
}

func (r *remote) sleep(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// await returns how long it took for some text to be on screen, or to be gone.
func (r *remote) await(text string, shown bool) time.Duration {
	r.t.Helper()
	began := time.Now()
	for ; strings.Contains(r.Text(), text) != shown; r.sleep(10 * ms) {
		if time.Since(began) > 5*time.Second {
			r.t.Fatalf("waited for %q on:\n%s", text, r.Text())
		}
	}
	return time.Since(began)
}

func (r *remote) frames() int { return strings.Count(r.Written(), "\x1b[?2026l") }

// checkHeavyPlayOnASlowLink times a key that shows in the HUD, after some time among 600 enemies.
func checkHeavyPlayOnASlowLink(t *testing.T, mostFPS int, first time.Duration, keys int) {
	siege, err := os.ReadFile("../e2e/testdata/siege.toml")
	if err != nil {
		t.Fatal(err)
	}
	shape := relay.Shape{Rate: 32_000, RoundTrip: 100 * ms}
	playRemotely(t, string(siege), shape, mostFPS, func(r *remote) {
		r.sleep(first)
		began, ticks, frames, bytes := time.Now(), r.run.Tick, r.frames(), r.Received()
		delays := make([]time.Duration, keys)
		for i := range delays {
			r.Type("0m") // after a key that does nothing, or it could be a held key's repeat
			delays[i] = r.await("muted", i%2 == 0)
			r.sleep(time.Duration(i*7%60) * ms)
		}
		slices.Sort(delays)
		seconds := time.Since(began).Seconds()
		fps, rate := float64(r.frames()-frames)/seconds, float64(r.Received()-bytes)/seconds
		t.Logf("%v at the 95th percentile, %.1f frames and %.0f bytes a second, %d enemies", delays[keys*95/100], fps, rate, len(r.run.Enemies))
		if delays[keys*95/100] > 300*ms || fps < 10 || rate < 0.8*float64(shape.Rate) {
			t.Error("want at most 300 ms and at least 10 frames, on a link that is kept busy")
		}
		if played := float64(r.run.Tick-ticks) / tick.Rate; played < seconds-0.02 {
			t.Errorf("%.2f s were played in %.2f", played, seconds)
		}
	})
}

func TestHeavyPlayOnASlowLink(t *testing.T) { checkHeavyPlayOnASlowLink(t, 30, 4*time.Second, 12) }

func TestAStallPausesAndItsKeysDoNoHarm(t *testing.T) {
	playRemotely(t, "empty = true", relay.Shape{RoundTrip: 50 * ms}, 0, func(r *remote) {
		r.Type("d")
		r.sleep(time.Second)
		resume, before := r.link.Stall(), r.run.Tick
		r.sleep(3 * time.Second)
		r.Type("q\r\rq\r") // would quit, or resume
		r.sleep(time.Minute)
		resume()
		r.await("Paused: the picture", true)
		if r.sleep(time.Second); r.run.Tick-before > 80 {
			t.Errorf("%d ticks were played unseen", r.run.Tick-before)
		}
		r.await("Resume", true)
		r.Type("\r")
		r.await("Resume", false)
	})
}

func TestTheHostCapsTheFrameRate(t *testing.T) {
	const swarm = "empty = true\nweapons = []\nplace = [{kind = 'enemy', id = 'orb', count = 200, radius = 900}]\ninvulnerable = true"
	for mostFPS, want := range map[int]int{0: 60, 30: 30, 240: 60} {
		playRemotely(t, swarm, relay.Shape{}, mostFPS, func(r *remote) {
			r.sleep(time.Second)
			before := r.frames()
			if r.sleep(time.Second); r.frames()-before < want-1 || r.frames()-before > want+1 {
				t.Errorf("capped at %d: %d frames", mostFPS, r.frames()-before)
			}
		})
	}
}

func TestAPausedRunSendsNothing(t *testing.T) {
	playRemotely(t, "", relay.Shape{Rate: 32_000, RoundTrip: 100 * ms}, 0, func(r *remote) {
		r.Type("dp")
		r.sleep(3 * time.Second)
		before := r.Received()
		if r.sleep(time.Hour); r.Received() != before || !strings.Contains(r.Text(), "Resume") {
			t.Errorf("%d bytes were sent to:\n%s", r.Received()-before, r.Text())
		}
	})
}

func TestWhatATerminalCannotShowIsLeftOut(t *testing.T) {
	asked := newRig(t).Display()
	if got := within(term.Status{Answers: true}, asked); got != asked {
		t.Errorf("a good terminal gets %+v", got)
	}
	if got := within(term.Status{Slow: true, Wide: true}, asked); got.Depth != grid.Colors256 || !got.Calm || !got.ASCII {
		t.Errorf("a slow, wide one gets %+v", got)
	}
	if asked.Depth = grid.Mono; within(term.Status{Slow: true}, asked).Depth != grid.Mono {
		t.Error("a slow link gains colour")
	}
}

func TestKeysShowSoonAndChangeNoRate(t *testing.T) {
	playRemotely(t, "empty = true\nship = 'tank'", relay.Shape{}, 30, func(r *remote) {
		r.sleep(time.Second)
		began, ticks, frames := time.Now(), r.run.Tick, r.frames()
		for i := range 40 {
			r.Type("0")
			r.sleep(time.Duration(70+i) * ms)
			r.Type("m")
			if r.sleep(tickTime/2 + ms); strings.Contains(r.Text(), "muted") != (i%2 == 0) {
				t.Fatalf("key %d took %v more than half a tick", i, r.await("muted", i%2 == 0))
			}
			r.sleep(70 * ms)
		}
		for range 200 {
			r.Type("0m")
			r.sleep(5 * ms)
		}
		seconds := time.Since(began).Seconds()
		if extra := float64(r.run.Tick-ticks) - seconds*tick.Rate; extra < -1 || extra > 1 || float64(r.frames()-frames) > 30*seconds+2 {
			t.Errorf("%d ticks and %d frames in %.3f s", r.run.Tick-ticks, r.frames()-frames, seconds)
		}
	})
}

func TestTheHeatWarningRingsTheBell(t *testing.T) {
	playRemotely(t, "empty = true\nheat = 99", relay.Shape{}, 0, func(r *remote) {
		if r.sleep(time.Second); strings.Count(r.Written(), "\a") != 1 {
			t.Errorf("%d rings", strings.Count(r.Written(), "\a"))
		}
	})
}
