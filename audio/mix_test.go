package audio

import (
	"math"
	"slices"
	"sync"
	"testing"

	"sstui/audio/dsp"
	"sstui/audio/follow"
	"sstui/audio/sfx"
	"sstui/audio/wire"
	"sstui/game"
	"sstui/game/content"
	"sstui/game/sense"
	"sstui/game/tick"
	"sstui/sounds"
)

// fight is a late one: four weapons at their highest level and a crowd that keeps coming.
func fight(tb testing.TB, ticks int) *game.Run {
	setup := game.Setup{Seed: 1, Stage: 4, Empty: true, Invulnerable: true}
	for _, id := range []content.WeaponID{content.Rifle, content.Railstorm, content.Hellrain, content.Lightning} {
		setup.Weapons = append(setup.Weapons, game.StartWeapon{ID: id, Level: content.MaxLevel})
	}
	for at := 0; at < ticks; at += 10 {
		setup.Placements = append(setup.Placements, game.Placement{
			Kind: game.PlaceEnemy, Tick: tick.Count(at), Enemy: content.EnemyID(at / 10 % 16), Count: 25, Radius: 500,
		})
	}
	run, err := game.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	run.Pilot.Level = 1000 // so that no cards stop the fight
	return run
}

// battle is the messages of each tick of a fight. The ship is hot for its last two seconds.
func battle(tb testing.TB, ticks int) (script [][]wire.Message) {
	run := fight(tb, ticks)
	var f follow.Follower
	for i := range ticks {
		run.Step(game.Command{Thrust: true})
		if run.Frozen() {
			tb.Fatalf("the fight stopped at tick %d", i)
		}
		if i >= ticks-2*tick.Rate {
			run.Ship.Heat = 97
		}
		var messages []wire.Message
		f.Follow(run, func(c wire.Message) { messages = append(messages, c) })
		script = append(script, messages)
	}
	return script
}

func perform(m *mixer, script [][]wire.Message) []dsp.Frame {
	sound := make([]dsp.Frame, len(script)*FramesPerTick)
	for i, messages := range script {
		for _, c := range messages {
			m.apply(c)
		}
		m.render(sound[i*FramesPerTick:][:FramesPerTick])
	}
	return sound
}

// loudness is ITU-R BS.1770's measure, ungated, with the standard's filters for 48 kHz.
func loudness(sound []dsp.Frame) float64 {
	sound, power := slices.Clone(sound), 0.0
	for _, f := range [][5]float64{
		{1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585},
		{1, -2, 1, -1.99004745483398, 0.99007225036621},
	} {
		var z1, z2 dsp.Frame
		power = 0
		for i, frame := range sound {
			for ch, x := range frame {
				y := f[0]*x + z1[ch]
				z1[ch], z2[ch] = f[1]*x-f[3]*y+z2[ch], f[2]*x-f[4]*y
				sound[i][ch], power = y, power+y*y
			}
		}
	}
	return -0.691 + 10*math.Log10(power/float64(len(sound)))
}

// beepBandDB is the energy between 509 and 641 Hz of a stretch as long as a beep.
func beepBandDB(sound []dsp.Frame) float64 {
	energy, binHz := 0.0, float64(dsp.Rate)/float64(len(sound))
	for hz := 509 + binHz/2; hz < 641; hz += binHz {
		var re, im dsp.Frame
		for i, frame := range sound {
			sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / dsp.Rate)
			for ch, x := range frame {
				re[ch], im[ch] = re[ch]+x*cos, im[ch]+x*sin
			}
		}
		energy += re[0]*re[0] + im[0]*im[0] + re[1]*re[1] + im[1]*im[1]
	}
	return 10 * math.Log10(energy)
}

// beepless has a beep of silence, for which the mix still ducks.
var beepless = Library{loadBank: sync.OnceValues(func() (*sfx.Bank, error) {
	return sfx.Load(sounds.Files, sfx.Replacements{"warning": {make([]float32, dsp.Frames(0.06))}})
})}

