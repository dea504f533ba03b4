package dsp

import "math"

// inaudible is where a dying tail is cut, before it reaches the slow denormal floats.
const inaudible = 1e-20

// Lowpass is Web Audio's low-pass biquad, with an optional dry path beside it.
type Lowpass struct {
	b0, a1, a2 float64 // b1 is 2*b0 and b2 is b0
	wet        float64
	state      [2][2]float64
}

// NewLowpass makes a filter. As in Web Audio, q is in decibels: it is the gain
// at the cutoff. wet is the filtered share of the output, from 0 to 1.
func NewLowpass(cutoffHz, q, wet float64) *Lowpass {
	sin, cos := math.Sincos(2 * math.Pi * cutoffHz / Rate)
	alpha := sin / (2 * FromDB(q))
	a0 := 1 + alpha
	return &Lowpass{b0: (1 - cos) / 2 / a0, a1: -2 * cos / a0, a2: (1 - alpha) / a0, wet: wet}
}

// Process filters the block.
func (f *Lowpass) Process(block []Frame) {
	for ch := range f.state {
		z1, z2 := f.state[ch][0], f.state[ch][1]
		for i := range block {
			x := block[i][ch]
			fed := f.b0 * x
			y := fed + z1
			z1, z2 = 2*fed-f.a1*y+z2, fed-f.a2*y
			block[i][ch] = x + f.wet*(y-x)
		}
		if math.Abs(z1)+math.Abs(z2) < inaudible {
			z1, z2 = 0, 0
		}
		f.state[ch] = [2]float64{z1, z2}
	}
}
