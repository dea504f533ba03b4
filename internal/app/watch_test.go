package app

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/geom"
	"sstui/game/tick"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/replay"
	"sstui/internal/sim"
	"sstui/render"
)

// twoStages is a minute of play: a level-up at once, and stage 2 from about 0:34.
var twoStages = sync.OnceValues(func() (*replay.Replay, error) {
	flight := sim.Launch(game.Setup{
		Seed: 1, Invulnerable: true, Placements: []game.Placement{{Kind: game.PlaceXP, Amount: 60, Pos: geom.V(0, -5)}},
	}, bot.New(bot.Skilled, 1))
	flight.Run.Stage.Time, flight.Run.Tick = game.StageTicks-25*tick.Rate, 1
	return flight.Record(context.Background(), 60*tick.Rate, func(*game.Run) error { return nil })
})

func watching(t *testing.T) *rig {
	r := newRig(t)
	recorded, err := twoStages()
	if err == nil {
		err = r.Watch(recorded)
	}
	if err != nil {
		t.Fatal(err)
	}
	r.wait(0)
	return r
}

// seeOnTimeline looks for words on the timeline's row alone.
func (r *rig) seeOnTimeline(words ...string) {
	r.t.Helper()
	row := strings.Split(r.frame.Text(), "\n")[r.frame.H-3]
	for _, word := range words {
		if !slices.Contains(strings.Fields(row), word) {
			r.t.Fatalf("no %q in %q", word, row)
		}
	}
}

func TestTheViewersKeys(t *testing.T) {
	r := watching(t)
	r.see("Esc leave")
	r.wait(5500 * ms)
	r.seeOnTimeline("►", "1×", "0:05", "1:00")
	heard := r.sound.running
	r.tap(input.Space)
	if _, wakes := r.Due(); wakes || !heard || r.sound.running {
		t.Errorf("paused, it wakes: %v; it was heard: %v; it still is: %v", wakes, heard, r.sound.running)
	}
	for _, step := range []struct {
		keys  []input.Key
		clock string
	}{
		{[]input.Key{input.Right, input.Right}, "0:25"},
		{[]input.Key{input.Left}, "0:15"},
		{[]input.Key{'5'}, "0:30"},
		{[]input.Key{','}, "0:29"},
		{[]input.Key{'.'}, "0:30"},
		{[]input.Key{input.Home, input.Left}, "0:00"},
	} {
		r.tap(step.keys...)
		r.seeOnTimeline("PAUSED", step.clock)
	}
	r.tap(']')
	r.see("STAGE 2/5")
	r.tap(',')
	r.see("STAGE 1/5")
	r.tap(']', input.Right, '[')
	r.see("STAGE 2/5")
	r.tap('[', input.Up, input.Up, input.Up)
	r.seeOnTimeline("0:00", "8×")
	r.send(input.Press, input.Space)
	r.wait(2050 * ms)
	if r.seeOnTimeline("0:16"); r.sound.running {
		t.Error("it is heard at 8 times the speed")
	}
	r.wait(10 * time.Second)
	r.seeOnTimeline("END")
	if _, wakes := r.Due(); wakes {
		t.Error("it goes on waking at the end")
	}
	r.tap(input.Space)
	r.seeOnTimeline("►", "0:02")
	r.tap(input.Esc)
	if r.expect(Title); r.sound.running || r.quit {
		t.Error("after leaving, it is still heard, or has quit")
	}
}

func TestTheViewersControlsAreEntries(t *testing.T) {
	r := watching(t).using(controls.Mouse)
	r.tap(input.Enter, input.Tab, input.Tab, input.Enter)
	r.seeOnTimeline("PAUSED", "0:11")
	r.clickOn("speed")
	r.seeOnTimeline("2×")
	r.clickOn("stage")
	r.see("STAGE 2/5")
	bar := r.pointer.items[len(r.pointer.items)-1]
	r.moveTo(bar.X+bar.W/4, bar.Y)
	r.clickHere()
	if row := r.frame.Text(); !strings.Contains(row, " 0:14 ") && !strings.Contains(row, " 0:15 ") {
		t.Errorf("a click a quarter of the way along gives\n%s", row)
	}
	if words := r.page().words(); !strings.HasPrefix(words[0], "Paused, at 0:1") || len(words) < 2 {
		t.Errorf("it says %q", words)
	}
	r.clickOn("leave")
	r.expect(Title)
}

func TestASeekShowsTheSameWhereverItCameFrom(t *testing.T) {
	var frames []string
	for _, before := range [][]input.Key{{}, {input.End}, {'4', '.', '.'}, {'6', input.Space, input.Space}} {
		r := watching(t)
		r.tap(slices.Concat([]input.Key{input.Space}, before, []input.Key{'3'})...)
		frames = append(frames, r.frame.Text())
	}
	if different := slices.Compact(frames); len(different) > 1 {
		t.Error(strings.Join(different, "\n"))
	}
}

func TestTheViewerFitsBesideCardsInASCII(t *testing.T) {
	r := watching(t)
	r.options.Terminal = render.Options{ASCII: true}
	r.apply()
	r.wait(time.Second)
	for _, text := range []string{"LEVEL UP", "Space", "Esc leave"} {
		r.see(text)
	}
	if text := r.frame.Text(); strings.Contains(text, "?") || strings.Contains(text, "reroll") {
		t.Errorf("it has a glyph with no stand-in, or a key that does nothing:\n%s", text)
	}
}

func TestLeavingAReplayWatchedAloneQuits(t *testing.T) {
	r := newRig(t)
	if recorded, err := twoStages(); err != nil || r.WatchAlone(recorded) != nil {
		t.Fatal(err)
	}
	r.tap('?')
	r.see("that tenth of the run")
	if r.tap(input.Esc); r.quit {
		t.Error("leaving the help quit")
	}
	if r.tap(input.Esc); !r.quit {
		t.Error("it goes on")
	}
}
