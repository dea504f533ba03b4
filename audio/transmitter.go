package audio

import (
	"slices"
	"sync"

	"sstui/audio/follow"
	"sstui/audio/sfx"
	"sstui/audio/wire"
	"sstui/game"
)

// MenuCue is the sound of a key in a menu.
type MenuCue sfx.Cue

// The menu cues.
const (
	MenuMove    = MenuCue(sfx.MenuMove)
	MenuConfirm = MenuCue(sfx.MenuConfirm)
	MenuBack    = MenuCue(sfx.MenuBack)
	MenuRefuse  = MenuCue(sfx.MenuRefuse)
)

// Blip is one of the sonar's cues, from a direction and a distance.
type Blip = sfx.Blip

// Transmitter sends a live game's sound, as messages, to whoever listens. With no listener it does next to nothing.
// Any goroutine may call Transmit and Listening. The other methods belong to the game's, and never wait for a listener.
type Transmitter struct {
	follower follow.Follower
	muted    bool
	own      *queue // a Player's speaker

	mu        sync.Mutex
	listeners []*listener // the oldest first
	// A listener that joins late starts from these.
	mix, state wire.Message
	last       wire.Action
}

// NewTransmitter returns one that is not muted, with the default mix.
func NewTransmitter() *Transmitter {
	return &Transmitter{follower: follow.Follower{Mix: DefaultMix()}, mix: wire.Message{Action: wire.SetMix, Mix: DefaultMix()}}
}

// Tick plays the run's latest events and its music, and follows its ship. Call it after every step of the run.
func (t *Transmitter) Tick(run *game.Run) {
	t.mu.Lock()
	unheard := t.muted || t.own == nil && len(t.listeners) == 0
	t.mu.Unlock()
	if unheard {
		t.send(t.follower.Skim(run))
	} else {
		t.follower.Follow(run, t.send)
	}
}

// Pause silences the engine, the beep, the sonar and the music until the next Tick; one-shots
// ring out. Call it on pausing, suspending or leaving a run.
func (t *Transmitter) Pause() { t.send(wire.Message{Action: wire.Hold}) }

// Menu plays a menu cue.
func (t *Transmitter) Menu(cue MenuCue) { t.send(wire.Shot(sfx.Trigger{Cue: sfx.Cue(cue)})) }

// SetMuted turns all sound off or on.
func (t *Transmitter) SetMuted(muted bool) {
	if muted {
		t.Pause()
		t.send(wire.Message{Action: wire.HushAll})
	}
	t.muted = muted
}

// SetMix glides to a mix.
func (t *Transmitter) SetMix(mix Mix) {
	t.follower.Mix = mix
	t.send(wire.Message{Action: wire.SetMix, Mix: mix})
}

// Audition plays a moment of a channel, for a player who is setting its volume.
func (t *Transmitter) Audition(channel Channel) {
	t.send(wire.Message{Action: wire.Audition, Channel: channel})
}

// Teach has the sonar sound one blip for a second or so, even if the mix has it off.
func (t *Transmitter) Teach(blip Blip) {
	m := wire.Message{Action: wire.Sonar}
	m.Scan.Add(blip)
	t.send(m)
}

// SetMusic turns the music alone on or off, from the next Tick.
func (t *Transmitter) SetMusic(on bool) { t.follower.NoMusic = !on }

// SkipTrack fades to the next track. In a pause it only changes which track will play.
func (t *Transmitter) SkipTrack() { t.send(wire.Message{Action: wire.SkipTrack}) }

// Track is always "": each listener plays its own music.
func (*Transmitter) Track() string { return "" }

// Audible reports whether the sound is on and someone is listening.
func (t *Transmitter) Audible() bool { return t.on() && t.Listening() }

func (t *Transmitter) on() bool { return !t.muted && t.follower.Mix.Volumes[sfx.MasterVolume] > 0 }

// Listening reports whether any listener is taking the stream.
func (t *Transmitter) Listening() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.ContainsFunc(t.listeners, (*listener).keepsUp)
}

func (t *Transmitter) send(m wire.Message) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case m.Action == wire.SetMix:
		t.mix = m
	case t.muted, t.last == wire.Hold && m == t.state:
		// A game that stands still sends nothing more, which lets the device rest.
		return
	case m.State():
		t.state = m
	}
	if t.last = m.Action; t.own != nil {
		t.own.push(m)
	}
	for _, l := range t.listeners {
		l.queue.push(m)
	}
}
