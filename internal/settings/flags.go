package settings

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

// Flags is what a command line sets, for one session.
type Flags struct{ Changes []Change }

// AddFlags gives a command the options that have flags; those that name files only if files is set.
func AddFlags(cmd *cobra.Command, files bool) *Flags {
	f := new(Flags)
	for _, o := range Options {
		if o.Flag != "" && (files || !o.NamesFile()) {
			f.add(cmd, o.Flag, o.Note, flagValue{Option: o})
		}
	}
	f.add(cmd, "no-music", "Plays every sound but the music.", flagValue{Option: Find(SoundSection, "music"), negates: true})
	return f
}

func (f *Flags) add(cmd *cobra.Command, name, note string, value flagValue) {
	value.flags = f
	summary, _, _ := strings.Cut(strings.TrimSuffix(note, "."), ". ")
	if summary = strings.ToLower(summary[:1]) + summary[1:]; value.Type() == "NAME" {
		summary += ": " + value.takes
	}
	flag := cmd.Flags().VarPF(value, name, "", summary)
	switch value.kind {
	case toggleKind:
		flag.NoOptDefVal = "true"
	case folderKind:
		_ = cmd.MarkFlagDirname(name) // it fails only for a flag that is missing
	}
}

type flagValue struct {
	*Option
	flags   *Flags
	negates bool
}

// String is the default that help would show. There is none: it is whatever the player has saved.
func (flagValue) String() string { return "" }

// Choices returns what a shell can complete, if anything.
func (v flagValue) Choices() []string { return v.choices }

func (v flagValue) Type() string {
	const widest = 36
	switch v.kind {
	case toggleKind:
		return "bool"
	case folderKind:
		return "DIR"
	case numberKind:
		return strings.NewReplacer("a number from ", "", " to ", "..").Replace(v.takes)
	}
	if choices := strings.Join(v.choices, "|"); len(choices) <= widest {
		return choices
	}
	return "NAME"
}

func (v flagValue) Set(text string) error {
	if v.NamesFile() && text != "" && text[0] != '~' {
		// The settings take a relative path from their own folder, and a command line from the working one.
		var err error
		if text, err = filepath.Abs(text); err != nil {
			return err
		}
	}
	var s Settings
	if err := v.Option.Set(&s, text); err != nil {
		return err
	}
	if v.negates {
		v.Step(&s, 1)
	}
	v.flags.Changes = merged(v.flags.Changes, []Change{{v.Option, v.Text(s)}})
	return nil
}
