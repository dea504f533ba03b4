package store

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/progress"
)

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

func scratch(t testing.TB) string { return filepath.Join(t.TempDir(), "a b?#%41", "sstui.db") }

func open(t testing.TB, path string, options Options) *Store {
	s := New(path, options)
	t.Cleanup(func() { s.Close() })
	return s
}

// exec changes the database as another program would.
func exec(t testing.TB, path, statements string) {
	t.Helper()
	db := connect(path, "rwc")
	defer db.Close()
	_, err := db.Exec(statements)
	check(t, err)
}

// flying is the first save of a run.
func flying(piece string) Save {
	return Save{
		Player: Local, Facts: Facts{Saved: time.Now(), Summary: game.Summary{Outcome: game.Suspended}},
		Snapshot: Snapshot{State: []byte("state"), Controls: []byte("{}")}, Piece: []byte(piece), Hold: true,
	}
}

func (s Save) after(run Run) Save {
	s.Run, s.Revision = run.ID, run.Revision
	return s
}

func (s Save) lostFor(credits int) Save {
	s.Summary.Outcome = game.Lost
	s.Settle = func(p *progress.Profile) int { p.Credits += credits; return credits }
	return s
}

func earn(p *progress.Profile) error { p.Credits++; return nil }

func TestFilesArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes")
	}
	path := scratch(t)
	s := open(t, path, Options{Shared: true})
	must(s.Save(flying("a")))
	check(t, s.Backup(path+".copy"))
	files := 0
	check(t, filepath.Walk(filepath.Dir(path), func(name string, info fs.FileInfo, _ error) error {
		if files++; info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", name, info.Mode())
		}
		return nil
	}))
	if files != 7 {
		t.Errorf("%d files, want two folders, a lock, the database, its log and index, and the copy", files)
	}
}

func TestAFileThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	rewrite := func(edit func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) { check(t, os.WriteFile(path, edit(must(os.ReadFile(path))), 0o600)) }
	}
	run := func(statements string) func(*testing.T, string) {
		return func(t *testing.T, path string) { exec(t, path, statements) }
	}
	for name, c := range map[string]struct {
		harm func(*testing.T, string)
		want string
	}{
		"newer":           {run(`PRAGMA user_version = 99`), "newer release (format 99"},
		"newer profile":   {run(`UPDATE players SET profile = '{"version":99}'`), "profile is from a newer release"},
		"damaged profile": {run(`UPDATE players SET profile = '{"vers'`), "profile is damaged"},
		"foreign":         {run(`PRAGMA application_id = 0`), "another program"},
		"text":            {rewrite(func([]byte) []byte { return bytes.Repeat([]byte("hello "), 100) }), "damaged"},
		"truncated":       {rewrite(func(b []byte) []byte { return b[:len(b)/2] }), "damaged"},
		"zeroed":          {rewrite(func(b []byte) []byte { clear(b[2*4096:]); return b }), "damaged"},
		"newer, with the log of a killed server": {func(t *testing.T, path string) {
			db := connect(path, "rw")
			must(db.Exec(`PRAGMA journal_mode = wal; PRAGMA user_version = 99`))
			file, log := must(os.ReadFile(path)), must(os.ReadFile(path+"-wal"))
			check(t, errors.Join(db.Close(), os.WriteFile(path, file, 0o600), os.WriteFile(path+"-wal", log, 0o600)))
		}, "newer release"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := scratch(t)
			s := New(path, Options{})
			must(s.Save(flying("a")))
			check(t, s.Close())
			c.harm(t, path)
			before := must(os.ReadFile(path))

			s = New(path, Options{})
			_, reading := s.Profile(Local)
			_, ending := s.Save(flying("b").lostFor(1))
			for _, err := range []error{reading, ending, s.ChangeProfile(Local, earn)} {
				if _, ok := errors.AsType[*FileError](err); !ok || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), c.want) {
					t.Errorf("got %v, want the path and %q", err, c.want)
				}
			}
			if s.Close(); !bytes.Equal(before, must(os.ReadFile(path))) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestAReleaseThatUpgradesTheFileStopsAnOlderOneThatHasItOpen(t *testing.T) {
	s := open(t, scratch(t), Options{})
	check(t, s.Prepare())
	exec(t, s.Path(), `PRAGMA user_version = 99`)
	if _, err := s.Save(flying("a")); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestManyStoresMakeOneFileAndLoseNoChange(t *testing.T) {
	const stores, changes = 4, 5
	path := scratch(t)
	var all sync.WaitGroup
	for range stores {
		s := open(t, path, Options{})
		all.Go(func() {
			for range changes {
				if err := s.ChangeProfile(Local, earn); err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	if got := must(open(t, path, Options{}).Profile(Local)).Credits; got != stores*changes {
		t.Errorf("%d credits", got)
	}
}

func TestABackupIsWholeWhileSavesGoOn(t *testing.T) {
	s := open(t, scratch(t), Options{Shared: true})
	must(s.Save(flying("a").lostFor(1)))
	var saving sync.WaitGroup
	saving.Go(func() {
		for range 20 {
			must(s.Save(flying("a").lostFor(1)))
		}
	})
	path := filepath.Join(t.TempDir(), "copy.db")
	check(t, open(t, s.Path(), Options{}).Backup(path))
	saving.Wait()
	backup := open(t, path, Options{})
	history, credits := must(backup.History(Local, 0, All)), must(backup.Profile(Local)).Credits
	if history.Count == 0 || credits != history.Count || history.ReplayBytes != int64(history.Count) {
		t.Errorf("%d runs, %d credits and %d bytes of replay", history.Count, credits, history.ReplayBytes)
	}
	if err := s.Backup(path); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a backup over a file gave %v", err)
	}
}

func TestAServerLeavesAPlainFile(t *testing.T) {
	s := New(scratch(t), Options{Shared: true})
	must(s.Save(flying("a")))
	check(t, s.Close())
	var mode string
	check(t, open(t, s.Path(), Options{}).read(func(tx *sql.Tx) error { return tx.QueryRow(`PRAGMA journal_mode`).Scan(&mode) }))
	if mode != "delete" {
		t.Errorf("journal mode %s", mode)
	}
}
