package sfx

import (
	"math"

	"sstui/audio/dsp"
)

// block is a short sample that cues are built from.
type block uint8

// The original's building blocks, then the port's own, then the chimes' eight timbres.
const (
	click block = iota
	pop
	crackle
	thud
	heavyThud
	sizzle
	sparkle
	balloon
	laser

	boom
	whoosh
	charge
	horn
	blip
	clang
	shatter
	tinkle

	glass
	bronze
	crystal
	sine
	tine
	pluck
	bell
	impact
	blockCount
)

var blockFiles = [blockCount]string{
	click: "block_click.ogg", pop: "block_pop.ogg", crackle: "block_crackle.ogg", thud: "block_thud.ogg",
	heavyThud: "block_heavy_thud.ogg", sizzle: "block_sizzle.ogg", sparkle: "block_sparkle.ogg", balloon: "block_balloon.ogg",
	laser: "block_laser.ogg", boom: "block_boom.ogg", whoosh: "block_whoosh.ogg", charge: "block_charge.ogg",
	horn: "block_horn.ogg", blip: "block_blip.ogg", clang: "block_clang.ogg", shatter: "block_shatter.ogg", tinkle: "block_tinkle.ogg",
	glass: "tone_glass.ogg", bronze: "tone_bronze.ogg", crystal: "tone_crystal.ogg", sine: "tone_sine.ogg",
	tine: "tone_tine.ogg", pluck: "tone_pluck.ogg", bell: "tone_bell.ogg", impact: "tone_impact.ogg",
}

// recipePeakDB is the samples' own peak, so a cue's level means the same for both kinds.
const recipePeakDB = -1.5

// step is one block in a recipe.
type step struct {
	block                    block
	semitones, gain, seconds float64 // seconds is when it starts
}

type recipe []step

// arpeggio plays a block at each pitch in turn, gap seconds apart.
func arpeggio(b block, gap float64, semitones ...float64) (r recipe) {
	for i, pitch := range semitones {
		r = append(r, step{b, pitch, 1, gap * float64(i)})
	}
	return r
}

func (r recipe) and(more ...step) recipe { return append(r, more...) }

func rateOf(semitones float64) float64 { return math.Exp2(semitones / 12) }

// assembler holds the blocks, and the room in which recipes are mixed.
type assembler struct {
	blocks  [blockCount]dsp.Clip
	scratch []dsp.Frame
}

// mixDown renders a recipe once, so that the cue takes one voice however many steps it has.
func (a *assembler) mixDown(r recipe) dsp.Clip {
	mix, channels := a.scratch[:0], 1
	for _, s := range r {
		clip, rate, start := a.blocks[s.block], rateOf(s.semitones), dsp.Frames(s.seconds)
		end := start + int(math.Ceil(float64(clip.Len())/rate))
		mix = append(mix, make([]dsp.Frame, max(0, end-len(mix)))...)
		voice := dsp.NewVoice(clip, rate, s.gain)
		voice.MixInto(mix[start:])
		channels = max(channels, len(clip))
	}
	a.scratch = mix
	clip := make(dsp.Clip, channels)
	clip.Append(mix)
	return atUsualPeak(clip)
}

// atUsualPeak scales a clip in place. A silent one becomes nil.
func atUsualPeak(clip dsp.Clip) dsp.Clip {
	peak := clip.Peak()
	if peak == 0 {
		return nil
	}
	gain := float32(dsp.FromDB(recipePeakDB) / peak)
	for _, samples := range clip {
		for i := range samples {
			samples[i] *= gain
		}
	}
	return clip
}
