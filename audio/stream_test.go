package audio

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"sstui/audio/device"
	"sstui/audio/sfx"
	"sstui/audio/wire"
	"sstui/game"
	"sstui/game/tick"
)

func TestAListenerHearsWhatAPlayerDoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var local ear
		p := builtIn.newPlayer(local.output, false)
		defer p.Close()
		far := connect(t, p.Transmitter, steady)
		far.take()
		mix := DefaultMix()
		mix.Sonar, mix.Volumes[sfx.MusicVolume] = true, 40
		p.Menu(MenuConfirm)
		p.SetMix(mix)
		p.Audition(sfx.MusicVolume)
		setup := game.Setup{Heat: 90, Placements: []game.Placement{{Kind: game.PlaceEnemy, Count: 30, Radius: 250}}}
		for run := range steps(t, setup, 3*tick.Rate, game.Command{Thrust: true}) {
			p.Tick(run)
			time.Sleep(oneTick)
		}
		p.SkipTrack()
		p.SetMuted(true)
		time.Sleep(heartbeat)
		got, want := messagesOf(far.take()), messagesOf(local.take())
		if !slices.Equal(got, want) || !slices.ContainsFunc(got, func(m wire.Message) bool { return m.Scan.Count > 0 }) {
			t.Errorf("the listener got %d messages, and the player %d", len(got), len(want))
		}
	})
}

// beat sends a numbered tick of flight sixty times a second, and returns how long each took to be heard.
func beat(from *Transmitter, to *link, span time.Duration) (delays []time.Duration) {
	to.take()
	var sent []time.Time
	for range span / oneTick {
		from.send(wire.Message{Action: wire.Fly, Music: true, Shuffle: uint64(len(sent) + 1)})
		sent = append(sent, time.Now())
		time.Sleep(oneTick)
	}
	time.Sleep(heartbeat)
	for _, m := range to.take() {
		if m.Action == wire.Fly {
			delays = append(delays, m.sent.Sub(sent[m.Shuffle-1]))
		}
	}
	return delays
}

func TestJitterIsEvenedOutAndItsDelayGivenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		from, random := NewTransmitter(), rand.New(rand.NewPCG(1, 1))
		calmAt := time.Now().Add(10 * time.Second)
		far := connect(t, from, func() time.Duration {
			if time.Now().Before(calmAt) {
				return 50*ms + time.Duration(random.IntN(60))*ms
			}
			return 50 * ms
		})
		delays := beat(from, far, 20*time.Second)
		rough, calm := delays[3*tick.Rate:9*tick.Rate], delays[15*tick.Rate:]
		if slices.Max(rough)-slices.Min(rough) > 15*ms || slices.Max(rough) > 50*ms+60*ms+lineGap+2*ms {
			t.Errorf("with 60 ms of jitter, delays are %v to %v", slices.Min(rough), slices.Max(rough))
		}
		if len(delays) != 20*tick.Rate || slices.Max(calm) > 50*ms+lineGap+2*ms {
			t.Errorf("%d ticks came; once the link is calm, they take up to %v", len(delays), slices.Max(calm))
		}
	})
}

func TestAStallIsSilentAndItsBacklogIsNotPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		from, began := NewTransmitter(), time.Now()
		stalls, clears := began.Add(time.Second), began.Add(9*time.Second)
		far := connect(t, from, func() time.Duration {
			if time.Now().After(stalls) {
				return max(time.Until(clears), 0)
			}
			return 0
		})
		for time.Since(began) < 8*time.Second {
			from.send(thrust)
			from.send(gong)
			time.Sleep(oneTick)
		}
		cards := wire.Message{Action: wire.Hold, Music: true, Shuffle: 5}
		from.send(cards)
		time.Sleep(2 * time.Second)
		after := slices.DeleteFunc(far.take(), func(m queued) bool { return m.sent.Before(stalls.Add(maxCushion)) })
		if got := messagesOf(after); !slices.Equal(got, []wire.Message{{Action: wire.HushAll}, cards}) || after[0].sent.Sub(stalls) > time.Second {
			t.Errorf("from the stall on, %d messages: %+v", len(got), after[:min(len(after), 3)])
		}
		far.cut()
		if err, last := <-far.ended, messagesOf(far.take()); err != nil || !slices.Equal(last, []wire.Message{{Action: wire.HushAll}}) {
			t.Errorf("at the end: %v, %+v", err, last)
		}
	})
}

