package settings

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"sstui/game/document"
	"sstui/game/names"
	"sstui/internal/controls"
)

const (
	// Version is that of the format. A text with a higher one is refused.
	Version = 1
	// MaxBytes is the most text that is read.
	MaxBytes = 64 << 10

	versionKey = "version"
)

// ErrNewer is for a text that a later release wrote.
var ErrNewer = errors.New("it is from a newer release of the game")

// Read returns the settings in a TOML text, and a *document.Error for each mistake. A mistake costs only the value that
// it is in, which keeps its default. A text that is refused whole gives the defaults and one error.
func Read(file io.Reader) (Settings, []error) {
	text, err := readText(file)
	if err != nil {
		return Default(), []error{err}
	}
	r := read(text)
	return r.Settings, r.mistakes
}

func readText(file io.Reader) ([]byte, error) {
	text, err := document.Text(file, MaxBytes)
	if errors.Is(err, document.ErrTooLarge) {
		return nil, fmt.Errorf("settings may be at most %d kB", MaxBytes>>10)
	}
	return text, err
}

// reading is what a text holds.
type reading struct {
	Settings
	root     document.Table
	found    map[*Option]document.Value
	mistakes []error
}

func read(text []byte) reading {
	r := reading{Settings: Default(), found: map[*Option]document.Value{}}
	faults, err := r.parse(text)
	if err == nil {
		if version := r.root.Get(versionKey).Whole(Version, 1, math.MaxInt); version > Version {
			err = fmt.Errorf("%w (its version is %d, and this one reads %d)", ErrNewer, version, Version)
		}
	}
	if err != nil {
		r.mistakes = []error{err}
		return r
	}
	for _, v := range r.root.Values() {
		switch {
		case v.IsTable():
			r.readSection(v)
		case v.Key != versionKey:
			r.readValue(v, SectionCount)
		}
	}
	faults = append(faults, r.root.Faults()...)
	slices.SortStableFunc(faults, func(a, b *document.Error) int { return cmp.Compare(a.Line, b.Line) })
	for _, fault := range faults {
		r.mistakes = append(r.mistakes, fault)
	}
	return r
}

// parse reads past the lines that are not TOML, and returns their faults.
func (r *reading) parse(text []byte) (faults []*document.Error, err error) {
	text = bytes.Clone(text)
	for len(faults) < document.MaxFaults {
		r.root, err = document.Parse(text)
		fault, ok := errors.AsType[*document.Error](err)
		if !ok {
			return faults, err
		}
		faults = append(faults, fault)
		for i := fault.Opening.From; i < fault.Opening.To; i++ {
			text[i] = ' '
		}
	}
	return nil, faults[0]
}

func (r *reading) readSection(table document.Value) {
	var ids []string
	for s := range SectionCount {
		ids = append(ids, s.ID())
	}
	section := SectionCount
	if i := slices.Index(ids, table.Key); i >= 0 {
		section = Section(i)
	} else {
		table.Fail(names.Unknown("section", table.Name, ids))
	}
	for _, v := range table.Table("").Values() {
		r.readValue(v, section)
	}
}

// optionFor looks in other sections too, so that a line counts wherever it was added, and under a mistyped heading.
func optionFor(key string, section Section) (found *Option) {
	for _, o := range Options {
		if o.Key == key && (o.Section == section || found == nil) {
			found = o
		}
	}
	return found
}

func (r *reading) readValue(v document.Value, section Section) {
	o := optionFor(v.Key, section)
	if o == nil {
		v.Fail(names.Unknown("setting", v.Name, keysFrom(section)))
		return
	}
	if first, twice := r.found[o]; twice {
		v.Refuse("is already set on line %d", first.Line())
		return
	}
	r.found[o] = v
	text, ok := o.words(v)
	if !ok {
		return
	}
	if err := cmp.Or(r.conflict(o, text), o.Set(new(Settings), text)); err != nil {
		v.Fail(fmt.Errorf("%s: %w", v.Name, err))
		return
	}
	r.Apply([]Change{{o, text}})
}

// keysFrom returns every key, those of one section first.
func keysFrom(section Section) (keys []string) {
	for _, near := range []bool{true, false} {
		for _, o := range Options {
			if (o.Section == section) == near {
				keys = append(keys, o.Key)
			}
		}
	}
	return append(keys, versionKey)
}

// words returns a value as it would be typed.
func (o *Option) words(v document.Value) (text string, ok bool) {
	if o.kind != keysKind || !v.IsList() {
		return v.Word(o.takes)
	}
	const longest = 100 // ParseKeys has the real limit, and a better message
	var words []string
	items := v.List(o.takes, longest)
	for _, item := range items {
		word, ok := item.Word("the name of a key")
		if !ok {
			return "", false
		}
		if word == " " {
			word = "space"
		}
		words = append(words, word)
	}
	return strings.Join(words, " "), items != nil
}

// conflict refuses a key that an earlier line gave to another action.
func (r *reading) conflict(o *Option, text string) error {
	if o.kind != keysKind {
		return nil
	}
	keys, _ := ParseKeys(o.control, text) // Set reports that
	for _, key := range keys {
		if rival, taken := r.Controls.Layout.OwnRival(o.control, key); taken {
			return fmt.Errorf("%s is already the key of %s, on line %d",
				controls.KeyName(key), rival.ID(), r.found[Find(KeysSection, rival.ID())].Line())
		}
	}
	return nil
}
