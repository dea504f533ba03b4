package career

import (
	"testing"
	"time"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/tick"
)

// BenchmarkSave times a save to the disk, and reports the part that the game waits for.
func BenchmarkSave(b *testing.B) {
	b.Run("stage-2", func(b *testing.B) {
		p, pilot := newDisk(b).open(Options{}), bot.New(bot.Skilled, 1)
		for p.begin(1); p.Game.Time < 7*60*tick.Rate; {
			p.step(pilot.Command(p.Game))
		}
		p.timeSaves(b)
	})
	b.Run("6000-enemies", func(b *testing.B) {
		p, horde := newDisk(b).open(Options{}), game.Placement{Kind: game.PlaceEnemy, Count: 6000, Radius: 2370}
		p.Game = must(game.New(game.Setup{Seed: 1, Invulnerable: true, Placements: []game.Placement{horde}}))
		p.Run = p.Begin(p.Game, false)
		p.timeSaves(b)
	})
}

func (p *player) timeSaves(b *testing.B) {
	p.Run.Save(Controls{})
	p.flush()
	var waited time.Duration
	for b.Loop() {
		p.fly(1)
		began := time.Now()
		p.Run.Save(Controls{})
		waited += time.Since(began)
		p.flush()
	}
	b.ReportMetric(waited.Seconds()*1000/float64(b.N), "ms-waited")
}
