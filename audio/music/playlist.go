package music

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"sstui/audio/pcm"
)

// maxEntries is how many files and folders are looked at, so that the root of a disk is soon given up on.
const maxEntries = 20000

// noTrack stands for a track's index where there is none.
const noTrack = -1

// Find lists the OGG and WAV files in a folder and those below it, up to a count.
// With an error, it still returns what it found.
func Find(folder fs.FS, most int) (files []string, err error) {
	entries := 0
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case err != nil && name == ".":
			return pcm.Cause(err)
		case entries > maxEntries:
			return fmt.Errorf("over the limit of %d files and folders", maxEntries)
		case err != nil || name != "." && entry.IsDir() && pcm.Hidden(name):
			return fs.SkipDir
		case !entry.IsDir() && !pcm.Hidden(name) && pcm.Readable(name):
			if files = append(files, name); len(files) == most {
				return fs.SkipAll
			}
		}
		return nil
	})
	return files, err
}

func title(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// playlist deals every track once, then shuffles again.
type playlist struct {
	tracks []int // those that may still be played
	queue  []int
	random *rand.Rand
}

func (p *playlist) shuffle(seed uint64) { p.queue, p.random = nil, rand.New(rand.NewPCG(seed, 0)) }

// next gives a track other than the last, if there is one.
func (p *playlist) next(last int) int {
	if len(p.tracks) == 0 {
		return noTrack
	}
	if len(p.queue) == 0 {
		p.queue = slices.Clone(p.tracks)
		p.random.Shuffle(len(p.queue), func(i, j int) { p.queue[i], p.queue[j] = p.queue[j], p.queue[i] })
	}
	if end := len(p.queue) - 1; p.queue[0] == last {
		p.queue[0], p.queue[end] = p.queue[end], p.queue[0]
	}
	track := p.queue[0]
	p.queue = p.queue[1:]
	return track
}

func (p *playlist) drop(track int) {
	is := func(other int) bool { return other == track }
	p.tracks, p.queue = slices.DeleteFunc(p.tracks, is), slices.DeleteFunc(p.queue, is)
}
