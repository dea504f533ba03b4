package audio

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"

	"sstui/audio/music"
	"sstui/audio/pcm"
	"sstui/audio/sfx"
	"sstui/sounds"
)

// Library says where sounds and music come from. The zero Library is the built-in set.
type Library struct {
	pack  pack
	music fs.FS
	// loadBank, if set, stands in for decoding the embedded samples.
	loadBank func() (*sfx.Bank, error)
}

// OpenLibrary takes a folder of replacement samples and a folder of music; "" keeps the built-in ones.
// It only lists the folders. One that cannot be used is an InputError.
func OpenLibrary(soundsDir, musicDir string) (l Library, err error) {
	if soundsDir != "" {
		if l.pack, err = listPack(soundsDir); err != nil {
			return Library{}, InputError{fmt.Errorf("cannot use the sounds folder %q: %w", soundsDir, pcm.Cause(err))}
		}
	}
	if musicDir != "" {
		l.music = os.DirFS(musicDir)
		if found, err := music.Find(l.music, 1); len(found) == 0 {
			if err == nil {
				err = errors.New("it holds no OGG or WAV file")
			}
			return Library{}, InputError{fmt.Errorf("cannot use the music folder %q: %w", musicDir, err)}
		}
	}
	return l, nil
}

// load decodes the samples, and stops early if cancelled reports true.
func (l Library) load(warn notify, cancelled func() bool) *sfx.Bank {
	if l.loadBank == nil {
		l.loadBank = func() (*sfx.Bank, error) { return sfx.Load(sounds.Files, l.pack.read(warn, cancelled)) }
	}
	bank, err := l.loadBank()
	if err != nil {
		warn.say("Some sounds are silent: " + err.Error())
	}
	return bank
}

// musicFolders ends with the built-in music, which plays if none of the player's can.
func (l Library) musicFolders() []fs.FS {
	if l.music == nil {
		return []fs.FS{sounds.Music}
	}
	return []fs.FS{l.music, sounds.Music}
}

func (warn notify) badTrack(file string, cause error) {
	if file == "" {
		warn.say("Some music is left out: " + cause.Error())
	} else {
		warn.skipped(path.Base(file), cause)
	}
}

// fixedSeed picks the samples wherever the same call must give the same sound.
const fixedSeed = 1

// newFixedMixer makes a mixer that always sounds the same, with all cues or one alone.
func (l Library) newFixedMixer(warn notify, solo ...sfx.Cue) *mixer {
	engine := sfx.NewEngine(l.load(warn, func() bool { return false }), fixedSeed)
	for _, cue := range solo {
		engine.Solo(cue)
	}
	return newMixer(engine, music.NewDeck(warn.badTrack, l.musicFolders()...))
}
