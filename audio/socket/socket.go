// Package socket carries a game's cue stream to another process of the same user, through a Unix socket in a
// folder that only that user can open.
package socket

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"sstui/audio"
)

const (
	prefix = "cues-"
	// lookEvery is how often Follow looks for a newer game.
	lookEvery = 250 * time.Millisecond
	// deadAfter is when a socket that refuses is taken for a killed game's, and not for one that is just starting.
	deadAfter = time.Minute
)

// Name returns a name for a new game's socket. A later one sorts after an earlier.
func Name() string { return prefix + strconv.FormatInt(time.Now().UnixMicro(), 36) }

// Offer transmits to all who connect at path, until stop is called. It reads nothing from them.
func Offer(path string, game *audio.Transmitter) (stop func(), err error) {
	listener, err := net.Listen("unix", path)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			serving.Go(func() {
				defer conn.Close()
				// Closing frees a write to a listener that has stopped reading.
				defer context.AfterFunc(ctx, func() { conn.Close() })()
				_ = game.Transmit(ctx, conn) // a listener may leave at any time
			})
		}
	})
	return func() {
		listener.Close()
		cancel()
		serving.Wait()
	}, nil
}

// Follow writes the stream of the newest game in a folder, and then of whichever is the newest next, until ctx ends
// or a write fails. Between games it writes a silent one. found hears each time that a game is found or missed.
func Follow(ctx context.Context, dir string, out io.Writer, found func(game bool)) error {
	for ctx.Err() == nil {
		conn, name := dialNewest(dir, "")
		found(conn != nil)
		if err := carry(ctx, conn, out, func() bool { return hasNewer(dir, name) }); err != nil {
			return err
		}
		if conn != nil {
			time.Sleep(lookEvery) // a game that has too many listeners would drop each in turn, as fast as they came back
		}
	}
	return nil
}

// carry writes a game's stream, or with no game a silent one, until it ends or is outdated.
func carry(ctx context.Context, game net.Conn, out io.Writer, outdated func() bool) error {
	ctx, cancel := context.WithCancel(ctx)
	var looking sync.WaitGroup
	defer looking.Wait()
	defer cancel()
	looking.Go(func() {
		for ticks := time.Tick(lookEvery); ctx.Err() == nil; {
			select {
			case <-ctx.Done():
			case <-ticks:
				if outdated() {
					cancel()
				}
			}
		}
	})
	if game == nil {
		// Its heartbeat is what shows that the listener has gone.
		return audio.NewTransmitter().Transmit(ctx, out)
	}
	context.AfterFunc(ctx, func() { game.Close() })
	for lines := bufio.NewReader(game); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return nil // the game has ended, and the next will follow
		}
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
}

func hasNewer(dir, than string) bool {
	conn, _ := dialNewest(dir, than)
	if conn != nil {
		conn.Close()
	}
	return conn != nil
}

// dialNewest connects to the newest game whose socket's name sorts after another, if there is one.
func dialNewest(dir, after string) (net.Conn, string) {
	entries, _ := os.ReadDir(dir) // a folder that has gone holds no game
	for _, entry := range slices.Backward(entries) {
		if name := entry.Name(); strings.HasPrefix(name, prefix) && name > after {
			conn, err := net.Dial("unix", filepath.Join(dir, name))
			if err == nil {
				return conn, name
			}
			if info, _ := entry.Info(); errors.Is(err, syscall.ECONNREFUSED) && info != nil && time.Since(info.ModTime()) > deadAfter {
				os.Remove(filepath.Join(dir, name))
			}
		}
	}
	return nil, ""
}
