package sshd

import (
	"errors"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// There may be more connections than sessions, so that a client can be told that the server is full.
	connectionsASession = 2
	// A connection that sends more is closed. Keys, the mouse and a terminal's answers come to a tenth of the rate.
	inputBytesASecond, inputBurstBytes = 64 << 10, 1 << 20
	// A larger window is left partly empty.
	mostColumns, mostRows = 400, 120
	// ipv6SiteBits is the part of an IPv6 address that a client cannot change at will.
	ipv6SiteBits = 64
)

// Limits is what a server allows its clients.
type Limits struct {
	Sessions   int // at once
	PerAddress int // sessions at once
	// Handshake is how long a client may take to start a session. A person may be typing a passphrase.
	Handshake time.Duration
	// Idle is how long a session may go without input.
	Idle time.Duration
	// Stall is how long a client may refuse output.
	Stall time.Duration
}

// DefaultLimits suits a small public server.
func DefaultLimits() Limits {
	return Limits{Sessions: 100, PerAddress: 10, Handshake: time.Minute, Idle: 30 * time.Minute, Stall: time.Minute}
}

var (
	errFull    = errors.New("the server is full: try again later")
	errCrowded = errors.New("too many sessions come from your address")
	errFlood   = errors.New("the client sent too much")
)

// tally counts things in use, in all and by where they come from.
type tally struct {
	most, mostEach int

	mu    sync.Mutex
	count int
	each  map[netip.Addr]int
}

func newTally(most, mostEach int) *tally {
	return &tally{most: most, mostEach: mostEach, each: make(map[netip.Addr]int)}
}

func (t *tally) enter(from net.Addr) (leave func(), err error) {
	site := siteOf(from)
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.count >= t.most:
		return nil, errFull
	case t.each[site] >= t.mostEach:
		return nil, errCrowded
	}
	t.count++
	t.each[site]++
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.count--
		if t.each[site]--; t.each[site] == 0 {
			delete(t.each, site)
		}
	}, nil
}

func siteOf(address net.Addr) netip.Addr {
	tcp, _ := address.(*net.TCPAddr)
	ip := tcp.AddrPort().Addr().Unmap()
	if ip.Is6() {
		return netip.PrefixFrom(ip, ipv6SiteBits).Masked().Addr()
	}
	return ip
}

// limitedConn fails once its client has sent too much of anything: keys, requests or handshakes.
type limitedConn struct {
	net.Conn
	input *rate.Limiter
}

func limitInput(conn net.Conn) net.Conn {
	return limitedConn{conn, rate.NewLimiter(inputBytesASecond, inputBurstBytes)}
}

func (c limitedConn) Read(buf []byte) (int, error) {
	n, err := c.Conn.Read(buf)
	if !c.input.AllowN(time.Now(), n) {
		return 0, errFlood
	}
	return n, err
}
