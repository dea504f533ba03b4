package pcm

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"sstui/audio/dsp"
)

// beep's WAV decoder is not used: it refuses the 32-bit and float files that
// sound editors save, and never comes to the end of a truncated one.

const (
	riffHeaderBytes  = 12
	chunkHeaderBytes = 8
	formatBytes      = 16
	subFormatOffset  = 24

	encodingInteger    = 1
	encodingFloat      = 3
	encodingExtensible = 0xfffe

	// unknownSize and above is what programs put for the data's size when they write to a pipe.
	unknownSize = 0x7fff0000
	// maxFloatSample is far above any real overshoot.
	maxFloatSample = 1 << 16
)

var le = binary.LittleEndian

func decodeWAV(file []byte) (dsp.Clip, error) {
	format, data, err := findChunks(file)
	if err != nil {
		return nil, err
	}
	encoding, channels := le.Uint16(format), int(le.Uint16(format[2:]))
	rateHz, width := int(le.Uint32(format[4:])), (int(le.Uint16(format[14:]))+7)/8
	if encoding == encodingExtensible && len(format) >= subFormatOffset+2 {
		encoding = le.Uint16(format[subFormatOffset:])
	}
	decode := sampleDecoder(encoding, width)
	if decode == nil {
		return nil, fmt.Errorf("WAV encoding %#x at %d bits is not read; save it as PCM or float", encoding, width*8)
	}
	clip, err := newClip(channels, len(data)/max(1, channels*width), rateHz)
	if err != nil {
		return nil, err
	}
	for ch, samples := range clip {
		for i := range samples {
			x := decode(data[(i*channels+ch)*width:][:width])
			if math.IsNaN(x) || math.Abs(x) > maxFloatSample {
				return nil, fmt.Errorf("damaged: frame %d has the value %g", i, x)
			}
			samples[i] = float32(x)
		}
	}
	return resample(clip, rateHz), nil
}

// findChunks returns the bodies of the format and data chunks.
func findChunks(file []byte) (format, data []byte, err error) {
	if len(file) >= riffHeaderBytes && string(file[8:riffHeaderBytes]) != "WAVE" {
		return nil, nil, fmt.Errorf("not a WAV file: it is a RIFF file of type %+q", file[8:riffHeaderBytes])
	}
	rest := file[min(riffHeaderBytes, len(file)):]
	for format == nil || data == nil {
		if len(rest) < chunkHeaderBytes {
			return nil, nil, errors.New("truncated: it ends before its format and sound")
		}
		name, size := string(rest[:4]), int64(le.Uint32(rest[4:]))
		rest = rest[chunkHeaderBytes:]
		have := int64(len(rest))
		if name == "data" && size >= unknownSize {
			size = have
		}
		if size > have {
			return nil, nil, fmt.Errorf("truncated: its %+q chunk has %d of %d bytes", name, have, size)
		}
		switch name {
		case "fmt ":
			format = rest[:size]
		case "data":
			data = rest[:size]
		}
		rest = rest[min(size+size%2, have):]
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
