// Package audio is the game's sound: it turns a run's events into cues, and
// plays them on the system's output (Player), renders them (Renderer), or sends
// them (Transmitter) to be played on another machine (Library.Listen).
//
// Sound never touches the rules and never prints.
package audio

import "sstui/audio/sfx"

// InputError is a fault in what the user gave, such as an unknown cue or a
// damaged file, as against a failure to do the work.
type InputError struct{ Err error }

func (e InputError) Error() string { return e.Err.Error() }

// Unwrap returns the cause.
func (e InputError) Unwrap() error { return e.Err }

// Mix is how a player wants to hear the game: a volume for each Channel, mono output and the sonar.
type Mix = sfx.Mix

// Channel is a part of the sound that has a volume of its own.
type Channel = sfx.Channel

// FullVolume is a channel's default, and its most.
const FullVolume = sfx.FullVolume

// Channels holds the channels' ids.
var Channels = sfx.Channels

// DefaultMix is every channel at full volume, in stereo, with no sonar.
func DefaultMix() Mix { return sfx.DefaultMix() }

// CueInfo describes one cue.
type CueInfo struct {
	ID    string
	About string // when it is heard
}

// Cues lists everything that Preview plays and that a Renderer can solo.
func Cues() []CueInfo {
	var list []CueInfo
	for _, cue := range sfx.Cues() {
		list = append(list, CueInfo{cue.String(), cue.About()})
	}
	return list
}
