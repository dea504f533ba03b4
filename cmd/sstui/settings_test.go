package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"sstui/audio"
	"sstui/internal/settings"
)

func homeWithSettings(t *testing.T, text string) (dir string) {
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestSettingsChecksTheFile(t *testing.T) {
	for text, want := range map[string]struct {
		status int
		says   string
	}{
		"Theme = 'LIGHT'":     {0, `theme = "light"`},
		"fps = 0\ncolour = 1": {statusBadInput, `settings.toml: line 2: unknown setting "colour" (did you mean "color"?)`},
	} {
		var out strings.Builder
		if status := execute([]string{"settings", "--home", homeWithSettings(t, text)}, &out, &out); status != want.status || !strings.Contains(out.String(), want.says) {
			t.Errorf("%q gave status %d and:\n%s", text, status, out.String())
		}
	}
}

type deaf struct{}

func (deaf) Use(audio.Library) {}

func TestASessionSavesItsChangesButNotItsFlags(t *testing.T) {
	const before = "speed = 0.5 # mine\nmute = false\nsounds_folder = '.'\nmusic_folder = 'unplugged'\n"
	dir, cmd := homeWithSettings(t, before), new(cobra.Command)
	addHomeFlag(cmd)
	flags := settings.AddFlags(cmd, true)
	if err := cmd.ParseFlags([]string{"--home", dir, "--speed", "2"}); err != nil {
		t.Fatal(err)
	}
	local, err := loadSettings(cmd, flags)
	if err != nil {
		t.Fatal(err)
	}
	if s := local.Settings; s.Assists.Speed != 200 || s.Sound.SoundsDir != "." || s.Sound.MusicDir != "" {
		t.Errorf("the session has %+v", s)
	}
	if notice := <-local.notices(t.Context(), nil); !strings.Contains(notice, "unplugged") {
		t.Errorf("the notice is %q", notice)
	}
	local.start(deaf{})
	local.Save([]settings.Change{{Option: settings.Find(settings.SoundSection, "mute"), Text: "on"}})
	local.close()
	if after, _ := os.ReadFile(string(local.file)); string(after) != strings.Replace(before, "false", "true", 1) {
		t.Errorf("the file became %q", after)
	}
}
