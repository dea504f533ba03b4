package pcm

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"sstui/audio/dsp"
)

const (
	minRateHz = 4000
	maxRateHz = 384000
	// maxStreamBytes is about three hours of a CD-quality WAV file.
	maxStreamBytes  = 2 << 30
	clipBlockFrames = 4096
)

// source is a file's sound. read fills a block, and is never asked for more than there is.
type source struct {
	channels, rateHz, frames int
	read                     func(block []dsp.Frame) error
}

// Decoder reads a WAV or OGG Vorbis file a block at a time, at the engine's rate.
type Decoder struct {
	source source
	left   int
}

// NewDecoder reads a file's header, and refuses one that is cut short.
func NewDecoder(r io.ReaderAt, size int64) (d *Decoder, err error) {
	defer survive(&err)
	file := io.NewSectionReader(r, 0, size)
	var from source
	switch magic := peek(file, 0, 4); {
	case size == 0:
		err = errors.New("the file is empty")
	case size > maxStreamBytes:
		err = fmt.Errorf("the file is over the limit of %d GB", maxStreamBytes>>30)
	case string(magic) == "RIFF":
		from, err = openWAV(file)
	case string(magic) == "OggS":
		from, err = openOGG(file)
	default:
		err = fmt.Errorf("not a WAV or OGG file: it starts with %+q", magic)
	}
	switch {
	case err != nil:
		return nil, err
	case from.channels < 1 || from.channels > 2:
		return nil, fmt.Errorf("it has %d channels; only mono and stereo are read", from.channels)
	case from.rateHz < minRateHz || from.rateHz > maxRateHz:
		return nil, fmt.Errorf("its sample rate of %d Hz is outside %d to %d", from.rateHz, minRateHz, maxRateHz)
	case from.frames <= 0:
		return nil, errors.New("it holds no sound")
	}
	from = resampled(from)
	return &Decoder{source: from, left: from.frames}, nil
}

// File is a Decoder on an open file.
type File struct {
	*Decoder
	io.Closer
}

// Open starts to decode a file. Its errors do not repeat the name.
func Open(files fs.FS, name string) (File, error) {
	// Opening a pipe would wait for ever.
	info, err := fs.Stat(files, name)
	if err != nil {
		return File{}, Cause(err)
	}
	if !info.Mode().IsRegular() {
		return File{}, errors.New("not a file")
	}
	file, err := files.Open(name)
	if err != nil {
		return File{}, Cause(err)
	}
	decoder, err := NewDecoder(file.(io.ReaderAt), info.Size())
	if err != nil {
		file.Close()
		return File{}, err
	}
	return File{decoder, file}, nil
}

// Cause drops the path from a file system's error, for a message that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// peek returns as many of count bytes as the file has at an offset.
func peek(file io.ReaderAt, at, count int64) []byte {
	data := make([]byte, count)
	n, _ := file.ReadAt(data, at)
	return data[:n]
}

// survive is deferred round the Vorbis decoder, which panics on some damaged files.
func survive(err *error) {
	if recover() != nil {
		*err = errors.New("damaged: its sound cannot be decoded")
	}
}

// Left is how many frames are still to be read.
func (d *Decoder) Left() int { return d.left }

// Read fills as much of block as there is sound for, and returns that part. Mono comes on both channels.
func (d *Decoder) Read(block []dsp.Frame) (filled []dsp.Frame, err error) {
	defer survive(&err)
	if block = block[:min(len(block), d.left)]; len(block) == 0 {
		return nil, nil
	}
	d.left -= len(block)
	if err := d.source.read(block); err != nil {
		return nil, Cause(err)
	}
	return block, nil
}

// Clip reads all the rest, unless it lasts longer than maxMinutes.
func (d *Decoder) Clip(maxMinutes int) (dsp.Clip, error) {
	if d.left > maxMinutes*60*dsp.Rate {
		return nil, fmt.Errorf("it is over the limit of %d minutes", maxMinutes)
	}
	clip := make(dsp.Clip, d.source.channels)
	for ch := range clip {
		clip[ch] = make([]float32, 0, d.left)
	}
	for block := make([]dsp.Frame, clipBlockFrames); d.left > 0; {
		filled, err := d.Read(block)
		if err != nil {
			return nil, err
		}
		clip.Append(filled)
	}
	return clip, nil
}
