package sfx

import "sstui/audio/dsp"

// Where the thrust cue keeps its two samples.
const (
	voiceFile = iota
	rumbleFile
)

const (
	voiceBaseDB = -34
	voiceStepDB = 0.5
	// voiceMaxDB is the port's own: a hull without heat can thrust, and step up, for ever.
	voiceMaxDB = 0
	pitchStep  = 0.05
	pitchCap   = 1.5
	heatStep   = 20

	crossfadeSeconds     = 2.0
	crossfadeLeadSeconds = 4.0
	voiceReleaseSeconds  = 0.3

	rumblePeakDB         = -26
	rumbleSustain        = 0.5
	rumbleAttackSeconds  = 0.2
	rumbleDecaySeconds   = 0.4
	rumbleReleaseSeconds = 1.0
)

// thruster is the engine's sound: a pool of two voices, each copy higher and
// louder than the last, over a looped rumble.
type thruster struct {
	voiceClip, rumbleClip dsp.Clip

	older, newer, rumble dsp.Voice

	active   bool
	copies   int     // voices started in this hold
	nextHeat float64 // where the next crossfade falls
}

func (t *thruster) update(thrusting bool, heat float64) {
	switch {
	case !thrusting:
		if t.active {
			t.release(voiceReleaseSeconds, rumbleReleaseSeconds)
		}
	case !t.active:
		t.active, t.copies, t.nextHeat = true, 0, heat+heatStep
		t.crossfade()
		t.startRumble()
	case heat >= t.nextHeat:
		t.nextHeat += heatStep
		t.crossfade()
	case !t.newer.Playing() || t.newer.SecondsLeft() <= crossfadeLeadSeconds:
		t.crossfade()
	}
}

// crossfade kills the older voice, tails off the newer and starts the next copy.
func (t *thruster) crossfade() {
	t.older = t.newer
	t.older.FadeOut(crossfadeSeconds)
	n := float64(t.copies)
	t.newer = dsp.NewVoice(t.voiceClip, min(1+pitchStep*n, pitchCap), dsp.FromDB(min(voiceBaseDB+voiceStepDB*n, voiceMaxDB)))
	t.copies++
}

// startRumble attacks from wherever a release had got to, so that quick taps do not click.
func (t *thruster) startRumble() {
	if !t.rumble.Playing() {
		t.rumble = dsp.NewLoop(t.rumbleClip, dsp.Floor)
	}
	peak := dsp.FromDB(rumblePeakDB)
	t.rumble.FadeIn(peak, rumbleAttackSeconds)
	t.rumble.Gain.Then(peak*rumbleSustain, rumbleDecaySeconds)
}

func (t *thruster) release(voiceSeconds, rumbleSeconds float64) {
	t.active = false
	t.older.FadeOut(voiceSeconds)
	t.newer.FadeOut(voiceSeconds)
	t.rumble.FadeOut(rumbleSeconds)
}

func (t *thruster) stop() {
	t.active = false
	t.older, t.newer, t.rumble = dsp.Voice{}, dsp.Voice{}, dsp.Voice{}
}

func (t *thruster) sounding() bool {
	return t.older.Playing() || t.newer.Playing() || t.rumble.Playing()
}

func (t *thruster) mixInto(block []dsp.Frame) {
	t.older.MixInto(block)
	t.newer.MixInto(block)
	t.rumble.MixInto(block)
}
