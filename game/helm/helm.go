// Package helm is the latched helm: a heading and an engine that stay as they
// were last set, and a governor that keeps the engine from burning out.
// Players without key releases fly with it, and so do bots that stand for them.
package helm

// The governor's limits, in heat. It cuts after the warning beep has begun.
const (
	CutHeat     = 98
	RelightHeat = 60
)

// Engine is what the latched engine is doing.
type Engine uint8

// The states of the engine.
const (
	Off     Engine = iota
	Lit            // thrusting
	Cooling        // cut by the governor, which will relight it
)

// Helm is a latched heading and engine. The zero value points up, with the
// engine off and the governor on.
type Helm struct {
	// Ungoverned lets the engine run until the ship burns out.
	Ungoverned bool

	heading float64
	engine  Engine
}

// Heading returns the wanted heading, in degrees clockwise from up.
func (h *Helm) Heading() float64 { return h.heading }

// Engine returns what the engine is doing.
func (h *Helm) Engine() Engine { return h.engine }

// Steer turns to a heading and lights the engine. Only a new heading overrules
// the governor, so that a held key does not keep the ship at its limit.
func (h *Helm) Steer(heading float64) {
	if h.engine == Off || heading != h.heading {
		h.engine = Lit
	}
	h.heading = heading
}

// Point turns to a heading and leaves the engine as it is.
func (h *Helm) Point(heading float64) { h.heading = heading }

// Switch lights or cuts the engine.
func (h *Helm) Switch(lit bool) {
	if h.engine = Off; lit {
		h.engine = Lit
	}
}

// Hold follows a key that thrusts while it is down. Only a new press overrules the governor.
func (h *Helm) Hold(down bool) {
	if !down || h.engine == Off {
		h.Switch(down)
	}
}

// Cool cuts the engine as the governor does.
func (h *Helm) Cool() { h.engine = Cooling }

// Toggle cuts an engine that is thrusting and lights one that is not.
func (h *Helm) Toggle() { h.Switch(h.engine != Lit) }

// Thrust runs the governor for one tick at the ship's heat, and reports
// whether the engine thrusts in that tick.
func (h *Helm) Thrust(heat float64) bool {
	switch {
	case h.engine == Lit && heat >= CutHeat && !h.Ungoverned:
		h.Cool()
	case h.engine == Cooling && (heat <= RelightHeat || h.Ungoverned):
		h.engine = Lit
	}
	return h.engine == Lit
}
