package controls

import (
	"time"

	"sstui/game/helm"
	"sstui/game/names"
	"sstui/internal/input"
)

// Scheme is a way of flying with the keys.
type Scheme uint8

// The schemes.
const (
	Auto  Scheme = iota // Hold where releases arrive, Latch elsewhere
	Hold                // thrust while a direction is held
	Latch               // a tap sets a course that lasts
)

// Schemes holds the schemes' ids.
var Schemes = names.Of[Scheme]("control scheme", "auto", "hold", "latch")

func (s Scheme) String() string { return Schemes.ID(s) }

// Stick turns keys into a heading and thrust.
type Stick struct {
	wanted   Scheme
	releases bool
	hold     hold
	latch    latch
}

// NewStick returns a stick at rest. The governor belongs to Latch.
func NewStick(scheme Scheme, governor bool) *Stick {
	return &Stick{wanted: scheme, latch: latch{helm: helm.Helm{Ungoverned: !governor}}}
}

// Scheme returns the scheme in use. Without releases it is Latch even if Hold
// was asked for, since every key would stick.
func (s *Stick) Scheme() Scheme {
	if s.releases && s.wanted != Latch {
		return Hold
	}
	return Latch
}

// Engine returns what the engine is doing under Latch.
func (s *Stick) Engine() helm.Engine { return s.latch.helm.Engine() }

// Reset brings the stick to rest for a new run.
func (s *Stick) Reset() {
	s.latch = latch{helm: helm.Helm{Ungoverned: s.latch.helm.Ungoverned}}
	s.hold.heading, s.hold.tapped = 0, false
}

// Watch takes every event, on any screen, so that a key let go behind a menu is
// not still held afterwards.
func (s *Stick) Watch(e input.Event) {
	switch {
	case e.Kind == input.ReleasesReported:
		s.releases = true
	case e.Kind == input.FocusLost:
		s.hold.keys = s.hold.keys[:0]
	case s.releases:
		s.hold.track(e)
	}
}

// Press takes a key pressed in flight, after Watch has seen it.
func (s *Stick) Press(key input.Key, now time.Duration) {
	if s.Scheme() == Hold {
		s.hold.tapped = s.hold.aim() || s.hold.tapped
	} else {
		s.latch.press(key, now)
	}
}

// RepeatHarms reports whether taking a repeat of key for a tap would do what the
// player did not mean: an action twice over, or the end of a diagonal.
func (s *Stick) RepeatHarms(key input.Key) bool {
	return ActionOf(key) != None || key == s.latch.chordKey
}

// Tick returns the heading and thrust for one tick at the ship's heat.
func (s *Stick) Tick(heat float64) (heading float64, thrust bool) {
	if s.Scheme() == Hold {
		return s.hold.tick()
	}
	return s.latch.helm.Heading(), s.latch.helm.Thrust(heat)
}
