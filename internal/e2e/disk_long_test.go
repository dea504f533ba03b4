//go:build linux && long

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

// smallDisk returns a home on a file system of its own.
func smallDisk(t *testing.T) saves {
	h := newSaves(t)
	if err := unix.Mount("tmpfs", h.dir, "tmpfs", 0, "size=1m"); err != nil {
		t.Skip("mounting is not allowed: ", err)
	}
	t.Cleanup(func() { h.check(unix.Unmount(h.dir, unix.MNT_DETACH)) })
	return h.withARun()
}

func TestLongARealDiskThatFails(t *testing.T) {
	bothWays(t, map[string]func(*testing.T) outage{
		"full": func(t *testing.T) outage {
			h := smallDisk(t)
			filler := filepath.Join(h.dir, "filler")
			if os.WriteFile(filler, make([]byte, 1<<20), 0o600) == nil {
				t.Fatal("the disk did not fill")
			}
			return outage{h, h.play(), "the disk is full", func() { h.check(os.Remove(filler)) }}
		},
		"mounted read-only": func(t *testing.T) outage {
			h := smallDisk(t)
			remount := func(flags uintptr) { h.check(unix.Mount("", h.dir, "", unix.MS_REMOUNT|flags, "")) }
			remount(unix.MS_RDONLY)
			return outage{h, h.play(), "the file or its folder is read-only", func() { remount(0) }}
		},
	})
}
