package career

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/tick"
	"sstui/internal/store"
)

func TestARunGoesOnInAnotherGameAndIsPaidAtItsEnd(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	first, left := d.open(Options{}), Controls{Heading: 135, Lit: true, Manual: 2}
	first.begin(1)
	first.fly(600)
	first.Run.Suspend(left)
	first.begin(2)
	first.fly(10)
	first.Run.Save(Controls{})
	first.flush()

	second := d.open(Options{})
	if _, err := second.Continue(second.entries()[0]); err == nil || !strings.Contains(err.Error(), "run 2 cannot be continued: another game is playing it") {
		t.Errorf("a run in play gave %v", err)
	}
	if second.resume(); second.Game.Setup.Seed != 1 || second.Game.Tick != 600 || second.Controls != left {
		t.Fatalf("continued seed %d at tick %d with %+v", second.Game.Setup.Seed, second.Game.Tick, second.Controls)
	}
	if _, err := first.Continue(first.latestOf(1)); err == nil {
		t.Error("both games have the run")
	}
	second.fly(600)
	second.end()
	want := progress.Settle(&progress.Profile{}, progress.ResultOf(second.Game)).Credits
	if second.Profile().Credits != want || want == 0 {
		t.Errorf("%d credits at once, want %d", second.Profile().Credits, want)
	}
	second.flush()

	third := d.open(Options{})
	e := third.latestOf(1)
	if third.Profile().Credits != want || e.Credits != want || e.Summary.Outcome != game.Abandoned {
		t.Errorf("%d credits, want %d, for %+v", third.Profile().Credits, want, e)
	}
	third.hasWholeReplay(e, second.Game.Hash())
}

func (p *player) latestOf(seed uint64) Entry {
	p.t.Helper()
	for _, e := range p.entries() {
		if e.Summary.Seed == seed {
			return e
		}
	}
	p.t.Fatalf("no run has seed %d", seed)
	return Entry{}
}

func TestARunThatIsTakenOverCanNeitherBeSavedNorPaid(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	stale := d.open(Options{})
	stale.begin(1)
	stale.fly(60)
	stale.Run.Save(Controls{})
	stale.flush()
	fresh := d.open(Options{})
	fresh.Resumed = must(fresh.TakeOver(fresh.entries()[0]))

	stale.fly(900)
	stale.end()
	stale.flush()
	stale.hears("another game has taken it over")
	if !stale.Run.Lost() || stale.Run.Payout() != nil || stale.Profile().Lifetime().Runs != 0 {
		t.Error("the stale game was paid")
	}
	fresh.fly(30)
	fresh.end()
	fresh.flush()
	fresh.hasWholeReplay(fresh.entries()[0], fresh.Game.Hash())
}

func TestTwoGamesCannotSpendTheSameCredits(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	one := d.open(Options{})
	caiman, tank := must(content.Ships.Parse("caiman")), must(content.Ships.Parse("tank"))
	priceOf := func(ship content.ShipID) int { price, _ := one.Profile().Hangar(false).StarPrice(ship); return price }
	purse, spent := priceOf(caiman)+priceOf(tank)-1, priceOf(caiman)
	check(t, one.Change(give(purse)))
	one.flush()
	other := d.open(Options{})

	check(t, one.Change(func(p *progress.Profile) error { return p.Hangar(false).BuyStar(caiman, 2) }))
	one.flush()
	check(t, other.Change(func(p *progress.Profile) error { return p.Hangar(false).BuyStar(tank, 2) }))
	other.flush()
	other.hears("Undone")
	if h := other.Profile().Hangar(false); h.Credits != purse-spent || h.Stars(caiman) != 2 || h.Stars(tank) != 1 {
		t.Errorf("the profile is %+v", h.Profile)
	}
}

func TestPracticeIsStoredButNotPaid(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	p := d.open(Options{})
	p.Game = must(game.New(game.Setup{}))
	p.Run = p.Begin(p.Game, true)
	p.fly(900)
	p.Run.Suspend(Controls{})
	p.flush()
	p = d.open(Options{})
	p.resume()
	p.end()
	p.flush()
	if e := p.entries()[0]; !e.Practice || e.Suspended() || p.Run.Payout() != nil || p.Profile().Lifetime().Runs != 0 {
		t.Errorf("%+v, with the profile %+v", e, p.Profile())
	}
}

