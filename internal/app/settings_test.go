package app

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sstui/audio"
	"sstui/game"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/internal/settings"
	"sstui/render"
)

// saves returns what the app saves from now on, as "key=value".
func (r *rig) saves() *[]string {
	saved := new([]string)
	r.options.Save = func(changes []settings.Change) {
		for _, change := range changes {
			*saved = append(*saved, change.Option.Key+"="+change.Text)
		}
	}
	return saved
}

func (r *rig) openSettings(labels ...string) {
	r.t.Helper()
	r.pause()
	r.Open(Settings)
	r.goThrough(labels...)
}

func (r *rig) resume() {
	for !r.on(Play) {
		r.tap(input.Esc)
	}
}

func (r *rig) typeLine(text string) {
	r.t.Helper()
	if !r.page().line(text) {
		r.t.Fatalf("%q did not take %q", r.page().title, text)
	}
	r.wait(0)
}

type mixLog struct {
	Silence
	mix        audio.Mix
	auditioned []audio.Channel
}

func (m *mixLog) SetMix(mix audio.Mix)     { m.mix = mix }
func (m *mixLog) Audition(c audio.Channel) { m.auditioned = append(m.auditioned, c) }

func TestChangesApplyMidRunAndAreSavedAlone(t *testing.T) {
	r, sound := flying(t, empty), new(mixLog)
	r.options.Sound = sound
	saved := r.saves()
	r.openSettings("Assists", "Less damage", "Invulnerable", "Always govern heat")
	r.typeLine("Speed 50%")
	r.tap(input.Esc)
	r.goThrough("Display", "Glyphs", "Glyphs")
	r.typeLine("music volume 40")
	r.resume()
	r.wait(time.Second)

	if want := (game.Assists{Relief: 10, Invulnerable: true, Speed: 50, Governor: true}); r.flight.Run.Assists != want {
		t.Errorf("the run has %+v", r.flight.Run.Assists)
	}
	if ticks := r.ticksIn(time.Second); ticks != 30 {
		t.Errorf("%d ticks in a second at half speed", ticks)
	}
	if strings.ContainsFunc(r.frame.Text(), func(c rune) bool { return c > '~' }) {
		t.Errorf("this is not ASCII:\n%s", r.frame.Text())
	}
	if music := audio.Channel(1); sound.mix.Volumes[music] != 40 || !slices.Equal(sound.auditioned, []audio.Channel{music}) {
		t.Errorf("the sound is %+v", sound)
	}
	const want = "less_damage=10% invulnerable=on always_govern=on speed=50% glyphs=unicode glyphs=ascii music_volume=40%"
	if got := strings.Join(*saved, " "); got != want {
		t.Errorf("saved %s", got)
	}
}

func TestFlagsAreSavedOnlyWhenAsked(t *testing.T) {
	r := newRig(t)
	r.options.Flagged = []settings.Change{{Option: settings.Find(settings.DisplaySection, "calm"), Text: "on"}}
	r.options.Settings.Apply(r.options.Flagged)
	saved := r.saves()
	r.tap('m')
	r.Open(Access)
	r.goThrough("Keep the flags")
	if got := strings.Join(*saved, " "); got != "mute=on calm=on" || strings.Contains(r.frame.Text(), "Keep the flags") {
		t.Errorf("saved %s, and then showed:\n%s", got, r.frame.Text())
	}
}

func TestResetAsksAndKeepsWhatWorksTheMenus(t *testing.T) {
	r := newRig(t)
	r.change(func(s *settings.Settings) {
		s.Display.Theme, s.Reader.On = render.Light, true
		s.Controls.Layout.Bind(controls.FireKey, []input.Key{'0'})
	})
	r.openSettings("Reset everything")
	if r.options.Settings.Display.Theme != render.Light {
		t.Fatal("it did not ask")
	}
	saved := r.saves()
	r.goThrough("Reset everything")
	if !slices.Contains(*saved, "calm=off") || slices.Contains(*saved, "reader_mode=on") {
		t.Errorf("saved %v: the file may differ in any option, and reader mode may be on by a flag", *saved)
	}
	if left := settings.Diff(settings.Default(), r.options.Settings); len(left) != 1 || left[0].Option != readerOption {
		t.Errorf("after a reset: %+v", left)
	}
}

