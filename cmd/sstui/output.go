package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"sstui/internal/replay"
	"sstui/internal/replay/cast"
	"sstui/internal/whole"
)

// outputFile is where a replay or a cast is to go.
type outputFile struct {
	path  string
	force bool
}

// filler writes the content of an outputFile.
type filler func(context.Context, io.Writer) error

func (o *outputFile) addForceFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&o.force, "force", false, "replace FILE even if it is not a replay or a cast of this game")
}

// replaceable reports whether a file is empty, or is itself a replay or a cast of this game.
func replaceable(path string) bool {
	const longestHeader = 4096
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, longestHeader))
	return err == nil && (len(start) == 0 || replay.Begins(start) || cast.Begins(start))
}

// write gives the file what fill writes, or else leaves it as it was. It never writes over a source. The context that
// fill gets ends at an interrupt, and so does its writer.
func (o outputFile) write(ctx context.Context, sources []string, fill filler) error {
	path := o.path
	if path == "" {
		return errors.New("the name of the file to write is empty")
	}
	there, err := os.Stat(path)
	if err == nil {
		for _, source := range sources {
			if same, err := os.Stat(source); err == nil && os.SameFile(there, same) {
				return fmt.Errorf("%s is being read from: give another name to write to", path)
			}
		}
	}
	if err == nil && !there.Mode().IsRegular() {
		return failed(fillInPlace(ctx, path, fill))
	}
	if err == nil && !o.force && !replaceable(path) {
		return fmt.Errorf("%s is there already, and is not a replay or a cast of this game: give another name, or --force to replace it", path)
	}
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	err = whole.Write(path, 0o666, func(draft *os.File) error { return fillFile(ctx, draft, fill) })
	if err != nil {
		return failed(fmt.Errorf("%s was not written: %w", path, withoutPath(err)))
	}
	return nil
}

// fillInPlace is for a pipe or a device, which cannot be replaced.
func fillInPlace(ctx context.Context, path string, fill filler) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(fillFile(ctx, file, fill), file.Close())
}

func fillFile(ctx context.Context, file *os.File, fill filler) error {
	out := bufio.NewWriter(interruptible{ctx, file})
	return cmp.Or(fill(ctx, out), out.Flush())
}

type interruptible struct {
	ctx context.Context
	out io.Writer
}

func (w interruptible) Write(data []byte) (int, error) {
	if err := context.Cause(w.ctx); err != nil {
		return 0, err
	}
	return w.out.Write(data)
}
