package audio

import (
	"iter"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"

	"sstui/audio/dsp"
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/geom"
)

// steps plays an empty world with one command held.
func steps(t *testing.T, setup game.Setup, ticks int, held game.Command) iter.Seq[*game.Run] {
	setup.Empty = true
	run, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return func(yield func(*game.Run) bool) {
		for range ticks {
			if run.Step(held); !yield(run) {
				return
			}
		}
	}
}

func newRenderer(t *testing.T, solo string) *Renderer {
	r, err := builtIn.NewRenderer(solo, noNotice(t))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAFrozenOrFinishedGameHasNeitherThrustNorBeep(t *testing.T) {
	const stopsAt, tailTicks = 30, 8
	hot := game.Setup{Heat: 96.5}
	chest := hot
	chest.Placements = []game.Placement{{Kind: game.PlaceChest, Tick: stopsAt, Pos: geom.V(0, -20)}}
	for _, solo := range []sfx.Cue{sfx.Thrust, sfx.Warning} {
		r := newRenderer(t, solo.String())
		for name, setup := range map[string]game.Setup{"frozen": chest, "won": hot} {
			var moving, still float64
			step := 0 // the run's own count stops when it ends
			for run := range steps(t, setup, 4*stopsAt, game.Command{Thrust: true}) {
				if name == "won" && run.Tick == stopsAt {
					run.Outcome = game.Won
				}
				level := peak(r.Tick(run))
				if step++; step < stopsAt {
					moving = max(moving, level)
				} else if step > stopsAt+tailTicks {
					still = max(still, level)
				}
			}
			if moving < 0.01 || still > 1e-6 {
				t.Errorf("%v peaks at %g in flight and %g once %s", solo, moving, still, name)
			}
		}
	}
}

func TestPlayerRendererAndFileAgree(t *testing.T) {
	const ticks = 90
	flight := func() iter.Seq[*game.Run] { return steps(t, game.Setup{Heat: 85}, ticks, game.Command{Thrust: true}) }
	var rendered []dsp.Frame
	r := newRenderer(t, "")
	for run := range flight() {
		rendered = append(rendered, r.Tick(run)...)
	}
	if len(rendered) != 800*ticks || peak(rendered) < 0.1 {
		t.Fatalf("%d frames that peak at %g", len(rendered), peak(rendered))
	}

	path := filepath.Join(t.TempDir(), "run.wav")
	if err := newRenderer(t, "").WriteFile(path, flight()); err != nil {
		t.Fatal(err)
	}
	sameSound(t, readWAV(t, path, 2), rendered, -130)

	withDesk(t, false, func(d *desk) {
		var live []dsp.Frame
		block := make([]dsp.Frame, FramesPerTick)
		for run := range flight() {
			d.Tick(run)
			// The music's decoder gets its turn before each block, as it does at a device's pace.
			d.source.Render(nil)
			d.speaker.source.deck.MixInto(nil)
			synctest.Wait()
			d.source.Render(block)
			live = append(live, block...)
		}
		sameSound(d.t, live, rendered, -200)
	})
}

func TestCueIDs(t *testing.T) {
	if cues := Cues(); len(cues) != len(sfx.Cues()) || !slices.Contains(cues, CueInfo{"gong", "a boss appears"}) {
		t.Errorf("the cues are %v", cues)
	}
	_, err := builtIn.NewRenderer("warn", noNotice(t))
	wantInputError(t, err, `did you mean "warning"`)
}
