package audio

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"sstui/audio/device"
	"sstui/audio/dsp"
	"sstui/audio/sfx"
	"sstui/audio/wire"
	"sstui/sounds"
)

var (
	thrust = wire.Flying(true, 0)
	gong   = wire.Shot(sfx.Trigger{Cue: sfx.Gong})
)

// builtIn decodes its samples once for all the tests.
var builtIn = Library{loadBank: sync.OnceValues(func() (*sfx.Bank, error) { return sfx.Load(sounds.Files, nil) })}

// roomSeconds is how long the reverb takes to fall under what expect can hear.
const roomSeconds = 0.9

func noNotice(t testing.TB) notify { return func(notice string) { t.Errorf("a notice: %s", notice) } }

func peak(sound []dsp.Frame) (most float64) {
	for _, frame := range sound {
		most = max(most, math.Abs(frame[0]), math.Abs(frame[1]))
	}
	return most
}

// desk is a player whose device takes sound only when the test listens.
type desk struct {
	*Player
	t      *testing.T
	source device.Source
}

func withDesk(t *testing.T, muted bool, test func(*desk)) {
	synctest.Test(t, func(t *testing.T) {
		d := &desk{t: t}
		d.Player = builtIn.newPlayer(func(ctx context.Context, source device.Source, _ func(error)) {
			d.source = source
			<-ctx.Done()
		}, muted)
		defer d.Close()
		synctest.Wait()
		test(d)
	})
}

// expect listens for some seconds and checks whether their last tenth has sound.
func (d *desk) expect(sound bool, seconds float64, when string) {
	d.t.Helper()
	block := make([]dsp.Frame, dsp.Frames(seconds))
	d.source.Render(block)
	if most := peak(block[len(block)*9/10:]); most > 1e-6 != sound {
		d.t.Errorf("%s, the peak is %g", when, most)
	}
}

func TestPauseStopsTheEngineAndLetsTheDeviceRest(t *testing.T) {
	withDesk(t, false, func(d *desk) {
		d.send(thrust)
		d.expect(true, 0.3, "thrusting")
		d.Pause()
		d.expect(false, 0.15+roomSeconds, "paused")
		if d.source.Idle() {
			t.Error("the device rests too soon")
		}
		for range 4 {
			d.Pause()
			d.expect(false, 1, "still paused")
		}
		if !d.source.Idle() {
			t.Error("the device never rests")
		}
		go d.send(thrust)
		d.source.Wait(d.t.Context())
		d.expect(true, 0.3, "resumed")
	})
}

func TestMute(t *testing.T) {
	withDesk(t, true, func(d *desk) {
		if d.send(gong); d.source != nil {
			t.Error("a muted player opened the device")
		}
		d.SetMuted(false)
		synctest.Wait()
		d.expect(false, 0.2, "after a muted gong")
		d.send(gong)
		d.expect(true, 0.2, "unmuted")
		d.SetMuted(true)
		d.send(thrust)
		d.expect(false, 0.2+roomSeconds, "muted in mid-gong")
	})
}

func TestAnAuditionOfTheEngineOrTheMusicEndsByItself(t *testing.T) {
	for channel, seconds := range map[Channel]float64{sfx.EngineVolume: 1, sfx.MusicVolume: 3} {
		m := builtIn.newFixedMixer(noNotice(t))
		m.apply(wire.Message{Action: wire.Audition, Channel: channel})
		sound := perform(m, make([][]wire.Message, int(60*(seconds+1+roomSeconds))))
		if during, after := peak(sound[dsp.Frames(seconds-0.2):]), peak(sound[len(sound)-100:]); during < 0.01 || after > 1e-5 {
			t.Errorf("%v peaks at %g, and then at %g", channel, during, after)
		}
	}
}

