package device

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"sstui/audio/dsp"
)

// The library's own client is not used: a server that hangs up during its
// handshake panics a goroutine that nothing can recover, and its streams race.

const (
	// pulseLatencySeconds is the whole delay asked of the server, its sink's share included.
	pulseLatencySeconds = 0.04
	pulseTimeout        = 2 * time.Second
	pulsePort           = "4713"
	cookieBytes         = 256
)

var (
	errNoServer     = errors.New("no server is running")
	errServerGone   = errors.New("the server closed the connection")
	errStreamKilled = errors.New("the server ended the stream")
)

// pulseStream is one playback stream on its own connection.
type pulseStream struct {
	client proto.Client
	index  uint32
	owed   atomic.Int64 // bytes that the server has asked for
	asked  chan struct{}
	fail   context.CancelCauseFunc
}

func playPulse(ctx context.Context, f *feed) error {
	conn, err := dialPulse(ctx)
	if err != nil {
		return err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	// Closing also frees a write that is stuck on a frozen server.
	context.AfterFunc(ctx, func() { conn.Close() })

	s := &pulseStream{asked: make(chan struct{}, 1), fail: fail}
	s.client.Callback = s.receive
	s.client.SetTimeout(pulseTimeout)
	s.client.Open(watchedConn{conn, fail})
	if err = s.open(); err == nil {
		err = s.pump(ctx, f)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("the server does not answer")
	}
	fail(err)
	return context.Cause(ctx)
}

// watchedConn reports a failed read, which the library mostly keeps to itself.
type watchedConn struct {
	net.Conn
	fail context.CancelCauseFunc
}

func (c watchedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if err != nil {
		c.fail(errServerGone)
	}
	return n, err
}

// receive runs on the library's goroutine, and must not block it.
func (s *pulseStream) receive(message any) {
	switch message := message.(type) {
	case *proto.Request:
		s.owe(message.Length)
	case *proto.PlaybackStreamKilled:
		s.fail(errStreamKilled)
	}
}

func (s *pulseStream) owe(bytes uint32) {
	s.owed.Add(int64(bytes))
	select {
	case s.asked <- struct{}{}:
	default:
	}
}

func (s *pulseStream) open() error {
	var auth proto.AuthReply
	if err := s.client.Request(&proto.Auth{Version: s.client.Version(), Cookie: pulseCookie()}, &auth); err != nil {
		return err
	}
	s.client.SetVersion(auth.Version)
	// The server is alive, and later requests may have to wake a speaker.
	s.client.SetTimeout(patience)
	name := proto.PropListString("Starship Survivors")
	props := proto.PropList{"application.name": name, "media.name": name, "media.role": proto.PropListString("game")}
	if err := s.client.Request(&proto.SetClientName{Props: props}, &proto.SetClientNameReply{}); err != nil {
		return err
	}
	var stream proto.CreatePlaybackStreamReply
	err := s.client.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatFloat32LE, Channels: 2, Rate: dsp.Rate},
		ChannelMap:            proto.ChannelMap{proto.ChannelLeft, proto.ChannelRight},
		ChannelVolumes:        proto.ChannelVolumes{uint32(proto.VolumeNorm), uint32(proto.VolumeNorm)},
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferTargetLength:    uint32(dsp.Frames(pulseLatencySeconds) * frameBytes),
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
		AdjustLatency:         true,
		Properties:            props,
	}, &stream)
	if err != nil {
		return fmt.Errorf("cannot open a stream: %w", err)
	}
	s.index = stream.StreamIndex
	s.owe(stream.Missing)
	return nil
}

// pump sends what the server asks for, and corks the stream while the source is idle.
func (s *pulseStream) pump(ctx context.Context, f *feed) error {
	p := new(packet)
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-s.asked:
		}
		for ctx.Err() == nil && s.owed.Load() >= frameBytes {
			if f.source.Idle() {
				if err := s.rest(ctx, f); err != nil {
					return err
				}
			}
			bytes := p.fill(f, int(min(s.owed.Load()/frameBytes, packetFrames)))
			s.owed.Add(-int64(len(bytes)))
			if err := s.client.Send(s.index, bytes); err != nil {
				return err
			}
		}
	}
}

func (s *pulseStream) rest(ctx context.Context, f *feed) error {
	if err := s.client.Request(&proto.CorkPlaybackStream{StreamIndex: s.index, Corked: true}, nil); err != nil {
		return err
	}
	f.rest(ctx)
	return s.client.Request(&proto.CorkPlaybackStream{StreamIndex: s.index}, nil)
}

// dialPulse tries each server in PULSE_SERVER, or else the user's own.
func dialPulse(ctx context.Context) (net.Conn, error) {
	servers := strings.Fields(os.Getenv("PULSE_SERVER"))
	if dir := os.Getenv("XDG_RUNTIME_DIR"); len(servers) == 0 && dir != "" {
		servers = []string{"unix:" + filepath.Join(dir, "pulse", "native")}
	}
	dialer := net.Dialer{Timeout: pulseTimeout}
	for _, server := range servers {
		network, address := pulseAddress(server)
		if conn, err := dialer.DialContext(ctx, network, address); err == nil {
			return conn, nil
		}
	}
	return nil, errNoServer
}

// pulseAddress reads a server string: [{MACHINE}] then [unix:]PATH or [tcp:|tcp4:|tcp6:]HOST[:PORT].
func pulseAddress(server string) (network, address string) {
	if _, rest, found := strings.Cut(server, "}"); found && server[0] == '{' {
		server = rest
	}
	network, address, _ = strings.Cut(server, ":")
	switch {
	case strings.HasPrefix(server, "/"):
		return "unix", server
	case network == "unix":
		return network, address
	case network != "tcp" && network != "tcp4" && network != "tcp6":
		network, address = "tcp", server
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), pulsePort)
	}
	return network, address
}

// pulseCookie is the user's secret. A local server knows its user without one, and takes zeros.
func pulseCookie() []byte {
	path := os.Getenv("PULSE_COOKIE")
	if dir, err := os.UserConfigDir(); path == "" && err == nil {
		path = filepath.Join(dir, "pulse", "cookie")
	}
	cookie := make([]byte, cookieBytes)
	stored, _ := os.ReadFile(path)
	copy(cookie, stored)
	return cookie
}