func TestSavingCatchesUpByItself(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	p := d.open(Options{})
	p.begin(1)
	p.fly(100)
	p.Run.Suspend(Controls{})
	p.flush()
	d.fail()
	before := must(os.ReadFile(d.path))

	p.resume()
	p.fly(1000)
	p.end()
	if err := p.Flush(); err == nil || !strings.Contains(err.Error(), d.path) {
		t.Errorf("Flush gave %v", err)
	}
	p.hears("Not saving: sstui.db: the file or its folder is read-only")
	p.hasWholeReplay(p.entries()[0], p.Game.Hash())
	if !bytes.Equal(before, must(os.ReadFile(d.path))) {
		t.Error("the file changed")
	}

	for d.recover(); p.Trouble() != nil; {
		time.Sleep(10 * time.Millisecond)
	}
	p.hears("caught up")
	later := d.open(Options{})
	later.hasWholeReplay(later.entries()[0], p.Game.Hash())
	if got, want := later.Profile().Credits, p.Run.Payout().Credits; got != want {
		t.Errorf("%d credits, want %d", got, want)
	}
}

// Whenever the disk fails and recovers, every run ends up stored as it was flown, and paid once.
func TestNothingIsLostWheneverTheDiskFails(t *testing.T) {
	t.Parallel()
	for seed := range 6 {
		d, failing := newDisk(t), false
		p := d.open(Options{})
		hashes, ended, gifts := map[uint64]string{}, 0, 0
		acts := rapid.SampledFrom([]string{"save", "save", "leave", "leave", "end", "disk", "flush", "gift"})
		for i, act := range rapid.SliceOfN(acts, 30, 30).Example(seed) {
			if _, waits := p.Latest(); !p.Run.Flying() && waits && i%3 > 0 {
				p.resume()
			} else if !p.Run.Flying() {
				p.begin(uint64(i))
			}
			switch p.fly(tick.Count(1 + i)); act {
			case "save":
				p.Run.Save(Controls{})
			case "leave":
				p.Run.Suspend(Controls{})
			case "end":
				p.end()
				ended++
			case "gift":
				check(t, p.Change(give(1000)))
				gifts += 1000
			case "flush":
				if err := p.Flush(); err != nil && !failing {
					t.Fatal(err)
				}
			case "disk":
				_ = p.Flush() // so that no journal is in the link's way
				if failing = !failing; failing {
					d.fail()
				} else {
					d.recover()
				}
			}
			hashes[p.Game.Setup.Seed] = p.Game.Hash()
		}
		if p.Run.Flying() {
			p.Run.Suspend(Controls{})
		}
		if failing {
			d.recover()
		}
		p.flush()

		later, paid := d.open(Options{}), 0
		entries := later.entries()
		for _, e := range entries {
			later.hasWholeReplay(e, hashes[e.Summary.Seed])
			paid += e.Credits
		}
		if profile := later.Profile(); len(entries) != len(hashes) || profile.Lifetime().Runs != ended || profile.Credits != paid+gifts {
			t.Errorf("seed %d: %d of %d runs are stored; %d ended for %d credits; the profile is %+v", seed, len(entries), len(hashes), ended, paid, profile)
		}
	}
}

func TestALongFailureCostsReplaysFirstAndBoundedMemory(t *testing.T) {
	t.Parallel()
	const memory = 40_000
	d := newDisk(t)
	p := d.open(Options{Memory: memory})
	d.fail()
	kept := 0
	for p.begin(1); p.Run != nil; p.begin(1) {
		p.fly(30)
		p.end()
		if kept++; p.Flush() == nil || kept > memory/recordBytes+1 {
			t.Fatalf("%d runs wait", kept)
		}
	}
	p.hears("no room for the rest")
	p.hears("not kept or paid")
	d.recover()
	p.flush()
	entries := p.entries()
	if len(entries) != kept || p.Profile().Lifetime().Runs != kept || !entries[0].ReplayCut || entries[kept-1].ReplayCut || len(p.runs) > 0 {
		t.Errorf("%d of %d runs are stored, and %d are in memory", len(entries), kept, len(p.runs))
	}
}

