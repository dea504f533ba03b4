// Package sshtest is an SSH client for tests of the server.
package sshtest

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"

	"golang.org/x/crypto/ssh"
)

// PrivateKey returns the key of a name, which is always the same.
func PrivateKey(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

// Key is PrivateKey as a client uses it.
func Key(name string) ssh.Signer {
	signer, err := ssh.NewSignerFromKey(PrivateKey(name))
	if err != nil {
		panic(err) // only a key of an unknown type fails
	}
	return signer
}

// Client is a connection.
type Client struct {
	*ssh.Client
	// Socket can be closed, as if the client had been killed.
	Socket net.Conn
}

// Dial logs in as OpenSSH would: with each key, and then with none.
func Dial(address, user string, keys ...ssh.Signer) (*Client, error) {
	socket, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	noQuestions := func(string, string, []string, []bool) ([]string, error) { return nil, nil }
	conn, channels, requests, err := ssh.NewClientConn(socket, address, &ssh.ClientConfig{
		User: user, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		Auth: []ssh.AuthMethod{ssh.PublicKeys(keys...), ssh.KeyboardInteractive(noQuestions)},
	})
	if err != nil {
		return nil, err
	}
	return &Client{ssh.NewClient(conn, channels, requests), socket}, nil
}

// Terminal is what a session asks for. With no Name it asks for none.
type Terminal struct {
	Name          string
	Columns, Rows int
	Env           map[string]string
}

// Session is a command that has been started.
type Session struct {
	*ssh.Session
	Output, Errors io.Reader

	mu    sync.Mutex
	input io.WriteCloser
}

// Start runs a command or, if that is "", logs in.
func (c *Client) Start(terminal Terminal, command string) (*Session, error) {
	session, err := c.NewSession()
	if err != nil {
		return nil, err
	}
	// These fail only for a session that has started.
	s := &Session{Session: session}
	s.input, _ = session.StdinPipe()
	s.Output, _ = session.StdoutPipe()
	s.Errors, _ = session.StderrPipe()
	for name, value := range terminal.Env {
		_ = session.Setenv(name, value) // ssh too goes on after a refusal
	}
	if terminal.Name != "" {
		if err := session.RequestPty(terminal.Name, terminal.Rows, terminal.Columns, nil); err != nil {
			return nil, err
		}
	}
	if command == "" {
		return s, session.Shell()
	}
	return s, session.Start(command)
}

// Write sends input, from any goroutine.
func (s *Session) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.input.Write(data)
}

// Status waits for the command's exit status, which is -1 if it gave none.
func (s *Session) Status() int {
	err := s.Wait()
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

// Count is what a session has been sent.
type Count struct{ Frames, Bytes atomic.Int64 }

// Skim reads a session's output to its end as a terminal would, but only counts it and answers its queries. That costs
// next to nothing beside an emulator.
func (s *Session) Skim(count *Count) {
	const frameEnd = "\x1b[?2026l"
	answers := [...][2]string{{"\x1b[5n", "\x1b[0n"}, {"\x1b[6n", "\x1b[2;1R"}, {"\x1b[c", "\x1b[?62c"}}
	buf := make([]byte, 32<<10)
	for kept := 0; ; {
		n, err := s.Output.Read(buf[kept:])
		if err != nil {
			return
		}
		seen := buf[:kept+n]
		fresh := func(text string) int { return bytes.Count(seen[max(0, kept-len(text)+1):], []byte(text)) }
		count.Bytes.Add(int64(n))
		count.Frames.Add(int64(fresh(frameEnd)))
		for _, pair := range answers {
			for range fresh(pair[0]) {
				_, _ = io.WriteString(s, pair[1]) // the next Read reports a dead link
			}
		}
		kept = copy(buf, seen[max(0, len(seen)-len(frameEnd)):]) // a sequence may have been cut
	}
}
