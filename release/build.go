package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const gamePackage = "./cmd/sstui"

type target struct{ os, arch string }

var (
	targets = []target{
		{"linux", "amd64"}, {"linux", "arm64"},
		{"darwin", "amd64"}, {"darwin", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
	}
	host = target{runtime.GOOS, runtime.GOARCH}
)

func (t target) String() string { return t.os + "/" + t.arch }

func (t target) program() string {
	if t.os == "windows" {
		return "sstui.exe"
	}
	return "sstui"
}

// goTool runs the go command on the game's module. The builder's own settings would change the bytes, or raise the
// CPU that they need, so they are overridden.
func (t target) goTool(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = root
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0",
		"GOFLAGS=-trimpath -buildvcs=false", "GOWORK=off", "GOFIPS140=off")
	return output(cmd)
}

// build compiles the game, stripped, and returns its path.
func (r *release) build(t target) (string, error) {
	program := filepath.Join(r.scratch, t.os, t.arch, t.program())
	_, err := t.goTool("build", "-ldflags=-s -w -X main.release="+r.version, "-o", program, gamePackage)
	return program, err
}

func output(cmd *exec.Cmd) ([]byte, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", strings.Join(cmd.Args, " "), err)
	}
	return out, nil
}