func TestAMistakeIsShown(t *testing.T) {
	r := newRig(t)
	r.options.Settings, r.options.Mistakes = settings.Read(strings.NewReader("\ntheem = 1\nfps = 0"))
	r.App = New(r.options)
	r.wait(0)
	r.see(`line 2: unknown setting "theem"`)
	r.openSettings()
	r.wait(0)
	r.see("line 3: fps")
	if rows := strings.Split(r.frame.Text(), "\n"); !slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, "╰"+strings.Repeat("─", 40)) }) {
		t.Errorf("the notes cover the panel's border:\n%s", r.frame.Text())
	}
	r.goThrough("Keys", "Reroll", "Replace r")
	r.tap('y')
	r.see("y is now a key of Reroll.")
	r.see("Changes are lost on quitting")
}

func TestRebinding(t *testing.T) {
	r := flying(t, levelUp)
	saved := r.saves()
	r.openSettings("Keys", "Reroll", "Replace r")
	r.tap(input.Down)
	r.see("Down always moves in menus")
	r.tap('m')
	r.see("Mute would be left with no key.")
	if r.goThrough("Leave it as it is"); r.sound.muted || len(*saved) > 0 {
		t.Fatalf("the key acted (%v), or was saved: %v", r.sound.muted, *saved)
	}
	r.goThrough("Replace r")
	r.tap('ь') // on the key of M
	r.goThrough("Give m to Reroll")
	r.see("Mute has no key: Reroll took it.")
	r.tap(input.Esc)
	r.goThrough("Right", "Replace d")
	r.typeLine("nonsense")
	r.see(`Unknown key "nonsense"`)
	r.typeLine("F7")
	if got := strings.Join(*saved, ", "); got != "reroll=m, right=f7 l right 6" {
		t.Errorf("saved %s", got)
	}

	r.Open(Help)
	r.wait(0)
	r.see("w a s F7 or h j k l or arrows")
	r.resume()
	r.awaitCards()
	r.tap(input.Enter, 'r', 'm', input.Enter)
	r.see("m reroll (2)")
	r.tap('1', 'd')
	if r.wait(time.Second); r.flight.Run.Ship.Thrusting {
		t.Error("d still steers")
	}
	r.tap(input.F7)
	r.wait(time.Second)
	r.expectFacing(90, 1e-6)
}

func TestTheHelpFitsWithEveryPreset(t *testing.T) {
	for _, preset := range controls.Presets.All() {
		for _, scheme := range controls.Schemes.All() {
			r := newRig(t)
			r.change(func(s *settings.Settings) { s.Controls.Layout.Preset, s.Controls.Scheme = preset, scheme })
			r.change(func(s *settings.Settings) { s.Assists.Step = scheme == controls.Hold })
			r.Open(Help)
			r.wait(0)
			for _, key := range r.helpKeys() {
				r.see(key.Keys)
				r.see(key.Does)
			}
		}
	}
}

// shelf is a disk with a folder of music and an empty one.
type shelf struct{ music string }

func (*shelf) List(dir string) (string, []string, error) {
	if dir == "" {
		return "home", []string{"empty", "songs"}, nil
	}
	return dir, nil, nil
}

func (s *shelf) UseSound(_, musicDir string) error {
	if filepath.Base(musicDir) == "empty" {
		return errors.New("it holds no music")
	}
	s.music = musicDir
	return nil
}

func TestFoldersAreOfferedOnlyByAHostWithFiles(t *testing.T) {
	r, disk := newRig(t), new(shelf)
	r.openSettings("Sound")
	if strings.Contains(r.frame.Text(), "folder") || r.page().line("sounds folder /") {
		t.Fatalf("folders are offered:\n%s", r.frame.Text())
	}
	r.options.Folders = disk
	saved := r.saves()
	r.openSettings("Sound", "Music folder", "empty/", "Use this folder")
	r.see("It holds no music")
	r.tap(input.Esc)
	r.goThrough("Music folder", "songs/", "Use this folder")
	if want := filepath.Join("home", "songs"); disk.music != want || !slices.Equal(*saved, []string{"music_folder=" + want}) {
		t.Errorf("playing %q; saved %v", disk.music, *saved)
	}
}
