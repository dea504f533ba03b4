package server

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"sstui/internal/server/sshtest"
	"sstui/internal/store"
)

func TestConnectionsLeaveNothingBehind(t *testing.T) { churn(t, 24) }

// churn makes connections that end in every way, and checks that goroutines and memory come back to where they were.
func churn(t *testing.T, count int) {
	const (
		atOnce = 24
		// What the store's page caches and the runtime's own pools may still take on.
		slackBytes = 2 << 20
	)
	h := newHost(t, store.Quota{})
	limits := &h.config.SSH.Limits
	limits.Sessions, limits.PerAddress, limits.Idle = 1000, 1000, time.Second
	h.start()
	round := func(count int) (heap int) {
		var group errgroup.Group
		group.SetLimit(atOnce)
		for i := range count {
			group.Go(func() error { return h.visit(i) })
		}
		if err := group.Wait(); err != nil {
			t.Fatal(err)
		}
		h.await("every session to end", func() bool {
			log := h.log.String()
			return strings.Count(log, "msg=joined") == strings.Count(log, "msg=left")
		})
		if log := h.log.String(); strings.Contains(log, "panic") || strings.Contains(log, "ERROR") {
			t.Fatal(log)
		}
		h.log.reset()
		time.Sleep(200 * time.Millisecond) // a session is logged as left a moment before it is gone
		runtime.GC()
		runtime.GC() // which empties the pools
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return int(memory.HeapAlloc)
	}
	must(h.config.Store.Players())
	h.run("help")
	goroutines := goleak.IgnoreCurrent()
	before := round(endings)
	after := round(count)
	t.Logf("the heap went from %d to %d kB over %d connections", before>>10, after>>10, count)
	if goleak.VerifyNone(t, goroutines); after > before+slackBytes {
		t.Error("memory was kept")
	}
}

func (t *text) reset() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bytes = bytes.Buffer{}
}

const endings = 8

// visit makes one connection, and ends it in one of the ways that clients do.
func (h *host) visit(i int) error {
	const players = 53
	ending := i % endings
	if ending == 0 { // it drops in the handshake
		socket, err := net.Dial("tcp", h.address)
		if err == nil {
			fmt.Fprint(socket, "SSH-2.0-x\r\n")
			socket.Close()
		}
		return err
	}
	keys := []ssh.Signer{sshtest.Key(fmt.Sprint(i % players))}
	connection, err := sshtest.Dial(h.address, "someone", keys[:min(i%3, 1)]...)
	if err != nil {
		return err
	}
	defer connection.Socket.Close()
	session, err := connection.Start(xterm, [endings]string{5: "watch", 6: "cues", 7: "scores"}[ending])
	if err != nil {
		return err
	}
	if ending != 3 { // which stalls, and is timed out
		go session.Skim(new(sshtest.Count))
	}
	_, _ = io.WriteString(session, "\r") // any session may have been displaced by the same key's next
	time.Sleep(100 * time.Millisecond)
	switch ending {
	case 1:
		_, _ = io.WriteString(session, "\x03")
		session.Status()
	case 3, 7:
		session.Status()
	case 4:
		session.Close()
	}
	return nil
}
