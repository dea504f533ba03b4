package sfx

import (
	"math"

	"sstui/audio/dsp"
)

const (
	// startsPerFrame is how many synthesized cues may begin in a sixtieth of a second. The figure is the port's own.
	startsPerFrame = 4
	budgetFrames   = dsp.Rate / 60

	// Game cues with a gap under chatterGapSeconds are chatter: shots, hits, kills and the like. Past calmPerSecond
	// of them, each is played softer, so that a swarm leaves room for the music and the warnings.
	chatterGapSeconds = 0.16
	calmPerSecond     = 10
	chatterSeconds    = 0.7 // over which the rate is averaged
	// thinning is the power of the rate by which gain falls. At 0.5 the sum would get no louder at all.
	thinning = 0.42
)

// budget rations the synthesized cues. Those over it wait their turn, but for chimes, which are dropped.
type budget struct {
	now        int64 // frames rendered
	spent      int
	chatter    float64 // starts a second
	restsUntil [cueCount]int64

	waiting [2 * startsPerFrame]Trigger
	queued  int
}

// admit reports whether a trigger may start now. If not, it may have been kept for later.
func (b *budget) admit(t Trigger) bool {
	if b.now < b.restsUntil[t.Cue] {
		return false
	}
	free := b.spent < startsPerFrame
	switch {
	case free:
		b.spent++
	case t.Cue.isChime() || b.queued == len(b.waiting):
		return false
	default:
		b.waiting[b.queued] = t
		b.queued++
	}
	b.restsUntil[t.Cue] = b.now + int64(dsp.Frames(cues[t.Cue].gapSeconds))
	return free
}

// due takes the trigger that has waited longest, if it may start now.
func (b *budget) due() (Trigger, bool) {
	if b.queued == 0 || b.spent == startsPerFrame {
		return Trigger{}, false
	}
	t := b.waiting[0]
	b.queued = copy(b.waiting[:], b.waiting[1:b.queued])
	b.spent++
	return t, true
}

// thin counts a cue's start, and returns the gain that the crowd leaves it.
func (b *budget) thin(cue Cue) float64 {
	if !cue.Synthesized() || !cue.Chatter() {
		return 1
	}
	b.chatter += 1 / chatterSeconds
	return math.Pow(max(1, b.chatter/calmPerSecond), -thinning)
}

func (b *budget) advance(frames int) {
	if b.chatter > 1 {
		b.chatter *= math.Exp(-float64(frames) / dsp.Rate / chatterSeconds)
	}
	before := b.now / budgetFrames
	if b.now += int64(frames); b.now/budgetFrames != before {
		b.spent = 0
	}
}
