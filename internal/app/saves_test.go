package app

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/helm"
	"sstui/game/progress"
	"sstui/internal/career"
	"sstui/internal/input"
	"sstui/internal/sim"
	"sstui/internal/store"
)

// vault is a database that sessions share.
type vault struct {
	testing.TB
	*store.Store
}

func newVault(t testing.TB) vault {
	s := vault{t, store.New(filepath.Join(t.TempDir(), "sstui.db"), store.Options{})}
	t.Cleanup(func() { s.Close() })
	return s
}

func (s vault) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// session takes runs over, as on a server.
func (s vault) session() *rig {
	r := newRig(s)
	r.options.Career = career.Open(career.Options{Store: s.Store, Player: store.Local, Now: time.Now, TakesOver: true})
	s.Cleanup(func() { s.check(r.options.Career.Close()) })
	r.wait(ms)
	return r
}

// runs returns what is stored once a session's work in the background is done.
func (s vault) runs(r *rig) []store.Run {
	s.Helper()
	for s.check(r.options.Career.Flush()); r.options.Career.Busy(); time.Sleep(ms) {
		r.wait(0)
	}
	history, err := s.History(store.Local, 0, store.All)
	s.check(err)
	return history.Runs
}

func (r *rig) labels() (labels []string) {
	for _, e := range r.entries() {
		labels = append(labels, e.Label)
	}
	return labels
}

func (r *rig) endRun() {
	r.tap(input.Esc)
	r.goThrough("End run", "End run")
	r.expect(Results)
}

// earn drifts until the run is worth some credits.
func (r *rig) earn() {
	for r.flight.Run.Outcome == game.Playing && r.flight.Run.Tally.Kills < seasonedKills {
		r.step(game.Command{Choice: game.Pick})
	}
}

func TestARunIsSavedEveryFewRealSecondsAndOnPause(t *testing.T) {
	t.Parallel()
	s := newVault(t)
	for _, speed := range []int{10, 200} {
		r := s.session()
		r.options.Settings.Assists.Speed = speed
		r.goThrough("Play")
		for range 8 {
			played := r.flight.Run.Tick
			r.wait(3100 * ms)
			if saved := s.runs(r)[0].Summary.Tick; saved < played {
				t.Fatalf("at speed %d%%, tick %d is not saved after 3 s; %d is", speed, played, saved)
			}
		}
		r.send(input.Press, 'p')
		r.wait(0)
		if saved := s.runs(r)[0].Summary; r.on(Pause) && saved.Hash != r.flight.Run.Hash() {
			t.Errorf("paused at tick %d, but saved at %d", r.flight.Run.Tick, saved.Tick)
		}
	}
}

func TestEnterContinuesTheLatestRunPausedAndAsItWasLeft(t *testing.T) {
	t.Parallel()
	s := newVault(t)
	r := s.session()
	for range 2 {
		r.goThrough("Play")
		r.tap('d', input.F1, input.Esc)
		r.goThrough("Title")
	}
	left := r.flight.Run.Hash()
	if runs := s.runs(r); len(runs) != 2 || runs[0].InPlay || runs[1].InPlay {
		t.Fatalf("stored %+v", runs)
	}

	r = s.session()
	r.tap(input.Enter)
	r.expect(Pause)
	if heading, engine := r.stick.Helm(); r.flight.Run.Hash() != left || heading != 90 || engine != helm.Lit || r.flight.manual != 1 {
		t.Errorf("heading %v, engine %v, manual %b, at tick %d", heading, engine, r.flight.manual, r.flight.Run.Tick)
	}
	// A steering key that is still in flight quits nothing.
	r.tap('q', 'q', 'q')
	if r.expect(Pause); !slices.Contains(r.labels(), "Save and quit") {
		t.Errorf("the entries are %q", r.labels())
	}
}

