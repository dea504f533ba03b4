package main

import (
	"sstui/internal/app"
	"sstui/internal/settings"
)

// screenlessPreferences lays the flags over the defaults, for a command that reads no settings and plays no sound.
func screenlessPreferences(flags *settings.Flags) app.Preferences {
	s := settings.Default()
	s.Sound.Captions = settings.CaptionsOff
	s.Apply(flags.Changes)
	return app.Preferences{Settings: s}
}
