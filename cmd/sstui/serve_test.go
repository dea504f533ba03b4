package main

import (
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sstui/internal/settings"
)

func TestServeRefusesBadFlagsBeforeItMakesAnything(t *testing.T) {
	withFiles(t, map[string]string{"bad.pub": "not a key\n"})
	// The port is taken, so a call that is wrongly accepted fails and does not serve for ever.
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	serve := "serve --home server --listen " + taken.Addr().String() + " "
	for flags, cause := range map[string]string{
		"now":                        "takes only flags",
		"--lisen x":                  `did you mean "--listen"`,
		"--listen 2222":              "must be an address and a port",
		"--listen 127.0.0.1:65536":   "must be an address and a port",
		"--max-sessions 0":           "from 1 to 10000",
		"--max-per-address many":     "from 1 to 10000",
		"--fps 61":                   "from 1 to 60",
		"--replay-space 0":           "a size such as",
		"--player-space lots":        "a size such as",
		"--authorized-keys=":         "--authorized-keys: ",
		"--authorized-keys gone.pub": "gone.pub",
		"--authorized-keys bad.pub":  "bad.pub",
	} {
		refused(t, serve+flags, statusBadInput, cause)
	}
	refused(t, serve, statusFailed, taken.Addr().String())
	if _, err := os.Stat("server"); err == nil {
		t.Error("a refused call made the home")
	}
}

func TestARemoteCallGivesSettingsWordsAndARun(t *testing.T) {
	request, err := parseRemote("play", strings.Fields("--seed 7 --calm"))
	var chosen settings.Settings
	if chosen.Apply(request.Settings); err != nil || !chosen.Display.Calm || request.Start == nil || len(request.Words) > 0 {
		t.Errorf("play gave %+v, %v", request, err)
	}
	request, err = parseRemote("watch", strings.Fields("ann --fps 10"))
	if chosen.Apply(request.Settings); err != nil || chosen.Display.FPS != 10 || !slices.Equal(request.Words, []string{"ann"}) {
		t.Errorf("watch gave %+v, %v", request, err)
	}
	if _, err := parseRemote("watch", strings.Fields("--seed 7")); err == nil {
		t.Error("watch took a run's flag")
	}
	if _, err := parseRemote("play", []string{"--\x1b[2J"}); err == nil || strings.Contains(err.Error(), "\x1b") {
		t.Errorf("an escape sequence gave %q", err)
	}
}

func TestNoRemoteFlagNamesAFile(t *testing.T) {
	for _, command := range []string{"play", "watch"} {
		for _, flag := range []string{"--scenario", "--sounds", "--music", "--home"} {
			if _, err := parseRemote(command, []string{flag, t.TempDir()}); err == nil || !strings.Contains(err.Error(), "unknown flag") {
				t.Errorf("%s %s gave %v", command, flag, err)
			}
		}
		request, err := parseRemote(command, []string{"--help"})
		if help := request.Help; err != nil || !strings.Contains(help, "--theme") || strings.Contains(help, "FILE") || strings.Contains(help, "DIR") {
			t.Errorf("%s --help gave %v and:\n%s", command, err, help)
		}
	}
}

func TestARemoteCallPrintsNothingOnTheServer(t *testing.T) {
	streams, err := os.Create(filepath.Join(t.TempDir(), "streams"))
	if err != nil {
		t.Fatal(err)
	}
	defer streams.Close()
	stdout, stderr := os.Stdout, os.Stderr
	os.Stdout, os.Stderr = streams, streams
	for _, line := range []string{"-h", "--help", "--version", "--nonsense", "--fps many", "--fps", "help", "completion bash", "__complete --s"} {
		for _, command := range []string{"play", "watch"} {
			_, _ = parseRemote(command, strings.Fields(line)) // the answer is for the player
		}
	}
	os.Stdout, os.Stderr = stdout, stderr
	if printed, err := os.ReadFile(streams.Name()); err != nil || len(printed) > 0 {
		t.Errorf("it printed %q, %v", printed, err)
	}
}
