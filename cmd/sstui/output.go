package main

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"sstui/internal/replay"
	"sstui/internal/replay/cast"
)

// outputFile is where a replay or a cast is to go.
type outputFile struct {
	path  string
	force bool
}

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
func (o outputFile) write(ctx context.Context, sources []string, fill func(context.Context, io.Writer) error) error {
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
		return failed(fillFile(ctx, path, os.O_WRONLY, fill)) // a pipe or a device cannot be replaced
	}
	if err == nil && !o.force && !replaceable(path) {
		return fmt.Errorf("%s is there already, and is not a replay or a cast of this game: give another name, or --force to replace it", path)
	}
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	draft := filepath.Join(filepath.Dir(path), ".sstui-"+rand.Text())
	defer os.Remove(draft)
	if err = fillFile(ctx, draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fill); err == nil {
		err = os.Rename(draft, path)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // its path is the draft's
	}
	if err != nil {
		return failed(fmt.Errorf("%s was not written: %w", path, err))
	}
	return nil
}

func fillFile(ctx context.Context, path string, flag int, fill func(context.Context, io.Writer) error) error {
	file, err := os.OpenFile(path, flag, 0o666)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(interruptible{ctx, file})
	if err = cmp.Or(fill(ctx, out), out.Flush()); err == nil && flag&os.O_CREATE != 0 {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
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
