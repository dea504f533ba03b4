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
	Auto   Scheme = iota // Hold where releases arrive, Latch elsewhere
	Hold                 // thrust while a direction is held
	Latch                // a tap sets a course that lasts
	Turn                 // left and right turn, up thrusts
	Mouse                // aim at the pointer, thrust while its button is held
	Switch               // one key, any key, chooses from what is offered in turn
)

// Schemes holds the schemes' ids.
var Schemes = names.Of[Scheme]("control scheme", "auto", "hold", "latch", "turn", "mouse", "switch")

func (s Scheme) String() string { return Schemes.ID(s) }

// Stick turns keys and buttons into a heading, thrust and fire. It needs only its Keys to be ready.
type Stick struct {
	Keys *Bindings
	// The governor keeps the engine from burning out: GovernLatched where it stays lit, and GovernAll in any scheme.
	GovernLatched, GovernAll bool

	wanted   Scheme
	releases bool
	helm     helm.Helm
	held     held
	latch    latch
	tiller   tiller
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
func (s *Stick) Latched() bool {
	scheme := s.Scheme()
	return scheme == Latch || scheme == Switch || scheme == Turn && !s.releases
}

// Governed reports whether the governor watches the engine.
func (s *Stick) Governed() bool { return s.GovernAll || s.GovernLatched && s.Latched() }

// Helm returns the heading and the engine, for Restore.
func (s *Stick) Helm() (heading float64, engine helm.Engine) {
	return s.helm.Heading(), s.helm.Engine()
}

// Restore sets the heading and the engine as they once were.
func (s *Stick) Restore(heading float64, engine helm.Engine) {
	s.Reset(heading)
	s.helm.Switch(engine != helm.Off)
	if engine == helm.Cooling {
		s.helm.Cool()
	}
}

// Engine returns what the engine is doing.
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
		s.held.track(e, s.Keys)
	}
}

// Fly takes a press, repeat or click made in flight, after Watch has seen it.
func (s *Stick) Fly(e input.Event, now time.Duration) {
	direction, action := s.Keys.Direction(e.Key), s.Keys.Action(e.Key)
	steers := direction != Direction{}
	switch {
	case !s.Latched() || action == Fire:
		if s.Keys.flies(e.Key) && !slices.Contains(s.held.tapped, e.Key) && (e.Kind != input.Repeat || !s.releases) {
			s.held.tapped = append(s.held.tapped, e.Key)
		}
	case steers && s.wanted == Turn:
		s.tiller.key(&s.helm, e, direction, now)
	case e.Kind != input.Press:
	case steers:
		s.latch.press(&s.helm, e.Key, direction, now)
	case action == Engine:
		s.helm.Toggle()
	}
}

// Aim takes the heading from the ship to the pointer.
func (s *Stick) Aim(heading float64) { s.helm.Point(heading) }

// RepeatHarms reports whether taking a repeat of key for a tap would do what the
// player did not mean: an action twice over, or the end of a diagonal.
func (s *Stick) RepeatHarms(key input.Key) bool {
	if s.wanted == Switch && IsSwitch(key) {
		return false // a Debouncer sees to that
	}
	action := s.Keys.Action(key)
	return action != None && action != Fire || key == s.latch.chordKey
}

// Tick returns the heading, thrust and fire for one tick at the ship's heat.
func (s *Stick) Tick(heat float64) (heading float64, thrust, fire bool) {
	w := s.held.tick(s.Keys)
	switch {
	case s.Latched():
	case s.wanted == Mouse:
		s.helm.Hold(w.button)
	case s.wanted == Turn:
		turnBy(&s.helm, float64(w.X)*turnRate/tick.Rate)
		s.helm.Hold(w.Y < 0)
	case w.Direction != Direction{}:
		s.helm.Steer(w.heading())
	default:
		s.helm.Hold(false)
	}
	s.helm.Ungoverned = !s.Governed()
	return s.helm.Heading(), s.helm.Thrust(heat), w.fire
}
