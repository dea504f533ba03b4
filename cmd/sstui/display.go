package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"sstui/audio"
	"sstui/internal/app"
	"sstui/internal/home"
	"sstui/internal/settings"
	"sstui/internal/settings/disk"
)

// screenlessPreferences lays the flags over the defaults, for a command that reads no settings and plays no sound.
func screenlessPreferences(flags *settings.Flags) app.Preferences {
	s := settings.Default()
	s.Sound.Captions = settings.CaptionsOff
	s.Apply(flags.Changes)
	return app.Preferences{Settings: s}
}

// localSettings is the settings file of a player at this machine, and the folders that it names.
type localSettings struct {
	app.Preferences
	library audio.Library

	file     disk.File
	warn     func(string)
	saver    *settings.Saver
	useSound func(audio.Library)
	troubles chan string
}

// loadSettings lays the flags over the file. A folder that cannot be used is an error in a flag, and only a notice in
// the file: a drive that is not plugged in should not stop the game.
func loadSettings(cmd *cobra.Command, flags *settings.Flags) (*localSettings, error) {
	l := &localSettings{file: disk.File(homeOf(cmd).Settings()), warn: warner(cmd), troubles: make(chan string, 1)}
	l.Settings, l.Mistakes = l.file.Load()
	l.Flagged = flags.Changes
	l.Settings.Apply(l.Flagged)

	var flagged settings.Settings
	flagged.Apply(l.Flagged)
	if _, err := l.openLibrary(flagged.Sound.SoundsDir, flagged.Sound.MusicDir); err != nil {
		return nil, err
	}
	sound := &l.Settings.Sound
	usable := func(soundsDir, musicDir string) bool {
		_, err := l.openLibrary(soundsDir, musicDir)
		if err != nil {
			l.tell("Settings: " + err.Error())
		}
		return err == nil
	}
	if !usable(sound.SoundsDir, "") {
		sound.SoundsDir = ""
	}
	if !usable("", sound.MusicDir) {
		sound.MusicDir = ""
	}
	var err error
	l.library, err = l.openLibrary(sound.SoundsDir, sound.MusicDir)
	return l, err
}

// start begins saving, and makes the file if there is none, so that the player can find it.
func (l *localSettings) start(player interface{ Use(audio.Library) }) {
	l.saver = settings.NewSaver(l.file.Write, func(err error) { l.tell("Settings are not saved: " + err.Error()) })
	l.useSound, l.Save, l.Folders = player.Use, l.saver.Save, l
	if len(l.Mistakes) > 0 {
		l.warn(inFile(l.file, l.Mistakes).Error())
	}
	if !l.file.Exists() {
		l.Save(nil)
	}
}

// close is for when the terminal has been restored.
func (l *localSettings) close() {
	if err := l.saver.Close(); err != nil {
		l.warn(fmt.Sprintf("your changes to the settings were not saved in %s: %v", l.file, err))
	}
}

func (l *localSettings) tell(trouble string) {
	select {
	case l.troubles <- trouble:
	default:
	}
}

// notices merges the troubles with settings into another stream of notices, until ctx ends.
func (l *localSettings) notices(ctx context.Context, others <-chan string) <-chan string {
	merged := make(chan string)
	go func() {
		for notice := ""; ; {
			select {
			case notice = <-l.troubles:
			case notice = <-others:
			case <-ctx.Done():
				return
			}
			select {
			case merged <- notice:
			case <-ctx.Done():
			}
		}
	}()
	return merged
}

// resolve reads a folder's name as the settings file has it: from the file's own folder, or from ~.
func (l *localSettings) resolve(dir string) string {
	if dir = home.Expand(dir); dir == "" || filepath.IsAbs(dir) {
		return dir
	}
	return filepath.Join(filepath.Dir(string(l.file)), dir)
}

func (l *localSettings) openLibrary(soundsDir, musicDir string) (audio.Library, error) {
	return audio.OpenLibrary(l.resolve(soundsDir), l.resolve(musicDir))
}

// UseSound is part of app.Folders.
func (l *localSettings) UseSound(soundsDir, musicDir string) error {
	library, err := l.openLibrary(soundsDir, musicDir)
	if err == nil {
		l.useSound(library)
	}
	return err
}

// List is part of app.Folders. It leaves out hidden folders.
func (l *localSettings) List(dir string) (path string, inside []string, err error) {
	if path, err = filepath.Abs(l.resolve(cmp.Or(dir, "~"))); err != nil {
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
