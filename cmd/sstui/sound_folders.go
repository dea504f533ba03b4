package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sstui/audio"
	"sstui/internal/home"
)

// soundFolders finds the folders of sounds and music that a player's settings name.
type soundFolders struct {
	base string // the settings file's folder
	use  func(audio.Library)
}

// resolve reads a folder's name as the settings file has it: from the file's own folder, or from ~.
func (f soundFolders) resolve(dir string) string {
	if dir = home.Expand(dir); dir == "" || filepath.IsAbs(dir) {
		return dir
	}
	return filepath.Join(f.base, dir)
}

func (f soundFolders) open(soundsDir, musicDir string) (audio.Library, error) {
	return audio.OpenLibrary(f.resolve(soundsDir), f.resolve(musicDir))
}

// UseSound is part of app.Folders.
func (f soundFolders) UseSound(soundsDir, musicDir string) error {
	library, err := f.open(soundsDir, musicDir)
	if err == nil {
		f.use(library)
	}
	return err
}

// List is part of app.Folders. It leaves out hidden folders.
func (f soundFolders) List(dir string) (path string, inside []string, err error) {
	if path, err = filepath.Abs(f.resolve(cmp.Or(dir, "~"))); err != nil {
		return "", nil, err
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if !entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			if info, err := os.Stat(filepath.Join(path, entry.Name())); err == nil && info.IsDir() {
				inside = append(inside, entry.Name())
			}
		}
	}
	slices.SortFunc(inside, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return path, inside, err
}
