package sfx

import "sstui/audio/dsp"

const (
	// startsPerFrame is how many synthesized cues may begin in a sixtieth of a second. The figure is the port's own.
	startsPerFrame = 4
	budgetFrames   = dsp.Rate / 60
)

// budget rations the synthesized cues. Those over it wait their turn, but for chimes, which are dropped.
type budget struct {
	now        int64 // frames rendered
	spent      int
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

func (b *budget) advance(frames int) {
	before := b.now / budgetFrames
	if b.now += int64(frames); b.now/budgetFrames != before {
		b.spent = 0
	}
}
