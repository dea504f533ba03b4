package app

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"sstui/game"
	"sstui/game/content"
	"sstui/game/progress"
	"sstui/game/tick"
	"sstui/internal/input"
	"sstui/internal/sim"
	"sstui/render"
	"sstui/render/grid"
)

var updateHangar = flag.Bool("update-hangar", false, "rewrite the hangar's golden screens")

// owning gives the player a profile.
func (r *rig) owning(profile progress.Profile) *rig {
	if err := r.options.Career.Change(func(p *progress.Profile) error { *p = profile.Clone(); return nil }); err != nil {
		r.t.Fatal(err)
	}
	return r
}

// veteran returns a player some way into the game.
func veteran(t testing.TB) *rig {
	data, err := os.ReadFile("../../game/progress/testdata/profile-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	profile, err := progress.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	progress.Settle(&profile, progress.Result{Stars: 1}) // opens all that its records have earned
	return newRig(t).owning(profile)
}

// paidFor shows the results of a run that ended with some figures.
func (r *rig) paidFor(challenge bool, f progress.Figures, found ...content.ArtifactID) {
	r.Start(func() sim.Flight { return sim.Launch(game.Setup{Seed: 3, Stage: f.Stage, Challenge: challenge}, nil) })
	run := r.flight.Run
	run.Outcome, run.Time = pick(f.Wins > 0, game.Won, game.Lost), tick.Count(f.Stage)*160*tick.Rate
	run.Tally.Kills, run.Tally.RingsDone, run.Pilot.Level, run.Tally.Bosses = f.Kills, f.Events, f.Level, make([]game.BossTally, f.Bosses)
	run.Tally.Damage = []game.SourceTally{{Source: game.Source{Kind: game.FromWeapon}, Damage: 40 * float64(f.Kills)}}
	if run.Outcome == game.Lost {
		run.Ship.Hull, run.Stage.Time = 0, game.StageTicks-64*tick.Rate
		run.Time -= 64 * tick.Rate
	}
	result := progress.ResultOf(run)
	result.Found = found
	profile := r.options.Career.Profile().Clone()
	payout := progress.Settle(&profile, result)
	r.owning(profile).Open(Results)
	r.showPayout(r.page(), payout)
}

// hangarScenes lead to each kind of screen, from a veteran's title.
var hangarScenes = map[string]func(r *rig){
	"title":  func(*rig) {},
	"hangar": func(r *rig) { r.Open(Hangar) },
	"ships":  func(r *rig) { r.Open(Ships); r.moveToEntry("Eel") },
	"star":   func(r *rig) { r.Open(Ships) },
	"planet": func(r *rig) { r.Open(Planets) },
	"locked": func(r *rig) { r.Open(Planets); r.moveToEntry("Delphi") },

	"artifacts":  func(r *rig) { r.Open(Artifacts) },
	"mods":       func(r *rig) { r.Open(Mods) },
	"fitting":    func(r *rig) { r.Open(Mods); r.goThrough("Uncommon Hull Plate"); r.tap('r', input.Right) },
	"shop":       func(r *rig) { r.Open(Mods); r.goThrough("Buy mods"); r.moveToEntry("Armour Block") },
	"challenges": func(r *rig) { r.Open(Challenges); r.tap(input.Left) },
	"bests":      func(r *rig) { r.Open(Bests) },
	"best":       func(r *rig) { r.Open(Bests); r.moveToEntry("Sunrise City") },

	"first-payout": func(r *rig) {
		r.owning(progress.Profile{}).paidFor(false, progress.Figures{Stage: 4, Kills: 2066, Events: 10, Level: 24, Bosses: 1}, 6, 21, 9)
	},
	"poor-payout": func(r *rig) { r.paidFor(false, progress.Figures{Stage: 1, Kills: 90, Level: 4}) },
	"best-payout": func(r *rig) {
		r.paidFor(false, progress.Figures{Stage: 5, Kills: 9459, Events: 12, Level: 40, Bosses: 2, Wins: 1}, 30)
	},
	"fullest-payout": func(r *rig) {
		r.owning(progress.Profile{}).paidFor(true, progress.Figures{Stage: 1, Kills: 10, Level: 1})
		r.paidFor(true, progress.Figures{Stage: 10, Kills: 184_021, Events: 298, Level: 95, Bosses: 4, Wins: 1}, 3, 7, 9, 12, 18, 26, 31, 40, 42)
	},
}

// picture draws the screen once it has come to rest.
func (r *rig) picture(display render.Options, w, h int) *grid.Grid {
	for range 30 * time.Second / tickTime {
		r.Tick()
	}
	g := grid.New(w, h)
	r.renderer.SetOptions(display)
	r.Draw(g)
	return g
}

func TestGoldenHangarScreens(t *testing.T) {
	for name, scene := range hangarScenes {
		r := veteran(t)
		scene(r)
		screens := r.picture(render.Options{Depth: grid.Mono}, 80, 24).Text() + "\n" + r.picture(render.Options{Depth: grid.Mono, ASCII: true}, 80, 24).Text()
		if strings.Contains(screens, "?") {
			t.Errorf("%s has a glyph with no stand-in:\n%s", name, screens)
		}
		path := filepath.Join("testdata", "hangar", name+".txt")
		if *updateHangar {
			if err := os.WriteFile(path, []byte(screens), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if diff := udiff.Unified(path, "now", string(want), screens); err != nil || diff != "" {
			t.Errorf("if the screen is right, run with -update-hangar: %v\n%s", err, diff)
		}
	}
}
