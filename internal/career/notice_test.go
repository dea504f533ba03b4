package career

import (
	"errors"
	"strings"
	"testing"

	"sstui/game/progress"
)

func TestWhatCatchingUpCostsIsToldAlongWithIt(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	p := d.open(Options{})
	check(t, p.Change(give(10)))
	p.begin(1)
	p.Run.Save(Controls{})
	p.flush()

	d.fail()
	check(t, p.Change(func(profile *progress.Profile) error {
		if profile.Credits -= 10; profile.Credits < 0 {
			return errors.New("too few credits")
		}
		return nil
	}))
	p.Run.Save(Controls{})
	if p.Flush() == nil {
		t.Fatal("the disk did not fail")
	}
	// Another game spends the credits and takes the run, before this one can try again.
	p.mu.Lock()
	d.recover()
	d.exec(`UPDATE players SET profile = NULL; UPDATE runs SET revision = revision + 1`)
	p.mu.Unlock()
	p.flush()

	var heard string
	for notice := p.Notice(); notice != ""; notice = p.Notice() {
		heard += notice + "\n"
	}
	if !strings.Contains(heard, "Undone") || !strings.Contains(heard, "cannot go on here") || strings.Contains(heard, "Not saving") {
		t.Errorf("the player heard:\n%s", heard)
	}
}
