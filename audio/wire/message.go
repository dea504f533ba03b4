// Package wire is the messages that a game sends to a mixer, and the cue stream that carries them to another machine.
package wire

import (
	"math"

	"sstui/audio/sfx"
)

// Action is what a message does.
type Action uint8

// The actions. The comments name the fields of Message that each reads.
const (
	// Hold says that the game stands still, which silences the engine, the beep and the sonar. Music, Shuffle.
	Hold Action = iota
	Fly         // Thrusting, Heat, Music, Shuffle
	Play        // Trigger
	HushAll
	CutEngine
	SkipTrack
	SetMix   // Mix
	Audition // Channel
	Sonar    // Scan

	// Actions is how many there are.
	Actions
)

// Message is one call to a mixer, as a value that can wait in a queue or cross a network.
type Message struct {
	Action    Action
	Thrusting bool
	// Each tick's Fly or Hold says whether music plays, and in which order. None can then be missed.
	Music   bool
	Channel sfx.Channel
	Shuffle uint64
	Heat    float64
	Trigger sfx.Trigger
	Scan    sfx.Scan
	Mix     sfx.Mix
}

// State reports whether the message says how the game stands, and so holds until the next that does.
func (m *Message) State() bool { return m.Action == Hold || m.Action == Fly }

// Fleeting reports whether the message is of no use once it is late.
func (m *Message) Fleeting() bool {
	return m.Action == Play || m.Action == Audition || m.Action == Sonar
}

// How many steps the stream has to each unit.
const (
	heatSteps     = 256
	panSteps      = 128
	semitoneSteps = 8
	decibelSteps  = 8
	strengthSteps = 64
)

// triggerField is one of a trigger's figures, which the stream holds in a signed byte.
type triggerField struct {
	value *float64
	steps float64
}

func fieldsOf(t *sfx.Trigger) [4]triggerField {
	return [...]triggerField{{&t.Pan, panSteps}, {&t.Semitones, semitoneSteps}, {&t.TrimDB, decibelSteps}, {&t.Strength, strengthSteps}}
}

func (f triggerField) stored() int8 {
	if math.IsNaN(*f.value) {
		return 0
	}
	return int8(min(max(math.Round(*f.value*f.steps), math.MinInt8), math.MaxInt8))
}

func (f triggerField) restore(stored int8) { *f.value = float64(stored) / f.steps }

// storedHeat rounds down, so that the beep never begins early.
func storedHeat(heat float64) uint16 { return uint16(min(max(heat*heatSteps, 0), math.MaxUint16)) }

// Shot returns the message that plays a trigger. Its figures are rounded to the stream's steps, so that a listener
// far away gets the very message that one close by does.
func Shot(t sfx.Trigger) Message {
	for _, f := range fieldsOf(&t) {
		f.restore(f.stored())
	}
	return Message{Action: Play, Trigger: t}
}

// Flying returns the message for a tick of flight, rounded as Shot's is.
func Flying(thrusting bool, heat float64) Message {
	return Message{Action: Fly, Thrusting: thrusting, Heat: float64(storedHeat(heat)) / heatSteps}
}

// Timed is a message, and when it was sent.
type Timed struct {
	Message
	At Time
}

// Time is milliseconds since a stream began.
type Time uint32
