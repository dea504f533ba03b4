package audio

import (
	"context"
	"fmt"
	"os"
)

// Library says where sounds and music come from. The zero Library is the built-in set.
type Library struct{ soundsDir, musicDir string }

// OpenLibrary takes a folder of replacement samples and a folder of music; "" keeps the built-in ones.
// It only lists the folders. One that cannot be used is an InputError.
func OpenLibrary(soundsDir, musicDir string) (Library, error) {
	for _, dir := range []string{soundsDir, musicDir} {
		if _, err := os.ReadDir(dir); dir != "" && err != nil {
			return Library{}, InputError{fmt.Errorf("cannot read the folder %q", dir)}
		}
	}
	return Library{soundsDir, musicDir}, nil
}

// NewPlayer plays a live game.
func (Library) NewPlayer(muted bool) *Player { return NewPlayer(muted) }

// NewRenderer renders a run.
func (Library) NewRenderer(soloID string, _ func(notice string)) (*Renderer, error) {
	return NewRenderer(soloID)
}

// Preview plays one cue.
func (Library) Preview(ctx context.Context, cueID string, _ func(notice string)) error {
	return Preview(ctx, cueID)
}

// MenuCue is the sound of a key in a menu.
type MenuCue uint8

// The menu cues.
const (
	MenuMove MenuCue = iota
	MenuConfirm
	MenuBack
	MenuRefuse
)

// Menu plays a menu cue.
func (p *Player) Menu(MenuCue) {}

// SetMusic turns the music alone on or off.
func (p *Player) SetMusic(bool) {}

// SkipTrack fades to the next track.
func (p *Player) SkipTrack() {}

// Track is the name of the run's music, or "".
func (p *Player) Track() string { return "" }
