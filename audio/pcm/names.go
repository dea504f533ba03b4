package pcm

import (
	"path"
	"slices"
	"strings"
)

// Readable reports whether a file is named as a WAV or OGG file is, in any letter case.
func Readable(name string) bool {
	return slices.Contains([]string{".wav", ".wave", ".ogg", ".oga"}, strings.ToLower(path.Ext(name)))
}

// Hidden reports whether a name starts with a dot, as the "._" twin that macOS gives each copied file does.
func Hidden(name string) bool { return strings.HasPrefix(path.Base(name), ".") }
