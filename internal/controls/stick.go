package controls

import (
	"slices"
	"time"

	"sstui/game/helm"
	"sstui/game/names"
	"sstui/game/tick"
	"sstui/internal/input"
)

// Scheme is a way of flying.
type Scheme uint8

// The schemes.
const (
	Auto  Scheme = iota // Hold where releases arrive, Latch elsewhere
	Hold                // thrust while a direction is held
	Latch               // a tap sets a course that lasts
	Turn                // left and right turn, up thrusts
	Mouse               // aim at the pointer, thrust while its button is held
)

// Schemes holds the schemes' ids.
var Schemes = names.Of[Scheme]("control scheme", "auto", "hold", "latch", "turn", "mouse")

func (s Scheme) String() string { return Schemes.ID(s) }

// Stick turns keys and buttons into a heading, thrust and fire.
type Stick struct {
	wanted   Scheme
	releases bool
	helm     helm.Helm // every scheme's heading, and the engine of a latched one
	held     held
	latch    latch
	tiller   tiller
}

// NewStick returns a stick at rest. The governor acts on a latched engine.
func NewStick(scheme Scheme, governor bool) *Stick {
	return &Stick{wanted: scheme, helm: helm.Helm{Ungoverned: !governor}}
}

// Wanted returns the scheme that was asked for.
func (s *Stick) Wanted() Scheme { return s.wanted }

// Use changes the scheme. It keeps the heading and cuts the engine.
func (s *Stick) Use(scheme Scheme) {
	s.wanted = scheme
	s.held.releaseButtons()
	s.Reset(s.helm.Heading())
}

// Scheme returns the scheme in use. Without releases it is Latch even if Hold
// was asked for, since every key would stick.
func (s *Stick) Scheme() Scheme {
	switch {
	case s.wanted != Auto && s.wanted != Hold:
		return s.wanted
	case s.releases:
		return Hold
	}
	return Latch
}

// Latched reports whether the engine stays as it was last set.
func (s *Stick) Latched() bool { return s.Scheme() == Latch || s.Scheme() == Turn && !s.releases }

// Engine returns what a latched engine is doing.
func (s *Stick) Engine() helm.Engine { return s.helm.Engine() }

// Reset brings the stick to rest at a heading.
func (s *Stick) Reset(heading float64) {
	s.helm.Switch(false)
	s.helm.Point(heading)
	s.latch, s.held.tapped = latch{}, s.held.tapped[:0]
}

// Watch takes every event, on any screen, so that a key let go behind a menu is
// not still held afterwards.
func (s *Stick) Watch(e input.Event) {
	switch {
	case e.Kind == input.ReleasesReported:
		s.releases = true
	case e.Kind == input.FocusLost:
		s.held.keys = s.held.keys[:0]
	case s.releases || e.FromMouse():
		s.held.track(e)
	}
}

// Fly takes a press, repeat or click made in flight, after Watch has seen it.
func (s *Stick) Fly(e input.Event, now time.Duration) {
	_, steers := DirectionOf(e.Key)
	switch {
	case !s.Latched() || ActionOf(e.Key) == Fire:
		if flies(e.Key) && !slices.Contains(s.held.tapped, e.Key) && (e.Kind != input.Repeat || !s.releases) {
			s.held.tapped = append(s.held.tapped, e.Key)
		}
	case steers && s.wanted == Turn:
		s.tiller.key(&s.helm, e, now)
	case e.Kind != input.Press:
	case steers:
		s.latch.press(&s.helm, e.Key, now)
	case ActionOf(e.Key) == Engine:
		s.helm.Toggle()
	}
}

// Aim takes the heading from the ship to the pointer.
func (s *Stick) Aim(heading float64) { s.helm.Point(heading) }

// RepeatHarms reports whether taking a repeat of key for a tap would do what the
// player did not mean: an action twice over, or the end of a diagonal.
func (s *Stick) RepeatHarms(key input.Key) bool {
	action := ActionOf(key)
	return action != None && action != Fire || key == s.latch.chordKey
}

// Tick returns the heading, thrust and fire for one tick at the ship's heat.
func (s *Stick) Tick(heat float64) (heading float64, thrust, fire bool) {
	w := s.held.tick()
	switch {
	case s.Latched():
		thrust = s.helm.Thrust(heat)
	case s.wanted == Mouse:
		thrust = w.button
	case s.wanted == Turn:
		turnBy(&s.helm, float64(w.X)*turnRate/tick.Rate)
		thrust = w.Y < 0
	case w.Direction != Direction{}:
		s.helm.Point(w.heading())
		thrust = true
	}
	return s.helm.Heading(), thrust, w.fire
}
