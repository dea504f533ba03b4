//go:build unix

package e2e

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"sstui/game"
	"sstui/internal/app"
	"sstui/internal/controls"
	"sstui/internal/settings"
	"sstui/internal/term"
)

// chestToTheRight holds one weapon, so that the cards are known.
const chestToTheRight = `
empty = true
weapon_pool = ["mortar"]
[[place]]
kind = "chest"
x = 120
`

func TestFromTheTitleToARunAndOut(t *testing.T) {
	t.Parallel()
	s := start(t, nil, binary)
	s.see("Daily run")
	s.see("sound") // there is no device, and it says so
	s.send("\r")
	s.see("latch")
	s.send("\x1b")
	s.see("Resume")
	s.awaitMouse(false)
	s.send("q\r")
	if status := s.status(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	s.assertRestored()
	if left := strings.TrimSpace(s.screen()); left != "" {
		t.Errorf("left on the screen:\n%s", left)
	}
}

func TestFlyToAChestAndTakeACard(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]struct{ reply, fly, take string }{
		"latch": {"", "\x1b[C", "\r"},
		"hold":  {"\x1b[?15u", "\x1b[100u", "\x1b[100;1:3u\x1b[13u\x1b[13;1:3u"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, nil, binary, "--mute", "--speed", "2", "--scenario", scenario(t, chestToTheRight))
			s.see("latch")
			s.send(keys.reply)
			s.see(name)
			s.send(keys.fly)
			s.see("Mortar")
			s.awaitStill()
			s.send(keys.take)
			s.see("Rifle.*Mortar")
		})
	}
}

func TestFlyToAChestByMouse(t *testing.T) {
	t.Parallel()
	s := start(t, nil, binary, "--mute", "--speed", "2", "--controls", "mouse", "--scenario", scenario(t, chestToTheRight))
	s.awaitMouse(true)
	s.send("\x1b[<0;80;13M")
	s.see("Mortar")
	s.send("\x1b[<0;40;12m")
	s.awaitStill()
	s.send("\x1b[<0;40;12M\x1b[<0;40;12m")
	s.see("Rifle.*Mortar")
	s.send("p")
	s.see("Controls")
	s.send("jh")
	s.awaitMouse(false)
}

// awaitMouse waits until mouse reporting is on, or off.
func (s *session) awaitMouse(on bool) {
	s.t.Helper()
	s.await("mouse reporting to change", func() bool {
		out := s.written()
		return on == (strings.LastIndex(out, "\x1b[?1003h") > strings.LastIndex(out, "\x1b[?1003l"))
	})
}

// awaitStill waits until the program has stopped writing.
func (s *session) awaitStill() {
	s.t.Helper()
	s.await("the output to stop", func() bool {
		before := len(s.written())
		time.Sleep(300 * time.Millisecond)
		return len(s.written()) == before
	})
}

// panicVariable makes the test binary play until its sound panics. The shipped
// program has no such switch; both run the same loop on the same terminal.
const panicVariable = "SSTUI_E2E_PANIC"

type panickingSound struct{ app.Silence }

func (panickingSound) Tick(*game.Run) { panic("out of tune") }

func playUntilPanic() {
	terminal, err := term.OpenLocal()
	if err != nil {
		panic(err)
	}
	chosen := settings.Default()
	chosen.Controls.Scheme = controls.Mouse
	session := app.New(app.Options{
		Preferences: app.Preferences{Settings: chosen}, Sound: panickingSound{},
		NewSeed: func() uint64 { return 1 }, Daily: func() game.Setup { return game.Setup{} },
	})
	panic(session.Run(context.Background(), app.Host{Terminal: terminal}))
}

func TestAPanicIsPrintedOnARestoredTerminal(t *testing.T) {
	t.Parallel()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	s := start(t, []string{panicVariable + "=1"}, self)
	s.see("Daily run")
	s.send("\r")
	if s.status() == 0 {
		t.Error("exit status 0")
	}
	s.assertRestored()
	s.await("the panic, after the game's screen has gone", func() bool {
		out := s.written()
		return strings.Index(out, "panic: out of tune") > strings.LastIndex(out, "\x1b[?1049l")
	})
}
