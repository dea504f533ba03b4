package store

import (
	"fmt"
	"io/fs"
	"os"

	"sstui/internal/home"
	"sstui/internal/whole"
)

// Backup copies the database as it stands to a new file, while others go on using it.
func (s *Store) Backup(path string) error {
	if err := s.Prepare(); err != nil {
		return err
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	return whole.Write(path, home.FileMode, func(draft *os.File) error {
		if _, err := s.db.Exec(`VACUUM INTO ?`, draft.Name()); err != nil {
			return fmt.Errorf("copying %s to %s: %w", s.path, path, plainly(err))
		}
		return nil
	})
}
