package whole

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	for _, step := range []struct {
		text  string
		fault error
		want  string
	}{{"first", nil, "first"}, {"a part", errors.New("disk full"), "first"}, {"new", nil, "new"}} {
		err := Write(path, 0o600, func(draft *os.File) error {
			_, err := draft.WriteString(step.text)
			return cmp.Or(err, step.fault)
		})
		got, _ := os.ReadFile(path)
		files, _ := os.ReadDir(dir)
		if !errors.Is(err, step.fault) || string(got) != step.want || len(files) != 1 {
			t.Errorf("writing %q gave %v, and left %q among %v", step.text, err, got, files)
		}
	}
}
