// Package pcm reads WAV and OGG files into clips at the engine's rate, and writes WAV files.
package pcm

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/wav"

	"sstui/audio/dsp"
)

// Limits on what is read.
const (
	maxFileBytes = 256 << 20
	maxSeconds   = 10 * 60
	minRateHz    = 4000
	maxRateHz    = 384000
)

// Read decodes a whole WAV or OGG Vorbis file, whatever its sample rate.
func Read(r io.Reader) (dsp.Clip, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	switch {
	case len(data) == 0:
		return nil, errors.New("the file is empty")
	case len(data) > maxFileBytes:
		return nil, fmt.Errorf("the file is over the limit of %d MB", maxFileBytes>>20)
	case bytes.HasPrefix(data, []byte("RIFF")):
		return decodeWAV(data)
	case bytes.HasPrefix(data, []byte("OggS")):
		return decodeOGG(data)
	}
	return nil, fmt.Errorf("not a WAV or OGG file: it starts with %+q", data[:min(4, len(data))])
}

// newClip makes room for a file's sound, if it is within the limits.
func newClip(channels, frames, rateHz int) (dsp.Clip, error) {
	switch {
	case channels < 1 || channels > 2:
		return nil, fmt.Errorf("it has %d channels; only mono and stereo are read", channels)
	case rateHz < minRateHz || rateHz > maxRateHz:
		return nil, fmt.Errorf("its sample rate of %d Hz is outside %d to %d", rateHz, minRateHz, maxRateHz)
	case frames <= 0:
		return nil, errors.New("it holds no sound")
	case frames > maxSeconds*rateHz:
		return nil, fmt.Errorf("it is over the limit of %d minutes", maxSeconds/60)
	}
	clip := make(dsp.Clip, channels)
	for ch := range clip {
		clip[ch] = make([]float32, frames)
	}
	return clip, nil
}

// WriteFile writes sound to a WAV file at the engine's rate. A sample past full scale is clipped.
func WriteFile(path string, sound beep.Streamer, channels, bits int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	err = wav.Encode(file, sound, beep.Format{SampleRate: dsp.Rate, NumChannels: channels, Precision: bits / 8})
	return errors.Join(err, file.Close())
}

// Stream plays clip once through effect.
func Stream(clip dsp.Clip, effect dsp.Effect) beep.Streamer {
	voice := dsp.NewVoice(clip, 1, 1)
	return beep.Take(clip.Len(), beep.StreamerFunc(func(block []dsp.Frame) (int, bool) {
		clear(block)
		voice.MixInto(block)
		effect.Process(block)
		return len(block), true
	}))
}
