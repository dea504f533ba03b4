package sfx

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sstui/audio/dsp"
)

func TestOneShotLevelsAndBuses(t *testing.T) {
	for _, c := range []struct {
		cue Cue
		db  float64
		bus route
	}{
		{Launch, -10, toUI}, {MissionComplete, -16, toUI}, {EnergyLayer, -25, toGame},
		{ShieldHit, -25, toUI}, {HullHit, -25, toUI},
		{ArtifactReveal, -20, toReward}, {WeaponChest, -20, toReward}, {LevelUp, -20, toReward},
		{LevelUpClick, -20, toReward}, {Reward, -20, toReward}, {Gong, -20, toReward},
	} {
		e := soloEngine(flatBank(), c.cue)
		e.buses[c.bus].effect = dsp.Gain(2) // only the right bus gives the 6 dB
		e.Play(c.cue, 1)
		near(t, c.cue.String(), levelAt(render(e, 1), 0.5), c.db+6.02, 0.01)
		silent(t, c.cue.String()+" after its end", render(e, 0.1))
	}
}

func TestSubBusesFeedTheirMainBuses(t *testing.T) {
	for cue, bus := range map[Cue]route{Gong: toUI, Thrust: toGame} {
		e := NewEngine(flatBank(), 1)
		e.buses[bus].effect = dsp.Gain(0)
		if cue == Gong {
			e.Play(cue, 1)
		}
		silent(t, cue.String()+" with its main bus shut", fly(e, 0.5, cue == Thrust, 0))
	}
}

func TestStingersPassTheRewardFilter(t *testing.T) {
	bank := flatBank()
	bank.clips[Reward] = []dsp.Clip{sineClip(6400, 1)}
	e := soloEngine(bank, Reward)
	e.Play(Reward, 1)
	near(t, "the dip at 6.4 kHz", toneDB(render(e, 0.5), 6400), -20-8.7, 0.1)
}

func TestLaunchFadesInExponentially(t *testing.T) {
	e := soloEngine(flatBank(), Launch)
	e.Play(Launch, 1)
	sound := render(e, 0.5)
	for seconds, want := range map[float64]float64{0: -80, 0.1: -45, 0.2: -10} {
		near(t, fmt.Sprint("the level at ", seconds), levelAt(sound, seconds), want, 0.01)
	}
}

func TestHitsScaleWithTheirShare(t *testing.T) {
	bank := flatBank()
	for _, c := range []struct {
		cue            Cue
		strength, want float64
	}{
		{ShieldHit, 0, 0.25}, {ShieldHit, 0.4, 0.55}, {ShieldHit, 3, 1}, {ShieldHit, math.NaN(), 0.25},
		{HullHit, -1, 0.35}, {HullHit, 0.4, 0.61}, {HullHit, math.Inf(1), 1},
	} {
		e := soloEngine(bank, c.cue)
		e.Play(c.cue, c.strength)
		near(t, fmt.Sprint(c.cue, " at ", c.strength), render(e, 0.01)[0][0]/dsp.FromDB(-25), c.want, 1e-9)
	}
}

func TestVariantsArePickedUniformly(t *testing.T) {
	const plays = 2400
	for cue, variants := range map[Cue]int{EnergyLayer: 3, HullHit: 4} {
		bank := flatBank()
		for i := range bank.clips[cue] {
			bank.clips[cue][i] = dsp.Clip{{float32(i)}}
		}
		e, counts := soloEngine(bank, cue), map[int]int{}
		for range plays {
			e.Play(cue, 1)
			counts[int(math.Round(render(e, 0.0001)[0][0]/dsp.FromDB(-25)))]++
		}
		for i := range variants {
			near(t, fmt.Sprint("the share of ", cue, i), float64(counts[i])/plays, 1/float64(variants), 0.03)
		}
	}
}

