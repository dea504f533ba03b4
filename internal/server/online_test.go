package server

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"sstui/game"
	"sstui/game/tick"
	"sstui/internal/career"
	"sstui/internal/server/sshtest"
	"sstui/internal/store"
)

func TestAGameIsWatchedAtTheWatchersSizeUntilItsPlayerObjects(t *testing.T) {
	h := serving(t)
	player := h.join("", ann).fly()
	callsign := h.player(ann).Callsign
	// The player's own key, to show that watching takes nothing over.
	watcher := h.joinAs("someone", sshtest.Terminal{Name: "xterm", Columns: 120, Rows: 40}, "watch "+strings.ToUpper(callsign), ann)
	watcher.see(`(?m)^.{100,}3:5\d`)
	watcher.see("watching " + callsign)

	player.connection.Socket.Close()
	watcher.see("has left")
	player = h.join("", ann)
	player.choose("Continue")
	watcher.see("has paused")
	player.choose("Online", "Others may watch")
	watcher.see("has left, or has turned watching off")
	if said, _ := h.join("watch " + callsign).end(); !strings.Contains(said, "nobody can be watched") || h.player(ann).Watchable {
		t.Errorf("another watcher was told %q", said)
	}
	watcher.send("\r")
	if said, status := watcher.end(); status != 0 {
		t.Errorf("the watcher left with %d, %q", status, said)
	}
}

func TestACallsignCanBeChangedToOneThatIsFree(t *testing.T) {
	h := serving(t)
	h.enrol(bob, "taken")
	c := h.join("", ann)
	c.choose("Online", "Callsign")
	c.see("New callsign")
	c.send("Taken\r")
	c.see("Another player has that callsign")
	c.send(" 2\r")
	if c.see("You are now taken-2"); h.player(ann).Callsign != "taken-2" {
		t.Errorf("the store has %q", h.player(ann).Callsign)
	}
}

func (h *host) enrol(key ssh.Signer, callsign string) store.Player {
	return must(h.config.Store.AddPlayer(ssh.FingerprintSHA256(key.PublicKey()), func() string { return callsign }))
}

// finish stores a run in which the ship sits still for a while, and so kills more the longer that is.
func (h *host) finish(player store.PlayerID, setup game.Setup, seconds tick.Count, assists game.Assists) {
	kept := career.Open(career.Options{Store: h.config.Store, Player: player, Now: time.Now})
	run := must(game.New(setup))
	for flown := kept.Begin(run, false); run.Outcome == game.Playing; {
		command := game.Command{Choice: game.Pick, Assists: assists}
		if run.Time >= seconds*tick.Rate {
			command.Choice = game.Abandon
		}
		run.Step(command)
		flown.Record(command)
	}
	if err := kept.Close(); err != nil {
		h.t.Fatal(err)
	}
}

func TestLeaderboards(t *testing.T) {
	h := serving(t)
	first, second, cheat := h.enrol(ann, "ann"), h.enrol(bob, "bob"), h.enrol(sshtest.Key("eve"), "eve")
	h.finish(first.ID, game.Setup{}, 1, game.Assists{})
	h.finish(first.ID, game.Setup{}, 30, game.Assists{})
	h.finish(first.ID, game.Setup{}, 60, game.Assists{Invulnerable: true})
	h.finish(second.ID, game.Setup{}, 15, game.Assists{})
	h.finish(second.ID, game.Daily(time.Now()), 1, game.Assists{})
	h.finish(cheat.ID, game.Setup{}, 40, game.Assists{})
	h.finish(store.Local, game.Setup{}, 40, game.Assists{})
	must(h.config.Store.ChangePlayer("eve", func(p *store.Player) { p.Banned = true }))
	must(h.config.Store.ChangePlayer("bob", func(p *store.Player) { p.Watchable = false }))

	for command, want := range map[string]string{
		"scores landing-site": `^Landing Site\n +1 +ann +Caiman +stage 1, \d+ kills \(assisted\)\n +2 +ann .*kills\n +3 +bob .*kills\n$`,
		"scores DAILY":        `^(Daily|Yesterday's) run 20\d\d-\d\d-\d\d\n +1 +bob .*\n$`,
		"scores delphi":       `^No run`,
	} {
		if got, status := h.run(command); status != 0 || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s gave %d:\n%s", command, status, got)
		}
	}
	for _, private := range []store.Run{h.runs(bob)[0], h.runs(sshtest.Key("eve"))[0], must(h.config.Store.History(store.Local, 0, 1)).Runs[0]} {
		if _, err := h.config.Store.PublicRecording(private.ID); err == nil {
			t.Errorf("anyone can watch run %d", private.ID)
		}
	}

	guest := h.join("")
	guest.choose("Online", "Leaderboards", "Landing Site")
	guest.see(`(?s)1 ann +assisted.*Weapons`)
	if screen := guest.screen.Text(); regexp.MustCompile(`│ (Run|Credits|Replay) `).MatchString(screen) {
		t.Errorf("a guest sees what concerns only the run's player:\n%s", screen)
	}
	guest.send("\r")
	guest.see(`HULL(?s:.*)0:01 .*1:0\d`)
}
