package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup copies the database as it stands to a new file, while others go on using it.
func (s *Store) Backup(path string) error {
	if err := s.Prepare(); err != nil {
		return err
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	// A backup that is cut short must not pass for a whole one.
	partial, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	if _, err := s.db.Exec(`VACUUM INTO ?`, partial.Name()); err != nil {
		return fmt.Errorf("copying %s to %s: %w", s.path, path, plainly(err))
	}
	if err := errors.Join(partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), path)
}
