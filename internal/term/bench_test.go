package term

import (
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/render"
	"sstui/render/grid"
)

// playedFrames returns ten seconds of a bot's first stage, at 30 frames a second.
func playedFrames(b *testing.B, depth grid.Depth) (frames []*grid.Grid) {
	run, err := game.New(game.Setup{Seed: 1, Invulnerable: true})
	if err != nil {
		b.Fatal(err)
	}
	pilot, renderer := bot.New(bot.Skilled, 1), render.New(render.Options{Depth: depth})
	for len(frames) < 300 {
		run.Step(pilot.Command(run))
		if renderer.Observe(run); run.Time > 3600 && run.Tick%2 == 0 && !run.Frozen() {
			frame := grid.New(120, 40)
			renderer.Play(frame, run, render.Status{})
			frames = append(frames, frame)
		}
	}
	return frames
}

// BenchmarkPaint measures a frame from the grid to the terminal's bytes.
func BenchmarkPaint(b *testing.B) {
	for _, depth := range []grid.Depth{grid.TrueColor, grid.Colors256} {
		frames := playedFrames(b, depth)
		b.Run(depth.String(), func(b *testing.B) {
			tty := &fakeTty{in: make(chan string)}
			terminal, err := Open(tty)
			if err != nil {
				b.Fatal(err)
			}
			defer terminal.Close()
			painted, written := 0, 0
			for ; b.Loop(); painted++ {
				tty.out.Reset()
				terminal.painter.paint(frames[painted%len(frames)], false)
				written += tty.out.Len()
			}
			b.ReportMetric(float64(written)/float64(painted), "bytes/frame")
		})
	}
}
