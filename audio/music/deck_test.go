package music

import (
	"context"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"pgregory.net/rapid"

	"sstui/audio/dsp"
	"sstui/audio/pcm"
	"sstui/sounds"
)

// steady is a 48 kHz WAV file that holds at one level.
func steady(level float32, seconds float64) *fstest.MapFile {
	samples := slices.Repeat([]float32{level}, dsp.Frames(seconds))
	file := []byte("RIFF\xff\xff\xff\xffWAVEfmt \x10\x00\x00\x00\x03\x00\x01\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x20\x00data\xff\xff\xff\xff")
	file, _ = binary.Append(file, binary.LittleEndian, samples)
	return &fstest.MapFile{Data: file}
}

const level = 0.125

var (
	twoSeconds = steady(level, 2)
	album      = fstest.MapFS{"a.wav": twoSeconds, "b.WAV": twoSeconds, "disc 2/c.wav": twoSeconds, "._a.wav": {}, "cover.jpg": {}, ".trash/d.wav": {}}
)

func newDeck(t *testing.T, folder fs.FS) *Deck {
	return NewDeck(func(file string, cause error) { t.Errorf("%s: %v", file, cause) }, folder)
}

// listen mixes as the engine does, in blocks of a hundredth of a second.
func listen(d *Deck, seconds float64) []dsp.Frame {
	out := make([]dsp.Frame, dsp.Frames(seconds))
	for block := range slices.Chunk(out, dsp.Rate/100) {
		if d.Playing() {
			d.MixInto(block)
		}
	}
	return out
}

func wantLevels(t *testing.T, sound []dsp.Frame, dbAt map[float64]float64) {
	t.Helper()
	for seconds, want := range dbAt {
		if got := max(-99, dsp.ToDB(sound[dsp.Frames(seconds)][0]/level)); math.Abs(got-want) > 0.1 {
			t.Errorf("at %v s the level is %.1f dB, want %v", seconds, got, want)
		}
	}
}

func TestTracksFadeInAndOutInHalfASecond(t *testing.T) {
	d := newDeck(t, album)
	d.Play(1)
	wantLevels(t, listen(d, 3), map[float64]float64{0: -80, 0.25: -40, 0.5: 0, 1.5: 0, 1.75: -40, 2: -80, 2.25: -40, 2.5: 0})
}

func TestStopKeepsThePlace(t *testing.T) {
	d := newDeck(t, fstest.MapFS{"long.wav": steady(level, 3)})
	d.Play(1)
	listen(d, 1)
	d.Stop()
	wantLevels(t, listen(d, 5), map[float64]float64{0: 0, 0.25: -40, 0.5: -99})
	if d.Playing() {
		t.Error("a stopped deck plays on")
	}
	d.Play(1)
	// The fade took the track to 1.5 s, so it ends 1.5 s from here.
	wantLevels(t, listen(d, 2), map[float64]float64{0.25: -40, 0.9: 0, 1.25: -40, 1.5: -80})
}

func TestSkipFadesToAnotherTrackEvenWhenStopped(t *testing.T) {
	d := newDeck(t, album)
	d.Play(1)
	listen(d, 0.6)
	first := d.Title()
	d.Skip()
	wantLevels(t, listen(d, 1.2), map[float64]float64{0.25: -40, 0.5: -80, 0.75: -40, 1.1: 0})
	second := d.Title()
	d.Stop()
	listen(d, 0.6)
	third := d.Title()
	d.Skip()
	wantLevels(t, listen(d, 0.1), map[float64]float64{0.05: -99})
	if first == second || d.Title() == third || d.Playing() {
		t.Errorf("the tracks were %q, %q, %q and %q", first, second, third, d.Title())
	}
}

func TestShuffleDealsEveryTrackAndNeverRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(2, 6).Draw(t, "tracks")
		list := playlist{tracks: []int{0, 1, 2, 3, 4, 5}[:count]}
		list.shuffle(rapid.Uint64().Draw(t, "seed"))
		last := rapid.IntRange(noTrack, count-1).Draw(t, "last")
		for range 5 {
			var round []int
			for range count {
				track := list.next(last)
				if track == last {
					t.Fatalf("track %d plays twice running", track)
				}
				last, round = track, append(round, track)
			}
			if slices.Sort(round); !slices.Equal(round, list.tracks) {
				t.Fatalf("a round has %v", round)
			}
		}
	})
}

