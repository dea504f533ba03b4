package term

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sstui/internal/relay"
	"sstui/internal/term/termtest"
	"sstui/render/grid"
)

const frameTime = time.Second / 30

var slowLink = relay.Shape{Rate: 16_000, RoundTrip: 100 * time.Millisecond}

// farTerminal is a terminal behind a link, in virtual time.
type farTerminal struct {
	*Terminal
	tty    *termtest.Tty
	link   *relay.Link
	frame  *grid.Grid
	random *rand.Rand
}

func withFarTerminal(t *testing.T, shape relay.Shape, test func(*testing.T, *farTerminal)) {
	synctest.Test(t, func(t *testing.T) {
		f := &farTerminal{link: relay.New(shape), frame: grid.New(80, 24), random: rand.New(rand.NewPCG(1, 1))}
		f.tty = termtest.NewTty(80, 24, f.link)
		f.Terminal = mustOpen(t, f.tty)
		test(t, f)
		f.Close()
		f.tty.Unplug()
		time.Sleep(time.Minute)
		if left := f.tty.Unread(); left != "" {
			t.Errorf("the shell got %q", left)
		}
	})
}

// sparkle shows frames whose decoration needs several times slowLink's rate. Each is also passed to draw.
func (f *farTerminal) sparkle(length time.Duration, draw func(n int)) {
	for n := range int(length / frameTime) {
		for range 150 {
			i := f.random.IntN(len(f.frame.Cells))
			f.frame.Cells[i] = grid.Cell{Rune: '.', Style: grid.Style{FG: grid.Indexed(uint8(16 + f.random.IntN(200)))}}
			f.frame.Ranks[i] = grid.RankEffect
		}
		if draw != nil {
			draw(n)
		}
		f.Show(f.frame)
		time.Sleep(frameTime)
	}
}

func TestASlowLinkKeepsTheShipAndThreatsFreshAndCatchesUp(t *testing.T) {
	withFarTerminal(t, slowLink, func(t *testing.T, f *farTerminal) {
		f.sparkle(3*time.Second, nil)
		// The ship and a shot move a cell a frame along the last rows, which reading order would serve last.
		f.sparkle(80*frameTime, func(n int) {
			for y, rank := range map[int]grid.Rank{22: grid.RankThreat, 23: grid.RankShip} {
				f.frame.Fill(grid.Rect{Y: y, W: 80, H: 1}, grid.Blank)
				clear(f.frame.Ranks[y*80:][:80])
				f.frame.Cells[y*80+n].Rune, f.frame.Ranks[y*80+n] = '@', rank
				line, late := f.tty.Screen.Grid().Line(y), int(250*time.Millisecond/frameTime)
				if n > late && (strings.Count(line, "@") != 1 || strings.Index(line, "@") < n-late) {
					t.Fatalf("in frame %d, row %d shows %q", n, y, line)
				}
			}
		})
		if status := f.Status(); !status.Slow || status.Stalled || (status.RoundTrip-slowLink.RoundTrip).Abs() > 20*time.Millisecond {
			t.Errorf("the status is %+v", status)
		}
		time.Sleep(3 * time.Second)
		assertShows(t, f.tty.Screen, f.frame)
		before := f.tty.Screen.Received()
		if time.Sleep(time.Minute); f.tty.Screen.Received() != before {
			t.Error("a still screen cost bytes")
		}

		f.link.Reshape(relay.Shape{RoundTrip: slowLink.RoundTrip})
		if f.sparkle(3*time.Second, nil); f.Status().Slow {
			t.Error("the link is still taken for slow")
		}
	})
}

func TestAFastLinkWithALongRoundTripGetsEveryFrame(t *testing.T) {
	withFarTerminal(t, relay.Shape{Rate: 2e6, RoundTrip: 700 * time.Millisecond}, func(t *testing.T, f *farTerminal) {
		f.sparkle(90*frameTime, nil)
		time.Sleep(360 * time.Millisecond)
		assertShows(t, f.tty.Screen, f.frame)
		if frames := strings.Count(f.tty.Screen.Written(), endFrame); frames != 90 {
			t.Errorf("%d frames arrived", frames)
		}
	})
}

func TestAStallIsNoticedAndMended(t *testing.T) {
	for name, stall := range map[string]func(*farTerminal) (resume func()){
		"bytes held up": func(f *farTerminal) func() { return f.link.Stall() },
		"bytes lost": func(f *farTerminal) func() {
			f.tty.Detached.Store(true)
			return func() { f.tty.Detached.Store(false); f.Repaint() }
		},
	} {
		t.Run(name, func(t *testing.T) {
			withFarTerminal(t, relay.Shape{RoundTrip: 50 * time.Millisecond}, func(t *testing.T, f *farTerminal) {
				f.sparkle(time.Second, nil)
				resume := stall(f)
				if f.sparkle(1200*time.Millisecond, nil); !f.Status().Stalled {
					t.Error("the stall was not noticed")
				}
				f.sparkle(10*time.Second, nil)
				before := f.tty.Screen.Received()
				resume()
				if time.Sleep(100 * time.Millisecond); f.tty.Screen.Received()-before > 100e3 {
					t.Errorf("%d bytes were queued", f.tty.Screen.Received()-before)
				}
				if f.sparkle(2*time.Second, nil); f.Status().Stalled || f.Status().Slow {
					t.Errorf("afterwards the status is %+v", f.Status())
				}
				assertShows(t, f.tty.Screen, f.frame)
			})
		})
	}
}

func TestNoAnswerReachesTheShell(t *testing.T) {
	for _, length := range []time.Duration{0, frameTime, 300 * time.Millisecond, 3 * time.Second} {
		withFarTerminal(t, slowLink, func(t *testing.T, f *farTerminal) {
			f.sparkle(length, nil)
			suspended := make(chan struct{})
			f.Suspend(func() {
				defer close(suspended)
				if time.Sleep(time.Minute); f.tty.Unread() != "" {
					t.Errorf("suspended after %v, the shell got input", length)
				}
			})
			<-suspended
			f.sparkle(length, nil)
		})
	}
}
