package render_test

import (
	"fmt"
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/render"
	"sstui/render/grid"
)

func BenchmarkSwarmFrame(b *testing.B) {
	for _, z := range append(everySize, size{400, 120}) {
		b.Run(fmt.Sprintf("%dx%d", z.w, z.h), func(b *testing.B) {
			s, g := swarm(b, render.Options{Depth: grid.Colors256}), grid.New(z.w, z.h)
			s.renderer.Play(g, s.Run, s.status) // the first frame sizes the buffers
			b.ReportAllocs()
			for b.Loop() {
				s.renderer.Play(g, s.Run, s.status)
			}
			b.ReportMetric(float64(len(s.Enemies)), "enemies")
			b.ReportMetric(float64(len(s.Hazards)), "warnings")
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
	s, g := swarm(t, render.Options{Depth: grid.Colors256}), grid.New(medium.w, medium.h)
	s.status = render.Status{Scheme: "latch", Engine: render.EngineOn, Hints: true, Notice: "No sound"}
	allocations := testing.AllocsPerRun(5, func() {
		s.Tick++ // so that the last tick's events count as new
		s.renderer.Observe(s.Run)
		s.renderer.Play(g, s.Run, s.status)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
