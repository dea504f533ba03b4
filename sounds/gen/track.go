package main

import (
	"math"

	"sstui/audio/dsp"
	"sstui/audio/pcm"
)

const wavBits = 16

// track is a sound being built: one channel or two.
type track dsp.Clip

func newTrack(channels int, seconds float64) track {
	t := make(track, channels)
	for ch := range t {
		t[ch] = make([]float32, dsp.Frames(seconds))
	}
	return t
}

// mono renders one signal as a track.
func mono(seconds float64, s signal) track {
	t := newTrack(1, seconds)
	t.add(0, 0, s)
	return t
}

// add plays s from start seconds to the end. pan runs from -1, left, to 1.
func (t track) add(start, pan float64, s signal) {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	gains := [2]float64{left, right}
	first := dsp.Frames(start)
	for i := first; i < len(t[0]); i++ {
		x := s(float64(i-first) / dsp.Rate)
		for ch := range t {
			t[ch][i] += float32(x * gains[ch])
		}
	}
}

// hall adds a reverberant tail that falls 60 dB in seconds: damped echoes, then diffusers.
// Each channel's delays differ a little, which widens the sound.
func (t track) hall(wet, seconds float64) track {
	for ch, dry := range t {
		spread := 41 * ch
		tail := make([]float64, len(dry))
		for _, delay := range []int{1237, 1381, 1499, 1619, 1759, 1889, 2029, 2179} {
			line, damped := make([]float64, delay+spread), 0.0
			feedback := dsp.FromDB(-60 * float64(len(line)) / dsp.Rate / seconds)
			for i, x := range dry {
				echo := &line[i%len(line)]
				tail[i] += *echo / 4
				damped += 0.6 * (*echo - damped)
				*echo = float64(x) + feedback*damped
			}
		}
		for _, delay := range []int{607, 479, 373, 241} {
			line := make([]float64, delay+spread)
			for i, x := range tail {
				held := &line[i%len(line)]
				fed := x + 0.6**held
				tail[i], *held = *held-0.6*fed, fed
			}
		}
		for i := range dry {
			dry[i] += float32(wet * tail[i])
		}
	}
	return t
}

// fadeOut brings the last seconds smoothly to silence.
func (t track) fadeOut(seconds float64) track {
	frames := dsp.Frames(seconds)
	for _, samples := range t {
		for i := range frames {
			samples[len(samples)-1-i] *= float32((1 - math.Cos(math.Pi*float64(i)/float64(frames))) / 2)
		}
	}
	return t
}

func (t track) writeWAV(path string, gain float64) error {
	return pcm.WriteFile(path, pcm.Stream(dsp.Clip(t), dsp.Gain(gain)), len(t), wavBits)
}
