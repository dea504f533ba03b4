// Package sshd is an SSH server that offers nothing but sessions, and hands each to a function. It has no shell,
// forwarding or subsystems, and it holds clients to its Limits. It knows nothing of the game.
package sshd

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// Why a session's context ended, besides any cause of the server's own.
var (
	ErrHungUp = errors.New("the client went away")
	ErrIdle   = errors.New("nothing was typed for too long")
)

const (
	// partingTime is how long a session has to say goodbye once its context has ended.
	partingTime = 3 * time.Second
	// acceptRest is the pause after a failure to accept, as when no file descriptor is free.
	acceptRest = 100 * time.Millisecond
	// mostKeyOffers allows for an agent that holds many keys.
	mostKeyOffers = 20
	keyExtension  = "key"
)

// Config is what a server needs.
type Config struct {
	HostKey ssh.Signer
	// Listed reports whether a key may join. If it is nil, any may.
	Listed func(ssh.PublicKey) bool
	// Guests lets in clients that have no key.
	Guests bool
	Limits Limits
	Log    *slog.Logger
	// Handle runs a session until it is over or ctx ends, and returns its exit status.
	Handle func(ctx context.Context, session *Session) int
}

type server struct {
	Config
	ssh                   ssh.ServerConfig
	connections, sessions *tally
	refusals              rate.Sometimes // keeps a flood out of the log
}

// Serve takes connections until ctx ends. It then closes the listener, and returns once every session has.
func Serve(ctx context.Context, listener net.Listener, config Config) {
	s := &server{
		Config: config, refusals: rate.Sometimes{First: 20, Interval: time.Second},
		connections: newTally(connectionsASession*config.Limits.Sessions, connectionsASession*config.Limits.PerAddress),
		sessions:    newTally(config.Limits.Sessions, config.Limits.PerAddress),
	}
	s.configure()
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	var open sync.WaitGroup
	defer open.Wait()
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			s.refusals.Do(func() { s.Log.Error("cannot accept", "error", err) })
			time.Sleep(acceptRest)
			continue
		}
		leave, err := s.connections.enter(conn.RemoteAddr())
		if err != nil {
			s.logRefusal(conn.RemoteAddr(), err)
			conn.Close()
			continue
		}
		open.Go(func() {
			defer leave()
			s.serveConnection(ctx, conn)
		})
	}
}

func (s *server) configure() {
	s.ssh = ssh.ServerConfig{ServerVersion: "SSH-2.0-sstui", MaxAuthTries: mostKeyOffers, PublicKeyCallback: s.checkKey}
	s.ssh.AddHostKey(s.HostKey)
	if s.Guests {
		// Clients try this after their keys. They would try the "none" method first, and every player would be a guest.
		s.ssh.KeyboardInteractiveCallback = func(_ ssh.ConnMetadata, ask ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			_, err := ask("", "", nil, nil)
			return new(ssh.Permissions), err
		}
	}
}

// checkKey is also asked about keys that are only offered, so it remembers nothing. The library keeps the permissions
// of the key that went on to sign.
func (s *server) checkKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	if certificate, ok := key.(*ssh.Certificate); ok {
		key = certificate.Key // which outlasts it
	}
	if s.Listed != nil && !s.Listed(key) {
		return nil, errors.New("the key is not listed")
	}
	return &ssh.Permissions{Extensions: map[string]string{keyExtension: ssh.FingerprintSHA256(key)}}, nil
}

func (s *server) logRefusal(address net.Addr, why error) {
	s.refusals.Do(func() { s.Log.Warn("refused", "address", address.String(), "why", fmt.Sprintf("%.200s", why)) })
}

func (s *server) serveConnection(ctx context.Context, raw net.Conn) {
	defer s.logPanic(nil)
	defer raw.Close()
	// This runs whenever the connection has no session: so through the handshake too.
	vacancy := newAlarm(s.Limits.Handshake, func() { raw.Close() })
	defer vacancy.stop()
	defer context.AfterFunc(ctx, func() { vacancy.setWait(0) })()

	conn, channels, requests, err := ssh.NewServerConn(limitInput(raw), &s.ssh)
	if err != nil {
		s.logRefusal(raw.RemoteAddr(), err)
		return
	}
	go ssh.DiscardRequests(requests) // which refuses remote forwarding
	var running sync.WaitGroup
	defer running.Wait()
	for offer := range channels {
		if offer.ChannelType() != "session" {
			_ = offer.Reject(ssh.Prohibited, "this server offers only the game") // a dead client needs no answer
			continue
		}
		leave, err := s.sessions.enter(raw.RemoteAddr())
		if err != nil {
			s.logRefusal(raw.RemoteAddr(), err)
			_ = offer.Reject(ssh.ResourceShortage, err.Error())
			continue
		}
		release := vacancy.hold()
		running.Go(func() {
			defer leave()
			defer release()
			s.serveSession(ctx, conn, offer)
		})
	}
}

// logPanic, deferred, stops a panic, and then calls after if it is not nil.
func (s *server) logPanic(after func()) {
	if cause := recover(); cause != nil {
		s.Log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		if after != nil {
			after()
		}
	}
}
