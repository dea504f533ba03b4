//go:build unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/progress"
	"sstui/game/tick"
	"sstui/internal/career"
	"sstui/internal/store"
)

const (
	// mostLost is the play that a kill may cost, in seconds.
	mostLost = 5
	// lastMoments is how long a doomed run has left.
	lastMoments = tick.Rate / 3
)

// toll is what a number of kills came to.
type toll struct {
	sync.Mutex
	kills, midWrite, beforePay, afterPay int
	worstLoss                            float64
}

func (t *toll) String() string {
	return fmt.Sprintf("%d kills, %d in mid-write; at a run's end, %d before its pay and %d after; at worst %.1f s lost",
		t.kills, t.midWrite, t.beforePay, t.afterPay, t.worstLoss)
}

// killer kills games in one home.
type killer struct {
	saves
	random *rand.Rand
	toll   *toll
}

func (k killer) upTo(most time.Duration) time.Duration {
	return time.Duration(k.random.Int64N(int64(most)))
}

func (k killer) writing() bool {
	_, err := os.Stat(k.database() + "-journal")
	return err == nil
}

// aimAtAWrite waits for some moment of a transaction, which chance alone would seldom hit.
func (k killer) aimAtAWrite(longest time.Duration) {
	for began := time.Now(); !k.writing() && time.Since(began) < longest; {
		time.Sleep(time.Millisecond)
	}
	time.Sleep(k.upTo(2 * time.Millisecond))
}

// kill returns the runs that the game left.
func (k killer) kill(s *session) []store.Run {
	k.t.Helper()
	k.check(s.cmd.Process.Kill())
	s.status()
	torn := k.writing()
	runs := k.sound()
	k.toll.Lock()
	defer k.toll.Unlock()
	if k.toll.kills++; torn {
		k.toll.midWrite++
	}
	return runs
}

// inFlight kills the games that fly one run, each at some moment up to longest.
func (k killer) inFlight(kills int, longest time.Duration) {
	var runs []store.Run
	for range kills {
		var s *session
		if len(runs) == 0 {
			s = k.play("--seed", fmt.Sprint(k.random.IntN(1000)))
			s.see("HULL.*HEAT")
		} else {
			s = k.play()
			s.goOn()
		}
		// What is lost is the time since the last save, unless cards had stopped the clock; and at least what that
		// clock had shown beyond the save.
		unsavedSince, moved, seen := time.Now(), time.Now(), 0
		for end := time.Now().Add(k.upTo(longest)); time.Now().Before(end); time.Sleep(100 * time.Millisecond) {
			s.send(string("wasdqezc"[k.random.IntN(8)]))
			if now, shown := s.flown(); shown && !strings.Contains(s.screen(), "╭") {
				seen, moved = now, time.Now()
			}
		}
		lost := float64(seen)
		if runs = k.kill(s); len(runs) > 0 {
			if lost -= runs[0].Summary.Time; runs[0].Saved.After(unsavedSince) {
				unsavedSince = runs[0].Saved
			}
		}
		lost = max(lost, moved.Sub(unsavedSince).Seconds())
		if len(runs) > 1 || lost > mostLost {
			k.t.Fatalf("up to %.1f s were lost, and the runs are %+v", lost, runs)
		}
		k.toll.Lock()
		k.toll.worstLoss = max(k.toll.worstLoss, lost)
		k.toll.Unlock()
		if len(runs) > 0 && !runs[0].Suspended() {
			return
		}
	}
}

// atTheEnd kills games about when their runs are lost. A run that outlives its game is continued by the next.
func (k killer) atTheEnd(kills int) {
	var want progress.Profile
	var doomed *game.Run
	for range kills {
		if doomed == nil {
			doomed = k.storeADoomedRun()
		}
		s := k.play()
		s.goOn()
		if k.random.IntN(3) == 0 {
			time.Sleep(k.upTo(time.Second))
		} else {
			k.aimAtAWrite(2 * time.Second)
		}
		last, count := k.kill(s)[0], &k.toll.beforePay
		if !last.Suspended() {
			if credits := progress.Settle(&want, progress.ResultOf(doomed)).Credits; last.Credits != credits || last.Summary.Outcome != game.Lost {
				k.t.Fatalf("want %d credits for %+v", credits, last)
			}
			doomed, count = nil, &k.toll.afterPay
		}
		k.toll.Lock()
		*count++
		k.toll.Unlock()
	}
}

// drift leaves the ship alone and takes any card.
var drift = game.Command{Choice: game.Pick}

// doomedRun is a run that is lost by drifting, with no cards in its last moments.
var doomedRun = sync.OnceValue(func() *game.Run {
	for seed := uint64(1); ; seed++ {
		run, _ := game.New(game.Setup{Seed: seed})
		var lastHand tick.Count
		for run.Outcome == game.Playing {
			if run.Step(drift); run.Rewards.Hand != nil {
				lastHand = run.Tick
			}
		}
		if run.Outcome == game.Lost && run.Tick-lastHand > lastMoments {
			return run
		}
	}
})

// storeADoomedRun suspends a run in its last moments, and returns it as it will end.
func (h saves) storeADoomedRun() *game.Run {
	kept := store.New(h.database(), store.Options{})
	defer kept.Close()
	c := career.Open(career.Options{Store: kept, Player: store.Local, Now: time.Now})
	run, err := game.New(game.Setup{Seed: doomedRun().Setup.Seed})
	h.check(err)
	flown := c.Begin(run, false)
	for run.Tick < doomedRun().Tick-lastMoments {
		run.Step(drift)
		flown.Record(drift)
	}
	flown.Suspend(career.Controls{})
	h.check(c.Close())
	return doomedRun()
}

// killInLanes runs homes side by side: half have games killed in flight, and half at a run's end.
func killInLanes(t *testing.T, lanes, killsEach int, longestFlight time.Duration) *toll {
	var total toll
	tests := map[string]func(*testing.T){}
	for lane := range lanes {
		tests[fmt.Sprint(lane)] = func(t *testing.T) {
			k := killer{newSaves(t), rand.New(rand.NewPCG(uint64(lane), 5)), &total}
			if lane%2 == 0 {
				k.inFlight(killsEach, longestFlight)
			} else {
				k.atTheEnd(killsEach)
			}
		}
	}
	sideBySide(t, tests)
	t.Log(&total)
	return &total
}

func TestAFewKills(t *testing.T) {
	t.Parallel()
	killInLanes(t, 2, 3, time.Second)
}
