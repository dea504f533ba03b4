//go:build unix

package socket

import (
	"context"
	"io"
	"net"
	"os"
	"testing"
	"time"

	"go.uber.org/goleak"

	"sstui/audio"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestFollowPassesOverAKilledGameWaitsAndFindsTheNext(t *testing.T) {
	t.Chdir(t.TempDir()) // its whole path can be too long for a socket
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	killed, err := net.ListenUnix("unix", &net.UnixAddr{Name: Name()})
	check(err)
	killed.SetUnlinkOnClose(false)
	killed.Close()
	check(os.Chtimes(killed.Addr().String(), time.Time{}, time.Now().Add(-time.Hour)))

	ctx, cancel := context.WithCancel(t.Context())
	found, ended := make(chan bool), make(chan error)
	go func() { ended <- Follow(ctx, ".", io.Discard, func(game bool) { found <- game }) }()
	if <-found {
		t.Error("it found the killed game")
	}
	game := audio.NewTransmitter()
	stop, err := Offer(Name(), game)
	check(err)
	if !<-found {
		t.Error("it missed the game")
	}
	for !game.Listening() {
		time.Sleep(time.Millisecond)
	}
	if stop(); <-found {
		t.Error("it found a game that has ended")
	}
	cancel()
	check(<-ended)
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}
