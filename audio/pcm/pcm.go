// Package pcm reads WAV and OGG files at the engine's rate, whole or as a stream, and writes WAV files.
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

// Limits on what Read holds in memory.
const (
	maxFileBytes = 256 << 20
	maxMinutes   = 10
)

// Read decodes a whole WAV or OGG Vorbis file, whatever its sample rate.
func Read(r io.Reader) (dsp.Clip, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("the file is over the limit of %d MB", maxFileBytes>>20)
	}
	decoder, err := NewDecoder(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	return decoder.Clip(maxMinutes)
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
