// Package disk keeps settings in a file that the player and other games also write.
package disk

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"sstui/internal/home"
	"sstui/internal/settings"
	"sstui/internal/whole"
)

const (
	lockPatience = 2 * time.Second
	lockRetry    = 5 * time.Millisecond
	maxLinks     = 40
)

// marked holds the encodings that a file announces by its first bytes, and is saved in again.
var marked = map[string]encoding.Encoding{
	"\xff\xfe": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"\xef\xbb": unicode.UTF8BOM,
}

// File is the path of a settings file, which need not exist.
type File string

// Load is settings.Read of the file.
func (f File) Load() (settings.Settings, []error) {
	content, _, err := readFile(string(f), os.O_RDONLY)
	if err != nil {
		return settings.Default(), []error{err}
	}
	return settings.Read(bytes.NewReader(content))
}

// Exists reports whether there is a file to load.
func (f File) Exists() bool {
	_, err := os.Stat(string(f))
	return !errors.Is(err, fs.ErrNotExist)
}

// readFile reads enough for the settings' limit to apply in any encoding. A missing file is empty.
func readFile(path string, access int) (content []byte, mode fs.FileMode, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, home.FileMode, nil
	case err != nil:
		return nil, 0, err
	case !info.Mode().IsRegular(): // a pipe would hang, and a device be replaced
		return nil, 0, errors.New("it is not an ordinary file")
	}
	file, err := os.OpenFile(path, access, 0)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	content, err = io.ReadAll(io.LimitReader(file, 4*settings.MaxBytes))
	return content, info.Mode().Perm(), err
}

// Write makes the changes in the file as it now is, or in a new one, all at once or not at all.
func (f File) Write(changes []settings.Change) error {
	unlock, err := f.lock()
	if err != nil {
		return err
	}
	defer unlock()
	path := f.target()
	// A rename would replace a file that its owner has made read-only; opening it to write respects that.
	before, mode, err := readFile(path, os.O_RDWR)
	if err != nil {
		return err
	}
	after, err := settings.Edit(bytes.NewReader(before), changes)
	if saved, ok := marked[string(before[:min(2, len(before))])]; ok && err == nil {
		after, err = saved.NewEncoder().Bytes(after)
	}
	if err != nil || bytes.Equal(before, after) {
		return err
	}
	return replace(path, after, mode)
}

// lock keeps other games from writing between this one's read and its write.
func (f File) lock() (unlock func(), err error) {
	dir, name := filepath.Split(string(f))
	if err := os.MkdirAll(filepath.Clean(dir), home.DirMode); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, "."+name+".lock"))
	if _, err = lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another game is holding it")
	}
	return func() { _ = lock.Unlock() }, err // closing the lock's file frees it even so
}

// target follows symbolic links, even to a file that is not there yet.
func (f File) target() string {
	path := string(f)
	for range maxLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(next) {
			next = filepath.Join(dir, next)
		}
		path = next
	}
	return path
}

func replace(path string, content []byte, mode fs.FileMode) error {
	return whole.Write(path, mode, func(draft *os.File) error {
		_, err := draft.Write(content)
		return cmp.Or(err, draft.Chmod(mode))
	})
}
