package career

import (
	"strings"
	"sync/atomic"
	"testing"

	"sstui/game/progress"
)

func TestAGuestPlaysOnInLittleMemory(t *testing.T) {
	t.Parallel()
	const memory, runs = 100_000, 60
	p := &player{Career: Open(Options{Memory: memory}), t: t}
	p.begin(runs)
	p.Run.Suspend(Controls{})
	for seed := range uint64(runs) {
		p.begin(seed)
		p.fly(20)
		p.end()
		if p.flush(); p.waitingBytes() > memory {
			t.Fatalf("%d bytes after run %d", p.waitingBytes(), seed)
		}
	}
	p.hasWholeReplay(p.entries()[0], p.Game.Hash())
	if p.resume(); p.Game.Setup.Seed != runs || p.Profile().Lifetime().Runs != runs || p.Notice() != "" {
		t.Errorf("continued seed %d, with the profile %+v", p.Game.Setup.Seed, p.Profile())
	}
}

func TestALimitOnSuspendedRuns(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	for range 2 {
		p := d.open(Options{MostSuspended: 2})
		p.begin(1)
		p.Run.Suspend(Controls{})
		p.flush()
	}
	p := d.open(Options{MostSuspended: 2})
	if p.begin(1); p.Run != nil {
		t.Fatal("a third run is kept")
	}
	p.hears("2 are suspended")
	p.resume()
	p.end()
	if p.begin(1); p.Run == nil {
		t.Error("ending a run made no room")
	}
}

func TestARunThatADeadSessionStillHoldsCanBeRemoved(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	dead := d.open(Options{})
	dead.begin(1)
	dead.Run.Save(Controls{})
	dead.flush()
	p := d.open(Options{TakesOver: true})
	p.RemoveRun(p.latest())
	p.flush()
	if p.hears("Removed"); len(p.entries()) > 0 {
		t.Error("the run is still there")
	}
}

func TestAPanicInTheBackgroundIsTrouble(t *testing.T) {
	t.Parallel()
	p := newDisk(t).open(Options{})
	var calls atomic.Int32
	check(t, p.Change(func(*progress.Profile) error {
		if calls.Add(1) > 1 {
			panic("out of order")
		}
		return nil
	}))
	if err := p.Flush(); err == nil || !strings.Contains(err.Error(), "out of order") {
		t.Errorf("Flush gave %v", err)
	}
}

func TestARunIsWatchedOnlyWhileItIsFlown(t *testing.T) {
	t.Parallel()
	p := &player{Career: InMemory(), t: t}
	p.begin(1)
	p.fly(50)
	if watcher := must(p.Run.Watch()); watcher.Run.Hash() != p.Game.Hash() {
		t.Errorf("the watcher is at tick %d", watcher.Run.Tick)
	}
	p.end()
	if _, err := p.Run.Watch(); err == nil {
		t.Error("an ended run is watched")
	}
}
