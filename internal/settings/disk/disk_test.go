package disk

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"sstui/internal/settings"
)

var calm = []settings.Change{{Option: settings.Find(settings.DisplaySection, "calm"), Text: "on"}}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func holding(t *testing.T, content string, mode os.FileMode) File {
	path := filepath.Join(t.TempDir(), "settings.toml")
	check(t, os.WriteFile(path, []byte(content), mode))
	check(t, os.Chmod(path, mode))
	return File(path)
}

func expectContent(t *testing.T, f File, want string) {
	t.Helper()
	if got, err := os.ReadFile(string(f)); err != nil || string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
}

func TestTheFirstWriteMakesACommentedFile(t *testing.T) {
	f := File(filepath.Join(t.TempDir(), "new", "settings.toml"))
	if _, mistakes := f.Load(); mistakes != nil || f.Exists() {
		t.Fatalf("before there is a file: %v", mistakes)
	}
	check(t, f.Write(calm))
	expectContent(t, f, strings.Replace(string(settings.Default().TOML()), "calm = false", "calm = true", 1))
}

func TestTheEncodingStays(t *testing.T) {
	for _, encode := range []func(string) string{
		func(text string) string { return "\ufeff" + text },
		func(text string) string { return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00" },
		func(text string) string { return "\xfe\xff\x00" + strings.Join(strings.Split(text, ""), "\x00") },
	} {
		f := holding(t, encode("calm = false\r\n"), 0o600)
		check(t, f.Write(calm))
		expectContent(t, f, encode("calm = true\r\n"))
	}
}

func TestALinkAndTheModeStay(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege, and there are no modes")
	}
	target := holding(t, "calm = false", 0o640)
	link := filepath.Join(t.TempDir(), "settings.toml")
	relative, err := filepath.Rel(filepath.Dir(link), string(target))
	check(t, err)
	check(t, os.Symlink(relative, link))
	check(t, File(link).Write(calm))
	expectContent(t, target, "calm = true")
	info, err := os.Stat(string(target))
	check(t, err)
	if left, _ := os.ReadDir(filepath.Dir(string(target))); info.Mode().Perm() != 0o640 || len(left) != 1 {
		t.Errorf("the mode is %v, and the folder holds %v", info.Mode(), left)
	}

	check(t, os.Remove(string(target)))
	check(t, File(link).Write(calm))
	if s, _ := target.Load(); !s.Display.Calm {
		t.Error("a link to no file was not followed")
	}
}

func TestWhatIsNeverOverwritten(t *testing.T) {
	files := map[string]os.FileMode{"theme = light": 0o600, "version = 2": 0o600, strings.Repeat("#", 5*settings.MaxBytes): 0o600}
	if os.Geteuid() != 0 {
		files["calm = false"] = 0o400
	}
	for content, mode := range files {
		f := holding(t, content, mode)
		if f.Write(calm) == nil {
			t.Errorf("%.20q was written to", content)
		}
		expectContent(t, f, content)
	}
	if _, mistakes := File(t.TempDir()).Load(); len(mistakes) != 1 {
		t.Errorf("a folder was read with %v", mistakes)
	}
}

func TestGamesThatWriteAtOnceKeepEachOthersChanges(t *testing.T) {
	f := holding(t, "# mine\n", 0o600)
	var games sync.WaitGroup
	for _, key := range []string{"dodge", "step_mode", "invulnerable", "always_govern"} {
		games.Go(func() {
			// Only a wait for the lock may fail, on a busy machine.
			change := []settings.Change{{Option: settings.Find(settings.AssistsSection, key), Text: "on"}}
			for tries := 0; f.Write(change) != nil && tries < 10; tries++ {
				t.Log("the lock was held")
			}
		})
	}
	games.Wait()
	if s, mistakes := f.Load(); mistakes != nil || s.Assists != (settings.Assists{Speed: 100, Governor: true, Dodge: true, Invulnerable: true, Step: true}) {
		t.Errorf("the file has %+v, %v", s.Assists, mistakes)
	}
}