func TestAtTheQuotaThePlayerIsTold(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	d.quota.Player = 1
	p := d.open(Options{})
	p.begin(1)
	p.fly(60)
	p.Run.Suspend(Controls{})
	p.flush()
	p.hears("Replay space is full")
	if _, err := p.Replay(p.latest()); !errors.Is(err, store.ErrNoReplay) {
		t.Errorf("its replay gave %v", err)
	}
	if p.resume(); p.Game.Tick != 60 {
		t.Errorf("continued at tick %d", p.Game.Tick)
	}
}

func TestADamagedSnapshotIsNamedLeftAndPassedOver(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	p := d.open(Options{})
	for seed := range uint64(3) {
		p.begin(seed)
		p.Run.Suspend(Controls{})
		p.flush()
	}
	d.exec(`UPDATE snapshots SET state = substr(state, 1, 200) WHERE run = 3; DELETE FROM snapshots WHERE run = 2`)
	before := must(os.ReadFile(d.path))
	for _, name := range []string{"run 3", "run 2"} {
		if _, err := p.Continue(p.latest()); err == nil || !strings.Contains(err.Error(), name) || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s gave %v", name, err)
		}
	}
	if p.flush(); !bytes.Equal(before, must(os.ReadFile(d.path))) {
		t.Error("the file changed")
	}
	if p.resume(); p.Game.Setup.Seed != 0 {
		t.Errorf("continued seed %d", p.Game.Setup.Seed)
	}
}

func TestPlayGoesOnBesideADamagedDatabase(t *testing.T) {
	t.Parallel()
	d, garbage := newDisk(t), bytes.Repeat([]byte("?"), 5000)
	check(t, os.WriteFile(d.path, garbage, 0o600))
	p := d.open(Options{})
	p.hears("sstui.db: the file is damaged")
	check(t, p.Flush()) // nothing has been lost yet
	p.begin(1)
	p.fly(60)
	p.end()
	if err := p.Flush(); !errors.Is(err, store.ErrDamaged) || !bytes.Equal(garbage, must(os.ReadFile(d.path))) {
		t.Errorf("Flush gave %v, or the file changed", err)
	}
	check(t, os.Remove(d.path))
	p.flush()
	p.hasWholeReplay(d.open(Options{}).entries()[0], p.Game.Hash())
}

func TestRemovals(t *testing.T) {
	t.Parallel()
	for name, p := range map[string]*player{"stored": newDisk(t).open(Options{}), "in memory": {Career: InMemory(), t: t}} {
		settle := func() {
			for p.flush(); p.Busy(); time.Sleep(time.Millisecond) {
				p.News()
			}
		}
		for seed := range uint64(4) {
			p.begin(seed)
			if p.fly(5); seed == 0 {
				p.Run.Suspend(Controls{})
			} else {
				p.end()
			}
			settle()
		}
		old := must(p.OldReplays(1))
		p.RemoveReplays(old)
		settle()
		p.RemoveRun(p.latestOf(2))
		settle()
		h := must(p.History(0, 10))
		if old.Count != 2 || h.Count != 3 || p.latestOf(1).ReplayBytes != 0 || h.ReplayBytes != p.latestOf(0).ReplayBytes+p.latestOf(3).ReplayBytes {
			t.Errorf("%s: removed %d replays, which left %+v", name, old.Count, h)
		}
		p.hasWholeReplay(p.latestOf(3), p.Game.Hash())
		p.RemoveReplays(ReplayOf(p.latestOf(0)))
		settle()
		p.resume()
		p.end()
		if settle(); p.latestOf(0).ReplayBytes != 0 || p.Profile().Lifetime().Runs != 4 {
			t.Errorf("%s: %+v", name, p.latestOf(0))
		}
	}
}
