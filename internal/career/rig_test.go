package career

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"sstui/game"
	"sstui/game/progress"
	"sstui/game/tick"
	"sstui/internal/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// disk is a database that games share.
type disk struct {
	t     testing.TB
	path  string
	quota store.Quota
}

func newDisk(t testing.TB) *disk { return &disk{t: t, path: filepath.Join(t.TempDir(), "sstui.db")} }

// player is a game with a store of its own, as a process has.
type player struct {
	*Career
	t testing.TB
	Resumed
}

func (d *disk) open(options Options) *player {
	options.Store, options.Player, options.Now = store.New(d.path, store.Options{Quota: d.quota}), store.Local, time.Now
	p := &player{Career: Open(options), t: d.t}
	d.t.Cleanup(func() {
		_ = p.Close() // some tests end on a failed disk
		options.Store.Close()
	})
	return p
}

// fail lets the database be read but not written, as SQLite follows no link to make its journal.
func (d *disk) fail() {
	if err := os.Symlink("nowhere", d.path+"-journal"); err != nil {
		d.t.Skip(err)
	}
}

func (d *disk) recover() { check(d.t, os.Remove(d.path+"-journal")) }

func (d *disk) exec(statements string) {
	db := must(sql.Open("sqlite", d.path+"?_pragma=busy_timeout(5000)"))
	defer db.Close()
	must(db.Exec(statements))
}

func (p *player) begin(seed uint64) {
	p.Game = must(game.New(game.Setup{Seed: seed}))
	p.Run = p.Begin(p.Game, false)
}

func (p *player) step(command game.Command) {
	p.Game.Step(command)
	p.Run.Record(command)
}

// fly goes round in a circle, and takes any card.
func (p *player) fly(ticks tick.Count) {
	for range ticks {
		p.step(game.Command{Heading: float64(p.Game.Tick % 360), Thrust: true, Choice: game.Pick})
	}
}

func (p *player) end() { p.step(game.Command{Choice: game.Abandon}) }

func (p *player) flush() {
	p.t.Helper()
	check(p.t, p.Flush())
}

func (p *player) latest() Entry {
	p.t.Helper()
	e, ok := p.Latest()
	if !ok {
		p.t.Fatal("there is no run to continue")
	}
	return e
}

func (p *player) resume() {
	p.t.Helper()
	resumed, err := p.Continue(p.latest())
	check(p.t, err)
	p.Resumed = resumed
}

func (p *player) entries() []Entry { return must(p.History(0, store.All)).Entries }

// hears takes notices up to one that has text in it.
func (p *player) hears(text string) {
	p.t.Helper()
	var heard []string
	for notice := p.Notice(); notice != ""; notice = p.Notice() {
		if heard = append(heard, notice); strings.Contains(notice, text) {
			return
		}
	}
	p.t.Fatalf("heard %q, but not %q", heard, text)
}

// hasWholeReplay checks that a run's replay leads from its launch to a state.
func (p *player) hasWholeReplay(e Entry, hash string) {
	p.t.Helper()
	recorded, err := p.Replay(e)
	check(p.t, err)
	check(p.t, recorded.Verify())
	if got := must(recorded.Result()).Hash(); recorded.Start() != 0 || got != hash || e.Summary.Hash != hash {
		p.t.Fatalf("the replay goes from tick %d to %s, the summary has %s, and the run had %s", recorded.Start(), got, e.Summary.Hash, hash)
	}
}

func give(credits int) func(*progress.Profile) error {
	return func(p *progress.Profile) error { p.Credits += credits; return nil }
}
