package main

import (
	"os"
	"strings"
	"testing"

	"sstui/internal/home"
	"sstui/internal/store"
)

// withServerHome makes the folder "server", in which a player has joined under each callsign.
func withServerHome(t *testing.T, callsigns ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	kept := store.New(home.Find("server").Database(), store.Options{Shared: true})
	defer kept.Close()
	if err := kept.Prepare(); err != nil {
		t.Fatal(err)
	}
	for _, callsign := range callsigns {
		if _, err := kept.AddPlayer("SHA256:"+callsign[:1], func() string { return callsign }); err != nil {
			t.Fatal(err)
		}
	}
}

// refused checks that a call prints nothing but its cause, and ends with a status.
func refused(t *testing.T, line string, wantStatus int, cause string) {
	t.Helper()
	if stdout, stderr, status := call(line); status != wantStatus || stdout != "" || !strings.Contains(stderr, cause) {
		t.Errorf("%s: status %d, output %q and %q; want status %d and %q", line, status, stdout, stderr, wantStatus, cause)
	}
}

func TestAdminBansRenamesAndBacksUp(t *testing.T) {
	withServerHome(t, "bob", "ann")
	if err := os.Mkdir("restored", 0o700); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ line, want string }{
		{"players", "ann  SHA256:a\nbob  SHA256:b\n"},
		{"ban ann", "ann is banned.\n"},
		{"rename SHA256:b Bo_2", "bo-2 is their callsign now.\n"},
		{"backup restored/sstui.db", ""},
		{"unban SHA256:a", "ann is not banned.\n"},
		{"players", "ann   SHA256:a\nbo-2  SHA256:b\n"},
	} {
		if got := output(t, "admin --home server "+step.line); got != step.want {
			t.Errorf("%s printed %q, not %q", step.line, got, step.want)
		}
	}
	if got := output(t, "admin --home restored players"); got != "ann   SHA256:a banned\nbo-2  SHA256:b\n" {
		t.Errorf("the backup has %q", got)
	}
}

func TestAWrongAdminCallChangesNothing(t *testing.T) {
	withServerHome(t, "ann", "bob")
	if err := os.WriteFile("notes", []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	for line, cause := range map[string]string{
		"bna ann":            `did you mean "ban"`,
		"ban":                "sstui admin ban PLAYER",
		"ban ann bob":        "sstui admin ban PLAYER",
		"ban anne":           `did you mean "ann"`,
		"rename ann bob":     store.ErrCallsignTaken.Error(),
		"rename ann \x1b[2J": "is not a callsign",
		"backup notes":       "exists",
		"players --home not": "give the server's --home",
	} {
		refused(t, "admin --home server "+line, statusBadInput, cause)
	}
	if got := output(t, "admin --home server players"); got != "ann  SHA256:a\nbob  SHA256:b\n" {
		t.Errorf("the players are now %q", got)
	}
	if notes, _ := os.ReadFile("notes"); string(notes) != "mine" {
		t.Errorf("the backup left %.20q in another file", notes)
	}
	if _, err := os.Stat("not"); err == nil {
		t.Error("a mistyped home was made")
	}
}

func TestAdminDoubtsAHomeWithoutPlayers(t *testing.T) {
	withServerHome(t)
	for _, line := range []string{"players", "ban ann"} {
		refused(t, "admin --home server "+line, statusFailed, "nobody has joined")
	}
}
