package replay

import (
	"testing"
	"time"

	"sstui/game"
	"sstui/game/content"
)

// wonChallenge is the longest and fullest kind of run.
func wonChallenge(t testing.TB) game.Setup {
	return game.Setup{Seed: 1, Ship: ok(content.Ships.Parse("pearl"))(t), Stars: content.MaxStars, Challenge: true, Invulnerable: true}
}

// BenchmarkReplay's targets are a seek in 300 ms, and verifying at 200 times real time.
func BenchmarkReplay(b *testing.B) {
	for name, setup := range map[string]game.Setup{"normal": {Seed: 1}, "challenge": wonChallenge(b)} {
		b.Run(name, func(b *testing.B) {
			r := begin(b, setup).fly(withMouse(skilled(1)), MaxTicks/24).replay()
			b.Run("verify", func(b *testing.B) {
				for b.Loop() {
					if err := r.Verify(); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.N)*r.End().Seconds()/b.Elapsed().Seconds(), "x-real-time")
				b.ReportMetric(float64(len(fileOf(b, r)))/1e6, "MB")
			})
			b.Run("seek", func(b *testing.B) { benchmarkSeeks(b, r) })
			b.Run("save", func(b *testing.B) { benchmarkSave(b, r) })
		})
	}
}

// benchmarkSeeks goes to each tick that is furthest from the keyframe that it is reached from.
func benchmarkSeeks(b *testing.B, r *Replay) {
	player, worst := ok(r.Play())(b), time.Duration(0)
	for b.Loop() {
		for i := range r.records {
			if next := &r.records[i]; next.Kind == keyframeKind {
				began := time.Now()
				if err := player.Seek(next.start()+leadIn-1, func() {}); err != nil {
					b.Fatal(err)
				}
				worst = max(worst, time.Since(began))
			}
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// benchmarkSave saves the run at its largest.
func benchmarkSave(b *testing.B, r *Replay) {
	largest := &r.records[0]
	for i := range r.records {
		if r.records[i].Size > largest.Size {
			largest = &r.records[i]
		}
	}
	run := ok(largest.run())(b)
	b.ReportAllocs()
	for b.Loop() {
		ok(NewRecorder(run).Cut().Snapshot())(b)
	}
	b.ReportMetric(float64(largest.Size)/1e3, "kB")
}
