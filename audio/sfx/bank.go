package sfx

import (
	"fmt"
	"io/fs"
	"path"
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
	shots [len(shotFiles)]dsp.Clip
}

// Replacements are clips to play in place of the built-in ones, by the names that Names lists.
type Replacements map[string]dsp.Clip

// NameOf is the name that a file would replace: its own without the extension, in the form of an id.
func NameOf(file string) string {
	return strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(strings.TrimSuffix(file, path.Ext(file))))
}

// Names lists what can be replaced: each cue but the music, and each sample.
func Names() []string {
	var names []string
	files := slices.Concat(blockFiles[:], shotFiles[:])
	for cue, info := range cues {
		if Cue(cue) != Music {
			names, files = append(names, info.id), append(files, info.files...)
		}
	}
	for _, file := range files {
		names = append(names, NameOf(file))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Load decodes every sample in files that is not replaced, trying each once. The bank
// is always usable: a sample that cannot be read stays silent, and one error names them all.
func Load(files fs.FS, own Replacements) (*Bank, error) {
	l := loader{files: files, own: own}
	var bank Bank
	for cue, info := range cues {
		for i, file := range info.files {
			// The thrust cue's name is its voice's, and leaves the rumble alone.
			if Cue(cue) == Thrust && i == rumbleFile {
				bank.clips[cue] = append(bank.clips[cue], l.sample(file, nil).Seamless())
			} else {
				bank.clips[cue] = append(bank.clips[cue], l.sample(file, own[info.id]))
			}
		}
	}
	bank.clips[Thrust][voiceFile] = loopedTo(bank.clips[Thrust][voiceFile], dsp.Frames(minThrustSeconds))
	for i, file := range shotFiles {
		bank.shots[i] = l.sample(file, nil)
	}
	var recipes assembler
	for b, file := range blockFiles {
		recipes.blocks[b] = l.sample(file, nil)
	}
	for cue := Warning; cue < cueCount; cue++ {
		clip := own[cue.String()]
		switch {
		case clip != nil:
		case cue == Warning:
			clip = warningBeep()
		case cue.Sonar():
			clip = tones[cue-firstSonar].clip()
		default:
			clip = recipes.mixDown(cues[cue].recipe)
		}
		bank.clips[cue] = []dsp.Clip{clip}
	}
	if l.missing != nil {
		return &bank, fmt.Errorf("cannot read %s", strings.Join(l.missing, ", "))
	}
	return &bank, nil
}

type loader struct {
	files   fs.FS
	own     Replacements
	missing []string
}

// sample gives the file's own replacement, or else its cue's, or else the file.
func (l *loader) sample(file string, forCue dsp.Clip) dsp.Clip {
	if clip := l.own[NameOf(file)]; clip != nil {
		return clip
	}
	if forCue != nil {
		return forCue
	}
	clip, err := readClip(l.files, file)
	if err != nil {
		l.missing = append(l.missing, fmt.Sprintf("%s (%v)", file, err))
	}
	return clip
}

func readClip(files fs.FS, name string) (dsp.Clip, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return pcm.Read(file)
}

// loopedTo repeats a clip that is shorter than frames until it is that long.
func loopedTo(clip dsp.Clip, frames int) dsp.Clip {
	if clip.Len() >= frames {
		return clip
	}
	looped := make(dsp.Clip, len(clip))
	for ch, loop := range clip.Seamless() {
		// The first time round keeps the start that was blended away.
		start := clip[ch][:clip.Len()-len(loop)]
		looped[ch] = slices.Concat(start, slices.Repeat(loop, frames/len(loop)+1))[:frames]
	}
	return looped
}
