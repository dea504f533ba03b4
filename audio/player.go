package audio

import (
	"context"
	"io/fs"
	"math/rand/v2"
	"strings"
	"sync"
	"unicode"

	"sstui/audio/device"
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/sounds"
)

// output plays a source until ctx ends or the device fails.
type output func(ctx context.Context, source device.Source) error

// Player plays a live game. Call its methods from one goroutine; none but Close ever waits.
type Player struct {
	queue   queue
	notices chan string
	last    action
	muted   bool

	start   func() // works once
	stop    context.CancelFunc
	running sync.WaitGroup
}

// NewPlayer returns at once, and loads the samples and opens the device in the
// background. A muted player does neither until it is unmuted.
func NewPlayer(muted bool) *Player { return newPlayer(sounds.Files, device.Play, muted) }

func newPlayer(samples fs.FS, out output, muted bool) *Player {
	ctx, stop := context.WithCancel(context.Background())
	// There is room for each notice that run can give.
	p := &Player{queue: make(queue, queueLength), notices: make(chan string, 2), last: hushThrust, stop: stop}
	p.start = sync.OnceFunc(func() { p.running.Go(func() { p.run(ctx, samples, out) }) })
	p.SetMuted(muted)
	return p
}

func (p *Player) run(ctx context.Context, samples fs.FS, out output) {
	bank, err := sfx.Load(samples)
	if err != nil {
		p.notices <- printable("Some sounds are silent: " + err.Error())
	}
	if ctx.Err() != nil {
		return
	}
	if err := out(ctx, &liveSource{engine: sfx.NewEngine(bank, rand.Uint64()), queue: p.queue}); err != nil {
		p.notices <- printable("Sound is off (" + err.Error() + ")")
	}
}

// printable makes another program's words safe to show on one line of a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}

// Tick plays the run's latest events and follows its ship. Call it after every step of the run.
func (p *Player) Tick(run *game.Run) { follow(run, p.send) }

// Pause silences the engine and the beep until the next Tick; one-shots ring
// out. Call it whenever ticks stop: on pausing, suspending or leaving a run.
func (p *Player) Pause() { p.send(command{action: hushThrust}) }

// SetMuted turns all sound off or on.
func (p *Player) SetMuted(muted bool) {
	if muted {
		p.send(command{action: hushAll})
	} else {
		p.start()
	}
	p.muted = muted
}

func (p *Player) send(c command) {
	// A game that stands still sends nothing more, which lets the device rest.
	if p.muted || c.action == hushThrust && p.last == hushThrust {
		return
	}
	p.last = c.action
	p.queue.push(c)
}

// Notices gives a line to show the player when sound is off or a sample is
// missing, each once. The channel need not be read, and is never closed.
func (p *Player) Notices() <-chan string { return p.notices }

// Close stops the sound and lets go of the device, even a frozen one.
func (p *Player) Close() {
	p.stop()
	p.running.Wait()
}