func TestCardsThatWaitAreSavedAndComeBack(t *testing.T) {
	t.Parallel()
	s := newVault(t)
	r := s.session()
	r.goThrough("Play")
	for r.hand() == nil {
		r.playTick()
	}
	r.wait(20 * time.Second)
	cards := s.runs(r)[0].Summary.Cards
	if _, due := r.Due(); due || len(cards) == 0 {
		t.Fatalf("saved %v, and has more to do: %v", cards, due)
	}

	taker := s.session()
	taker.tap(input.Enter)
	taker.expect(Pause)
	taker.goThrough("Resume")
	if got := taker.flight.Run.Summary().Cards; !slices.Equal(got, cards) {
		t.Errorf("the cards are %v, want %v", got, cards)
	}
	if taker.tap('1'); taker.hand() != nil {
		t.Error("the card was not taken")
	}

	// The first session finds out at its next save.
	r.tap('2')
	r.wait(saveEvery)
	s.runs(r)
	r.wait(200 * ms) // the title is drawn at its next tick
	r.expect(Title)
	r.see("another game has taken it over")
}

func TestEndingARunPaysForIt(t *testing.T) {
	t.Parallel()
	s := newVault(t)
	r := s.session()
	r.goThrough("Play")
	r.earn()
	r.abandon()
	r.wait(ms)
	r.see("CREDITS")
	r.goThrough("Replay")
	r.see("STAGE 1")
	r.tap(input.Esc)
	r.see("CREDITS")
	if runs := s.runs(r); runs[0].Summary.Outcome != game.Abandoned || runs[0].Credits == 0 || runs[0].Credits != s.session().hangar().Credits {
		t.Errorf("stored %+v", runs)
	}
}

func TestARunThatIsNotThePlayersOwnIsNotStoredOrPaid(t *testing.T) {
	t.Parallel()
	s := newVault(t)
	r := s.session()
	r.Start(func() sim.Flight { return sim.Launch(game.Setup{}, idlePilot{}) })
	r.tap('d')
	r.wait(2 * saveEvery)
	r.endRun()
	if runs := s.runs(r); len(runs) > 0 || r.hangar().Lifetime().Runs > 0 {
		t.Errorf("stored %+v", runs)
	}
}

type idlePilot struct{}

func (idlePilot) Command(*game.Run) game.Command { return game.Command{} }

func TestWhatIsLockedMakesARunPractice(t *testing.T) {
	t.Parallel()
	today := game.Daily(time.Date(2026, 3, 31, 0, 0, 0, 0, time.UTC))
	tomorrow := game.Daily(time.Date(2026, 4, 1, 0, 0, 0, 0, time.UTC))
	croc, _ := content.Ships.Parse("killer-croc")
	mod := progress.Mod{}
	for name, c := range map[string]struct {
		asked                    game.Setup
		openAll, practice, plain bool
	}{
		"a seed":           {asked: game.Setup{Seed: 7}},
		"a ship":           {asked: game.Setup{Ship: croc}, practice: true},
		"a planet":         {asked: game.Setup{Planet: 1}, practice: true},
		"stars":            {asked: game.Setup{Stars: 2}, practice: true},
		"Challenge":        {asked: game.Setup{Challenge: true}, practice: true},
		"everything, open": {asked: game.Setup{Ship: croc, Planet: 1, Stars: 5, Challenge: true}, openAll: true},
		"the daily run":    {asked: today, plain: true},
		"another day's":    {asked: tomorrow, practice: true},
	} {
		r := newRig(t)
		r.options.Daily, r.options.Settings.Progress.OpenAll = func() game.Setup { return today }, c.openAll
		if err := r.options.Career.Change(func(p *progress.Profile) error {
			p.Credits = p.Hangar(false).ModPrice(mod)
			return p.Hangar(false).BuyMod(mod)
		}); err != nil {
			t.Fatal(err)
		}
		r.Fly(func() game.Setup { return c.asked })
		r.wait(time.Second)
		told, setup := strings.Contains(r.frame.Text(), "Practice"), r.flight.Run.Setup
		r.endRun()
		if paid := r.hangar().Lifetime().Runs > 0; told != c.practice || paid == c.practice || strings.Contains(r.frame.Text(), "Practice") != c.practice {
			t.Errorf("%s: told %v, paid %v", name, told, paid)
		}
		if (len(setup.Bonuses) == 0) != c.plain || setup.Ship != c.asked.Ship || setup.Stars != max(c.asked.Stars, 1) {
			t.Errorf("%s: flew %+v", name, setup)
		}
	}
}

