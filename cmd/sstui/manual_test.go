package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheManualHasEveryCommandAndFlagOfTheHelp(t *testing.T) {
	manual := output(t, "manual")
	listed, flags := regexp.MustCompile(`(?m)^  ([a-z-]+) +[A-Z]`), regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[\w-]+)`)
	seen := 0
	var visit func(path, section string)
	visit = func(path, section string) {
		seen++
		help, _, _ := strings.Cut(output(t, path+" --help"), "Global Flags:")
		_, usage, _ := strings.Cut(help, "Usage:")
		for _, flag := range flags.FindAllStringSubmatch(usage, -1) {
			if flag[1] != "--help" && !strings.Contains(section, "**"+flag[1]+"**") {
				t.Errorf("sstui%s has no %s", path, flag[1])
			}
		}
		_, commands, _ := strings.Cut(usage, "Available Commands:")
		for _, sub := range listed.FindAllStringSubmatch(commands, -1) {
			if sub[1] == "help" || path == " completion" {
				continue
			}
			_, rest, found := strings.Cut(manual, "\n### sstui"+path+" "+sub[1])
			if !found {
				t.Fatalf("there is no sstui%s %s", path, sub[1])
			}
			rest, _, _ = strings.Cut(rest, "\n#")
			visit(path+" "+sub[1], rest)
		}
	}
	options, _, _ := strings.Cut(manual, "# COMMANDS")
	if visit("", options); seen < 20 {
		t.Errorf("only %d commands were found in the help", seen)
	}
	if want := "**--ticks** *N*\n: how many ticks to render, 60 to a second (default 600)\n"; !strings.Contains(manual, want) {
		t.Errorf("no %q", want)
	}
}

func TestVersion(t *testing.T) {
	if got := output(t, "--version"); !regexp.MustCompile(`^sstui version \w\S* \(go.+, \w+/\w+\)\n$`).MatchString(got) {
		t.Errorf("got %q", got)
	}
	release = "1.2.3"
	defer func() { release = "" }()
	if got := output(t, "--version"); !strings.HasPrefix(got, "sstui version 1.2.3 (") {
		t.Errorf("got %q", got)
	}
}
