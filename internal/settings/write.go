package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"sstui/render/canvas"
)

const commentWidth = 98

const preface = `# Settings for Starship Survivors. Edit them here, or in the game under Settings.
# The game reads this file when it starts. It rewrites only the value that you change there.
`

const keysPreface = `Each action has "preset", or a list of keys that replaces the preset's, such as fire = ["f", "0"].
A key is a character, or a name such as space, tab, up, pagedown or f5. A key given here is taken from whatever action the preset gave it to.
Enter, Esc and the arrows always work the menus.`

// TOML returns the settings as a text with comments.
func (s Settings) TOML() []byte {
	text := fmt.Appendf(nil, "%s\n%s = %d\n", preface, versionKey, Version)
	for i, o := range Options {
		if i == 0 || o.Section != Options[i-1].Section {
			text = fmt.Appendf(text, "\n[%s]\n", o.Section.ID())
			if o.kind == keysKind {
				text = append(text, comment(keysPreface)...)
			}
		}
		text = append(text, o.lines(&s)...)
	}
	return text
}

func comment(text string) string {
	return "# " + strings.Join(canvas.Wrap(text, commentWidth), "\n# ") + "\n"
}

// lines returns the option as it stands in the file.
func (o *Option) lines(s *Settings) string {
	line := o.Key + " = " + o.literal(s)
	switch o.kind {
	case keysKind:
		return fmt.Sprintf("%-24s # %s\n", line, o.Note)
	case toggleKind:
		return "\n" + comment(o.Note) + line + "\n"
	}
	return "\n" + comment(o.Note) + comment("Takes "+o.takes+".") + line + "\n"
}

// Edit returns a text, in UTF-8, with the values of the changes rewritten and all else as it was. An empty text becomes
// the commented defaults. One with a mistake is not edited: its first mistake is returned.
func Edit(file io.Reader, changes []Change) ([]byte, error) {
	text, err := readText(file)
	if err != nil {
		return nil, err
	}
	if len(bytes.Trim(text, " \t\r\n")) == 0 {
		text = Default().TOML()
	}
	r := read(text)
	if len(r.mistakes) > 0 {
		return nil, r.mistakes[0]
	}
	wanted := r.Settings
	wanted.Apply(changes)
	for _, change := range Diff(r.Settings, wanted) {
		text, r = r.rewrite(text, change.Option, &wanted)
	}
	if len(r.mistakes) > 0 || len(Diff(r.Settings, wanted)) > 0 || len(text) > MaxBytes {
		return nil, errors.New("there is no place in it for the new value")
	}
	return text, nil
}

// rewrite returns the text with an option as it is in s, and what that text holds.
func (r reading) rewrite(text []byte, o *Option, s *Settings) ([]byte, reading) {
	if v, ok := r.found[o]; ok {
		span, _ := v.Span()
		text = slices.Concat(text[:span.From], []byte(o.literal(s)), text[span.To:])
		return text, read(text)
	}
	lineEnd := "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	insert := func(at int, lines string) []byte {
		if at > 0 && text[at-1] != '\n' {
			lines = "\n" + lines
		}
		return slices.Concat(text[:at], []byte(strings.ReplaceAll(lines, "\n", lineEnd)), text[at:])
	}
	switch section := r.root.Get(o.Section.ID()); {
	case !section.Given():
		text = insert(len(text), "\n["+o.Section.ID()+"]\n"+o.lines(s))
	default:
		span, headed := section.Span()
		switch {
		case !headed: // its keys are dotted
			text = insert(0, o.Section.ID()+"."+o.Key+" = "+o.literal(s)+"\n")
		case !section.IsTable(): // an option of the same name stands at the top
			text = insert(0, o.Key+" = "+o.literal(s)+"\n")
		case text[span.From] == '{':
			text = slices.Concat(text[:span.From+1], []byte(" "+o.Key+" = "+o.literal(s)+","), text[span.From+1:])
		default:
			for _, v := range section.Table("").Values() {
				span, _ = v.Span()
			}
			line, _, _ := bytes.Cut(text[span.To:], []byte("\n"))
			text = insert(min(span.To+len(line)+1, len(text)), o.lines(s))
		}
	}
	return text, read(text)
}
