//go:build live && linux

package e2e

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/creack/pty"

	"sstui/internal/home"
)

// storedRuns returns a home with the example database, its runs copied until there are about so many.
func storedRuns(b *testing.B, count int) string {
	dir := b.TempDir()
	path := home.Find(dir).Database()
	example, err := os.ReadFile("../career/testdata/format-1.db")
	if err = errors.Join(err, os.WriteFile(path, example, 0o600)); err != nil {
		b.Fatal(err)
	}
	db, err := sql.Open("sqlite", path)
	if err == nil {
		defer db.Close()
		_, err = db.Exec(`
			WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ? / 4)
			INSERT INTO runs (player, started, saved, outcome, planet, ship, mode, day, practice, summary)
			SELECT player, started, saved - i, outcome, planet, ship, mode, day, practice, summary FROM n, runs;
			INSERT INTO pieces (run, bytes) SELECT id, randomblob(20000) FROM runs WHERE id > 4`, count)
	}
	if err != nil {
		b.Fatal(err)
	}
	return dir
}

// BenchmarkStart times from starting the program, with sound and stored runs, to the title's offer to continue.
func BenchmarkStart(b *testing.B) {
	sound := shortDir(b)
	soundServer(b, sound)
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count, "-runs"), func(b *testing.B) {
			dir, chunk := storedRuns(b, count), make([]byte, 1<<16)
			for b.Loop() {
				cmd := exec.Command(binary, "--home", dir)
				cmd.Env = append(soundEnv(sound), "TERM=xterm-256color", "LANG=C.UTF-8")
				terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 120, Rows: 40})
				for seen := []byte{}; err == nil && !bytes.Contains(seen, []byte("Continue")); {
					var n int
					n, err = terminal.Read(chunk)
					seen = append(seen, chunk[:n]...)
				}
				if b.StopTimer(); err != nil {
					b.Fatal(err)
				}
				_, _ = cmd.Process.Kill(), cmd.Wait() // which reports the kill
				terminal.Close()
				b.StartTimer()
			}
		})
	}
}
