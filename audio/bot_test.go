package audio

import (
	"testing"

	"sstui/audio/dsp"
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/bot"
	"sstui/game/content"
	"sstui/game/tick"
	"sstui/sounds"
)

// Bots play ordinary stages, and each cue's solo engine listens until it has made a sound.
func TestBotRunsPlayEverySound(t *testing.T) {
	const seed, limit = 1, 20 * 60 * tick.Rate
	bank, err := sfx.Load(sounds.Files)
	if err != nil {
		t.Fatal(err)
	}
	unheard := map[sfx.Cue]*Renderer{}
	for _, cue := range sfx.Cues() {
		unheard[cue] = &Renderer{engine: sfx.NewEngine(bank, seed)}
		unheard[cue].engine.Solo(cue)
	}
	// A bot may never overheat or pick an energy weapon, so the ship starts hot and with one.
	setup := game.Setup{Seed: seed, Heat: 98, Weapons: []game.StartWeapon{{ID: content.Lightning, Level: 1}}}
	// The idle bot takes the hits, and the skilled one gets as far as a boss.
	for _, id := range []bot.ID{bot.Idle, bot.Skilled} {
		setup.Invulnerable = id == bot.Skilled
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