func TestSeedsGiveDifferentOrders(t *testing.T) {
	openers := map[string]bool{}
	for seed := range uint64(20) {
		d := newDeck(t, album)
		d.Play(seed)
		listen(d, 0.01)
		openers[d.Title()] = true
	}
	if fmt.Sprint(openers) != "map[a:true b:true c:true]" {
		t.Errorf("runs open with %v", openers)
	}
}

func TestBadTracksAreNamedOnceAndTheNextFolderStandsIn(t *testing.T) {
	spoilt := steady(level, 2)
	copy(spoilt.Data[len(spoilt.Data)/8*4:], "\xff\xff\xff\xff") // not a number
	bad := fstest.MapFS{"empty.ogg": {}, "short.wav": steady(level, 0.1), "spoilt.wav": spoilt}
	var said []string
	d := NewDeck(func(file string, _ error) { said = append(said, file) }, bad, fstest.MapFS{"good.wav": twoSeconds})
	d.Play(1)
	listen(d, 6)
	if slices.Sort(said); fmt.Sprint(said) != "[empty.ogg short.wav spoilt.wav]" || d.Title() != "good" {
		t.Errorf("%q plays after notices of %v", d.Title(), said)
	}

	d = NewDeck(func(string, error) {}, bad)
	if d.Play(1); listen(d, 2) != nil && (d.Playing() || d.Title() != "") {
		t.Error("a deck with nothing to play keeps the engine awake")
	}
}

func TestALoudTrackIsTurnedDown(t *testing.T) {
	d := newDeck(t, fstest.MapFS{"loud.wav": steady(0.7, 6)})
	d.Play(1)
	wantLevels(t, listen(d, 5.1), map[float64]float64{5: loudestDB - dsp.ToDB(level)})
}

func TestALiveDeckPlaysWhatADirectOneDoesWithoutAllocating(t *testing.T) {
	// The last skip comes when the decoder is already into the next track.
	script := func(d *Deck, settle func()) (titles string, sound []dsp.Frame) {
		for i := range 700 {
			switch d.Play(uint64(i / 500)); i {
			case 70, 250:
				d.Skip()
			}
			d.MixInto(nil)
			settle()
			d.MixInto(nil)
			settle()
			sound = append(sound, listen(d, 0.01)...)
			if !strings.HasSuffix(titles, d.Title()) {
				titles += d.Title()
			}
		}
		return titles, sound
	}
	wantTitles, want := script(newDeck(t, album), func() {})
	synctest.Test(t, func(t *testing.T) {
		d := NewLiveDeck(nil, album)
		ctx, stop := context.WithCancel(t.Context())
		go d.Feed(ctx)
		if titles, got := script(d, synctest.Wait); titles != wantTitles || !slices.Equal(got, want) {
			t.Errorf("the live deck plays %q, and the direct one %q", titles, wantTitles)
		}
		// With the decoder gone, mixing runs dry but does not wait.
		stop()
		synctest.Wait()
		block := make([]dsp.Frame, dsp.Rate/10)
		if n := testing.AllocsPerRun(1, func() { d.MixInto(block); d.Skip(); d.MixInto(block); d.MixInto(block) }); n != 0 {
			t.Errorf("%v allocations", n)
		}
	})
}

func TestBuiltInMusicIsLongAndAllSoundIsSmall(t *testing.T) {
	tracks, err := Find(sounds.Music, maxEntries)
	if len(tracks) < 4 || err != nil {
		t.Fatalf("the tracks are %v, %v", tracks, err)
	}
	for _, track := range tracks {
		file, err := pcm.Open(sounds.Music, track)
		if err != nil || file.Left() < 60*dsp.Rate {
			t.Errorf("%s is under a minute, or %v", track, err)
		}
	}
	var size int64
	for _, files := range []fs.FS{sounds.Files, sounds.Music} {
		names, _ := Find(files, maxEntries)
		for _, name := range names {
			info, _ := fs.Stat(files, name)
			size += info.Size()
		}
	}
	if size >= 6e6 {
		t.Errorf("the embedded sound is %d bytes", size)
	}
}
