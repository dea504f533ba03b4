package app

import (
	"context"
	"io"
	"regexp"
	"strings"
	"sync"
	"time"

	"pgregory.net/rapid"

	"sstui/game"
	"sstui/internal/input"
	"sstui/internal/lines"
	"sstui/internal/sim"
)

// talker is a player at the far end of reader mode's two streams. It knows only what it has been sent.
type talker struct {
	// answer is given all that was said since its last line, and returns the next, or false to hang up.
	answer func(heard string) (string, bool)

	mu         sync.Mutex
	heard      strings.Builder
	transcript strings.Builder
}

func (t *talker) Write(text []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.transcript.Write(text)
	return t.heard.Write(text)
}

func (t *talker) Read(into []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	line, ok := t.answer(t.heard.String())
	if t.heard.Reset(); !ok {
		return 0, io.EOF
	}
	t.transcript.WriteString("> " + line + "\n")
	return copy(into, line+"\n"), nil
}

// talk plays an App in reader mode, and returns the transcript.
func talk(t rapid.TB, a *App, answer func(heard string) (string, bool)) string {
	player := &talker{answer: answer}
	a.options.Settings.Reader.On = true
	if err := a.Attend(context.Background(), LineHost{In: player, Out: player}, nil); err != nil {
		t.Error(err)
	}
	return player.transcript.String()
}

// script types some lines, and returns what was said before the first and after each.
func script(t rapid.TB, a *App, typed ...string) (replies []string) {
	talk(t, a, func(heard string) (string, bool) {
		if replies = append(replies, heard); len(replies) > len(typed) {
			return "", false
		}
		return typed[len(replies)-1], true
	})
	return replies
}

var unspeakable = regexp.MustCompile(`(?m)^[^>\n].*[^A-Za-z0-9 .,:;?!'\r\n-].*$`)

// expectPlain checks that no line of a transcript, but those typed, has a symbol, a control or anything beyond ASCII.
func expectPlain(t rapid.TB, transcript string) {
	t.Helper()
	if line := unspeakable.FindString(transcript); line != "" {
		t.Errorf("not plain: %q", line)
	}
}

// earRig plays reader mode in real time, on the rig's clock.
type earRig struct {
	*rig
	out *strings.Builder
}

func inRealTime(t rapid.TB, setup game.Setup) earRig {
	r := earRig{newRig(t), new(strings.Builder)}
	r.options.Settings.Reader.On, r.options.Settings.Reader.RealTime = true, true
	r.Start(func() sim.Flight { return sim.Launch(setup, nil) })
	r.reader = &reader{App: r.App, host: LineHost{Raw: true}, console: lines.New(nil, r.out)}
	r.pass(0)
	r.reader.typed("")
	return r
}

func (r earRig) pass(d time.Duration) {
	for end := r.clock + d; ; r.clock = min(r.clock+tickTime, end) {
		if err := r.reader.prepare(); err != nil {
			r.t.Fatal(err)
		}
		r.Advance(r.clock)
		if r.reader.tell(); r.clock == end {
			return
		}
	}
}

func (r earRig) press(key input.Key) {
	r.reader.keys([]input.Event{{Kind: input.Press, Key: key}})
	r.pass(0)
}

// said returns what has been said since it was last asked.
func (r earRig) said() string {
	if err := r.reader.console.Flush(); err != nil {
		r.t.Fatal(err)
	}
	defer r.out.Reset()
	return r.out.String()
}
