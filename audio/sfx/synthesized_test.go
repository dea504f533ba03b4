package sfx

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"sstui/audio/dsp"
	"sstui/game/content"
	"sstui/sounds"
)

func playing(e *Engine) (voices int) {
	for i := range e.shots {
		if e.shots[i].Playing() {
			voices++
		}
	}
	return voices
}

func TestEveryWeaponAndEnemyHasItsOwnSound(t *testing.T) {
	if len(timbres) != len(content.Weapons.All()) || len(deaths) != len(content.Enemies.All()) {
		t.Fatalf("there are %d timbres and %d deaths", len(timbres), len(deaths))
	}
	seen := map[string]Cue{}
	for _, cue := range Cues()[Music+1 : firstSonar] {
		for _, key := range []string{cue.String(), fmt.Sprint(cues[cue].recipe)} {
			if other, taken := seen[key]; taken || cue.About() == "" {
				t.Errorf("cue %d (%v) is blank or repeats %v", cue, cue, other)
			}
			seen[key] = cue
		}
		clip := realBank().clips[cue][0]
		near(t, cue.String()+"'s peak", clip.Peak(), dsp.FromDB(-1.5), 1e-6)
		near(t, cue.String()+"'s last sample", float64(clip[0][clip.Len()-1]), 0, 0.01)
	}
}

func TestSlotsPlayCMajorSevenWithinTheirVariation(t *testing.T) {
	const shots = 40
	for slot, hz := range []float64{261.63, 329.63, 392, 493.88} {
		chime := Chime(content.Barrier, slot)
		e := soloEngine(realBank(), chime.Cue)
		var pitches, gains []float64
		for range shots {
			e.Trigger(chime)
			under, tone := &e.shots[0], &e.shots[1]
			near(t, "the sawtooth's share", under.Gain.Value()/tone.Gain.Value(), 0.316, 1e-9)
			rate := tone.Rate()
			pitches, gains = append(pitches, 261.63*rate/hz), append(gains, tone.Gain.Value()/dsp.FromDB(chimeDB))
			if sound := render(e, 0.6); len(gains) == 1 && toneDB(sound, 261.63*rate) < toneDB(sound, 261.63*rate*1.06)+20 {
				t.Errorf("slot %d does not sound at its note", slot)
			}
		}
		for _, c := range []struct {
			values []float64
			stray  float64
		}{{pitches, 0.03}, {gains, 0.15}} {
			near(t, "the least", slices.Min(c.values), 1-0.8*c.stray, 0.201*c.stray)
			near(t, "the most", slices.Max(c.values), 1+0.8*c.stray, 0.201*c.stray)
		}
	}
}

func TestXPAndSpawnSoundsKeepTheirRates(t *testing.T) {
	for cue, want := range map[Cue]int{XP: 9, EnemySpawn: 3} {
		e := soloEngine(flatBank(), cue)
		for range 54 {
			e.Play(cue, 0)
			render(e, 1.0/60)
		}
		if got := playing(e); got != want {
			t.Errorf("%v began %d times in 0.9 s, want %d", cue, got, want)
		}
	}
}

func TestCuesOverTheBudgetWaitAndChimesAreDropped(t *testing.T) {
	e := NewEngine(flatBank(), 1)
	for i := range 5 * startsPerFrame {
		if e.Play(EnemyHit+Cue(i), 0); i == startsPerFrame {
			e.Trigger(Chime(content.Rifle, 0))
		}
	}
	for _, frames := range []int{1, 2, 3, 3} {
		if got := playing(e); got != frames*startsPerFrame {
			t.Errorf("%d voices, want %d frames' worth", got, frames)
		}
		render(e, 1.0/60)
	}
	if e.Play(Gong, 0); playing(e) != 3*startsPerFrame+1 {
		t.Error("a sample had to wait")
	}
}

func TestASwarmThinsChatterButNotWarnings(t *testing.T) {
	var b budget
	var gain float64
	for range 120 {
		gain = b.thin(EnemyHit)
		b.advance(tickFrames)
	}
	if gain > 0.6 || b.thin(WarnDash) != 1 || b.thin(PlayerDeath) != 1 {
		t.Errorf("in a swarm a hit has the gain %.2f, and a warning %.2f", gain, b.thin(WarnDash))
	}
	b.advance(3 * dsp.Rate)
	near(t, "a hit's gain afterwards", b.thin(EnemyHit), 1, 0)
}

func TestPanKeepsPower(t *testing.T) {
	at := func(pan float64) dsp.Frame {
		e := soloEngine(flatBank(), EnemyHit)
		e.Trigger(Trigger{Cue: EnemyHit, Pan: pan})
		return render(e, 0.01)[10]
	}
	middle, left := at(0), at(-0.6)
	near(t, "left against right", left[0]/left[1], 2, 1e-9)
	near(t, "the power", math.Hypot(left[0], left[1]), math.Hypot(middle[0], middle[1]), 1e-9)
}

func TestRoomRingsForSixTenthsOfASecond(t *testing.T) {
	response := make([]dsp.Frame, dsp.Rate)
	response[0] = dsp.Frame{1, 1}
	dsp.NewReverb(roomSend).Process(response)
	if response[0] != (dsp.Frame{1, 1}) {
		t.Errorf("the dry sound became %v", response[0])
	}
	low := dsp.NewLowpass(1000, filterQ, 1)
	energyDB := func(from, to float64) float64 {
		sum := 0.0
		for _, frame := range response[dsp.Frames(from):dsp.Frames(to)] {
			sum += frame[0]*frame[0] + frame[1]*frame[1]
		}
		return 10 * math.Log10(sum/2)
	}
	near(t, "the room against the dry sound", energyDB(0.001, 1), -20, 4)
	low.Process(response)
	near(t, "the fall in 0.3 s", energyDB(0.4, 0.6)-energyDB(0.1, 0.3), -30, 3)
}

func TestReplacedLoopsHaveNoClick(t *testing.T) {
	// A quarter of a cycle is left over, so the plain loop would jump by full scale.
	const hz = 100
	cut := sineClip(hz, 0.5025)
	bank := must(Load(sounds.Files, Replacements{"thrust": cut, "thrust-low": cut}))
	for file, clip := range bank.clips[Thrust] {
		sound := make([]dsp.Frame, 2*dsp.Rate)
		if file == voiceFile && clip[0][1] != cut[0][1] {
			t.Error("the voice lost its start")
		}
		voice := dsp.NewLoop(clip, 1)
		voice.MixInto(sound)
		for i := 1; i < len(sound); i++ {
			if step := math.Abs(sound[i][0] - sound[i-1][0]); step > 1.2*2*math.Pi*hz/dsp.Rate {
				t.Fatalf("sample %d jumps by %.3f at frame %d", file, step, i)
			}
		}
	}
	if got := realBank().clips[Thrust][rumbleFile].Len(); got != 4*dsp.Rate {
		t.Errorf("the built-in rumble needed mending: it has %d frames", got)
	}
}
