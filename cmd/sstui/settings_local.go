package main

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"sstui/audio"
	"sstui/internal/app"
	"sstui/internal/settings"
	"sstui/internal/settings/disk"
)

// localSettings is the settings file of a player at this machine, and the sound library that it names.
type localSettings struct {
	app.Preferences
	library audio.Library

	file     disk.File
	warn     func(string)
	saver    *settings.Saver
	folders  soundFolders
	troubles chan string
}

// loadSettings lays the flags over the file. A folder that cannot be used is an error in a flag, and only a notice in
// the file: a drive that is not plugged in should not stop the game.
func loadSettings(cmd *cobra.Command, flags *settings.Flags) (*localSettings, error) {
	l := &localSettings{file: disk.File(homeOf(cmd).Settings()), warn: warner(cmd), troubles: make(chan string, 1)}
	l.folders.base = filepath.Dir(string(l.file))
	l.Settings, l.Mistakes = l.file.Load()
	l.Flagged = flags.Changes
	l.Settings.Apply(l.Flagged)

	var flagged settings.Settings
	flagged.Apply(l.Flagged)
	if _, err := l.folders.open(flagged.Sound.SoundsDir, flagged.Sound.MusicDir); err != nil {
		return nil, err
	}
	sound := &l.Settings.Sound
	usable := func(soundsDir, musicDir string) bool {
		_, err := l.folders.open(soundsDir, musicDir)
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
	l.library, err = l.folders.open(sound.SoundsDir, sound.MusicDir)
	return l, err
}

// start begins saving, and makes the file if there is none, so that the player can find it.
func (l *localSettings) start(player interface{ Use(audio.Library) }) {
	l.saver = settings.NewSaver(l.file.Write, func(err error) { l.tell("Settings are not saved: " + err.Error()) })
	l.folders.use = player.Use
	l.Save, l.Folders = l.saver.Save, l.folders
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
