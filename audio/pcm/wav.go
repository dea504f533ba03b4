package pcm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"sstui/audio/dsp"
)

// beep's WAV decoder is not used: it refuses the 32-bit and float files that
// sound editors save, and never comes to the end of a truncated one.

const (
	riffHeaderBytes  = 12
	chunkHeaderBytes = 8
	formatBytes      = 16
	subFormatOffset  = 24
	maxChunks        = 1000

	encodingInteger    = 1
	encodingFloat      = 3
	encodingExtensible = 0xfffe

	// unknownSize and above is what programs put for the data's size when they write to a pipe.
	unknownSize = 0x7fff0000
	// maxFloatSample is far above any real overshoot.
	maxFloatSample = 1 << 16
)

var le = binary.LittleEndian

func openWAV(file *io.SectionReader) (source, error) {
	format, data, err := findChunks(file)
	if err != nil {
		return source{}, err
	}
	encoding, channels := le.Uint16(format), int(le.Uint16(format[2:]))
	rateHz, width := int(le.Uint32(format[4:])), (int(le.Uint16(format[14:]))+7)/8
	if encoding == encodingExtensible && len(format) >= subFormatOffset+2 {
		encoding = le.Uint16(format[subFormatOffset:])
	}
	decode := sampleDecoder(encoding, width)
	if decode == nil {
		return source{}, fmt.Errorf("WAV encoding %#x at %d bits is not read; save it as PCM or float", encoding, width*8)
	}
	frameBytes, at := max(1, channels*width), 0
	var raw []byte
	return source{channels, rateHz, int(data.Size() / int64(frameBytes)), func(block []dsp.Frame) error {
		raw = slices.Grow(raw[:0], len(block)*frameBytes)[:len(block)*frameBytes]
		if _, err := io.ReadFull(data, raw); err != nil {
			return err
		}
		for i := range block {
			frame := raw[i*frameBytes:][:frameBytes]
			block[i] = dsp.Frame{decode(frame[:width]), decode(frame[frameBytes-width:])}
			for _, x := range block[i] {
				if math.IsNaN(x) || math.Abs(x) > maxFloatSample {
					return fmt.Errorf("damaged: frame %d has the value %g", at+i, x)
				}
			}
		}
		at += len(block)
		return nil
	}}, nil
}

// findChunks returns the bodies of the format and data chunks.
func findChunks(file *io.SectionReader) (format []byte, data *io.SectionReader, err error) {
	if header := peek(file, 0, riffHeaderBytes); len(header) == riffHeaderBytes && string(header[8:]) != "WAVE" {
		return nil, nil, fmt.Errorf("not a WAV file: it is a RIFF file of type %+q", header[8:])
	}
	at := int64(riffHeaderBytes)
	for chunks := 0; format == nil || data == nil; chunks++ {
		header := peek(file, at, chunkHeaderBytes)
		if len(header) < chunkHeaderBytes {
			return nil, nil, errors.New("truncated: it ends before its format and sound")
		}
		if chunks == maxChunks {
			return nil, nil, fmt.Errorf("damaged: no sound in its first %d chunks", maxChunks)
		}
		name, size := string(header[:4]), int64(le.Uint32(header[4:]))
		at += chunkHeaderBytes
		have := file.Size() - at
		if name == "data" && size >= unknownSize {
			size = have
		}
		if size > have {
			return nil, nil, fmt.Errorf("truncated: its %+q chunk has %d of %d bytes", name, have, size)
		}
		switch name {
		case "fmt ":
			format = peek(file, at, min(size, subFormatOffset+2))
		case "data":
			data = io.NewSectionReader(file, at, size)
		}
		at += size + size%2
	}
	if len(format) < formatBytes {
		return nil, nil, errors.New("damaged: its format chunk is too short")
	}
	return format, data, nil
}

// sampleDecoder returns what turns one sample of width bytes into a number, or nil.
func sampleDecoder(encoding uint16, width int) func([]byte) float64 {
	switch {
	case encoding == encodingInteger && width == 1:
		return func(b []byte) float64 { return float64(b[0])/128 - 1 }
	case encoding == encodingInteger && width >= 2 && width <= 4:
		return func(b []byte) float64 {
			var word [4]byte
			copy(word[4-width:], b)
			return float64(int32(le.Uint32(word[:]))) / (1 << 31)
		}
	case encoding == encodingFloat && width == 4:
		return func(b []byte) float64 { return float64(math.Float32frombits(le.Uint32(b))) }
	case encoding == encodingFloat && width == 8:
		return func(b []byte) float64 { return math.Float64frombits(le.Uint64(b)) }
	}
	return nil
}
