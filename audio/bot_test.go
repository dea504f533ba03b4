package audio

import (
	"testing"

	"sstui/audio/dsp"
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/tick"
)

// Bots play ordinary stages, and each sample's solo engine listens until it has made a sound.
func TestBotRunsPlayEverySound(t *testing.T) {
	const seed, limit = 1, 20 * 60 * tick.Rate
	unheard := map[sfx.Cue]*Renderer{}
	for _, cue := range sfx.Cues()[:sfx.Music+1] {
		unheard[cue] = newRenderer(t, cue.String())
	}
	// A bot may never overheat or pick an energy weapon, so the ship starts hot and with one.
	setup := game.Setup{Seed: seed, Heat: 98, Weapons: []game.StartWeapon{{ID: content.Lightning, Level: 1}}}
	// The idle bot takes the hits, and the skilled one starts at the first boss and goes on from there.
	for _, id := range []bot.ID{bot.Idle, bot.Skilled} {
		if id == bot.Skilled {
			setup.Stage, setup.Invulnerable, setup.Weapons[0].Level = 3, true, content.MaxLevel
		}
		run, err := game.New(setup)
		if err != nil {
			t.Fatal(err)
		}
		for pilot := bot.New(id, seed); len(unheard) > 0 && run.Outcome == game.Playing && run.Tick < limit; {
			run.Step(pilot.Command(run))
			for cue, solo := range unheard {
				if peak(solo.Tick(run)) > dsp.FromDB(-45) {
					t.Logf("%v: the %v bot, at tick %d", cue, id, run.Tick)
					delete(unheard, cue)
				}
			}
		}
	}
	for cue := range unheard {
		t.Errorf("%v was never heard", cue)
	}
}
