package audio

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"sstui/audio/device"
	"sstui/audio/music"
	"sstui/audio/sfx"
)

// output plays a source as device.Keep does.
type output func(ctx context.Context, source device.Source, report func(fault error))

// speaker plays a queue's messages on this machine.
type speaker struct {
	source    liveSource
	libraries chan Library // the one to load next
	tell      notify
	// report hears why there is no sound, and nil once it is back.
	report func(fault error)
	failed atomic.Bool

	start   func()        // works once
	delay   time.Duration // from start until the loading begins
	stop    context.CancelFunc
	running sync.WaitGroup
}

// newSpeaker does nothing until it is started. It then loads the samples and opens the device in the background.
func (l Library) newSpeaker(out output, tell notify, report func(fault error)) *speaker {
	ctx, stop := context.WithCancel(context.Background())
	s := &speaker{libraries: make(chan Library, 1), tell: tell, stop: stop}
	s.source.queue = newQueue()
	s.report = func(fault error) {
		s.failed.Store(fault != nil)
		report(fault)
	}
	s.start = sync.OnceFunc(func() { s.background(func() { s.load(ctx, out) }, s.report) })
	s.use(l)
	return s
}

// background reports a panic, which would otherwise end the game with its terminal still raw.
func (s *speaker) background(work func(), report func(fault error)) {
	s.running.Go(func() {
		defer func() {
			if fault := recover(); fault != nil {
				report(fmt.Errorf("%v", fault))
			}
		}()
		work()
	})
}

func (s *speaker) use(l Library) {
	select {
	case <-s.libraries: // it was never loaded
	default:
	}
	s.libraries <- l
}

// load makes a mixer of each library, and opens the device once it has the first.
func (s *speaker) load(ctx context.Context, out output) {
	time.Sleep(s.delay)
	stopMusic := func() {}
	for {
		var l Library
		select {
		case l = <-s.libraries:
		case <-ctx.Done():
			return
		}
		bank := l.load(s.tell, func() bool { return ctx.Err() != nil })
		if stopMusic(); ctx.Err() != nil {
			return
		}
		m := newMixer(sfx.NewEngine(bank, rand.Uint64()), music.NewLiveDeck(s.tell.badTrack, l.musicFolders()...))
		stopMusic = s.feed(ctx, m.deck)
		if s.source.loaded.Swap(m) == nil {
			s.source.mixer = m
			s.background(func() { out(ctx, &s.source, s.report) }, s.report)
		}
	}
}

func (s *speaker) feed(ctx context.Context, deck *music.Deck) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	s.background(func() { deck.Feed(ctx) }, func(fault error) { s.tell.say("Music is off (" + fault.Error() + ")") })
	return stop
}

// title is that of the track last heard.
func (s *speaker) title() string {
	if m := s.source.loaded.Load(); m != nil {
		return m.deck.Title()
	}
	return ""
}

// close lets go of the device, even a frozen one.
func (s *speaker) close() {
	s.stop()
	s.running.Wait()
}

// ofOutput tells that the sound has gone or come back.
func (warn notify) ofOutput(fault error) {
	if fault == nil {
		warn.say("Sound is back.")
		return
	}
	// The common failure, no sound card, then fits on a line.
	cause := strings.NewReplacer("no server is running", "not running", "audio open error: ", "").Replace(fault.Error())
	warn.say("Sound is off (" + cause + ")")
}
