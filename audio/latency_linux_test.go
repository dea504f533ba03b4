package audio

import (
	"encoding/binary"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"sstui/audio/sfx"
	"sstui/audio/wire"
)

const (
	tickTime = time.Second / 60
	// heardLevel is -60 dBFS.
	heardLevel = 0.001
	// gapFrames of exact zeros inside a sound are a dropout.
	gapFrames = 8
)

// studio is a private PulseAudio server with a null sink, and a recorder on that sink.
type studio struct {
	heard atomic.Int64 // when sound first arrived, in nanoseconds; 0 until then
	gaps  atomic.Int64
}

func startTool(b *testing.B, name string, args ...string) io.Reader {
	cmd := exec.CommandContext(b.Context(), name, args...)
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Skip(err)
	}
	b.Cleanup(func() { _ = cmd.Wait() }) // it was killed
	return out
}

func newStudio(b *testing.B) *studio {
	dir := b.TempDir()
	socket := filepath.Join(dir, "s")
	for _, name := range []string{"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH"} {
		b.Setenv(name, dir)
	}
	b.Setenv("PULSE_SERVER", "unix:"+socket)
	for _, bus := range []string{"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"} {
		b.Setenv(bus, "unix:path="+filepath.Join(dir, "none"))
	}
	// If aplay gets its turn, it finds this server and no real card.
	alsa := filepath.Join(dir, "alsa.conf")
	b.Setenv("ALSA_CONFIG_PATH", alsa)
	if err := os.WriteFile(alsa, []byte(`pcm.default { type pulse server "unix:`+socket+`" }`), 0o600); err != nil {
		b.Fatal(err)
	}
	startTool(b, "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no",
		"-L", "module-null-sink rate=48000 format=float32le",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	await(b, "the server", func() bool { _, err := os.Stat(socket); return err == nil })
	s := new(studio)
	go s.listen(startTool(b, "parec", strings.Fields("-d null.monitor --format=float32le --rate=48000 --channels=1 --latency-msec=10")...))
	return s
}

func (s *studio) listen(recording io.Reader) {
	block, zeros := make([]float32, 48), 0
	for binary.Read(recording, binary.LittleEndian, block) == nil {
		for _, x := range block {
			if zeros++; x != 0 {
				zeros = 0
			}
			if zeros == gapFrames {
				s.gaps.Add(1)
			}
			if math.Abs(float64(x)) > heardLevel {
				s.heard.CompareAndSwap(0, time.Now().UnixNano())
			}
		}
	}
}

func await(b *testing.B, what string, ready func() bool) {
	for start := time.Now(); !ready(); time.Sleep(time.Millisecond) {
		if time.Since(start) > 5*time.Second {
			b.Fatal("gave up waiting for ", what)
		}
	}
}

// delay sends c and returns the milliseconds until the recorder has its sound.
func (s *studio) delay(b *testing.B, p *Player, c wire.Message) float64 {
	s.heard.Store(0)
	sent := time.Now()
	p.send(c)
	await(b, "sound", func() bool { return s.heard.Load() != 0 })
	return float64(s.heard.Load()-sent.UnixNano()) / 1e6
}

// BenchmarkLive measures a Player against a real PulseAudio server, directly
// and through aplay. Give it -benchtime 30x; it needs pulseaudio and parec.
func BenchmarkLive(b *testing.B) {
	b.Run("pulse", func(b *testing.B) { measureLive(b, newStudio(b)) })
	b.Run("aplay", func(b *testing.B) {
		s := newStudio(b)
		b.Setenv("PULSE_SERVER", "unix:"+filepath.Join(b.TempDir(), "none"))
		measureLive(b, s)
	})
}

func measureLive(b *testing.B, s *studio) {
	p := Library{}.NewPlayer(false)
	defer p.Close()
	thrust, beep := wire.Flying(true, 0), wire.Flying(false, 100)
	s.delay(b, p, thrust) // a new null sink takes up to 2 s to start
	time.Sleep(time.Second)

	delays := map[sfx.Cue][]float64{}
	for b.Loop() {
		for _, trigger := range []struct {
			sfx.Cue
			wire.Message
		}{{sfx.Thrust, thrust}, {sfx.Warning, beep}} {
			p.Pause()
			time.Sleep(500*time.Millisecond + rand.N(tickTime))
			delays[trigger.Cue] = append(delays[trigger.Cue], s.delay(b, p, trigger.Message))
		}
	}
	for cue, ms := range delays {
		slices.Sort(ms)
		b.ReportMetric(ms[len(ms)/2], cue.String()+"-median-ms")
		b.ReportMetric(ms[len(ms)-1], cue.String()+"-worst-ms")
	}

	p.send(thrust)
	time.Sleep(300 * time.Millisecond)
	s.gaps.Store(0)
	for i := range 20 * 60 {
		thrust.Heat = float64(i) / 10
		p.send(thrust)
		time.Sleep(tickTime)
	}
	b.ReportMetric(float64(s.gaps.Load()), "dropouts-in-20s")

	p.Pause()
	time.Sleep(4 * time.Second)
	b.ReportMetric(s.delay(b, p, wire.Shot(sfx.Trigger{Cue: sfx.LevelUpClick})), "from-rest-ms")
	b.ReportMetric(0, "ns/op")
}
