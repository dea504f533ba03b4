// Package device plays a stream through the system's sound output: beep's
// speaker on macOS and Windows, and PulseAudio or else aplay on Linux.
package device

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"sstui/audio/dsp"
)

const (
	// patience is how long a device may take no sound before it counts as frozen.
	// A Bluetooth speaker can need over two seconds to wake.
	patience = 4 * time.Second
	// stallChecks is how many checks in a row that takes. Counting them, not
	// reading a clock, forgives the time that the program spent suspended.
	stallChecks = 8
	// provenFrames is more than any pipe holds, so an output that has taken them is really playing.
	provenFrames = dsp.Rate / 4
)

var errFrozen = errors.New("it stopped taking sound")

// Source is an endless stream at dsp.Rate. Only one goroutine calls it at a time.
type Source interface {
	// Render fills block with the next frames.
	Render(block []dsp.Frame)
	// Idle reports that the stream is silent and likely to stay so, and the device may rest.
	Idle() bool
	// Wait blocks until an idle stream has something to play, or ctx ends.
	Wait(ctx context.Context)
}

// A backend plays a feed until ctx ends or its device fails.
type backend struct {
	name string
	play func(ctx context.Context, f *feed) error
	// reopens says when it is worth trying again.
	reopens reopening
}

// Play plays source on the first output that opens. It returns nil once ctx
// ends, or else why there is no output or why it failed. It prints nothing.
func Play(ctx context.Context, source Source) error {
	_, err := playFirst(ctx, source, backends(), patience, func(string) {})
	return err
}

// playFirst calls playing with an output's name once that has proved to work, and returns the one that did.
func playFirst(ctx context.Context, source Source, outputs []backend, patience time.Duration, playing func(name string)) (played *backend, err error) {
	var causes []string
	for i, output := range outputs {
		f := &feed{source: source, proven: func() { playing(output.name) }}
		err := f.playWatched(ctx, output, patience)
		if ctx.Err() != nil {
			return nil, nil
		}
		if causes = append(causes, fmt.Sprintf("%s: %v", output.name, err)); f.frames.Load() >= provenFrames {
			played = &outputs[i]
		}
		// After a sound server dies, aplay could seize the card and keep the server from coming back.
		if f.frames.Load() > 0 {
			break
		}
	}
	return played, errors.New(strings.Join(causes, "; "))
}

// feed is a source as a backend sees it. It keeps the signs of life that the watchdog reads.
type feed struct {
	source  Source
	frames  atomic.Uint64 // that it has given
	proven  func()
	resting atomic.Bool
	fail    context.CancelCauseFunc
}

// Stream makes a feed a beep.Streamer.
func (f *feed) Stream(block []dsp.Frame) (int, bool) {
	if given := f.frames.Add(uint64(len(block))); given >= provenFrames && given-uint64(len(block)) < provenFrames {
		f.proven()
	}
	f.render(block)
	return len(block), true
}

// render turns a panic into a failure: on some systems it runs on a library's goroutine, where nothing else could.
func (f *feed) render(block []dsp.Frame) {
	defer func() {
		if fault := recover(); fault != nil {
			clear(block)
			f.fail(fmt.Errorf("the mixer failed: %v", fault))
		}
	}()
	f.source.Render(block)
}

// Err is always nil: a source cannot fail.
func (f *feed) Err() error { return nil }

func (f *feed) playWatched(ctx context.Context, output backend, patience time.Duration) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	f.fail = cancel
	go f.watch(ctx, patience)
	err := output.play(ctx, f)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (f *feed) watch(ctx context.Context, patience time.Duration) {
	ticker := time.NewTicker(patience / stallChecks)
	defer ticker.Stop()
	var seen uint64
	for stalls := 0; stalls < stallChecks; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		stalls++
		if frames := f.frames.Load(); frames != seen || f.resting.Load() {
			seen, stalls = frames, 0
		}
	}
	f.fail(errFrozen)
}
