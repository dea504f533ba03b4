package sfx

import (
	"io/fs"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"sstui/audio/dsp"
	"sstui/sounds"
)

type countingFS struct {
	fs.FS
	opens map[string]int
}

func (c countingFS) Open(name string) (fs.File, error) {
	c.opens[name]++
	return c.FS.Open(name)
}

func TestUnreadableSamplesAreNamedOnceAndStaySilent(t *testing.T) {
	hit := must(sounds.Files.ReadFile("shield_hit.wav"))
	files := countingFS{fstest.MapFS{"shield_hit.wav": {Data: hit}, "level_up_click.wav": {Data: hit[:999]}}, map[string]int{}}
	bank, err := Load(files, nil)
	if err == nil || strings.Count(err.Error(), "level_up_click.wav (truncated") != 1 ||
		!strings.Contains(err.Error(), "gong.ogg") || strings.Contains(err.Error(), "shield_hit") {
		t.Errorf("the error is %v", err)
	}
	e := NewEngine(bank, 1)
	for cue := range Thrust {
		if cue != ShieldHit {
			e.Play(cue, 1)
		}
	}
	silent(t, "what is missing", fly(e, 0.2, true, 0))
	if e.Play(ShieldHit, 1); peak(render(e, 0.1)) == 0 {
		t.Error("the good sample is silent too")
	}
	for _, file := range must(sounds.Files.ReadDir(".")) {
		if n := files.opens[file.Name()]; n != 1 {
			t.Errorf("%s was opened %d times", file.Name(), n)
		}
	}
}

func TestShortThrustSampleIsLoopedToEightSeconds(t *testing.T) {
	bank, _ := Load(fstest.MapFS{"thrust.ogg": {Data: must(sounds.Files.ReadFile("reward.ogg"))}}, nil)
	clip, second := bank.clips[Thrust][voiceFile], realBank().clips[Reward][0]
	if clip.Len() != 8*dsp.Rate || clip[1][7*second.Len()+5000] != second[1][5000] {
		t.Errorf("%d frames, want the sample repeated for 8 s", clip.Len())
	}
}

func TestSamplesAreLoudAndEndCleanly(t *testing.T) {
	for cue, info := range cues {
		for i, name := range info.files {
			sound := make([]dsp.Frame, realBank().clips[cue][i].Len())
			voice := dsp.NewVoice(realBank().clips[cue][i], 1, 1)
			voice.MixInto(sound)
			if db := dsp.ToDB(peak(sound)); db < -9 || db > -0.5 {
				t.Errorf("%s peaks at %.1f dB", name, db)
			}
			// The rumble's end meets its start; the others meet silence.
			next := 0.0
			if name == "thrust_low.wav" {
				next = sound[0][0]
			}
			if step := math.Abs(sound[len(sound)-1][0] - next); step > 0.01 {
				t.Errorf("%s ends with a step of %.3f", name, step)
			}
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		must(Load(sounds.Files, nil))
	}
}
