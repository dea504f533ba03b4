package audio

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"

	"sstui/audio/device"
	"sstui/audio/music"
	"sstui/audio/sfx"
	"sstui/game"
)

// noticeRoom is more notices than anyone would read. Further ones are dropped.
const noticeRoom = 64

// output plays a source until ctx ends or the device fails.
type output func(ctx context.Context, source device.Source) error

// MenuCue is the sound of a key in a menu.
type MenuCue sfx.Cue

// The menu cues.
const (
	MenuMove    = MenuCue(sfx.MenuMove)
	MenuConfirm = MenuCue(sfx.MenuConfirm)
	MenuBack    = MenuCue(sfx.MenuBack)
	MenuRefuse  = MenuCue(sfx.MenuRefuse)
)

// Player plays a live game. Call its methods from one goroutine; none but Close ever waits.
type Player struct {
	follower follower
	deck     *music.Deck
	queue    queue
	notices  chan string
	last     command
	muted    bool
	mix      Mix
	failed   atomic.Bool

	start   func() // works once
	stop    context.CancelFunc
	running sync.WaitGroup
}

// NewPlayer returns at once, and loads the samples and opens the device in the
// background. A muted player does neither until it is unmuted.
func (l Library) NewPlayer(muted bool) *Player { return l.newPlayer(device.Play, muted) }

func (l Library) newPlayer(out output, muted bool) *Player {
	ctx, stop := context.WithCancel(context.Background())
	p := &Player{queue: make(queue, queueLength), notices: make(chan string, noticeRoom), last: command{action: hushThrust}, stop: stop}
	p.deck = music.NewLiveDeck(notify(p.tell).badTrack, l.musicFolders()...)
	p.start = sync.OnceFunc(func() {
		p.background("Sound", func() error {
			defer p.failed.Store(true)
			return p.run(ctx, l, out)
		})
		p.background("Music", func() error { p.deck.Feed(ctx); return nil })
	})
	p.SetMuted(muted)
	return p
}

// background tells of a failure, even a panic, which would otherwise end the game with its terminal still raw.
func (p *Player) background(what string, work func() error) {
	off := func(cause string) {
		// The common failure, no sound card, then fits on a line.
		cause = strings.NewReplacer("no server is running", "not running", "audio open error: ", "").Replace(cause)
		notify(p.tell).say(what + " is off (" + cause + ")")
	}
	p.running.Go(func() {
		defer func() {
			if fault := recover(); fault != nil {
				off(fmt.Sprint(fault))
			}
		}()
		if err := work(); err != nil {
			off(err.Error())
		}
	})
}

func (p *Player) run(ctx context.Context, l Library, out output) error {
	cancelled := func() bool { return ctx.Err() != nil }
	bank := l.load(p.tell, cancelled)
	if cancelled() {
		return nil
	}
	return out(ctx, &liveSource{mixer: newMixer(sfx.NewEngine(bank, rand.Uint64()), p.deck), queue: p.queue})
}

func (p *Player) tell(notice string) {
	select {
	case p.notices <- notice:
	default:
	}
}

// Tick plays the run's latest events and its music, and follows its ship. Call it after every step of the run.
func (p *Player) Tick(run *game.Run) { p.follower.follow(run, p.send) }

// Pause silences the engine, the beep and the music until the next Tick; one-shots
// ring out. Call it on pausing, suspending or leaving a run.
func (p *Player) Pause() { p.send(command{action: hushThrust}) }

// Menu plays a menu cue.
func (p *Player) Menu(cue MenuCue) {
	p.send(command{action: play, trigger: sfx.Trigger{Cue: sfx.Cue(cue)}})
}

// SetMuted turns all sound off or on.
func (p *Player) SetMuted(muted bool) {
	if muted {
		p.send(command{action: hushAll})
	} else {
		p.start()
	}
	p.muted = muted
}

// SetMix glides to a mix.
func (p *Player) SetMix(mix Mix) {
	p.mix = mix
	p.send(command{action: setMix, mix: mix})
}

// Audition plays a moment of a channel, for a player who is setting its volume.
func (p *Player) Audition(channel Channel) { p.send(command{action: audition, channel: channel}) }

// Audible reports whether the sound is on and has an output, or may be about to.
func (p *Player) Audible() bool { return !p.muted && !p.failed.Load() }

// SetMusic turns the music alone on or off, from the next Tick.
func (p *Player) SetMusic(on bool) { p.follower.noMusic = !on }

// SkipTrack fades to the next track. In a pause it only changes which track will play.
func (p *Player) SkipTrack() { p.send(command{action: skipTrack}) }

// Track is the name of the run's music, fit to be shown, or "" if there is none to hear.
func (p *Player) Track() string {
	if p.muted || p.follower.noMusic {
		return ""
	}
	return fitted(p.deck.Title(), titleWidth)
}

func (p *Player) send(c command) {
	// A game that stands still sends nothing more, which lets the device rest.
	if p.muted && c.action != setMix || c.action == hushThrust && c == p.last {
		return
	}
	for p.last = c; p.queue.push(c); {
		c = command{action: setMix, mix: p.mix}
	}
}

// Notices gives a line to show the player when sound is off or a file is
// skipped, each once. The channel need not be read, and is never closed.
func (p *Player) Notices() <-chan string { return p.notices }

// Close stops the sound and lets go of the device, even a frozen one.
func (p *Player) Close() {
	p.stop()
	p.running.Wait()
}
