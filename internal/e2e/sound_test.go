//go:build live && linux

package e2e

import (
	bin "encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"math/cmplx"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	sampleRate = 48000
	blockSize  = sampleRate / 1000
	audible    = 0.001 // -60 dB
	maxDelay   = 80 * time.Millisecond
)

// recorder holds all that reaches the null sink of a private PulseAudio server.
type recorder struct {
	server  *exec.Cmd
	mu      sync.Mutex
	samples []float32
	arrived []time.Time // of each block
}

func soundSocket(dir string) string { return filepath.Join(dir, "pulse.sock") }

// soundEnv leads to the server in a folder, and to nothing else on this machine.
func soundEnv(dir string) []string {
	noBus := "unix:path=" + filepath.Join(dir, "none")
	return []string{
		"PULSE_SERVER=unix:" + soundSocket(dir), "HOME=" + dir, "XDG_RUNTIME_DIR=" + dir,
		"DBUS_SESSION_BUS_ADDRESS=" + noBus, "DBUS_SYSTEM_BUS_ADDRESS=" + noBus,
	}
}

// record starts a server, and returns the environment that leads to it.
func record(t *testing.T) (*recorder, []string) {
	dir := shortDir(t)
	return recordIn(t, dir), soundEnv(dir)
}

// launchIn starts a program that sees only the sound server in a folder.
func launchIn(t testing.TB, dir, name string, args ...string) (*exec.Cmd, io.Reader) {
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = soundEnv(dir)
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // it has been killed
	return cmd, out
}

// soundServer starts PulseAudio with a null sink.
func soundServer(t testing.TB, dir string) *exec.Cmd {
	socket := soundSocket(dir)
	server, _ := launchIn(t, dir, "pulseaudio", "-n", "--use-pid-file=no", "--daemonize=no", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no",
		"-L", "module-null-sink rate=48000 format=float32le", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(socket); err == nil {
			return server
		} else if time.Since(began) > patience {
			t.Fatal("PulseAudio did not start")
		}
	}
}

func recordIn(t testing.TB, dir string) *recorder {
	server := soundServer(t, dir)
	_, monitor := launchIn(t, dir, "parec", strings.Fields("-d null.monitor --format=float32le --rate=48000 --channels=1 --latency-msec=5")...)
	r := &recorder{server: server}
	go func() {
		for block := make([]float32, blockSize); bin.Read(monitor, bin.LittleEndian, block) == nil; {
			r.mu.Lock()
			r.samples, r.arrived = append(r.samples, block...), append(r.arrived, time.Now())
			r.mu.Unlock()
		}
	}()
	return r
}

// since returns what has been recorded from a sample on.
func (r *recorder) since(first int) []float32 {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.samples[first:]
}

func (r *recorder) mark() int { return len(r.since(0)) }

func (r *recorder) arrival(sample int) time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.arrived[sample/blockSize]
}

func loud(x float32) bool { return math.Abs(float64(x)) > audible }

func (r *recorder) awaitSilence(s *session) {
	const enough = sampleRate / 4
	from := r.mark()
	s.await("silence", func() bool {
		heard := r.since(from)
		return len(heard) > enough && !slices.ContainsFunc(heard[len(heard)-enough:], loud)
	})
}

// press sends a key, and returns the first sample of its sound and how long
// that took to reach the recorder.
func (r *recorder) press(s *session, key string) (first int, delay time.Duration) {
	from, sent := r.mark(), time.Now()
	s.send(key)
	s.await("sound", func() bool { return slices.ContainsFunc(r.since(from), loud) })
	first = from + slices.IndexFunc(r.since(from), loud)
	return first, r.arrival(first).Sub(sent)
}

func TestLiveEngineAnswersTheKey(t *testing.T) { measure(t, keyToSound) }

func keyToSound(t *testing.T) error {
	r, env := record(t)
	s := start(t, env, binary, "--no-music", "--scenario", scenario(t, "empty = true"))
	s.see("latch")
	time.Sleep(2 * time.Second) // a null sink that was idle takes this long to shorten its blocks
	var delays []time.Duration
	for range 9 {
		r.awaitSilence(s)
		_, delay := r.press(s, "d")
		delays = append(delays, delay)
		s.send(" ")
	}
	slices.Sort(delays)
	median, worst := delays[len(delays)/2], delays[len(delays)-1]
	t.Logf("key to sound: median %v, worst %v", median.Round(time.Millisecond), worst.Round(time.Millisecond))
	if median >= maxDelay {
		return fmt.Errorf("the delays are %v; their median must be under %v", delays, maxDelay)
	}
	return nil
}

// level returns the amplitude of one frequency.
func level(samples []float32, hertz float64) float64 {
	var sum complex128
	for i, x := range samples {
		sum += cmplx.Rect(float64(x), 2*math.Pi*hertz*float64(i)/sampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

// beepLevel is the peak of the square beep's fifth harmonic, which stands alone: the engine is filtered at 1800 Hz.
func beepLevel(samples []float32) (peak float64) {
	for window := range slices.Chunk(samples, sampleRate/25) {
		peak = max(peak, level(window, 5*566*math.Pow(2, 15.0/1200)))
	}
	return peak
}

func TestLiveEngineAndBeepHaveNoDropouts(t *testing.T) { measure(t, engineAndBeep) }

func engineAndBeep(t *testing.T) error {
	r, env := record(t)
	s := start(t, env, binary, "--no-music", "--scenario", scenario(t, "empty = true"), "--speed", "2", "--governor=false")
	s.see("latch")
	time.Sleep(2 * time.Second)
	r.awaitSilence(s)
	first, _ := r.press(s, "d")

	// At double speed the beep begins after 13 s, and burnout comes after 17.
	const length = 16 * sampleRate
	s.await("the recording", func() bool { return len(r.since(first)) >= length })
	heard := r.since(first)[:length]

	// The server fills an underrun with exact zeros, which the engine never makes.
	const shortestGap = 16
	dropouts, zeros := 0, 0
	for _, x := range heard {
		if zeros++; x != 0 {
			zeros = 0
		} else if zeros == shortestGap {
			dropouts++
		}
	}

	cool, hot := beepLevel(heard[:10*sampleRate]), beepLevel(heard[13*sampleRate:])
	t.Logf("%d dropouts in 16 s; at the beep's fifth harmonic, %.0f dB cool and %.0f dB hot", dropouts, 20*math.Log10(cool), 20*math.Log10(hot))
	if hot < audible || hot < 4*cool {
		t.Error("the beep was not heard")
	}
	if dropouts > 0 {
		return errors.New("the sound dropped out")
	}
	return nil
}
