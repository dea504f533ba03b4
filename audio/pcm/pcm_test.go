package pcm

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sstui/audio/dsp"
	"sstui/sounds"
)

func chunk(name string, body []byte) []byte {
	return slices.Concat([]byte(name), le.AppendUint32(nil, uint32(len(body))), body, make([]byte, len(body)%2))
}

func riff(chunks ...[]byte) []byte {
	return chunk("RIFF", slices.Concat([]byte("WAVE"), slices.Concat(chunks...)))
}

func encode[T any](values ...T) []byte {
	data, err := binary.Append(nil, le, values)
	if err != nil {
		panic(err)
	}
	return data
}

func format(encoding, channels uint16, rateHz uint32, bits uint16, extra ...byte) []byte {
	frame := channels * bits / 8
	return chunk("fmt ", slices.Concat(encode(encoding, channels), encode(rateHz, rateHz*uint32(frame)), encode(frame, bits), extra))
}

func read(t *testing.T, file []byte) dsp.Clip {
	t.Helper()
	clip, err := Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return clip
}

func TestOrdinaryWAVFormsReadAlike(t *testing.T) {
	mono16, data16 := format(1, 1, 48000, 16), chunk("data", encode[int16](16384, -8192))
	floats := chunk("data", encode[float32](0.5, -0.25))
	for name, file := range map[string][]byte{
		"8-bit":           riff(format(1, 1, 48000, 8), chunk("data", []byte{192, 96})),
		"16-bit":          riff(mono16, data16),
		"24-bit":          riff(format(1, 1, 48000, 24), chunk("data", []byte{0, 0, 0x40, 0, 0, 0xe0})),
		"32-bit":          riff(format(1, 1, 48000, 32), chunk("data", encode[int32](1<<30, -1<<29))),
		"float":           riff(format(3, 1, 48000, 32, 0, 0), floats),
		"double":          riff(format(3, 1, 48000, 64), chunk("data", encode(0.5, -0.25))),
		"extensible":      riff(format(0xfffe, 1, 48000, 32, encode[uint16](22, 32, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0)...), floats),
		"tags round it":   riff(chunk("JUNK", []byte("odd")), mono16, chunk("bext", nil), data16, chunk("LIST", []byte("INFO"))),
		"data first":      riff(data16, mono16),
		"written to pipe": slices.Concat(riff(mono16), []byte("data\xff\xff\xff\xff"), data16[8:]),
	} {
		if clip := read(t, file); len(clip) != 1 || !slices.Equal(clip[0], []float32{0.5, -0.25}) {
			t.Errorf("%s reads as %v", name, clip)
		}
	}
	if clip := read(t, riff(format(1, 2, 48000, 16), data16)); fmt.Sprint(clip) != "[[0.5] [-0.25]]" {
		t.Errorf("stereo reads as %v", clip)
	}
}

func TestBadFilesNameTheirFault(t *testing.T) {
	data := chunk("data", make([]byte, 400))
	good := riff(format(1, 1, 48000, 16), data)
	ogg, _ := sounds.Files.ReadFile("gong.ogg")
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "empty"},
		{[]byte("ID3\x1b[2J"), `not a WAV or OGG file: it starts with "ID3\x1b"`},
		{[]byte("RIFF\x00\x00\x00\x00WEBP"), `type "WEBP"`},
		{good[:6], "truncated"},
		{good[:30], "truncated"},
		{good[:144], `truncated: its "data" chunk has 100 of 400 bytes`},
		{riff(chunk("fmt ", nil), data), "too short"},
		{riff(format(1, 1, 48000, 16), chunk("data", nil)), "no sound"},
		{riff(format(2, 1, 48000, 4), data), "save it as PCM"},
		{riff(format(1, 6, 48000, 16), data), "6 channels"},
		{riff(format(1, 0, 48000, 16), data), "0 channels"},
		{riff(format(1, 1, 1, 16), data), "1 Hz"},
		{riff(format(1, 1, 4000, 8), chunk("data", make([]byte, 4000*601))), "10 minutes"},
		{riff(format(3, 1, 48000, 64), chunk("data", encode(0, math.NaN()))), "frame 1 has the value NaN"},
		{ogg[:100], "truncated"},
		{ogg[:len(ogg)/2], "truncated"},
		{ogg[:bytes.LastIndex(ogg, []byte("OggS"))], "truncated"},
	} {
		if _, err := Read(bytes.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d bytes: got %v, want %q", len(c.file), err, c.want)
		}
	}
}

func TestDamagedFilesNeverPanic(t *testing.T) {
	ogg, _ := sounds.Files.ReadFile("reward.ogg")
	wav := riff(format(1, 2, 48000, 16), chunk("data", make([]byte, 64)))
	rapid.Check(t, func(t *rapid.T) {
		file := slices.Clone(rapid.SampledFrom([][]byte{wav, wav, ogg}).Draw(t, "file"))
		for range rapid.IntRange(1, 4).Draw(t, "faults") {
			file[rapid.IntRange(0, len(file)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		}
		if clip, err := Read(bytes.NewReader(file)); (err == nil) == (clip.Len() == 0) {
			t.Fatalf("%d frames, and the error %v", clip.Len(), err)
		}
	})
}

func TestOtherRatesKeepPitchAndLengthAndDoNotAlias(t *testing.T) {
	tone := func(hz, rateHz float64, i int) float64 { return math.Sin(2 * math.Pi * hz * float64(i) / rateHz) }
	for _, c := range []struct{ rateHz, hz, kept float64 }{
		{8000, 1000, 1}, {22050, 8000, 1}, {44100, 15000, 1}, {96000, 15000, 1}, {96000, 33000, 0},
	} {
		in := make([]float64, int(c.rateHz/10))
		for i := range in {
			in[i] = tone(c.hz, c.rateHz, i)
		}
		out := read(t, riff(format(3, 1, uint32(c.rateHz), 64), chunk("data", encode(in...))))[0]
		if len(out) != 4800 {
			t.Fatalf("%v: %d frames, want 4800", c, len(out))
		}
		for i := 200; i < 4600; i++ {
			if want := c.kept * tone(c.hz, 48000, i); math.Abs(float64(out[i])-want) > 0.001 {
				t.Fatalf("%v: frame %d is %v, want %v", c, i, out[i], want)
			}
		}
	}
}

func TestWriteFileKeepsSamplesAndClipsOvers(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.wav")
	if err := WriteFile(path, Stream(dsp.Clip{{0.25, -2}, {-0.125, 0}}, dsp.Gain(2)), 2, 24); err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(path)
	want := riff(format(1, 2, 48000, 24), chunk("data", []byte{0, 0, 0x40, 0, 0, 0xe0, 0, 0, 0x80, 0, 0, 0}))
	if !bytes.Equal(got, want) {
		t.Errorf("wrote\n%x, want\n%x", got, want)
	}
}
