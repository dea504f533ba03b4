package settings

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"sstui/game/names"
	"sstui/internal/controls"
)

// maxPath is the longest name of a folder, in bytes.
const maxPath = 1024

type kind uint8

const (
	toggleKind kind = iota
	choiceKind
	numberKind
	folderKind
	keysKind
)

// field ties an option to its place in Settings. A value travels as text, so that the file, the flags and the menus all
// take the same.
type field struct {
	kind    kind
	takes   string
	span    string           // of a numberKind, as the menus show its values
	choices []string         // of a choiceKind
	control controls.Control // of a keysKind
	text    func(*Settings) string
	literal func(*Settings) string // the value in TOML
	parse   func(s *Settings, text string) error
	step    func(s *Settings, by int)
}

func parseToggle(text string) (on bool, err error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "on", "yes", "1":
		return true, nil
	case "false", "off", "no", "0":
		return false, nil
	}
	return false, errors.New("it must be on or off, or true or false")
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// into makes a field's parse of a function that reads its value.
func into[T any](at func(*Settings) *T, read func(string) (T, error)) func(*Settings, string) error {
	return func(s *Settings, text string) error {
		value, err := read(text)
		if err == nil {
			*at(s) = value
		}
		return err
	}
}

func toggle(at func(*Settings) *bool) field {
	return field{
		kind: toggleKind, takes: "true or false",
		text:    func(s *Settings) string { return onOff(*at(s)) },
		literal: func(s *Settings) string { return strconv.FormatBool(*at(s)) },
		parse:   into(at, parseToggle),
		step:    func(s *Settings, _ int) { *at(s) = !*at(s) },
	}
}

func choice[K ~uint8](list names.List[K], at func(*Settings) *K) field {
	ids := list.IDs()
	return field{
		kind: choiceKind, choices: ids, takes: strings.Join(ids[:len(ids)-1], ", ") + " or " + ids[len(ids)-1],
		text:    func(s *Settings) string { return list.ID(*at(s)) },
		literal: func(s *Settings) string { return quote(list.ID(*at(s))) },
		parse: into(at, func(text string) (K, error) {
			if on, err := parseToggle(text); err == nil && slices.Contains(ids, onOff(on)) {
				text = onOff(on)
			}
			return list.Parse(strings.NewReplacer("_", "-", " ", "-").Replace(strings.TrimSpace(text)))
		}),
		step: func(s *Settings, by int) { *at(s) = K((int(*at(s)) + by + len(ids)) % len(ids)) },
	}
}

// scale is a range of numbers. Settings holds them as whole numbers of some small unit.
type scale struct {
	stops []int  // what a menu steps through, from the least to the most
	per   int    // units in a 1 of the file
	unit  string // shown after a number; "%" counts the units themselves
}

func stops(low, high, step int) (all []int) {
	for n := low; n <= high; n += step {
		all = append(all, n)
	}
	return all
}

func (c scale) literal(n int) string {
	return strconv.FormatFloat(float64(n)/float64(c.per), 'f', -1, 64)
}

func (c scale) text(n int) string {
	if c.unit == "%" {
		return strconv.Itoa(n) + c.unit
	}
	return c.literal(n) + c.unit
}

func (c scale) number(at func(*Settings) *int) field {
	low, high := c.stops[0], c.stops[len(c.stops)-1]
	takes := fmt.Sprintf("a number from %s to %s", c.literal(low), c.literal(high))
	fault := "it must be " + takes
	if c.unit == "%" && c.per != 1 {
		fault += fmt.Sprintf(`, or from "%d%%" to "%d%%"`, low, high)
	}
	return field{
		kind: numberKind, takes: takes, span: c.text(low) + " to " + c.text(high),
		text:    func(s *Settings) string { return c.text(*at(s)) },
		literal: func(s *Settings) string { return c.literal(*at(s)) },
		parse: into(at, func(text string) (int, error) {
			digits, hasUnit := strings.CutSuffix(strings.ToLower(strings.TrimSpace(text)), strings.TrimSpace(c.unit))
			n, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
			if !hasUnit || c.unit != "%" {
				n *= float64(c.per)
			}
			switch whole := math.Round(n); {
			case err != nil || !(whole >= float64(low) && whole <= float64(high)):
				return 0, errors.New(fault)
			case c.per == 1 && n != whole: // 0.5 for a half would be silence
				return 0, fmt.Errorf("it must be a whole number from %d to %d", low, high)
			default:
				return int(whole), nil
			}
		}),
		step: func(s *Settings, by int) {
			i, onStop := slices.BinarySearch(c.stops, *at(s))
			if onStop || by < 0 {
				i += by
			}
			// Going round would make silence full volume, and the slowest scan the quickest.
			*at(s) = c.stops[min(max(i, 0), len(c.stops)-1)]
		},
	}
}

func folder(at func(*Settings) *string) field {
	return field{
		kind: folderKind, takes: `a folder, or "" for none`,
		text:    func(s *Settings) string { return *at(s) },
		literal: func(s *Settings) string { return quote(*at(s)) },
		parse: into(at, func(path string) (string, error) {
			switch {
			case len(path) > maxPath:
				return "", fmt.Errorf("a path may be at most %d bytes", maxPath)
			case strings.ContainsFunc(path, unicode.IsControl) || !utf8.ValidString(path):
				return "", errors.New(`a path must be plain text; one with backslashes goes in single quotes, like 'C:\Music'`)
			}
			return path, nil
		}),
	}
}

// quote returns a TOML string for a text without control characters.
func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}
