// Package music plays a folder of tracks in shuffled order, decoding as it goes.
package music

import (
	"context"
	"io/fs"
	"sync/atomic"

	"sstui/audio/dsp"
)

// chunksAhead is two thirds of a second, enough to ride out a slow disk.
const chunksAhead = 8

// Deck plays the tracks. But for Title and Feed, it belongs to the goroutine that mixes.
type Deck struct {
	reel reel
	// Chunks go round between the mixer and Feed. A direct deck has no channels, and fills one chunk itself.
	filled, spent chan *chunk
	cuts          chan cut
	chunk         *chunk

	unheard []dsp.Frame // the rest of chunk
	asked   cut         // the latest
	heard   int
	title   atomic.Pointer[string]

	wanted, skipping bool
	seed             uint64
	open, exhausted  bool
	fade             dsp.Envelope
	fadeLeft         int // frames of sound still to come once it is not open
}

// NewDeck makes a deck that decodes as it is mixed, so the same calls always give the same sound.
// It plays from the first folder that has a good track. warn hears once of each bad file, or with "" of a folder's fault.
func NewDeck(warn func(file string, cause error), folders ...fs.FS) *Deck {
	return &Deck{reel: reel{folders: folders, warn: warn, track: noTrack}, chunk: new(chunk), heard: noTrack, fade: dsp.Hold(dsp.Floor)}
}

// NewLiveDeck makes a deck that never waits or allocates as it is mixed. Feed decodes for it.
func NewLiveDeck(warn func(file string, cause error), folders ...fs.FS) *Deck {
	d := NewDeck(warn, folders...)
	d.filled, d.spent, d.cuts = make(chan *chunk, chunksAhead), make(chan *chunk, chunksAhead), make(chan cut, 1)
	for range chunksAhead - 1 {
		d.spent <- new(chunk)
	}
	return d
}

// Feed decodes ahead for a live deck until ctx ends. It reads nothing until the deck is first played.
func (d *Deck) Feed(ctx context.Context) {
	defer d.reel.close()
	var spent <-chan *chunk
	for {
		select {
		case <-ctx.Done():
			return
		case c := <-d.cuts:
			d.reel.cut(c)
			spent = d.spent
		case c := <-spent:
			for ctx.Err() == nil && !d.reel.fill(c) {
				continue
			}
			d.filled <- c
		}
	}
}

// Close lets go of the file that a deck from NewDeck is reading.
func (d *Deck) Close() { d.reel.close() }

// Title is the name of the track last heard, or "". Any goroutine may ask.
func (d *Deck) Title() string {
	if title := d.title.Load(); title != nil {
		return *title
	}
	return ""
}

// Play fades in from where the deck stopped. A new seed shuffles the tracks and starts another.
func (d *Deck) Play(seed uint64) { d.wanted, d.seed = true, seed }

// Stop fades out and keeps the place.
func (d *Deck) Stop() { d.wanted = false }

// Hush is Stop with a fade that takes at most seconds.
func (d *Deck) Hush(seconds float64) {
	d.Stop()
	if d.open || d.fadeLeft > dsp.Frames(seconds) {
		d.shut(seconds)
	}
}

// Skip fades to the next track. A stopped deck moves on too, and stays silent.
func (d *Deck) Skip() { d.skipping = d.asked.count > 0 }

// Playing reports whether MixInto has work to do.
func (d *Deck) Playing() bool {
	return !d.exhausted && (d.wanted || d.open || d.skipping || d.fadeLeft > 0 || d.awaitsCut())
}

func (d *Deck) awaitsCut() bool { return d.chunk.cuts != d.asked.count }

func (d *Deck) shut(seconds float64) {
	d.open, d.fadeLeft = false, dsp.Frames(seconds)
	d.fade.RampTo(dsp.Floor, seconds)
}

// steer starts whichever fade or cut is due.
func (d *Deck) steer() {
	shuffle := d.wanted && (d.asked.count == 0 || d.seed != d.asked.seed)
	leaving := shuffle || d.skipping
	switch {
	case d.open && (leaving || !d.wanted):
		d.shut(fadeSeconds)
	case leaving && d.fadeLeft == 0 && !d.awaitsCut():
		d.cut(shuffle)
	case !d.open && d.wanted && !leaving:
		d.open, d.fadeLeft = true, 0
		d.fade.RampTo(1, fadeSeconds)
	}
}

func (d *Deck) cut(shuffle bool) {
	d.asked.count, d.asked.heard, d.asked.shuffle = d.asked.count+1, d.heard, shuffle
	if shuffle {
		d.asked.seed = d.seed
	}
	// A track's start has its own fade.
	if d.skipping, d.unheard, d.open = false, nil, d.wanted; d.open {
		d.fade = dsp.Hold(1)
	}
	if d.cuts == nil {
		d.reel.cut(d.asked)
		return
	}
	// There is room: the last cut has been answered.
	d.cuts <- d.asked
}

// advance moves to the next chunk, if one is ready.
func (d *Deck) advance() bool {
	if d.filled == nil {
		for !d.reel.fill(d.chunk) {
			continue
		}
	} else {
		select {
		case c := <-d.filled:
			d.spent <- d.chunk
			d.chunk = c
		default:
			return false
		}
	}
	if !d.awaitsCut() {
		d.unheard, d.heard, d.exhausted = d.chunk.frames, d.chunk.track, len(d.chunk.frames) == 0
		d.title.Store(d.chunk.title)
	}
	return !d.exhausted
}

// MixInto adds the music's next frames to block. If the decoder is behind, the music waits for it.
func (d *Deck) MixInto(block []dsp.Frame) {
	d.steer()
	if !d.open {
		block = block[:min(len(block), d.fadeLeft)]
		d.fadeLeft -= len(block)
	}
	for len(block) > 0 || d.awaitsCut() {
		if len(d.unheard) == 0 && !d.advance() {
			return
		}
		part := d.unheard[:min(len(d.unheard), len(block))]
		d.fade.Process(part)
		dsp.Add(block, part)
		block, d.unheard = block[len(part):], d.unheard[len(part):]
	}
}
