package server

import (
	"io"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"sstui/internal/server/sshtest"
	"sstui/internal/store"
)

func TestADroppedLinkSuspendsTheRun(t *testing.T) {
	h := serving(t)
	h.join("", ann).fly().connection.Socket.Close()
	h.await("the session to end", func() bool { return strings.Contains(h.log.String(), "msg=left") })
	if runs := h.runs(ann); len(runs) != 1 || !runs[0].Suspended() || runs[0].InPlay || runs[0].Summary.Time < 1 {
		t.Fatalf("the runs are %+v", runs)
	}
	again := h.join("", ann)
	again.choose("Continue", "Resume")
	again.seeFlight()
}

func TestJoiningAgainTakesTheRunFromALinkThatSeemsAlive(t *testing.T) {
	h := serving(t)
	first := h.join("", ann).fly()
	h.join("", ann).choose("Continue", "Resume")
	if said, _ := first.end(); !strings.Contains(said, "joined from somewhere else") || len(h.runs(ann)) != 1 {
		t.Errorf("the first session was told %q, and there are %d runs", said, len(h.runs(ann)))
	}
}

func TestStoppingSavesEveryRun(t *testing.T) {
	h := serving(t)
	players := map[ssh.Signer]*client{ann: h.join("", ann).fly(), bob: h.join("", bob).fly()}
	h.stop()
	for key, c := range players {
		said, _ := c.end()
		if runs := h.runs(key); !strings.Contains(said, "stopping") || len(runs) != 1 || runs[0].InPlay || runs[0].Summary.Time < 1 {
			t.Errorf("was told %q, and has %+v", said, runs)
		}
		if !strings.Contains(c.screen.Written(), "\x1b[?1049l") {
			t.Error("the terminal was not restored")
		}
	}
}

func TestEachPlayerHasTheirOwnRunsAndSettings(t *testing.T) {
	h := serving(t)
	first := h.join("", ann).fly()
	first.send("m\x03")
	if said, status := first.end(); status != 0 {
		t.Fatal(said)
	}
	other := h.join("", bob)
	other.choose("History")
	other.see("No runs yet")
	other.send("m")
	other.see("Sound is muted")

	again := h.join("", ann)
	again.see("Continue")
	again.send("m")
	again.see("Sound is on")
}

func TestAGuestIsToldThatNothingIsKept(t *testing.T) {
	h := serving(t)
	guest := h.join("")
	guest.see("You are a guest, so nothing is kept")
	guest.fly().send("\x03")
	if _, status := guest.end(); status != 0 || len(must(h.config.Store.Players())) > 0 || must(h.config.Store.History(store.Local, 0, 1)).Count > 0 {
		t.Errorf("the status is %d, or something was kept", status)
	}
}

func TestEachClientGetsWhatItsTerminalCanShow(t *testing.T) {
	h := serving(t)
	for want, terminal := range map[string]sshtest.Terminal{
		"truecolor unicode": {Name: "xterm-256color", Env: map[string]string{"COLORTERM": "truecolor"}},
		"256 unicode":       {Name: "-never-heard-of"},
		"256 ascii":         {Name: "xterm-256color", Env: map[string]string{"LANG": "C"}},
		"few ascii":         {Name: "linux"},
	} {
		terminal.Columns, terminal.Rows = 90, 30
		c := h.joinAs("someone", terminal, "")
		c.see("Quit")
		sent, got := c.screen.Written(), "few"
		if strings.Contains(sent, "38;2;") {
			got = "truecolor"
		} else if strings.Contains(sent, "38;5;") {
			got = "256"
		}
		if got += map[bool]string{true: " unicode", false: " ascii"}[strings.Contains(c.screen.Text(), "►")]; got != want {
			t.Errorf("%+v got %s, want %s", terminal, got, want)
		}
	}
}

func TestTheWindowCanBeResized(t *testing.T) {
	c := serving(t).join("")
	c.see("Quit")
	c.screen.Resize(60, 20)
	if err := c.WindowChange(20, 60); err != nil {
		t.Fatal(err)
	}
	c.see("too small: 60x20")
}

func TestWrongCommandsNameTheirCause(t *testing.T) {
	h := serving(t)
	for command, want := range map[string]string{
		"":                 "ssh -t -p",
		"bash -c id":       "offers only the game",
		"scp -f /etc/motd": "offers only the game",
		"wach":             `did you mean "watch"`,
		"play now":         `does not take "now"`,
		"play --sounds /":  "unknown flag",
		"scores solarys":   `did you mean "solaris"`,
		"cues":             "shows the code",
	} {
		if said, status := h.run(command); status != statusBadInput || !strings.Contains(said, want) {
			t.Errorf("%q: status %d, %q", command, status, said)
		}
	}
}

func TestAPanicLeavesOtherGamesAndItsPlayerFree(t *testing.T) {
	h := serving(t)
	other := h.join("", bob)
	if said, status := h.join("play --panic", ann).end(); status != statusFailed || !strings.Contains(h.log.String(), "a fault") {
		t.Errorf("status %d, %q", status, said)
	}
	other.fly()
	h.join("", ann).see("Quit")
}

