package career

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/tick"
	"sstui/internal/store"
)

var makeExample = flag.Bool("make-example", false, "write testdata/format-N.db for the present format, if there is none")

// example is what an example database held when it was made. It leaves out hashes, which hold only within a release.
type example struct {
	Credits, Stars int
	Runs           []exampleRun
}

type exampleRun struct {
	Seed     uint64
	Outcome  game.Outcome
	Tick     tick.Count
	Kills    int
	Cards    int
	Day      progress.Day
	Controls Controls
}

func exampleRunOf(s game.Summary, day progress.Day, controls Controls) exampleRun {
	return exampleRun{s.Seed, s.Outcome, s.Tick, s.Kills, len(s.Cards), day, controls}
}

func examplePath(format int, extension string) string {
	return fmt.Sprintf("testdata/format-%d.%s", format, extension)
}

// writeExample stores, in this order: a lost run, an abandoned daily run, a run suspended in flight, and one suspended
// amid cards after being continued. The profile has bought a star, and a server has added a player.
func writeExample(t *testing.T) {
	d := newDisk(t)
	p, want := d.open(Options{}), example{Stars: 2}
	note := func(controls Controls) {
		summary := p.Game.Summary()
		if p.Run.Flying() {
			p.Run.Suspend(controls)
			summary.Outcome = game.Suspended
		}
		p.flush()
		want.Runs = slices.Insert(want.Runs, 0, exampleRunOf(summary, progress.DayOf(p.Game.Setup), controls))
	}
	for p.begin(1); p.Run.Flying(); {
		p.step(game.Command{Choice: game.Pick})
	}
	note(Controls{})
	check(t, p.Change(func(p *progress.Profile) error { return p.Hangar(false).BuyStar(content.ShipID(0), want.Stars) }))

	p.Game = must(game.New(game.Daily(time.Date(2026, 3, 31, 0, 0, 0, 0, time.UTC))))
	p.Run = p.Begin(p.Game, false)
	p.fly(600)
	p.end()
	note(Controls{})

	p.begin(3)
	p.fly(1000)
	note(Controls{Heading: 225, Lit: true, Cooling: true, Manual: 1})

	p.begin(4)
	p.fly(100)
	p.Run.Suspend(Controls{})
	for p.resume(); p.Game.Rewards.Hand == nil; {
		p.step(game.Command{})
	}
	note(Controls{Heading: 90})

	d.exec(`INSERT INTO players (key, callsign, watchable, settings) VALUES ('example key', 'Vega', FALSE, '[display]')`)
	want.Credits = p.Profile().Credits
	check(t, p.options.Store.Backup(examplePath(store.Version, "db")))
	check(t, os.WriteFile(examplePath(store.Version, "json"), append(must(json.MarshalIndent(want, "", "\t")), '\n'), 0o600))
}

func TestEveryFormatOpensWhole(t *testing.T) {
	t.Parallel()
	if *makeExample {
		writeExample(t)
	}
	for format := 1; format <= store.Version; format++ {
		var want example
		check(t, json.Unmarshal(must(os.ReadFile(examplePath(format, "json"))), &want))
		d := newDisk(t)
		check(t, os.WriteFile(d.path, must(os.ReadFile(examplePath(format, "db"))), 0o600))
		p := d.open(Options{})
		check(t, p.Trouble())
		got := example{Credits: p.Profile().Credits, Stars: p.Profile().Hangar(false).Stars(content.ShipID(0))}
		for _, e := range p.entries() {
			check(t, e.Damage)
			recorded := must(p.Replay(e))
			check(t, recorded.Validate())
			if end := must(recorded.Result()); recorded.Start() != 0 || end.Tick != e.Summary.Tick || end.Tally.Kills != e.Summary.Kills {
				t.Errorf("format %d: the replay of run %d ends at %+v", format, e.ID, end.Summary())
			}
			summary := e.Summary
			if p.Resumed = (Resumed{}); e.Suspended() {
				p.Resumed = must(p.Continue(e))
				summary = p.Game.Summary()
				summary.Outcome = game.Suspended
				p.fly(60)
				p.end()
				p.flush()
			}
			got.Runs = append(got.Runs, exampleRunOf(summary, e.Day, p.Controls))
		}
		if got.Credits != want.Credits || got.Stars != want.Stars || !slices.Equal(got.Runs, want.Runs) {
			t.Errorf("format %d holds %+v, want %+v", format, got, want)
		}
	}
}