func TestALateFightIsLoudEnoughNeverClipsAndLeavesTheBeepClear(t *testing.T) {
	const ticks, hotFrom = 7 * tick.Rate, 5 * dsp.Rate
	script := battle(t, ticks)
	mix := perform(builtIn.newFixedMixer(noNotice(t)), script)
	lufs := loudness(mix[2*dsp.Rate : hotFrom])
	t.Logf("%.1f LUFS, with a peak of %.1f dB", lufs, dsp.ToDB(peak(mix)))
	if lufs < -24 || lufs > -16 || peak(mix) >= 1 {
		t.Error("want -24 to -16 LUFS, and no clipping")
	}

	rest := perform(beepless.newFixedMixer(noNotice(t)), script)
	dsp.Gain(-1).Process(rest)
	dsp.Add(mix, rest)
	const beepEvery, delay = 18 * FramesPerTick, 2 * 288
	for at := hotFrom + delay; at+beepEvery < len(mix); at += beepEvery {
		end := at + dsp.Frames(0.06)
		margin := beepBandDB(mix[at:end]) - beepBandDB(rest[at:end])
		if t.Logf("a beep stands %.1f dB over the rest", margin); margin < 6 {
			t.Error("want 6 dB")
		}
	}
}

// BenchmarkBattle is the whole cost of a late fight's sound, decoding the music included.
func BenchmarkBattle(b *testing.B) {
	const seconds = 20
	script, m := battle(b, seconds*tick.Rate), builtIn.newFixedMixer(noNotice(b))
	for b.Loop() {
		perform(m, script)
	}
	b.ReportMetric(seconds*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
}

func TestTheSonarStandsClearOfALateFightAndTheBeepOfBoth(t *testing.T) {
	const ticks, hotFrom, noteFrames = 5 * tick.Rate, 3 * dsp.Rate, 3 * FramesPerTick
	mix := DefaultMix()
	mix.Sonar = true
	script := battle(t, ticks)
	script[0] = append(script[0], wire.Message{Action: wire.SetMix, Mix: mix})
	bed := perform(builtIn.newFixedMixer(noNotice(t)), script)

	// Each cue in turn sounds from the east, whose pitch is its own.
	cues := slices.DeleteFunc(sfx.Cues(), func(cue sfx.Cue) bool { return !cue.Sonar() })
	alone := make([][]wire.Message, ticks)
	tickOf := func(i int) int { return tick.Rate*3/2 + 14*i }
	for i, cue := range cues {
		scan := wire.Message{Action: wire.Sonar}
		scan.Scan.Add(Blip{Cue: cue, Direction: sense.East})
		alone[tickOf(i)] = []wire.Message{scan}
	}
	for at := hotFrom / FramesPerTick; at < ticks; at += 6 {
		scan := wire.Message{Action: wire.Sonar}
		for i, cue := range cues {
			scan.Scan.Add(Blip{Cue: cue, Direction: sense.Direction(i+at/30) % sense.Directions, Nearness: sfx.Nearest})
		}
		alone[at] = []wire.Message{scan, wire.Flying(false, 97)}
	}
	notes := perform(beepless.newFixedMixer(noNotice(t)), alone)
	for i, cue := range cues {
		at := tickOf(i)*FramesPerTick + 288
		margin := loudness(notes[at:at+noteFrames]) - loudness(bed[at:at+noteFrames])
		if t.Logf("%v stands %.1f dB over the fight", cue, margin); margin < 6 {
			t.Error("want 6 dB")
		}
	}
	for at := hotFrom + 2*288; at+noteFrames < len(bed); at += 18 * FramesPerTick {
		margin := beepBandDB(bed[at:at+noteFrames]) - beepBandDB(notes[at:at+noteFrames])
		if t.Logf("a beep stands %.1f dB over the sonar", margin); margin < 6 {
			t.Error("want 6 dB")
		}
	}
}