func TestSolosAddUpToWhatEntersTheMainBuses(t *testing.T) {
	everything := func(e *Engine) []dsp.Frame {
		for range 2 {
			for cue := range Thrust {
				e.Play(cue, 0.5)
			}
		}
		for _, cue := range []Cue{XP, MenuMove, firstChime} {
			e.Play(cue, 0)
		}
		return fly(withMusic(e, sineClip(100, 0.3)), 0.3, true, 97)
	}
	all := NewEngine(realBank(), 1)
	all.buses.bypassMain()
	rest := everything(all)
	for _, cue := range append(Cues()[:Music+1], XP, MenuMove, firstChime) {
		solo := everything(soloEngine(realBank(), cue))
		if peak(solo) < 0.01 {
			t.Errorf("%v is barely heard", cue)
		}
		dsp.Gain(-1).Process(solo)
		dsp.Add(rest, solo)
	}
	near(t, "what no solo accounts for", peak(rest), 0, 1e-9)
}

func TestMainBuses(t *testing.T) {
	// through is a bus's settled gain, in dB, for a tone.
	through := func(bus route, hz, db float64) float64 {
		sound := make([]dsp.Frame, dsp.Rate/2)
		voice := dsp.NewVoice(sineClip(hz, 0.5), 1, dsp.FromDB(db))
		voice.MixInto(sound)
		roomless(NewEngine(flatBank(), 1)).buses[bus].effect.Process(sound)
		return toneDB(sound[dsp.Rate/4:], hz) - db
	}
	near(t, "the game bus at 2 kHz", through(toGame, 2000, -40)-through(toGame, 50, -40), 0.707, 0.02)
	near(t, "the UI bus at 10 kHz", through(toUI, 10000, -40)-through(toUI, 50, -40), 0, 0.01)
	near(t, "the music bus at 15 kHz, half of it dry", through(toMusic, 15000, -40)-through(toMusic, 20, -40), -6.02, 0.05)
	for _, c := range []struct {
		bus                route
		straightTo, overDB float64 // the threshold, less the gain before it; a level past the knee
		ratio              float64
	}{{toGame, -12 + 1.9, 0, 8}, {toUI, -8 + 1.9, 3, 4}, {toMusic, -6 + 7.5 - musicTrimDB, 17 - musicTrimDB, 3}, {toMaster, -18 - masterDB, -11 - masterDB, 2}} {
		quiet := through(c.bus, 200, -40)
		near(t, fmt.Sprint("bus ", c.bus, " at its threshold"), through(c.bus, 200, c.straightTo-0.1), quiet, 0.01)
		if over := through(c.bus, 200, c.straightTo+3); over > quiet-0.1 {
			t.Errorf("bus %d does not compress 3 dB over its threshold", c.bus)
		}
		slope := 1 + (through(c.bus, 1000, c.overDB+4)-through(c.bus, 1000, c.overDB))/4
		near(t, fmt.Sprint("the slope of bus ", c.bus), slope, 1/c.ratio, 0.05)
	}
}

func TestLimiterHoldsAPileUpUnderFullScale(t *testing.T) {
	e := NewEngine(realBank(), 1)
	for range maxShots {
		e.Play(Launch, 1)
	}
	if most := peak(fly(e, 1, true, 100)); most > 1 || most < 0.7 {
		t.Errorf("the peak is %.3f, want just under 1", most)
	}
}

func TestAFullPoolReplacesTheShotNearestItsEnd(t *testing.T) {
	bank := flatBank()
	bank.clips[Gong] = []dsp.Clip{flat(1, 3)}
	e := NewEngine(bank, 1)
	e.Play(Gong, 1)
	for range 3 * maxShots {
		e.Play(HullHit, 1)
	}
	if peak(render(e, 2.5)[2*dsp.Rate:]) < 0.05 {
		t.Error("a flood of hits cut the gong short")
	}
}

func TestOneShotsOutliveCutThrustButNotHushAll(t *testing.T) {
	e := soloEngine(flatBank(), MissionComplete)
	e.Play(MissionComplete, 1)
	e.CutThrust()
	e.HushThrust()
	near(t, "the level", levelAt(render(e, 0.2), 0.1), -16, 0.01)
	e.HushAll()
	silent(t, "the hushed shot", render(e, 0.2)[dsp.Frames(0.05):])
}