func TestUseChangesTheSoundsAndKeepsTheMix(t *testing.T) {
	gongless, _ := sfx.Load(sounds.Files, sfx.Replacements{"gong": {make([]float32, 1)}})
	withDesk(t, false, func(d *desk) {
		mix := DefaultMix()
		mix.Volumes[sfx.EngineVolume] = 0
		d.SetMix(mix)
		d.send(gong)
		d.expect(true, 0.2, "with the built-in gong")
		d.Use(Library{loadBank: func() (*sfx.Bank, error) { return gongless, nil }})
		synctest.Wait()
		d.send(gong)
		d.send(thrust)
		d.expect(false, 0.2, "with a silent gong and the engine turned down")
		d.Menu(MenuConfirm)
		d.expect(true, 0.05, "in a menu")
	})
}

func TestAStalledDeviceNeitherBlocksTheGameNorPlaysOldCues(t *testing.T) {
	withDesk(t, false, func(d *desk) {
		for range 10 * queueLength {
			d.send(thrust)
			d.send(gong)
		}
		d.Pause()
		time.Sleep(2 * time.Second)
		d.expect(false, 0.2+roomSeconds, "when the device comes back to a paused game")
	})
}

func TestLivePathNeverAllocates(t *testing.T) {
	withDesk(t, false, func(d *desk) {
		block := make([]dsp.Frame, FramesPerTick)
		if n := testing.AllocsPerRun(20, func() {
			d.send(thrust)
			d.send(gong)
			d.source.Render(block)
		}); n != 0 {
			t.Errorf("%v allocations a tick", n)
		}
	})
}

// slowDisk has no files, and says so only when it is closed.
type slowDisk chan struct{}

func (s slowDisk) Open(name string) (fs.File, error) {
	<-s
	return fstest.MapFS{}.Open(name)
}

func TestLoadingIsInTheBackgroundAndEachFaultIsToldOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := make(slowDisk)
		p := Library{loadBank: func() (*sfx.Bank, error) { return sfx.Load(disk, nil) }}.newPlayer(func(_ context.Context, _ device.Source, report func(error)) { report(errors.New("no\x1bcard")) }, false)
		p.send(gong)
		close(disk)
		if got := <-p.Notices(); !strings.HasPrefix(got, "Some sounds are silent: cannot read launch.ogg") {
			t.Errorf("the first notice is %q", got)
		}
		if got := <-p.Notices(); got != "Sound is off (no card)" {
			t.Errorf("the second notice is %q", got)
		}
		p.SetMuted(true)
		p.SetMuted(false)
		p.send(gong)
		synctest.Wait()
		p.Close()
		if len(p.Notices()) != 0 {
			t.Errorf("a third notice: %q", <-p.Notices())
		}
	})
}

func TestPreviewPlaysACueToItsEnd(t *testing.T) {
	for id, seconds := range map[string]float64{"GONG": 4.5, "thrust": 7, "warning": 3} {
		var sound []dsp.Frame
		err := builtIn.preview(t.Context(), id, noNotice(t), func(ctx context.Context, source device.Source) error {
			for block := make([]dsp.Frame, 480); ctx.Err() == nil; sound = append(sound, block...) {
				source.Render(block)
			}
			return nil
		})
		extra := float64(len(sound))/dsp.Rate - seconds
		if err != nil || extra < 0.1 || extra > 0.4+roomSeconds || peak(sound) < 0.05 || peak(sound[len(sound)-4800:]) > 1e-6 {
			t.Errorf("%s: %v; peak %.3f; %.2f s over", id, err, peak(sound), extra)
		}
	}
}

func TestPreviewErrors(t *testing.T) {
	broken := func(context.Context, device.Source) error { return errors.New("no card") }
	wantInputError(t, builtIn.preview(t.Context(), "gonk", noNotice(t), broken), `did you mean "gong"`)
	err := builtIn.preview(t.Context(), "gong", noNotice(t), broken)
	if _, isInput := errors.AsType[InputError](err); isInput || err == nil || !strings.Contains(err.Error(), "no card") {
		t.Errorf("with no device: %v", err)
	}
}
