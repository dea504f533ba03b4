// Package sfx is the sound engine: samples, synthesized cues, the thrust pool,
// the overheat beep and the buses that mix them with the music.
//
// It knows nothing of runs or of devices. Its clock is the frames it has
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

// variation is how far pitch and gain stray each way, as a share.
type variation struct{ pitch, gain float64 }

var (
	chimeVariation = variation{pitch: 0.03, gain: 0.15}
	cueVariation   = variation{pitch: 0.05, gain: 0.2}
)

// Trigger is one playing of a one-shot.
type Trigger struct {
	Cue Cue
	// Strength is the share of the shield or hull that a hit took. Other cues ignore it.
	Strength  float64
	Pan       float64 // from -1, left, to 1
	Semitones float64
	TrimDB    float64
}

// Soundtrack is what plays on the music bus.
type Soundtrack interface {
	Playing() bool
	MixInto(block []dsp.Frame)
	// Hush fades it out within seconds.
	Hush(seconds float64)
}

// Engine turns cues into sound. It belongs to one goroutine, and never allocates once it is made.
type Engine struct {
	bank   *Bank
	random *rand.Rand
	heard  [cueCount]bool

	shots    [maxShots]shot
	thruster thruster
	alarm    alarm
	budget   budget
	music    Soundtrack
	buses    buses
	pinger   Pinger
	mix      Mix
	width    dsp.Fader
}

type shot struct {
	dsp.Voice
	route route
}

// NewEngine makes a silent engine. The seed picks among a cue's samples, and varies the synthesized ones.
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
	e.buses.wire(&e.alarm.ducks)
	e.SetMix(DefaultMix())
	return e
}

// Solo makes a new engine's output one cue alone, as it enters the game, UI or music bus.
func (e *Engine) Solo(cue Cue) {
	e.heard = [cueCount]bool{}
	e.heard[cue] = true
	e.buses.bypassMain()
}

// SetSoundtrack connects the music, unless another cue is solo.
func (e *Engine) SetSoundtrack(music Soundtrack) {
	if e.heard[Music] {
		e.music = music
	}
}

// Play starts a one-shot in the middle, at its own pitch and level.
func (e *Engine) Play(cue Cue, strength float64) { e.Trigger(Trigger{Cue: cue, Strength: strength}) }

// Trigger starts a one-shot. A synthesized one that is over its rate or the budget waits or is dropped.
func (e *Engine) Trigger(t Trigger) {
	if !t.Cue.Synthesized() || e.budget.admit(t) {
		e.start(t)
	}
}

// start draws its random numbers even for a cue that is not heard, so that a solo sounds as it does in the full mix.
func (e *Engine) start(t Trigger) {
	info, clips := &cues[t.Cue], e.bank.clips[t.Cue]
	clip := clips[e.random.IntN(len(clips))]
	rate, gain := rateOf(t.Semitones), dsp.FromDB(info.gainDB+t.TrimDB)*e.budget.thin(t.Cue)
	if info.lightest > 0 {
		gain *= info.lightest + (1-info.lightest)*clampShare(t.Strength)
	}
	switch {
	case t.Cue.isChime():
		rate, gain = rate*e.stray(chimeVariation.pitch), gain*e.stray(chimeVariation.gain)
		e.sound(t, e.bank.shots[e.random.IntN(len(e.bank.shots))], e.stray(chimeVariation.pitch), gain*shotShare)
	case t.Cue.Synthesized():
		rate, gain = rate*e.stray(cueVariation.pitch), gain*e.stray(cueVariation.gain)
	}
	e.sound(t, clip, rate, gain)
}

func (e *Engine) stray(share float64) float64 { return 1 + share*(2*e.random.Float64()-1) }

func (e *Engine) sound(t Trigger, clip dsp.Clip, rate, gain float64) {
	if !e.heard[t.Cue] || clip == nil {
		return
	}
	info, voice := &cues[t.Cue], dsp.NewVoice(clip, rate, gain)
	voice.Pan(t.Pan)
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

// HushThrust fades the engine's sound out at once and stops the sonar, for a game that stands still.
func (e *Engine) HushThrust() {
	e.thruster.release(hushSeconds, hushSeconds)
	e.pinger.Follow(Scan{})
}

// HushAll fades everything out at once.
func (e *Engine) HushAll() {
	e.HushThrust()
	e.budget.queued = 0
	if e.music != nil {
		e.music.Hush(hushSeconds)
	}
	for i := range e.shots {
		e.shots[i].FadeOut(hushSeconds)
	}
}

// CutThrust cuts the thrust voices and the rumble dead. One-shots ring out.
func (e *Engine) CutThrust() { e.thruster.stop() }

// Sounding reports whether any source is playing.
func (e *Engine) Sounding() bool {
	for i := range e.shots {
		if e.shots[i].Playing() {
			return true
		}
	}
	return e.thruster.sounding() || e.alarm.beep.Playing() || e.budget.queued > 0 || e.pinger.Active() || e.musicPlaying()
}

func (e *Engine) musicPlaying() bool { return e.music != nil && e.music.Playing() }

// Asleep reports whether the buses have rung out too, so that Render gives only zeros.
func (e *Engine) Asleep() bool { return e.buses[toMaster].awake <= 0 && !e.Sounding() }

// Render fills out with the next frames.
func (e *Engine) Render(out []dsp.Frame) {
	clear(out)
	for len(out) > 0 {
		frames := min(len(out), blockFrames)
		e.ping(frames)
		e.feedBuses(frames)
		e.buses.mixInto(out[:frames])
		e.width.Narrow(out[:frames])
		e.alarm.advance(frames)
		e.budget.advance(frames)
		for t, ok := e.budget.due(); ok; t, ok = e.budget.due() {
			e.start(t)
		}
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
	if e.musicPlaying() {
		e.music.MixInto(e.buses[toMusic].input(frames))
	}
	if e.alarm.beep.Playing() {
		e.alarm.beep.MixInto(e.buses[toUI].input(frames))
		// A duck moves only while its bus is awake.
		for _, d := range duckDepths {
			e.buses[d.bus].input(frames)
		}
	}
}
