package audio

import (
	"time"

	"sstui/audio/device"
)

// noticeRoom is more notices than anyone would read. Further ones are dropped.
const noticeRoom = 64

// Player plays a live game on this machine: it is a Transmitter with a speaker that always listens.
// Call its methods from one goroutine; none but Close ever waits.
type Player struct {
	*Transmitter
	speaker *speaker
	notices chan string
}

// NewPlayer returns at once, and loads the samples and opens the device in the
// background. A muted player does neither until it is unmuted.
func (l Library) NewPlayer(muted bool) *Player {
	p := l.newPlayer(device.Keep, true)
	p.speaker.delay = 30 * time.Millisecond // decoding would hold up the game's first frame
	p.SetMuted(muted)
	return p
}

func (l Library) newPlayer(out output, muted bool) *Player {
	p := &Player{Transmitter: NewTransmitter(), notices: make(chan string, noticeRoom)}
	p.speaker = l.newSpeaker(out, p.tell, notify(p.tell).ofOutput)
	p.own = p.speaker.source.queue
	p.SetMuted(muted)
	return p
}

func (p *Player) tell(notice string) {
	select {
	case p.notices <- notice:
	default:
	}
}

// Use changes to another library's sounds and music, once they have loaded.
func (p *Player) Use(l Library) { p.speaker.use(l) }

// SetMuted turns all sound off or on.
func (p *Player) SetMuted(muted bool) {
	if p.Transmitter.SetMuted(muted); !muted {
		p.speaker.start()
	}
}

// Audible reports whether the sound is on and has an output, or may be about to.
func (p *Player) Audible() bool { return p.on() && !p.speaker.failed.Load() || p.Transmitter.Audible() }

// Track is the name of the run's music, fit to be shown, or "" if there is none to hear.
func (p *Player) Track() string {
	if p.muted || p.follower.NoMusic {
		return ""
	}
	return fitted(p.speaker.title(), titleWidth)
}

// Notices gives a line to show the player when the sound goes or comes back, or a file is
// skipped. The channel need not be read, and is never closed.
func (p *Player) Notices() <-chan string { return p.notices }

// Close stops the sound and lets go of the device, even a frozen one.
func (p *Player) Close() { p.speaker.close() }
