package audio

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/wav"
	"github.com/rivo/uniseg"

	"sstui/audio/device"
	"sstui/audio/dsp"
	"sstui/audio/sfx"
	"sstui/game"
	"sstui/sounds"
)

// writeSteady saves two seconds at one level, with beep's encoder.
func writeSteady(t *testing.T, path string, rateHz int, level ...float64) {
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	sound := beep.Take(2*rateHz, beep.StreamerFunc(func(block []dsp.Frame) (int, bool) {
		for i := range block {
			block[i] = dsp.Frame{level[0], level[len(level)-1]}
		}
		return len(block), true
	}))
	if err := wav.Encode(file, sound, beep.Format{SampleRate: beep.SampleRate(rateHz), NumChannels: len(level), Precision: 2}); err != nil {
		t.Fatal(err)
	}
}

func TestASoundsFolderReplacesByNameAndNamesEachBadFileOnce(t *testing.T) {
	dir := t.TempDir()
	writeSteady(t, filepath.Join(dir, "Mission_Complete.WAV"), 22050, 0.5, -0.25)
	writeSteady(t, filepath.Join(dir, "energy-layer.wav"), 96000, 0.5)
	writeSteady(t, filepath.Join(dir, "menu move.wav"), 8000, 0.5)
	gong, _ := sounds.Files.ReadFile("gong.ogg")
	for name, data := range map[string][]byte{
		"gong.ogg": gong[:9000], "launch.mp3": []byte("ID3\x04"), "thrst.ogg": gong, "energy-layer.ogg": gong,
		"notes.txt": nil, "._gong.ogg": nil, "\u202e" + strings.Repeat("音", 60) + ".wav": nil,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	library, err := OpenLibrary(dir, "")
	if err != nil {
		t.Fatal(err)
	}
	var notices []string
	own := library.load(func(notice string) { notices = append(notices, notice) }, func() bool { return false })
	want := []string{
		"Skipped  音音", "Skipped thrst.ogg: unknown name; did you mean thrust?", "Skipped launch.mp3: not a WAV or OGG file",
		"Skipped gong.ogg: truncated", "Skipped energy-layer.ogg: another file replaces",
	}
	if !slices.EqualFunc(notices, want, func(got, want string) bool { return strings.HasPrefix(got, want) && uniseg.StringWidth(got) <= 76 }) {
		t.Errorf("the notices are %q", notices)
	}

	solo := func(bank *sfx.Bank, cue sfx.Cue) []dsp.Frame {
		engine, sound := sfx.NewEngine(bank, 1), make([]dsp.Frame, dsp.Rate)
		engine.Solo(cue)
		engine.Play(cue, 1)
		engine.Render(sound)
		return sound[dsp.Rate/2:]
	}
	gain := dsp.FromDB(-16)
	sameSound(t, solo(own, sfx.MissionComplete)[:1], []dsp.Frame{{0.5 * gain, -0.25 * gain}}, -70)
	gain = dsp.FromDB(-25)
	sameSound(t, solo(own, sfx.EnergyLayer)[:1], []dsp.Frame{{0.5 * gain, 0.5 * gain}}, -70)
	if peak(solo(own, sfx.MenuMove)) < 0.01 {
		t.Error("the synthesized cue was not replaced")
	}
	embedded, _ := builtIn.loadBank()
	sameSound(t, solo(own, sfx.Gong), solo(embedded, sfx.Gong), -200)
}

func TestFoldersThatCannotBeUsed(t *testing.T) {
	dir := t.TempDir()
	_, err := OpenLibrary(filepath.Join(dir, "no\x1bne"), "")
	wantInputError(t, err, `no\x1bne"`)
	_, err = OpenLibrary("", filepath.Join(dir, "none"))
	wantInputError(t, err, "cannot use the music folder")
	_, err = OpenLibrary("", dir)
	wantInputError(t, err, "holds no OGG or WAV file")
}

func TestThePlayersOwnMusicPlays(t *testing.T) {
	dir := t.TempDir()
	writeSteady(t, filepath.Join(dir, "mine.wav"), 44100, 0.1)
	library, err := OpenLibrary("", dir)
	if err != nil {
		t.Fatal(err)
	}
	library.loadBank = builtIn.loadBank
	r, _ := library.NewRenderer("music", noNotice(t))
	defer r.deck.Close()
	var last []dsp.Frame
	for run := range steps(t, game.Setup{}, 60, game.Command{}) {
		last = r.Tick(run)
	}
	sameSound(t, last[:1], []dsp.Frame{{0.1, 0.1}}, -70)
}

func TestMusicPlaysDuringARunOnly(t *testing.T) {
	withDesk(t, false, func(d *desk) {
		// listen steps a run whose launch has passed, and lets the decoder keep up.
		var run *game.Run
		for run = range steps(t, game.Setup{}, 2, game.Command{}) {
			continue
		}
		listen := func(sound bool, when string, ticking bool) {
			for range 16 {
				if ticking {
					d.Tick(run)
				}
				d.source.Render(make([]dsp.Frame, dsp.Rate/10))
				synctest.Wait()
			}
			d.expect(sound, 0.1, when)
		}
		listen(false, "in a menu", false)
		listen(true, "in a run", true)
		first := d.Track()
		d.SkipTrack()
		if listen(true, "after a skip", true); first == "" || d.Track() == first {
			d.t.Errorf("%q follows %q", d.Track(), first)
		}
		d.Pause()
		listen(false, "paused", false)
		if listen(false, "still paused", false); !d.source.Idle() {
			d.t.Error("the device never rests")
		}
		d.SetMusic(false)
		listen(false, "with the music off", true)
		d.SetMusic(true)
		listen(true, "with it on again", true)
		listen(true, "while cards wait", false)
		d.source.(*liveSource).sinceMessage = awayAfterFrames
		listen(false, "once they have waited a minute", false)
		listen(true, "when play goes on", true)
		run.Outcome = game.Won
		listen(false, "after the run", true)
	})
}

func TestAPanicTurnsTheSoundOff(t *testing.T) {
	p := builtIn.newPlayer(func(context.Context, device.Source, func(error)) { panic("oops") }, false)
	defer p.Close()
	if got := <-p.Notices(); got != "Sound is off (oops)" {
		t.Errorf("the notice is %q", got)
	}
}
