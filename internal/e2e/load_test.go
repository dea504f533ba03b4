//go:build live && linux

package e2e

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"sstui/game"
	"sstui/game/bot"
	"sstui/game/tick"
	"sstui/internal/career"
	"sstui/internal/home"
	"sstui/internal/relay"
	"sstui/internal/server/sshtest"
	"sstui/internal/store"
)

// squadron is a server's players, each with a run suspended at another moment of the game.
type squadron struct {
	dir   string
	store *store.Store
	ids   []store.PlayerID
}

func pilot(i int) string { return fmt.Sprint("pilot", i) }

// flown returns the states of a run of the skilled bot at some moments, or else as it reaches the last boss.
func flown(seed uint64, moments ...tick.Count) (states []game.State) {
	run, _ := game.New(game.Setup{Seed: seed})
	flier := bot.New(bot.Skilled, seed)
	for _, moment := range moments {
		for run.Time < moment && run.Stage.Number < run.StageCount() {
			command := flier.Command(run)
			command.Assists.Invulnerable = true
			run.Step(command)
		}
		states = append(states, run.Clone())
	}
	return states
}

// mixOfStages is 50 moments of five runs, spread evenly from the launch to the last boss.
var mixOfStages = sync.OnceValue(func() (states []game.State) {
	const seeds, gap = 5, 14 * 60 * tick.Rate / 50
	for seed := range uint64(seeds) {
		moments := make([]tick.Count, 50/seeds)
		for i := range moments {
			moments[i] = gap * tick.Count(i*seeds+int(seed))
		}
		states = append(states, flown(7000+seed, moments...)...)
	}
	return states
})

const (
	invulnerable    = "assists.invulnerable = true"
	reportsReleases = "\x1b[?11u" // without which quick Enters would pass for a held one
)

