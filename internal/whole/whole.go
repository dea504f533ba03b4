// Package whole writes a file all at once, so that a crash or a full disk never leaves a part of one.
package whole

import (
	"cmp"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
)

// Write has fill write a draft beside path, and then puts it in path's place. If anything fails, path stays as it was.
// The draft is made with mode, less the umask.
func Write(path string, mode fs.FileMode, fill func(draft *os.File) error) error {
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".sstui-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err = fill(draft); err == nil {
		err = draft.Sync()
	}
	if err := cmp.Or(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
