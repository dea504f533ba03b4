package dsp

// Clip is decoded sound at Rate: one slice for mono, or left and right.
// A nil Clip stands for a missing sample.
type Clip [][]float32

// Len is the clip's length in frames.
func (c Clip) Len() int {
	if len(c) == 0 {
		return 0
	}
	return len(c[0])
}

// Voice plays a clip through an envelope, as an AudioBufferSourceNode into a
// GainNode does. The zero Voice has ended.
type Voice struct {
	Gain Envelope

	left, right []float32
	position    float64 // in frames of the clip
	rate        float64
	loop        bool
	fading      bool // the voice ends when Gain's ramp does
}

// NewVoice plays clip once, at rate times its speed and pitch.
func NewVoice(clip Clip, rate, gain float64) Voice {
	if clip.Len() == 0 {
		return Voice{}
	}
	// Web Audio holds the rate as a 32-bit float.
	return Voice{Gain: Hold(gain), left: clip[0], right: clip[len(clip)-1], rate: float64(float32(rate))}
}

// NewLoop plays clip round and round until it is faded out.
func NewLoop(clip Clip, gain float64) Voice {
	v := NewVoice(clip, 1, gain)
	v.loop = true
	return v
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
	if v.rate == 1 && !v.loop && !v.fading && v.Gain.ramp.frames == 0 {
		v.mixSteady(block)
		return
	}
	length := float64(len(v.left))
	for i := range block {
		left, right := v.sample()
		gain := v.Gain.next()
		block[i][0] += left * gain
		block[i][1] += right * gain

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
	at, gain := int(v.position), v.Gain.value
	left, right := v.left[at:], v.right[at:]
	for i := range min(len(block), len(left), len(right)) {
		block[i][0] += float64(left[i]) * gain
		block[i][1] += float64(right[i]) * gain
	}
	if v.position += float64(len(block)); len(block) >= len(left) {
		*v = Voice{}
	}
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
