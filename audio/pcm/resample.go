package pcm

import (
	"math"
	"slices"

	"sstui/audio/dsp"
)

// The kernel is a windowed sinc, tabulated between its zero crossings.
// beep.Resample has no filter, so it would fold a 96 kHz file's top octave into hearing.
const (
	kernelCrossings  = 24
	stepsPerCrossing = 512
)

// resampler converts a source to the engine's rate as it is read, keeping its duration.
type resampler struct {
	from   source
	kernel []float64
	stride float64 // the source's frames for each of the engine's
	band   float64 // the share of the source's bandwidth that fits

	window []dsp.Frame // the source from frame first on
	first  int
	made   int
}

func resampled(from source) source {
	if from.rateHz == dsp.Rate {
		return from
	}
	stride := float64(from.rateHz) / dsp.Rate
	r := &resampler{from: from, kernel: sincKernel(), stride: stride, band: min(1, 1/stride)}
	return source{from.channels, dsp.Rate, max(1, int(math.Round(float64(from.frames)/stride))), r.read}
}

// span is the first and last of the source's frames that the kernel covers for frame i.
func (r *resampler) span(i int) (first, last int) {
	at, reach := float64(i)*r.stride, kernelCrossings/r.band
	return max(0, int(math.Ceil(at-reach))), min(r.from.frames-1, int(at+reach))
}

func (r *resampler) read(block []dsp.Frame) error {
	first, _ := r.span(r.made)
	_, last := r.span(r.made + len(block) - 1)
	kept := copy(r.window, r.window[first-r.first:])
	r.window, r.first = slices.Grow(r.window[:kept], last+1-first)[:last+1-first], first
	if err := r.from.read(r.window[kept:]); err != nil {
		return err
	}
	step := r.band * stepsPerCrossing
	for i := range block {
		from, to := r.span(r.made)
		offset := (float64(from) - float64(r.made)*r.stride) * step
		var left, right float64
		for _, in := range r.window[from-first : to+1-first] {
			x := math.Abs(offset)
			k := int(x)
			weight := r.kernel[k] + (x-float64(k))*(r.kernel[k+1]-r.kernel[k])
			left, right, offset = left+in[0]*weight, right+in[1]*weight, offset+step
		}
		block[i] = dsp.Frame{left * r.band, right * r.band}
		r.made++
	}
	return nil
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
