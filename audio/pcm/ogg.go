package pcm

import (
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

func openOGG(file *io.SectionReader) (source, error) {
	if err := findLastPage(file); err != nil {
		return source{}, err
	}
	// The decoder learns the length by seeking, which io.NopCloser alone would hide.
	stream, format, err := vorbis.Decode(struct {
		io.ReadSeeker
		io.Closer
	}{file, io.NopCloser(nil)})
	if err != nil {
		return source{}, errors.New("damaged, or not Vorbis (Opus is not read)")
	}
	return source{format.NumChannels, int(format.SampleRate), stream.Len(), func(block []dsp.Frame) error {
		for len(block) > 0 {
			n, _ := stream.Stream(block)
			if n == 0 {
				return fmt.Errorf("damaged: the sound stops after %d of %d frames", stream.Position(), stream.Len())
			}
			block = block[n:]
		}
		return nil
	}}, nil
}

// findLastPage tells a whole file from a cut one, which the decoder would take for a shorter sound.
func findLastPage(file *io.SectionReader) error {
	for at := int64(0); ; {
		header := peek(file, at, pageHeaderBytes)
		if len(header) < pageHeaderBytes || string(header[:4]) != "OggS" {
			break
		}
		segments := int64(header[pageHeaderBytes-1])
		sizes := peek(file, at+pageHeaderBytes, segments)
		at += pageHeaderBytes + segments
		for _, size := range sizes {
			at += int64(size)
		}
		if at <= file.Size() && header[pageFlagsOffset]&lastPageFlag != 0 {
			return nil
		}
	}
	return errors.New("truncated: its last OGG page is missing")
}
