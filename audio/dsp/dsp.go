// Package dsp holds the signal nodes that the game's sound is built from.
//
// The original game ran on Web Audio, so each node behaves as Chromium's does,
// not as a textbook's. No node allocates once it is made.
package dsp

import "math"

// Rate is the sample rate of everything in the engine, in frames per second.
const Rate = 48000

// Frame is one left and one right sample, as beep streams them.
type Frame = [2]float64

// Frames converts seconds to the nearest whole number of frames.
func Frames(seconds float64) int { return int(math.Round(seconds * Rate)) }

// FromDB converts decibels to a linear gain.
func FromDB(db float64) float64 { return math.Exp(db * (math.Ln10 / 20)) }

// ToDB converts a linear gain to decibels.
func ToDB(gain float64) float64 { return math.Log(gain) * (20 / math.Ln10) }

// An Effect changes a block of sound in place and remembers what it needs for the next.
type Effect interface {
	Process(block []Frame)
}

// Chain is effects in series.
type Chain []Effect

// Process runs the block through each effect in turn.
func (c Chain) Process(block []Frame) {
	for _, effect := range c {
		effect.Process(block)
	}
}

// Gain is a fixed linear gain.
type Gain float64

// Process scales the block.
func (g Gain) Process(block []Frame) {
	for i := range block {
		block[i][0] *= float64(g)
		block[i][1] *= float64(g)
	}
}

// Add mixes src into dst, which is at least as long.
func Add(dst, src []Frame) {
	for i, frame := range src {
		dst[i][0] += frame[0]
		dst[i][1] += frame[1]
	}
}
