package device

import (
	"context"
	"encoding/binary"
	"io"
	"math"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jfreymuth/pulse/proto"
	"go.uber.org/goleak"

	"sstui/audio/dsp"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// counter plays 1, -1, 2, -2 and so on, so that a lost or repeated frame shows.
type counter struct {
	frames int
	idle   atomic.Bool
	wake   chan struct{}
}

func (c *counter) Render(block []dsp.Frame) {
	for i := range block {
		c.frames++
		block[i] = dsp.Frame{float64(c.frames), -float64(c.frames)}
	}
}

func (c *counter) Idle() bool { return c.idle.Load() }

func (c *counter) Wait(ctx context.Context) {
	select {
	case <-c.wake:
		c.idle.Store(false)
	case <-ctx.Done():
	}
}

func checkCount(t *testing.T, data []byte, frames int) {
	t.Helper()
	if len(data) != frames*frameBytes {
		t.Fatalf("%d bytes, want %d frames", len(data), frames)
	}
	for i := range 2 * frames {
		want := float32((i/2 + 1) * (1 - 2*(i%2)))
		if got := math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:])); got != want {
			t.Fatalf("sample %d is %v, want %v", i, got, want)
		}
	}
}

// machine is a computer whose only sound system is what a test puts in its folder.
type machine struct {
	*testing.T
	dir    string
	source *counter
	stop   context.CancelFunc
	result chan error
}

func newMachine(t *testing.T) *machine {
	// t.TempDir can be too long for a socket's path.
	dir, err := os.MkdirTemp("", "sound")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	for _, name := range []string{"XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"} {
		t.Setenv(name, dir)
	}
	t.Setenv("PULSE_SERVER", "")
	t.Setenv("PULSE_COOKIE", "")
	t.Setenv("REAL_PATH", os.Getenv("PATH"))
	t.Setenv("PATH", dir)
	return &machine{T: t, dir: dir, source: &counter{wake: make(chan struct{})}, result: make(chan error, 1)}
}

func (m *machine) check(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m *machine) installAplay(script string) {
	m.check(os.WriteFile(filepath.Join(m.dir, "aplay"), []byte("#!/bin/sh\nPATH=$REAL_PATH\n"+script), 0o700))
	if _, err := exec.LookPath("aplay"); err != nil {
		m.Skip("programs cannot run from the temporary folder")
	}
}

func (m *machine) play(patience time.Duration) {
	var ctx context.Context
	ctx, m.stop = context.WithCancel(m.Context())
	go func() {
		_, err := playFirst(ctx, m.source, backends(), patience, func(string) {})
		m.result <- err
	}()
}

func (m *machine) endsWith(want string) {
	m.Helper()
	got := ""
	if err := <-m.result; err != nil {
		got = err.Error()
	}
	if got != want {
		m.Errorf("ended with %q, want %q", got, want)
	}
}

// server speaks just enough of PulseAudio's protocol.
type server struct {
	*machine
	conn net.Conn
}

func (m *machine) playToServer(patience time.Duration) server {
	return m.serveAfter(func() { m.play(patience) })
}

func (m *machine) awaitClient() server { return m.serveAfter(func() {}) }

// serveAfter calls start once it listens, and takes one client.
func (m *machine) serveAfter(start func()) server {
	m.check(os.MkdirAll(filepath.Join(m.dir, "pulse"), 0o700))
	listener, err := net.Listen("unix", filepath.Join(m.dir, "pulse", "native"))
	m.check(err)
	defer listener.Close()
	start()
	conn, err := listener.Accept()
	m.check(err)
	m.Cleanup(func() { conn.Close() })
	return server{m, conn}
}

func (s server) receive() []byte {
	var header [5]uint32
	s.check(binary.Read(s.conn, binary.BigEndian, &header))
	body := make([]byte, header[0])
	_, err := io.ReadFull(s.conn, body)
	s.check(err)
	return body
}

func (s server) send(words ...uint32) {
	message, _ := binary.Append(nil, binary.BigEndian, [5]uint32{uint32(5 * len(words)), math.MaxUint32})
	for _, word := range words {
		message = binary.BigEndian.AppendUint32(append(message, 'L'), word)
	}
	_, err := s.conn.Write(message)
	s.check(err)
}

// answer takes one command, replies to it and returns it.
func (s server) answer(op uint32, reply ...uint32) []byte {
	command := s.receive()
	if got := binary.BigEndian.Uint32(command[1:]); got != op {
		s.Fatalf("got command %d, want %d", got, op)
	}
	s.send(append([]uint32{proto.OpReply, binary.BigEndian.Uint32(command[6:])}, reply...)...)
	return command
}

