package caption

import (
	"slices"
	"strings"
	"testing"

	"sstui/audio/follow"
	"sstui/audio/sfx"
	"sstui/audio/wire"
	"sstui/game"
	"sstui/game/content"
	"sstui/game/geom"
	"sstui/game/tick"
)

// decoration says why each cue that has no caption needs none. A name that ends in a dash stands for a family.
var decoration = map[string]string{
	"music":                    "it follows nothing in the game, and the HUD names the track",
	"thrust":                   "the flame and the heat gauge show all that it does",
	"sonar-":                   "it restates the picture, for those who cannot see it",
	"menu-":                    "the focus moves, the page changes or the choice stays as it was",
	"fire- energy-layer blast": "the ship's own weapons, which fire by themselves",
	"enemy-hit kill- ram- crate-break metal-break crystal-break": "the ship's own blows, seen where they land",
	"xp":                        "the XP bar grows",
	"launch stage-start streak": "a banner says so in words",
	"prize-touched weapon-chest level-up artifact-reveal level-up-click rare-card reward banish": "the world stops, and the prize or the cards fill the screen",
}

func TestEveryCueIsCaptionedOrIsDecoration(t *testing.T) {
	for _, cue := range sfx.Cues() {
		reason := ""
		for ids, why := range decoration {
			for id := range strings.FieldsSeq(ids) {
				if cue.String() == id || strings.HasSuffix(id, "-") && strings.HasPrefix(cue.String(), id) {
					reason = why
				}
			}
		}
		if w, captioned := wordings[cue]; captioned == (reason != "") || len(w.text) > 20 {
			t.Errorf("%v has the caption %q and the reason %q: it needs one, and a caption fits 20 columns", cue, w.text, reason)
		}
	}
}

func start(t *testing.T, setup game.Setup) *game.Run {
	setup.Empty, setup.Invulnerable = true, true
	run, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	run.Pilot.Level = 1000 // so that no cards stop the fight
	return run
}

func TestAWarningComesFromItsSideAndGoes(t *testing.T) {
	run := start(t, game.Setup{Weapons: []game.StartWeapon{}, Placements: []game.Placement{
		{Kind: game.PlaceEnemy, Enemy: content.Charger, Pos: geom.V(-200, 0)},
	}})
	var all, urgent = Board{}, Board{UrgentOnly: true}
	for len(run.Hazards) == 0 {
		run.Step(game.Command{})
		all.Follow(run, 1)
		urgent.Follow(run, 1)
	}
	if got, want := all.Captions(nil), []Caption{{Text: "Charge coming", From: geom.V(-1, 0)}}; !slices.Equal(got, want) || urgent.Captions(nil) != nil {
		t.Fatalf("got %v, and of the urgent %v", got, urgent.Captions(nil))
	}
	// At double speed, its two seconds are twice the ticks.
	run.Enemies, run.Hazards = nil, nil
	for ticks := range 5 * tick.Rate {
		run.Step(game.Command{})
		if all.Follow(run, 2); ticks != 4*tick.Rate-1 && (len(all.shown) == 1) != (ticks < 4*tick.Rate) {
			t.Fatalf("after %d ticks: %v", ticks, all.shown)
		}
	}
}

func TestABusyFightStaysReadableAndTrueToTheSound(t *testing.T) {
	const seconds = 20
	setup := game.Setup{Stage: 4, Heat: 70, Placements: []game.Placement{{Kind: game.PlaceBoss, Tick: 10 * tick.Rate, Pos: geom.V(0, 300)}}}
	for at := range tick.Count(2 * seconds) {
		setup.Placements = append(setup.Placements, game.Placement{
			Kind: game.PlaceEnemy, Tick: at * tick.Rate / 2, Enemy: content.EnemyID(at % 16), Count: 10, Radius: 400,
		})
	}
	run := start(t, setup)
	var b Board
	var f follow.Follower
	heardAt, shownAt := map[sfx.Cue]tick.Count{}, map[sfx.Cue]tick.Count{}
	sounds, changes := 0, 0
	for range seconds * tick.Rate {
		run.Step(game.Command{Thrust: true, Heading: float64(4 * run.Tick)})
		f.Follow(run, func(m wire.Message) {
			if m.Action == wire.Fly && m.Heat >= 96 {
				heardAt[sfx.Warning] = run.Tick
			} else if _, ok := wordings[m.Trigger.Cue]; ok && m.Action == wire.Play {
				heardAt[m.Trigger.Cue] = run.Tick
				sounds++
			}
		})
		before := b.Captions(nil)
		b.Follow(run, 1)
		for _, s := range b.shown {
			if at, ok := heardAt[s.cue]; !ok || run.Tick-at > 5*tick.Rate {
				t.Fatalf("at tick %d, %q shows with no sound", run.Tick, s.Text)
			}
			if shownAt[s.cue] = run.Tick; !slices.Contains(before, s.Caption) {
				changes++
			}
		}
		for cue, at := range heardAt {
			if at == run.Tick && wordings[cue].rank >= alarm && shownAt[cue] != at {
				t.Errorf("at tick %d, %v sounds with no caption", at, cue)
			}
		}
		if len(b.shown) > Most {
			t.Fatalf("%d captions", len(b.shown))
		}
	}
	t.Logf("%d sounds made %d captions", sounds, changes)
	if sounds < 10*seconds || changes < seconds/2 || changes > 2*seconds || shownAt[sfx.Warning] == 0 || shownAt[sfx.Gong] == 0 {
		t.Errorf("want a busy fight, at most two captions a second, and the heat and the boss among them: %v", shownAt)
	}
}
