package controls

import (
	"time"

	"sstui/internal/input"
)

// What systems allow for auto-repeat: the delay before a held key first repeats,
// and the longest gap between its repeats.
const (
	minRepeatDelay = 150 * time.Millisecond
	maxRepeatDelay = 1100 * time.Millisecond
	maxRepeatGap   = 120 * time.Millisecond
	// repeatJitter is how far a first repeat may stray from the learned delay.
	repeatJitter = 80 * time.Millisecond
	// repeatsToLearn tells a held key from quick taps.
	repeatsToLearn = 3
)

// Keyboard tells presses from auto-repeats for terminals that send both alike.
//
// A held key's first repeat looks like a second tap until the next repeat comes
// or fails to. Where the difference matters, Keyboard keeps that one key back
// until it knows. Once it has seen a key held it knows this keyboard's delay,
// and taps at any other spacing pass at once.
//
// Times count from any fixed moment. The zero value is ready to use.
type Keyboard struct {
	releases bool

	key      input.Key     // the last one sent, which is the only one that repeats
	at       time.Duration // when it last came
	lone     bool          // it came once, so it cannot repeat without the delay
	firstGap time.Duration // what came before its present string of repeats
	repeats  int
	keptBack bool
	delay    time.Duration // before the first repeat, or 0 until learned
}

// Releases reports whether the terminal sends key releases.
func (k *Keyboard) Releases() bool { return k.releases }

// Sort passes an event to deliver, as a Repeat if it is one. If careful is set
// and that cannot be told yet, the key waits for Settle or the next Sort.
func (k *Keyboard) Sort(e input.Event, now time.Duration, careful bool, deliver func(input.Event)) {
	k.releases = k.releases || e.Kind == input.ReleasesReported
	if e.Kind != input.Press || k.releases {
		k.flush(deliver)
		deliver(e)
		return
	}
	gap := now - k.at
	again := e.Key == k.key && gap <= maxRepeatDelay
	if again && gap <= maxRepeatGap && !k.lone {
		if k.repeats++; k.repeats == repeatsToLearn && k.firstGap >= minRepeatDelay {
			k.delay = k.firstGap
		}
		k.at, k.keptBack = now, false
		deliver(input.Event{Kind: input.Repeat, Key: e.Key})
		return
	}
	k.flush(deliver)
	mayBeFirst := gap >= minRepeatDelay && (k.delay == 0 || (gap-k.delay).Abs() <= repeatJitter)
	mayBeLate := k.repeats > 0 // a slow link can break a string of repeats
	if !again || mayBeLate {
		gap = 0
	}
	k.key, k.at, k.lone, k.firstGap, k.repeats = e.Key, now, !again, gap, 0
	if k.keptBack = careful && again && (mayBeFirst || mayBeLate); !k.keptBack {
		deliver(e)
	}
}

// Due returns when to call Settle, if a key is being kept back.
func (k *Keyboard) Due() (at time.Duration, ok bool) { return k.at + maxRepeatGap, k.keptBack }

// Settle delivers a key that was kept back, once no repeat can follow it.
func (k *Keyboard) Settle(now time.Duration, deliver func(input.Event)) {
	if at, _ := k.Due(); now >= at {
		k.flush(deliver)
	}
}

func (k *Keyboard) flush(deliver func(input.Event)) {
	if k.keptBack {
		k.keptBack = false
		deliver(input.Event{Kind: input.Press, Key: k.key})
	}
}
