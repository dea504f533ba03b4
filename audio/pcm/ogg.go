package pcm

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/gopxl/beep/v2/vorbis"

	"sstui/audio/dsp"
)

// An OGG page's header ends with the count of its segments, whose sizes follow.
const (
	pageHeaderBytes = 27
	pageFlagsOffset = 5
	lastPageFlag    = 4
)

func decodeOGG(data []byte) (clip dsp.Clip, err error) {
	if !hasLastPage(data) {
		return nil, errors.New("truncated: its last OGG page is missing")
	}
	// The decoder panics on some damaged files.
	defer func() {
		if recover() != nil {
			clip, err = nil, errors.New("damaged: its Vorbis data cannot be decoded")
		}
	}()
	// The decoder learns the length by seeking, which io.NopCloser alone would hide.
	stream, format, err := vorbis.Decode(struct {
		io.ReadSeeker
		io.Closer
	}{bytes.NewReader(data), io.NopCloser(nil)})
	if err != nil {
		return nil, fmt.Errorf("damaged, or not OGG Vorbis: %w", err)
	}
	clip, err = newClip(format.NumChannels, stream.Len(), int(format.SampleRate))
	if err != nil {
		return nil, err
	}
	block := make([]dsp.Frame, 1024)
	for at := 0; at < clip.Len(); {
		n, _ := stream.Stream(block[:min(len(block), clip.Len()-at)])
		if n == 0 {
			return nil, fmt.Errorf("damaged: the sound stops after %d of %d frames", at, clip.Len())
		}
		for ch, samples := range clip {
			for i, frame := range block[:n] {
				samples[at+i] = float32(frame[ch])
			}
		}
		at += n
	}
	return resample(clip, int(format.SampleRate)), nil
}

// hasLastPage tells a whole file from a cut one, which the decoder would take for a shorter sound.
func hasLastPage(data []byte) bool {
	for len(data) >= pageHeaderBytes {
		bodyAt := pageHeaderBytes + int(data[pageHeaderBytes-1])
		end := bodyAt
		for _, size := range data[pageHeaderBytes:min(bodyAt, len(data))] {
			end += int(size)
		}
		if end > len(data) {
			return false
		}
		if data[pageFlagsOffset]&lastPageFlag != 0 {
			return true
		}
		data = data[end:]
	}
	return false
}
