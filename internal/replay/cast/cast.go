// Package cast writes a replay as an asciicast of version 2, which asciinema and its web player show.
package cast

import (
	"bytes"
	"encoding/json"
	"io"
	"math"
	"strings"

	"sstui/game"
	"sstui/game/tick"
	"sstui/internal/replay"
	"sstui/internal/sim"
	"sstui/internal/term"
	"sstui/render"
	"sstui/render/grid"
)

const hideCursor, restoreTerminal = "\x1b[?25l", "\x1b[0m\x1b[?25h\r\n"

// Options is how a cast looks, and which ticks it shows.
type Options struct {
	Display       render.Options
	Width, Height int
	FPS           int
	From, To      tick.Count
	About         string // the run, for the title
}

type header struct {
	Version int               `json:"version"`
	Width   int               `json:"width"`
	Height  int               `json:"height"`
	Title   string            `json:"title"`
	Env     map[string]string `json:"env"`
}

const titleStart = "Starship Survivors, "

// Begins reports whether the first bytes of a file are those of a cast that Write made.
func Begins(start []byte) bool {
	var h header
	line, _, _ := bytes.Cut(start, []byte("\n"))
	return json.Unmarshal(line, &h) == nil && strings.HasPrefix(h.Title, titleStart)
}

// Write draws the replay as live play would, and writes what changes from each frame to the next.
func Write(out io.Writer, recorded *replay.Replay, o Options) error {
	player, err := recorded.Play()
	if err != nil {
		return err
	}
	film := film{out: json.NewEncoder(out), renderer: render.New(o.Display), frame: grid.New(o.Width, o.Height), player: player}
	film.out.SetEscapeHTML(false)
	film.changes = []byte(hideCursor)
	if err := film.out.Encode(header{2, o.Width, o.Height, titleStart + o.About, map[string]string{"TERM": "xterm-256color"}}); err != nil {
		return err
	}
	if err := player.Seek(o.From, film.observe); err != nil {
		return err
	}
	var at tick.Count
	for ending := 0; ; at++ {
		last := player.Tick() >= min(o.To, recorded.End())
		if player.Done() && player.Run.Outcome != game.Playing {
			ending++
			last = ending > sim.Ending
		}
		if newFrame := int(at)*o.FPS%tick.Rate < o.FPS; newFrame || last {
			if err := film.shoot(at); err != nil {
				return err
			}
		}
		if last {
			break
		}
		if err := player.Step(); err != nil {
			return err
		}
		film.observe()
	}
	return film.print(at, restoreTerminal)
}

type film struct {
	out      *json.Encoder
	player   *replay.Player
	renderer *render.Renderer
	frame    *grid.Grid
	encoder  term.Encoder
	changes  []byte
}

func (f *film) observe() { f.renderer.Observe(f.player.Run) }

func (f *film) shoot(at tick.Count) error {
	status := render.Status{Transport: &render.Transport{}}
	status.Focus, status.Banishing = f.player.NextCard()
	f.renderer.Play(f.frame, f.player.Run, status)
	f.frame.Cursor = grid.Cursor{}
	f.changes = f.encoder.Append(f.changes, f.frame)
	if len(f.changes) == 0 {
		return nil
	}
	text := string(f.changes)
	f.changes = f.changes[:0]
	return f.print(at, text)
}

// print writes an output event, timed to the millisecond.
func (f *film) print(at tick.Count, text string) error {
	return f.out.Encode([...]any{math.Round(at.Seconds()*1000) / 1000, "o", text})
}
