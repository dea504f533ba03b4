package main

import (
	"math"
	"slices"

	"sstui/audio/dsp"
)

const (
	// songLoudnessDB is the loudness of every song's fuller passages.
	songLoudnessDB = -18
	// Peaks are rounded off between these levels.
	roundFrom, roundTo = 0.5, 0.84
	// A note may ring for ringSeconds after it is let go, and is damped for the last dampSeconds of them.
	ringSeconds, dampSeconds = 1.2, 0.3
	echoFeedback             = 0.45
)

// stretch is some seconds of the track, sharing its samples.
func (t track) stretch(start, seconds float64) track {
	part := make(track, len(t))
	for ch, samples := range t {
		part[ch] = samples[dsp.Frames(start):min(len(samples), dsp.Frames(start+seconds))]
	}
	return part
}

// play adds a note that is held for some seconds, and stops reading it once it has died away.
func (t track) play(start, held, pan float64, note signal) {
	const silence, silentFrames = 0.0003, 500
	quiet := 0
	t.stretch(start, held+ringSeconds).add(0, pan, func(at float64) float64 {
		if quiet > silentFrames {
			return 0
		}
		x := note(at)
		if quiet++; at < held || math.Abs(x) > silence {
			quiet = 0
		}
		return x * min(1, (held+ringSeconds-at)/dampSeconds)
	})
}

func (t track) mix(other track, gain float64) {
	for ch, samples := range other {
		for i, x := range samples {
			t[ch][i] += x * float32(gain)
		}
	}
}

// loudness is the RMS level of the track's fuller seconds, without the lowest bass, which counts for little to the ear.
func (t track) loudness() float64 {
	const bassPace = tau * 50 / dsp.Rate
	power := make([]float64, len(t[0])/dsp.Rate+1)
	for _, samples := range t {
		bass := 0.0
		for i, x := range samples {
			bass += bassPace * (float64(x) - bass)
			power[i/dsp.Rate] += (float64(x) - bass) * (float64(x) - bass)
		}
	}
	slices.Sort(power)
	// A part's rests do not count.
	sounding, _ := slices.BinarySearch(power, power[len(power)-1]/100)
	power = power[sounding:]
	return math.Sqrt(power[len(power)*9/10] / dsp.Rate / float64(len(t)))
}

// echo bounces ever duller repeats from side to side.
func (t track) echo(wet, seconds float64) {
	line := make([]dsp.Frame, dsp.Frames(seconds))
	var dulled dsp.Frame
	for i := range t[0] {
		held := &line[i%len(line)]
		dry := float64(t[0][i]+t[1][i]) / 2
		for ch := range t {
			dulled[ch] += 0.4 * (held[ch] - dulled[ch])
			t[ch][i] += float32(wet * dulled[ch])
		}
		*held = dsp.Frame{dry + echoFeedback*dulled[1], 1.5 * echoFeedback * dulled[0]}
	}
}

// master brings a song to the common loudness and rounds off its few highest peaks.
func (t track) master() track {
	gain := dsp.FromDB(songLoudnessDB) / t.loudness()
	for _, samples := range t {
		for i, x := range samples {
			size := math.Abs(float64(x)) * gain
			if size > roundFrom {
				size = roundFrom + (roundTo-roundFrom)*math.Tanh((size-roundFrom)/(roundTo-roundFrom))
			}
			samples[i] = float32(math.Copysign(size, float64(x)))
		}
	}
	return t
}
