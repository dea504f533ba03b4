package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func namesOf(files []file) (names []string) {
	for _, f := range files {
		names = append(names, f.name)
	}
	return names
}

func TestTheVersionIsTheFirstEntrys(t *testing.T) {
	const older = "\n\n## 0.1.0 - 2027-01-04\n"
	version, date, err := newest([]byte("# Changelog\r\n\r\n## 1.20.3 - 2028-02-29\r" + older))
	if err != nil || version != "1.20.3" || !date.Equal(time.Date(2028, 2, 29, 0, 0, 0, 0, time.UTC)) {
		t.Errorf("got %s, %v, %v", version, date, err)
	}
	for _, bad := range []string{"", "## Unreleased" + older, "## 1.2 - 2028-01-01" + older, "## 1.2.3 - 2027-02-30" + older} {
		if version, _, err := newest([]byte(bad)); err == nil {
			t.Errorf("%q gave %s", bad, version)
		}
	}
}

func TestChoose(t *testing.T) {
	if all, err := choose(nil); err != nil || len(all) != 6 {
		t.Errorf("got %v, %v", all, err)
	}
	if one, err := choose([]string{"darwin/arm64"}); err != nil || !slices.Equal(one, []target{{"darwin", "arm64"}}) {
		t.Errorf("got %v, %v", one, err)
	}
	if _, err := choose([]string{"linux"}); err == nil || !strings.Contains(err.Error(), "linux/amd64") {
		t.Errorf("got %v", err)
	}
}

func module(t *testing.T, names ...string) component {
	dir := t.TempDir()
	for _, name := range names {
		if err := (file{name: name}).save(dir); err != nil {
			t.Fatal(err)
		}
	}
	return component{dir, []string{filepath.Join(dir, "a", "b")}}
}

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	papers, err := module(t, "License.txt", "NOTICE", "README", "a/LICENSE-MIT", "a/b/license.go", "unlinked/LICENSE").papers()
	if got := namesOf(papers); err != nil || !slices.Equal(got, []string{"License.txt", "NOTICE", "a/LICENSE-MIT"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	if _, err := module(t, "NOTICE", "license.go", "a/b/LICENSE").papers(); err == nil || !strings.Contains(err.Error(), "no licence") {
		t.Errorf("got %v", err)
	}
}

func TestNoticesCoverEveryPlatformAndNoTests(t *testing.T) {
	text, err := notices()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{
		"Go 1.": true, "github.com/jfreymuth/pulse ": true, "github.com/ebitengine/purego ": true,
		"github.com/inconshreveable/mousetrap ": true, "pgregory.net/rapid ": false, "sstui ": false,
	} {
		if got := bytes.Contains(text, []byte("=\n"+name)); got != want {
			t.Errorf("%s is listed: %v", name, got)
		}
	}
}

func TestEditorsFilesAreNotShipped(t *testing.T) {
	files, err := readAll(fstest.MapFS{"docs/a.md": {}, "docs/a.md~": {}, "docs/.a.md.swp": {}, "docs/.cache/b": {}}, "docs")
	if got := namesOf(files); err != nil || !slices.Equal(got, []string{"docs/a.md"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestZip(t *testing.T) {
	var data bytes.Buffer
	date := time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	if err := writeZip(&data, under("top", []file{{name: "sstui.exe", data: []byte("MZ")}}), date); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(archive, "top/sstui.exe"); err != nil || string(got) != "MZ" || !archive.File[0].Modified.Equal(date) {
		t.Errorf("got %q, %v, of %v", got, err, archive.File[0].Modified)
	}
}
