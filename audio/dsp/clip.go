package dsp

import (
	"math"
	"slices"
)

const (
	// seamFrames is how near to a loop's ends a kink counts as the seam's: resampling disturbs this many.
	seamFrames = 32
	// seamSlack is a kink too small to hear.
	seamSlack        = 0.001
	seamBlendSeconds = 0.02
)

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

// Append adds frames to the clip's end. A mono clip takes their left channel.
func (c Clip) Append(frames []Frame) {
	for ch, samples := range c {
		samples = slices.Grow(samples, len(frames))
		for i := range frames {
			samples = append(samples, float32(frames[i][ch]))
		}
		c[ch] = samples
	}
}

// Peak is the size of the clip's largest sample.
func (c Clip) Peak() (peak float64) {
	for _, samples := range c {
		for _, x := range samples {
			if size := math.Abs(float64(x)); size > peak {
				peak = size
			}
		}
	}
	return peak
}

// Seamless returns a clip that loops without a click: c itself if its ends
// already meet, or else a slightly shorter one whose end blends into its start.
func (c Clip) Seamless() Clip {
	if !slices.ContainsFunc(c, clicksAtSeam) {
		return c
	}
	blend := min(Frames(seamBlendSeconds), c.Len()/2)
	joined := make(Clip, len(c))
	for ch, samples := range c {
		joined[ch] = slices.Clone(samples[blend:])
		tail := joined[ch][len(joined[ch])-blend:]
		for i := range tail {
			share := float32(1-math.Cos(math.Pi*float64(i)/float64(blend))) / 2
			tail[i] += share * (samples[i] - tail[i])
		}
	}
	return joined
}

// clicksAtSeam reports whether the waveform bends more sharply where it wraps round than anywhere else.
func clicksAtSeam(samples []float32) bool {
	var seam, body float32
	for i, x := range samples {
		kink := samples[(i+1)%len(samples)] - 2*x + samples[(i+len(samples)-1)%len(samples)]
		if kink = max(kink, -kink); i < seamFrames || i >= len(samples)-seamFrames {
			seam = max(seam, kink)
		} else {
			body = max(body, kink)
		}
	}
	return seam > body+seamSlack
}
