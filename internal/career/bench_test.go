package career

import (
	"testing"
	"time"

	"sstui/game/bot"
	"sstui/game/tick"
)

// BenchmarkSave times a save to the disk, late in the second stage, and reports the part that the game waits for.
func BenchmarkSave(b *testing.B) {
	p, pilot := newDisk(b).open(Options{}), bot.New(bot.Skilled, 1)
	for p.begin(1); p.Game.Time < 7*60*tick.Rate; {
		p.step(pilot.Command(p.Game))
	}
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
	b.ReportMetric(float64(waited.Microseconds())/float64(b.N), "µs-waited/op")
}
