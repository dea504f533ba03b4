package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// release is set by the linker when the archives are built.
var release string

// version names this build: by its release, or else by the tag or commit that Go has recorded.
func version() string {
	name := release
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = strings.Trim(strings.TrimPrefix(info.Main.Version, "v"), "()") // "v0.1.0", or "(devel)" outside Git
	}
	return fmt.Sprintf("%s (%s, %s/%s)", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
