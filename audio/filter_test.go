package audio

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/wav"

	"sstui/audio/dsp"
)

const references = "sfx/testdata/webaudio/"

func wantInputError(t *testing.T, err error, text string) {
	t.Helper()
	if _, ok := errors.AsType[InputError](err); !ok || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an InputError with %q", err, text)
	}
}

// readWAV reads a 48 kHz, 24-bit file with beep's decoder, not ours.
func readWAV(t *testing.T, path string, channels int) []dsp.Frame {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	stream, format, err := wav.Decode(file)
	if want := (beep.Format{SampleRate: 48000, NumChannels: channels, Precision: 3}); err != nil || format != want {
		t.Fatalf("%s is %+v, %v; want %+v", path, format, err, want)
	}
	sound := make([]dsp.Frame, stream.Len())
	stream.Stream(sound)
	return sound
}

// sameSound checks that no sample differs by more than withinDB.
func sameSound(t *testing.T, got, want []dsp.Frame, withinDB float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%d frames, want %d", len(got), len(want))
	}
	for i := range got {
		if max(math.Abs(got[i][0]-want[i][0]), math.Abs(got[i][1]-want[i][1])) > dsp.FromDB(withinDB) {
			t.Fatalf("frame %d is %v, want %v", i, got[i], want[i])
		}
	}
}

func TestFilterFileMatchesChromium(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.wav")
	for bus, in := range map[string]string{"thrust": "rumble.in.wav", "Reward": "chime.in.wav"} {
		if err := FilterFile(bus, references+in, out); err != nil {
			t.Fatal(err)
		}
		sameSound(t, readWAV(t, out, 1), readWAV(t, references+strings.ToLower(bus)+"-bus.out.wav", 1), -70)
	}
}

func TestFilterFileKeepsStereo(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.wav")
	if err := FilterFile("reward", "../sounds/reward.ogg", out); err != nil {
		t.Fatal(err)
	}
	if sound := readWAV(t, out, 2); len(sound) != 48000 || sound[9000][0] == sound[9000][1] {
		t.Errorf("%d frames, want a second of stereo", len(sound))
	}
}

func TestFilterFileRefusesBadInputAndLosesNothing(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "out.wav")
	if err := os.WriteFile(out, []byte("RIFF"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantInputError(t, FilterFile("trust", references+"chime.in.wav", out), `did you mean "thrust"`)
	wantInputError(t, FilterFile("thrust", filepath.Join(dir, "no\x1b.wav"), out), `no\x1b.wav"`)
	wantInputError(t, FilterFile("thrust", dir, out), "cannot read")
	wantInputError(t, FilterFile("thrust", out, out), "truncated")
	if kept, _ := os.ReadFile(out); string(kept) != "RIFF" {
		t.Errorf("the output became %q", kept)
	}
}
