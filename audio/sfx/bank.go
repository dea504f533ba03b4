package sfx

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"sstui/audio/dsp"
	"sstui/audio/pcm"
)

// minThrustSeconds keeps the thrust sample longer than the crossfade's lead at the highest pitch.
const minThrustSeconds = 8

// Bank is the decoded samples. It never changes, so engines can share one.
type Bank struct {
	clips [cueCount][]dsp.Clip
}

// Load decodes every sample in files, trying each once. The bank is always
// usable: a sample that cannot be read stays silent, and one error names them all.
func Load(files fs.FS) (*Bank, error) {
	var bank Bank
	var missing []string
	for cue, info := range cues {
		for _, name := range info.files {
			clip, err := readClip(files, name)
			if err != nil {
				missing = append(missing, fmt.Sprintf("%s (%v)", name, err))
			}
			bank.clips[cue] = append(bank.clips[cue], clip)
		}
	}
	loopTo(bank.clips[Thrust][voiceFile], dsp.Frames(minThrustSeconds))
	bank.clips[Warning] = []dsp.Clip{warningBeep()}
	if missing != nil {
		return &bank, fmt.Errorf("cannot read %s", strings.Join(missing, ", "))
	}
	return &bank, nil
}

func readClip(files fs.FS, name string) (dsp.Clip, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return pcm.Read(file)
}

// loopTo repeats a clip that is shorter than frames until it is that long.
func loopTo(clip dsp.Clip, frames int) {
	for ch, samples := range clip {
		if len(samples) < frames {
			clip[ch] = slices.Repeat(samples, frames/len(samples)+1)[:frames]
		}
	}
}
