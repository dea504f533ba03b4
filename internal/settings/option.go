package settings

import (
	"slices"
	"strings"
)

// Section is a table of the file, and a page of the menus.
type Section uint8

// The sections.
const (
	DisplaySection Section = iota
	SoundSection
	SonarSection
	ControlsSection
	KeysSection
	AssistsSection
	ReaderSection
	ProgressSection
	SectionCount
)

var sections = [SectionCount]struct{ id, name, about string }{
	DisplaySection:  {"display", "Display", "Colours, theme, zoom and frame rate."},
	SoundSection:    {"sound", "Sound", "Volumes, music and captions."},
	SonarSection:    {"sonar", "Sonar", "Tones that say where things are, for play by ear."},
	ControlsSection: {"controls", "Controls", "How the ship is flown."},
	KeysSection:     {"keys", "Keys", "The keys of each action."},
	AssistsSection:  {"assists", "Assists", "Speed, damage and dodging. They can change mid-run, and the run still earns."},
	ReaderSection:   {"reader", "Screen reader", "The whole game as plain lines of text."},
	ProgressSection: {"progress", "Progress", "What must be earned."},
}

// ID is the section's name in the file.
func (s Section) ID() string { return sections[s].id }

// Name is the section's label in a menu.
func (s Section) Name() string { return sections[s].name }

// About says what the section holds.
func (s Section) About() string { return sections[s].about }

// Needs is a set of access needs that an option serves.
type Needs uint8

// The needs.
const (
	Blind Needs = 1 << iota
	LowVision
	Hearing
	Motor
	Pace
)

// Option describes one setting.
type Option struct {
	Section Section
	Key     string // in the file
	Flag    string // on the command line, if it has one
	Label   string
	Note    string // two lines at most
	Needs   Needs
	field
}

// Text returns the option's value as it is shown, which Set reads back.
func (o *Option) Text(s Settings) string { return o.text(&s) }

// Set gives the option a value as a person types it. If that is not valid, s stays as it was.
func (o *Option) Set(s *Settings, text string) error { return o.parse(s, text) }

// Step moves the option to its next value, or its previous one. A choice goes round, and a number stops at its ends.
func (o *Option) Step(s *Settings, by int) { o.step(s, by) }

// Takes says what values the option can have, as the menus show them.
func (o *Option) Takes() string {
	switch o.kind {
	case toggleKind:
		return "on or off"
	case numberKind:
		return o.span
	}
	return o.takes
}

// NamesFile reports whether the option is a path, which means nothing to a player on another machine.
func (o *Option) NamesFile() bool { return o.kind == folderKind }

// After returns what follows the option's label or key in a typed line, such as "50%" in "speed 50%".
func (o *Option) After(line string) (value string, named bool) {
	for _, name := range []string{o.Label + " ", o.Key + " "} {
		if len(line) > len(name) && strings.EqualFold(line[:len(name)], name) {
			return strings.TrimLeft(line[len(name):], " ="), true
		}
	}
	return "", false
}

// Find returns the option with a key. It must exist.
func Find(section Section, key string) *Option {
	return Options[slices.IndexFunc(Options, func(o *Option) bool { return o.Section == section && o.Key == key })]
}

// Change is a new value for one option.
type Change struct {
	Option *Option
	Text   string
}

// Apply makes the changes, whose texts must be valid.
func (s *Settings) Apply(changes []Change) {
	for _, change := range changes {
		_ = change.Option.Set(s, change.Text) // it has been a value before
	}
}

// Diff returns the changes that make after of before.
func Diff(before, after Settings) (changes []Change) {
	for _, o := range Options {
		if text := o.text(&after); text != o.text(&before) {
			changes = append(changes, Change{o, text})
		}
	}
	return changes
}