func TestHintsStopForGoodAfterARealRun(t *testing.T) {
	t.Parallel()
	s := newVault(t)
	r := s.session()
	r.goThrough("Play")
	r.endRun()
	if r.goThrough("Play again"); !r.status().Hints {
		t.Error("a run given up at once ended the hints")
	}
	r.earn()
	r.abandon()
	s.runs(r)
	r = s.session()
	if r.goThrough("Play"); r.status().Hints {
		t.Error("there are hints in the next session")
	}
}

// withRuns returns a vault of many ended runs, whose seeds count from 1.
func withRuns(t testing.TB, count int) vault {
	s := newVault(t)
	r := s.session()
	r.goThrough("Play")
	r.endRun()
	s.runs(r)
	db, err := sql.Open("sqlite", s.Path())
	s.check(err)
	defer db.Close()
	_, err = db.Exec(`
		WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO runs (player, started, saved, outcome, planet, ship, mode, day, practice, summary)
		SELECT player, started, saved + i, outcome, planet, ship, mode, day, practice, json_set(summary, '$.seed', i) FROM runs, n`, count)
	s.check(err)
	return s
}

func TestTheHistoryTurnsToOldRunsAndRemovesOnlyWhenAskedTwice(t *testing.T) {
	t.Parallel()
	s := withRuns(t, runsAPage+2)
	r := s.session()
	r.goThrough("History")
	r.see(fmt.Sprint("Seed     ", runsAPage+2))
	r.tap(input.End, input.Up, input.Enter)
	r.see("Seed     2 ")
	r.tap(input.Down, input.Enter)
	r.see("RUN 1")
	if r.goThrough("Remove replay"); s.runs(r)[runsAPage+1].ReplayBytes == 0 {
		t.Fatal("one key removed it")
	}
	r.tap(input.Enter)
	if runs := s.runs(r); len(runs) != runsAPage+2 || runs[runsAPage+1].ReplayBytes != 0 {
		t.Fatal("the replay is there, or the run is not")
	}
	r.wait(ms)
	r.expect(History)
	r.see("Replay   none")
	r.goThrough("Newer runs")
	r.see(fmt.Sprint("Seed     ", runsAPage+2))
}

func TestAnOlderRunIsContinuedFromTheHistory(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.goThrough("History")
	r.see("No runs yet")
	r.tap(input.Esc)
	for range 2 {
		r.goThrough("Play")
		r.tap(input.Esc)
		r.goThrough("Title")
	}
	r.goThrough("History")
	r.tap(input.Down, input.Enter, input.Enter)
	if r.expect(Pause); r.flight.Run.Setup.Seed != 1 {
		t.Errorf("continued seed %d", r.flight.Run.Setup.Seed)
	}
}

// A guest's runs always wait in memory, so the one continued is the very one that was left.
func TestARunThatIsLeftAndContinuedInOneSessionIsStillKept(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.goThrough("Play")
	r.tap(input.Esc)
	r.goThrough("Title", "Continue", "Resume")
	r.earn()
	r.abandon()
	if e := r.flight.kept.Entry(); e.Summary.Hash != r.flight.Run.Hash() || r.hangar().Credits == 0 {
		t.Errorf("kept %+v, for %d credits", e.Summary, r.hangar().Credits)
	}
}

func TestASuspendedRunIsWatchedFromTheHistoryAndStaysAsItWas(t *testing.T) {
	t.Parallel()
	s := newVault(t)
	r := s.session()
	r.goThrough("Play")
	r.wait(2 * time.Second)
	r.Open(Title)
	before := s.runs(r)[0]
	r = s.session()
	r.goThrough("History")
	r.tap(input.Enter)
	r.goThrough("Watch replay")
	r.see("STAGE 1")
	r.wait(2 * saveEvery)
	if after := s.runs(r); len(after) != 1 || after[0].Revision != before.Revision {
		t.Errorf("the runs are now %+v", after)
	}
}

func BenchmarkOpeningAHistoryOfTenThousand(b *testing.B) {
	r := withRuns(b, 10_000).session()
	for b.Loop() {
		r.Open(History)
		r.Draw(r.frame)
		r.pop()
	}
}
