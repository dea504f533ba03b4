package lobby

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"math/big"
	"strings"

	"sstui/audio"
)

// newCode has twelve digits, none of which can be taken for another.
func newCode() string {
	n, _ := rand.Int(rand.Reader, big.NewInt(1e12)) // the system's random source does not fail
	digits := fmt.Sprintf("%012d", n)
	return digits[:4] + "-" + digits[4:8] + "-" + digits[8:]
}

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
		digits := func(code string) []byte { return []byte(strings.ReplaceAll(code, "-", "")) }
		matches = func(other *Visit) bool {
			return other.seat.code != "" && subtle.ConstantTimeCompare(digits(code), digits(other.seat.code)) == 1
		}
	}
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if playing := l.seated(matches); playing != nil {
		sound = playing.seat.sound
	}
	return sound, l.changed
}
