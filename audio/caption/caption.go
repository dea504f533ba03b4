// Package caption puts into words the sounds that carry information, and where each comes from. It takes them from
// package follow, as the mixer does, and rations them so that a busy fight stays readable.
package caption

import (
	"cmp"
	"slices"

	"sstui/audio/follow"
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/game/geom"
	"sstui/game/tick"
)

const (
	// Most is how many captions show at once.
	Most = 3
	// A caption shows for showSeconds, and only an urgent one takes its place within readSeconds.
	showSeconds, readSeconds = 2.0, 1.0
	// restSeconds is the least time between two changes, but for an urgent one, or a threat that finds a free place.
	restSeconds = 0.6
)

// patience is how long a caption of each rank waits for its turn, in seconds. Of an attack, late word is false word.
var patience = [...]float64{detail: 0.2, news: 3, threat: 0.7, alarm: 3, overheat: 0}

// Caption is a sound in a few words.
type Caption struct {
	Text string
	// From points along the compass from the ship to the sound. It is zero for one that has no side.
	From   geom.Vec
	Urgent bool
}

// slip is a caption that is showing or waiting.
type slip struct {
	Caption
	cue          sfx.Cue
	rank         rank
	distance     float64
	since, until float64
}

// Board holds the captions of one run. The zero Board is empty.
type Board struct {
	// UrgentOnly leaves out all others.
	UrgentOnly bool

	shown   []slip // from left to right
	waiting []slip // one for each cue
	// Times are in seconds.
	now, restsUntil float64
}

// Follow takes a run's latest step. speed is that of the game, where 1 is real time: a fast game
// leaves as long to read.
func (b *Board) Follow(run *game.Run, speed float64) {
	b.now += tick.Seconds / max(speed, 1)
	over := func(s slip) bool { return s.until < b.now }
	b.shown, b.waiting = slices.DeleteFunc(b.shown, over), slices.DeleteFunc(b.waiting, over)
	if follow.Beeps(run) {
		b.hear(sfx.Warning, &game.Event{}, geom.Vec{})
	}
	events := run.Events()
	for i := range events {
		for t := range follow.Cues(&events[i], run.Ship.Pos) {
			b.hear(t.Cue, &events[i], run.Ship.Pos)
		}
	}
	slices.SortStableFunc(b.waiting, func(x, y slip) int { return cmp.Compare(y.rank, x.rank) })
	b.waiting = slices.DeleteFunc(b.waiting, b.show)
}

// Captions appends those that are showing, from left to right.
func (b *Board) Captions(to []Caption) []Caption {
	for _, s := range b.shown {
		to = append(to, s.Caption)
	}
	return to
}

func indexOf(slips []slip, cue sfx.Cue) int {
	return slices.IndexFunc(slips, func(s slip) bool { return s.cue == cue })
}

// hear lets the nearest of a cue in a step stand for the rest, as the sound does.
func (b *Board) hear(cue sfx.Cue, e *game.Event, ship geom.Vec) {
	w, ok := wordings[cue]
	if !ok || b.UrgentOnly && w.rank < alarm {
		return
	}
	heard := slip{w.of(e, ship), cue, w.rank, e.Pos.Dist(ship), b.now, b.now + patience[w.rank]}
	if i := indexOf(b.waiting, cue); i < 0 {
		b.waiting = append(b.waiting, heard)
	} else if old := &b.waiting[i]; old.since < b.now || heard.distance < old.distance {
		*old = heard
	}
}

// show reports whether a caption has found a place.
func (b *Board) show(s slip) bool {
	s.since, s.until = b.now, b.now+showSeconds
	if s.rank == overheat {
		s.until = b.now + readSeconds // it is renewed for as long as it is true
	}
	place := indexOf(b.shown, s.cue)
	if place >= 0 && b.shown[place].Caption == s.Caption {
		b.shown[place].until = s.until
		return true
	}
	if free := place < 0 && len(b.shown) < Most; b.now < b.restsUntil && !s.Urgent && (!free || s.rank < threat) {
		return false
	}
	if place < 0 && len(b.shown) == Most {
		place = b.weakest()
	}
	if place >= 0 {
		old := &b.shown[place]
		read := b.now-old.since >= readSeconds
		if yields := read && old.rank <= s.rank || s.Urgent && old.rank < s.rank; !yields {
			return false
		}
		// The others stay where the eye has found them.
		*old = s
	} else {
		b.shown = append(b.shown, s)
	}
	b.restsUntil = b.now + restSeconds
	return true
}

// weakest returns the place of the oldest caption of the lowest rank.
func (b *Board) weakest() int {
	return indexOf(b.shown, slices.MinFunc(b.shown, func(x, y slip) int {
		return cmp.Or(cmp.Compare(x.rank, y.rank), cmp.Compare(x.since, y.since))
	}).cue)
}
