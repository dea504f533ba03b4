package store

import (
	"database/sql"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// guest is a second player, as a server would add.
const guest PlayerID = 2

func withTwoPlayers(t testing.TB, options Options) *Store {
	s := open(t, scratch(t), options)
	check(t, s.Prepare())
	exec(t, s.Path(), `INSERT INTO players (key, callsign) VALUES ('key', 'Vega')`)
	return s
}

func TestARunIsPaidOnceWithItsEnd(t *testing.T) {
	s := open(t, scratch(t), Options{})
	run := must(s.Save(flying("a"))).Run
	end := flying("b").after(run).lostFor(30)

	// A failure of the last statement takes back the pay.
	exec(t, s.Path(), `CREATE TRIGGER fail BEFORE UPDATE OF outcome ON runs BEGIN SELECT raise(abort, 'no'); END`)
	if _, err := s.Save(end); err == nil || must(s.Profile(Local)).Credits != 0 {
		t.Fatalf("a failed end gave %v, and paid", err)
	}
	exec(t, s.Path(), `DROP TRIGGER fail`)

	ended := must(s.Save(end)).Run
	for _, again := range []Save{end, end.after(ended), flying("c").after(ended)} {
		if _, err := s.Save(again); !errors.Is(err, ErrTaken) {
			t.Errorf("a save after the end gave %v", err)
		}
	}
	r := must(s.Recording(Local, run.ID))
	if credits := must(s.Profile(Local)).Credits; credits != 30 || r.Run.Credits != 30 || string(r.Bytes) != "ab" || r.State != nil || r.Run.InPlay {
		t.Errorf("%d credits and %+v", credits, r)
	}
	if _, _, err := s.Snapshot(Local, run.ID); !errors.Is(err, ErrEnded) {
		t.Errorf("its snapshot gave %v", err)
	}
}

func TestARunIsHeldWhileItsHolderLives(t *testing.T) {
	first := New(scratch(t), Options{})
	second := open(t, first.Path(), Options{})
	run := must(first.Save(flying("a"))).Run
	if !must(second.Run(Local, run.ID)).InPlay || !errors.Is(second.RemoveRun(Local, run.ID, false), ErrInPlay) {
		t.Error("it is not held")
	}
	// This is all that the system does for a killed process.
	check(t, errors.Join(first.holder.lock.Close(), first.db.Close()))
	free := must(second.Run(Local, run.ID))
	if free.InPlay || !must(second.Claim(Local, free)).InPlay {
		t.Error("it cannot be claimed")
	}
	if locks := must(os.ReadDir(second.holder.dir)); len(locks) != 1 {
		t.Errorf("the locks are %v", locks)
	}
}

// Holders read, claim and save in any order. Only the last to have claimed or saved may go on.
func TestAStaleHolderNeverOverwrites(t *testing.T) {
	s := open(t, scratch(t), Options{Shared: true})
	s.db.SetMaxOpenConns(1)
	check(t, s.Prepare())
	must(s.db.Exec(`PRAGMA synchronous = off`))
	rapid.Check(t, func(t *rapid.T) {
		run := must(s.Save(flying("."))).Run
		knows, current, want := [3]Run{run, run, run}, [3]bool{true, true, true}, "."
		for range 8 {
			who := rapid.IntRange(0, 2).Draw(t, "who")
			var now Run
			var err error
			piece := ""
			switch rapid.SampledFrom([]string{"read", "claim", "save"}).Draw(t, "does") {
			case "read":
				knows[who], current[who] = must(s.Run(Local, run.ID)), true
				continue
			case "claim":
				now, err = s.Claim(Local, knows[who])
			case "save":
				var saved Saved
				piece = "abc"[who : who+1]
				saved, err = s.Save(flying(piece).after(knows[who]))
				now = saved.Run
			}
			if current[who] != (err == nil) || err != nil && !errors.Is(err, ErrTaken) {
				t.Fatalf("current: %v, but got %v", current[who], err)
			}
			if err == nil {
				current = [3]bool{}
				knows[who], current[who], want = now, true, want+piece
			}
		}
		if got := string(must(s.Recording(Local, run.ID)).Bytes); got != want {
			t.Fatalf("the replay is %q, want %q", got, want)
		}
	})
}

func TestOnePlayerCannotReachAnothersRun(t *testing.T) {
	s := withTwoPlayers(t, Options{})
	run := must(s.Save(flying("a"))).Run
	theft := flying("b").after(run).lostFor(5)
	theft.Player = guest
	_, saving := s.Save(theft)
	_, claiming := s.Claim(guest, run)
	_, _, reading := s.Snapshot(guest, run.ID)
	_, watching := s.Recording(guest, run.ID)
	for i, err := range []error{saving, claiming, reading, watching, s.RemoveRun(guest, run.ID, true)} {
		if !errors.Is(err, ErrNoRun) {
			t.Errorf("way %d gave %v", i, err)
		}
	}
	check(t, s.RemoveReplays(guest, []RunID{run.ID}))
	if r := must(s.Recording(Local, run.ID)); string(r.Bytes) != "a" || r.Run.ReplayCut || must(s.History(guest, 0, All)).Count != 0 {
		t.Errorf("the run is now %+v", r)
	}
}

func TestAtAQuotaTheRunIsSavedButNotItsReplay(t *testing.T) {
	s := withTwoPlayers(t, Options{Quota: Quota{Player: 10, Total: 14}})
	run := must(s.Save(flying("123456"))).Run
	over := must(s.Save(flying("12345").after(run)))
	// This piece would fit, but would follow a gap.
	ended := must(s.Save(flying("1").after(over.Run).lostFor(7)))
	if !over.OverQuota || ended.OverQuota || !ended.ReplayCut || ended.Credits != 7 || string(must(s.Recording(Local, run.ID)).Bytes) != "123456" {
		t.Errorf("saved %+v, then %+v", over, ended)
	}
	others := flying("123456789")
	others.Player = guest
	if !must(s.Save(others)).OverQuota {
		t.Error("15 bytes fit in a total of 14")
	}
	check(t, s.RemoveRun(Local, run.ID, false))
	if must(s.Save(others)).OverQuota {
		t.Error("removal made no room")
	}
	exec(t, s.Path(), `DELETE FROM players WHERE id = 2`)
	check(t, s.read(func(tx *sql.Tx) error {
		if total := must(column[int](tx, `SELECT replay_bytes FROM totals`)); total[0] != 0 {
			t.Errorf("%d bytes are counted with no replay left", total)
		}
		return nil
	}))
}

func TestRemovingReplaysFreesTheDisk(t *testing.T) {
	const size = 500_000
	s := open(t, scratch(t), Options{})
	piece := strings.Repeat("x", size)
	suspended := must(s.Save(flying(piece))).Run
	for range 5 {
		must(s.Save(flying(piece).lostFor(1)))
	}
	before := must(os.Stat(s.Path())).Size()
	old := must(s.OldReplays(Local, 1))
	if !slices.Equal(old.Runs, []RunID{5, 4, 3, 2}) || old.Bytes != 4*size {
		t.Fatalf("chose %+v", old)
	}
	check(t, s.RemoveReplays(Local, old.Runs))
	if freed := before - must(os.Stat(s.Path())).Size(); freed < 4*size*99/100 {
		t.Errorf("%d bytes were freed", freed)
	}
	if h := must(s.History(Local, 0, All)); h.Count != 6 || h.ReplayBytes != 2*size || string(must(s.Recording(Local, 6)).Bytes) != piece {
		t.Errorf("%d runs and %d bytes are left", h.Count, h.ReplayBytes)
	}

	// What its holder goes on to record would have no beginning.
	check(t, s.RemoveReplays(Local, []RunID{suspended.ID}))
	if saved := must(s.Save(flying("more").after(suspended))); saved.ReplayBytes != 0 || !saved.ReplayCut {
		t.Errorf("saved %+v", saved)
	}
}

func TestADamagedRecordDoesNotHideTheOthers(t *testing.T) {
	s := open(t, scratch(t), Options{})
	for range 3 {
		must(s.Save(flying("a").lostFor(1)))
	}
	exec(t, s.Path(), `UPDATE runs SET summary = '{"se' WHERE id = 1; UPDATE runs SET planet = 'vulcan' WHERE id = 3`)
	runs := must(s.History(Local, 0, All)).Runs
	if len(runs) != 3 || runs[0].Damage == nil || runs[1].Damage != nil || runs[2].Damage == nil {
		t.Errorf("read %+v", runs)
	}
}
