// Package sfx is the sound engine: one-shot samples, the thrust pool, the
// overheat beep and the buses that mix them.
//
// It knows nothing of the rules or of devices. Its clock is the frames it has
// rendered, so it plays the same live as into a file.
package sfx

import (
	"math/rand/v2"

	"sstui/audio/dsp"
)

const (
	// maxShots is how many one-shots sound at once. One more replaces the one nearest its end.
	maxShots = 32
	// hushSeconds is as short as a fade can be without a click.
	hushSeconds = 0.05
)

// Engine turns cues into sound. It belongs to one goroutine, and never allocates once it is made.
type Engine struct {
	bank   *Bank
	random *rand.Rand
	heard  [cueCount]bool

	shots    [maxShots]shot
	thruster thruster
	alarm    alarm
	buses    buses
}

type shot struct {
	dsp.Voice
	route route
}

// NewEngine makes a silent engine. The seed picks among a cue's samples.
func NewEngine(bank *Bank, seed uint64) *Engine {
	e := &Engine{
		bank:     bank,
		random:   rand.New(rand.NewPCG(seed, 0)),
		thruster: thruster{voiceClip: bank.clips[Thrust][voiceFile], rumbleClip: bank.clips[Thrust][rumbleFile]},
		alarm:    newAlarm(bank.clips[Warning][0]),
	}
	for cue := range e.heard {
		e.heard[cue] = true
	}
	e.buses.wire(&e.alarm.duck)
	return e
}

// Solo makes a new engine's output one cue alone, as it enters the game or UI bus.
func (e *Engine) Solo(cue Cue) {
	e.heard = [cueCount]bool{}
	e.heard[cue] = true
	e.buses.bypassMain()
}

// Play starts a one-shot. For a hit, strength is the share of the shield or
// hull that it took; other cues ignore it.
func (e *Engine) Play(cue Cue, strength float64) {
	info, clips := &cues[cue], e.bank.clips[cue]
	// Drawn first, so that a solo picks the samples that the full mix does.
	clip := clips[e.random.IntN(len(clips))]
	if !e.heard[cue] || clip == nil {
		return
	}
	gain := dsp.FromDB(info.gainDB)
	if info.lightest > 0 {
		gain *= info.lightest + (1-info.lightest)*clampShare(strength)
	}
	voice := dsp.NewVoice(clip, 1, gain)
	if info.fadeInSeconds > 0 {
		voice.Gain = dsp.Hold(dsp.Floor)
		voice.FadeIn(gain, info.fadeInSeconds)
	}
	*e.spareShot() = shot{voice, info.route}
}

// clampShare holds x to 0..1. The NaN of 0/0 counts as 0.
func clampShare(x float64) float64 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

func (e *Engine) spareShot() *shot {
	spare := &e.shots[0]
	for i := range e.shots {
		s := &e.shots[i]
		if !s.Playing() {
			return s
		}
		if s.SecondsLeft() < spare.SecondsLeft() {
			spare = s
		}
	}
	return spare
}

// UpdateThrust drives the engine's sound and the overheat beep. Call it every
// tick: neither crossfades nor beeps happen by themselves.
func (e *Engine) UpdateThrust(thrusting bool, heat float64) {
	if e.heard[Thrust] {
		e.thruster.update(thrusting, heat)
	}
	if e.heard[Warning] {
		e.alarm.update(heat)
	}
}

// HushThrust fades the engine's sound out at once, for a game that stands still.
func (e *Engine) HushThrust() { e.thruster.release(hushSeconds, hushSeconds) }

// HushAll fades everything out at once.
func (e *Engine) HushAll() {
	e.HushThrust()
	for i := range e.shots {
		e.shots[i].FadeOut(hushSeconds)
	}
}

// StopAll cuts the thrust voices and the rumble dead. One-shots ring out.
func (e *Engine) StopAll() { e.thruster.stop() }

// Sounding reports whether any source is playing.
func (e *Engine) Sounding() bool {
	for i := range e.shots {
		if e.shots[i].Playing() {
			return true
		}
	}
	return e.thruster.sounding() || e.alarm.beep.Playing()
}

// Asleep reports whether the buses have rung out too, so that Render gives only zeros.
func (e *Engine) Asleep() bool { return e.buses[toMaster].awake <= 0 && !e.Sounding() }

// Render fills out with the next frames.
func (e *Engine) Render(out []dsp.Frame) {
	clear(out)
	for len(out) > 0 {
		frames := min(len(out), blockFrames)
		e.feedBuses(frames)
		e.buses.mixInto(out[:frames])
		e.alarm.advance(frames)
		out = out[frames:]
	}
}

func (e *Engine) feedBuses(frames int) {
	for i := range e.shots {
		if s := &e.shots[i]; s.Playing() {
			s.MixInto(e.buses[s.route].input(frames))
		}
	}
	if e.thruster.sounding() {
		e.thruster.mixInto(e.buses[toThrust].input(frames))
	}
	if e.alarm.beep.Playing() {
		e.alarm.beep.MixInto(e.buses[toUI].input(frames))
		// The duck moves only while its bus is awake.
		e.buses[toGame].input(frames)
	}
}