// openStream greets the client and takes its first 100 frames.
func (s server) openStream() []byte {
	const oldestVersion = 8 // its replies are the shortest
	s.answer(proto.OpAuth, oldestVersion)
	s.answer(proto.OpSetClientName, 0)
	s.answer(proto.OpCreatePlaybackStream, 0, 0, 100*frameBytes)
	return s.receive()
}

func (s server) ask(bytes uint32) { s.send(proto.OpRequest, math.MaxUint32, 0, bytes) }

const (
	patient   = time.Minute
	impatient = 200 * time.Millisecond
)

func TestNoOutputNamesEachCause(t *testing.T) {
	m := newMachine(t)
	m.play(patient)
	m.endsWith("PulseAudio: no server is running; aplay: not installed")
}

func TestPulseGetsExactlyWhatItAsksFor(t *testing.T) {
	s := newMachine(t).playToServer(patient)
	data := s.openStream()
	s.ask(600*frameBytes + 3)
	data = append(append(data, s.receive()...), s.receive()...)
	s.ask(5)
	checkCount(t, append(data, s.receive()...), 701)
	s.stop()
	s.endsWith("")
}

func TestPulseIsCorkedWhileTheSourceIdles(t *testing.T) {
	s := newMachine(t).playToServer(2 * impatient)
	data := s.openStream()
	s.source.idle.Store(true)
	s.ask(50 * frameBytes)
	cork := s.answer(proto.OpCorkPlaybackStream)
	time.Sleep(3 * impatient) // a rest is not a freeze
	close(s.source.wake)
	uncork := s.answer(proto.OpCorkPlaybackStream)
	if cork[len(cork)-1] != '1' || uncork[len(uncork)-1] != '0' {
		t.Errorf("sent %q, then %q", cork, uncork)
	}
	checkCount(t, append(data, s.receive()...), 150)
	s.stop()
	s.endsWith("")
}

func TestPulseHangingUpInTheHandshakeFallsBack(t *testing.T) {
	s := newMachine(t).playToServer(patient)
	s.receive()
	s.conn.Close()
	s.endsWith("PulseAudio: the server closed the connection; aplay: not installed")
}

func TestPulseFailingInPlayEndsTheSound(t *testing.T) {
	for want, fail := range map[string]func(server){
		"the server closed the connection": func(s server) { s.conn.Close() },
		"the server ended the stream":      func(s server) { s.send(proto.OpPlaybackStreamKilled, math.MaxUint32, 0) },
		// It asks for more than the socket holds and reads none of it.
		"it stopped taking sound": func(s server) { s.ask(1 << 30) },
	} {
		s := newMachine(t).playToServer(2 * impatient)
		s.openStream()
		fail(s)
		s.endsWith("PulseAudio: " + want)
	}
}

func TestStoppingFreesAFrozenHandshake(t *testing.T) {
	s := newMachine(t).playToServer(patient)
	s.receive()
	s.stop()
	s.endsWith("")
}

func TestPulseServerStrings(t *testing.T) {
	for server, want := range map[string]string{
		"/run/a:b": "unix /run/a:b", "unix:/s": "unix /s", "{abc}unix:/s": "unix /s", "{": "tcp {:4713",
		"localhost": "tcp localhost:4713", "localhost:9": "tcp localhost:9", "tcp6:[::1]": "tcp6 [::1]:4713",
	} {
		if network, address := pulseAddress(server); network+" "+address != want {
			t.Errorf("%q is %s %s, want %s", server, network, address, want)
		}
	}
}

func TestAplayGetsTheStream(t *testing.T) {
	m := newMachine(t)
	m.installAplay(`echo "$@" > "$0.args"; head -c 80000 > "$0.raw"`)
	m.play(patient)
	m.endsWith("PulseAudio: no server is running; aplay: it ended (exit status 0)")
	data, _ := os.ReadFile(filepath.Join(m.dir, "aplay.raw"))
	checkCount(t, data, 10000)
	if args, _ := os.ReadFile(filepath.Join(m.dir, "aplay.args")); !strings.Contains(string(args), "FLOAT_LE --channels=2 --rate=48000") {
		t.Errorf("aplay was told %s", args)
	}
}

func TestAplayFailures(t *testing.T) {
	m := newMachine(t)
	m.installAplay("echo 'ALSA lib: noise\naplay: main:831: audio open error: No such device' >&2; exit 1")
	m.play(patient)
	m.endsWith("PulseAudio: no server is running; aplay: audio open error: No such device")
	m.installAplay("exec sleep 600")
	m.play(impatient)
	m.endsWith("PulseAudio: no server is running; aplay: it stopped taking sound")
}

func TestFillingAPacketDoesNotAllocate(t *testing.T) {
	p, f := new(packet), &feed{source: &counter{}}
	if n := testing.AllocsPerRun(10, func() { p.fill(f, packetFrames) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
