//go:build unix

package app

import (
	"context"
	"os"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"sstui/internal/term"
	"sstui/render/grid"
)

// sink is a 120x40 terminal that takes everything and says nothing.
type sink struct{ drained chan struct{} }

func (s sink) Read([]byte) (int, error)     { <-s.drained; return 0, os.ErrDeadlineExceeded }
func (s sink) Drain() error                 { close(s.drained); return nil }
func (sink) Write(data []byte) (int, error) { return len(data), nil }
func (sink) Start() error                   { return nil }
func (sink) Stop() error                    { return nil }
func (sink) Close() error                   { return nil }
func (sink) NotifyResize(func())            {}
func (sink) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 120, Height: 40}, nil
}

func processCPU(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSessions plays side by side at 30 frames a second in 256 colours, without SSH. Fifty must fit in two cores.
func BenchmarkSessions(b *testing.B) {
	const sessions, length = 8, 10 * time.Second
	for _, name := range []string{"cruise", "siege"} {
		b.Run(name, func(b *testing.B) {
			scenario, err := os.ReadFile("../e2e/testdata/" + name + ".toml")
			if err != nil {
				b.Fatal(err)
			}
			ctx, stop := context.WithTimeout(b.Context(), length)
			defer stop()
			before := processCPU(b)
			var playing sync.WaitGroup
			for range sessions {
				r := flying(b, string(scenario))
				r.options.Terminal.Depth = grid.Colors256
				playing.Go(func() {
					terminal, err := term.Open(sink{make(chan struct{})})
					if err == nil {
						err = r.Run(ctx, Host{Terminal: terminal, MostFPS: 30})
					}
					if err != nil {
						b.Error(err)
					}
				})
			}
			playing.Wait()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(50*(processCPU(b)-before).Seconds()/length.Seconds()/sessions, "cores-for-50")
		})
	}
}
