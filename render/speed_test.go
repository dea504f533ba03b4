package render_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/geom"
	"sstui/render"
	"sstui/render/grid"
)

// BenchmarkSwarmFrame times each of 90 frames of a fight that goes on, since the flash limit works on what has changed.
func BenchmarkSwarmFrame(b *testing.B) {
	const frames = 90
	for _, z := range append(everySize, size{400, 120}) {
		b.Run(fmt.Sprintf("%dx%d", z.w, z.h), func(b *testing.B) {
			// fight hands measure the drawing of each frame.
			fight := func(measure func(draw func())) {
				s, g := swarm(b, render.Options{Depth: grid.Colors256}), grid.New(z.w, z.h)
				draw := func() { s.renderer.Play(g, s.Run, s.status) }
				draw() // the first frame sizes the buffers
				for range frames {
					s.step(1).until(b, func() bool { return !s.Frozen() })
					measure(draw)
				}
			}
			var times []time.Duration
			for b.Loop() {
				fight(func(draw func()) {
					began := time.Now()
					draw()
					times = append(times, time.Since(began))
				})
			}
			var allocations uint64
			var before, after runtime.MemStats
			fight(func(draw func()) {
				runtime.ReadMemStats(&before)
				draw()
				runtime.ReadMemStats(&after)
				allocations += after.Mallocs - before.Mallocs
			})
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(allocations)/frames, "allocs/frame")
			b.ReportMetric(float64(times[len(times)/2].Microseconds()), "µs/frame")
			b.ReportMetric(float64(times[len(times)*9/10].Microseconds()), "µs-p90")
		})
	}
}

// BenchmarkChangedCells counts the cells that differ between frames at 30 a second, which is what bytes follow.
func BenchmarkChangedCells(b *testing.B) {
	display := render.Options{Depth: grid.Colors256}
	measure := func(b *testing.B, s *stage, frames int) {
		changed, last := 0, s.frame(medium)
		for range frames {
			next := s.step(2).frame(medium)
			for i, c := range next.Cells {
				if c != last.Cells[i] {
					changed++
				}
			}
			last = next
		}
		b.ReportMetric(float64(changed)/float64(frames), "cells/frame")
	}
	b.Run("stage-1", func(b *testing.B) {
		for b.Loop() {
			s := start(b, game.Setup{Seed: 1}, display)
			s.pilot = bot.New(bot.Skilled, 1)
			measure(b, s, 3600)
		}
	})
	b.Run("swarm", func(b *testing.B) {
		for b.Loop() {
			measure(b, swarm(b, display), 90)
		}
	})
}

func TestAFrameAndATickAllocateNothing(t *testing.T) {
	for _, display := range []render.Options{{Depth: grid.Colors256}, {Theme: render.Protanopia, Zoom: render.CloseZoom}, {Depth: grid.Mono}, {Theme: render.Light}} {
		s, g := swarm(t, display), grid.New(medium.w, medium.h)
		s.status = render.Status{Scheme: "latch", Engine: render.EngineOn, Hints: true, Notice: "No sound", Captioned: true}
		s.status.Captions = []render.Caption{{Text: "Hit", From: geom.V(1, 0)}}
		allocations := testing.AllocsPerRun(1, func() {
			for i := range 60 {
				s.Tick++                                  // so that the last tick's events count as new
				s.Ship.Pos.X += float64(20 - 40*(i/15%2)) // to and fro, so that cells flash
				s.renderer.Observe(s.Run)
				s.renderer.SetOptions(display)
				s.renderer.Play(g, s.Run, s.status)
			}
		})
		if allocations != 0 {
			t.Errorf("%v allocations with %+v", allocations, display)
		}
	}
}
