package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"sstui/internal/golden"
)

func (f *snapshotFlags) updateGolden(frames string) error {
	return outputFile{path: f.check, force: true}.write(f.cmd.Context(), []string{f.scenario}, func(_ context.Context, out io.Writer) error {
		_, err := io.WriteString(out, frames)
		return err
	})
}

func (f *snapshotFlags) checkGolden(frames string) error {
	file, err := os.Open(f.check)
	if errors.Is(err, fs.ErrNotExist) {
		return failed(fmt.Errorf("%s does not exist; --update writes it", f.check))
	} else if err != nil {
		return err
	}
	defer file.Close()
	diff, err := golden.Diff(f.check, file, frames, f.format)
	if err != nil {
		return fmt.Errorf("%s: %w", f.check, err)
	} else if diff == "" {
		return nil
	}
	fmt.Fprint(f.cmd.OutOrStdout(), printable(strings.ReplaceAll(diff, "\x1b", `\e`)))
	return failed(fmt.Errorf("the screen differs from %s; --update rewrites it", f.check))
}
