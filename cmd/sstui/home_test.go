package main

import (
	"errors"
	"os"
	"testing"

	"sstui/internal/home"
)

// TestMain keeps every test out of the real home.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "sstui-home")
	if err = errors.Join(err, os.Setenv(home.Variable, dir)); err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	m.Run()
}
