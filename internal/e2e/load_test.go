//go:build live && linux

package e2e

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/bot"
	scenarios "sstui/game/scenario"
	"sstui/game/tick"
	"sstui/internal/career"
	"sstui/internal/home"
	"sstui/internal/relay"
	"sstui/internal/server/sshtest"
	"sstui/internal/sim"
	"sstui/internal/store"
)

// squadron is a server's players, each with a run suspended at another moment of the game.
type squadron struct {
	dir   string
	store *store.Store
	ids   []store.PlayerID
}

func pilot(i int) string { return fmt.Sprint("pilot", i) }

// flownTo returns a run that the skilled bot has flown up to a moment, or to the last boss.
func flownTo(moment tick.Count, seed uint64) *game.Run {
	run, _ := game.New(game.Setup{Seed: seed})
	for flier := bot.New(bot.Skilled, seed); run.Time < moment && run.Stage.Number < run.StageCount(); {
		command := flier.Command(run)
		command.Assists.Invulnerable = true
		run.Step(command)
	}
	return run
}

// muster gives each run to a player who cannot die.
func muster(b *testing.B, runs ...*game.Run) squadron {
	s := squadron{dir: b.TempDir()}
	s.store = store.New(home.Find(s.dir).Database(), store.Options{Shared: true})
	b.Cleanup(func() { s.store.Close() })
	for i, run := range runs {
		player, err := s.store.AddPlayer(fingerprint(pilot(i)), func() string { return pilot(i) })
		if err == nil {
			err = s.store.EditSettings(player.ID, func([]byte) ([]byte, error) { return []byte("assists.invulnerable = true"), nil })
		}
		if err != nil {
			b.Fatal(err)
		}
		kept := career.Open(career.Options{Store: s.store, Player: player.ID, Now: time.Now})
		kept.Begin(run, false).Suspend(career.Controls{})
		if err := kept.Close(); err != nil {
			b.Fatal(err)
		}
		s.ids = append(s.ids, player.ID)
	}
	return s
}

// pace is how far a player's runs had got when they were last saved.
type pace struct {
	at      time.Time
	ticks   tick.Count
	enemies int
}

func (s squadron) paces(b *testing.B) (paces []pace) {
	for _, id := range s.ids {
		history, err := s.store.History(id, 0, store.All)
		if err != nil {
			b.Fatal(err)
		}
		p := pace{at: history.Runs[0].Saved, enemies: history.Runs[0].Summary.Enemies}
		for _, run := range history.Runs {
			p.ticks += run.Summary.Tick
		}
		paces = append(paces, p)
	}
	return paces
}

// flyInCircles steers, and often presses another key in between.
func flyInCircles(b *testing.B, keys io.Writer, between string) {
	for i := 0; b.Context().Err() == nil; i++ {
		key := between
		if i%8 == 7 {
			key = string("wedcszaq"[i/8%8])
		}
		if _, err := io.WriteString(keys, key); err != nil {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// BenchmarkServer's targets for 50 sessions are 30 frames and 60 ticks a second for each, two cores, and 8 MB each.
// Cards, and easing in after them, cost a few of both on any server: five sessions show how many.
func BenchmarkServer(b *testing.B) {
	const wholeRun, reportsReleases = 14 * 60 * tick.Rate, "\x1b[?11u"
	for _, count := range []int{5, 50, 100, 150, 200} {
		b.Run(fmt.Sprint(count, "-sessions"), func(b *testing.B) {
			runs := make([]*game.Run, count)
			for i := range runs {
				runs[i] = flownTo(wholeRun*tick.Count(2*i+1)/tick.Count(2*count), uint64(7000+i))
			}
			s := muster(b, runs...)
			h := host(b, s.dir, "0", "--max-sessions", "999", "--max-per-address", "999")
			counts := make([]sshtest.Count, count+1)
			join := func(i int) (*sshtest.Session, time.Duration) {
				began := time.Now()
				client, err := sshtest.Dial(h.address(), "load", sshtest.Key(pilot(i)))
				h.check(err)
				b.Cleanup(func() { client.Close() })
				session, err := client.Start(sshtest.Terminal{Name: "xterm-256color", Columns: 120, Rows: 40}, "play --controls latch")
				h.check(err)
				go session.Skim(&counts[i])
				h.await("a frame", func() bool { return counts[i].Frames.Load() > 0 })
				return session, time.Since(began)
			}
			for i := range count {
				session, _ := join(i)
				_, err := io.WriteString(session, reportsReleases) // or quick Enters would pass for a held one
				h.check(err)
				go flyInCircles(b, session, "\r") // which continues the run, and takes any card
			}
			time.Sleep(5 * time.Second)

			before, paced := h.usage(), s.paces(b)
			for i := range counts {
				counts[i].Frames.Store(0)
				counts[i].Bytes.Store(0)
			}
			time.Sleep(30 * time.Second)
			after := h.usage()
			seconds := after.at.Sub(before.at).Seconds()
			var frames, ticks, bytes, enemies []float64
			for i, now := range s.paces(b) {
				frames, bytes = append(frames, float64(counts[i].Frames.Load())/seconds), append(bytes, float64(counts[i].Bytes.Load())/1000/seconds)
				ticks, enemies = append(ticks, float64(now.ticks-paced[i].ticks)/now.at.Sub(paced[i].at).Seconds()), append(enemies, float64(now.enemies))
			}
			_, joining := join(count)
			for unit, figure := range map[string]float64{
				"ns/op": 0, "%core": 100 * (after.cpu - before.cpu).Seconds() / seconds, "ms-to-join": joining.Seconds() * 1000,
				"MB/session": float64(h.procNumber(fmt.Sprintf("/proc/%d/status", h.cmd.Process.Pid), "VmHWM:")) / 1024 / float64(count),
				"frames/s":   middle(frames), "least-frames/s": slices.Min(frames), "ticks/s": middle(ticks), "least-ticks/s": slices.Min(ticks),
				"kB/s": middle(bytes), "most-enemies": slices.Max(enemies),
			} {
				b.ReportMetric(figure, unit)
			}
			if strings.Contains(h.written(), "ERROR") {
				b.Error(h.written())
			}
		})
	}
}

func middle[N cmp.Ordered](all []N) N { return slices.Sorted(slices.Values(all))[len(all)/2] }

// BenchmarkSSH times keys through OpenSSH among 600 enemies, after a minute of play. On the slow link its targets are 300 ms at
// the 95th percentile and 10 frames a second.
func BenchmarkSSH(b *testing.B) {
	for name, shape := range map[string]relay.Shape{"loopback": {}, "32kBps-100ms": {Rate: 32_000, RoundTrip: 100 * time.Millisecond}} {
		b.Run(name, func(b *testing.B) {
			file, err := os.Open("testdata/siege.toml")
			if err != nil {
				b.Fatal(err)
			}
			defer file.Close()
			siege, _ := scenarios.Read(file, game.Setup{})
			squad := muster(b, sim.Launch(siege.Setup, nil).Run)
			h := host(b, squad.dir, "0")
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			h.check(err)
			defer listener.Close()
			go relay.New(shape).Forward(listener, h.address())
			_, h.port, _ = net.SplitHostPort(listener.Addr().String())
			s := startOn(b, console{w: 120, h: 40}, nil, h.ssh(pilot(0), "-t", "127.0.0.1", "play", "--mute")...)
			s.goOn()
			go flyInCircles(b, s.keyboard, "")
			time.Sleep(time.Minute)
			s.timeKeys(b)
			b.ReportMetric(float64(squad.paces(b)[0].enemies), "enemies")
		})
	}
}
