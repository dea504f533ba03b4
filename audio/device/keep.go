package device

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"sstui/audio/dsp"
)

// The wait before another try doubles, between these.
const (
	firstRetry   = 250 * time.Millisecond
	longestRetry = 2 * time.Second
)

// reopening is when an output that has failed is tried again.
type reopening uint8

const (
	never      reopening = iota
	ifItPlayed           // each try starts a program
	always               // a try costs next to nothing, and a server can start at any time
)

// ErrNoOutput matches the fault of a machine on which no output has played.
var ErrNoOutput = errors.New("no output")

type unopened struct{ error }

func (unopened) Is(target error) bool { return target == ErrNoOutput }

// Keep is Play that outlasts a failure: it goes on trying until ctx ends or no output could come back.
// report hears why, each time that the sound is lost, and nil each time that it is back. It must not block.
func Keep(ctx context.Context, source Source, report func(fault error)) {
	keep(ctx, source, backends(), patience, report)
}

func keep(ctx context.Context, source Source, outputs []backend, patience time.Duration, report func(fault error)) {
	var lost atomic.Bool
	back := func(string) {
		if lost.Swap(false) {
			report(nil)
		}
	}
	for wait, first := firstRetry, true; len(outputs) > 0; wait, first = min(2*wait, longestRetry), false {
		played, err := playFirst(ctx, source, outputs, patience, back)
		switch {
		case err == nil:
			return
		case played != nil:
			wait, outputs = firstRetry, []backend{*played}
		case first:
			err = unopened{err}
		}
		if first {
			outputs = slices.DeleteFunc(outputs, func(b backend) bool { return b.reopens == never || b.reopens == ifItPlayed && played == nil })
		}
		if !lost.Swap(true) {
			report(err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

// Probe plays a moment of silence, and returns the name of the output that took it, or why none did.
func Probe(ctx context.Context) (string, error) {
	probing, done := context.WithCancel(ctx)
	defer done()
	found := make(chan string, 1)
	_, err := playFirst(probing, silence{}, backends(), patience, func(name string) { found <- name; done() })
	select {
	case name := <-found:
		return name, nil
	default:
		return "", errors.Join(err, ctx.Err())
	}
}

type silence struct{}

func (silence) Render(block []dsp.Frame) { clear(block) }
func (silence) Idle() bool               { return false }
func (silence) Wait(context.Context)     {}
