package audio

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"sstui/audio/dsp"
	"sstui/audio/pcm"
	"sstui/audio/sfx"
	"sstui/game/names"
)

// Limits on a folder of samples, which are all held in memory.
const (
	maxPackEntries   = 2000
	maxSampleMinutes = 2
	maxPackMinutes   = 10
)

// unreadKinds are sound files that are named, not passed over, since they were surely meant to play.
var unreadKinds = []string{".mp3", ".flac", ".m4a", ".aac", ".aif", ".aiff", ".opus", ".wma"}

// pack is a player's folder of replacement samples.
type pack struct {
	folder fs.FS
	files  []string
}

func listPack(dir string) (pack, error) {
	p := pack{folder: os.DirFS(dir)}
	folder, err := p.folder.Open(".")
	if err != nil {
		return pack{}, err
	}
	defer folder.Close()
	entries, err := folder.(fs.ReadDirFile).ReadDir(maxPackEntries + 1)
	if err != nil && !errors.Is(err, io.EOF) {
		return pack{}, err
	}
	if len(entries) > maxPackEntries {
		return pack{}, fmt.Errorf("over the limit of %d files", maxPackEntries)
	}
	for _, entry := range entries {
		if file := entry.Name(); !pcm.Hidden(file) && (pcm.Readable(file) || slices.Contains(unreadKinds, strings.ToLower(path.Ext(file)))) {
			p.files = append(p.files, file)
		}
	}
	// Backwards, a WAV file comes before the OGG or MP3 file of the same name.
	slices.Sort(p.files)
	slices.Reverse(p.files)
	return p, nil
}

// read decodes the samples. Each file that it cannot use is named once.
func (p pack) read(warn notify, cancelled func() bool) sfx.Replacements {
	own, known, room := sfx.Replacements{}, sfx.Names(), maxPackMinutes*60*dsp.Rate
	for _, file := range p.files {
		if cancelled() {
			break
		}
		var err error
		switch name := sfx.NameOf(file); {
		case !slices.Contains(known, name):
			err = fmt.Errorf("unknown name; did you mean %s?", names.Nearest(name, known))
		case own[name] != nil:
			err = fmt.Errorf("another file replaces %s", name)
		default:
			own[name], err = p.decode(file, room)
			room -= own[name].Len()
		}
		if err != nil {
			warn.skipped(file, err)
		}
	}
	return own
}

func (p pack) decode(name string, room int) (dsp.Clip, error) {
	file, err := pcm.Open(p.folder, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if file.Left() > room && room < maxPackMinutes*60*dsp.Rate {
		return nil, fmt.Errorf("the folder is over %d minutes in all", maxPackMinutes)
	}
	return file.Clip(maxSampleMinutes)
}
