package settings

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"sstui/audio"
	"sstui/game/document"
	"sstui/internal/controls"
	"sstui/internal/input"
	"sstui/render"
	"sstui/render/canvas"
)

func expectSame(t rapid.TB, what string, got, want Settings) {
	t.Helper()
	for _, c := range Diff(got, want) {
		t.Errorf("%s: %s is %q, want %q", what, c.Option.Key, c.Option.Text(got), c.Text)
	}
}

func mustRead(t rapid.TB, text string) Settings {
	t.Helper()
	s, mistakes := Read(strings.NewReader(text))
	if mistakes != nil {
		t.Fatalf("%v in:\n%s", mistakes, text)
	}
	return s
}

func fixture(t testing.TB) string {
	text, err := os.ReadFile("testdata/version-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// fixtureSettings is what the fixture means. Neither may change: every later release must read it so.
func fixtureSettings() Settings {
	s := Default()
	s.Display = Display{Color: 2, Glyphs: ASCII, Theme: render.HighContrast, Calm: true, Zoom: render.CloseZoom, FPS: 30}
	s.Sound = Sound{Mute: true, Captions: CaptionsOn, Bell: CaptionsOn, SoundsDir: `C:\Sounds`, MusicDir: "~/Music"}
	s.Sound.Mix = audio.Mix{Mono: true, Sonar: true}
	copy(s.Sound.Mix.Volumes[:], []int{90, 0, 80, 70, 60, 55, 40, 30, 20, 10})
	s.Controls = Controls{Scheme: controls.Switch, ScanTenths: 25, Layout: controls.Layout{Preset: controls.Azerty}}
	own := &s.Controls.Layout.Own
	own[controls.FireKey], own[controls.UpKey], own[controls.QuitKey] = []input.Key{'0', input.F9}, []input.Key{'é', input.Up}, []input.Key{}
	s.Assists = Assists{Speed: 70, Governor: true, Dodge: true, Relief: 30, Invulnerable: true, Step: true}
	s.Reader = Reader{On: true, Detail: Full, RealTime: true}
	s.Progress.OpenAll = true
	return s
}

func TestVersion1HoweverItIsSaved(t *testing.T) {
	text := fixture(t)
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, saved := range map[string]string{
		"plain": text, "CRLF and BOM": "\ufeff" + crlf, "UTF-16": notepad, "old Mac": strings.ReplaceAll(text, "\n", "\r"),
		"Latin-1":  "# caf\xe9\n" + text,
		"capitals": strings.NewReplacer("[display]", "[Display]", "step_mode", "Step-Mode", "high-contrast", "High Contrast", "f9", "F9", "= true", "= True", "= false", "= FALSE").Replace(text),
		"loosely typed": strings.NewReplacer(`"256"`, "256", "version = 1", `version = "1"`, "= true", `= "yes"`, "= 0.7", `= "70 %"`, "= 30\n", "= \"30\"\n",
			`captions = "on"`, "captions = true", `["0", "f9"]`, `"0 f9"`, "= 2.5", `= "2.5s"`).Replace(text),
	} {
		expectSame(t, name, mustRead(t, saved), fixtureSettings())
	}
}

func TestAMistakeCostsOnlyItsOwnValue(t *testing.T) {
	const rest = "\n[reader]\nreader_mode = true\n"
	for text, want := range map[string]string{
		"[display]\ntheem = 'light'":             `line 2: unknown setting "theem" (did you mean "theme"?)`,
		"[display]\ntheme = 'lite'":              `line 2: theme: unknown theme "lite" (did you mean "light"?)`,
		"[dispaly]":                              `line 1: unknown section "dispaly" (did you mean "display"?)`,
		"theme = light":                          `line 1: "theme = light" is not valid TOML: text needs quotes`,
		"theme = “light”":                        "it needs straight quotes",
		`music_folder = "C:\Users"`:              "text with backslashes needs single quotes",
		`music_folder = "C:\tunes"`:              "goes in single quotes",
		"[display":                               `line 1: "[display" is not valid TOML`,
		"[keys]\nup = ['w', 'k'":                 "see the value that starts on line 2",
		"theme = '''light":                       "see the value that starts on line 1",
		"speed = 50":                             `line 1: speed: it must be a number from 0.1 to 2, or from "10%" to "200%"`,
		"speed = nan":                            "from 0.1 to 2",
		"music_volume = 0.5":                     "it must be a whole number from 0 to 100",
		"calm = [true]":                          "calm must be true or false, not a list",
		"calm = false\n[assists]\ncalm = true":   "line 3: calm is already set on line 1",
		"version = 'one'":                        "line 1: version must be a whole number",
		"[keys]\nfire = ['spcae']":               `line 2: fire: unknown key "spcae" (did you mean "space"?)`,
		"[keys]\nfire = ['enter']":               "Enter always confirms",
		"[keys]\nquit = ['down']":                "Down always moves in menus",
		"[keys]\nfire = ['ctrl-c']":              "kept for the terminal",
		"[keys]\nfire = 'a b c d e f g h i'":     "at most 8 keys",
		"[keys]\nfire = ['f']\nmute = ['m','F']": "line 3: mute: f is already the key of fire, on line 2",
	} {
		got, mistakes := Read(strings.NewReader(text + rest))
		if len(mistakes) != 1 || !strings.Contains(mistakes[0].Error(), want) {
			t.Errorf("%q: got %v, want %s", text, mistakes, want)
		}
		got.Controls.Layout.Own[controls.FireKey] = nil
		wanted := Default()
		wanted.Reader.On = true
		expectSame(t, text, got, wanted)
		if _, err := Edit(strings.NewReader(text+rest), []Change{{Find(DisplaySection, "calm"), "on"}}); err == nil {
			t.Errorf("%q was edited", text)
		}
	}
	for _, heading := range []string{"[raeder]", "[reader", "reader"} {
		if got, mistakes := Read(strings.NewReader("[keys]\n" + heading + "\nreader_mode = true")); !got.Reader.On || len(mistakes) != 1 {
			t.Errorf("under %s, reader mode is %v; mistakes %v", heading, got.Reader.On, mistakes)
		}
	}
}

func TestTextsThatAreRefusedWhole(t *testing.T) {
	var crowd strings.Builder
	for i := range document.MaxNames + 1 {
		fmt.Fprintf(&crowd, "key%d = 1\n", i)
	}
	for text, want := range map[string]string{
		strings.Repeat("a.", 16) + "a = 1":               "dotted parts",
		crowd.String():                                   "over 500 different keys",
		"version = 2\ncalm = true\nwarp = 9":             "newer release",
		"calm = true\n#" + strings.Repeat("x", MaxBytes): "at most 64 kB",
		"c\x00a\x00": "not a text file",
		"calm = true\n" + strings.Repeat("?\n", 10_000): "line 2",
	} {
		got, mistakes := Read(strings.NewReader(text))
		if _, err := Edit(strings.NewReader(text), nil); err == nil || len(mistakes) != 1 || !strings.Contains(mistakes[0].Error(), want) {
			t.Errorf("%.30q: got %v and %v, want %s", text, mistakes, err, want)
		}
		expectSame(t, want, got, Default())
	}
}

func TestEditRewritesOnlyTheValue(t *testing.T) {
	calm, fire := Change{Find(DisplaySection, "calm"), "on"}, Change{Find(KeysSection, "fire"), "m"}
	const note = "# Leaves out stars, particles and all else that moves only for show."
	for _, tc := range []struct {
		before string
		change Change
		after  string
	}{
		{"# caf\xe9\r\n[Display]\r\nCALM\t=  false  # mine\r\nfps=30", calm, "# caf\xe9\r\n[Display]\r\nCALM\t=  true  # mine\r\nfps=30"},
		{"calm = 'yes'\n", calm, "calm = 'yes'\n"},
		{"[assists]\ncalm = false", calm, "[assists]\ncalm = true"},
		{"[display]\r\nfps = 30 # slow\r\n\r\n[sound]", calm, "[display]\r\nfps = 30 # slow\r\n\r\n" + note + "\r\ncalm = true\r\n\r\n[sound]"},
		{"fps = 30", calm, "fps = 30\n\n[display]\n\n" + note + "\ncalm = true\n"},
		{"display.fps = 30\n", calm, "display.calm = true\ndisplay.fps = 30\n"},
		{"display = { fps = 30 }\n", calm, "display = { calm = true, fps = 30 }\n"},
		{"[keys]\nfire = [\n  'f',\n] # mine\nmute = ['m', '0']\n", fire, "[keys]\nfire = [\"m\"] # mine\nmute = [\"0\"]\n"},
	} {
		if got, err := Edit(strings.NewReader(tc.before), []Change{tc.change}); err != nil || string(got) != tc.after {
			t.Errorf("%q became %q (%v), want %q", tc.before, got, err, tc.after)
		}
	}
}

func anyChanges(t *rapid.T, s *Settings) []Change {
	before := *s
	for range rapid.IntRange(0, 6).Draw(t, "changes") {
		switch o := rapid.SampledFrom(Options).Draw(t, "option"); o.kind {
		case keysKind:
			_ = o.Set(s, rapid.SampledFrom([]string{"", "preset", "w", `" \`, "space w f", "up", "#"}).Draw(t, "keys"))
		case folderKind:
			_ = o.Set(s, rapid.String().Draw(t, "folder"))
		default:
			o.Step(s, rapid.SampledFrom([]int{-1, 1}).Draw(t, "by"))
		}
	}
	return Diff(before, *s)
}

func TestWhatIsSavedIsRead(t *testing.T) {
	starts := []string{"", "sonar = false", "display = {}\nkeys.up = 'i'\n[sound]", fixture(t)}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(starts).Draw(t, "text")
		s := mustRead(t, text)
		edited, err := Edit(strings.NewReader(text), anyChanges(t, &s))
		if err != nil {
			t.Fatal(err)
		}
		expectSame(t, "edited", mustRead(t, string(edited)), s)
		expectSame(t, "written afresh", mustRead(t, string(s.TOML())), s)
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{fixture(f), "a = [", "[keys]\nup = {a = 1}", "[[display]]\ncalm = 1\r[sound.x]"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		s, mistakes := Read(bytes.NewReader(text))
		expectSame(t, "written afresh", mustRead(t, string(s.TOML())), s)
		changes := []Change{{Find(DisplaySection, "calm"), "on"}, {Find(KeysSection, "mute"), "0"}}
		edited, err := Edit(bytes.NewReader(text), changes)
		if _, located := errors.AsType[*document.Error](err); located && mistakes == nil || err == nil && mistakes != nil {
			t.Fatalf("reading gave %v, and editing %v", mistakes, err)
		}
		if s.Apply(changes); err == nil {
			expectSame(t, "edited", mustRead(t, string(edited)), s)
		}
	})
}

func TestNumbersStepFromStopToStop(t *testing.T) {
	speed := Find(AssistsSection, "speed")
	for _, tc := range []struct{ from, by, want int }{{100, 1, 110}, {100, -1, 90}, {75, 1, 80}, {75, -1, 70}, {200, 1, 200}, {10, -1, 10}} {
		s := Settings{Assists: Assists{Speed: tc.from}}
		if speed.Step(&s, tc.by); s.Assists.Speed != tc.want {
			t.Errorf("%+v: got %d", tc, s.Assists.Speed)
		}
	}
}

func TestTheTableIsSound(t *testing.T) {
	for i, o := range Options {
		if slices.ContainsFunc(Options[:i], func(p *Option) bool {
			return p.Key == o.Key && (p.Section == KeysSection) == (o.Section == KeysSection)
		}) {
			t.Errorf("%s is there twice", o.Key)
		}
		if lines := len(canvas.Wrap(o.Note, render.MinWidth-2)); lines < 1 || lines > 2 {
			t.Errorf("the note of %s takes %d lines", o.Key, lines)
		}
	}
}

func TestFlags(t *testing.T) {
	parse := func(files bool, args string) (Settings, error) {
		cmd, s := new(cobra.Command), Default()
		flags := AddFlags(cmd, files)
		err := cmd.ParseFlags(strings.Fields(args))
		s.Apply(flags.Changes)
		return s, err
	}
	got, err := parse(false, "--theme LIGHT --speed 2 --speed 0.25 --governor=false --no-music --reader --scan-time 3")
	want := Default()
	want.Display.Theme, want.Assists.Speed, want.Controls.Governor = render.Light, 25, false
	want.Sound.Music, want.Reader.On, want.Controls.ScanTenths = false, true, 30
	if expectSame(t, "flags", got, want); err != nil {
		t.Error(err)
	}
	for _, args := range []string{"--sounds x", "--music x"} {
		if _, err := parse(false, args); !strings.Contains(fmt.Sprint(err), "unknown flag") {
			t.Errorf("a host without files answered %s with %v", args, err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	text := Default().TOML()
	for b.Loop() {
		Read(bytes.NewReader(text))
	}
}

func BenchmarkEdit(b *testing.B) {
	text, changes := Default().TOML(), []Change{{Find(DisplaySection, "calm"), "on"}}
	for b.Loop() {
		if _, err := Edit(bytes.NewReader(text), changes); err != nil {
			b.Fatal(err)
		}
	}
}
