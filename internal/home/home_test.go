//go:build linux

package home

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"
)

func TestTheFlagThenTheVariableThenTheUsualFolders(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("HOME", "/home/ada")
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("XDG_DATA_HOME", "/data")
	xdg.Reload()
	for _, c := range []struct{ flag, variable, settings, database string }{
		{"", "", "/home/ada/.config/sstui/settings.toml", "/data/sstui/sstui.db"},
		{"", "/v", "/v/settings.toml", "/v/sstui.db"},
		{"f", "/v", "f/settings.toml", "f/sstui.db"},
		{"~/f", "", "/home/ada/f/settings.toml", "/home/ada/f/sstui.db"},
		{"~f", "", "~f/settings.toml", "~f/sstui.db"},
	} {
		t.Setenv(Variable, c.variable)
		if h := Find(c.flag); h.Settings() != c.settings || h.Database() != c.database {
			t.Errorf("%+v: found %s and %s", c, h.Settings(), h.Database())
		}
	}
}

func TestSocketsArePrivate(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("sockets", 0o755); err != nil {
		t.Fatal(err)
	}
	path, err := Find(".").Socket("cues")
	if err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the folder is %v, %v", info, err)
	}
	if _, err := Find(strings.Repeat("x", 100)).Socket("cues"); err == nil || !strings.Contains(err.Error(), "too long") {
		t.Errorf("a long path gave %v", err)
	}
}
