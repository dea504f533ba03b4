package cast

import (
	"bytes"
	"encoding/json"
	"math"
	"testing"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/tick"
	"sstui/internal/replay"
	"sstui/internal/sim"
	"sstui/internal/term/termtest"
	"sstui/render"
	"sstui/render/grid"
)

type event struct {
	seconds    float64
	code, text string
}

// parse reads a cast as the format's description gives it: a header object, then a line for each event.
func parse(t *testing.T, recorded *replay.Replay, o Options) (events []event, size int) {
	var file bytes.Buffer
	if err := Write(&file, recorded, o); err != nil {
		t.Fatal(err)
	}
	first, rest, _ := bytes.Cut(file.Bytes(), []byte("\n"))
	var head struct{ Version, Width, Height int }
	if err := json.Unmarshal(first, &head); err != nil || head.Version != 2 || head.Width != o.Width || head.Height != o.Height {
		t.Fatalf("the header is %s (%v)", first, err)
	}
	for line := range bytes.Lines(rest) {
		var e event
		err := json.Unmarshal(line, &[]any{&e.seconds, &e.code, &e.text})
		if err != nil || e.code != "o" || len(events) > 0 && e.seconds < events[len(events)-1].seconds {
			t.Fatalf("a line is %.80s (%v)", line, err)
		}
		events = append(events, e)
	}
	return events, file.Len()
}

func TestACastShowsWhatWasPlayed(t *testing.T) {
	o := Options{Display: render.Options{Depth: grid.Colors256}, Width: 90, Height: 28, FPS: 20, To: replay.MaxTicks}
	flight := sim.Launch(game.Setup{Seed: 2}, bot.New(bot.Skilled, 2))
	renderer, frame := render.New(o.Display), grid.New(o.Width, o.Height)
	renderer.Observe(flight.Run)
	live, whole := map[tick.Count]string{}, 0
	recorded, err := flight.Record(t.Context(), 6*tick.Rate, func(run *game.Run) error {
		if renderer.Observe(run); run.Tick%3 == 0 {
			renderer.Play(frame, run, render.Status{Transport: &render.Transport{}})
			live[run.Tick], whole = frame.Text(), whole+len(frame.ANSI())
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	events, size := parse(t, recorded, o)
	screen := termtest.NewScreen(o.Width, o.Height)
	defer screen.Close()
	for _, e := range events[:len(events)-1] {
		_, _ = screen.Write([]byte(e.text))
		if at := tick.Of(e.seconds); at > 0 && screen.Grid().Text() != live[at] {
			t.Fatalf("tick %d is\n%s\nand was\n%s", at, screen.Text(), live[at])
		}
	}
	if last := events[len(events)-1]; len(events) < 30 || last.seconds != 6 || size > whole/3 {
		t.Errorf("%d events end at %v s, in %d bytes; whole frames take %d", len(events), last.seconds, size, whole)
	}

	o.From, o.To = 2*tick.Rate, 5*tick.Rate
	events, _ = parse(t, recorded, o)
	_, _ = screen.Write([]byte(events[0].text))
	if screen.Grid().Text() != live[o.From] || math.Abs(events[len(events)-1].seconds-3) > 0.001 {
		t.Errorf("a part ends at %v s, and begins with\n%s", events[len(events)-1].seconds, screen.Text())
	}
}