func TestALateListenerGetsTheMixAndTheMusic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		from, mix := NewTransmitter(), Mix{Mono: true, Volumes: DefaultMix().Volumes}
		from.SetMix(mix)
		for run := range steps(t, game.Setup{}, 5, game.Command{Thrust: true}) {
			from.Tick(run)
		}
		if from.Audible() {
			t.Error("it is heard with no listener")
		}
		far := connect(t, from, steady)
		got := far.take()
		if last := got[len(got)-1]; got[len(got)-2].Mix != mix || !last.Thrusting || !last.Music || !from.Audible() {
			t.Errorf("got %+v", got)
		}
		far.cut()
		if err := <-far.ended; err != nil || from.Listening() {
			t.Error("the listener has left, and still counts")
		}
	})
}

func TestAStuckListenerHoldsNothingUpAndGetsNoOldCues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		from, mix := NewTransmitter(), Mix{Sonar: true}
		input, output := io.Pipe()
		defer input.Close()
		go from.Transmit(t.Context(), output) //nolint:errcheck // it ends with the pipe
		synctest.Wait()
		from.SetMix(mix)
		for range 10 * queueLength {
			from.send(gong)
			from.send(thrust)
		}
		if time.Sleep(stuckAfter); from.Listening() {
			t.Error("it still counts")
		}
		lines := wire.NewReader(input)
		_, _ = lines.Next() // the header
		line, err := lines.Next()
		slices.SortFunc(line.Messages, func(a, b wire.Timed) int { return int(a.Action) - int(b.Action) })
		if err != nil || len(line.Messages) != 2 || line.Messages[0].Message != thrust || line.Messages[1].Mix != mix || !from.Listening() {
			t.Errorf("got %d messages, %v", len(line.Messages), err)
		}
	})
}

func TestANewListenerDisplacesTheOldest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		from, ended := NewTransmitter(), make(chan error, maxListeners+1)
		for i := range maxListeners + 1 {
			go func() { ended <- fmt.Errorf("%d: %w", i, from.Transmit(t.Context(), io.Discard)) }()
			time.Sleep(heartbeat)
		}
		if err := <-ended; !errors.Is(err, ErrDisplaced) || err.Error()[0] != '0' || len(ended) > 0 {
			t.Error(err)
		}
	})
}

func TestTheBusiestFightFitsTwoKilobytesASecond(t *testing.T) {
	const ticks = 6 * tick.Rate
	script := battle(t, ticks)
	for _, speed := range []time.Duration{1, 2} {
		synctest.Test(t, func(t *testing.T) {
			from := NewTransmitter()
			far := connect(t, from, steady)
			far.take()
			before := far.bytes
			for _, messages := range script {
				for _, m := range messages {
					from.send(m)
				}
				time.Sleep(oneTick / speed)
			}
			time.Sleep(heartbeat)
			got, sent := messagesOf(far.take()), slices.Concat(script...)
			rate := (far.bytes - before) * tick.Rate * int(speed) / ticks
			t.Logf("at speed %d: %d bytes a second, and %d of %d messages", speed, rate, len(got), len(sent))
			chatter := func(m wire.Message) bool { return m.Action == wire.Play && m.Trigger.Cue.Chatter() }
			if rate >= 2000 || !slices.Equal(slices.DeleteFunc(got, chatter), slices.DeleteFunc(sent, chatter)) {
				t.Error("want under 2,000, with nothing lost but chatter")
			}
		})
	}
}

func TestListenErrors(t *testing.T) {
	var e ear
	wantInputError(t, builtIn.listen(t.Context(), strings.NewReader("hello\n"), func(string) {}, e.output), `not a cue stream: it starts with "hello"`)
	input, output := io.Pipe()
	defer input.Close()
	go NewTransmitter().Transmit(t.Context(), output) //nolint:errcheck // it ends with the pipe
	err := builtIn.listen(t.Context(), input, noNotice(t), func(_ context.Context, _ device.Source, report func(error)) { report(device.ErrNoOutput) })
	if _, isInput := errors.AsType[InputError](err); isInput || err == nil || !strings.Contains(err.Error(), "no sound output") {
		t.Errorf("with no device: %v", err)
	}
}

// BenchmarkTransmit is what a tick of a late fight costs the game.
func BenchmarkTransmit(b *testing.B) {
	run := fight(b, 5*tick.Rate)
	for range 5 * tick.Rate {
		run.Step(game.Command{Thrust: true})
	}
	for _, name := range []string{"unheard", "heard", "sonar"} {
		b.Run(name, func(b *testing.B) {
			from := NewTransmitter()
			from.SetMix(Mix{Volumes: DefaultMix().Volumes, Sonar: name != "heard"})
			if name != "unheard" {
				from.join(&listener{queue: newQueue()})
			}
			for b.ReportAllocs(); b.Loop(); run.Tick++ {
				from.Tick(run)
			}
		})
	}
}
