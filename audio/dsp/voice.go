package dsp

import "math"

// Voice plays a clip through an envelope, as an AudioBufferSourceNode into a
// GainNode does. The zero Voice has ended.
type Voice struct {
	Gain Envelope

	left, right []float32
	position    float64 // in frames of the clip
	rate        float64
	sides       Frame // the gain of each channel
	loop        bool
	fading      bool // the voice ends when Gain's ramp does
}

// NewVoice plays clip once, at rate times its speed and pitch.
func NewVoice(clip Clip, rate, gain float64) Voice {
	if clip.Len() == 0 {
		return Voice{}
	}
	// Web Audio holds the rate as a 32-bit float.
	return Voice{Gain: Hold(gain), left: clip[0], right: clip[len(clip)-1], rate: float64(float32(rate)), sides: Frame{1, 1}}
}

// NewLoop plays clip round and round until it is faded out.
func NewLoop(clip Clip, gain float64) Voice {
	v := NewVoice(clip, 1, gain)
	v.loop = true
	return v
}

// Pan places the voice from -1, left, to 1, right, keeping its power.
func (v *Voice) Pan(place float64) {
	v.sides = Frame{math.Sqrt(1 - place), math.Sqrt(1 + place)}
}

// Playing reports whether the voice has more to play.
func (v *Voice) Playing() bool { return v.left != nil }

// Rate is the playback rate.
func (v *Voice) Rate() float64 { return v.rate }

// SecondsLeft is how long a playing voice has until the end of its clip.
func (v *Voice) SecondsLeft() float64 {
	return (float64(len(v.left)) - v.position) / v.rate / Rate
}

// FadeOut ramps the voice down to Floor and ends it. It never prolongs a fade under way.
func (v *Voice) FadeOut(seconds float64) {
	if !v.Playing() || v.fading && v.Gain.ramp.frames <= Frames(seconds) {
		return
	}
	v.fading = true
	v.Gain.RampTo(Floor, seconds)
}

// FadeIn ramps the voice from its present gain to target, calling off any FadeOut.
func (v *Voice) FadeIn(target, seconds float64) {
	v.fading = false
	v.Gain.RampTo(target, seconds)
}

// MixInto adds the voice's next frames to block.
func (v *Voice) MixInto(block []Frame) {
	if !v.Playing() {
		return
	}
	if !v.loop && !v.fading && v.Gain.ramp.frames == 0 {
		if v.rate == 1 {
			v.mixSteady(block)
			return
		}
		if &v.left[0] == &v.right[0] {
			block = v.mixPitched(block)
		}
	}
	length := float64(len(v.left))
	for i := range block {
		left, right := v.sample()
		gain := v.Gain.next()
		block[i][0] += left * gain * v.sides[0]
		block[i][1] += right * gain * v.sides[1]

		v.position += v.rate
		if v.loop && v.position >= length {
			v.position -= length
		}
		if v.position >= length || v.fading && v.Gain.ramp.frames == 0 {
			*v = Voice{}
			return
		}
	}
}

// mixSteady is the quick way for a voice at its own speed and a fixed gain, as most one-shots are.
func (v *Voice) mixSteady(block []Frame) {
	at, leftGain, rightGain := int(v.position), v.Gain.value*v.sides[0], v.Gain.value*v.sides[1]
	left, right := v.left[at:], v.right[at:]
	for i := range min(len(block), len(left), len(right)) {
		block[i][0] += float64(left[i]) * leftGain
		block[i][1] += float64(right[i]) * rightGain
	}
	if v.position += float64(len(block)); len(block) >= len(left) {
		*v = Voice{}
	}
}

// mixPitched is the quick way for a mono voice at a fixed gain, as synthesized cues are.
// It stops short of the clip's last frames, and returns the part of block that it left.
func (v *Voice) mixPitched(block []Frame) []Frame {
	samples, position, rate := v.left, v.position, v.rate
	leftGain, rightGain := v.Gain.value*v.sides[0], v.Gain.value*v.sides[1]
	count := min(len(block), max(0, int((float64(len(samples)-2)-position)/rate)))
	for i := range block[:count] {
		at := int(position)
		x := float64(samples[at] + float32(position-float64(at))*(samples[at+1]-samples[at]))
		block[i][0] += x * leftGain
		block[i][1] += x * rightGain
		position += rate
	}
	v.position = position
	return block[count:]
}

// sample interpolates linearly. Past the last frame it continues the final slope.
func (v *Voice) sample() (left, right float64) {
	at := int(v.position)
	if float64(at) == v.position || len(v.left) == 1 {
		return float64(v.left[at]), float64(v.right[at])
	}
	at = min(at, len(v.left)-2)
	part := v.position - float64(at)
	return float64(v.left[at]) + part*float64(v.left[at+1]-v.left[at]),
		float64(v.right[at]) + part*float64(v.right[at+1]-v.right[at])
}
