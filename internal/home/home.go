// Package home says where a player's files are.
package home

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// Variable names a folder for every file, in place of the system's usual ones.
const Variable = "SSTUI_HOME"

// The modes of what is made there: only its owner may look.
const (
	DirMode  = 0o700
	FileMode = 0o600
)

// longestSocketPath is macOS's limit, in bytes. The others' are longer.
const longestSocketPath = 103

// Home is the folders for settings and for data, which may be one. They need not exist yet.
type Home struct{ Config, Data string }

// Find returns the home in dir, or else in $SSTUI_HOME, or else in the system's usual folders.
func Find(dir string) Home {
	if dir = cmp.Or(dir, os.Getenv(Variable)); dir == "" {
		return Home{Config: filepath.Join(xdg.ConfigHome, "sstui"), Data: filepath.Join(xdg.DataHome, "sstui")}
	}
	return Home{Config: Expand(dir), Data: Expand(dir)}
}

// Expand puts the user's home folder for a leading "~/", which a shell leaves in --home=~/x and cannot see in a file.
func Expand(path string) string {
	if rest, ok := strings.CutPrefix(path+"/", "~/"); ok {
		return filepath.Join(xdg.Home, rest)
	}
	return path
}

// Settings is the path of the settings file.
func (h Home) Settings() string { return filepath.Join(h.Config, "settings.toml") }

// Database is the path of the store.
func (h Home) Database() string { return filepath.Join(h.Data, "sstui.db") }

// HostKey is the path of the SSH server's key.
func (h Home) HostKey() string { return filepath.Join(h.Data, "host_key") }

// Socket returns the path for a socket that only this user can reach, and makes its folder.
func (h Home) Socket(name string) (string, error) {
	dir := filepath.Join(h.Data, "sockets")
	path := filepath.Join(dir, name)
	if len(path) > longestSocketPath {
		return "", fmt.Errorf("%s is too long a path for a socket: give a shorter --home", path)
	}
	if err := os.MkdirAll(dir, DirMode); err != nil {
		return "", err
	}
	return path, os.Chmod(dir, DirMode)
}
