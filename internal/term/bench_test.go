package term

import (
	"iter"
	"os"
	"testing"

	"github.com/gdamore/tcell/v2"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/scenario"
	"sstui/internal/term/pace"
	"sstui/render"
	"sstui/render/grid"
)

const benchFPS = 30

// played yields a bot's run at 120x40. Each frame is valid until the next.
func played(b *testing.B, setup game.Setup, depth grid.Depth) iter.Seq2[*game.Run, *grid.Grid] {
	return func(yield func(*game.Run, *grid.Grid) bool) {
		run, err := game.New(setup)
		if err != nil {
			b.Fatal(err)
		}
		pilot, renderer, frame := bot.New(bot.Skilled, setup.Seed), render.New(render.Options{Depth: depth}), grid.New(120, 40)
		for run.Outcome == game.Playing {
			run.Step(pilot.Command(run))
			if renderer.Observe(run); run.Tick%2 == 0 {
				if renderer.Play(frame, run, render.Status{}); !yield(run, frame) {
					return
				}
			}
		}
	}
}

// flying returns some seconds of frames in which the world moves, after skipping some.
func flying(b *testing.B, setup game.Setup, depth grid.Depth, skip, seconds int) (frames []*grid.Grid) {
	for run, frame := range played(b, setup, depth) {
		if !run.Frozen() {
			if skip--; skip < 0 {
				frames = append(frames, frame.Crop(frame.Bounds()))
			}
		}
		if len(frames) == seconds*benchFPS {
			break
		}
	}
	return frames
}

// countingTty counts its output and keeps none.
type countingTty struct {
	*fakeTty
	bytes int
}

func (c *countingTty) Write(data []byte) (int, error) {
	c.bytes += len(data)
	return len(data), nil
}

func (c *countingTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 120, Height: 40}, nil
}

// openScreen starts tcell on a terminal as Open does, but with none of Terminal's goroutines.
func openScreen(b *testing.B, tty tcell.Tty) tcell.Screen {
	settleEnvironment()
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(tty, newTerminfo())
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(screen.Fini)
	return screen
}

func openPainter(b *testing.B) (*painter, *countingTty) {
	tty := &countingTty{fakeTty: newFakeTty()}
	wrapped := &wrappedTty{Tty: tty, link: new(link), stop: func(err error) { b.Error(err) }}
	return &painter{screen: openScreen(b, wrapped), tty: wrapped, glyphs: make(map[rune]string)}, tty
}

// BenchmarkPaint measures a frame from the grid to the terminal's bytes. At 30
// frames a second in 256 colours, the targets are 40 kB/s in stage 1 and 250 in the swarm.
func BenchmarkPaint(b *testing.B) {
	file, err := os.Open("../e2e/testdata/swarm.toml")
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	swarm, err := scenario.Read(file, game.Setup{})
	if err != nil {
		b.Fatal(err)
	}
	for _, depth := range []grid.Depth{grid.Colors256, grid.TrueColor} {
		measure := func(name string, frames []*grid.Grid) {
			b.Run(name+"/"+depth.String(), func(b *testing.B) {
				p, tty := openPainter(b)
				b.ReportAllocs()
				for n := 0; b.Loop(); n++ {
					p.paint(frames[n%len(frames)], pace.Unlimited, false)
				}
				b.ReportMetric(float64(tty.bytes)/float64(b.N)*benchFPS/1000, "kB/s")
			})
		}
		measure("stage-1", flying(b, game.Setup{Seed: 1, Invulnerable: true}, depth, 90*benchFPS, 30))
		measure("swarm", flying(b, swarm.Setup, depth, 0, 4))
	}
}

// BenchmarkWholeRun compares a run's bytes in 256 colours with those of clearing
// and redrawing the same frames with tcell. The target is at most half.
func BenchmarkWholeRun(b *testing.B) {
	for b.Loop() {
		p, ours := openPainter(b)
		plain := &countingTty{fakeTty: newFakeTty()}
		screen := openScreen(b, plain)
		var frames, firstFrames, firstBytes int
		for run, frame := range played(b, game.Setup{Seed: 1, Invulnerable: true}, grid.Colors256) {
			before := ours.bytes
			p.paint(frame, pace.Unlimited, false)
			if frames++; run.Stage.Number == 1 && !run.Frozen() {
				firstFrames, firstBytes = firstFrames+1, firstBytes+ours.bytes-before
			}
			screen.Clear()
			for i, cell := range frame.Cells {
				screen.Put(i%frame.W, i/frame.W, p.glyph(cell.Rune), tcellStyle(cell.Style))
			}
			screen.Show()
		}
		b.ReportMetric(float64(firstBytes)/float64(firstFrames)*benchFPS/1000, "stage-1-kB/s")
		b.ReportMetric(float64(ours.bytes)/float64(frames)*benchFPS/1000, "kB/s")
		b.ReportMetric(float64(ours.bytes)/float64(plain.bytes), "of-redrawing")
	}
}
