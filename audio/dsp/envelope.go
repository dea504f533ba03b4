package dsp

import "math"

// Floor is where fades start and end, since an exponential ramp cannot touch zero.
const Floor = 0.0001

// Envelope is a gain that moves along exponential ramps, a step for each frame.
type Envelope struct {
	value, step  float64
	ramp, queued ramp
}

type ramp struct {
	target float64
	frames int
}

// Hold returns an envelope that stays at a gain above zero.
func Hold(gain float64) Envelope { return Envelope{value: gain} }

// Value is the present gain.
func (e *Envelope) Value() float64 { return e.value }

// RampTo drops whatever was planned and heads for target from the present gain.
func (e *Envelope) RampTo(target, seconds float64) {
	e.queued = ramp{}
	e.begin(ramp{target, Frames(seconds)})
}

// Then plans one more ramp, to follow the one under way.
func (e *Envelope) Then(target, seconds float64) {
	e.queued = ramp{target, Frames(seconds)}
}

func (e *Envelope) begin(r ramp) {
	e.ramp = r
	if r.frames > 0 {
		e.step = math.Pow(r.target/e.value, 1/float64(r.frames))
	}
}

// next returns this frame's gain and moves on.
func (e *Envelope) next() float64 {
	gain := e.value
	if e.ramp.frames > 0 {
		e.advance()
	}
	return gain
}

func (e *Envelope) advance() {
	e.value *= e.step
	if e.ramp.frames--; e.ramp.frames == 0 {
		e.value = e.ramp.target
		e.begin(e.queued)
		e.queued = ramp{}
	}
}

// Process applies the envelope to the block.
func (e *Envelope) Process(block []Frame) {
	for i := range block {
		gain := e.next()
		block[i][0] *= gain
		block[i][1] *= gain
	}
}