func TestSleepingChangesNothingHeard(t *testing.T) {
	e := NewEngine(realBank(), 1)
	if !e.Asleep() {
		t.Error("a new engine is awake")
	}
	e.Play(MissionComplete, 1)
	first := render(e, 1)
	for range maxShots {
		e.Play(Launch, 1)
	}
	if render(e, 5); !e.Asleep() {
		t.Error("the engine is still awake")
	}
	e.Play(MissionComplete, 1)
	dsp.Gain(-1).Process(first)
	dsp.Add(first, render(e, 1))
	near(t, "the difference", peak(first), 0, 1e-4)
}

func TestAnyCallsGiveBoundedSoundThatEnds(t *testing.T) {
	bank := realBank()
	rapid.Check(t, func(t *rapid.T) {
		e := NewEngine(bank, 1)
		block := make([]dsp.Frame, 1000)
		for range rapid.IntRange(1, 20).Draw(t, "calls") {
			switch rapid.IntRange(0, 4).Draw(t, "call") {
			case 0:
				e.Play(rapid.SampledFrom(Cues()[:Thrust]).Draw(t, "cue"), rapid.Float64().Draw(t, "strength"))
			case 1:
				e.CutThrust()
			case 2:
				e.Trigger(Trigger{Cue: rapid.SampledFrom(Cues()[Music+1:firstSonar]).Draw(t, "cue"), Pan: rapid.Float64Range(-1, 1).Draw(t, "pan"), Semitones: rapid.Float64Range(-12, 12).Draw(t, "pitch")})
			default:
				e.UpdateThrust(rapid.Bool().Draw(t, "thrusting"), rapid.Float64Range(0, 120).Draw(t, "heat"))
			}
			out := block[:rapid.IntRange(0, len(block)).Draw(t, "frames")]
			if e.Render(out); !(peak(out) <= 1) {
				t.Fatalf("the peak is %v", peak(out))
			}
		}
		e.HushAll()
		if render(e, 0.06); e.Sounding() {
			t.Fatal("something sounds on")
		}
	})
}

// busiestTick keeps every voice, bus and compressor at work.
func busiestTick(e *Engine, tick int, block []dsp.Frame) {
	e.Play(Cue(tick)%Thrust, 1)
	for i := range 2 * startsPerFrame {
		e.Play(Music+1+Cue((8*tick+i)%int(firstSonar-Music-1)), 1)
	}
	e.FollowSonar(crowded)
	e.UpdateThrust(true, 96+float64(tick))
	e.Render(block)
}

func TestEngineNeverAllocates(t *testing.T) {
	e, block, tick := withMusic(NewEngine(realBank(), 1), sineClip(100, 1)), make([]dsp.Frame, tickFrames), 0
	allocations := testing.AllocsPerRun(1, func() {
		for range 60 {
			tick++
			busiestTick(e, tick, block)
		}
		e.HushAll()
		e.CutThrust()
	})
	near(t, "allocations", allocations, 0, 0)
	if !slices.ContainsFunc(block, func(f dsp.Frame) bool { return f[0] != 0 }) {
		t.Error("nothing played")
	}
}

func BenchmarkMix(b *testing.B) {
	for _, mix := range []struct {
		name string
		tick func(*Engine, int, []dsp.Frame)
	}{
		{"busiest", busiestTick},
		{"thrust", func(e *Engine, tick int, block []dsp.Frame) {
			e.UpdateThrust(tick%600 != 0, float64(tick%600)/7)
			e.Render(block)
		}},
		{"silent", func(e *Engine, _ int, block []dsp.Frame) { e.Render(block) }},
	} {
		b.Run(mix.name, func(b *testing.B) {
			e, block := NewEngine(realBank(), 1), make([]dsp.Frame, tickFrames)
			for tick := 0; b.Loop(); tick++ {
				mix.tick(e, tick, block)
			}
			b.ReportMetric(float64(b.N)/60/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