func TestAClientsTextStaysText(t *testing.T) {
	const escape = "\x1b]0;pwned\a\u009b31m"
	h := serving(t)
	terminal := sshtest.Terminal{Name: escape, Columns: 80, Rows: 24}
	player := h.joinAs("login"+escape, terminal, "", ann)
	player.choose("Online", "Callsign")
	player.see("New callsign")
	player.send("x" + escape + "y\r")
	player.see("You are now|is not a callsign")
	watcher := h.join("watch")
	watcher.see("between runs")
	everything := player.screen.Written() + watcher.screen.Written()
	for _, command := range []string{escape, "watch " + escape, "scores " + escape, "play " + escape, "cues " + escape} {
		c := h.join(command)
		said, _ := c.end()
		everything += said + c.screen.Written()
	}
	if everything += h.log.String() + h.player(ann).Callsign; strings.Contains(everything, "\x1b]") || strings.ContainsAny(everything, "\a\u009b") {
		t.Errorf("a sequence got through; the log is %q", h.log.String())
	}
	if !strings.Contains(h.log.String(), `term="\x1b]0;pwned\a\u009b31m"`) {
		t.Errorf("the log does not show TERM as text: %s", &h.log)
	}
	for _, private := range []string{"login", "127.0.0.1", "SHA256"} {
		if strings.Contains(watcher.screen.Written(), private) {
			t.Errorf("the watcher saw %q", private)
		}
	}
}

func TestTheHostsBanAndRenameReachALiveSession(t *testing.T) {
	h := serving(t)
	c := h.join("", ann).fly()
	callsign := h.player(ann).Callsign
	must(h.config.Store.ChangePlayer(callsign, func(p *store.Player) { p.Callsign, p.Banned = "nuisance", true }))
	if said, _ := c.end(); !strings.Contains(said, "banned") || !strings.Contains(h.log.String(), "callsign=nuisance") {
		t.Errorf("was told %q", said)
	}
	if said, status := h.run("scores", ann); status != statusFailed || !strings.Contains(said, "banned") {
		t.Errorf("came back to %d, %q", status, said)
	}
}

func TestABanReachesASessionFromBeforeTheFirstGame(t *testing.T) {
	h := serving(t)
	early := h.join("watch", ann)
	early.see("Nobody else is playing")
	h.enrol(ann, "ann")
	must(h.config.Store.ChangePlayer("ann", func(p *store.Player) { p.Banned = true }))
	h.await("the session to end", func() bool { return strings.Contains(early.said.String(), "banned") })
}

func TestAtTheStorageLimitThePlayerIsToldAndTheRunIsKept(t *testing.T) {
	t.Parallel()
	h := newHost(t, store.Quota{Player: 100})
	h.start()
	c := h.join("", ann).fly()
	c.see("(?i)replay")
	c.send("\x03")
	if c.end(); len(h.runs(ann)) != 1 || h.runs(ann)[0].ReplayBytes > 100 {
		t.Errorf("the runs are %+v", h.runs(ann))
	}
}

// listen asks for cues, and throws them away.
func (h *host) listen(command string, keys ...ssh.Signer) {
	connection := must(sshtest.Dial(h.address, "someone", keys...))
	h.t.Cleanup(func() { connection.Close() })
	session, heard := must(connection.Start(sshtest.Terminal{}, command)), new(text)
	go func() { _, _ = io.Copy(heard, session.Output) }()
	h.await("the stream", func() bool { return heard.String() != "" })
}

// heard reports whether the player's Sound entry says that someone is listening.
func (c *client) heard() bool {
	time.Sleep(100 * time.Millisecond)
	c.send("\x0c")
	return c.see("To hear this game|Your machine is playing") != "To hear this game"
}

func TestCuesReachOnlyTheirOwnPlayer(t *testing.T) {
	h := serving(t)
	player, guest := h.join("", ann), h.join("")
	for _, c := range []*client{player, guest} {
		c.choose("Online", "Sound")
	}
	code := guest.see(`cues (\S+) \|`)
	h.listen("cues", bob)
	if said, status := h.run("cues -"); status != statusFailed || player.heard() || guest.heard() {
		t.Fatalf("a stranger was heard by the player %v, by the guest %v; a wrong code got %q", player.heard(), guest.heard(), said)
	}
	h.listen("cues " + strings.ReplaceAll(code, "-", ""))
	if h.await("the guest to be heard", guest.heard); player.heard() {
		t.Error("the guest's code reached the player")
	}
	h.listen("sstui cues", ann)
	h.await("the player to be heard", player.heard)

	// It follows the player to their next session, and has taken over neither.
	next := h.join("", ann)
	next.choose("Online", "Sound")
	h.await("the next session to be heard", next.heard)
}

func TestReaderModeWithAndWithoutATerminal(t *testing.T) {
	h := serving(t)
	typing := h.join("play --reader", ann)
	typing.see(`\d+\W+Online`)
	typing.send("play\r")
	typing.see("(?i)stage 1")
	typing.send("wait\r\x03")
	if said, status := typing.end(); status != 0 || strings.Contains(typing.screen.Written(), "\x1b") {
		t.Errorf("status %d, %q, after %q", status, said, typing.screen.Written())
	}

	connection := must(sshtest.Dial(h.address, "someone", ann))
	defer connection.Close()
	piped := must(connection.NewSession())
	piped.Stdin = strings.NewReader("continue\nresume\nstatus\n")
	if out, err := piped.Output("play --reader"); err != nil || !strings.Contains(strings.ToLower(string(out)), "hull") || len(h.runs(ann)) != 1 {
		t.Errorf("a script got %v and:\n%s", err, out)
	}
}
