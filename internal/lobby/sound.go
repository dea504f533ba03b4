package lobby

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"

	"sstui/audio"
)

// codeLength gives a code 50 bits.
const codeLength = 10

func newCode() string { return strings.ToLower(rand.Text()[:codeLength]) }

// ListenCommand is what a seated player types on their own machine to hear their game.
func (v *Visit) ListenCommand() string {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	return strings.TrimSpace(v.lobby.login+" cues "+v.seat.code) + " | sstui listen"
}

// Sound returns the sound of the guest's game that shows a code or, with no code, of this player's own. It is nil if
// there is no such game. Once changed is closed, the answer may be another.
func (v *Visit) Sound(code string) (sound *audio.Transmitter, changed <-chan struct{}) {
	matches := v.sameKey
	if code != "" {
		// A code has neither 0 nor 1, so those were meant for letters.
		typed := []byte(strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(code)))
		matches = func(other *Visit) bool { return subtle.ConstantTimeCompare(typed, []byte(other.seat.code)) == 1 }
	}
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if playing := l.seated(matches); playing != nil {
		sound = playing.seat.sound
	}
	return sound, l.changed
}