// suspend gives a player a run to continue.
func suspend(b *testing.B, in *store.Store, player store.PlayerID, state game.State) {
	run, err := game.Resume(state)
	if err != nil {
		b.Fatal(err)
	}
	kept := career.Open(career.Options{Store: in, Player: player, Now: time.Now})
	kept.Begin(run, false).Suspend(career.Controls{})
	if err := kept.Close(); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkLateInStageOne continues a stored run three minutes in, so it is also being recorded and saved.
func BenchmarkLateInStageOne(b *testing.B) {
	for _, fps := range []string{"60", "30"} {
		b.Run("at-"+fps, func(b *testing.B) {
			dir := b.TempDir()
			kept := store.New(home.Find(dir).Database(), store.Options{})
			suspend(b, kept, store.Local, flown(7000, 3*60*tick.Rate)[0])
			if err := errors.Join(kept.Close(), os.WriteFile(home.Find(dir).Settings(), []byte(invulnerable), 0o600)); err != nil {
				b.Fatal(err)
			}
			s := startOn(b, console{w: 120, h: 40}, nil, binary, "--home", dir, "--mute", "--controls", "latch", "--fps", fps)
			s.see("Continue")
			s.send(reportsReleases)
			go flyInCircles(b, s.keyboard, "\r")
			s.watch(b, 2*settling, watched)
			s.see("STAGE 1/5 +0:[345]")
		})
	}
}

// muster deals runs round to players who cannot die.
func muster(b *testing.B, count int, states ...game.State) squadron {
	s := squadron{dir: b.TempDir()}
	s.store = store.New(home.Find(s.dir).Database(), store.Options{Shared: true})
	b.Cleanup(func() { s.store.Close() })
	for i := range count {
		player, err := s.store.AddPlayer(fingerprint(pilot(i)), func() string { return pilot(i) })
		if err == nil {
			err = s.store.EditSettings(player.ID, func([]byte) ([]byte, error) { return []byte(invulnerable), nil })
		}
		if err != nil {
			b.Fatal(err)
		}
		suspend(b, s.store, player.ID, states[i%len(states)])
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

// flyInCircles steers too widely for a crowd to pin the ship, and often presses another key in between.
func flyInCircles(b *testing.B, keys io.Writer, between string) {
	for i := 0; b.Context().Err() == nil; i++ {
		key := between
		if i%32 == 7 {
			key = string("wedcszaq"[i/32%8])
		}
		if _, err := io.WriteString(keys, key); err != nil {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// BenchmarkServer adds a fifth more sessions until the server no longer holds them.
func BenchmarkServer(b *testing.B) {
	for count, held := 50, true; held && count < 500; count += count / 5 {
		b.Run(fmt.Sprint(count, "-sessions"), func(b *testing.B) { held = load(b, count) })
	}
}

// load reports whether the median session got its frames, and the slowest kept time. Cards, and easing in after them, cost
// a few frames and ticks on any server.
func load(b *testing.B, count int) (held bool) {
	const enoughFrames, enoughTicks = 29, 57
	s := muster(b, count, mixOfStages()...)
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
		_, err := io.WriteString(session, reportsReleases)
		h.check(err)
		go flyInCircles(b, session, "\r") // which continues the run, and takes any card
	}
	time.Sleep(5 * time.Second)

	before, paced := h.usage(), s.paces(b)
	for i := range counts {
		counts[i].Frames.Store(0)
		counts[i].Bytes.Store(0)
	}
	time.Sleep(20 * time.Second)
	after := h.usage()
	seconds := after.at.Sub(before.at).Seconds()
	var frames, ticks, bytes, enemies []float64
	for i := range count {
		frames, bytes = append(frames, float64(counts[i].Frames.Load())/seconds), append(bytes, float64(counts[i].Bytes.Load())/1000/seconds)
	}
	for i, now := range s.paces(b) {
		sinceSaved := max(now.at.Sub(paced[i].at), time.Second)
		ticks, enemies = append(ticks, float64(now.ticks-paced[i].ticks)/sinceSaved.Seconds()), append(enemies, float64(now.enemies))
	}
	_, joining := join(count)
	held = middle(frames) >= enoughFrames && slices.Min(ticks) >= enoughTicks
	for unit, figure := range map[string]float64{
		"ns/op": 0, "%core": 100 * (after.cpu - before.cpu).Seconds() / seconds, "ms-to-join": joining.Seconds() * 1000,
		"MB/session": h.peakMegabytes() / float64(count), "kB/s": middle(bytes), "most-enemies": slices.Max(enemies),
		"frames/s": middle(frames), "least-frames/s": slices.Min(frames), "ticks/s": middle(ticks), "least-ticks/s": slices.Min(ticks),
	} {
		b.ReportMetric(figure, unit)
	}
	if held {
		b.ReportMetric(float64(count), "held")
	}
	if strings.Contains(h.written(), "ERROR") {
		b.Error(h.written())
	}
	return held
}

func middle[N cmp.Ordered](all []N) N { return slices.Sorted(slices.Values(all))[len(all)/2] }

// BenchmarkSlowLink times keys through OpenSSH among 600 enemies, after a minute of play.
func BenchmarkSlowLink(b *testing.B) {
	squad := muster(b, 1, launch(b, "siege").Run.Clone())
	h := host(b, squad.dir, "0")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	h.check(err)
	defer listener.Close()
	go relay.New(relay.Shape{Rate: 32_000, RoundTrip: 100 * time.Millisecond}).Forward(listener, h.address())
	_, h.port, _ = net.SplitHostPort(listener.Addr().String())
	s := startOn(b, console{w: 120, h: 40}, nil, h.ssh(pilot(0), "-t", "127.0.0.1", "play", "--mute")...)
	for _, entry := range []string{"Continue", "Resume"} {
		s.see(entry)
		s.send("\r")
	}
	s.see("hull")
	go flyInCircles(b, s.keyboard, "")
	time.Sleep(time.Minute)
	s.timeKeys(b)
	b.ReportMetric(float64(squad.paces(b)[0].enemies), "enemies")
}
