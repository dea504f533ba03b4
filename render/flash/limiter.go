// Package flash keeps a moving picture within WCAG 2.3.1.
//
// Whatever crosses a cell makes it flash once, so a crowd or a large sprite that scrolls past can flash a whole region.
// A Limiter lets each cell flash three times a second, and lets some cells of each region flash more. It shows the
// rest fainter until they have rested.
package flash

import (
	"slices"

	"sstui/game/tick"
	"sstui/render/grid"
)

// flashesASecond is how many WCAG allows.
const flashesASecond = 3

// pulse follows the brightness or the redness of half a cell.
type pulse struct {
	falls [flashesASecond]int32 // the ticks of the latest, the newest first
	on    bool
}

func (p *pulse) fall(now int32) {
	p.on, p.falls = false, [...]int32{now, p.falls[0], p.falls[1]}
}

func (p *pulse) oldest() int32 { return p.falls[flashesASecond-1] }

// spent reports whether to come on now would begin one flash too many since a tick.
func (p *pulse) spent(since int32) bool { return !p.on && p.oldest() > since }

// half is the upper or the lower half of a cell.
type half struct {
	bright, red pulse
	extreme     luminance // the highest since it came on, or the lowest since it went off
}

func (h *half) see(g glow, now int32) {
	switch {
	case h.bright.on && h.extreme-g.least >= step:
		h.bright.fall(now)
		h.extreme = g.least
	case h.bright.on:
		h.extreme = max(h.extreme, g.most)
	case g.most-h.extreme >= step:
		h.bright.on, h.extreme = true, g.most
	case g.least < h.extreme:
		// A fall lasts until its lowest point, since a coarser measure would see it only then.
		h.extreme, h.bright.falls[0] = g.least, now
	}
	if g.redness == saturated {
		h.red.on = true
	} else if h.red.on && g.redness == notRed {
		h.red.fall(now)
	}
}

// overdone returns when the run of flashes began that a glow would make too long, or else zero.
func (h *half) overdone(g glow, since int32) (from int32) {
	if g.most-h.extreme >= step && h.bright.spent(since) {
		from = h.bright.oldest()
	}
	if g.redness == saturated && h.red.spent(since) {
		from = max(from, h.red.oldest())
	}
	return from
}

// emptied is overdone for a glow that would leave a half with no flash to spare, and darker than a trace.
func (h *half) emptied(g glow, since, now int32) (from int32) {
	after := *h
	if after.see(g, now); g.least < traceLight && after.bright.spent(since) {
		return after.bright.oldest()
	}
	return 0
}

// Limiter remembers how each cell has flashed. The zero value has seen no frame.
type Limiter struct {
	w, h   int
	last   tick.Count
	shown  []grid.Cell
	halves [][2]half
	quota  quota
	looks  looks
}

// Forget starts afresh: the next frame is left as it is.
func (l *Limiter) Forget() { l.w = 0 }

// Moment is when a frame is shown.
type Moment struct {
	// Clock is in ticks, and Second is how many of them pass in one.
	Clock, Second tick.Count
	// Still says that the frame will stay up. It is noted but not dimmed.
	Still bool
}

// Limit dims the cells of a frame that would flash too much.
func (l *Limiter) Limit(g *grid.Grid, screen Screen, at Moment) {
	if g.W != l.w || g.H != l.h || at.Clock < l.last || screen != l.looks.screen {
		l.reset(g, screen)
	}
	l.last = at.Clock
	// Time is counted from a second before the clock began, so that zero is long ago.
	since, now := int32(at.Clock), int32(at.Clock+at.Second)
	l.quota.expire(since)
	mono := screen.Depth == grid.Mono
	for i := range g.Cells {
		cell := &g.Cells[i]
		if *cell == l.shown[i] {
			continue
		}
		halves, glows := &l.halves[i], l.looks.of(*cell)
		from := max(halves[0].overdone(glows[0], since), halves[1].overdone(glows[1], since))
		if mono && from == 0 {
			from = max(halves[0].emptied(glows[0], since, now), halves[1].emptied(glows[1], since, now))
		}
		if from != 0 && !at.Still && !l.quota.admit(i, g.Ranks[i], from) {
			switch {
			case mono:
				*cell = resting(*cell, g.Ranks[i])
			case screen.White:
				*cell = l.looks.pale(*cell, g.Ranks[i])
			default:
				*cell = l.looks.quiet(*cell, halves[0].red.spent(since) || halves[1].red.spent(since))
			}
			glows = l.looks.of(*cell)
		}
		l.shown[i] = *cell
		for j := range halves {
			halves[j].see(glows[j], now)
		}
	}
}

func (l *Limiter) reset(g *grid.Grid, screen Screen) {
	l.w, l.h, l.shown, l.halves = g.W, g.H, emptied(l.shown, len(g.Cells)), emptied(l.halves, len(g.Cells))
	l.quota.reset(g.W, g.H)
	if screen != l.looks.screen {
		l.looks = looks{screen: screen}
	}
}

// emptied returns n zero values, in the memory of a slice if it has enough.
func emptied[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
