package pcm

import (
	"math"

	"sstui/audio/dsp"
)

// The kernel is a windowed sinc, tabulated between its zero crossings.
// beep.Resample has no filter, so it would fold a 96 kHz file's top octave into hearing.
const (
	kernelCrossings  = 24
	stepsPerCrossing = 512
)

// resample converts a clip from rateHz to the engine's rate, keeping its duration.
func resample(clip dsp.Clip, rateHz int) dsp.Clip {
	if rateHz == dsp.Rate {
		return clip
	}
	kernel := sincKernel()
	stride := float64(rateHz) / dsp.Rate
	band := min(1, 1/stride) // the share of the file's bandwidth that fits
	reach := kernelCrossings / band
	out := make(dsp.Clip, len(clip))
	for ch, in := range clip {
		out[ch] = make([]float32, max(1, int(math.Round(float64(len(in))/stride))))
		for i := range out[ch] {
			at, sum := float64(i)*stride, 0.0
			last := min(len(in)-1, int(at+reach))
			for j := max(0, int(math.Ceil(at-reach))); j <= last; j++ {
				x := math.Abs(float64(j)-at) * band * stepsPerCrossing
				k := int(x)
				sum += float64(in[j]) * (kernel[k] + (x-float64(k))*(kernel[k+1]-kernel[k]))
			}
			out[ch][i] = float32(sum * band)
		}
	}
	return out
}

// sincKernel is the right half of a Blackman-windowed sinc.
func sincKernel() []float64 {
	const steps = kernelCrossings * stepsPerCrossing
	kernel := make([]float64, steps+2)
	kernel[0] = 1
	for i := 1; i < steps; i++ {
		x := math.Pi * float64(i) / stepsPerCrossing
		window := 0.42 + 0.5*math.Cos(x/kernelCrossings) + 0.08*math.Cos(2*x/kernelCrossings)
		kernel[i] = math.Sin(x) / x * window
	}
	return kernel
}
