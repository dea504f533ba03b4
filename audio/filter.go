package audio

import (
	"fmt"
	"os"

	"sstui/audio/dsp"
	"sstui/audio/pcm"
)

// fileBits is the depth of the WAV files that are written.
const fileBits = 24

// FilterFile runs a sound file through a fresh "thrust" or "reward" sub-bus,
// into a 48 kHz, 24-bit WAV file with the same length and channels. An unknown
// bus or an unreadable file is an InputError, and leaves outPath untouched.
func FilterFile(busID, inPath, outPath string) error {
	bus, err := parseBus(busID)
	if err != nil {
		return err
	}
	clip, err := readFile(inPath)
	if err != nil {
		return InputError{fmt.Errorf("cannot read %q: %w", inPath, pcm.Cause(err))}
	}
	return pcm.WriteFile(outPath, pcm.Stream(clip, bus), len(clip), fileBits)
}

func readFile(path string) (dsp.Clip, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return pcm.Read(file)
}
